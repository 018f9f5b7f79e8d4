<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="Ciudad Juárez" rules="platoon">
  <notes>
    <p>
      Each step is a man, and a section's seven include its corporal. These are not recorded units: they are the
      war-start platoons of the Mexican Revolution lists, on foot, with a machine gun for the Federals and foreign
      volunteers for the rebels. Every strength and quality is an estimate.
    </p>
    <p>
      That the Federals had machine guns is from Britannica. That the gun was a Hotchkiss is our own choice. The rebels'
      Winchesters and the Federals' Mausers both count as rifles.
    </p>
  </notes>
  <formation name="Rebel leaders" symbol="leader" colour="#8fd08c" kind="leader" leader="senior">
    <counter id="rebel-major" label="Major" name="Rebel major"/>
    <counter id="rebel-lieutenant" label="Lieut" name="Rebel lieutenant"/>
    <counter id="rebel-sergeant" label="Sgt" name="Rebel sergeant" leader="junior"/>
  </formation>
  <formation name="Rebel sections" symbol="irregular" size="section" colour="#8fd08c" box="#fbeed2" steps="7" leader="junior">
    <counter id="rebel-1" label="1st" name="1st rebel section"/>
    <counter id="rebel-2" label="2nd" name="2nd rebel section"/>
    <counter id="rebel-3" label="3rd" name="3rd rebel section"/>
    <counter id="rebel-4" label="Recruit" name="Recruit section" box="#d4d4cc" quality="green"/>
  </formation>
  <formation name="Foreign volunteers" size="section" colour="#8fd08c" box="#f4e27a">
    <counter id="volunteers" label="Vols" name="Garibaldi's section" steps="6"/>
  </formation>
  <formation name="Federal leaders" symbol="leader" colour="#a9bfdf" kind="leader" leader="senior">
    <counter id="federal-major" label="Major" name="Federal major" weapon="pistol"/>
    <counter id="federal-lieutenant" label="Lieut" name="Federal lieutenant" weapon="pistol"/>
    <counter id="federal-sergeant" label="Sgt" name="Federal sergeant" leader="junior"/>
  </formation>
  <formation name="Federal sections" size="section" colour="#a9bfdf" steps="7" leader="junior">
    <counter id="federal-1" label="1st" name="1st Federal section"/>
    <counter id="federal-2" label="2nd" name="2nd Federal section"/>
    <counter id="federal-3" label="Levy" name="Conscript section" box="#d4d4cc" quality="green"/>
  </formation>
  <formation name="Federal machine gun" symbol="machine-gun" size="team" colour="#a9bfdf" kind="machine-gun">
    <counter id="hotchkiss" label="MG" name="Hotchkiss machine gun" steps="4" weapon="colt-mg"/>
  </formation>
</counters>
