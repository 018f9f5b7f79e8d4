<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Spicheren" columns="43" rows="32" metres-a-hex="200" orientation="pointy">
<notes>The frontier south of Saarbrücken in August 1870. North is at the top, and Spicheren church is in hex 3023. The Saar bridges are 600 m beyond the northern edge, and Oeting as far beyond the southern.

Nothing here is measured from a map: allow 400 m for every place. The cliffs of the Rotherberg, the hollow behind the Gifert wood and the ironworks of Stiring are from Hooper's The Campaign of Sedan; that horsemen could not climb the spur is from Moltke's The Franco-German War. A level is about 22 m, and the plateau stands four levels above the valley.

Drawn to suggest the country, and not from any source: the outlines of the woods and fields, the heights of the lesser hills, and the lanes.</notes>
<terrain id="open" key="o" name="Open ground" colour="#dfe5bb" pattern="plain" screen="0"/>
<terrain id="fields" key="f" name="Fields" colour="#e8e0a6" pattern="crops" screen="0"/>
<terrain id="rough" key="r" name="Steep or broken ground" colour="#d3cf9e" pattern="scrub" screen="0"/>
<terrain id="crag" key="c" name="Red cliffs" colour="#d6a685" pattern="rocks" screen="0"/>
<terrain id="woods" key="w" name="Woods" colour="#9db882" pattern="trees" screen="1"/>
<terrain id="village" key="v" name="Village" colour="#d9d6b8" pattern="houses" screen="1"/>
<terrain id="stone-buildings" key="s" name="Stone buildings" colour="#d6cdb6" pattern="town" screen="1"/>
<ground>
<row n="1">wwwwwwwwwwwwwwwwwwwwwwooooooooooooooooooooo</row>
<row n="2">wwwwwwwwwwwwwwwwwwwwwoooooooooooooooooooooo</row>
<row n="3">wwwwwwwwwwwwwwwwwwwwwwooooooooooooooooooooo</row>
<row n="4">wwwwwwwwwwwwwwwwwwwwwoooooooooooooooooooooo</row>
<row n="5">wwwwwwwwwwwwwwwwwwwwwoooooooooooooooooooooo</row>
<row n="6">wwwwwwwwwwwwwwwwwwwwwoooooooooooooooooooooo</row>
<row n="7">wwwwwwwwwwwwwwwwwwwwwoooooooooooooooooooooo</row>
<row n="8">wwwwwwwwwwwwwwwwwwwooooooooooooooooffffoooo</row>
<row n="9">wwwwwwwwwwwwwwwwwwwooooooooooooofffffffoooo</row>
<row n="10">wwwwwwwwwwwwwwwwwooooooooooooooofffffffoooo</row>
<row n="11">wwwwwwwwwwwwwwwwoooowoooooooooooofffffffooo</row>
<row n="12">wwwwwwwwwwwwwwoooowwwoooooooooooooooooooooo</row>
<row n="13">wwwwwwwwwwwwwooooowwwwoooooooooooooooooowww</row>
<row n="14">wwwwwwwwwwoooooooowooooooooooccooowwwwwwwww</row>
<row n="15">oowwwwwwoooooooooooooooovoooococwwwwwwwwwww</row>
<row n="16">ooooooooooooooooroooooooooorcoowwwwwwwwwwww</row>
<row n="17">oooooooooooooovsvrooooooowrrrooowwwwwwwwwww</row>
<row n="18">ooooooooooooovvvoooooowwwwroooowwwwwwwwwwww</row>
<row n="19">ooooooooofooooooooooowwwwwooooooooooooooooo</row>
<row n="20">oooooooffffooooooooowwwwooooooooooooooooooo</row>
<row n="21">oooooofffffoooooooowwwwoooooooooooooooooooo</row>
<row n="22">oooooofffooooooooowwwwooooooooooooooooooooo</row>
<row n="23">ooooooofooooooooowwwwoooooooovooooooooooooo</row>
<row n="24">oooooooooooooooowwwwoooooooovvooooooooooooo</row>
<row n="25">ooovvvoooooooooowwwwoooofffoooooooooooooooo</row>
<row n="26">ooovsvoooooooowwwwooofffffooooooofffooooooo</row>
<row n="27">ooovvvoooooooowwwwoooofffffooooooffffffoooo</row>
<row n="28">ooooooooooooowwwooooofffffoooooooffffffoooo</row>
<row n="29">ooooooooooooowwwooooofffffoooooooofffffoooo</row>
<row n="30">oooooooooooooooooooooooooooooooooooofffoooo</row>
<row n="31">ooooooooooooooooooooooooooooooooooooooooooo</row>
<row n="32">ooooooooooooooooooooooooooooooooooooooooooo</row>
</ground>
<heights>
<row n="1">0000111111112222111100000112222222222111111</row>
<row n="2">0111111111222222111000000122222222222112222</row>
<row n="3">1111111112222222111100000111111111111122222</row>
<row n="4">1111112222222211111000000011111111111123333</row>
<row n="5">1111122222222111111000000000111110000122222</row>
<row n="6">1122222222211111110000000001111110000112222</row>
<row n="7">2222222222111111100000000001222211000011111</row>
<row n="8">2222222111111110000000111101111110000000000</row>
<row n="9">2222221111111100000000112210111110000000000</row>
<row n="10">2221111111110000000001122110000000000000000</row>
<row n="11">2111111111100000000000111110000000000000000</row>
<row n="12">1111111100000000000000011000000000000000000</row>
<row n="13">1111110000000000000000000000000000000000000</row>
<row n="14">1111000000000000000000000000022000000000011</row>
<row n="15">1100000000000000000000000000023211111111122</row>
<row n="16">0000000000000000000001111111133222222223333</row>
<row n="17">0000000000000000000001222222233333333334444</row>
<row n="18">0000000000000000000012233333444444444444444</row>
<row n="19">0000000000000000000012333344444444444444444</row>
<row n="20">0000000000000000000123344444444444444433333</row>
<row n="21">0000000000000000000122345444444444333222222</row>
<row n="22">1100000000000000001234445444444444332222111</row>
<row n="23">1110000000000000001234444444444444444333322</row>
<row n="24">2210000000000000012344444444444444444444433</row>
<row n="25">2110000000000000123444444444444444444444444</row>
<row n="26">1100000000000001234444444444444444444444444</row>
<row n="27">1000000000000001234444444444444444444444444</row>
<row n="28">0000000000000123444444444555555554444444444</row>
<row n="29">0000000000000123444444444444444444444444444</row>
<row n="30">0000000000001234444444444444444444444444444</row>
<row n="31">0000000000012344444444444444444444444444444</row>
<row n="32">0000000000123444444444444444444444444444444</row>
</heights>
<feature id="road" name="Highway" colour="#d9a866" style="road"><hexsides>3501:ne 3501:sw 3402:sw 3403:sw 3304:sw 3305:sw 3206:w 3106:sw 3107:sw 3008:sw 3009:sw 2910:w 2810:sw 2811:sw 2712:sw 2713:sw 2614:sw 2615:w 2515:w 2415:sw 2316:w 2216:sw 2217:w 2117:w 2017:sw 1918:w 1818:sw 1819:w 1719:w 1619:sw 1520:w 1420:sw 1421:w 1321:sw 1222:w 1122:sw 1123:w 1023:sw 0924:w 0824:sw 0825:w 0725:sw 0626:w 0526:w 0426:sw 0427:w 0327:sw 0228:w 0128:sw 0129:w</hexsides></feature>
<feature id="track" name="Lane" colour="#7a5232" style="track"><hexsides>2811:se 2812:se 2913:se 2914:sw 2915:sw 2816:se 2917:se 2918:se 3019:se 3020:sw 3021:se 3022:sw 3023:sw 2924:w 2824:sw 2825:sw 2726:w 2626:sw 2627:w 2527:sw 2428:sw 2429:w 2329:sw 2230:w 2130:sw 2131:w 2031:w 1931:w 1831:sw 1732:w 1632:w 1532:w 1432:w 1332:w 1232:sw 1232:nw 1231:nw 1130:nw 1129:nw 1028:nw 1027:nw 0926:w 0826:w 0726:w 0626:w 3023:se 3024:se 3125:se 3126:se 3227:se 3228:sw 3229:se 3230:sw 3231:se 3232:sw 0801:nw 0801:se 0802:se 0903:se 0904:se 1005:se 1006:se 1107:sw 1008:se 1109:se 1110:se 1211:se 1212:se 1313:se 1314:e 1414:se 1515:se 1516:se 1617:se 1618:se</hexsides></feature>
<feature id="railway" name="Railway" colour="#3c3a38" style="railway"><hexsides>2601:ne 2601:sw 2502:sw 2503:sw 2404:sw 2405:sw 2306:sw 2307:sw 2208:sw 2209:sw 2110:w 2010:sw 2011:sw 1912:sw 1913:sw 1814:w 1714:sw 1715:sw 1616:w 1516:w 1416:sw 1417:w 1317:sw 1218:w 1118:sw 1119:w 1019:sw 0920:w 0820:sw 0821:w 0721:sw 0622:w 0522:sw 0523:sw 0424:w 0324:sw 0325:w 0225:sw 0126:w </hexsides></feature>
<area name="Spicheren">3023</area>
<area name="Rotherberg">3115</area>
<area name="Forbacher Berg">2521</area>
<area name="Ironworks">1617</area>
<area name="Golden Bremm">2515</area>
<area name="Forbach">0526</area>
<area name="Folster Höhe">2510</area>
<area name="Galgenberg">3007</area>
<area name="Winterberg">4204</area>
<area name="Kaninchenberg">0225</area>
<label text="Spicheren" hex="3223" style="place"/>
<label text="Gifert wood" hex="3516" style="region"/>
<label text="Pfaffen wood" hex="4115" style="region"/>
<label text="Spicheren wood" hex="2023" style="region"/>
<label text="Stiring copse" hex="2012" style="place"/>
<label text="Golden Bremm" hex="2414" style="place"/>
<label text="Forbach" hex="0528" style="place"/>
<label text="Folster Höhe" hex="2509" style="place"/>
<label text="Galgenberg" hex="2906" style="place"/>
<label text="Winterberg" hex="4104" style="place"/>
<label text="Kaninchenberg" hex="0323" style="place"/>
<label text="To Saarbrücken" hex="3702" style="place"/>
<label text="To Oeting" hex="1031" style="place"/>
</board>
