<?xml version="1.0" encoding="UTF-8"?>
<guide version="1" title="First battle" scenario="../beatrice.xml" side="viet-minh">
  <idle>
    <p>Play on. A card will come when there is something new to explain.</p>
    <p>Each turn: shell the hill that you mean to take, move two battalions next to it, and assault it.</p>
    <p>The bar at the foot of the map always says what you can do next.</p>
  </idle>

  <!-- The board. These have no moment of their own, so they give way to a player who starts without them. -->
  <card id="welcome" title="13 March 1954">
    <text>
      <p>
        You command the Viet Minh, in red. The computer commands the French, in blue, dug in on the hills that they
        call Béatrice. You have one night to take them.
      </p>
      <p>
        These cards teach the game as you play it, and mark in purple what they mean. The dice are real, and you
        are free to do something else at any time.
      </p>
    </text>
    <point>3619 3420 3622 3521</point>
  </card>
  <card id="hexes" title="Hexes">
    <text>
      <p>
        The map is divided into six-sided spaces called hexes, each about 150 metres across. Every hex touches six
        others.
      </p>
      <p>
        Troops stand in a hex, move from one to the next, and attack a hex that touches their own. The ground in it
        matters: jungle is slow, and a hill is hard to take.
      </p>
      <p>Rest the pointer on a hex to see what is in it.</p>
    </text>
    <point around="yes">3921</point>
  </card>
  <card id="pan" title="Moving the map">
    <text>
      <p>The battlefield is larger than the window. The small map in the corner shows all of it.</p>
      <p>From the keyboard, the arrows move a cursor and Space clicks.</p>
    </text>
    <task>Hold the mouse button down on the map, and drag it a little way.</task>
    <until did="pan"/>
  </card>
  <card id="zoom" title="Zooming">
    <text>
      <p>Go closer to read the pieces, or further out to see the whole field.</p>
      <p>If you ever lose your place, the Home key brings you back to the action.</p>
    </text>
    <task>Turn the mouse wheel over the map, or press + or -.</task>
    <until did="zoom"/>
  </card>
  <card id="counter" title="Reading a counter">
    <text>
      <p>Each square piece, or counter, is a unit. This is your Battalion 428. The crossed box means infantry.</p>
      <p>
        From the left, its three figures are fire, for shooting; close combat, for storming a hex; and morale, for
        staying steady. Higher is better.
      </p>
    </text>
    <point counter="428-141" enlarge="yes"/>
  </card>
  <card id="steps" title="Steps">
    <text>
      <p>
        The small squares down a counter's left side are its steps: the losses that it can take. It is destroyed when
        the last one goes.
      </p>
      <p>
        A French company starts with two, and a battalion of yours with three. Rest the pointer on any counter to
        learn more.
      </p>
    </text>
    <point counter="9-13dble" enlarge="yes"/>
  </card>
  <card id="objectives" title="Strongpoints">
    <text>
      <p>
        Each French company stands in a strongpoint: a ring of wire and bunkers that blunts both shells and assaults.
      </p>
      <p>
        The flag beside each one marks it as an objective, a hex that is worth points. Take all four and the battle
        ends.
      </p>
    </text>
    <point>3619 3420 3622 3521</point>
  </card>
  <card id="turn" title="The turn">
    <text>
      <p>The battle lasts seven turns of two hours. In each, you play and then the French do.</p>
      <p>
        Your part, called an impulse, has three phases: bombard, move, assault, in that order. The top bar lights the
        one that you are in.
      </p>
      <p>There is no clock, so take as long as you like.</p>
    </text>
    <point control="phases"/>
  </card>

  <card id="end" title="What to play next" pause="yes">
    <when over="yes"/>
    <text>
      <p>
        The battle is over, and you know the game. The result sets your score beside what really happened, and says
        how kind the dice were.
      </p>
      <p>
        Next, pick France as your side and hold Béatrice, or storm Gabrielle before help reaches it. After that, The
        Five Hills adds digging and supply, and leads to the whole siege.
      </p>
    </text>
    <suggest scenario="../beatrice.xml">Béatrice again</suggest>
    <suggest scenario="../gabrielle.xml">Gabrielle</suggest>
    <suggest scenario="../five-hills.xml">The Five Hills</suggest>
  </card>

  <!-- What has just happened comes before what to do next. -->
  <card id="fired-on" title="Under fire" pause="yes">
    <when active="viet-minh" phase="Assault" rolled="france"/>
    <text>
      <p>
        Before your men can close, the defenders fire at one of the hexes that they come from, often with help from
        the camp's guns. The panel shows the French roll.
      </p>
      <p>Troops in an assault base have cover. Those out in the open suffer most.</p>
    </text>
    <point at="result"/>
    <point control="roll"/>
  </card>
  <card id="taken" title="A hill is yours" pause="yes">
    <when objectives="1" preview="none"/>
    <text>
      <p>The strongpoint's flag has turned red, and its ten points are in your score.</p>
      <p>
        An objective belongs to whoever entered it last. If you march on and leave it empty, the French may walk back
        in.
      </p>
    </text>
    <point control="score"/>
  </card>
  <card id="french-turn" title="The French reply" pause="yes">
    <when active="france"/>
    <text>
      <p>
        Your part of the turn is over. Now the French bombard, move and assault, by the same rules and with the same
        dice. They know only what their own men can see.
      </p>
      <p>Watch the map, or press Space to skip ahead. The log, at the bottom right, keeps all that happens.</p>
    </text>
    <point control="phases"/>
  </card>
  <card id="hit" title="Taking a hit">
    <when offered="pick"/>
    <text>
      <p>This result could fall on more than one of your units, so you choose which.</p>
      <p>Spare the one that you need most.</p>
      <p>A unit that checks morale is disorganised if a die rolls higher than its third figure.</p>
    </text>
    <task>Click one of the units in the panel.</task>
    <until did="pick"/>
    <point control="unit"/>
  </card>
  <card id="result" title="The result">
    <when rolled="viet-minh" phase="Bombard" preview="none"/>
    <text>
      <p>The die picked a row of the table. Where that row meets the lit column is the result, spelt out beside the die.</p>
      <p>
        A miss is no disaster, and a hit is no victory: fire wears defenders down, but never takes their last step.
        Only an assault clears a hex.
      </p>
    </text>
    <point at="result"/>
    <point control="roll table"/>
  </card>
  <card id="disorganised" title="Disorganised">
    <when badge="D" preview="none" selected="no"/>
    <when badge="D" offered="commit pass"/>
    <text>
      <p>
        The orange D marks a disorganised unit. It fights at half strength and cannot move, so this is the time to
        assault an enemy who has one.
      </p>
      <p>A second D costs the French a step, and sends one of your battalions running for the jungle.</p>
    </text>
    <point badge="D" enlarge="yes"/>
  </card>
  <card id="tired" title="Tired">
    <when badge="T" preview="none" selected="no"/>
    <text>
      <p>
        When the assault or the turn ends, a disorganised unit rallies but is tired, with a yellow T. It fires and
        assaults one column to the left, and is shaken more easily.
      </p>
      <p>A whole turn of doing nothing, unharmed, cures it.</p>
    </text>
    <point badge="T" enlarge="yes"/>
  </card>
  <card id="winning" title="How to win">
    <when from-turn="2" active="viet-minh" preview="none" selected="no"/>
    <text>
      <p>
        The side with more points at the end wins. You get 10 for each strongpoint and 1 for each French step. The
        French start with 25, and get 2 for each of your steps and 2 a turn for each strongpoint that they still hold.
      </p>
      <p>So be quick, but not reckless. Rest the pointer on the score to see the sums.</p>
    </text>
    <point control="score"/>
  </card>
  <card id="help" title="When in doubt" after="winning">
    <when from-turn="2" active="viet-minh" preview="none" selected="no"/>
    <text>
      <p>
        The bottom bar says what you can do next. If a click does nothing, it says why, with a link to the rule. The
        Rules button opens the whole rulebook.
      </p>
      <p>The game is saved every turn, and Continue on the start screen takes it up again, without these cards.</p>
    </text>
    <point control="prompt rules"/>
  </card>

  <card id="plan" title="Over to you" after="help">
    <when from-turn="2" active="viet-minh" preview="none" selected="no"/>
    <text>
      <p>
        The rest of the night goes the same way. Shell a hill, bring two fresh battalions into the assault base
        beside it, and assault when the odds are good.
      </p>
      <p>
        Pull worn battalions back into the trenches or the jungle: the French guns hurt most in the open.
      </p>
      <p>A strongpoint that stands empty needs no assault. Just move into it.</p>
    </text>
    <point>3419 3723</point>
  </card>

  <!-- Bombarding. -->
  <card id="bombard" title="Bombarding" after="turn">
    <when phase="Bombard" offered="target" turn="1" preview="none"/>
    <text>
      <p>
        Start by softening up a hill. Your guns stand behind the mountains, off the map, and can reach any of the hexes
        that are lit in yellow.
      </p>
      <p>Picking a target commits you to nothing: you will see the odds first.</p>
    </text>
    <task>Click Béatrice 1, marked in purple.</task>
    <until preview="fire"/>
    <until did="pass"/>
    <until rolled="viet-minh"/>
    <point>3619</point>
  </card>
  <card id="odds" title="Reading the odds">
    <when phase="Bombard" preview="fire" offered="commit"/>
    <text>
      <p>
        The panel on the right has picked some guns. Their fire adds up to a column of the table, and cover, such as
        the strongpoint, shifts it left. Further right is better for you.
      </p>
      <p>
        One die will pick the row. You need not work it out: the bars give the exact chance of each result, and green
        is good for you.
      </p>
    </text>
    <task>Click Fire to roll the die.</task>
    <until did="commit"/>
    <point control="odds confirm"/>
  </card>
  <card id="shells" title="Shells" after="odds">
    <when phase="Bombard" offered="target pass"/>
    <text>
      <p>
        Each battery fires once a turn and spends a shell, and your stock must last the night. Each hex can be shelled
        once a turn.
      </p>
      <p>Shells are best spent on a hill that you are about to assault. Keep the rest for now.</p>
    </text>
    <task>Click End bombardment.</task>
    <until did="pass"/>
    <point control="tracks pass"/>
  </card>

  <!-- Moving. -->
  <card id="select" title="Picking a unit">
    <when phase="Move" offered="move" selected="no"/>
    <text>
      <p>Now your infantry moves. Every unit may, in any order.</p>
      <p>
        A dashed border means that a unit is hidden: the French see only the back of its counter, until it comes close
        or into plain view.
      </p>
    </text>
    <task>Click Battalion 428, marked in purple.</task>
    <until selected="yes"/>
    <until did="move"/>
    <point counter="428-141"/>
  </card>
  <card id="move" title="Moving">
    <when phase="Move" selected="yes"/>
    <text>
      <p>
        It can reach any hex lit in blue. A battalion has 12 movement points a turn: a road costs 1 a hex, open
        ground and the zigzag trenches 2, a hill 3 and jungle 4 points.
      </p>
      <p>Point at a lit hex to see the way there and its cost.</p>
    </text>
    <task>Click the spiked ring marked in purple, or any other lit hex.</task>
    <until did="move"/>
    <point in-reach="yes">3719 3419 3723</point>
  </card>
  <card id="zones" title="Zones of control">
    <when phase="Move" active="viet-minh" contact="yes" selected="no"/>
    <text>
      <p>
        You are next to the enemy. A unit in good order controls the six hexes around it, and an enemy who enters one
        must stop there for the turn.
      </p>
      <p>So nobody slips past a steady defender. Your own units have such zones too.</p>
      <p>A counter turns grey when it can move no further.</p>
    </text>
    <point at="contact" around="yes"/>
  </card>
  <card id="bases" title="Assault bases" after="move">
    <when phase="Move" offered="move" selected="no"/>
    <text>
      <p>The three spiked rings are assault bases, dug up to the French wire. Each holds two battalions.</p>
      <p>
        Troops who attack from one keep its cover, and fresh battalions in or beside it can join an assault that has
        already begun. From any other hex they attack in the open.
      </p>
    </text>
    <point>3719 3419 3723</point>
  </card>
  <card id="undo" title="Changing your mind" after="bases">
    <when phase="Move" offered="move" did="move"/>
    <text>
      <p>You can take back anything as far as the last roll of the dice, or the last thing that you found out.</p>
      <p>So try a move, look at the odds that it gives, and think again.</p>
    </text>
    <task>Click Undo to take the move back, then Redo to make it again.</task>
    <until did="move"/>
    <until did="pass"/>
    <point control="undo redo"/>
  </card>
  <card id="numbers" title="Strength in numbers" after="undo">
    <when phase="Move" offered="move" turn="1" occupied="3719"/>
    <text>
      <p>
        One battalion is seldom enough for a strongpoint. Two add their strength, and gain a column if they come from
        different hexes.
      </p>
      <p>The second will be in the open, which is the price of speed.</p>
    </text>
    <task>Click the battalion marked 11/141, then the purple hex above Béatrice 1.</task>
    <until occupied="3618"/>
    <until did="move"/>
    <until did="pass"/>
    <point counter="11-141"/>
    <point>3618</point>
  </card>
  <card id="reserves" title="The rest of the army" after="undo">
    <when phase="Move" offered="move pass"/>
    <text>
      <p>
        Your other battalions wait at the edges of the map. Move them up the trenches now, and they can attack next
        turn.
      </p>
      <p>Next unit finds each in turn and picks it up for you.</p>
    </text>
    <task>Move as many as you like, then click End movement.</task>
    <until did="pass"/>
    <until phase="Assault"/>
    <point control="next pass"/>
  </card>

  <!-- Assaulting. -->
  <card id="assault" title="Assaulting">
    <when phase="Assault" offered="target pass" preview="none"/>
    <text>
      <p>An assault is how ground is taken. The lit hexes are those that your infantry stands next to.</p>
      <p>As with the guns, you will see the odds before you commit.</p>
    </text>
    <task>Click a lit French hex, best of all one with two battalions beside it.</task>
    <until preview="close"/>
    <point at="lit"/>
  </card>
  <card id="assault-odds" title="Assault odds">
    <when preview="close" offered="commit back"/>
    <text>
      <p>
        Your close combat strength against theirs gives a ratio: 18 against 3, say, is 6-1. The strongpoint and the
        hill then shift it left.
      </p>
      <p>The unit marked Lead sets the morale, and takes the first loss.</p>
      <p>If the lit column is 3-1 or better, go in. If not, click Back.</p>
    </text>
    <task>Click Assault if you like the odds.</task>
    <until did="commit"/>
    <point control="shifts confirm"/>
  </card>
  <card id="rounds" title="Another round?">
    <when active="viet-minh" preview="close" offered="commit pass"/>
    <text>
      <p>
        The French still hold. An assault has up to three rounds, and they fire before each. The panel shows the last
        roll, and the odds as they now stand.
      </p>
      <p>
        Press on while the bars are mostly green. Break off if your own men are disorganised, before they rout. A fresh
        battalion, if the panel lists one, joins in with a click.
      </p>
    </text>
    <task>Go in again, or click Break off.</task>
    <until did="commit"/>
    <until did="pass"/>
    <point control="confirm pass"/>
  </card>
  <card id="advance" title="Advancing">
    <when active="viet-minh" phase="Assault" preview="none" offered="commit pass"/>
    <text>
      <p>The defenders are gone, but the hex is not yours until you enter it.</p>
      <p>Be ready for a counterattack: a strongpoint that has just fallen gives you no shelter yet.</p>
    </text>
    <task>Click Advance.</task>
    <until did="commit"/>
    <until did="pass"/>
    <point at="target"/>
    <point control="confirm"/>
  </card>
  <card id="end-assaults" title="Enough for now" after="assault-odds">
    <when phase="Assault" offered="target pass" preview="none"/>
    <text>
      <p>Each battalion may assault once a turn, but none has to. Click a lit hex to see the odds, and go Back if they are poor.</p>
    </text>
    <task>When you have no good attack left, click End assaults.</task>
    <until did="pass"/>
    <until active="france"/>
    <point control="pass"/>
  </card>
  <card id="defend" title="Defending">
    <when active="france" preview="fire" offered="commit"/>
    <when active="viet-minh" phase="Assault" preview="fire" offered="commit"/>
    <text>
      <p>The French are assaulting you, so it is your turn to fire first.</p>
      <p>Guns that are listed in the panel can add their fire, for a shell each. Click one to add or drop it.</p>
    </text>
    <task>Click the red button to fire.</task>
    <until did="commit"/>
    <point at="target"/>
    <point control="confirm"/>
  </card>
</guide>
