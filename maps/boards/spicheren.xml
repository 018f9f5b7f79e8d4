<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Spicheren" columns="43" rows="32" orientation="pointy" metres-a-hex="200">
  <notes>
    <p>
      The frontier south of Saarbrücken in August 1870. North is at the top, and Spicheren church is in hex
      3023. The Saar bridges are 600 m beyond the northern edge, and Oeting as far beyond the southern.
    </p>
    <p>
      Nothing here is measured from a map: allow 400 m for every place. The cliffs of the Rotherberg, the
      hollow behind the Gifert wood and the ironworks of Stiring are from Hooper's The Campaign of Sedan; that
      horsemen could not climb the spur is from Moltke's The Franco-German War. A level is about 22 m, and the
      plateau stands four levels above the valley.
    </p>
    <p>
      Drawn to suggest the country, and not from any source: the outlines of the woods and fields, the heights
      of the lesser hills, and the lanes.
    </p>
  </notes>
  <terrain id="open" key="." name="Open ground" colour="#d8e4b8" pattern="plain" screen="0"/>
  <terrain id="fields" key="f" name="Fields" colour="#e8e0a6" pattern="crops" screen="0"/>
  <terrain id="rough" key="r" name="Steep or broken ground" colour="#d3cf9e" pattern="scrub" screen="0"/>
  <terrain id="crag" key="c" name="Red cliffs" colour="#d6a685" pattern="rocks" screen="0"/>
  <terrain id="woods" key="w" name="Woods" colour="#9db882" pattern="trees" screen="1"/>
  <terrain id="village" key="v" name="Village" colour="#d9d6b8" pattern="houses" screen="1"/>
  <terrain id="stone-buildings" key="s" name="Stone buildings" colour="#d6cdb6" pattern="town" screen="1"/>
  <ground>
    <row n="01">wwwwwwwwwwwwwwwwwwwwww.....................</row>
    <row n="02">wwwwwwwwwwwwwwwwwwwww......................</row>
    <row n="03">wwwwwwwwwwwwwwwwwwwwww.....................</row>
    <row n="04">wwwwwwwwwwwwwwwwwwwww......................</row>
    <row n="05">wwwwwwwwwwwwwwwwwwwww......................</row>
    <row n="06">wwwwwwwwwwwwwwwwwwwww......................</row>
    <row n="07">wwwwwwwwwwwwwwwwwwwww......................</row>
    <row n="08">wwwwwwwwwwwwwwwwwww................ffff....</row>
    <row n="09">wwwwwwwwwwwwwwwwwww.............fffffff....</row>
    <row n="10">wwwwwwwwwwwwwwwww...............fffffff....</row>
    <row n="11">wwwwwwwwwwwwwwww....w............fffffff...</row>
    <row n="12">wwwwwwwwwwwwww....www......................</row>
    <row n="13">wwwwwwwwwwwww.....wwww..................www</row>
    <row n="14">wwwwwwwwww........w..........cc...wwwwwwwww</row>
    <row n="15">..wwwwww................v....c.cwwwwwwwwwww</row>
    <row n="16">................r..........rc..wwwwwwwwwwww</row>
    <row n="17">..............vsvr.......wrrr...wwwwwwwwwww</row>
    <row n="18">.............vvv......wwwwr....wwwwwwwwwwww</row>
    <row n="19">.........f...........wwwww.................</row>
    <row n="20">.......ffff.........wwww...................</row>
    <row n="21">......fffff........wwww....................</row>
    <row n="22">......fff.........wwww.....................</row>
    <row n="23">.......f.........wwww........v.............</row>
    <row n="24">................wwww........vv.............</row>
    <row n="25">...vvv..........wwww....fff................</row>
    <row n="26">...vsv........wwww...fffff.......fff.......</row>
    <row n="27">...vvv........wwww....fffff......ffffff....</row>
    <row n="28">.............www.....fffff.......ffffff....</row>
    <row n="29">.............www.....fffff........fffff....</row>
    <row n="30">....................................fff....</row>
    <row n="31">...........................................</row>
    <row n="32">...........................................</row>
  </ground>
  <heights>
    <row n="01">0000111111112222111100000112222222222111111</row>
    <row n="02">0111111111222222111000000122222222222112222</row>
    <row n="03">1111111112222222111100000111111111111122222</row>
    <row n="04">1111112222222211111000000011111111111123333</row>
    <row n="05">1111122222222111111000000000111110000122222</row>
    <row n="06">1122222222211111110000000001111110000112222</row>
    <row n="07">2222222222111111100000000001222211000011111</row>
    <row n="08">2222222111111110000000111101111110000000000</row>
    <row n="09">2222221111111100000000112210111110000000000</row>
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
  <feature id="road" name="Highway" colour="#d9a866" style="road">
    <hexes>
      0129 0128 0228 0327 0427 0426 0526 0626 0725 0825 0824 0924 1023 1123 1122 1222 1321 1421 1420 1520 1619
      1719 1819 1818 1918 2017 2117 2217 2216 2316 2415 2515 2615 2614 2713 2712 2811 2810 2910 3009 3008 3107
      3106 3206 3305 3304 3403 3402 3501
    </hexes>
    <hexsides>0129:w</hexsides>
    <hexsides>3501:ne</hexsides>
  </feature>
  <feature id="track" name="Lane" colour="#7a5232" style="track">
    <hexes>
      0526 0626 0726 0826 0926 1027 1028 1129 1130 1231 1232 1332 1432 1532 1632 1732 1831 1931 2031 2030 2130
      2230 2329 2429 2428 2527 2627 2626 2726 2825 2824 2924 3023 3022 3021 3020 3019 2918 2917 2816 2915 2914
      2913 2812 2811
    </hexes>
    <hexes>0801 0802 0903 0904 1005 1006 1107 1008 1109 1110 1211 1212 1313 1314 1414 1515 1516 1617 1618 1719</hexes>
    <hexsides>0801:nw</hexsides>
    <hexsides>1232:se</hexsides>
    <hexes>3023 3024 3125 3126 3227 3228 3229 3230 3231 3232</hexes>
    <hexsides>3232:sw</hexsides>
  </feature>
  <feature id="railway" name="Railway" colour="#3c3a38" style="railway">
    <hexes>
      0126 0226 0325 0425 0424 0523 0522 0622 0721 0821 0820 0920 1019 1119 1118 1218 1317 1417 1416 1516 1616
      1715 1714 1814 1913 1912 2011 2010 2110 2209 2208 2307 2306 2405 2404 2503 2502 2601
    </hexes>
    <hexsides>0126:w</hexsides>
    <hexsides>2601:ne</hexsides>
  </feature>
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
  <area name="Gifert wood">
    3514 3614 3315 3415 3515 3615 3715 3216 3316 3416 3516 3616 3317 3417 3517 3617 3717 3218 3318 3418 3518
    3618
  </area>
  <area name="Stiring-Wendel">1517 1617 1717 1418 1518 1618</area>
  <label text="Spicheren" hex="3223"/>
  <label text="Gifert wood" hex="3516" style="region"/>
  <label text="Pfaffen wood" hex="4115" style="region"/>
  <label text="Spicheren wood" hex="2023" style="region"/>
  <label text="Stiring copse" hex="2012"/>
  <label text="Golden Bremm" hex="2414"/>
  <label text="Forbach" hex="0528"/>
  <label text="Folster Höhe" hex="2509"/>
  <label text="Galgenberg" hex="2906"/>
  <label text="Winterberg" hex="4104"/>
  <label text="Kaninchenberg" hex="0323"/>
  <label text="To Saarbrücken" hex="3702"/>
  <label text="To Oeting" hex="1031"/>
</board>
