<?xml version="1.0" encoding="UTF-8"?>
<!-- From the play sheet of Peter Pig's "AK47 Republic". Its tables have merged cells, which are read as running on to
     the right. A dash is a thing that cannot be done. -->
<tables version="1">
  <table id="costs" title="Cost of actions" columns="foot weapon towed-gun vehicle">
    <row id="leave-difficult">2 4 4 4</row>
    <row id="leave-other">    1 2 4 1</row>
    <row id="first-shot">     1 1 1 1</row>
    <row id="second-shot">    3 3 3 3</row>
    <row id="assault">        4 - - 4</row>
    <row id="remove-casualty">2 2 - -</row>
    <row id="new-leader">     1 1 - -</row>
    <row id="remove-pin">     1 1 - -</row>
  </table>
  <table id="weapons" title="Range, and dice a base" columns="range foot towed-gun vehicle tank">
    <row id="foot">       3 1 1 - -</row>
    <row id="anti-tank">  1 - - 1 1</row>
    <row id="recoilless"> 4 1 2 2 2</row>
    <row id="mg">         4 3 2 1 -</row>
    <row id="technical">  3 3 2 1 -</row>
    <row id="armoured-mg">5 3 2 1 -</row>
    <row id="mortar">     5 3 2 - -</row>
    <row id="towed-gun">  5 3 2 1 1</row>
    <row id="tank">       5 1 2 3 3</row>
  </table>
</tables>
