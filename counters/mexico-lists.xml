<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="Mexican army lists" rules="platoon">
  <notes>
    <p>
      The make-up and prices follow the Mexican Revolution lists written for Too Fat Lardies' Chain of Command. These
      counters are patterns: a force copies them, and paints them in its own side's colours. Each step is a man.
    </p>
    <p>
      The lists name no price for the dynamite gun, which we put in list 4. They print the Colt or Hotchkiss gun in
      both lists 3 and 5, and we give the dearer one a junior leader. Volunteers and soldaderas are taken to be six
      regular rifles. The press gang is a characteristic in the original, and is a free support here.
    </p>
  </notes>
  <formation name="Leaders" symbol="leader" kind="leader" leader="junior">
    <counter id="list-federal-major" label="Major" leader="senior" weapon="pistol"/>
    <counter id="list-mounted-federal-major" label="Major" leader="senior" weapon="pistol" horses="yes"/>
    <counter id="list-federal-lieutenant" label="Lieut" name="Lieutenant" leader="senior" weapon="pistol"/>
    <counter id="list-rebel-major" label="Major" leader="senior" horses="yes"/>
    <counter id="list-rebel-lieutenant" label="Lieut" name="Lieutenant" leader="senior"/>
    <counter id="list-sergeant" label="Sgt" name="Platoon sergeant"/>
    <counter id="list-junior" label="Cpl" name="Junior leader"/>
    <counter id="list-mounted-junior" label="Cpl" name="Mounted junior leader" horses="yes"/>
    <counter id="list-adviser" label="Adviser" name="Foreign adviser" weapon="automatic-pistol"/>
  </formation>
  <formation name="Sections" size="section" steps="6">
    <counter id="list-section" label="Sec" name="Rifle section" steps="7" leader="junior"/>
    <counter id="list-green-section" label="Sec" name="Green rifle section" steps="7" quality="green" leader="junior"/>
    <counter id="list-troop" label="Trp" name="Mounted section" symbol="cavalry" steps="7" leader="junior" horses="yes"/>
    <counter id="list-green-troop" label="Trp" name="Green mounted section" symbol="cavalry" steps="7" quality="green" leader="junior" horses="yes"/>
    <counter id="list-regulars" label="Rifles" name="Regular section"/>
    <counter id="list-mounted-regulars" label="Riders" name="Regular troop" symbol="cavalry" horses="yes"/>
    <counter id="list-militia" label="Militia" name="Militia section" symbol="irregular" quality="green"/>
    <counter id="list-rurales" label="Rurales" name="Troop of Rurales" symbol="cavalry" quality="green" horses="yes"/>
    <counter id="list-yaquis" label="Yaquis" name="Yaqui band" symbol="irregular" steps="8" quality="green" weapon="mixed"/>
    <counter id="list-peons" label="Peons" name="Band of peons" symbol="irregular" quality="green" weapon="hand-weapons"/>
    <counter id="list-irregulars" label="Irreg" name="Irregular troop" symbol="cavalry" quality="green" horses="yes"/>
    <counter id="list-villagers" label="Indig" name="Indigenous band" symbol="irregular" steps="8" quality="green" weapon="mixed"/>
    <counter id="list-soldaderas" label="Soldad" name="Soldadera section"/>
    <counter id="list-volunteers" label="Vols" name="Volunteer section"/>
    <counter id="list-veterans" label="Veteran" name="Veteran troop" symbol="cavalry" quality="elite" horses="yes"/>
    <counter id="list-dorados" label="Dorados" name="Dorado troop" symbol="cavalry" quality="elite" horses="yes" dorados="yes"/>
  </formation>
  <formation name="Machine guns" symbol="machine-gun" size="team" kind="machine-gun">
    <counter id="list-potato-digger" label="Digger" name="Potato digger" steps="3" weapon="potato-digger"/>
    <counter id="list-colt" label="MG" name="Machine gun" steps="4" weapon="colt-mg"/>
    <counter id="list-led-colt" label="MG" name="Machine gun" steps="5" weapon="colt-mg" leader="junior"/>
    <counter id="list-light-mg" label="LMG" name="Light machine gun" steps="2" weapon="light-mg"/>
  </formation>
  <formation name="Guns" symbol="artillery" size="team" kind="gun" weapon="mondragon-75">
    <counter id="list-dynamite-gun" label="Dyn gun" name="Dynamite gun" symbol="mortar" steps="3" weapon="dynamite-gun"/>
    <counter id="list-hotchkiss" label="37 mm" name="37 mm Hotchkiss" steps="4" weapon="hotchkiss-37"/>
    <counter id="list-mondragon" label="75 mm" name="75 mm Mondragón" steps="5"/>
    <counter id="list-led-mondragon" label="75 mm" name="75 mm Mondragón" steps="6" leader="junior"/>
    <counter id="list-drawn-mondragon" label="75 mm" name="75 mm Mondragón" steps="5" horses="yes"/>
    <counter id="list-led-drawn-mondragon" label="75 mm" name="75 mm Mondragón" steps="6" leader="junior" horses="yes"/>
  </formation>
  <formation name="Others" weapon="hand-weapons">
    <counter id="list-orderly" label="Medic" name="Medical orderly" symbol="medic" kind="medic"/>
    <counter id="list-motorcar" label="Car" name="Motorcar" symbol="motorised" kind="motorcar"/>
    <counter id="list-armoured-car" label="Isotta" name="Armoured car" symbol="armoured-car" steps="4" kind="armoured-car" weapon="tripod-mg" leader="junior"/>
    <counter id="list-aircraft" label="Plane" name="Light aircraft" symbol="aircraft" steps="2" kind="aircraft"/>
  </formation>
  <list id="government" name="Government" text="The Federal army: strong at first, and weaker as the war goes on." army="government" hold="yes" venerable="yes">
    <period id="early" name="War start" text="Three sections on foot, rated +2." counters="list-federal-major list-federal-lieutenant list-sergeant list-section list-section list-section" period="early" rating="2" paper-thin="yes"/>
    <period id="middle" name="War middle" text="Four sections on foot, rated +1." counters="list-federal-major list-federal-lieutenant list-sergeant list-section list-section list-section list-section" period="middle" rating="1"/>
    <period id="late" name="War end" text="Four sections on foot, rated 0." counters="list-federal-major list-federal-lieutenant list-sergeant list-section list-section list-section list-section" period="late"/>
    <example id="early-example" name="Example force" text="Three sections on foot and two mounted, with one choice each from lists 2 and 3." counters="list-mounted-federal-major list-federal-lieutenant list-sergeant list-section list-section list-green-section list-troop list-green-troop" period="early" list-2="1" list-3="1" morale-bonus="2"/>
    <example id="middle-example" name="Example force" text="Four sections on foot and two mounted, with one choice each from lists 2 and 3, and one from 4 or 5." counters="list-mounted-federal-major list-federal-lieutenant list-sergeant list-section list-section list-section list-green-section list-troop list-green-troop" period="middle" list-2="1" list-3="1" list-4="1" list-5="1" either-from="4" either="1" morale-bonus="1"/>
    <support id="press-gang" name="Press gang" text="One regular section is swapped for two green ones." list="0" most="1" gives="press-gang"/>
    <support id="entrenchment" name="Entrenchment" text="Hard cover in one hex near a jump-off point." list="1" gives="entrenchment"/>
    <support id="orderly" name="Medical orderly" text="He brings round a leader who is out of action." counters="list-orderly" list="1" most="1"/>
    <support id="adjutant" name="Adjutant" text="Troops deploy with no roll when both senior leaders are on the table." list="1" most="1" gives="adjutant"/>
    <support id="wire" name="Barbed wire" text="It bars the front three sides of one hex." list="1" gives="wire"/>
    <support id="elite" name="Picked men" text="One section becomes elite." list="1" gives="elite"/>
    <support id="scouts" name="Scouts" text="One free patrol move." list="2" gives="scouts"/>
    <support id="potato-digger" name="Potato digger" text="A machine gun with three men: 8 dice, but it jams." counters="list-potato-digger" list="2"/>
    <support id="militia" name="Police or militia" text="Six green rifles." counters="list-militia" list="2"/>
    <support id="barrage" name="Barrage" text="In the first turn the enemy deploys only on 4 or more." list="2" most="1" gives="barrage"/>
    <support id="dynamite" name="Dynamite" text="Three sticks for one section." list="2" gives="dynamite"/>
    <support id="motorcar" name="Motorcar" text="It carries six figures." counters="list-motorcar" list="3"/>
    <support id="regulars" name="Regulars" text="Six rifles on foot." counters="list-regulars" list="3"/>
    <support id="rurales" name="Rurales" text="Six green mounted police." counters="list-rurales" list="3"/>
    <support id="yaquis" name="Yaqui auxiliaries" text="Eight green men with mixed weapons." counters="list-yaquis" list="3"/>
    <support id="colt" name="Machine gun" text="A Colt or Hotchkiss with four men: 6 dice." counters="list-colt" list="3"/>
    <support id="light-mg" name="Light machine gun" text="A Madsen or Hotchkiss with two men: 4 dice." counters="list-light-mg" list="3"/>
    <support id="hotchkiss" name="37 mm Hotchkiss" text="A cannon with four men: 6 dice, and cover counts for less." counters="list-hotchkiss" list="4"/>
    <support id="adviser" name="Foreign adviser" text="A junior leader with an automatic pistol." counters="list-adviser" list="4" most="1"/>
    <support id="two-sections" name="Two sections" text="Twelve regulars on foot, and a junior leader." counters="list-regulars list-regulars list-junior" list="4"/>
    <support id="dynamite-gun" name="Dynamite gun" text="10 dice at 7 to 10 hexes. It can wreck itself." counters="list-dynamite-gun" list="4"/>
    <support id="mondragon" name="75 mm Mondragón" text="A cannon with five men and a horse team: 8 dice." counters="list-drawn-mondragon" list="5"/>
    <support id="led-colt" name="MG with leader" text="A Colt or Hotchkiss with four men and a junior leader." counters="list-led-colt" list="5"/>
    <support id="two-troops" name="Two mounted sections" text="Twelve mounted regulars, and a junior leader." counters="list-mounted-regulars list-mounted-regulars list-mounted-junior" list="5"/>
    <support id="led-mondragon" name="75 mm with leader" text="The same cannon and horse team, with a junior leader." counters="list-led-drawn-mondragon" list="6"/>
    <support id="armoured-car" name="Armoured car" text="An Isotta-Fraschini: 8 dice, and proof against bullets." counters="list-armoured-car" list="6"/>
    <support id="aircraft" name="Light aircraft" text="Two men and four bombs." counters="list-aircraft" list="6"/>
    <support id="company" name="Company" text="Four sections of six regulars, and a junior leader." counters="list-regulars list-regulars list-regulars list-regulars list-junior" list="6"/>
  </list>
  <list id="revolutionary" name="Revolutionary" text="Mounted rebels: weak at first, and stronger as the war goes on." army="revolutionary" peons="yes">
    <period id="early" name="War start" text="Four mounted sections, rated -1." counters="list-rebel-major list-rebel-lieutenant list-sergeant list-troop list-troop list-troop list-troop" period="early" rating="-1"/>
    <period id="middle" name="War middle" text="Four mounted sections, rated 0." counters="list-rebel-major list-rebel-lieutenant list-sergeant list-troop list-troop list-troop list-troop" period="middle"/>
    <period id="late" name="War end" text="Four mounted sections, rated +1." counters="list-rebel-major list-rebel-lieutenant list-sergeant list-troop list-troop list-troop list-troop" period="late" rating="1"/>
    <faction id="other" name="No faction" text="Maderistas, Carrancistas and others, with no rules of their own." faction="none"/>
    <faction id="villista" name="Villistas" text="A cheap gun and the Dorados, but rash cavalry and no entrenchments." faction="villista" advance="yes" cheap-gun="yes"/>
    <faction id="zapatista" name="Zapatistas" text="Four command dice, and green units shoot only 8 hexes." faction="zapatista" command-dice="4" toothless="yes"/>
    <example id="early-example" name="Example force" text="Six mounted sections, two of them green, with one choice each from lists 2, 3 and 4." counters="list-rebel-major list-rebel-lieutenant list-sergeant list-troop list-troop list-troop list-green-troop list-troop list-green-troop" period="early" list-2="1" list-3="1" list-4="1" morale-bonus="-1"/>
    <example id="middle-example" name="Example force" text="Six mounted sections, with one choice from list 2, and one each from two of lists 3, 4 and 5." counters="list-rebel-major list-rebel-lieutenant list-sergeant list-troop list-troop list-troop list-troop list-troop list-troop" period="middle" list-2="1" list-3="1" list-4="1" list-5="1" either-from="3" either="2"/>
    <support id="entrenchment" name="Entrenchment" text="Hard cover in one hex near a jump-off point." list="1" gives="entrenchment" for="not-villista"/>
    <support id="orderly" name="Medical orderly" text="He brings round a leader who is out of action." counters="list-orderly" list="1" most="1"/>
    <support id="adjutant" name="Adjutant" text="Troops deploy with no roll when both senior leaders are on the table." list="1" most="1" gives="adjutant"/>
    <support id="scouts" name="Scouts" text="One free patrol move." list="1" gives="scouts"/>
    <support id="peons" name="Peons" text="Six green men with hand weapons." counters="list-peons" list="2"/>
    <support id="potato-digger" name="Potato digger" text="A machine gun with three men: 8 dice, but it jams." counters="list-potato-digger" list="2"/>
    <support id="irregulars" name="Mounted irregulars" text="Six green riders." counters="list-irregulars" list="2"/>
    <support id="villagers" name="Indigenous fighters" text="Eight green men with mixed weapons." counters="list-villagers" list="2"/>
    <support id="barrage" name="Barrage" text="In the first turn the enemy deploys only on 4 or more." list="2" most="1" gives="barrage"/>
    <support id="dynamite-boys" name="Dynamite boys" text="Three, with a stick each, join a section, which then fights on foot." list="2" gives="dynamite-boys"/>
    <support id="soldaderas" name="Soldaderas" text="Six women with rifles, on foot." counters="list-soldaderas" list="3"/>
    <support id="volunteers" name="Foreign volunteers" text="Six regular rifles on foot." counters="list-volunteers" list="3"/>
    <support id="troop" name="Mounted regulars" text="Six riders." counters="list-mounted-regulars" list="3"/>
    <support id="colt" name="Machine gun" text="A Colt or Hotchkiss with four men: 6 dice." counters="list-colt" list="3"/>
    <support id="light-mg" name="Light machine gun" text="A Madsen or Hotchkiss with two men: 4 dice." counters="list-light-mg" list="3"/>
    <support id="hotchkiss" name="37 mm Hotchkiss" text="A cannon with four men: 6 dice, and cover counts for less." counters="list-hotchkiss" list="4"/>
    <support id="two-sections" name="Two sections" text="Twelve regulars on foot, and a junior leader." counters="list-regulars list-regulars list-junior" list="4"/>
    <support id="dynamite-gun" name="Dynamite gun" text="10 dice at 7 to 10 hexes. It can wreck itself." counters="list-dynamite-gun" list="4"/>
    <support id="mondragon" name="75 mm Mondragón" text="A cannon with five men: 8 dice, and cover counts for less." counters="list-mondragon" list="5"/>
    <support id="led-colt" name="MG with leader" text="A Colt or Hotchkiss with four men and a junior leader." counters="list-led-colt" list="5"/>
    <support id="veterans" name="Seasoned regulars" text="Twelve elite riders, and a junior leader." counters="list-veterans list-veterans list-mounted-junior" list="5" for="not-villista"/>
    <support id="dorados" name="Dorados" text="Twelve elite riders who fire fully from the saddle, and a junior leader." counters="list-dorados list-dorados list-mounted-junior" list="5" for="villista"/>
    <support id="led-mondragon" name="75 mm with leader" text="The same cannon, with a junior leader." counters="list-led-mondragon" list="6"/>
    <support id="armoured-car" name="Armoured car" text="An Isotta-Fraschini: 8 dice, and proof against bullets." counters="list-armoured-car" list="6" most="1"/>
    <support id="aircraft" name="Light aircraft" text="Two men and four bombs." counters="list-aircraft" list="6"/>
    <support id="company" name="Mounted company" text="Four sections of six riders, and a junior leader." counters="list-mounted-regulars list-mounted-regulars list-mounted-regulars list-mounted-regulars list-mounted-junior" list="6"/>
  </list>
</counters>
