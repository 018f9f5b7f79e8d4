#include <CLI/CLI.hpp>

#include "editor/app/app.hpp"
#include "engine/threads.hpp"
#include "exchange/medium.hpp"
#include "formats/places.hpp"
#include "rules/catalogue.hpp"
#include "ui/desktop.hpp"

namespace setpiece::editor {
namespace {

constexpr int exit_bad_input = 1;
constexpr int exit_bad_usage = 2;

void run(const std::string& scenario) {
  std::optional<Opened> opened;
  const bool foreign = medium_of(scenario) == Medium::Tiled || medium_of(scenario) == Medium::GeoJson;
  const std::filesystem::path file = scenario.empty() ? "" : find_battle(scenario);
  if (!file.empty() && !foreign) opened = open_scenario(file, catalogue());
  if (const auto fault = ui::display_fault()) throw std::runtime_error(*fault);
  ui::Window window("Setpiece editor", {1600, 900});
  App app(window, catalogue(), std::move(opened));
  if (foreign) app.import_map(file);
  app.run();
}

int parse_and_run(int argc, char** argv) {
  CLI::App command("Setpiece's editor: maps, counters and scenarios of your own.", "setpiece-editor");
  command.set_version_flag("--version", "setpiece-editor " SETPIECE_VERSION);
  std::string scenario;
  command.add_option("scenario", scenario, "A scenario's name or path, or a Tiled map or GeoJSON to import")
      ->type_name("SCENARIO");
  try {
    command.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return command.exit(error) == 0 ? 0 : exit_bad_usage;
  }
  run(scenario);
  return 0;
}

}  // namespace
}  // namespace setpiece::editor

int main(int argc, char** argv) {
  setpiece::fit_address_space();
  try {
    return setpiece::editor::parse_and_run(argc, argv);
  } catch (const setpiece::BadInput& bad) {
    std::fprintf(stderr, "%s\n", bad.what());
  } catch (const std::exception& error) {
    std::fprintf(stderr, "setpiece-editor: %s\n", error.what());
  }
  return setpiece::editor::exit_bad_input;
}
