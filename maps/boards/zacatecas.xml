<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Zacatecas" columns="21" rows="18" metres-a-hex="250">
  <notes>
    <p>
      The northern approaches to Zacatecas in June 1914. North is at the top, and the cathedral is at the
      centre of hex 1316. The south of the city, El Padre hill and the road to Guadalupe are off the board.
    </p>
    <p>
      Nothing here is measured from a map: allow 500 m for the city, La Bufa and El Grillo, and more for the
      lesser hills. That the city lies in a ravine, under slopes of rock and cactus, is from
      cultura.gob.mx/centenario-ejercito/batalla_zacatecas.php. A level is about 40 m: La Bufa stands some 200
      m above the streets, and El Grillo 150 m.
    </p>
    <p>
      Drawn to suggest the country, and not from any source: the outlines of the hills, the heights of the
      lesser ones, the arroyos, the patches of cactus and maize, and the courses of the roads and the railway.
    </p>
  </notes>
  <terrain id="open" key="." name="Open ground" colour="#ece2bc" pattern="plain" screen="0"/>
  <terrain id="fields" key="f" name="Maize fields" colour="#e2dfac" pattern="crops" screen="0"/>
  <terrain id="hill" key="h" name="Open hill" colour="#e6d5a6" pattern="slope" screen="0"/>
  <terrain id="rough-hill" key="r" name="Rough hill" colour="#cbb694" pattern="rocks" screen="1"/>
  <terrain id="cactus" key="c" name="Cactus" colour="#dcd4a0" pattern="cactus" screen="1"/>
  <terrain id="arroyo" key="a" name="Arroyo" colour="#e4d5ac" pattern="gully" screen="0"/>
  <terrain id="scattered-buildings" key="s" name="Scattered buildings" colour="#e4d2ae" pattern="houses" screen="1"/>
  <terrain id="solid-buildings" key="b" name="City" colour="#dfc2a6" pattern="town" screen="1"/>
  <ground>
    <row n="01">..ahhhhhh.hhhhhhhhhhh</row>
    <row n="02">..aahhhhhcchhhhsshhhh</row>
    <row n="03">.ffa....c..hhhhhhhhhh</row>
    <row n="04">ffffaa......h.hhhhhcc</row>
    <row n="05">fffffa...hhh...a...cc</row>
    <row n="06">fff..a..hhhhh.a..hhhc</row>
    <row n="07">......ahhhhhh.ahhhhhh</row>
    <row n="08">...hhh..hhhhh.ahhhhhh</row>
    <row n="09">...hhhhhh.hc.aahhhhhh</row>
    <row n="10">..hhrrhh..cc.a.chhh..</row>
    <row n="11">..cchhhh.hc..s.ccc.hh</row>
    <row n="12">...cchhhhhhssb.cchhhh</row>
    <row n="13">.....hhhhhhbbbshhhhhh</row>
    <row n="14">.....hhrrhsbbbshhrrhh</row>
    <row n="15">......hhhssbbbshrrhhh</row>
    <row n="16">ffff..hhhsbbbbshrhhcc</row>
    <row n="17">ffffff...sbbbbshhcccc</row>
    <row n="18">ffffff..sbbbbbs.ccccc</row>
  </ground>
  <heights>
    <row n="01">000122221011233333333</row>
    <row n="02">000011111011222232222</row>
    <row n="03">000000000001112121212</row>
    <row n="04">000000000000101111111</row>
    <row n="05">000000000111000000000</row>
    <row n="06">000000001222100001110</row>
    <row n="07">000000012332100112221</row>
    <row n="08">000112002221100123321</row>
    <row n="09">000223211010000122211</row>
    <row n="10">001234310000000011100</row>
    <row n="11">000133310100000001011</row>
    <row n="12">000011122210000112112</row>
    <row n="13">000001233311011224222</row>
    <row n="14">000001234321012445421</row>
    <row n="15">000000223210012454421</row>
    <row n="16">000000111110012242211</row>
    <row n="17">000000000000001121100</row>
    <row n="18">000000000000000010000</row>
  </heights>
  <feature id="road" name="Road" colour="#d9a866" style="road">
    <hexes>
      1418 1417 1317 1316 1315 1314 1313 1312 1311 1310 1309 1308 1407 1406 1405 1404 1504 1603 1703 1802 1801
    </hexes>
    <hexsides>1418:s</hexsides>
    <hexsides>1801:n</hexsides>
  </feature>
  <feature id="track" name="Track" colour="#7a5232" style="track">
    <hexes>0105 0205 0306 0406 0507 0607 0708 0808 0909 0910 1010 1011 1112 1212 1313</hexes>
    <hexsides>0105:nw</hexsides>
    <hexes>1314 1413 1513 1612 1713 1813 1814</hexes>
  </feature>
  <feature id="railway" name="Railway" colour="#3c3a38" style="railway">
    <hexes>0113 0213 0314 0414 0515 0615 0716 0816 0917 1017 1118</hexes>
    <hexsides>0113:nw</hexsides>
    <hexsides>1118:s</hexsides>
  </feature>
  <area name="Cathedral">1316</area>
  <area name="La Bufa">1715</area>
  <area name="El Grillo">0914</area>
  <area name="La Sierpe">0610</area>
  <area name="Loreto">1107</area>
  <area name="Tierra Negra">1808</area>
  <area name="La Plata">1602</area>
  <area name="Zacatecas">
    1412 1213 1313 1413 1214 1314 1414 1215 1315 1415 1116 1216 1316 1416 1117 1217 1317 1417 1018 1118 1218
    1318 1418
  </area>
  <label text="Zacatecas" hex="1216" style="region"/>
  <label text="La Plata mine" hex="1601"/>
  <label text="To Vetagrande" hex="2001"/>
  <label text="To Hacienda Nueva" hex="0204"/>
  <label text="To Guadalupe" hex="1718"/>
</board>
