<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The armies at Quatre Bras" rules="corps">
  <notes>
    <p>
      A step is a BP: about 500 foot, 250 horse or 6 guns. Strengths are from Siborne's The Waterloo Campaign, and
      Guiton's from The Charge of the French Cuirassiers. Kellermann's other brigades, which did not charge, are left
      out.
    </p>
    <p>
      Recalled without a source: the names of the French brigades, of the Dutch batteries and of the battalions, and
      all of D'Erlon's corps. The sharing out of men and guns within a division, every CV and every rating are our own
      estimates. Van Merlen is counted with Perponcher, and Guiton with Piré, so that no formation is a single
      brigade.
    </p>
  </notes>
  <formation name="French command" colour="#8fb0e0" box="#ffffff">
    <counter id="ney" label="Ney" name="Marshal Ney" symbol="general" arm="leader" rating="2" army="yes"/>
  </formation>
  <formation name="Bachelu's division" colour="#8fb0e0" box="#f4e27a">
    <counter id="bachelu" label="Bachelu" name="General Bachelu" symbol="general" arm="leader" rating="1"/>
    <counter id="husson" label="Husson" name="Husson's brigade" symbol="foot" steps="5" cv="4"/>
    <counter id="campi" label="Campi" name="Campi's brigade" symbol="foot" steps="5" cv="4"/>
    <counter id="bachelu-guns" label="5 Div" name="Bachelu's battery" symbol="cannon" arm="artillery" steps="1" cv="3"/>
  </formation>
  <formation name="Foy's division" colour="#8fb0e0" box="#9fd0a0">
    <counter id="foy" label="Foy" name="General Foy" symbol="general" arm="leader" rating="1"/>
    <counter id="gauthier" label="Gauthier" name="Gauthier's brigade" symbol="foot" steps="4" cv="4"/>
    <counter id="jamin" label="Jamin" name="Jamin's brigade" symbol="foot" steps="5" cv="4"/>
    <counter id="foy-guns" label="9 Div" name="Foy's battery" symbol="cannon" arm="artillery" steps="1" cv="3"/>
    <counter id="reille-guns" label="II Corps" name="Reille's reserve battery" symbol="cannon" arm="artillery" steps="1" cv="3"/>
  </formation>
  <formation name="French cavalry" colour="#8fb0e0" box="#f2b27a">
    <counter id="pire" label="Piré" name="General Piré" symbol="general" arm="leader" rating="1"/>
    <counter id="hubert" label="Hubert" name="Hubert's chasseurs" symbol="horse" arm="cavalry" weight="light" steps="4" cv="4"/>
    <counter id="wathiez" label="Wathiez" name="Wathiez's lancers" symbol="lancers" arm="cavalry" weight="light" steps="3" cv="4"/>
    <counter id="pire-guns" label="2 Cav" name="Piré's horse battery" symbol="cannon" arm="artillery" steps="1" cv="3" weapon="light-smoothbore" horse="yes"/>
    <counter id="guiton" label="Guiton" name="Guiton's cuirassiers, led by Kellermann" symbol="heavy-horse" arm="cavalry" weight="heavy" steps="3" cv="5"/>
  </formation>
  <formation name="Jérôme's division" colour="#8fb0e0" box="#d5b3e6">
    <counter id="jerome" label="Jérôme" name="Prince Jérôme Bonaparte" symbol="general" arm="leader" rating="1"/>
    <counter id="bauduin" label="Bauduin" name="Bauduin's brigade" symbol="foot" steps="7" cv="4"/>
    <counter id="soye" label="Soye" name="Soye's brigade" symbol="foot" steps="6" cv="4"/>
    <counter id="jerome-guns" label="6 Div" name="Jérôme's battery" symbol="cannon" arm="artillery" steps="1" cv="3"/>
  </formation>
  <formation name="D'Erlon's corps" colour="#8fb0e0" box="#a8e0e4">
    <counter id="derlon" label="D'Erlon" name="General Drouet d'Erlon" symbol="general" arm="leader" rating="1"/>
    <counter id="durutte" label="Durutte" name="Durutte's division" symbol="foot" steps="8" cv="4"/>
    <counter id="marcognet" label="Marcognet" name="Marcognet's division" symbol="foot" steps="8" cv="4"/>
    <counter id="donzelot" label="Donzelot" name="Donzelot's division" symbol="foot" steps="8" cv="4"/>
    <counter id="quiot" label="Quiot" name="Quiot's division" symbol="foot" steps="8" cv="4"/>
    <counter id="jacquinot" label="Jacquinot" name="Jacquinot's light cavalry" symbol="horse" arm="cavalry" weight="light" steps="6" cv="4"/>
    <counter id="derlon-guns-1" label="I Corps" name="D'Erlon's leading batteries" symbol="cannon" arm="artillery" steps="4" cv="3"/>
    <counter id="derlon-guns-2" label="I Corps" name="D'Erlon's rear batteries" symbol="cannon" arm="artillery" steps="3" cv="3"/>
  </formation>
  <formation name="Allied command" colour="#e58f84" box="#ffffff">
    <counter id="orange" label="Orange" name="The Prince of Orange" symbol="general" arm="leader" rating="1" army="yes" colour="#f0b866"/>
    <counter id="wellington" label="Wellington" name="The Duke of Wellington" symbol="general" arm="leader" rating="3" army="yes"/>
  </formation>
  <formation name="Perponcher's division" colour="#f0b866" box="#ffffff">
    <counter id="perponcher" label="Perponcher" name="General Perponcher" symbol="general" arm="leader" rating="1"/>
    <counter id="jagers" label="27 Jäger" name="Bylandt's 27th Jägers" symbol="light-foot" steps="2" cv="3" light="yes"/>
    <counter id="bylandt" label="Bylandt" name="Bylandt's militia" symbol="foot" steps="3" cv="3"/>
    <counter id="nassau" label="Nassau" name="Saxe-Weimar's 2nd Nassau Regiment" symbol="foot" steps="5" cv="3" colour="#9cc794"/>
    <counter id="orange-nassau" label="Or-Nassau" name="Saxe-Weimar's Orange-Nassau Regiment" symbol="foot" steps="4" cv="3" colour="#9cc794"/>
    <counter id="bijleveld" label="Bijleveld" name="Bijleveld's horse battery" symbol="cannon" arm="artillery" steps="1" cv="3" weapon="light-smoothbore" horse="yes"/>
    <counter id="stevenart" label="Stevenart" name="Stevenart's battery" symbol="cannon" arm="artillery" steps="2" cv="3"/>
    <counter id="merlen" label="Merlen" name="Van Merlen's light cavalry" symbol="horse" arm="cavalry" weight="light" steps="4" cv="3"/>
    <counter id="seventh" label="7 Line" name="Bylandt's last battalion" symbol="foot" steps="1" cv="3"/>
  </formation>
  <formation name="Picton's division" colour="#e58f84" box="#f4e27a">
    <counter id="picton" label="Picton" name="Sir Thomas Picton" symbol="general" arm="leader" rating="2"/>
    <counter id="kempt" label="Kempt" name="Kempt's brigade" symbol="foot" steps="5" cv="5"/>
    <counter id="pack" label="Pack" name="Pack's brigade" symbol="foot" steps="4" cv="5"/>
    <counter id="best" label="Best" name="Best's Hanoverian militia" symbol="foot" steps="5" cv="3" colour="#e8b3a0"/>
    <counter id="picton-guns" label="Br 5 Div" name="Picton's batteries" symbol="cannon" arm="artillery" steps="2" cv="3"/>
  </formation>
  <formation name="Brunswick corps" colour="#a9a9ad" box="#a8e0e4">
    <counter id="brunswick" label="Brunswick" name="The Duke of Brunswick" symbol="general" arm="leader" rating="1"/>
    <counter id="brunswick-line" label="Line" name="Brunswick line battalions" symbol="foot" steps="4" cv="3"/>
    <counter id="brunswick-guard" label="Leib" name="Brunswick Life Battalion, advance guard and 2nd Light Battalion" symbol="light-foot" steps="4" cv="3" light="yes"/>
    <counter id="brunswick-horse" label="Hussars" name="Brunswick hussars and lancers" symbol="horse" arm="cavalry" weight="light" steps="4" cv="3"/>
    <counter id="brunswick-light" label="Light" name="Brunswick 1st and 3rd Light Battalions" symbol="light-foot" steps="3" cv="3" light="yes"/>
    <counter id="brunswick-guns" label="Brunswick" name="Brunswick batteries" symbol="cannon" arm="artillery" steps="3" cv="3"/>
  </formation>
  <formation name="Alten's division" colour="#e58f84" box="#9fd0a0">
    <counter id="alten" label="Alten" name="Sir Charles Alten" symbol="general" arm="leader" rating="1"/>
    <counter id="halkett" label="Halkett" name="Halkett's brigade" symbol="foot" steps="5" cv="4"/>
    <counter id="kielmansegge" label="Kielmans." name="Kielmansegge's Hanoverians" symbol="foot" steps="6" cv="4" colour="#e8b3a0"/>
    <counter id="alten-guns" label="3 Div" name="Alten's batteries" symbol="cannon" arm="artillery" steps="2" cv="3"/>
  </formation>
  <formation name="Cooke's Guards" colour="#e58f84" box="#d5b3e6">
    <counter id="cooke" label="Cooke" name="General Cooke" symbol="general" arm="leader" rating="1"/>
    <counter id="maitland" label="Maitland" name="Maitland's Guards" symbol="foot" steps="4" cv="5"/>
    <counter id="byng" label="Byng" name="Byng's Guards" symbol="foot" steps="4" cv="5"/>
    <counter id="cooke-guns" label="1 Div" name="Cooke's batteries" symbol="cannon" arm="artillery" steps="2" cv="3"/>
  </formation>
</counters>
