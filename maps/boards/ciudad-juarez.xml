<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="Ciudad Juárez" columns="24" rows="16" orientation="pointy" metres-a-hex="9">
  <notes>
    <p>
      The streets north of the mission church of Guadalupe, Ciudad Juárez, in May 1911. North is at the top,
      and the church's dome is in hex 1114. The river, its bridges and El Paso are a kilometre beyond the
      north edge.
    </p>
    <p>
      This is a likeness of the town, and not a survey of it. The church, the plaza, the jail and the town
      offices were there, but their sizes and places are estimates. That the rebels went through the party
      walls of adobe houses is from chihuahuaes.com/principal/la-toma-de-ciudad-juarez.
    </p>
    <p>
      Invented: every house, yard and garden, the streets, and the places of the three barricades. The streets
      that run north lean 30 degrees to the west, so that each follows a straight line of hexes and can be
      swept by fire.
    </p>
  </notes>
  <terrain id="open" key="." name="Open ground" colour="#e8dcb8" pattern="plain" screen="0"/>
  <terrain id="street" key="s" name="Street" colour="#e2cfa6" pattern="street" screen="0"/>
  <terrain id="plaza" key="p" name="Plaza" colour="#ddd3bd" pattern="paving" screen="0"/>
  <terrain id="maize" key="m" name="Maize" colour="#dfd99c" pattern="crops" screen="0"/>
  <terrain id="scrub" key="b" name="Scrub" colour="#d6cf9f" pattern="scrub" screen="0"/>
  <terrain id="cactus" key="c" name="Cactus" colour="#d0cf9c" pattern="cactus" screen="0"/>
  <terrain id="trees" key="t" name="Trees" colour="#9fb47c" pattern="trees" screen="1"/>
  <terrain id="rocks" key="r" name="Rocks" colour="#cdb28c" pattern="rocks" screen="0"/>
  <terrain id="arroyo" key="a" name="Arroyo" colour="#d8c296" pattern="gully" screen="0"/>
  <terrain id="house" key="h" name="Adobe house" colour="#d3a878" pattern="adobe" screen="1"/>
  <terrain id="stone-building" key="d" name="Stone building" colour="#cbc2b2" pattern="masonry" screen="2"/>
  <ground>
    <row n="01">.bs..mmm.s.t..b..s.mmmbb</row>
    <row n="02">h.sh...hhsh....hhsh.mmmb</row>
    <row n="03">h.hsh.hh.hshh.h..hsh...c</row>
    <row n="04">h.hshhhh.hshhhhh.hshh.hc</row>
    <row n="05">ssssssssssssssssssssssss</row>
    <row n="06">hh.hsh..hhhshh..h.hsh.hh</row>
    <row n="07">ht..hsh.th.hsh..hh.hsh.h</row>
    <row n="08">hhhhhshhhhhhshhhhhhhshhh</row>
    <row n="09">hhhhhhshhhhhhshhhhhhhshh</row>
    <row n="10">h..hhhshh..hhshh.hh.hshh</row>
    <row n="11">ssssssssssssssssssssssss</row>
    <row n="12">hh.....s.....pppppphhhsh</row>
    <row n="13">...dddd.s.ddd.pppppp..hs</row>
    <row n="14">h.ddddd.sdddd.pppppph.hs</row>
    <row n="15">httddddd.sddd.pppppphhhh</row>
    <row n="16">hh.dddd..s..t.pppppphh.h</row>
  </ground>
  <feature id="wall" name="Yard wall" colour="#b08a5e" style="wall">
    <hexsides>0203:ne</hexsides>
    <hexsides>0204:se,sw</hexsides>
    <hexsides>0207:e</hexsides>
    <hexsides>0310:se,sw 0210:se,sw</hexsides>
    <hexsides>0214:se,sw</hexsides>
    <hexsides>0405:sw 0305:se</hexsides>
    <hexsides>0313:ne</hexsides>
    <hexsides>0315:se</hexsides>
    <hexsides>0702:w 0701:sw 0601:se,sw 0501:se</hexsides>
    <hexsides>0905:sw 0805:se,sw 0705:se</hexsides>
    <hexsides>0806:se 0807:e</hexsides>
    <hexsides>
      1414:nw 1513:w 1412:sw,w 1411:sw 1311:se,sw 1211:se,sw 1111:se,sw 1011:se,sw 0911:se 0812:e 0913:ne,e
      0914:ne
    </hexsides>
    <hexsides>0904:se,sw</hexsides>
    <hexsides>1110:se,sw 1010:se,sw</hexsides>
    <hexsides>1502:w 1501:sw 1401:se,sw 1301:se 1202:e</hexsides>
    <hexsides>1502:se</hexsides>
    <hexsides>1705:sw 1605:se,sw 1505:se</hexsides>
    <hexsides>1704:se,sw</hexsides>
    <hexsides>1710:se,sw</hexsides>
    <hexsides>1905:sw 1805:se</hexsides>
    <hexsides>2303:sw,w 2202:sw 2102:se,sw 2002:se</hexsides>
    <hexsides>2010:se,sw</hexsides>
    <hexsides>2013:e 2014:ne</hexsides>
    <hexsides>2204:se,sw</hexsides>
    <hexsides>2305:sw 2205:se</hexsides>
  </feature>
  <feature id="high-wall" name="High or party wall" colour="#6e4a2c" style="high-wall">
    <hexsides>0103:se</hexsides>
    <hexsides>0107:ne</hexsides>
    <hexsides>0108:e,se,sw</hexsides>
    <hexsides>0109:e 0110:ne</hexsides>
    <hexsides>0115:se</hexsides>
    <hexsides>0410:nw 0509:w 0408:sw 0308:se,sw 0208:se,sw</hexsides>
    <hexsides>0209:e</hexsides>
    <hexsides>0308:e</hexsides>
    <hexsides>0714:se,sw 0614:se,sw 0514:se,sw 0414:se,sw 0314:se</hexsides>
    <hexsides>0402:se</hexsides>
    <hexsides>0408:ne,e,se</hexsides>
    <hexsides>0410:ne,e</hexsides>
    <hexsides>0504:e</hexsides>
    <hexsides>0507:se</hexsides>
    <hexsides>0508:se,sw</hexsides>
    <hexsides>0509:e 0510:ne,e</hexsides>
    <hexsides>0604:ne,e</hexsides>
    <hexsides>0703:e 0704:ne,e</hexsides>
    <hexsides>0707:se</hexsides>
    <hexsides>0910:w 0909:sw,w 0808:sw 0708:se</hexsides>
    <hexsides>0803:ne</hexsides>
    <hexsides>0803:se</hexsides>
    <hexsides>0808:e,se</hexsides>
    <hexsides>0902:se</hexsides>
    <hexsides>0906:e 1007:ne</hexsides>
    <hexsides>0908:ne,e,se,sw</hexsides>
    <hexsides>0909:e 0910:ne</hexsides>
    <hexsides>1007:se</hexsides>
    <hexsides>1210:nw 1309:w 1208:sw 1108:se,sw 1008:se,sw</hexsides>
    <hexsides>1009:e</hexsides>
    <hexsides>1102:se</hexsides>
    <hexsides>1106:se</hexsides>
    <hexsides>1108:ne,e</hexsides>
    <hexsides>1203:e 1204:ne,e</hexsides>
    <hexsides>1208:se</hexsides>
    <hexsides>1210:ne,e</hexsides>
    <hexsides>1303:se</hexsides>
    <hexsides>1406:sw 1306:se</hexsides>
    <hexsides>1404:ne,e</hexsides>
    <hexsides>1408:e,se</hexsides>
    <hexsides>1504:e</hexsides>
    <hexsides>1709:sw,w 1608:sw 1508:se,sw</hexsides>
    <hexsides>1509:e 1510:ne,e</hexsides>
    <hexsides>1608:ne,e,se</hexsides>
    <hexsides>1702:se</hexsides>
    <hexsides>1707:ne,e 1708:ne,e,se,sw</hexsides>
    <hexsides>1803:se</hexsides>
    <hexsides>1807:se</hexsides>
    <hexsides>2009:sw,w 1908:sw 1808:se,sw</hexsides>
    <hexsides>1809:e,se</hexsides>
    <hexsides>1810:ne,e</hexsides>
    <hexsides>1908:ne,e,se</hexsides>
    <hexsides>2003:se</hexsides>
    <hexsides>2004:e</hexsides>
    <hexsides>2007:se</hexsides>
    <hexsides>2008:se,sw</hexsides>
    <hexsides>2009:e</hexsides>
    <hexsides>2112:e</hexsides>
    <hexsides>2114:se 2115:e,se</hexsides>
    <hexsides>2116:ne 2216:nw,ne</hexsides>
    <hexsides>2207:se</hexsides>
    <hexsides>2410:w 2409:sw,w 2308:sw 2208:se</hexsides>
    <hexsides>2212:se</hexsides>
    <hexsides>2406:sw 2306:se</hexsides>
    <hexsides>2308:ne,e,se</hexsides>
    <hexsides>2314:se,sw</hexsides>
    <hexsides>2315:e</hexsides>
    <hexsides>2409:ne</hexsides>
  </feature>
  <feature id="barricade" name="Barricade" colour="#8a7a58" style="barricade">
    <hexsides>0709:se</hexsides>
    <hexsides>1409:se</hexsides>
    <hexsides>2111:e</hexsides>
  </feature>
  <feature id="hedge" name="Hedge or fence" colour="#55793f" style="hedge"/>
  <area name="Church">1114</area>
  <area name="Jail">0513</area>
  <area name="Town offices">0615</area>
  <area name="Plaza">1714</area>
  <label text="Town offices" hex="0516"/>
  <label text="Plaza de Armas" hex="1715"/>
  <label text="To the river and El Paso" hex="1401"/>
  <label text="To the customs house" hex="2305"/>
  <label text="To the barracks" hex="1016"/>
</board>
