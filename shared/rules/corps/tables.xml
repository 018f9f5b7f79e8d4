<?xml version="1.0" encoding="UTF-8"?>
<!-- From the play sheet of Crusader's "Balance of Power", at two inches to the hex. -->
<tables version="1">
  <!-- The last hex of each band, then its further dice. A dash is a band that the weapon lacks. -->
  <table id="weapons" title="Range and further dice" columns="close close-dice effective effective-dice long long-dice">
    <row id="smoothbore-musket"> - 0 1 0 -  0</row>
    <row id="smoothbore-carbine">- 0 - 0 1  0</row>
    <row id="rifled-musket">     - 0 2 0 4  0</row>
    <row id="rifled-carbine">    - 0 1 0 -  0</row>
    <row id="bl-rifled-musket">  2 1 - 0 4  0</row>
    <row id="bl-carbine">        1 1 - 0 -  0</row>
    <row id="chassepot">         4 1 - 0 8  0</row>
    <row id="mitrailleuse">      4 1 8 0 -  0</row>
    <row id="light-smoothbore">  1 1 3 0 6  0</row>
    <row id="medium-smoothbore"> 1 1 5 0 9  0</row>
    <row id="heavy-smoothbore">  1 1 6 1 12 1</row>
    <row id="medium-bl-rifle">   - 0 7 1 15 0</row>
    <row id="heavy-bl-rifle">    - 0 9 2 18 1</row>
    <row id="medium-rifle">      1 1 6 0 12 0</row>
    <row id="heavy-rifle">       1 2 7 1 15 1</row>
  </table>
  <!-- Against fire, "half" halves CV, "light" halves it only at light infantry, and "ones" lets only a 1 hit. -->
  <table id="cover" title="Cover" columns="melee artillery small-arms">
    <row id="wooden">    1 -    half</row>
    <row id="wood-stone">2 half half</row>
    <row id="stone">     3 half ones</row>
    <row id="fortified"> 4 ones ones</row>
    <row id="hedge">     1 -    -</row>
    <row id="wall">      1 -    half</row>
    <row id="redoubt">   2 half half</row>
    <row id="rough">     - -    -</row>
    <row id="woods">     - -    light</row>
  </table>
</tables>
