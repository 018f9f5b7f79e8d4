<?xml version="1.0" encoding="UTF-8"?>
<counters version="1" title="The Hacienda" rules="platoon">
  <notes>
    The middle-war platoons of the Mexican Revolution lists, for a side whose player chooses no other. They are not
    recorded units. Each step is a man, and a section's seven include its corporal.
  </notes>
  <formation name="Federal leaders" symbol="leader" colour="#a9bfdf" kind="leader" leader="senior">
    <counter id="federal-major" label="Major" name="Federal major" weapon="pistol"/>
    <counter id="federal-lieutenant" label="Lieut" name="Federal lieutenant" weapon="pistol"/>
    <counter id="federal-sergeant" label="Sgt" name="Federal sergeant" leader="junior"/>
  </formation>
  <formation name="Federal sections" size="section" colour="#a9bfdf" steps="7" leader="junior">
    <counter id="federal-1" label="1st" name="1st Federal section"/>
    <counter id="federal-2" label="2nd" name="2nd Federal section"/>
    <counter id="federal-3" label="3rd" name="3rd Federal section"/>
    <counter id="federal-4" label="4th" name="4th Federal section"/>
  </formation>
  <formation name="Rebel leaders" symbol="leader" colour="#8fd08c" kind="leader" leader="senior">
    <counter id="rebel-major" label="Major" name="Rebel major" horses="yes"/>
    <counter id="rebel-lieutenant" label="Lieut" name="Rebel lieutenant"/>
    <counter id="rebel-sergeant" label="Sgt" name="Rebel sergeant" leader="junior"/>
  </formation>
  <formation name="Rebel troops" symbol="cavalry" size="section" colour="#8fd08c" box="#fbeed2" steps="7" leader="junior" horses="yes">
    <counter id="rebel-1" label="1st" name="1st rebel troop"/>
    <counter id="rebel-2" label="2nd" name="2nd rebel troop"/>
    <counter id="rebel-3" label="3rd" name="3rd rebel troop"/>
    <counter id="rebel-4" label="4th" name="4th rebel troop"/>
  </formation>
</counters>
