<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The forces at Quifangondo" rules="bush-war">
  <notes>
    <p>
      A step is a base of about 20 men, or three vehicles or guns. The foot counters stand for those who came within reach of
      the fight, and not for the whole of either army. The attackers had 1,000 to 2,000 FNLA fighters, 120 Portuguese volunteers,
      1,200 Zairean soldiers and six jeeps, and the defenders 850 to 1,000 men with 88 Cubans (findatwiki.com). The twelve
      armoured vehicles, some of them Panhard 90s, are from Marangoni's memoir.
    </p>
    <p>
      Recalled without a source: the jeeps' recoilless guns, and the defenders' mortars, recoilless guns and about six 76 mm
      guns. The grouping into units, their numbers, every quality, and the sharing out of weapons are our own estimates. The
      rocket launchers, heavy guns and bombers have no counters: they are each side's HE and aircraft.
    </p>
  </notes>
  <formation name="Roberto" symbol="headquarters" colour="#a3b6d6" box="#ffffff" arm="general">
    <counter id="roberto" label="Roberto" name="Holden Roberto"/>
  </formation>
  <formation name="Panhard gun cars" symbol="armoured-car" colour="#a3b6d6" box="#e8786a" steps="2" arm="armoured-gun">
    <counter id="panhard-90" label="AML-90" name="Panhards with 90 mm guns"/>
  </formation>
  <formation name="Light armoured cars" symbol="armoured-car" colour="#a3b6d6" box="#f4b678" steps="2" arm="armoured-mg">
    <counter id="light-cars" label="Panhard" name="Light armoured cars"/>
  </formation>
  <formation name="Recoilless jeeps" symbol="motorised" colour="#a3b6d6" box="#d9d4c8" steps="2" arm="recoilless-jeep">
    <counter id="jeeps" label="Jeeps" name="Jeeps with recoilless guns"/>
  </formation>
  <formation name="Portuguese volunteers" colour="#a3b6d6" box="#f4e27a" steps="3" quality="professional">
    <counter id="volunteers-1" label="Santos" name="Santos e Castro's volunteers" leader="yes"/>
    <counter id="volunteers-2" label="Santos" name="The volunteers' fire group" mgs="1"/>
  </formation>
  <formation name="FNLA first wave" symbol="irregular" colour="#a3b6d6" box="#9fe0d8" steps="4" quality="militia">
    <counter id="first-1" label="FNLA 1" name="The first wave's centre" leader="yes"/>
    <counter id="first-2" label="FNLA 1" name="The first wave's right" mgs="1"/>
    <counter id="first-3" label="FNLA 1" name="The first wave's left"/>
  </formation>
  <formation name="FNLA second wave" symbol="irregular" colour="#a3b6d6" box="#d4b4e4" steps="4" quality="militia">
    <counter id="second-1" label="FNLA 2" name="The second wave's centre" leader="yes"/>
    <counter id="second-2" label="FNLA 2" name="The second wave's head" mgs="1"/>
    <counter id="second-3" label="FNLA 2" name="The second wave's tail" mortars="1"/>
  </formation>
  <formation name="Zairean commandos" colour="#a3b6d6" box="#8cc890" steps="4" quality="militia">
    <counter id="zaire-1" label="Zaire" name="4th Commando Battalion" leader="yes"/>
    <counter id="zaire-2" label="Zaire" name="7th Commando Battalion" mgs="1"/>
    <counter id="zaire-3" label="Zaire" name="The Zairean supports" mortars="1"/>
  </formation>
  <formation name="Ndozi" symbol="headquarters" colour="#dc8c7c" box="#ffffff" arm="general">
    <counter id="ndozi" label="Ndozi" name="Commander Ndozi, 9th Brigade"/>
  </formation>
  <formation name="9th Brigade, at the bridge" colour="#dc8c7c" box="#f4e27a">
    <counter id="bridge-1" label="FAPLA 1" name="The bridge's supports" steps="4" leader="yes" mortars="1"/>
    <counter id="bridge-2" label="FAPLA 1" name="The bridge guard" steps="3" mgs="1"/>
    <counter id="bridge-3" label="FAPLA 1" name="The post below the bridge" steps="3" recoilless="1"/>
  </formation>
  <formation name="9th Brigade, on the hill" colour="#dc8c7c" box="#a9cdee">
    <counter id="hill-1" label="FAPLA 2" name="The hill's supports" steps="4" leader="yes" mortars="1"/>
    <counter id="hill-2" label="FAPLA 2" name="The post above the bridge" steps="3" recoilless="1"/>
    <counter id="hill-3" label="FAPLA 2" name="The post by the gardens" steps="3" mgs="1"/>
  </formation>
  <formation name="Cuban and Angolan gunners" symbol="artillery" colour="#dc8c7c" box="#9fd0a0" steps="2" arm="towed-gun" quality="professional">
    <counter id="zis-3" label="ZiS-3" name="76 mm guns"/>
  </formation>
</counters>
