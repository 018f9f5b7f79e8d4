<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Celaya" columns="22" rows="15" metres-a-hex="250">
  <notes>
    <p>
      The irrigated plain west of Celaya, Guanajuato, in April 1915. North is at the top, and the town's main
      square is at the centre of hex 2108. The river Laja is 3 km beyond the east edge.
    </p>
    <p>
      Nothing here is measured from a map: allow 1 km for every place. The front, which one account gives as
      11 km (panchovillamx.com/obregon-derrota-a-villa-en-celaya), is compressed to under 4 km. That the
      ground was flat, and that Obregón's men lay in irrigation ditches behind wire, is from
      en.wikipedia.org/wiki/Battle_of_Celaya.
    </p>
    <p>
      Drawn to suggest the country, and not from any source: the courses of the ditches and the wire, the
      fallows, thickets, groves and farms, and the lanes. The highway is set two hexes south of the railway,
      so that each can be seen.
    </p>
  </notes>
  <terrain id="fields" key="." name="Fields" colour="#e4dfac" pattern="crops" screen="0"/>
  <terrain id="open" key="o" name="Fallow" colour="#eadfb8" pattern="plain" screen="0"/>
  <terrain id="scrub" key="s" name="Mesquite" colour="#d3cf9c" pattern="scrub" screen="1"/>
  <terrain id="cactus" key="c" name="Cactus" colour="#ddd2a0" pattern="cactus" screen="1"/>
  <terrain id="wood" key="w" name="Grove" colour="#9db27c" pattern="trees" screen="1"/>
  <terrain id="arroyo" key="a" name="Ditch" colour="#dfd0a2" pattern="gully" screen="0"/>
  <terrain id="scattered-buildings" key="b" name="Scattered buildings" colour="#e4d4ae" pattern="houses" screen="1"/>
  <terrain id="solid-buildings" key="d" name="Town" colour="#dcc6a4" pattern="town" screen="1"/>
  <ground>
    <row n="01">ss.aa...a........occcc</row>
    <row n="02">ss.a...aa.b......ooocc</row>
    <row n="03">s..a...a........oooooo</row>
    <row n="04">.o.o............obobob</row>
    <row n="05">ooooo...........bbbbbb</row>
    <row n="06">ooo.o...........bddddd</row>
    <row n="07">................bddddd</row>
    <row n="08">.b.a............bddddd</row>
    <row n="09">...a...a........bddddd</row>
    <row n="10">...a...a.........bdddd</row>
    <row n="11">..a....a.......owwbbdb</row>
    <row n="12">..a.....a.......wwoooo</row>
    <row n="13">cc..oo..a.......oooooo</row>
    <row n="14">cc.ooooo.ss...........</row>
    <row n="15">cccooooosss...........</row>
  </ground>
  <feature id="wire" name="Wire" colour="#4a4f58" style="wire">
    <hexsides>1203:ne,se 1204:ne,se,s 1105:se 1106:ne,se 1107:ne</hexsides>
    <hexsides>1108:se 1109:ne,se 1110:ne,se 1111:ne 1211:n,ne</hexsides>
  </feature>
  <feature id="road" name="Road" colour="#d9a866" style="road">
    <hexes>
      0107 0207 0307 0407 0507 0607 0707 0807 0907 1007 1107 1207 1307 1407 1507 1607 1707 1807 1907 2007 2108
      2208
    </hexes>
    <hexsides>0107:sw</hexsides>
    <hexes>2015 2014 2013 2113 2112 2111 2110 2109 2108 2107 2106 2105 2104 2103 2102 2101</hexes>
    <hexsides>2015:s</hexsides>
    <hexsides>2101:n</hexsides>
    <hexsides>2208:se</hexsides>
  </feature>
  <feature id="track" name="Lane" colour="#7a5232" style="track">
    <hexes>0615 0715 0814 0914 1013 1113 1212 1312 1411 1511 1610 1710 1809 1909</hexes>
    <hexsides>0615:s</hexsides>
    <hexsides>1101:n</hexsides>
    <hexes>1705 1604 1504 1403 1303 1202 1102 1101</hexes>
  </feature>
  <feature id="railway" name="Railway" colour="#3c3a38" style="railway">
    <hexes>
      0105 0205 0305 0405 0505 0605 0705 0805 0905 1005 1105 1205 1305 1405 1505 1605 1705 1805 1905 2005 2105
      2205
    </hexes>
    <hexsides>0105:sw</hexsides>
    <hexsides>2205:ne</hexsides>
  </feature>
  <area name="Main square">2108</area>
  <area name="Town edge">1705</area>
  <area name="Northern farm">1102</area>
  <area name="Western farm">0208</area>
  <area name="Celaya">
    1804 2004 2204 1705 1805 1905 2005 2105 2205 1706 1806 1906 2006 2106 2206 1707 1807 1907 2007 2107 2207
    1708 1808 1908 2008 2108 2208 1709 1809 1909 2009 2109 2209 1810 1910 2010 2110 2210 1911 2011 2111 2211
  </area>
  <label text="Celaya" hex="2009" style="region"/>
  <label text="The Bajío" hex="1614" style="region"/>
  <label text="To Crespo" hex="0206"/>
  <label text="Central Railway" hex="0906"/>
  <label text="Irrigation ditches" hex="0602"/>
</board>
