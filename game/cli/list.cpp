#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/reports.hpp"
#include "formats/places.hpp"
#include "formats/scenario_file.hpp"
#include "rules/catalogue.hpp"

namespace setpiece::cli {
namespace {

Listing listing_of(const std::filesystem::path& file) {
  Faults warnings;
  const Scenario scenario = load_scenario(file, catalogue(), warnings);
  const std::vector<std::string_view> sides = scenario.side_ids();
  return {file.stem().string(), scenario.title,   scenario.rules,   {sides.begin(), sides.end()},
          file.string(),        scenario.summary, scenario.what_ifs};
}

std::string as_text(const std::vector<Listing>& listings) {
  std::vector<std::vector<std::string>> rows{{"Name", "Title", "Rules", "Sides", "File"}};
  for (const Listing& each : listings)
    rows.push_back({each.name, each.title, each.rules, each.sides[0] + ", " + each.sides[1], each.path});
  return columns(rows);
}

}  // namespace

void list(Output output) {
  const std::vector<std::filesystem::path> files = shipped_scenarios();
  if (files.empty()) {
    throw BadInput({(data_dir() / "maps").string()},
                   "no scenarios are here; set SETPIECE_DATA_DIR to the folder that holds maps/");
  }
  // One broken file does not hide the others.
  std::vector<Listing> listings;
  Faults broken;
  for (const std::filesystem::path& file : files) {
    try {
      listings.push_back(listing_of(file));
    } catch (const BadInput& failure) {
      for (const Fault& fault : failure.faults()) broken.add(fault);
    }
  }
  print(output == Output::Json ? json(listings) : as_text(listings));
  broken.throw_if_errors();
}

}  // namespace setpiece::cli
