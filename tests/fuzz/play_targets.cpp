// Under each rule set: edited snapshots, and any stream of actions, typed rolls, undos and redos.
#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include "ai/player.hpp"
#include "formats/scenario_file.hpp"
#include "generate/generate.hpp"
#include "rules/catalogue.hpp"
#include "support/source_dir.hpp"
#include "target.hpp"

namespace setpiece::fuzz {
namespace {

/// An input names its battle, which is "small", "chosen" if the sides choose their forces, or a shipped one.
Texts battles_under(const RuleSet& rules) {
  const std::multimap<std::string_view, std::string> shipped_ones{
      {"siege", "beatrice"},       {"siege", "huguettes"},   {"mexico", "celaya"},
      {"bush-war", "quifangondo"}, {"corps", "quatre-bras"}, {"platoon", "ciudad-juarez"}};
  Texts names{"small"};
  if (!rules.lists.empty()) names.emplace_back("chosen");
  for (const auto& [id, name] : shipped_ones)
    if (id == rules.id) names.push_back(name);
  return names;
}

Scenario battle_called(const RuleSet& rules, const std::string& name) {
  if (name == "small") return small_battle(rules);
  Faults faults;
  if (name != "chosen")
    return load_scenario(test::source_dir() / "maps" / (name + ".xml"), catalogue(), faults);
  Scenario scenario = generate::generated_battle(rules, {16, 12}, rules.metres_a_hex, "", 1, 5);
  for (const Side side : both_sides) scenario.sides[side].fields["choose"] = "yes";
  return scenario;
}

/// A match at its opening, without a journal.
const Match& opening(const RuleSet& rules, const std::string& name) {
  static std::map<std::pair<const RuleSet*, std::string>, Match> made;
  const std::pair key(&rules, name);
  if (!made.contains(key)) {
    if (std::ranges::count(battles_under(rules), name) == 0) throw BadInput({"input.xml"}, "no such battle");
    made.try_emplace(key, rules, std::make_shared<const Scenario>(battle_called(rules, name)), 1,
                     Match::Journal::None);
  }
  return made.at(key);
}

/// What is going on, without who or where.
std::string business(const xml::Element& state) {
  std::string words;
  const auto add = [&words](const xml::Element& element, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names)
      if (const std::string* value = element.find(name)) words.append(*value).append(" ");
  };
  add(state, {"stop", "stage", "step"});
  const xml::Element& last = state.children.back();
  if (last.name == "frame" && state.children.size() > 1)
    add(state.children[state.children.size() - 2], {"kind", "stage"});
  if (last.name == "frame" || last.name == "task") add(last, {"kind", "stage", "step"});
  return words;
}

/// The first position of each kind that some games come to.
Texts snapshot_seeds(const RuleSet& rules) {
  constexpr int most_stops = 1200;
  Texts seeds;
  std::set<std::string> met;
  for (const std::string& name : battles_under(rules)) {
    for (int game = 0; game < (name == "small" || name == "chosen" ? 4 : 1); ++game) {
      Match match = opening(rules, name);
      match.reseed(game);
      for (const Side side : both_sides) match.seat(side).player = game % 2 == 0 ? "regular" : "novice";
      for (int stop = 0; stop < most_stops && !std::holds_alternative<Outcome>(match.pending()); ++stop) {
        xml::Element state = match.snapshot();
        if (met.insert(business(state)).second) seeds.push_back(xml::to_string(state.set("battle", name)));
        ai::play_step(match, 1);
      }
    }
  }
  return seeds;
}

Match resumed_from(const RuleSet& rules, std::string_view text, Match::Journal journal) {
  xml::Element state = xml::parse(text, "input.xml");
  const std::string* name = state.find("battle");
  const std::shared_ptr<const Scenario> scenario =
      opening(rules, name != nullptr ? *name : "small").scenario();
  std::erase_if(state.attributes, [](const xml::Attribute& each) { return each.name == "battle"; });
  MatchRecord record;
  record.scenario = scenario;
  record.state = std::move(state);
  return {rules, std::move(record), journal};
}

void take_snapshot(const RuleSet& rules, std::string_view input) {
  Match match = resumed_from(rules, input, by_lot(input, 4) ? Match::Journal::Kept : Match::Journal::None);
  unrefused("a position that resumes cannot be played", [&] {
    look_at(match);
    if (by_lot(input, 16)) static_cast<void>(match.view(Side::First).overlays());
    for (const Side side : both_sides) match.seat(side).player = by_lot(input, 5) ? "regular" : "random";
    play_on(match, 8);
  });
}

/// Does what some bytes say. Most name one of the choices on offer, since a wild action is seldom allowed.
class Steps {
 public:
  Steps(Match match, std::string_view bytes) : match_(std::move(match)), rest_(bytes) {}

  void run() {
    constexpr int most_steps = 48;
    for (int step = 0; step < most_steps && !rest_.empty(); ++step) take_step();
    look_at(match_);
    check_resumes(match_);
  }

 private:
  int next(std::size_t bound = 256) {
    if (rest_.empty()) return 0;
    const auto byte = static_cast<unsigned char>(rest_.front());
    rest_.remove_prefix(1);
    return static_cast<int>(byte % bound);
  }

  /// Mostly small, and sometimes as far from it as can be.
  int wild_number() {
    constexpr std::array farthest{std::numeric_limits<int>::min(),
                                  std::numeric_limits<int>::max(),
                                  -1,
                                  -2,
                                  first_veiled,
                                  first_veiled + 1,
                                  32767,
                                  65536};
    const int byte = next();
    return byte < 192 ? byte % 64 : farthest.at(byte % farthest.size());
  }

