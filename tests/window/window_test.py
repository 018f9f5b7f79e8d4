"""Plays the real game with the mouse and the keyboard, and checks the files that it writes."""

import math
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from driver import Game, program, run_without_display, xdotool


def label(name):
    return name.partition(":")[2]


def nearest_to(game, side, kind):
    shown = game.at_rest()

    def distance(name):
        place = [int(part) for part in shown[name].split()]
        foes = ([int(part) for part in shown[foe].split()] for foe in game.named(side))
        return min((math.dist(place, foe) for foe in foes), default=0)

    return sorted(game.named(kind), key=distance)


def close_in(game):
    """Moves the nearest stack that can move together towards the French. Returns where it went."""
    for mover in nearest_to(game, "france", "mover"):
        game.click(mover)
        if game.named("reach"):
            goal = nearest_to(game, "france", "reach")[0]
            game.click(goal)
            return label(goal)
        game.press("Escape")
    return None


def answer(game):
    """Takes the plainest way on from whatever is asked."""
    shown = game.at_rest()
    ways = [name for name in ("ok", "confirm", "pass") if name in shown] + game.named("unit") + game.named("hex")
    game.click(ways[0])


def advance_on(game, side):
    """Activates the counter nearest to the side, or moves the party in hand towards it, or else answers."""
    shown = game.at_rest()
    ways = nearest_to(game, side, "offered")
    if "pass" not in shown and game.named("reach"):
        ways = nearest_to(game, side, "reach")
    ways = ways or [name for name in ("ok", "confirm", "pass") if name in shown]
    game.click((ways + game.named("button") + game.named("unit") + game.named("hex") + game.named("pick"))[0])


def play_until(game, holds):
    while not holds(game.at_rest()):
        answer(game)


def scroll_battles_to_the_end(game):
    shown = game.at_rest()
    xdotool("mousemove", "--window", shown["window"], *shown["battle:beatrice"].split(), "click", "--repeat", 10, 5)
    game.wait("the end of the list", lambda shown: "own:mine" in shown and "settled" in shown)


def save(game, name):
    game.press("ctrl+s")
    game.press(*name, "Return")
    return game.data / "saves" / f"{name}.xml"


def steps(file, kind):
    return ElementTree.parse(file).findall(f"journal/{kind}")


def state(file):
    return ElementTree.tostring(ElementTree.parse(file).find("state"))


class WindowTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.home = Path(scratch.name)

    def assault(self, game):
        """Closes in, turn by turn, until an assault is offered, and makes it. Returns its hex."""
        while not (game.at_rest()["phase"] == "Assault" and "pass" in game.at_rest() and game.named("pick")):
            self.assertEqual(game.at_rest()["waiting"], "decision", "the battle ended without an assault")
            if game.named("mover"):
                close_in(game)
            answer(game)
        target = game.named("pick")[0]
        self.assertIn("Assault", game.click(target)["combat"])
        game.click("confirm")
        return label(target)

    def test_a_force_is_chosen_and_a_command_die_deploys_a_unit(self):
        battle = self.home / "platoon.xml"
        made = run_without_display("setpiece-cli", *"new --rules platoon --size 24x16 --seed 1 -o".split(), battle)
        self.assertEqual(made[0], 0, made[1])
        side = ElementTree.parse(battle).find(".//side").get("id")
        with Game(self.home, battle, "--side", side, "--seed", 1) as game:
            self.assertNotIn("item:0", game.press("l"))
            self.assertIn("item:0", game.click("peek"))
            item = game.click("confirm")["taken:Medical orderly"].split()[0]
            force = int(game.at_rest()["force"])
            self.assertEqual(int(game.click(f"take:{item}")["force"]), force + 1)
            self.assertEqual(int(game.click(f"drop:{item}")["force"]), force)

            while not game.named("tray"):
                shown = game.at_rest()
                ways = [name for name in ("confirm", "pass") if name in shown] + game.named("pick")
                game.click((ways + game.named("reach") + game.named("mover") + game.named("hex"))[0])
            die = label(game.named("tray")[0])
            self.assertIn("held", game.click(f"tray:{die}")[f"face:{die}"])
            self.assertNotIn("held", game.click(f"tray:{die}")[f"face:{die}"])
            self.assertIn("acting", game.click(game.named("unit")[0]))
            hex = label(game.named("pick")[0])
            self.assertIn(f"{side}:{hex}", game.click(f"pick:{hex}"))

    def test_a_charge_and_drags_that_move_face_and_form(self):
        parade = Path(__file__).parent.parent / "client" / "parade.xml"
        with Game(self.home, parade, "--side", "red", "--seed", 1, "--level", "random") as game:
            play_until(game, lambda shown: shown.get("phase") == "Charge" and "aimer:1108" in shown)
            game.click("aimer:1108")
            self.assertIn("Melee", game.click("reach:1508")["combat"])
            play_until(game, lambda shown: shown.get("phase") == "Move" and "mover:0304" in shown)
            self.assertNotIn("red:1108", game.at_rest())

            # Each drag runs to the south-south-east.
            game.click("mover:0304")
            self.assertEqual(game.drag("mover:0304", "reach:0405")["facing:0304"], "sse")
            game.press("ctrl+z")
            self.assertEqual(game.drag("reach:0403", "reach:0505")["facing:0403"], "sse")

            shown = game.click("mover:0306")
            xdotool("mousemove", "--window", shown["window"], *shown["mover:0306"].split(), "mousedown", 1)
            xdotool("mousemove_relative", 30, 0)
            shown = game.wait("the ring", lambda shown: "ring:Square" in shown)
            xdotool("mousemove", "--window", shown["window"], *shown["ring:Square"].split(), "mouseup", 1)
            game.wait("a square", lambda shown: "Right forms square" in shown.values())

    def test_a_formations_key_waits_for_the_click_at_the_cursor(self):
        parade = Path(__file__).parent.parent / "client" / "parade.xml"
        with Game(self.home, parade, "--side", "red", "--seed", 1, "--level", "random") as game:
            play_until(game, lambda shown: shown.get("phase") == "Move" and "mover:0304" in shown)
            entries = game.click("mover:0304")["entries"]
            game.press("Right")
            goal = game.press("period")["cursor"]
            self.assertIn(f"reach:{goal}", game.at_rest())
            self.assertEqual(game.press("shift+c")["entries"], entries)
            self.assertIn(f"red:{goal}", game.press("space"))

    def test_own_scenarios_and_a_generated_battle(self):
        maps = self.home / "data" / "setpiece" / "maps"
        maps.mkdir(parents=True)
        (maps / "broken.xml").write_text("<scenario>", encoding="utf-8")
        new = [program("setpiece-cli"), "new", "--rules", "siege", "--size", "9x9", "--seed", "3"]
        subprocess.run([*new, "--title", "My own", "-o", maps / "mine.xml"], check=True, stdout=subprocess.DEVNULL)
        with Game(self.home) as game:
            scroll_battles_to_the_end(game)
            game.click("own:broken")
            shown = game.wait("the fault", lambda shown: "fault" in shown)
            self.assertIn("broken.xml:1: ", shown["fault"])
            self.assertNotIn("begin", shown)
            game.click("own:mine")
            game.wait("the scenario to be read", lambda shown: "begin" in shown)
            game.click("begin")
            self.assertEqual(ElementTree.parse(save(game, "own")).find("scenario").get("title"), "My own")
        with Game(self.home) as game:
            scroll_battles_to_the_end(game)
            for button in ("generated", "size:small", "another", "seed"):
                game.click(button)
            game.press("4", "2")
            game.click("begin")
            board = ElementTree.parse(save(game, "generated")).find("scenario/board")
            self.assertEqual(board.get("columns"), "16")
            self.assertIn("seed 42.", "".join(board.find("notes").itertext()))

    def test_a_campaign_by_formations_and_standing_orders(self):
        with Game(self.home, "--seed", 1954) as game:
            for button in ("settings", "speed:instant", "close", "battle:dien-bien-phu", "side:viet-minh"):
                game.click(button)
            what_if = game.named("what-if")[0]
            self.assertIn("in-force:" + label(what_if), game.click(what_if))
            game.click("begin")
            play_until(game, lambda shown: "ok" not in shown and shown["phase"] == "Dig")
            self.assertEqual(game.click("overlay:1")["overlay"], "Supply")
            self.assertNotIn("overlay", game.press("1"))

            game.click("pass")
            self.assertTrue(game.named("warning"), "nobody has dug")
            before = int(game.at_rest()["entries"])
            game.click("formation:7")
            goal = nearest_to(game, "france", "reach")[0]
            self.assertGreater(int(game.click(goal)["entries"]), before + 1)
            self.assertEqual(int(game.click("undo")["entries"]), before)

            for button in ("formation:7", "stance:dig", goal, "all-to-computer", "pass-all"):
                game.click(button)
            play_until(game, lambda shown: "ok" not in shown and shown["turn"] == "2")
            self.assertTrue(game.named("summary"))
            game.click("all-back")
            file = save(game, "siege")
        saved = ElementTree.parse(file)
        self.assertEqual([each.get("id") for each in saved.findall("scenario/what-if[@on='yes']")], [label(what_if)])
        kept = {(order.get("stance"), order.get("goal")) for order in saved.findall(".//seat/order")}
        self.assertEqual(kept, {("dig", label(goal))})
        with Game(self.home, file) as game:
            self.assertIn("cancel-order", game.click("formation:7"))
            self.assertNotIn("carry-out", game.click("cancel-order"))

    def test_opportunity_fire_in_the_computers_turn(self):
        def offered(shown):
            fire = "pass" in shown and shown.get("combat", "").startswith("Opportunity fire")
            return fire and shown["active"] == "obregon"

        with Game(self.home, "celaya", "--seed", 3) as game:
            for button in ("settings", "speed:instant", "close", "side:villa", "level:random", "begin"):
                game.click(button)
            play_until(game, lambda shown: "ok" not in shown)
            game.click("answers")
            self.assertEqual(game.click("answer:free-fire:ask")["standing:free-fire"], "ask")
            game.click("close")
            while not offered(shown := game.at_rest()):
                self.assertEqual(shown["waiting"], "decision", "the armies never touched")
                advance_on(game, "obregon")
            file = save(game, "offered")

        # With the player's own dice the game waits for the enemy's saves, and the hits stay in view.
        saved = ElementTree.parse(file)
        saved.getroot().set("typed-dice", "yes")
        saved.write(file, encoding="utf-8")
        with Game(self.home, file) as game:
            self.assertIn("stand:always", game.at_rest())
            dice = int(game.at_rest()["pool:To hit"].split()[0])
            self.assertEqual(game.click("confirm")["waiting"], "dice")
            shown = game.press(*"6" * dice)
            self.assertEqual(shown["thrown:To hit"].split(), ["6"] * dice)
            log = [shown[name] for name in game.named("line")]
            self.assertTrue(any("took opportunity fire" in line for line in log), log)
            self.assertTrue(any(line.startswith("To hit: 6") and f"{dice} hit" in line for line in log), log)
            roll = steps(save(game, "fired"), "roll")[-1]
            self.assertEqual((roll.get("side"), roll.find("thrown").get("faces")), ("villa", " ".join("6" * dice)))

    def test_a_move_an_assault_a_save_and_a_load(self):
        with Game(self.home, "--seed", 1954) as game:
            for button in ("settings", "speed:instant", "close", "battle:beatrice", "side:viet-minh", "begin"):
                game.click(button)
            play_until(game, lambda shown: game.named("mover"))
            self.assertIn("refusal", game.click(game.named("france")[0]))

            goal = close_in(game)
            moved = save(game, "moved")
            last = steps(moved, "act")[-1]
            self.assertEqual((last.get("side"), last.get("verb"), last.get("hex")), ("viet-minh", "move", goal))
            seats = [seat.get("player") for seat in ElementTree.parse(moved).findall("seat")]
            self.assertEqual(seats, ["human", "regular"])

            target = self.assault(game)
            fought = save(game, "fought")
            self.assertIn(target, [act.get("hex") for act in steps(fought, "act[@verb='target']")])
            self.assertGreater(len(steps(fought, "roll/fought")), len(steps(moved, "roll/fought")))
            subprocess.run([program("setpiece-cli"), "replay", fought], check=True, stdout=subprocess.DEVNULL)

            for button in ("menu", "load", "game:moved"):
                game.click(button)
            self.assertEqual(state(save(game, "again")), state(moved))
            self.assertEqual(game.quit(), 0)

        # The game that the load put aside was kept, and so was the speed.
        with Game(self.home) as game:
            game.click("continue")
            self.assertEqual(state(save(game, "kept")), state(fought))
        self.assertIn('speed="instant"', (self.home / "config/setpiece/settings.xml").read_text())

    def test_own_dice_are_typed_and_an_idle_window_draws_nothing(self):
        with Game(self.home, "beatrice", "--seed", 1) as game:
            for button in ("mode:both", "own-dice", "begin"):
                game.click(button)
            game.click(game.named("pick")[0])
            self.assertEqual(game.click("confirm")["waiting"], "dice")
            game.click("die:4")
            roll = steps(save(game, "typed"), "roll")[0]
            self.assertEqual((roll.get("faces"), roll.get("typed")), ("4", "yes"))

            frame = game.at_rest()["frame"]
            xdotool("sleep", 1)
            self.assertEqual(game.shown()["frame"], frame)

    def test_a_failed_save_is_put_in_words_and_the_game_goes_on(self):
        (self.home / "data").write_text("a file where the folder should be")
        with Game(self.home, "beatrice", "--side", "viet-minh") as game:
            game.click("pass")
            self.assertEqual(game.press("ctrl+q")["message"], "This game could not be saved")
            self.assertEqual(game.click("ok")["waiting"], "decision")

    def test_the_guided_game(self):
        def reach(game, card):
            return game.wait(f"the card {card}", lambda shown: shown.get("guide") == card and "settled" in shown)

        with Game(self.home, "--seed", 1) as game:
            self.assertEqual(game.click("learn")["guide"], "welcome")
            game.click("guide-next")
            self.assertEqual(game.press("g")["guide"], "pan")
            game.drag("france:3619", "france:3521")
            reach(game, "zoom")
            game.press("minus")
            reach(game, "counter")
            while game.at_rest()["guide"] != "bombard":
                game.click("guide-next")
            self.assertEqual(game.click("pointed:3619")["guide"], "odds")
            self.assertEqual(game.click("pointed:confirm")["guide"], "result")
            game.click("reread:hexes")
            self.assertEqual(game.click("guide-next")["guide"], "result")
            entries = game.at_rest()["entries"]
            left = game.click("guide-leave")
            self.assertNotIn("guide", left)
            self.assertEqual(left["entries"], entries)
            self.assertEqual(game.click("pass")["phase"], "Move")
            self.assertEqual(game.quit(), 0)
        with Game(self.home) as game:
            self.assertEqual(game.click("continue")["phase"], "Move")
            self.assertIn("reread:hexes", game.at_rest())
            self.assertNotIn(game.at_rest()["guide"], ("", "welcome"))

    def test_a_guide_of_ones_own_that_runs_out_of_cards(self):
        guide = self.home / "guide.xml"
        scenario = Path(__file__).resolve().parents[2] / "maps" / "beatrice.xml"
        idle = "More words than the column has room for. " * 40
        guide.write_text(
            f'<guide version="1" title="Mine" scenario="{scenario}" side="viet-minh"><idle>{idle}</idle>'
            '<card id="only" title="Only"><text>Words.</text></card></guide>',
            encoding="utf-8",
        )
        with Game(self.home, "--learn", guide) as game:
            self.assertEqual(game.at_rest()["guide"], "only")
            self.assertEqual(game.click("guide-next")["guide"], "")

    def test_advice_is_followed_and_the_replay_shows_the_computers_plan(self):
        with Game(self.home, "beatrice", "--side", "viet-minh", "--level", "expert", "--effort", 5) as game:
            entries = game.at_rest()["entries"]
            game.click("advise")
            shown = game.wait("advice", lambda shown: "follow-advice" in shown)
            self.assertGreater(int(shown["plan-marks"]), 0)
            self.assertEqual(shown["entries"], entries)
            self.assertNotIn("plan-marks", game.click("follow-advice"))
            file = save(game, "advised")
        person, computer = ElementTree.parse(file).findall("seat")
        self.assertTrue(person.findall("order"))
        self.assertEqual(computer.get("effort"), "5")

        played = run_without_display("setpiece-cli", "play", file, "--save", file)
        self.assertEqual(played[0], 0, played[1])
        with Game(self.home, file) as game:
            self.assertEqual(game.click("replay")["turn"], "1")
            shown = game.click("next-turn")
            self.assertEqual(shown["turn"], "2")
            self.assertGreater(int(shown["plan-marks"]), 0)
            self.assertNotIn("plan-marks", game.click("intent"))
            self.assertIn("replay", game.press("Escape"))

    def test_a_replay_is_scrubbed_bookmarked_and_branched(self):
        file = Path(self.home) / "fought.xml"
        played = run_without_display("setpiece-cli", "play", "beatrice", "--seed", "1", "--save", file)
        self.assertEqual(played[0], 0, played[1])
        original = file.read_bytes()
        steps = len(ElementTree.parse(file).find("journal"))
        with Game(self.home, file) as game:
            game.click("replay")
            self.assertEqual(game.drag("timeline-start", "timeline", "timeline-end")["moment"], str(steps))
            middle = game.click("timeline")["moment"]
            self.assertTrue(1 < int(middle) < steps)
            game.click("bookmark")
            game.type("the wire")
            game.click("keep-note")
            self.assertEqual(game.click("timeline-start")["moment"], "1")
            self.assertEqual(game.click("flag:1")["moment"], middle)
            kept = game.data / "saves" / (ElementTree.parse(file).find("scenario").get("title") + ", finished.xml")
            noted = kept.read_bytes()
            self.assertEqual(ElementTree.parse(kept).find("bookmark").attrib, {"step": middle, "note": "the wire"})

            backed_up = False
            while not backed_up:
                before = game.click("previous-step")["moment"]
                self.assertNotEqual(before, "1")
                backed_up = game.click("take-command")["moment"] != before
                self.assertEqual(game.press("Escape")["moment"], before)
            game.click("flag:1")

            fork = int(game.click("take-command")["moment"])
            game.click("command:france")
            game.click("branch-now")
            game.wait("the branch", lambda shown: shown["screen"] == "battle")
            self.assertIn("branch", game.at_rest()["prompt"])
            branch = ElementTree.parse(save(game, "branch"))
            self.assertEqual(game.quit(), 0)
        self.assertEqual([seat.get("player") for seat in branch.findall("seat")], ["regular", "human"])
        self.assertEqual(branch.findall("bookmark")[-1].get("step"), str(fork))
        self.assertNotEqual(branch.find("dice").get("seed"), "1")
        self.assertEqual((file.read_bytes(), kept.read_bytes()), (original, noted))
        with Game(self.home, file) as game:
            self.assertIn(kept.stem, game.click("replay")["news"])
            self.assertEqual(game.click("flag:1")["moment"], middle)

    def test_exit_statuses(self):
        for arguments, status, words in [
            (["--help"], 0, "--side"),
            (["--version"], 0, "setpiece "),
            ([], 1, "no display"),
            (["beatrise"], 1, 'did you mean "beatrice"'),
            (["beatrice", "--side", "spain"], 2, "viet-minh"),
            (["--learn", "lost.xml"], 1, "lost.xml"),
            (["--level", "genius"], 2, "regular"),
            (["--effort", "0"], 2, "from 1 to 10000"),
            (["--seed", "-1"], 2, "whole number"),
        ]:
            with self.subTest(arguments):
                code, output = run_without_display("setpiece", *arguments)
                self.assertEqual(code, status)
                self.assertIn(words, output)


if __name__ == "__main__":
    unittest.main()
