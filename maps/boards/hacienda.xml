<?xml version="1.0" encoding="UTF-8"?>
<board version="1" title="The hacienda" columns="24" rows="16" orientation="pointy" metres-a-hex="9">
  <notes>
    <p>
      Invented ground: a walled hacienda in the north of Mexico, with its chapel, yards and fields. Turned
      half round it is nearly the same, so that neither edge is the better.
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
    <row n="01">..a.bb..s.mmmm...tt..bb.</row>
    <row n="02">b.a.b.h.s.mmmm.h.t..rr..</row>
    <row n="03">b..a..h..s.mmm.....c.r..</row>
    <row n="04">..a....c.s......mm.cc...</row>
    <row n="05">..a.mm.c..s..b..mmm...b.</row>
    <row n="06">.a.mmm...hshhh.......bb.</row>
    <row n="07">.a......thpppp..hh..t...</row>
    <row n="08">a..r..ddppppppphhh..rr..</row>
    <row n="09">..rr..dddppppppphh..r..a</row>
    <row n="10">...t..dd..ppppht......a.</row>
    <row n="11">.bb.......hhhsh...mmm.a.</row>
    <row n="12">.b...mmm..b..s..c.mm.a..</row>
    <row n="13">...bc.mm......s.c....a..</row>
    <row n="14">..r.c.....mmm.s..h..a..b</row>
    <row n="15">..rr..t.h.mmmm.s.h.b.a.b</row>
    <row n="16">.bb..tt...mmmm.s..cb.a..</row>
  </ground>
  <feature id="wall" name="Yard wall" colour="#b08a5e" style="wall">
    <hexsides>1005:sw 0905:se,sw 0805:se 0706:e,se 0707:e</hexsides>
    <hexsides>0711:e 0712:ne 0812:nw,ne 0912:nw,ne 1012:nw</hexsides>
    <hexsides>0906:sw 0806:se 0807:e</hexsides>
    <hexsides>0907:se</hexsides>
    <hexsides>0910:ne 1010:nw,ne,e</hexsides>
    <hexsides>1407:e 1408:ne 1508:nw,ne</hexsides>
    <hexsides>1806:w 1805:sw 1705:se,sw 1605:se,sw 1505:se</hexsides>
    <hexsides>1512:ne 1612:nw,ne 1712:nw 1811:w,nw 1810:w</hexsides>
    <hexsides>1609:se</hexsides>
    <hexsides>1610:e,se,sw</hexsides>
  </feature>
  <feature id="high-wall" name="High or party wall" colour="#6e4a2c" style="high-wall">
    <hexsides>1111:e</hexsides>
    <hexsides>1306:e</hexsides>
  </feature>
  <feature id="barricade" name="Barricade" colour="#8a7a58" style="barricade"/>
  <feature id="hedge" name="Hedge or fence" colour="#55793f" style="hedge">
    <hexsides>0711:se,sw 0611:se 0512:e 0613:ne,e 0614:ne 0714:nw,ne 0814:nw 0913:w,nw 0912:w</hexsides>
    <hexsides>1806:nw,ne 1906:nw 2005:w 1904:sw,w 1903:sw 1803:se,sw 1703:se 1604:e,se 1605:e</hexsides>
  </feature>
  <area name="Chapel">0809</area>
  <area name="Courtyard">1309</area>
  <area name="Great house">1708</area>
  <label text="Arroyo Seco" hex="0204"/>
  <label text="Arroyo Hondo" hex="2313"/>
  <label text="To the railway" hex="0901"/>
  <label text="To the village" hex="1616"/>
</board>
