<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The People's Army at Điện Biên Phủ" rules="siege">
  <notes>
    <p>
      Infantry battalions and gun groups. A step is about 200 men. A battalion keeps its factors as it loses
      steps, and takes 1 or 2 from the die instead. Every factor is our own estimate: the tabletop game's
      counters were not available.
    </p>
    <p>
      The divisions and regiments are from memoiresindochine.fr (Mars 1954), the guns from danviet.vn and
      sknc.qdnd.vn, and the flak from phongkhongkhongquan.vn. Battalions 18, 54, 79, 215, 249, 251, 255, 265, 322, 428, 439 and
      888 are named in Vietnamese accounts of the fighting; the other infantry battalions' numbers, and the coming of Regiment 9 in
      April, are recalled without a source. The letters of the gun groups are ours. Each machine-gun counter stands for two
      battalions, and the ranges of the flak are those at which it spoilt a drop, not those of the guns.
    </p>
  </notes>
  <formation name="Regiment 141, Division 312" size="battalion" colour="#dd8a72" box="#f2d94e" steps="3" fire="6" close="9" morale="4">
    <counter id="11-141" label="11/141" name="Battalion 11, Regiment 141"/>
    <counter id="16-141" label="16/141" name="Battalion 16, Regiment 141"/>
    <counter id="428-141" label="428/141" name="Battalion 428, Regiment 141"/>
  </formation>
  <formation name="Regiment 165, Division 312" size="battalion" colour="#dd8a72" box="#f2d94e" steps="3" fire="6" close="9" morale="4">
    <counter id="115-165" label="115/165" name="Battalion 115, Regiment 165"/>
    <counter id="542-165" label="542/165" name="Battalion 542, Regiment 165"/>
    <counter id="564-165" label="564/165" name="Battalion 564, Regiment 165"/>
  </formation>
  <formation name="Regiment 209, Division 312" size="battalion" colour="#dd8a72" box="#f2d94e" steps="3" fire="6" close="9" morale="4">
    <counter id="130-209" label="130/209" name="Battalion 130, Regiment 209"/>
    <counter id="154-209" label="154/209" name="Battalion 154, Regiment 209"/>
    <counter id="166-209" label="166/209" name="Battalion 166, Regiment 209"/>
  </formation>
  <formation name="Regiment 36, Division 308" size="battalion" colour="#dd8a72" box="#f4efe0" steps="3" fire="6" close="9" morale="4">
    <counter id="80-36" label="80/36" name="Battalion 80, Regiment 36"/>
    <counter id="84-36" label="84/36" name="Battalion 84, Regiment 36"/>
    <counter id="89-36" label="89/36" name="Battalion 89, Regiment 36"/>
  </formation>
  <formation name="Regiment 88, Division 308" size="battalion" colour="#dd8a72" box="#f4efe0" steps="3" fire="6" close="9" morale="4">
    <counter id="23-88" label="23/88" name="Battalion 23, Regiment 88"/>
    <counter id="29-88" label="29/88" name="Battalion 29, Regiment 88"/>
    <counter id="322-88" label="322/88" name="Battalion 322, Regiment 88"/>
  </formation>
  <formation name="Regiment 102, Division 308" size="battalion" colour="#dd8a72" box="#f4efe0" steps="3" fire="6" close="9" morale="4">
    <counter id="18-102" label="18/102" name="Battalion 18, Regiment 102"/>
    <counter id="54-102" label="54/102" name="Battalion 54, Regiment 102"/>
    <counter id="79-102" label="79/102" name="Battalion 79, Regiment 102"/>
  </formation>
  <formation name="Regiment 98, Division 316" size="battalion" colour="#dd8a72" box="#9fcf8f" steps="3" fire="6" close="9" morale="4">
    <counter id="215-98" label="215/98" name="Battalion 215, Regiment 98"/>
    <counter id="439-98" label="439/98" name="Battalion 439, Regiment 98"/>
    <counter id="938-98" label="938/98" name="Battalion 938, Regiment 98"/>
  </formation>
  <formation name="Regiment 174, Division 316" size="battalion" colour="#dd8a72" box="#9fcf8f" steps="3" fire="6" close="9" morale="4">
    <counter id="249-174" label="249/174" name="Battalion 249, Regiment 174"/>
    <counter id="251-174" label="251/174" name="Battalion 251, Regiment 174"/>
    <counter id="255-174" label="255/174" name="Battalion 255, Regiment 174"/>
  </formation>
  <formation name="Regiment 176, Division 316" size="battalion" colour="#dd8a72" box="#9fcf8f" steps="3" fire="6" close="9" morale="4">
    <counter id="888-176" label="888/176" name="Battalion 888, Regiment 176"/>
  </formation>
  <formation name="Regiment 57, Division 304" size="battalion" colour="#dd8a72" box="#a8cfe0" steps="3" fire="6" close="9" morale="4">
    <counter id="265-57" label="265/57" name="Battalion 265, Regiment 57"/>
    <counter id="346-57" label="346/57" name="Battalion 346, Regiment 57"/>
    <counter id="418-57" label="418/57" name="Battalion 418, Regiment 57"/>
  </formation>
  <formation name="Regiment 9, Division 304" size="battalion" colour="#dd8a72" box="#a8cfe0" steps="3" fire="6" close="9" morale="4">
    <counter id="353-9" label="353/9" name="Battalion 353, Regiment 9"/>
    <counter id="375-9" label="375/9" name="Battalion 375, Regiment 9"/>
    <counter id="400-9" label="400/9" name="Battalion 400, Regiment 9"/>
  </formation>
  <formation name="Regiment 45, 105 mm howitzers" symbol="artillery" size="company" colour="#dd8a72" arm="guns" fire="4" move="0" range="70">
    <counter id="a-45" label="A/45" name="Battery A, Regiment 45"/>
    <counter id="b-45" label="B/45" name="Battery B, Regiment 45"/>
    <counter id="c-45" label="C/45" name="Battery C, Regiment 45"/>
  </formation>
  <formation name="Regiment 675, 75 mm mountain guns" symbol="artillery" size="company" colour="#dd8a72" arm="guns" fire="2" move="6" range="45">
    <counter id="a-675" label="A/675" name="Battery A, Regiment 675"/>
    <counter id="b-675" label="B/675" name="Battery B, Regiment 675"/>
  </formation>
  <formation name="Battalion 83, 120 mm mortars" symbol="mortar" size="company" colour="#dd8a72" arm="guns" fire="3" move="6" range="38">
    <counter id="a-83" label="A/83" name="Battery A, Battalion 83"/>
    <counter id="b-83" label="B/83" name="Battery B, Battalion 83"/>
  </formation>
  <formation name="Regiment 237, 82 mm mortars" symbol="mortar" size="company" colour="#dd8a72" arm="guns" fire="2" move="8" range="20">
    <counter id="a-237" label="A/237" name="Battery A, Regiment 237"/>
    <counter id="b-237" label="B/237" name="Battery B, Regiment 237"/>
  </formation>
  <formation name="H6 rocket launchers" symbol="artillery" size="battalion" colour="#dd8a72" arm="guns" fire="6" move="0" range="45">
    <counter id="h6" label="H6" name="H6 Rocket Battalion"/>
  </formation>
  <formation name="Regiment 367, 37 mm flak" symbol="anti-air" size="battalion" colour="#dd8a72" steps="2" arm="guns" fire="0" flak="2" move="4" range="14">
    <reduced flak="1"/>
    <counter id="381-367" label="381/367" name="Battalion 381, Regiment 367"/>
    <counter id="383-367" label="383/367" name="Battalion 383, Regiment 367"/>
    <counter id="394-367" label="394/367" name="Battalion 394, Regiment 367"/>
  </formation>
  <formation name="12.7 mm flak machine guns" symbol="anti-air" size="battalion" colour="#dd8a72" arm="guns" fire="0" flak="1" move="8" range="10">
    <counter id="a-flak" label="A/12.7" name="Flak Machine-Gun Group A"/>
    <counter id="b-flak" label="B/12.7" name="Flak Machine-Gun Group B"/>
  </formation>
</counters>
