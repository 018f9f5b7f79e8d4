#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "ai/player.hpp"
#include "client/app.hpp"
#include "engine/threads.hpp"
#include "formats/places.hpp"
#include "rules/catalogue.hpp"
#include "ui/desktop.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::client {
namespace {

constexpr int exit_bad_input = 1;
constexpr int exit_bad_usage = 2;
constexpr std::string_view usual_level = "regular";

struct Arguments {
  std::string battle;
  std::optional<std::string> side;
  std::optional<std::string> level;
  std::optional<int> effort;
  std::optional<std::uint64_t> seed;
  bool guided = false;
  bool no_autosave = false;
};

void declare(CLI::App& command, Arguments& arguments) {
  command.set_version_flag("--version", "setpiece " SETPIECE_VERSION);
  auto* battle = command.add_option("battle", arguments.battle, "A scenario's name or path, or a saved game");
  battle->type_name("SCENARIO|SAVE");
  auto* side =
      command.add_option("--side", arguments.side, "Play this side against the computer, starting at once");
  side->type_name("ID")->needs(battle);
  command
      .add_flag("--learn", arguments.guided, "Play the guided first game, or the guide whose path is given")
      ->excludes(side);
  std::vector<std::string> levels;
  for (const ai::Level& level : ai::levels()) levels.emplace_back(level.name);
  command
      .add_option("--level", arguments.level,
                  fmt::format("The computer's level; {} unless told", usual_level))
      ->type_name("NAME")
      ->transform(CLI::IsMember(levels, CLI::ignore_case));
  const auto read_effort = [&arguments](const std::string& typed) {
    arguments.effort = text::typed_number<int>(typed).value_or(0);
    if (*arguments.effort < 1 || *arguments.effort > most_effort)
      throw CLI::ValidationError(
          "--effort", fmt::format("{} is not a whole number from 1 to {}", text::quote(typed), most_effort));
  };
  command
      .add_option_function<std::string>("--effort", read_effort,
                                        "How long the expert thinks; 100 unless told")
      ->type_name("PERCENT");
  const auto read_seed = [&arguments](const std::string& typed) {
    arguments.seed = text::typed_number<std::uint64_t>(typed);
    if (!arguments.seed)
      throw CLI::ValidationError("--seed", text::quote(typed) + " is not a whole number from 0 up");
  };
  command.add_option_function<std::string>("--seed", read_seed, "The same seed gives the same dice")
      ->type_name("N");
  command.add_flag("--no-autosave", arguments.no_autosave, "Keep only the games that you save yourself");
}

Side side_named(const Scenario& scenario, const std::string& id) {
  if (const auto side = scenario.find_side(id)) return *side;
  throw CLI::ValidationError("--side", fmt::format("this battle has no side {}{}", text::quote(id),
                                                   text::advice(text::ids(scenario.sides.values), id)));
}

/// A save keeps its own players and dice, but for what the flags change.
void adjust(Match& match, const Arguments& arguments, Seating seating) {
  if (arguments.seed) match.reseed(*arguments.seed);
  if (arguments.side) {
    seating.side = side_named(*match.scenario(), *arguments.side);
    seating.own_dice = match.typed_dice();
    if (!arguments.level && !is_person(match, enemy(seating.side)))
      seating.level = match.seat(enemy(seating.side)).player;
    if (!arguments.effort) seating.effort = match.seat(enemy(seating.side)).effort;
    seating.apply(match);
  }
  for (const Side side : both_sides) {
    if (is_person(match, side)) continue;
    if (arguments.level) match.seat(side).player = *arguments.level;
    if (arguments.effort) match.seat(side).effort = *arguments.effort;
  }
}

Guide read_guide(const std::filesystem::path& named) {
  Faults warnings;
  Guide guide = Guide::load(named.empty() ? Guide::first_game() : named, catalogue(), warnings);
  for (const Fault& warning : warnings.all()) fmt::print(stderr, "{}\n", warning.text());
  return guide;
}

/// The start screen offers the opponent that was last chosen there. A game that the flags start depends on
/// them alone.
void recall_opponent(Seating& seating, const Arguments& arguments, const Settings& settings) {
  if (!arguments.level && ai::find_level(settings.level) != nullptr) seating.level = settings.level;
  if (!arguments.effort) seating.effort = settings.effort;
}

int run(const Arguments& arguments) {
  Plans plans{.seating = {.level = arguments.level.value_or(std::string(usual_level)),
                          .effort = arguments.effort.value_or(Seat().effort)},
              .seed = arguments.seed};
  std::optional<Match> match;
  std::filesystem::path file;
  std::optional<Guide> guide;
  if (arguments.guided) {
    guide = read_guide(arguments.battle);
  } else if (!arguments.battle.empty()) {
    file = find_battle(arguments.battle);
    Faults warnings;
    auto opened = open_battle(file, catalogue(), warnings);
    for (const Fault& warning : warnings.all()) fmt::print(stderr, "{}\n", warning.text());
    if (auto* saved = std::get_if<Match>(&opened)) {
      adjust(*saved, arguments, plans.seating);
      match = std::move(*saved);
    } else {
      plans.battle = std::get<Battle>(std::move(opened));
    }
  }
  if (plans.battle && arguments.side) {
    plans.seating.side = side_named(*plans.battle->scenario, *arguments.side);
    match = plans.start();
  }

  if (const auto fault = ui::display_fault()) throw std::runtime_error(*fault);
  Faults told_in_the_window;
  const Settings settings = Settings::load(Settings::usual_file(), told_in_the_window);
  if (!guide) recall_opponent(plans.seating, arguments, settings);
  ui::Window window("Setpiece", {static_cast<double>(settings.width), static_cast<double>(settings.height)});
  App app(window, catalogue(), Shelf(user_data_dir(), !arguments.no_autosave), std::move(plans));
  if (match) app.play(std::move(*match), file);
  if (guide) app.teach(std::move(*guide));
  return app.run() ? 0 : exit_bad_input;
}

int parse_and_run(int argc, char** argv) {
  CLI::App command("Setpiece: battles in hexes and counters, against the computer or a friend.", "setpiece");
  Arguments arguments;
  declare(command, arguments);
  try {
    command.parse(argc, argv);
    return run(arguments);
  } catch (const CLI::ParseError& error) {
    return command.exit(error) == 0 ? 0 : exit_bad_usage;
  }
}

}  // namespace
}  // namespace setpiece::client

int main(int argc, char** argv) {
  setpiece::fit_address_space();
  try {
    return setpiece::client::parse_and_run(argc, argv);
  } catch (const setpiece::BadInput& bad) {
    std::fprintf(stderr, "%s\n", bad.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "setpiece: %s\n", error.what());
  }
  return setpiece::client::exit_bad_input;
}
