<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="Béatrice" rules="siege">
  <summary>13 March 1954. Six battalions against four Legion companies, on the siege's first night.</summary>
  <briefing>
    <p>
      Three small hills stand astride Route 41, two and a half kilometres north-east of the French camp at Điện
      Biên Phủ. The French call them Béatrice; the Vietnamese, Him Lam. For days the Viet Minh's trenches have
      been creeping out of the jungle, and they now end fifty metres from the wire. At five in the afternoon,
      guns that have been hauled over the mountains open fire.
    </p>
    <p>
      The hills will probably fall, as they did. To win, each side must do better than its commanders did that
      night: the Viet Minh sooner and at less cost, the French longer and at more.
    </p>
  </briefing>
  <side id="viet-minh" name="Viet Minh" colour="#b8452f" emblem="star" points-a-step="1" role="besieger" shells="24">
    <briefing>
      <p>
        Take all four strongpoints, quickly, and keep your battalions for the weeks to come. Shell a hill before
        you storm it. Go in from an assault base if you can: it shelters you from the defenders' fire, and lets
        you feed in fresh troops between rounds. An attack from a second side helps, but out of the open it is
        costly.
      </p>
    </briefing>
  </side>
  <side id="france" name="France" colour="#2f4f8f" emblem="roundel" opening-points="25" points-a-step="2" role="garrison" shells="14">
    <briefing>
      <p>
        No relief will come before dawn. You score for each strongpoint still yours as a turn ends, and for every
        step that the enemy loses. The camp's guns are your strength, but they are under fire themselves and have
        few shells to give you: they do most harm to attackers caught in the open. A hill just lost gives its
        captor no shelter from an immediate counterattack.
      </p>
    </briefing>
  </side>
  <calendar start="1954-03-13 17:00" turns="7" dawn="06:00" dusk="18:20"/>
  <board file="boards/dien-bien-phu.xml"/>
  <window from="2813" to="4527"/>
  <counters file="../counters/dien-bien-phu-viet-minh.xml"/>
  <counters file="../counters/dien-bien-phu-france.xml"/>
  <!-- The three assault battalions are at the mouths of the saps, and the three in reserve are still in the jungle. -->
  <unit counter="428-141" side="viet-minh" hex="4119" hidden="yes"/>
  <unit counter="11-141" side="viet-minh" hex="3516" hidden="yes"/>
  <unit counter="130-209" side="viet-minh" hex="3825" hidden="yes"/>
  <unit counter="16-141" side="viet-minh" hex="4418" hidden="yes"/>
  <unit counter="154-209" side="viet-minh" hex="4027" hidden="yes"/>
  <unit counter="166-209" side="viet-minh" hex="3514" hidden="yes"/>
  <unit counter="a-45" side="viet-minh" hex="off-map"/>
  <unit counter="b-45" side="viet-minh" hex="off-map"/>
  <unit counter="a-675" side="viet-minh" hex="off-map"/>
  <unit counter="b-675" side="viet-minh" hex="off-map"/>
  <unit counter="a-83" side="viet-minh" hex="off-map"/>
  <unit counter="b-83" side="viet-minh" hex="off-map"/>
  <unit counter="a-237" side="viet-minh" hex="off-map"/>
  <unit counter="b-237" side="viet-minh" hex="off-map"/>
  <unit counter="9-13dble" side="france" hex="3619"/>
  <unit counter="10-13dble" side="france" hex="3420"/>
  <unit counter="11-13dble" side="france" hex="3622"/>
  <unit counter="12-13dble" side="france" hex="3521"/>
  <unit counter="4-4rac" side="france" hex="off-map"/>
  <unit counter="5-4rac" side="france" hex="off-map"/>
  <unit counter="6-4rac" side="france" hex="off-map"/>
  <marker kind="strongpoint" hex="3619" side="france" name="Béatrice 1"/>
  <marker kind="strongpoint" hex="3420" side="france" name="Béatrice 2"/>
  <marker kind="strongpoint" hex="3622" side="france" name="Béatrice 3"/>
  <marker kind="strongpoint" hex="3521" side="france" name="Béatrice 4"/>
  <!-- The line of the saps is estimated. -->
  <marker kind="trench" hex="4119" side="viet-minh"/>
  <marker kind="trench" hex="4019" side="viet-minh"/>
  <marker kind="trench" hex="3919" side="viet-minh"/>
  <marker kind="trench" hex="3819" side="viet-minh"/>
  <marker kind="assault-base" hex="3719" side="viet-minh"/>
  <marker kind="trench" hex="3517" side="viet-minh"/>
  <marker kind="trench" hex="3518" side="viet-minh"/>
  <marker kind="trench" hex="3418" side="viet-minh"/>
  <marker kind="assault-base" hex="3419" side="viet-minh"/>
  <marker kind="trench" hex="3824" side="viet-minh"/>
  <marker kind="trench" hex="3724" side="viet-minh"/>
  <marker kind="assault-base" hex="3723" side="viet-minh"/>
  <marker kind="supply" hex="4519" side="viet-minh"/>
  <marker kind="supply" hex="2827" side="france"/>
  <objective name="Béatrice 1" hex="3619" holder="france">
    <award side="viet-minh" points="10"/>
    <award side="france" points-a-turn="2"/>
  </objective>
  <objective name="Béatrice 2" hex="3420" holder="france">
    <award side="viet-minh" points="10"/>
    <award side="france" points-a-turn="2"/>
  </objective>
  <objective name="Béatrice 3" hex="3622" holder="france">
    <award side="viet-minh" points="10"/>
    <award side="france" points-a-turn="2"/>
  </objective>
  <objective name="Béatrice 4" hex="3521" holder="france">
    <award side="viet-minh" points="10"/>
    <award side="france" points-a-turn="2"/>
  </objective>
  <level name="Marginal victory" margin="1"/>
  <level name="Clear victory" margin="10"/>
  <level name="Decisive victory" margin="25"/>
  <history victor="viet-minh">
    <result>All of Béatrice had fallen by about midnight, some seven hours after the first shell.</result>
    <account>
      <p>
        The barrage began at 17:00. One shell killed Major Pégot, commanding the battalion, and another soon
        afterwards killed Lieutenant-Colonel Gaucher, commanding the sector. Regiments 141 and 209 took the
        north-east and south-east hills within two hours of going in. The headquarters hill held out longer. No
        counterattack came from the camp.
      </p>
      <p>
        The French war diary counts 475 men lost, of some 520. The Viet Minh counted 320 of their own; the French
        claimed 600 dead. In the game's terms, Béatrice 1 and 3 fell on turn 2 and the others on turn 4, for seven
        French steps and, on the higher figure, three Viet Minh. That result scores level.
      </p>
      <p>
        The hour of the end, the absence of a counterattack, which company held which hill, the battalions other
        than 428 and the French figure of 600 are recalled without a source. The starting places, the saps and the stocks of shells are estimates.
      </p>
    </account>
    <fell place="Béatrice" to="viet-minh" date="1954-03-13 23:59">About midnight; the hour is recalled.</fell>
    <fell place="Béatrice 1" to="viet-minh" date="1954-03-13 20:30">Two hours after the assault began, whose hour is estimated.</fell>
    <fell place="Béatrice 3" to="viet-minh" date="1954-03-13 20:30">The same.</fell>
    <losses side="viet-minh" low="320" high="600" men-a-step="200">Their own count, and the dead that the French claimed.</losses>
    <losses side="france" low="475" high="475" men-a-step="65">From the war diary.</losses>
    <episode when="1954-03-13 17:00" title="The bombardment opens">
      <text>
        <p>
          Some 520 legionnaires of III/13 DBLE hold three hills beside Route 41, two and a half kilometres from the
          camp. The Viet Minh's trenches have come within 50 metres of the wire. At 17:00 guns and mortars open on
          the hills.
        </p>
      </text>
      <basis>
        The Bách khoa article for the hour and the hills, the Mémorial diary for the strength, and Forum
        Sicherheitspolitik for the trenches. The companies' hills are recalled; the trenches' course and the
        regiments' places are estimated.
      </basis>
      <position side="france" name="9 Company" hexes="3619"/>
      <position side="france" name="10 and 12 Companies" hexes="3420 3521"/>
      <position side="france" name="11 Company" hexes="3622"/>
      <line side="viet-minh" name="Approach trenches" hexes="3317 3617 3818 3921 3823"/>
      <position side="viet-minh" name="Regiment 141" hexes="3516 4119"/>
      <position side="viet-minh" name="Regiment 209" hexes="3825"/>
    </episode>
    <episode when="1954-03-13 18:30" title="Three battalions go in">
      <text>
        <p>
          One battalion goes for each hill: two from Regiment 141 in the north, and one from Regiment 209 in the
          south-east. Shells kill Major Pégot and then Lieutenant-Colonel Gaucher, so that both the battalion and
          its sector lose their commanders.
        </p>
      </text>
      <basis>
        The Bách khoa article for the attack, and History Mapped for the two deaths. The hour and the lines of
        attack are estimated; Battalions 11 and 130 are recalled.
      </basis>
      <position side="france" name="III/13 DBLE" hexes="3619 3420 3521 3622"/>
      <thrust side="viet-minh" name="Battalion 428" hexes="4119 3919 3619"/>
      <thrust side="viet-minh" name="Battalion 11" hexes="3516 3418 3420"/>
      <thrust side="viet-minh" name="Battalion 130" hexes="3825 3724 3622"/>
    </episode>
    <episode when="1954-03-13 20:30" title="Two hills are taken">
      <text>
        <p>
          The north-east and south-east hills have fallen after about two hours of fighting. The two companies on
          the twin-topped headquarters hill still hold, and the struggle for it is harder.
        </p>
      </text>
      <basis>
        The Bách khoa article for the order and length of the fights. The hour follows from the estimated start of
        the assault, and the lines of attack are estimated.
      </basis>
      <position side="viet-minh" name="Battalion 428" hexes="3619"/>
      <position side="viet-minh" name="Battalion 130" hexes="3622"/>
      <position side="france" name="10 and 12 Companies" hexes="3420 3521"/>
      <thrust side="viet-minh" name="Battalion 11" hexes="3417 3318 3420"/>
    </episode>
    <episode when="1954-03-13 23:59" title="Béatrice falls">
      <text>
        <p>
          The headquarters hill is overrun, and no counterattack comes from the camp. The battalion has lost 475
          men; the Viet Minh count 320 of their own.
        </p>
      </text>
      <basis>
        The Theatrum Belli diary for the French loss, and the Bách khoa article for the Viet Minh's; the French
        claimed more. The hour and the absence of a counterattack are recalled.
      </basis>
      <position side="viet-minh" name="Regiment 141" hexes="3619 3420 3521"/>
      <position side="viet-minh" name="Regiment 209" hexes="3622"/>
      <lost side="viet-minh" men="320"/>
      <lost side="france" men="475"/>
    </episode>
    <source title="Trận Him Lam, Bách khoa Toàn thư Việt Nam" url="https://bktt.vn/Trận_Him_Lam"/>
    <source title="Quân đội nhân dân: the taking of Him Lam" url="https://www.qdnd.vn/quoc-phong-an-ninh/chien-thang-dien-bien-phu-moc-son-lich-su/dien-bien-chien-dich/tieu-diet-hoan-toan-vi-tri-him-lam-768584"/>
    <source title="Theatrum Belli: the garrison's daily war diary" url="https://theatrum-belli.com/dien-bien-phu-journal-de-marche-du-21-mars-1954/"/>
    <source title="Diên Biên Phu Mémorial: the diary of 10 March 1954" url="https://dienbienphu-memorial.fr/10-mars-1954"/>
    <source title="History Mapped: the battle, after Wikipedia" url="https://github.com/PickleSoda/history-mapped"/>
    <source title="Forum Sicherheitspolitik: the trenches before Béatrice" url="https://forum-sicherheitspolitik.org/showthread.php?tid=6018&amp;pid=236075"/>
  </history>
</scenario>
