<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Quatre Bras" columns="24" rows="26" metres-a-hex="200" orientation="pointy">
<notes>The field of Quatre Bras in June 1815. North is at the top, and the crossroads are in hex 1107. Frasnes lies just beyond the southern edge.

Nothing here is measured from a map: allow 300 m for the roads, farms and woods. The hedged valley at Gemioncourt and the tall corn are from Siborne's The Waterloo Campaign. A level is about 8 m, so a wood rises two levels above its ground. The bank and ditch of the Namur road are shown as a hedge.

Drawn to suggest the country, and not from any source: the outlines of the ridges and cornfields, the lanes, and the gaps in the hedges.</notes>
<terrain id="open" key="o" name="Open ground" colour="#dfe5bb" pattern="plain" screen="0"/>
<terrain id="fields" key="f" name="Standing corn" colour="#e8e0a6" pattern="crops" screen="0"/>
<terrain id="woods" key="w" name="Woods" colour="#9db882" pattern="trees" screen="2"/>
<terrain id="village" key="v" name="Hamlet" colour="#d9d6b8" pattern="houses" screen="1"/>
<terrain id="stone-buildings" key="s" name="Stone farm" colour="#d6cdb6" pattern="houses" screen="1"/>
<terrain id="water" key="p" name="Pond" colour="#9cc6de" pattern="water" screen="0"/>
<ground>
<row n="1">oooooooooooooooooooooooo</row>
<row n="2">oooooooooooooooooooooooo</row>
<row n="3">oooooooooooofffffooooooo</row>
<row n="4">oooooooooooofffffooooooo</row>
<row n="5">ooooooooooooofffffoooooo</row>
<row n="6">ooooooooooooofffffoooooo</row>
<row n="7">ooooooowoosoooooooooooww</row>
<row n="8">ffffoowwwooooooooooowwww</row>
<row n="9">offfoowwwovfooooooooowww</row>
<row n="10">fffoowwwwoofffooooooowww</row>
<row n="11">offoowwwwooffffoooooooow</row>
<row n="12">ffoowwwwooooooopooovoooo</row>
<row n="13">oooowwwwooosoooooooooooo</row>
<row n="14">ooowwwwooooooooooooooooo</row>
<row n="15">oooowwwofffffffoovoooooo</row>
<row n="16">ooowwwooooooooooooofoooo</row>
<row n="17">oooowwoooooooooooooffffo</row>
<row n="18">ooooosooooooooooooffffoo</row>
<row n="19">oooooooooooooooooooooffo</row>
<row n="20">oooooooffoooooowwooooooo</row>
<row n="21">oooooofffooooowwwwwwoooo</row>
<row n="22">oooooffffoooowwwwwwooooo</row>
<row n="23">oooooffffooooowwwwwwoooo</row>
<row n="24">ooooooooooooowwwwwwooooo</row>
<row n="25">ooooooooooooooowwwoooooo</row>
<row n="26">oooooooooooooooooooooooo</row>
</ground>
<heights>
<row n="1">333333333333333332221111</row>
<row n="2">333333333333333322211111</row>
<row n="3">222223333333333222211111</row>
<row n="4">222222222222222222111122</row>
<row n="5">222222222222222222122222</row>
<row n="6">222222222222222222222222</row>
<row n="7">111122222222222222222221</row>
<row n="8">111111112222222222211111</row>
<row n="9">111111111111112111111111</row>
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
<feature id="stream" name="Stream" colour="#8fc0dc" style="stream"><hexsides>1013:nw 1013:ne 1113:nw 1113:ne 1213:nw 1213:ne 1313:nw 1313:ne 1413:nw 1413:ne 1513:nw 1513:ne 1613:nw 1713:ne 1713:e 1714:ne 1814:nw 1814:ne 1814:e 1915:ne 2015:nw 2015:ne 2115:nw 2115:ne 2115:e 2116:ne 2216:nw 2216:ne 2216:e 2317:ne 2417:nw 2417:ne</hexsides></feature>
<feature id="hedge" name="Hedge" colour="#55793f" style="hedge"><hexsides>1214:ne 1314:nw 1314:ne 1414:nw 1414:ne 1514:nw 1514:ne 0914:nw 0914:ne 1014:nw 1209:ne 1309:e 1310:ne 1410:e 1511:ne 1611:nw 1611:ne</hexsides></feature>
<feature id="bridge" name="Bridge" colour="#6b5a48" style="bridge"><hexsides>1113:ne</hexsides></feature>
<feature id="road" name="Paved road" colour="#d9a866" style="road"><hexsides>1101:ne 1101:se 1102:sw 1103:se 1104:sw 1105:se 1106:sw 1107:se 1108:sw 1109:se 1110:sw 1111:se 1112:sw 1113:se 1114:sw 1115:sw 1016:se 1117:sw 1018:se 1119:sw 1020:se 1121:sw 1022:se 1123:sw 1024:se 1125:sw 1026:se 0103:w 0103:se 0104:e 0204:e 0304:e 0404:se 0505:e 0605:e 0705:se 0706:e 0806:e 0906:se 1007:e 1107:e 1207:se 1208:e 1308:se 1409:e 1509:se 1510:e 1610:se 1711:e 1811:e 1911:se 1912:e 2012:e 2112:se 2213:e 2313:se 2314:e 2414:se</hexsides></feature>
<feature id="track" name="Lane" colour="#7a5232" style="track"><hexsides>1020:w 0920:nw 0919:w 0819:nw 0718:w 0618:w 0518:w 0418:w 0318:w 0218:w 0118:w  1119:e 1219:e 1319:e 1419:e 1519:e 1619:ne 1618:ne 1717:ne 1716:ne</hexsides></feature>
<area name="Quatre Bras">1107</area>
<area name="La Bergerie">1109</area>
<area name="Gemioncourt">1213</area>
<area name="Materne pond">1612</area>
<area name="Piraumont">1815</area>
<area name="Thyle">2012</area>
<area name="Grand-Pierrepont">0618</area>
<label text="Bossu wood" hex="0711" style="region"/>
<label text="Delhutte wood" hex="1723" style="region"/>
<label text="Materne pond" hex="1813" style="water"/>
<label text="La Bergerie" hex="1110" style="place"/>
<label text="Piraumont" hex="1816" style="place"/>
<label text="Thyle" hex="2111" style="place"/>
<label text="Grand-Pierrepont" hex="0619" style="place"/>
<label text="To Brussels" hex="1302" style="place"/>
<label text="To Nivelles" hex="0202" style="place"/>
<label text="To Namur" hex="2313" style="place"/>
<label text="To Frasnes" hex="0925" style="place"/>
</board>