  void take_step() {
    const int kind = next(16);
    const Pending pending = match_.pending();
    const auto* decision = std::get_if<Decide>(&pending);
    const Side side = decision != nullptr ? decision->side : both_sides[next(2)];
    if (kind == 0) return undo(side);
    if (kind == 1) return static_cast<void>(match_.redo(both_sides[next(2)]));
    if (kind == 2) return wild_roll();
    if (kind < 6) return try_action(next(8) == 0 ? enemy(side) : side, wild_action(side));
    if (decision != nullptr)
      return expect(!match_.act(side, offered(side)), "a choice that is offered is refused");
    if (const auto* chance = std::get_if<Chance>(&pending)) {
      Roll roll;
      for (int die = 0; die < chance->dice; ++die) roll.faces.push_back(1 + next(chance->faces));
      expect(!match_.roll(roll), "a fair typed roll is refused");
    }
  }

  Action offered(Side side) {
    const View view = match_.view(side);
    const Options options = view.options();
    if (options.empty()) return {};
    const Choice& choice = options[next(options.size())];
    Action action = choice.action;
    if (!takes_hex(choice.gesture)) return action;
    std::vector<Reach::Stop> stops = view.reach(action.unit).stops;
    std::erase_if(stops, [](const Reach::Stop& stop) { return !stop.may_end; });
    expect(!stops.empty(), "a unit is offered a move, but has nowhere to go");
    action.hex = stops[next(stops.size())].hex;
    static_cast<void>(view.hint(action.unit, action.hex));
    return action;
  }

  /// An offered action with some of its parts changed, each to something that a save could hold.
  Action wild_action(Side side) {
    Action action = offered(side);
    const int parts = next();
    if ((parts & 1) != 0) action.verb = static_cast<Verb>(next(match_.rules().verbs.size() + 1));
    if ((parts & 2) != 0) action.unit = static_cast<Handle>(wild_number());
    if ((parts & 4) != 0) action.hex = (parts & 32) != 0 ? nowhere : Hex{next(80) - 8, next(80) - 8};
    if ((parts & 8) != 0) action.facing = (parts & 64) != 0 ? std::nullopt : std::optional(Facing(next(12)));
    if ((parts & 16) != 0) action.item = wild_number();
    return action;
  }

  void try_action(Side side, const Action& action) {
    const View before = match_.view(side);
    static_cast<void>(before.why_not(action.unit, action.hex));
    static_cast<void>(before.field_of_fire(action.unit));
    if (const std::optional<Refusal> refusal = match_.act(side, action))
      expect(!refusal->why.empty() && match_.view(side) == before,
             "a refusal is silent, or changes the game");
  }

  void wild_roll() {
    Roll roll;
    for (int dice = next(4); dice > 0; --dice) roll.faces.push_back(wild_number());
    const View before = match_.view(Side::First);
    if (match_.roll(roll)) expect(match_.view(Side::First) == before, "a refused roll changes the game");
  }

  void undo(Side side) {
    const View before = match_.view(side);
    const std::size_t steps = match_.journal().size();
    if (match_.undo(side) || next(2) == 0) return;
    expect(!match_.redo(side) && match_.view(side) == before && match_.journal().size() == steps,
           "a redo does not restore what was undone");
  }

  Match match_;
  std::string_view rest_;
};

/// An input is a position that play has reached, by its number, and then the stream.
void take_actions(const RuleSet& rules, std::string_view input) {
  constexpr int stride = 12;
  constexpr std::size_t positions = 16;
  if (input.size() < 2) return;
  const Texts names = battles_under(rules);
  const std::string& name = names[static_cast<unsigned char>(input[0]) % names.size()];
  const std::size_t position = static_cast<unsigned char>(input[1]) % positions;
  static std::map<std::pair<const RuleSet*, std::string>, std::vector<Match>> reached;
  std::vector<Match>& game = reached[{&rules, name}];
  while (game.size() <= position) {
    Match match(rules, (game.empty() ? opening(rules, name) : game.back()).record(), Match::Journal::None);
    for (const Side side : both_sides) match.seat(side).player = "regular";
    if (!game.empty()) play_on(match, stride);
    game.emplace_back(rules, match.record());
  }
  unrefused("a stream of actions is taken for a bad file",
            [&] { Steps(game[position], input.substr(2)).run(); });
}

Texts action_seeds(const RuleSet& rules) {
  Texts seeds;
  Rng rng;
  for (std::size_t battle = 0; battle < battles_under(rules).size(); ++battle) {
    for (const int position : {0, 2, 5}) {
      std::string& seed =
          seeds.emplace_back(std::string{static_cast<char>(battle), static_cast<char>(position)});
      while (seed.size() < 40) seed.push_back(static_cast<char>(rng.below(256)));
    }
  }
  return seeds;
}

}  // namespace

void add_play_targets(std::vector<Target>& targets) {
  for (const RuleSet* rules : catalogue()) {
    targets.push_back({"snapshot-" + rules->id, Grammar::Xml, [rules] { return snapshot_seeds(*rules); },
                       [rules](std::string_view input) { take_snapshot(*rules, input); }});
    targets.push_back({"actions-" + rules->id, Grammar::Bytes, [rules] { return action_seeds(*rules); },
                       [rules](std::string_view input) { take_actions(*rules, input); }});
  }
}

}  // namespace setpiece::fuzz
