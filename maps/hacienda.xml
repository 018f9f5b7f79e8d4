<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" title="The Hacienda" rules="platoon">
  <summary>An invented meeting in the Mexican Revolution. Choose your army, its period and its supports.</summary>
  <briefing>
    <p>
      Two columns have each sent a platoon ahead to the same hacienda, for its well and its maize. The place and the
      fight are invented.
    </p>
    <p>
      Each side first chooses its army, faction and period, and spends its support points. Left as they are, Federal
      foot come from the north and mounted rebels from the south, both of the middle of the war.
    </p>
    <p>
      The chapel, the courtyard and the great house are each worth 15 points at the end of the eighth turn. Every man
      lost gives the enemy one, and every point of force morale three. A side whose force morale breaks loses at once.
      The country is open, so patrols meet and lock at 9 hexes, short of the walls.
    </p>
  </briefing>
  <side id="north" name="Northern column" colour="#34558b" emblem="roundel" points-a-step="1" edge="north" army="government" period="middle" choose="yes">
    <briefing>
      <p>
        Push your patrols for the walls: whoever has a jump-off point nearest is first into hard cover. The great
        house is a little nearer to you, and the arroyo leads round to the chapel. Whoever holds both buildings commands
        the courtyard, so do not hurry into it.
      </p>
    </briefing>
  </side>
  <side id="south" name="Southern column" colour="#2b7a3b" emblem="star" points-a-step="1" edge="south" army="revolutionary" period="middle" choose="yes">
    <briefing>
      <p>
        Push your patrols for the walls: whoever has a jump-off point nearest is first into hard cover. The chapel is
        a little nearer to you, and the arroyo leads round to the great house. Horses cannot enter a building, so
        riders should get down behind the yards and go in on foot.
      </p>
    </briefing>
  </side>
  <calendar start="1914-03-12 09:00" turns="8" turn-minutes="10"/>
  <board file="boards/hacienda.xml"/>
  <counters file="../counters/hacienda.xml"/>
  <counters file="../counters/mexico-lists.xml"/>
  <unit counter="federal-major" side="north" hex="off-map"/>
  <unit counter="federal-lieutenant" side="north" hex="off-map"/>
  <unit counter="federal-sergeant" side="north" hex="off-map"/>
  <unit counter="federal-1" side="north" hex="off-map"/>
  <unit counter="federal-2" side="north" hex="off-map"/>
  <unit counter="federal-3" side="north" hex="off-map"/>
  <unit counter="federal-4" side="north" hex="off-map"/>
  <unit counter="rebel-major" side="south" hex="off-map"/>
  <unit counter="rebel-lieutenant" side="south" hex="off-map"/>
  <unit counter="rebel-sergeant" side="south" hex="off-map"/>
  <unit counter="rebel-1" side="south" hex="off-map"/>
  <unit counter="rebel-2" side="south" hex="off-map"/>
  <unit counter="rebel-3" side="south" hex="off-map"/>
  <unit counter="rebel-4" side="south" hex="off-map"/>
  <objective name="Chapel" hex="0909" points="15"/>
  <objective name="Courtyard" hex="1309" points="15"/>
  <objective name="Great house" hex="1608" points="15"/>
  <level name="Victory" margin="5"/>
  <level name="Decisive victory" margin="50"/>
  <options game="meeting" patrol-lock="9"/>
  <what-if id="attack" name="An attack">The northern column attacks and the southern one defends, in place of a meeting.</what-if>
  <event what-if="attack" when="turn" turn="1">
    <set option="game" value="attack"/>
  </event>
  <history>
    <result>This battle is invented.</result>
    <account>
      <p>
        The ground, the date and the forces stand for no real place, day or unit. The armies and their supports follow
        the Mexican Revolution lists written for Too Fat Lardies' Chain of Command.
      </p>
    </account>
  </history>
</scenario>
