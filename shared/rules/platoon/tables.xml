<?xml version="1.0" encoding="UTF-8"?>
<tables version="1">
  <!-- From the Mexican Revolution lists for Too Fat Lardies' "Chain of Command", at three inches to the hex.
       Firepower is each man's for rifles and pistols, and each two men's for mixed weapons. Then the nearest hex,
       the last at close range and the last of all; the dice lost with one man left; and the dice against armour. -->
  <table id="weapons" title="Weapons" columns="firepower least close most alone armour">
    <row id="rifle">           1  1 6  - 0 0</row>
    <row id="pistol">          1  1 3  3 0 0</row>
    <row id="automatic-pistol">2  1 3  3 0 0</row>
    <row id="mixed">           1  1 4  8 0 0</row>
    <row id="hand-weapons">    0  1 0  0 0 0</row>
    <row id="potato-digger">   8  1 6  - 3 0</row>
    <row id="colt-mg">         6  1 6  - 2 0</row>
    <row id="light-mg">        4  1 6  - 0 0</row>
    <row id="tripod-mg">       8  1 8  - 3 0</row>
    <row id="dynamite-gun">    10 7 0 10 0 0</row>
    <row id="hotchkiss-37">    6  3 -  - 0 4</row>
    <row id="mondragon-75">    8  3 -  - 0 6</row>
    <row id="dynamite">        3  2 3  3 0 3</row>
    <row id="bomb">            3  0 1  1 0 0</row>
    <row id="wreck">           5  0 2  2 0 0</row>
  </table>
  <!-- The rest are our own reading of the core rules. -->
  <table id="to-hit" title="To hit, by the target's quality" columns="close effective">
    <row id="green">  3 4</row>
    <row id="regular">4 5</row>
    <row id="elite">  5 6</row>
  </table>
  <table id="effect" title="The effect of a hit" columns="shock kill">
    <row id="open"> 3 5</row>
    <row id="light">4 6</row>
    <row id="hard"> 5 6</row>
  </table>
  <table id="starting-morale" title="Starting force morale" columns="1 2 3 4 5 6">
    <row id="morale">8 8 9 9 10 11</row>
  </table>
  <table id="setbacks" title="Force morale lost" columns="1 2 3 4 5 6">
    <row id="team-breaks">   0 1 1 1 1 2</row>
    <row id="team-lost">     0 0 1 1 1 1</row>
    <row id="section-breaks">1 1 2 2 2 2</row>
    <row id="section-lost">  1 1 2 2 2 2</row>
    <row id="support-lost">  1 1 1 1 2 2</row>
    <row id="junior-wounded">0 0 1 1 1 1</row>
    <row id="junior-killed"> 1 1 1 2 2 2</row>
    <row id="junior-routs">  1 1 1 2 2 2</row>
    <row id="senior-wounded">1 1 1 2 2 2</row>
    <row id="senior-killed"> 1 2 2 2 2 3</row>
    <row id="senior-routs">  2 2 2 2 3 3</row>
    <row id="point-lost">    1 1 1 2 2 2</row>
  </table>
  <table id="defeat" title="Losing a close combat" columns="hexes shock">
    <row id="1">2 0</row>
    <row id="2">3 1</row>
    <row id="3">4 2</row>
    <row id="4">6 0</row>
  </table>
</tables>
