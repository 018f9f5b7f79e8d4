<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Quatre Bras" columns="24" rows="26" orientation="pointy" metres-a-hex="200">
  <notes>
    <p>
      The field of Quatre Bras in June 1815. North is at the top, and the crossroads are in hex 1107. Frasnes
      lies just beyond the southern edge.
    </p>
    <p>
      Nothing here is measured from a map: allow 300 m for the roads, farms and woods. The hedged valley at
      Gemioncourt and the tall corn are from Siborne's The Waterloo Campaign. A level is about 8 m, so a wood
      rises two levels above its ground. The bank and ditch of the Namur road are shown as a hedge.
    </p>
    <p>
      Drawn to suggest the country, and not from any source: the outlines of the ridges and cornfields, the
      lanes, and the gaps in the hedges.
    </p>
  </notes>
  <terrain id="open" key="." name="Open ground" colour="#d8e4b8" pattern="plain" screen="0"/>
  <terrain id="fields" key="f" name="Standing corn" colour="#e8e0a6" pattern="crops" screen="0"/>
  <terrain id="woods" key="w" name="Woods" colour="#9db882" pattern="trees" screen="2"/>
  <terrain id="village" key="v" name="Hamlet" colour="#d9d6b8" pattern="houses" screen="1"/>
  <terrain id="stone-buildings" key="s" name="Stone farm" colour="#d6cdb6" pattern="houses" screen="1"/>
  <terrain id="water" key="a" name="Pond" colour="#9cc6de" pattern="water" screen="0"/>
  <ground>
    <row n="01">........................</row>
    <row n="02">........................</row>
    <row n="03">............fffff.......</row>
    <row n="04">............fffff.......</row>
    <row n="05">.............fffff......</row>
    <row n="06">.............fffff......</row>
    <row n="07">.......w..s...........ww</row>
    <row n="08">ffff..www...........wwww</row>
    <row n="09">.fff..www.vf.........www</row>
    <row n="10">fff..wwww..fff.......www</row>
    <row n="11">.ff..wwww..ffff........w</row>
    <row n="12">ff..wwww.......a...v....</row>
    <row n="13">....wwww...s............</row>
    <row n="14">...wwww.................</row>
    <row n="15">....www.fffffff..v......</row>
    <row n="16">...www.............f....</row>
    <row n="17">....ww.............ffff.</row>
    <row n="18">.....s............ffff..</row>
    <row n="19">.....................ff.</row>
    <row n="20">.......ff......ww.......</row>
    <row n="21">......fff.....wwwwww....</row>
    <row n="22">.....ffff....wwwwww.....</row>
    <row n="23">.....ffff.....wwwwww....</row>
    <row n="24">.............wwwwww.....</row>
    <row n="25">...............www......</row>
    <row n="26">........................</row>
  </ground>
  <heights>
    <row n="01">333333333333333332221111</row>
    <row n="02">333333333333333322211111</row>
    <row n="03">222223333333333222211111</row>
    <row n="04">222222222222222222111122</row>
    <row n="05">222222222222222222122222</row>
    <row n="06">222222222222222222222222</row>
    <row n="07">111122222222222222222221</row>
    <row n="08">111111112222222222211111</row>
    <row n="09">111111111111112111111111</row>
    <row n="10">111111111111111111111110</row>
    <row n="11">111111111111111111100000</row>
    <row n="12">111111100000001000000000</row>
    <row n="13">000111110000000000000000</row>
    <row n="14">000111111111111100000000</row>
    <row n="15">000111111111111110000000</row>
    <row n="16">000111122222222110000000</row>
    <row n="17">000111112222222211111000</row>
    <row n="18">011111111111111111111100</row>
    <row n="19">111111111222111111111111</row>
    <row n="20">111112222222222222111111</row>
    <row n="21">111222222222222222222111</row>
    <row n="22">112222222222222222222111</row>
    <row n="23">112222223333332222222211</row>
    <row n="24">122223333333333333222211</row>
    <row n="25">122233333333333333332221</row>
    <row n="26">122233333333333333322211</row>
  </heights>
  <feature id="stream" name="Stream" colour="#8fc0dc" style="stream">
    <hexsides>1512:se,sw 1412:se,sw 1312:se,sw 1212:se,sw 1112:se,sw 1012:se,sw 0912:se</hexsides>
    <hexsides>
      1713:ne,e 1714:ne 1814:nw,ne,e 1915:ne 2015:nw,ne 2115:nw,ne,e 2116:ne 2216:nw,ne,e 2317:ne 2417:nw,ne
    </hexsides>
  </feature>
  <feature id="hedge" name="Hedge" colour="#55793f" style="hedge">
    <hexsides>1013:se,sw 0913:se</hexsides>
    <hexsides>1610:sw 1510:se,sw,w 1509:sw 1409:se,sw,w 1308:sw 1208:se,sw</hexsides>
    <hexsides>1214:ne 1314:nw,ne 1414:nw,ne 1514:nw,ne</hexsides>
  </feature>
  <feature id="bridge" name="Bridge" colour="#6b5a48" style="bridge">
    <hexsides>1113:ne</hexsides>
  </feature>
  <feature id="road" name="Paved road" colour="#d9a866" style="road">
    <hexes>
      0103 0104 0204 0304 0404 0505 0605 0705 0706 0806 0906 1007 1107 1207 1208 1308 1409 1509 1510 1610 1711
      1811 1911 1912 2012 2112 2213 2313 2314 2414
    </hexes>
    <hexsides>0103:w</hexsides>
    <hexes>
      1026 1125 1024 1123 1022 1121 1020 1119 1018 1117 1016 1115 1114 1113 1112 1111 1110 1109 1108 1107 1106
      1105 1104 1103 1102 1101
    </hexes>
    <hexsides>1026:se</hexsides>
    <hexsides>1101:ne</hexsides>
    <hexsides>2414:se</hexsides>
  </feature>
  <feature id="track" name="Lane" colour="#7a5232" style="track">
    <hexes>0118 0218 0318 0418 0518 0618 0718 0819 0919 0920 1020</hexes>
    <hexsides>0118:w</hexsides>
    <hexes>1119 1219 1319 1419 1519 1619 1618 1717 1716 1815</hexes>
  </feature>
  <area name="Quatre Bras">1107</area>
  <area name="La Bergerie">1109</area>
  <area name="Gemioncourt">1213</area>
  <area name="Materne pond">1612</area>
  <area name="Piraumont">1815</area>
  <area name="Thyle">2012</area>
  <area name="Grand-Pierrepont">0618</area>
  <area name="Bossu wood">
    0807 0708 0808 0908 0709 0809 0909 0610 0710 0810 0910 0611 0711 0811 0911 0512 0612 0712 0812 0513 0613
    0713 0813 0414 0514 0614 0714 0515 0615 0715 0416 0516 0616 0517 0617
  </area>
  <area name="Delhutte wood">
    1620 1720 1521 1621 1721 1821 1921 2021 1422 1522 1622 1722 1822 1922 1523 1623 1723 1823 1923 2023 1424
    1524 1624 1724 1824 1924 1625 1725 1825
  </area>
  <label text="Bossu wood" hex="0711" style="region"/>
  <label text="Delhutte wood" hex="1723" style="region"/>
  <label text="Materne pond" hex="1813" style="water"/>
  <label text="La Bergerie" hex="1110"/>
  <label text="Piraumont" hex="1816"/>
  <label text="Thyle" hex="2111"/>
  <label text="Grand-Pierrepont" hex="0619"/>
  <label text="To Brussels" hex="1302"/>
  <label text="To Nivelles" hex="0202"/>
  <label text="To Namur" hex="2313"/>
  <label text="To Frasnes" hex="0925"/>
</board>
