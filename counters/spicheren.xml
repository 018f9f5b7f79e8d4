<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The armies at Spicheren" rules="corps">
  <notes>
    <p>
      A step is a BP: about 500 foot, 250 horse or 6 guns. A regiment is taken as 2,800 Prussians or 1,900 Frenchmen.
      The regiments and batteries are from Moltke's The Franco-German War and Hooper's The Campaign of Sedan, and the
      French brigades from almg.free.fr and military-photos.com. The Prussian squadrons that stood idle are left out.
    </p>
    <p>
      Recalled without a source: the weapons, Goltz's strength, the kinds of French cavalry, the names of Goeben,
      Stülpnagel, Barnekow and Valabrègue, and the two divisions that did not come. Every CV and rating is our own
      estimate. Woyna's and Valazé's brigades fought far from their divisions, and take their own orders.
    </p>
  </notes>
  <formation name="Prussian command" colour="#a3abb8" box="#ffffff">
    <counter id="goeben" label="Goeben" name="General von Goeben" symbol="general" arm="leader" rating="2" army="yes"/>
  </formation>
  <formation name="14th Division" colour="#a3abb8" box="#f4e27a">
    <counter id="kameke" label="Kameke" name="General von Kameke" symbol="general" arm="leader" rating="2"/>
    <counter id="prussian-39" label="39 Regt" name="39th Regiment (François)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
    <counter id="prussian-74" label="74 Regt" name="74th Regiment (François)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
    <counter id="kameke-light" label="14 Light" name="14th Division's light batteries" symbol="cannon" arm="artillery" steps="2" cv="4" weapon="medium-bl-rifle"/>
    <counter id="kameke-heavy" label="14 Heavy" name="14th Division's heavy batteries" symbol="cannon" arm="artillery" steps="2" cv="4" weapon="heavy-bl-rifle"/>
    <counter id="hussars" label="15 Hus" name="15th Hussars" symbol="horse" arm="cavalry" weight="light" steps="2" cv="4"/>
  </formation>
  <formation name="Woyna's brigade" colour="#a3abb8" box="#f2b27a">
    <counter id="woyna" label="Woyna" name="General von Woyna" symbol="general" arm="leader" rating="2"/>
    <counter id="prussian-53" label="53 Regt" name="53rd Regiment (Woyna)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
    <counter id="prussian-77" label="77 Regt" name="77th Regiment (Woyna)" symbol="foot" steps="4" cv="4" weapon="bl-rifled-musket"/>
  </formation>
  <formation name="5th Division" colour="#a3abb8" box="#9fd0a0">
    <counter id="stuelpnagel" label="Stülpnagel" name="General von Stülpnagel" symbol="general" arm="leader" rating="2"/>
    <counter id="fifth-light" label="5 Light" name="5th Division's light batteries" symbol="cannon" arm="artillery" steps="2" cv="4" weapon="medium-bl-rifle"/>
    <counter id="prussian-48" label="48 Regt" name="48th Regiment (Döring)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
    <counter id="prussian-8" label="8 Regt" name="8th Regiment (Döring)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
    <counter id="fifth-heavy" label="5 Heavy" name="5th Division's heavy batteries" symbol="cannon" arm="artillery" steps="2" cv="4" weapon="heavy-bl-rifle"/>
    <counter id="prussian-12" label="12 Regt" name="12th Regiment (Schwerin)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
    <counter id="jaeger" label="3 Jäger" name="3rd Jäger Battalion" symbol="light-foot" steps="2" cv="4" light="yes" weapon="bl-rifled-musket"/>
    <counter id="prussian-52" label="52 Regt" name="52nd Regiment (Schwerin)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
  </formation>
  <formation name="16th Division" colour="#a3abb8" box="#d5b3e6">
    <counter id="barnekow" label="Barnekow" name="General von Barnekow" symbol="general" arm="leader" rating="2"/>
    <counter id="sixteenth-guns" label="16 Div" name="16th Division's leading batteries" symbol="cannon" arm="artillery" steps="2" cv="4" weapon="medium-bl-rifle"/>
    <counter id="prussian-40" label="40 Regt" name="40th Regiment (Rex)" symbol="foot" steps="6" cv="4" weapon="bl-rifled-musket"/>
  </formation>
  <formation name="13th Division" colour="#a3abb8" box="#a8e0e4">
    <counter id="goltz" label="Goltz" name="General von der Goltz" symbol="general" arm="leader" rating="2"/>
    <counter id="goltz-1" label="Goltz 1" name="Goltz's leading battalions" symbol="foot" steps="4" cv="4" weapon="bl-rifled-musket"/>
    <counter id="goltz-2" label="Goltz 2" name="Goltz's supporting battalions" symbol="foot" steps="4" cv="4" weapon="bl-rifled-musket"/>
    <counter id="goltz-guns" label="13 Div" name="Goltz's batteries" symbol="cannon" arm="artillery" steps="2" cv="4" weapon="medium-bl-rifle"/>
  </formation>
  <formation name="French command" colour="#8fb0e0" box="#ffffff">
    <counter id="frossard" label="Frossard" name="General Frossard" symbol="general" arm="leader" rating="0" army="yes"/>
  </formation>
  <formation name="Laveaucoupet's division" colour="#8fb0e0" box="#f4e27a">
    <counter id="laveaucoupet" label="Laveauc." name="General de Laveaucoupet" symbol="general" arm="leader" rating="1"/>
    <counter id="chasseurs-10" label="10 Chass" name="10th Chasseurs" symbol="light-foot" steps="2" cv="4" light="yes" weapon="chassepot"/>
    <counter id="french-24" label="24 Ligne" name="24th of the Line (Micheler)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-40" label="40 Ligne" name="40th of the Line (Micheler)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-2" label="2 Ligne" name="2nd of the Line (Doens)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-63" label="63 Ligne" name="63rd of the Line (Doens)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="laveaucoupet-guns" label="3 Div" name="Laveaucoupet's 4-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle"/>
    <counter id="laveaucoupet-mitrailleuses" label="Mitraill." name="Laveaucoupet's mitrailleuses" symbol="cannon" arm="artillery" steps="1" cv="3" weapon="mitrailleuse"/>
  </formation>
  <formation name="Vergé's division" colour="#8fb0e0" box="#9fd0a0">
    <counter id="verge" label="Vergé" name="General Vergé" symbol="general" arm="leader" rating="1"/>
    <counter id="french-76" label="76 Ligne" name="76th of the Line (Jolivet)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-77" label="77 Ligne" name="77th of the Line (Jolivet)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="chasseurs-3" label="3 Chass" name="3rd Chasseurs" symbol="light-foot" steps="2" cv="4" light="yes" weapon="chassepot"/>
    <counter id="verge-guns" label="1 Div" name="Vergé's 4-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle"/>
    <counter id="verge-mitrailleuses" label="Mitraill." name="Vergé's mitrailleuses" symbol="cannon" arm="artillery" steps="1" cv="3" weapon="mitrailleuse"/>
  </formation>
  <formation name="Valazé's brigade" colour="#8fb0e0" box="#a8e0e4">
    <counter id="valaze" label="Valazé" name="General Valazé" symbol="general" arm="leader" rating="1"/>
    <counter id="french-32" label="32 Ligne" name="32nd of the Line (Valazé)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-55" label="55 Ligne" name="55th of the Line (Valazé)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
  </formation>
  <formation name="Bataille's division" colour="#8fb0e0" box="#d5b3e6">
    <counter id="bataille" label="Bataille" name="General Bataille" symbol="general" arm="leader" rating="1"/>
    <counter id="french-8" label="8 Ligne" name="8th of the Line (Pouget)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-23" label="23 Ligne" name="23rd of the Line (Pouget)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="chasseurs-12" label="12 Chass" name="12th Chasseurs" symbol="light-foot" steps="2" cv="4" light="yes" weapon="chassepot"/>
    <counter id="french-66" label="66 Ligne" name="66th of the Line (Bastoul)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="french-67" label="67 Ligne" name="67th of the Line (Bastoul)" symbol="foot" steps="4" cv="4" weapon="chassepot"/>
    <counter id="bataille-guns" label="2 Div" name="Bataille's 4-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle"/>
    <counter id="bataille-mitrailleuses" label="Mitraill." name="Bataille's mitrailleuses" symbol="cannon" arm="artillery" steps="1" cv="3" weapon="mitrailleuse"/>
  </formation>
  <formation name="Corps reserve" colour="#8fb0e0" box="#f2b27a">
    <counter id="valabregue" label="Valabrègue" name="General de Valabrègue" symbol="general" arm="leader" rating="1"/>
    <counter id="chasseurs-a-cheval" label="Chasseurs" name="Brigade of mounted chasseurs" symbol="horse" arm="cavalry" weight="light" steps="4" cv="4"/>
    <counter id="dragoons" label="Dragoons" name="Brigade of dragoons" symbol="horse" arm="cavalry" weight="medium" steps="4" cv="4"/>
    <counter id="reserve-1" label="Reserve" name="Reserve 4-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle"/>
    <counter id="reserve-2" label="Horse" name="Reserve horse batteries" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle" horse="yes"/>
    <counter id="reserve-heavy" label="12-pdr" name="Reserve 12-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="heavy-rifle"/>
  </formation>
  <formation name="Metman's division" colour="#8fb0e0" box="#f2b5c0">
    <counter id="metman" label="Metman" name="General Metman" symbol="general" arm="leader" rating="1"/>
    <counter id="metman-1" label="1 Bde" name="Metman's 1st Brigade" symbol="foot" steps="8" cv="4" weapon="chassepot"/>
    <counter id="metman-2" label="2 Bde" name="Metman's 2nd Brigade" symbol="foot" steps="8" cv="4" weapon="chassepot"/>
    <counter id="metman-guns" label="Metman" name="Metman's 4-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle"/>
  </formation>
  <formation name="Montaudon's division" colour="#8fb0e0" box="#d9d2b8">
    <counter id="montaudon" label="Montaudon" name="General Montaudon" symbol="general" arm="leader" rating="1"/>
    <counter id="montaudon-1" label="1 Bde" name="Montaudon's 1st Brigade" symbol="foot" steps="8" cv="4" weapon="chassepot"/>
    <counter id="montaudon-2" label="2 Bde" name="Montaudon's 2nd Brigade" symbol="foot" steps="8" cv="4" weapon="chassepot"/>
    <counter id="montaudon-guns" label="Montaudon" name="Montaudon's 4-pounders" symbol="cannon" arm="artillery" steps="2" cv="3" weapon="medium-rifle"/>
  </formation>
</counters>
