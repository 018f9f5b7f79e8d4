<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Quifangondo" columns="15" rows="21" orientation="pointy" metres-a-hex="120">
  <notes>
    <p>
      The last kilometre and a half of the road from Caxito to the Bengo river, north of Luanda, in November
      1975. North is at the top, and the bridge joins hexes 0615 and 0516. The Panguila bridge is 800 m beyond
      the north edge, and Morro da Cal, where the attackers gathered, over 3 km.
    </p>
    <p>
      Nothing here is measured from a map: allow up to 1 km for every place. That the hill overlooked the
      whole plain is from Marangoni's memoir (arquivosdepamarangoni.blogspot.com), and that the road was
      exposed from findatwiki.com/Battle_of_Quifangondo. The marsh, the lagoon and the sea are recalled
      without a source, as is the damage to the bridge, which is left passable here. A level is about 17 m.
    </p>
    <p>
      Drawn to suggest the country, and not from any source: the shores, the beach, the hollow, the scrub, the
      gardens and groves, the track, and where the village and the waterworks stand.
    </p>
  </notes>
  <terrain id="open" key="." name="Open ground" colour="#eadeb2" pattern="plain" screen="0"/>
  <terrain id="fields" key="f" name="Gardens" colour="#dadda6" pattern="crops" screen="0"/>
  <terrain id="scrub" key="s" name="Scrub" colour="#d3cf98" pattern="scrub" screen="1"/>
  <terrain id="wood" key="w" name="Grove" colour="#9fb67e" pattern="trees" screen="1"/>
  <terrain id="hill" key="h" name="Open hill" colour="#e4c898" pattern="slope" screen="0"/>
  <terrain id="dead-ground" key="d" name="Hollow" colour="#dfcfa4" pattern="gully" screen="0"/>
  <terrain id="marsh" key="m" name="Marsh" colour="#c5d6b0" pattern="marsh" screen="0"/>
  <terrain id="huts" key="a" name="Huts" colour="#e0cea8" pattern="houses" screen="1"/>
  <terrain id="solid-buildings" key="b" name="Waterworks" colour="#d6c8b0" pattern="town" screen="1"/>
  <terrain id="water" key="c" name="Water" colour="#9cc6de" pattern="water" screen="0"/>
  <ground>
    <row n="01">cccccc.sss....s</row>
    <row n="02">ccccc.sss....ss</row>
    <row n="03">ccccc..ss....ss</row>
    <row n="04">ccccc.s.......m</row>
    <row n="05">ccccc..d.....mm</row>
    <row n="06">cccc..d.....mmm</row>
    <row n="07">cccc..d....mmcc</row>
    <row n="08">ccc..mmm.mmmccc</row>
    <row n="09">ccc..mmm.mmcccc</row>
    <row n="10">cc..mmm.mmmcccc</row>
    <row n="11">ccc.mmm.mmmcccc</row>
    <row n="12">cc.mmm.mmmccccc</row>
    <row n="13">ccmmmm.mmmmmccc</row>
    <row n="14">cmmmm.fffmmmmmm</row>
    <row n="15">cmmmm.ffffmmmmm</row>
    <row n="16">cww........ffff</row>
    <row n="17">cww.hhhhhhhh.ff</row>
    <row n="18">..ahhbhhhhhh..f</row>
    <row n="19">..aahhhhhhhhh..</row>
    <row n="20">.aahhhhhhhhhsss</row>
    <row n="21">....hhhhhhhhsss</row>
  </ground>
  <heights>
    <row n="01">000000000000000</row>
    <row n="02">000000000000000</row>
    <row n="03">000000000000000</row>
    <row n="04">000000000000000</row>
    <row n="05">000000000000000</row>
    <row n="06">000000000000000</row>
    <row n="07">000000000000000</row>
    <row n="08">000000000000000</row>
    <row n="09">000000000000000</row>
    <row n="10">000000000000000</row>
    <row n="11">000000000000000</row>
    <row n="12">000000000000000</row>
    <row n="13">000000000000000</row>
    <row n="14">000000000000000</row>
    <row n="15">000000000000000</row>
    <row n="16">000000000000000</row>
    <row n="17">000011111111000</row>
    <row n="18">000122222221000</row>
    <row n="19">000012333332100</row>
    <row n="20">000122222221000</row>
    <row n="21">000011111111000</row>
  </heights>
  <feature id="river" name="River" colour="#8fc0dc" style="river">
    <hexsides>
      1516:ne 1515:se,sw 1415:se,sw 1315:se,sw 1215:se,sw 1115:se,sw 1015:se,sw 0915:se,sw 0815:se,sw
      0715:se,sw 0615:se,sw 0515:se,sw 0415:se,sw 0315:se,sw 0215:se
    </hexsides>
  </feature>
  <feature id="bridge" name="Bridge" colour="#6b5a48" style="bridge">
    <hexsides>0516:ne</hexsides>
  </feature>
  <feature id="road" name="Road" colour="#d9a866" style="road">
    <hexes>
      0321 0320 0419 0418 0517 0516 0615 0614 0713 0712 0811 0810 0909 0908 1007 1006 1105 1104 1203 1202 1301
    </hexes>
    <hexsides>0321:sw</hexsides>
    <hexsides>1301:ne</hexsides>
  </feature>
  <feature id="track" name="Track" colour="#7a5232" style="track">
    <hexes>0517 0518 0618 0718 0818 0918 1018 1118 1219 1220 1320 1420 1520</hexes>
    <hexsides>1520:e</hexsides>
  </feature>
  <area name="Causeway">0811</area>
  <area name="Bengo bridge">0615</area>
  <area name="Waterworks">0618</area>
  <label text="Atlantic Ocean" hex="0305" style="water"/>
  <label text="Panguila lagoon" hex="1411" style="water"/>
  <label text="Bengo" hex="1215" style="water"/>
  <label text="Quifangondo hill" hex="0820" style="region"/>
  <label text="To Luanda" hex="0221"/>
  <label text="To Caxito" hex="1401"/>
</board>
