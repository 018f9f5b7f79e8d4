<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The garrison of Điện Biên Phủ" rules="siege">
  <notes>
    <p>
      Companies, batteries, tank platoons and aircraft. A step is about 70 men, or one tank. Every factor is our own
      estimate: the tabletop game's counters were not available.
    </p>
    <p>
      The battalions and regiments are from the order of battle at fr-academic.com/dic.nsf/frwiki/2067809, the
      strength of III/13 DBLE (about 110 a company) from the war diary at dienbienphu-memorial.fr, and the four quadruple
      machine guns from hksw.org. Recalled without a source: the numbers of companies and batteries, the tank platoons'
      colours, the strength of V/7 RTA (about 880 with its Thai auxiliaries, hence three steps a company), which mortar
      company stood on Gabrielle, and the types of aircraft.
    </p>
    <p>
      Every battalion has four rifle companies, save 1 BPC, which has the three that began to jump. A Thai company has
      one step whatever its numbers: these were local men, raised for patrolling their own hills and not for a siege. The five
      auxiliary counters stand for some 1,400 irregulars, and their letters are ours. Headquarters, engineers, the squadron
      commander's tank and the prisoners who carried supplies have no counters. The American bombers were asked for and never sent.
    </p>
  </notes>
  <formation name="III/13 DBLE, Foreign Legion" size="company" colour="#a9c4e6" box="#6fb27f" steps="2" fire="3" close="3" morale="4">
    <reduced fire="2" close="2"/>
    <counter id="9-13dble" label="9/13 DBLE" name="9th Company, 13th Demi-Brigade"/>
    <counter id="10-13dble" label="10/13 DBLE" name="10th Company, 13th Demi-Brigade"/>
    <counter id="11-13dble" label="11/13 DBLE" name="11th Company, 13th Demi-Brigade"/>
    <counter id="12-13dble" label="12/13 DBLE" name="12th Company, 13th Demi-Brigade"/>
  </formation>
  <formation name="I/13 DBLE, Foreign Legion" size="company" colour="#a9c4e6" box="#6fb27f" steps="2" fire="3" close="3" morale="4">
    <reduced fire="2" close="2"/>
    <counter id="1-13dble" label="1/13 DBLE" name="1st Company, 13th Demi-Brigade"/>
    <counter id="2-13dble" label="2/13 DBLE" name="2nd Company, 13th Demi-Brigade"/>
    <counter id="3-13dble" label="3/13 DBLE" name="3rd Company, 13th Demi-Brigade"/>
    <counter id="4-13dble" label="4/13 DBLE" name="4th Company, 13th Demi-Brigade"/>
  </formation>
  <formation name="I/2 REI, Foreign Legion" size="company" colour="#a9c4e6" box="#6fb27f" steps="2" fire="3" close="3" morale="4">
    <reduced fire="2" close="2"/>
    <counter id="1-2rei" label="1/2 REI" name="1st Company, 2nd Foreign Infantry"/>
    <counter id="2-2rei" label="2/2 REI" name="2nd Company, 2nd Foreign Infantry"/>
    <counter id="3-2rei" label="3/2 REI" name="3rd Company, 2nd Foreign Infantry"/>
    <counter id="4-2rei" label="4/2 REI" name="4th Company, 2nd Foreign Infantry"/>
  </formation>
  <formation name="III/3 REI, Foreign Legion" size="company" colour="#a9c4e6" box="#6fb27f" steps="2" fire="3" close="3" morale="4">
    <reduced fire="2" close="2"/>
    <counter id="9-3rei" label="9/3 REI" name="9th Company, 3rd Foreign Infantry"/>
    <counter id="10-3rei" label="10/3 REI" name="10th Company, 3rd Foreign Infantry"/>
    <counter id="11-3rei" label="11/3 REI" name="11th Company, 3rd Foreign Infantry"/>
    <counter id="12-3rei" label="12/3 REI" name="12th Company, 3rd Foreign Infantry"/>
  </formation>
  <!-- Rated high for its numbers, and for its long defence of Gabrielle. -->
  <formation name="V/7 RTA, Algerian rifles" size="company" colour="#a9c4e6" box="#e3c58a" steps="3" fire="3" close="4" morale="4">
    <reduced fire="2" close="2"/>
    <counter id="1-7rta" label="1/V/7 RTA" name="1st Company, 5th Battalion, 7th Algerian Rifles"/>
    <counter id="2-7rta" label="2/V/7 RTA" name="2nd Company, 5th Battalion, 7th Algerian Rifles"/>
    <counter id="3-7rta" label="3/V/7 RTA" name="3rd Company, 5th Battalion, 7th Algerian Rifles"/>
    <counter id="4-7rta" label="4/V/7 RTA" name="4th Company, 5th Battalion, 7th Algerian Rifles"/>
  </formation>
  <formation name="III/3 RTA, Algerian rifles" size="company" colour="#a9c4e6" box="#e3c58a" steps="2" fire="2" close="3" morale="3">
    <reduced fire="1" close="2"/>
    <counter id="9-3rta" label="9/3 RTA" name="9th Company, 3rd Algerian Rifles"/>
    <counter id="10-3rta" label="10/3 RTA" name="10th Company, 3rd Algerian Rifles"/>
    <counter id="11-3rta" label="11/3 RTA" name="11th Company, 3rd Algerian Rifles"/>
    <counter id="12-3rta" label="12/3 RTA" name="12th Company, 3rd Algerian Rifles"/>
  </formation>
  <formation name="II/1 RTA, Algerian rifles" size="company" colour="#a9c4e6" box="#e3c58a" steps="2" fire="2" close="3" morale="3">
    <reduced fire="1" close="2"/>
    <counter id="5-1rta" label="5/1 RTA" name="5th Company, 1st Algerian Rifles"/>
    <counter id="6-1rta" label="6/1 RTA" name="6th Company, 1st Algerian Rifles"/>
    <counter id="7-1rta" label="7/1 RTA" name="7th Company, 1st Algerian Rifles"/>
    <counter id="8-1rta" label="8/1 RTA" name="8th Company, 1st Algerian Rifles"/>
  </formation>
  <formation name="I/4 RTM, Moroccan rifles" size="company" colour="#a9c4e6" box="#e3c58a" steps="2" fire="2" close="3" morale="3">
    <reduced fire="1" close="2"/>
    <counter id="1-4rtm" label="1/4 RTM" name="1st Company, 4th Moroccan Rifles"/>
    <counter id="2-4rtm" label="2/4 RTM" name="2nd Company, 4th Moroccan Rifles"/>
    <counter id="3-4rtm" label="3/4 RTM" name="3rd Company, 4th Moroccan Rifles"/>
    <counter id="4-4rtm" label="4/4 RTM" name="4th Company, 4th Moroccan Rifles"/>
  </formation>
  <formation name="BT 2, Thai infantry" size="company" colour="#a9c4e6" box="#c9b3dd" fire="1" close="2" morale="2">
    <counter id="5-bt2" label="5/BT 2" name="5th Company, 2nd Thai Battalion"/>
    <counter id="6-bt2" label="6/BT 2" name="6th Company, 2nd Thai Battalion"/>
    <counter id="7-bt2" label="7/BT 2" name="7th Company, 2nd Thai Battalion"/>
    <counter id="8-bt2" label="8/BT 2" name="8th Company, 2nd Thai Battalion"/>
  </formation>
  <formation name="BT 3, Thai infantry" size="company" colour="#a9c4e6" box="#c9b3dd" fire="1" close="2" morale="2">
    <counter id="9-bt3" label="9/BT 3" name="9th Company, 3rd Thai Battalion"/>
    <counter id="10-bt3" label="10/BT 3" name="10th Company, 3rd Thai Battalion"/>
    <counter id="11-bt3" label="11/BT 3" name="11th Company, 3rd Thai Battalion"/>
    <counter id="12-bt3" label="12/BT 3" name="12th Company, 3rd Thai Battalion"/>
  </formation>
  <formation name="Thai auxiliaries" symbol="irregular" size="company" colour="#a9c4e6" box="#c9b3dd" fire="1" close="1" morale="2">
    <counter id="a-thai" label="A/Thai" name="Thai Auxiliary Company A"/>
    <counter id="b-thai" label="B/Thai" name="Thai Auxiliary Company B"/>
    <counter id="c-thai" label="C/Thai" name="Thai Auxiliary Company C"/>
    <counter id="d-thai" label="D/Thai" name="Thai Auxiliary Company D"/>
    <counter id="e-thai" label="E/Thai" name="Thai Auxiliary Company E"/>
  </formation>
  <formation name="1 BEP, Legion paratroops" symbol="paratroop" size="company" colour="#a9c4e6" box="#6fb27f" steps="2" fire="3" close="4" morale="5">
    <reduced fire="2" close="2"/>
    <counter id="1-1bep" label="1/1 BEP" name="1st Company, 1st Foreign Parachute Battalion"/>
    <counter id="2-1bep" label="2/1 BEP" name="2nd Company, 1st Foreign Parachute Battalion"/>
    <counter id="3-1bep" label="3/1 BEP" name="3rd Company, 1st Foreign Parachute Battalion"/>
    <counter id="4-1bep" label="4/1 BEP" name="4th Company, 1st Foreign Parachute Battalion"/>
  </formation>
  <formation name="2 BEP, Legion paratroops" symbol="paratroop" size="company" colour="#a9c4e6" box="#6fb27f" steps="2" fire="3" close="4" morale="5">
    <reduced fire="2" close="2"/>
    <counter id="5-2bep" label="5/2 BEP" name="5th Company, 2nd Foreign Parachute Battalion"/>
    <counter id="6-2bep" label="6/2 BEP" name="6th Company, 2nd Foreign Parachute Battalion"/>
    <counter id="7-2bep" label="7/2 BEP" name="7th Company, 2nd Foreign Parachute Battalion"/>
    <counter id="8-2bep" label="8/2 BEP" name="8th Company, 2nd Foreign Parachute Battalion"/>
  </formation>
  <formation name="8 BPC, shock paratroops" symbol="paratroop" size="company" colour="#a9c4e6" box="#e08a78" steps="2" fire="3" close="4" morale="5">
    <reduced fire="2" close="2"/>
    <counter id="1-8bpc" label="1/8 BPC" name="1st Company, 8th Shock Parachute Battalion"/>
    <counter id="2-8bpc" label="2/8 BPC" name="2nd Company, 8th Shock Parachute Battalion"/>
    <counter id="3-8bpc" label="3/8 BPC" name="3rd Company, 8th Shock Parachute Battalion"/>
    <counter id="4-8bpc" label="4/8 BPC" name="4th Company, 8th Shock Parachute Battalion"/>
  </formation>
  <formation name="6 BPC, colonial paratroops" symbol="paratroop" size="company" colour="#a9c4e6" box="#e08a78" steps="2" fire="3" close="4" morale="5">
    <reduced fire="2" close="2"/>
    <counter id="1-6bpc" label="1/6 BPC" name="1st Company, 6th Colonial Parachute Battalion"/>
    <counter id="2-6bpc" label="2/6 BPC" name="2nd Company, 6th Colonial Parachute Battalion"/>
    <counter id="3-6bpc" label="3/6 BPC" name="3rd Company, 6th Colonial Parachute Battalion"/>
    <counter id="4-6bpc" label="4/6 BPC" name="4th Company, 6th Colonial Parachute Battalion"/>
  </formation>
  <formation name="1 BPC, colonial paratroops" symbol="paratroop" size="company" colour="#a9c4e6" box="#e08a78" steps="2" fire="3" close="4" morale="5">
    <reduced fire="2" close="2"/>
    <counter id="2-1bpc" label="2/1 BPC" name="2nd Company, 1st Colonial Parachute Battalion"/>
    <counter id="3-1bpc" label="3/1 BPC" name="3rd Company, 1st Colonial Parachute Battalion"/>
    <counter id="4-1bpc" label="4/1 BPC" name="4th Company, 1st Colonial Parachute Battalion"/>
  </formation>
  <formation name="II/1 RCP, parachute chasseurs" symbol="paratroop" size="company" colour="#a9c4e6" box="#e08a78" steps="2" fire="3" close="4" morale="5">
    <reduced fire="2" close="2"/>
    <counter id="1-1rcp" label="1/II/1 RCP" name="1st Company, 2nd Battalion, 1st Parachute Chasseurs"/>
    <counter id="2-1rcp" label="2/II/1 RCP" name="2nd Company, 2nd Battalion, 1st Parachute Chasseurs"/>
    <counter id="3-1rcp" label="3/II/1 RCP" name="3rd Company, 2nd Battalion, 1st Parachute Chasseurs"/>
    <counter id="4-1rcp" label="4/II/1 RCP" name="4th Company, 2nd Battalion, 1st Parachute Chasseurs"/>
  </formation>
  <formation name="5 BPVN, Vietnamese paratroops" symbol="paratroop" size="company" colour="#a9c4e6" box="#e08a78" steps="2" fire="2" close="3" morale="4">
    <reduced fire="1" close="2"/>
    <counter id="1-5bpvn" label="1/5 BPVN" name="1st Company, 5th Vietnamese Parachute Battalion"/>
    <counter id="2-5bpvn" label="2/5 BPVN" name="2nd Company, 5th Vietnamese Parachute Battalion"/>
    <counter id="3-5bpvn" label="3/5 BPVN" name="3rd Company, 5th Vietnamese Parachute Battalion"/>
    <counter id="4-5bpvn" label="4/5 BPVN" name="4th Company, 5th Vietnamese Parachute Battalion"/>
  </formation>
  <formation name="3/1 RCC, M24 tanks" symbol="armour" size="platoon" colour="#a9c4e6" box="#f2dc6b" steps="3" arm="tanks" fire="4" close="2" move="16" range="5">
    <reduced fire="2" close="1"/>
    <counter id="blue-1rcc" label="Bleu RCC" name="Blue Platoon, 3rd Squadron, 1st Chasseurs"/>
    <counter id="red-1rcc" label="Rouge RCC" name="Red Platoon, 3rd Squadron, 1st Chasseurs"/>
    <counter id="green-1rcc" label="Vert RCC" name="Green Platoon, 3rd Squadron, 1st Chasseurs"/>
  </formation>
  <formation name="II/4 RAC, 105 mm howitzers" symbol="artillery" size="company" colour="#a9c4e6" arm="guns" fire="3" move="0" range="70">
    <counter id="4-4rac" label="4/II/4 RAC" name="4th Battery, 4th Colonial Artillery"/>
    <counter id="5-4rac" label="5/II/4 RAC" name="5th Battery, 4th Colonial Artillery"/>
    <counter id="6-4rac" label="6/II/4 RAC" name="6th Battery, 4th Colonial Artillery"/>
  </formation>
  <formation name="III/10 RAC, 105 mm howitzers" symbol="artillery" size="company" colour="#a9c4e6" arm="guns" fire="3" move="0" range="70">
    <counter id="7-10rac" label="7/10 RAC" name="7th Battery, 10th Colonial Artillery"/>
    <counter id="8-10rac" label="8/10 RAC" name="8th Battery, 10th Colonial Artillery"/>
    <counter id="9-10rac" label="9/10 RAC" name="9th Battery, 10th Colonial Artillery"/>
  </formation>
  <formation name="IV/4 RAC, 155 mm howitzers" symbol="artillery" size="company" colour="#a9c4e6" arm="guns" fire="4" move="0" range="95">
    <counter id="11-4rac" label="11/IV/4 RAC" name="11th Battery, 4th Colonial Artillery"/>
  </formation>
  <formation name="Legion 120 mm mortars" symbol="mortar" size="company" colour="#a9c4e6" box="#6fb27f" arm="guns" fire="3" morale="4" move="6" range="40">
    <counter id="1-cepml" label="1 CEPML" name="1st Foreign Parachute Heavy Mortar Company"/>
    <counter id="1-cmmle" label="1 CMMLE" name="1st Mixed Mortar Company, Foreign Legion"/>
    <counter id="2-cmmle" label="2 CMMLE" name="2nd Mixed Mortar Company, Foreign Legion"/>
  </formation>
  <formation name="Quadruple .50 machine guns" symbol="machine-gun" size="section" colour="#a9c4e6" arm="guns" fire="3" morale="4" move="4" range="8">
    <counter id="a-quad" label="A/Quad .50" name="Quadruple .50 Section A"/>
    <counter id="b-quad" label="B/Quad .50" name="Quadruple .50 Section B"/>
  </formation>
  <formation name="Air force and naval aircraft" symbol="aircraft" colour="#a9c4e6" arm="aircraft" fire="3" move="0">
    <counter id="bearcats" label="Bearcat" name="Bearcat fighter-bombers"/>
    <counter id="hellcats" label="Hellcat" name="Naval Hellcats and Helldivers"/>
    <counter id="b-26" label="B-26" name="B-26 Invader bombers" fire="4"/>
  </formation>
  <formation name="American B-29 bombers" symbol="aircraft" colour="#c3c9a5" arm="aircraft" fire="10" move="0">
    <counter id="a-b-29" label="A/B-29" name="B-29 Superfortress Wing A"/>
    <counter id="b-b-29" label="B/B-29" name="B-29 Superfortress Wing B"/>
  </formation>
</counters>
