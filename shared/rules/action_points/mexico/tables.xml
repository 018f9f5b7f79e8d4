<?xml version="1.0" encoding="UTF-8"?>
<!-- From the play sheet of Peter Pig's "Fighting for Mexico". Its cost table has merged cells, which are read as
     running on to the right. A dash is a thing that cannot be done. -->
<tables version="1">
  <table id="costs" title="Cost of actions" columns="foot mounted mg gun">
    <row id="leave-difficult">2 4 4 4</row>
    <row id="leave-other">    1 1 2 4</row>
    <row id="first-shot">     1 1 1 1</row>
    <row id="second-shot">    3 3 3 3</row>
    <row id="assault">        4 4 - -</row>
    <row id="shock-assault">  3 3 - -</row>
    <row id="remove-casualty">2 2 2 -</row>
    <row id="new-leader">     1 1 1 -</row>
    <row id="dismount">       - 2 - -</row>
  </table>
  <table id="weapons" title="Range, and dice a base" columns="range foot">
    <row id="foot">   3 1</row>
    <row id="bomber"> 3 1</row>
    <row id="mounted">1 1</row>
    <row id="mg">     4 3</row>
    <row id="gun">    8 2</row>
  </table>
</tables>
