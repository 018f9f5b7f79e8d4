<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Parade Ground" rules="corps">
  <summary>Two small forces on open ground, for the tests of the hand and the window.</summary>
  <side id="red" name="Red" colour="#b8452f" emblem="star" points-a-step="1"/>
  <side id="blue" name="Blue" colour="#2f4f8f" emblem="roundel" points-a-step="1"/>
  <calendar start="1815-06-01 10:00" turns="4" turn-minutes="15"/>
  <board columns="18" rows="11">
    <terrain id="open" key="." name="Open ground" colour="#e4e6c0" pattern="plain" screen="0"/>
    <terrain id="woods" key="w" name="Woods" colour="#93b07a" pattern="trees" screen="1" bad-going="yes" cover="woods"/>
    <ground>
      <row n="01">.....w............</row>
      <row n="02">..................</row>
      <row n="03">..................</row>
      <row n="04">..................</row>
      <row n="05">..................</row>
      <row n="06">..................</row>
      <row n="07">..................</row>
      <row n="08">..................</row>
      <row n="09">..................</row>
      <row n="10">..................</row>
      <row n="11">..................</row>
    </ground>
  </board>
  <counters rules="corps">
    <formation name="Red Division" colour="#d9826b" symbol="foot" steps="5" arm="infantry">
      <counter id="left" label="Left"/>
      <counter id="centre" label="Centre"/>
      <counter id="right" label="Right"/>
      <counter id="general" label="General" symbol="general" steps="1" arm="leader" rating="1"/>
    </formation>
    <formation name="Red Horse" colour="#d9826b" symbol="horse" steps="4" arm="cavalry">
      <counter id="horse" label="Horse"/>
    </formation>
    <formation name="Blue Division" colour="#a9c4e6" symbol="foot" steps="5" arm="infantry">
      <counter id="guard" label="Guard"/>
      <counter id="picket" label="Picket"/>
    </formation>
  </counters>
  <unit counter="left" side="red" hex="0304" facing="e" form="line"/>
  <unit counter="centre" side="red" hex="0305" facing="e" form="line"/>
  <unit counter="right" side="red" hex="0306" facing="e" form="line"/>
  <unit counter="general" side="red" hex="0305"/>
  <unit counter="horse" side="red" hex="1108" facing="e" form="line"/>
  <unit counter="guard" side="blue" hex="1506" facing="w" form="line"/>
  <unit counter="picket" side="blue" hex="1508" facing="w" form="line"/>
  <objective name="The Flag" hex="1506" holder="blue" points="10"/>
  <history>
    <result>This battle is invented.</result>
  </history>
</scenario>
