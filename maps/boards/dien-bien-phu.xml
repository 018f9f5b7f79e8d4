<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Điện Biên Phủ" columns="48" rows="77">
  <notes>
    <p>
      The valley from Gabrielle to Isabelle in the spring of 1954. North is at the top, and de Castries'
      bunker (21.38492 N, 103.01022 E) is at the centre of hex 2335.
    </p>
    <p>
      Three things rest on real coordinates. The bunker and Éliane 2 are from the Dien Bien Smart Tour System
      (github.com/BigK7171/Dien-Bien-Smart-Tour-System). The Nam Yum, from north of its fork down to Isabelle,
      is today's course, simplified: © OpenStreetMap contributors (openstreetmap.org/copyright), by way of
      github.com/PickleSoda/history-mapped. The 1954 runway is laid by today's, from OurAirports
      (github.com/davidmegginson/ourairports-data).
    </p>
    <p>
      Every other place is estimated, from distances given in accounts of the battle and from a relief model
      of the field (github.com/harrycricket/battle-of-dien-bien-phu). Allow 200 m in the central camp, 500 m
      for outlying positions and villages, and 800 m for the edge of the jungle. The numbering within
      Claudine, Liliane and Isabelle is a guess.
    </p>
    <p>
      Drawn to suggest the country, and not from any source: the spurs and summits of the mountains, the
      unnamed knolls, the swamps, the heads and lesser bends of the streams, the tracks over the two lesser
      bridges, and the outlines of hills and drop zones. Heights are ranks, not measurements: the
      strongpoints' hills rose 30 to 70 m, and the crests round the valley 600 to 700 m. Gabrielle, about 500
      m by 200 m, is drawn as four hexes, one for each company.
    </p>
    <p>
      Map data: Nam Yum © OpenStreetMap contributors, openstreetmap.org/copyright
    </p>
  </notes>
  <terrain id="open" key="." name="Open" colour="#e9e5c4" pattern="paddy" screen="0"/>
  <terrain id="swamp" key="s" name="Swamp" colour="#c5d6b8" pattern="marsh" screen="0"/>
  <terrain id="jungle" key="j" name="Jungle" colour="#8fae76" pattern="trees" screen="1"/>
  <terrain id="hill" key="h" name="Hill" colour="#e0cf9c" pattern="slope" screen="0"/>
  <terrain id="steep-hill" key="a" name="Steep hill" colour="#d0b47c" pattern="slope" screen="0"/>
  <terrain id="village" key="v" name="Village" colour="#dfd5b0" pattern="houses" screen="1"/>
  <ground>
    <row n="01">jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="02">jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="03">jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="04">jjjjjjjjjjjjj...jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="05">jjjjjjjjjjjjj.....j.jjjjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="06">jjjjjjjjjjjj.........jjjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="07">jjjjjjjjjjj...........jjjjjjjjjjjjjjjjjjjjjjjjjj</row>
    <row n="08">jjjjjjjjjjj.....aa....j.j...jjjjjjjjjjjjjjjjjjjj</row>
    <row n="09">jjjjjjjjjjjj....aa..........jjjjjjjjjjjjjjjjjjjj</row>
    <row n="10">jjjjjjjjjjjj................jjjjjjjjjjjjjjjjjjjj</row>
    <row n="11">jjjjjjjjjjj.................jjjjjjjjjjjjjjjjjjjj</row>
    <row n="12">jjjjjjjjjjj.................jjjjjjjjjjjjjjjjjjjj</row>
    <row n="13">jjjjjjj......................jjjjjjjjjjjjjjjjjjj</row>
    <row n="14">jjjjj.........................jjjjjjjjjjjjjjjjjj</row>
    <row n="15">jjjjj...........v...............jjjjjjjjjjjjjjjj</row>
    <row n="16">jjjjj...........................j.jjj.jjjjjjjjjj</row>
    <row n="17">jjjjjj...hv............................jjjjjjjjj</row>
    <row n="18">jjjjjj....hh............................jjjjjjjj</row>
    <row n="19">jjjjjj.............................h.....jjjjjjj</row>
    <row n="20">jjjjjjj..........................h......jjjjjjjj</row>
    <row n="21">jjjjjjj...........................h..v..jjjjjjjj</row>
    <row n="22">jjjjjj.............................h...jjjjjjjjj</row>
    <row n="23">jjjjj..................................jjjjjjjjj</row>
    <row n="24">jjjj...................................jjjjjjjjj</row>
    <row n="25">jjj................................j.jjjjjjjjjjj</row>
    <row n="26">jjjj......................h.......jjjjjjjjjjjjjj</row>
    <row n="27">jjjj......................h....hhjjjjjjjjjjjjjjj</row>
    <row n="28">jjjj...v..........................jjjjjjjjjjjjjj</row>
    <row n="29">jjjjj...v.....................h...jjjjjjjjjjjjjj</row>
    <row n="30">jjjjj......................hh.....jjjjjjjjjjjjjj</row>
    <row n="31">jjjjj........................h....jjjjjjjjjjjjjj</row>
    <row n="32">jjjjj............................jjjjjjjjjjjjjjj</row>
    <row n="33">jjj..........................h...jjjjjjjjjjjjjjj</row>
    <row n="34">jjj.....v...................h....jjjjjjjjjjjjjjj</row>
    <row n="35">jjj...........................h...jjjjjjjjjjjjjj</row>
    <row n="36">jjj........................h.......jjjjjjjjjjjjj</row>
    <row n="37">jjj.........................hh....jjjjjjjjjjjjjj</row>
    <row n="38">jjjj..........................hh..jjjjjjjjjjjjjj</row>
    <row n="39">jjjj.........v...................jjjjjjjjjjjjjjj</row>
    <row n="40">jjjj.............................jjjjjjjjjjjjjjj</row>
    <row n="41">jjjj.............................jjjjjjjjjjjjjjj</row>
    <row n="42">jjjj...........................h..jjjjjjjjjjjjjj</row>
    <row n="43">jjj.............................h...jjjjjjjjjjjj</row>
    <row n="44">jj..............................hh...jjjjjjjjjjj</row>
    <row n="45">j....................................jjjjjjjjjjj</row>
    <row n="46">j....................................jjjjjjjjjjj</row>
    <row n="47">j...................................jjjjjjjjjjjj</row>
    <row n="48">j...................................jjjjjjjjjjjj</row>
    <row n="49">jj..................................jjjjjjjjjjjj</row>
    <row n="50">jj..................................jjjjjjjjjjjj</row>
    <row n="51">jj....................................jjjjjjjjjj</row>
    <row n="52">jj...............s................hh....jjjjjjjj</row>
    <row n="53">jj.............sss.................h.....jjjjjjj</row>
    <row n="54">j..............sss......vv..........h....jjjjjjj</row>
    <row n="55">................s........................jjjjjjj</row>
    <row n="56">.........................................jjjjjjj</row>
    <row n="57">.......................................jjjjjjjjj</row>
    <row n="58">...............s.s.....................jjjjjjjjj</row>
    <row n="59">...............sss.....................jjjjjjjjj</row>
    <row n="60">................sss.....................jjjjjjjj</row>
    <row n="61">.................s........................jjjjjj</row>
    <row n="62">................ss.........................jjjjj</row>
    <row n="63">................sss.........................jjjj</row>
    <row n="64">................sss.........................jjjj</row>
    <row n="65">.............................................jjj</row>
    <row n="66">......................................hh....jjjj</row>
    <row n="67">.......................................h....jjjj</row>
    <row n="68">...........................................jjjjj</row>
    <row n="69">...............s.s.......v.................jjjjj</row>
    <row n="70">.............sssss.......v................jjjjjj</row>
    <row n="71">............sss...........................jjjjjj</row>
    <row n="72">............sss...........................jjjjjj</row>
    <row n="73">............sss............................jjjjj</row>
    <row n="74">............ssss............................jjjj</row>
    <row n="75">..............ss.ss..........................jjj</row>
    <row n="76">.................ss..........................jjj</row>
    <row n="77">.............................................jjj</row>
  </ground>
  <heights>
    <row n="01">444555444322111122344566654332111111222334444555</row>
    <row n="02">445666544322111122334455544321111112222344455555</row>
    <row n="03">445666544322111122323344433221111122222344566654</row>
    <row n="04">445565544322100011212233432111111223332344566654</row>
    <row n="05">444454444321100000101123432111111234443344556554</row>
    <row n="06">334444433221000000000122322111122334444444445444</row>
    <row n="07">223343322210000000000011211111123445554443444444</row>
    <row n="08">222232222110000022000010100011123456665444444544</row>
    <row n="09">111122211111000022000000000011233456665444455655</row>
    <row n="10">111111111111000000000000000011234455655444456665</row>
    <row n="11">111111111110000000000000000012234444544444456554</row>
    <row n="12">111111111110000000000000000011223344444334445443</row>
    <row n="13">221111100000000000000000000001222233433233434332</row>
    <row n="14">222210000000000000000000000000112222322222323221</row>
    <row n="15">332210000000000000000000000000001122212122212111</row>
    <row n="16">443210000000000000000000000000001011101111111111</row>
    <row n="17">443211000200000000000000000000000000000111111111</row>
    <row n="18">543321000012000000000000000000000000000011111111</row>
    <row n="19">554321000000000000000000000000000002000001111111</row>
    <row n="20">654322100000000000000000000000000200000011111222</row>
    <row n="21">544321100000000000000000000000000020000011122322</row>
    <row n="22">433221000000000000000000000000000001000112233433</row>
    <row n="23">432110000000000000000000000000000000000123344444</row>
    <row n="24">322100000000000000000000000000000000000123455544</row>
    <row n="25">321000000000000000000000000000000001011223456654</row>
    <row n="26">221100000000000000000000001000000011122334456654</row>
    <row n="27">211100000000000000000000002000011112222344556554</row>
    <row n="28">211100000000000000000000000000000012233444445444</row>
    <row n="29">211110000000000000000000000000100012344444444444</row>
    <row n="30">221110000000000000000000000120000012344555444444</row>
    <row n="31">211110000000000000000000000001000012345666544444</row>
    <row n="32">111110000000000000000000000000000112345666544445</row>
    <row n="33">111000000000000000000000000002000123345565544445</row>
    <row n="34">111000000000000000000000000020000122334454444445</row>
    <row n="35">111000000000000000000000000000100011234444444445</row>
    <row n="36">111000000000000000000000000100000001223344444545</row>
    <row n="37">111000000000000000000000000021000011222234455655</row>
    <row n="38">111100000000000000000000000000120011122234456665</row>
    <row n="39">111100000000000000000000000000000111122234456665</row>
    <row n="40">211100000000000000000000000000000111122234445554</row>
    <row n="41">211100000000000000000000000000000111112233444444</row>
    <row n="42">111100000000000000000000000000010011112222334444</row>
    <row n="43">111000000000000000000000000000001000112223343344</row>
    <row n="44">110000000000000000000000000000001100012334444444</row>
    <row n="45">100000000000000000000000000000000000012344454444</row>
    <row n="46">100000000000000000000000000000000000012345565544</row>
    <row n="47">100000000000000000000000000000000000122345666544</row>
    <row n="48">100000000000000000000000000000000000123445666544</row>
    <row n="49">110000000000000000000000000000000000123344555444</row>
    <row n="50">110000000000000000000000000000000000112233444443</row>
    <row n="51">110000000000000000000000000000000000001122334333</row>
    <row n="52">110000000000000000000000000000000011000011233223</row>
    <row n="53">110000000000000000000000000000000001000001222334</row>
    <row n="54">100000000000000000000000000000000000100001233444</row>
    <row n="55">000000000000000000000000000000000000000001234445</row>
    <row n="56">000000000000000000000000000000000000000001234556</row>
    <row n="57">000000000000000000000000000000000000000112234566</row>
    <row n="58">000000000000000000000000000000000000000122344566</row>
    <row n="59">000000000000000000000000000000000000000122334455</row>
    <row n="60">000000000000000000000000000000000000000011223344</row>
    <row n="61">000000000000000000000000000000000000000000112344</row>
    <row n="62">000000000000000000000000000000000000000000012233</row>
    <row n="63">000000000000000000000000000000000000000000001222</row>
    <row n="64">000000000000000000000000000000000000000000001122</row>
    <row n="65">000000000000000000000000000000000000000000000111</row>
    <row n="66">000000000000000000000000000000000000001100001111</row>
    <row n="67">000000000000000000000000000000000000000100001112</row>
    <row n="68">000000000000000000000000000000000000000000011112</row>
    <row n="69">000000000000000000000000000000000000000000011112</row>
    <row n="70">000000000000000000000000000000000000000000111122</row>
    <row n="71">000000000000000000000000000000000000000000111122</row>
    <row n="72">000000000000000000000000000000000000000000111122</row>
    <row n="73">000000000000000000000000000000000000000000011111</row>
    <row n="74">000000000000000000000000000000000000000000001111</row>
    <row n="75">000000000000000000000000000000000000000000000111</row>
    <row n="76">000000000000000000000000000000000000000000000111</row>
    <row n="77">000000000000000000000000000000000000000000000111</row>
  </heights>
  <feature id="river" name="River" colour="#8fbfdc" style="river">
    <hexsides>
      4815:se,s 4716:se,s 4616:se,s 4517:se,s,sw 4416:s 4317:se,s 4217:se,s 4118:se,s,sw 4017:s 3918:se,s,sw
      3817:s,sw 3717:s 3617:se,s,sw 3517:s 3417:se,s,sw 3317:s 3217:se,s,sw,nw 3216:sw 3116:s,sw 3015:s,sw
      2915:s,sw 2814:s,sw 2714:s 2614:se 2615:ne,se 2616:ne,se 2617:ne,se 2618:ne,se,s 2519:se,s 2419:se,s
      2320:se 2321:ne,se 2322:ne 2422:n,ne,se 2423:ne 2524:n,ne,se 2525:ne,se 2526:ne,se 2527:ne,se
      2528:ne,se,s 2428:se 2429:ne,se 2430:ne,se 2431:ne,se 2432:ne,se 2433:ne,se 2434:ne,se 2435:ne,se
      2436:ne,se 2437:ne 2538:n,ne,se 2539:ne,se,s 2439:se 2440:ne,se 2441:ne,se,s 2342:se 2343:ne,se,s
      2243:se 2244:ne,se,s 2145:se,s 2045:se,s 1946:se 1947:ne,se 1948:ne,se,s 1848:se 1849:ne,se 1850:ne,se
      1851:ne,se,s 1752:se,s 1652:se,s 1553:se 1554:ne,se 1555:ne 1655:n,ne,se 1656:ne,se 1657:ne
      1758:n,ne,se,s,sw 1657:s 1558:se 1559:ne,se 1560:ne 1660:n,ne 1761:n,ne 1861:n 1961:nw,n,ne,se,s 1861:se
      1862:ne 1963:n,ne 2063:n,ne,se,s 1964:se,s 1864:se 1865:ne,se 1866:ne,se 1867:ne,se 1868:ne,se 1869:ne
      1970:n,ne,se 1971:ne,se 1972:ne,se 1973:ne,se,s 1873:se,s 1774:se,s 1674:se 1675:ne,se 1676:ne,se,s
      1577:se 1677:sw
    </hexsides>
    <hexsides>2611:ne,se,s 2512:se,s 2412:se 2413:ne 2514:n,ne 2614:n,ne</hexsides>
  </feature>
  <feature id="stream" name="Stream" colour="#7fb2d2" style="stream">
    <hexsides>
      2320:s,sw 2219:s,sw,nw 2218:sw 2118:s,sw 2017:s,sw,nw 2016:sw 1916:s 1816:se,s,sw 1716:s,sw 1615:s
      1516:se,s,sw 1415:s,sw 1315:s,sw,nw 1314:sw 1213:s 1114:se,s,sw 1013:s,sw 0913:s,sw 0812:s 0713:se,s,sw
      0612:s,sw 0512:s,sw,nw 0511:sw 0410:s,sw 0310:s 0210:se,s,sw 0110:s,sw
    </hexsides>
    <hexsides>
      3301:nw 3201:ne,se 3202:ne,se,s 3103:se 3104:ne,se,s 3004:se,s 2905:se 2906:ne,se 2907:ne,se,s 2807:se
      2808:ne,se 2809:ne,se,s 2710:se,s 2610:se
    </hexsides>
  </feature>
  <feature id="bridge" name="Bridge" colour="#5a4a3a" style="bridge">
    <hexsides>1973:ne</hexsides>
    <hexsides>2433:se</hexsides>
    <hexsides>2435:se</hexsides>
  </feature>
  <feature id="ford" name="Ford" colour="#b9a77c" style="ford">
    <hexsides>1717:n</hexsides>
  </feature>
  <feature id="road" name="Road" colour="#e2b277" style="road">
    <hexes>
      2177 2176 2175 2174 2173 2172 2171 2170 2269 2268 2267 2266 2366 2365 2364 2363 2462 2461 2460 2459 2458
      2457 2456 2556 2555 2554 2553 2552 2551 2550 2649 2648 2647 2646 2645 2745 2744 2743 2742 2741 2740 2739
      2738 2737 2736 2735 2734 2733 2732 2731 2730 2829 2828 2827 2927 3026 3025 3125 3224 3223 3323 3422 3522
      3621 3721 3821 3921 4020 4121 4220 4320 4419 4519 4618 4718 4817
    </hexes>
    <hexsides>2177:s</hexsides>
    <hexsides>4817:ne</hexsides>
  </feature>
  <feature id="track" name="Track" colour="#7d5632" style="track">
    <hexsides>1401:n</hexsides>
    <hexes>
      1401 1502 1503 1504 1505 1506 1606 1607 1608 1609 1610 1611 1612 1713 1714 1715 1716 1717 1718 1719 1819
      1820 1821 1822 1823 1824 1825 1826 1927 1928 1929 2029 2030 2031 2132 2232 2333 2433 2534 2633 2733
    </hexes>
    <hexes>1872 1973 2072 2173</hexes>
    <hexes>2335 2435 2536 2635 2736</hexes>
  </feature>
  <feature id="runway" name="Runway" colour="#b4b1a8" style="runway">
    <hexes>1925 2025 2026 2127 2128 2129 2229 2230 2231</hexes>
    <hexes>2272 2271 2371 2370 2369 2368 2467 2466</hexes>
  </feature>
  <area name="Command post">2335</area>
  <area name="Gabrielle north">1708</area>
  <area name="Gabrielle west">1709</area>
  <area name="Gabrielle east">1808</area>
  <area name="Gabrielle south">1809</area>
  <area name="Béatrice 1">3619</area>
  <area name="Béatrice 2">3420</area>
  <area name="Béatrice 3">3622</area>
  <area name="Béatrice 4">3521</area>
  <area name="Anne-Marie 1">1017</area>
  <area name="Anne-Marie 2">1218</area>
  <area name="Huguette 1">2028</area>
  <area name="Huguette 2">2131</area>
  <area name="Huguette 3">2133</area>
  <area name="Huguette 4">1933</area>
  <area name="Huguette 5">1831</area>
  <area name="Huguette 6">1924</area>
  <area name="Huguette 7">1525</area>
  <area name="Françoise">1433</area>
  <area name="Liliane 1">2134</area>
  <area name="Liliane 2">1935</area>
  <area name="Claudine 2">2236</area>
  <area name="Claudine 3">2238</area>
  <area name="Claudine 4">2037</area>
  <area name="Claudine 5">1937</area>
  <area name="Junon">2337</area>
  <area name="Épervier">2332</area>
  <area name="Opéra">2228</area>
  <area name="Dominique 1">2727</area>
  <area name="Dominique 2">2930</area>
  <area name="Dominique 3">2630</area>
  <area name="Dominique 4">2330</area>
  <area name="Dominique 5">3031</area>
  <area name="Dominique 6">3129</area>
  <area name="Éliane 1">3033</area>
  <area name="Éliane 2">2937</area>
  <area name="Éliane 3">2636</area>
  <area name="Éliane 4">2934</area>
  <area name="Éliane 10">2734</area>
  <area name="Éliane 11">2535</area>
  <area name="Éliane 12">2533</area>
  <area name="Mont Fictif">3135</area>
  <area name="Mont Chauve">3238</area>
  <area name="Isabelle 1">1671</area>
  <area name="Isabelle 2">1871</area>
  <area name="Isabelle 3">1872</area>
  <area name="Isabelle 4">1673</area>
  <area name="Wieme">2273</area>
  <area name="Gabrielle">1708 1709 1808 1809</area>
  <area name="Béatrice">3619 3420 3622 3521</area>
  <area name="Anne-Marie">1017 1218</area>
  <area name="Huguette">2028 2131 2133 1933 1831 1924 1525</area>
  <area name="Liliane">2134 1935</area>
  <area name="Claudine">2236 2238 2037 1937</area>
  <area name="Dominique">2727 2930 2630 2330 3031 3129</area>
  <area name="Éliane">3033 2937 2636 2934 2734 2535 2533</area>
  <area name="Isabelle">1671 1871 1872 1673 2273</area>
  <area name="Drop zone Natacha">
    1526 1626 1726 1527 1627 1727 1827 1628 1728 1828 1629 1729 1829 1630 1730 1830 1731 1931
  </area>
  <area name="Drop zone Simone">
    2944 3044 3144 2945 3045 3145 2946 3046 3146 2947 3047 3147 2948 3048 3148 2949 3049 3149
  </area>
  <area name="Drop zone Octavie">
    1264 1165 1265 1365 1166 1266 1366 1167 1267 1367 1168 1268 1368 1169 1269 1369 1170 1370
  </area>
  <label text="Ban Khe Phai" hex="1915"/>
  <label text="Ban Keo" hex="1116"/>
  <label text="Ban Him Lam" hex="3923"/>
  <label text="Ban Ong Pet" hex="0930"/>
  <label text="Ban Ban" hex="0935"/>
  <label text="Ban Pa Pe" hex="1440"/>
  <label text="Ban Kho Lai" hex="2756"/>
  <label text="Ban Hong Cum" hex="2771"/>
  <label text="Route 41" hex="3123"/>
  <label text="Route 41" hex="2848"/>
  <label text="Route 41" hex="2662"/>
  <label text="Pavie track" hex="1412"/>
  <label text="Pavie track" hex="1621"/>
  <label text="Nam Yum" hex="2917" style="water"/>
  <label text="Nam Yum" hex="2324" style="water"/>
  <label text="Nam Yum" hex="2043" style="water"/>
  <label text="Nam Yum" hex="1767" style="water"/>
  <label text="Muong Thanh plain" hex="1148" style="region"/>
  <label text="Hong Cum" hex="3374" style="region"/>
  <label text="Eastern hills" hex="4235" style="region"/>
</board>
