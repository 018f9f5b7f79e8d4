// setpiece-cli: the flags of each command, and the exit status.
#include <CLI/CLI.hpp>
#include <csignal>
#include <functional>
#include <new>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "engine/threads.hpp"
#include "study/settings.hpp"
#include "xml/fault.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

constexpr int done = 0;
constexpr int bad_input = 1;
constexpr int bad_usage = 2;

constexpr const char* battle_help = "A scenario's or a save's file, or a shipped scenario's name";
constexpr const char* out_help = "The folder for report.html, games.csv and summary.json";
constexpr const char* restart_help = "Drop the games that the folder holds";
constexpr const char* json_help = "Print one JSON value";

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "setpiece-cli " SETPIECE_VERSION);
    app_.add_flag("--json", json_, json_help);
    app_.require_subcommand(0, 1);
    add("list", "List the shipped scenarios", list);
    add_check();
    add_odds();
    add_play();
    add_study();
    add_merge();
    add_replay();
    add_render();
    add_new();
    add_convert();
    app_.footer(
        "Each command has its own --help.\n"
        "Exit status: 0 done, 1 bad input or a failed write, 2 bad usage.");
  }

  void run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::Success& request) {
      std::ostringstream answer;
      app_.exit(request, answer, answer);
      print(text::trim(answer.str()));
      return;
    } catch (const CLI::ParseError& error) {
      const std::vector<std::string> extras = app_.remaining();
      if (app_.get_subcommands().empty() && !extras.empty() && !extras.front().starts_with('-'))
        throw BadUsage("there is no command " + text::quote(extras.front()) +
                       text::advice(names_, extras.front()));
      for (const CLI::App* command : app_.get_subcommands()) refuse_unknown_flag(*command);
      throw BadUsage(error.what());
    }
    if (app_.get_subcommands().empty()) throw BadUsage("a command is needed: " + text::one_of(names_));
  }

 private:
  static void refuse_unknown_flag(const CLI::App& command) {
    for (const std::string& extra : command.remaining()) {
      if (!extra.starts_with('-') || extra == "--") continue;
      std::vector<std::string> flags;
      for (const CLI::Option* option : command.get_options())
        for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
      const std::string typed = extra.substr(0, extra.find('='));
      throw BadUsage(command.get_name() + " has no flag " + text::quote(typed) +
                     text::advice(text::views(flags), typed));
    }
  }

  CLI::App& add(const char* name, const char* description, std::function<void(Output)> action) {
    names_.emplace_back(name);
    CLI::App& command = *app_.add_subcommand(name, description);
    command.add_flag("--json", json_, json_help);
    command.callback([this, action = std::move(action)] { action(json_ ? Output::Json : Output::Text); });
    return command;
  }

  /// Values are taken as text, for the commands to refuse with a message that says what is allowed.
  static void option(CLI::App& command, const char* name, const char* placeholder,
                     std::optional<std::string>& value, const char* help) {
    command
        .add_option_function<std::string>(
            name, [&value](const std::string& given) { value = given; }, help)
        ->type_name(placeholder);
  }

  /// The same for a number, which may have a decimal comma.
  static void number(CLI::App& command, const char* name, const char* placeholder,
                     std::optional<std::string>& value, const char* help) {
    const auto take = [name, &value](const std::string& given) {
      if (const std::string doubt = text::number_doubt(given); !doubt.empty())
        throw BadUsage(std::string(name) + " is " + text::quote(given) + doubt);
      value = text::plain_number(given);
    };
    command.add_option_function<std::string>(name, take, help)->type_name(placeholder);
  }

  static void argument(CLI::App& command, const char* name, std::string& value, const char* help) {
    command.add_option(name, value, help)->required()->type_name("");
  }

  static void variation(CLI::App& command, Variation& variation) {
    command
        .add_option("--what-if", variation.what_ifs,
                    "Switch a what-if on, or off with ID=no; check lists them")
        ->type_name("ID")
        ->allow_extra_args(false);
    command
        .add_option("--set", variation.options,
                    "Change an option, arrives:UNITS, event:NAME or cell:TABLE:COLUMN:ROW")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
  }

  void add_check() {
    CLI::App& command = add("check", "Validate a scenario, and list every fault",
                            [this](Output output) { check(file_, output); });
    argument(command, "SCENARIO", file_, battle_help);
  }

  void add_odds() {
    CLI::App& command =
        add("odds", "Work out the exact odds of one combat", [this](Output output) { odds(odds_, output); });
    argument(command, "RULES", odds_.rules, "A rule set");
    argument(command, "TABLE", odds_.table, "One of its tables");
    command.add_option("KEYS", odds_.keys, "The combat, as key=value")->type_name("");
    command.footer(odds_help);
  }

  void add_play() {
    CLI::App& command =
        add("play", "Have the computer play both sides", [this](Output output) { play(play_, output); });
    argument(command, "BATTLE", play_.battle, battle_help);
    option(command, "--players", "A,B", play_.players,
           "In the order of the sides, or one for both (default: regular, or a save's own)");
    number(command, "--effort", "PERCENT", play_.effort,
           "How long the expert searches (default: 100, or a save's own)");
    number(command, "--seed", "N", play_.seed, "For the dice and the players (default: 1, or a save's own)");
    number(command, "--until-turn", "N", play_.until_turn, "Stop when this turn is over");
    option(command, "--save", "FILE", play_.save, "Save the game where it stops");
    variation(command, play_.variation);
    command.footer(players_help);
  }

  void add_study() {
    CLI::App& command = add("study", "Play many games on all cores, and compare them with history",
                            [this](Output output) { run_study(study_, output); });
    argument(command, "BATTLE", study_.scenario, battle_help);
    command.add_option("-o,--out", study_.out, out_help)->required()->type_name("DIR");
    number(command, "--games", "N", study_.games, "How many (default: 100)");
    number(command, "--seed", "N", study_.seed, "The first game's; each game takes the next (default: 1)");
    option(command, "--players", "A,B", study_.players,
           "In the order of the sides, or one for both (default: regular)");
    number(command, "--effort", "PERCENT", study_.effort, "How long the expert searches (default: 100)");
    number(command, "--jobs", "N", study_.jobs, "Games at once (default: one for each core)");
    option(command, "--shard", "I/N", study_.shard, "Play only the Ith of N parts, for merge to join");
    variation(command, study_.variation);
    command.add_flag("--each-what-if", study_.each_what_if, "Also try each of the scenario's what-ifs");
    command.add_flag("--restart", study_.restart, restart_help);
    command.footer([] {
      return "Several values, as in --set airlift=28,32,36 or --what-if ID=no,yes, are compared on the same "
             "seeds.\n"
             "A study that was stopped goes on when its command is run again.\n\n" +
             players_help();
    });
  }

  void add_merge() {
    CLI::App& command = add("merge", "Join a study's shards into the files that one run would have written",
                            [this](Output output) { merge(merge_, output); });
    command.add_option("SHARDS", merge_.shards, "Their folders, in any order")->required()->type_name("DIR");
    command.add_option("-o,--out", merge_.out, out_help)->required()->type_name("DIR");
    command.add_flag("--restart", merge_.restart, restart_help);
  }

  void add_replay() {
    CLI::App& command = add("replay", "Verify a save by playing its actions and rolls again",
                            [this](Output output) { replay(replay_, output); });
    argument(command, "SAVE", replay_.save, "A saved game");
    option(command, "--report", "FILE.html", replay_.report,
           "Write an illustrated after-action report instead");
    option(command, "--side", "ID", replay_.side,
           "Report only what this side knows; an unfinished game needs it");
    number(command, "--effort", "PERCENT", replay_.effort,
           "How long to spend on the report's chances (default: 100)");
  }

  void add_render() {
    CLI::App& command = add("render", "Draw a scenario or a save, or make a kit to print",
                            [this](Output output) { render(render_, output); });
    argument(command, "BATTLE", render_.battle, battle_help);
    command.add_option("-o,--output", render_.picture, "The picture to write")
        ->required()
        ->type_name("FILE.png|svg|pdf");
    number(command, "--hex-size", "PX", render_.hex_size,
           "A hex's width from corner to corner (default: 80)");
    option(command, "--side", "ID", render_.side, "Show only what this side knows (default: everything)");
    command.add_flag("--kit", render_.kit,
                     "Write a print-and-play kit: map, counters, set-up and tables, as a PDF");
    option(command, "--paper", "a4|letter", render_.paper, "The kit's paper (default: a4)");
    number(command, "--hex-mm", "MM", render_.hex_mm, "The kit's hexes, from side to side (default: 22)");
  }

  void add_new() {
    CLI::App& command = add("new", "Write a blank map or, with a seed, a generated battle",
                            [this](Output output) { create(new_, output); });
    command.add_option("--rules", new_.rules, "A rule set")->required()->type_name("R");
    command.add_option("--size", new_.size, "Columns by rows, as in 24x18")->required()->type_name("CxR");
    command.add_option("-o,--output", new_.out, "The scenario to write")->required()->type_name("FILE.xml");
    number(command, "--seed", "N", new_.seed, "Generate a battle; the same seed gives the same file");
    number(command, "--units", "N", new_.units,
           "For each side of a battle (default: what suits the rules and size)");
    option(command, "--orientation", "flat|pointy", new_.orientation, "Of the hexes' tops (default: flat)");
    option(command, "--title", "TEXT", new_.title, "(default: a battle is named after one of its places)");
  }

  void add_convert() {
    CLI::App& command = add("convert", "Exchange maps and counters with Tiled, spreadsheets and a GIS",
                            [this](Output output) { convert(convert_, output); });
    argument(command, "IN", convert_.in, "A .xml, .tmx, .csv or .geojson file, or a shipped scenario's name");
    argument(command, "OUT", convert_.out, "The .xml, .tmx or .csv file to write");
    option(command, "--rules", "R", convert_.rules, "The rule set, for a file that does not name one");
    option(command, "--into", "SCENARIO", convert_.into,
           "Counters: write this scenario, with them added or updated");
    option(command, "--layer", "NAME|N", convert_.layer,
           "Tiled: the layer that is the ground (default: the first)");
    command
        .add_option("--tile", convert_.tiles,
                    "Tiled: make a tile, by its id or name, a standard terrain; check lists the ids")
        ->type_name("TILE=TERRAIN")
        ->allow_extra_args(false);
    number(command, "--hex-metres", "M", convert_.hex_metres,
           "GeoJSON: from centre to centre (default: the rules' own)");
    option(command, "--orientation", "flat|pointy", convert_.orientation,
           "GeoJSON: the hexes' tops (default: flat)");
    option(command, "--credit", "TEXT", convert_.credit, "GeoJSON: whose data it is");
    option(command, "--heights", "FILE", convert_.heights, "An ESRI ASCII grid or a grey image, for any map");
    number(command, "--levels", "N", convert_.levels, "The level of the highest ground");
    number(command, "--metres-a-level", "M", convert_.metres_a_level,
           "Or, for a grid, the step between levels");
    command.footer(
        "Maps: .tmx, .geojson, a scenario or a board, to a scenario (.xml) or .tmx.\n"
        "Counters: .csv, a counter sheet or a scenario, to .csv; .csv to a counter sheet (.xml).\n"
        "A scenario or a save written as .xml needs no other file. What is left out is told on standard "
        "error.");
  }

  CLI::App app_{"Setpiece without a window: scenarios, odds, computer games and pictures.", "setpiece-cli"};
  std::vector<std::string_view> names_;
  bool json_ = false;
  std::string file_;
  OddsRequest odds_;
  PlayRequest play_;
  StudyRequest study_;
  MergeRequest merge_;
  ReplayRequest replay_;
  RenderRequest render_;
  NewRequest new_;
  ConvertRequest convert_;
};

int misused(const std::exception& error) {
  complain(std::string("setpiece-cli: ") + error.what() + "\nTry setpiece-cli --help");
  return bad_usage;
}

int run(int argc, char** argv) {
  try {
    CommandLine().run(argc, argv);
    return done;
  } catch (const BadUsage& error) {
    return misused(error);
  } catch (const study::BadSetting& error) {
    return misused(error);
  } catch (const BadInput& error) {
    complain(error.what());
  } catch (const std::bad_alloc&) {
    complain("setpiece-cli: out of memory");
  } catch (const std::exception& error) {
    complain(std::string("setpiece-cli: ") + error.what());
  }
  return bad_input;
}

}  // namespace
}  // namespace setpiece::cli

int main(int argc, char** argv) {
  setpiece::fit_address_space();
  // A closed pipe or a file-size limit then fails the write, which is reported, and does not kill the
  // program.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return setpiece::cli::run(argc, argv);
}
