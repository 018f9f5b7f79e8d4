#include "study/manifest.hpp"

#include <fmt/core.h>

#include "ai/player.hpp"
#include "formats/document.hpp"
#include "formats/save_file.hpp"
#include "formats/scenario_xml.hpp"
#include "study/played_line.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::study {
namespace {

namespace fs = std::filesystem;

constexpr formats::Format study_format{"study", "a study", 1};
constexpr PerSide<std::string_view> player_attributes{{"first-player", "second-player"}};

fs::path start_file(const fs::path& folder) {
  return folder / "record" / "start.xml";
}

std::string start_text(const Design& design) {
  if (design.position) return xml::to_string(write_save(*design.position));
  // A scan's path would tell apart shards that were played from different folders.
  Scenario scenario = *design.scenario;
  scenario.tracing.reset();
  return xml::to_string(formats::write_scenario(scenario, formats::Standing::Root, std::nullopt));
}

void write_settings(xml::Element& parent, const Settings& settings) {
  for (const Setting& setting : settings)
    parent.add("set").set("key", setting.key).set("value", setting.value);
}

Settings read_settings(xml::Reader& parent) {
  Settings settings;
  for (xml::Reader& each : parent.children("set")) {
    settings.push_back({each.text("key"), each.text("value")});
    each.finish();
  }
  return settings;
}

void read_design(xml::Reader& reader, Design& design) {
  design.games = reader.integer("games", 1, most_games);
  design.effort = reader.integer("effort", 1, most_effort);
  const std::optional<std::uint64_t> seed = text::number<std::uint64_t>(reader.text("seed"));
  if (!seed && reader.has("seed")) reader.reject("seed", "a whole number");
  design.first_seed = seed.value_or(0);
  for (const Side side : both_sides) {
    design.players[side] = reader.text(player_attributes[side]);
    if (reader.has(player_attributes[side]) && ai::find_level(design.players[side]) == nullptr)
      reader.reject(player_attributes[side], "a computer level");
  }
}

}  // namespace

fs::path manifest_file(const fs::path& folder) {
  return folder / "record" / "study.xml";
}

fs::path logbook_file(const fs::path& folder) {
  return folder / "record" / "games.txt";
}

void refuse_record_links(const fs::path& folder) {
  for (const fs::path& place :
       {manifest_file(folder).parent_path(), manifest_file(folder), start_file(folder), logbook_file(folder)})
    refuse_link(place);
}

Manifest Manifest::of(const Programme& programme) {
  return {programme, programme.rules->revision, fingerprint(start_text(programme.design))};
}

Manifest Manifest::load(const fs::path& folder, const Catalogue& catalogue) {
  refuse_record_links(folder);
  const xml::Element root = xml::load(manifest_file(folder));
  Faults faults;
  xml::Reader reader(root, faults);
  formats::check_format(reader, study_format, formats::Standing::Root);
  Manifest manifest;
  Programme& programme = manifest.programme;
  programme.source = reader.text("source");
  manifest.start = reader.text("start");
  manifest.revision = reader.integer("revision", 0, unlimited);
  read_design(reader, programme.design);
  programme.shard.of = reader.integer("shards", 1, std::min(most_shards, programme.design.games));
  programme.shard.number = reader.integer("shard", 1, programme.shard.of);
  programme.fixed = read_settings(reader);
  programme.variants.clear();
  for (xml::Reader& variant : reader.children("variant")) {
    programme.variants.push_back(read_settings(variant));
    variant.finish();
  }
  if (programme.variants.empty() || programme.variants.size() > most_variants)
    reader.error(fmt::format("a study has from 1 to {} variants", most_variants));
  reader.finish();
  faults.throw_if_errors();

  if (fingerprint(read_file(start_file(folder))) != manifest.start)
    throw BadInput({start_file(folder).string()}, "this file has been changed since the study began");
  auto battle = load_battle(start_file(folder), catalogue, faults);
  if (auto* saved = std::get_if<MatchRecord>(&battle)) {
    programme.design.scenario = saved->scenario;
    programme.design.position = std::make_shared<const MatchRecord>(std::move(*saved));
  } else {
    programme.design.scenario = std::make_shared<const Scenario>(std::get<Scenario>(std::move(battle)));
  }
  programme.rules = find_rules(catalogue, programme.design.scenario->rules);
  return manifest;
}

void Manifest::save(const fs::path& folder) const {
  const Design& design = programme.design;
  const std::string begins = start_text(design);
  xml::Element root{.name = std::string(study_format.root)};
  root.set("version", study_format.version).set("source", programme.source).set("start", fingerprint(begins));
  root.set("revision", revision).set("games", design.games).set("seed", std::to_string(design.first_seed));
  for (const Side side : both_sides) root.set(player_attributes[side], design.players[side]);
  root.set("effort", design.effort).set("shard", programme.shard.number).set("shards", programme.shard.of);
  write_settings(root, programme.fixed);
  for (const Settings& variant : programme.variants) write_settings(root.add("variant"), variant);
  write_atomically(start_file(folder), begins);
  xml::save(root, manifest_file(folder));
}

std::string Manifest::difference(const Manifest& other) const {
  const Design& own = programme.design;
  const Design& theirs = other.programme.design;
  if (start != other.start) return "another scenario or position";
  if (revision != other.revision) return "another revision of the rules";
  if (own.first_seed != theirs.first_seed) return "another seed";
  if (own.players != theirs.players) return "other players";
  if (own.effort != theirs.effort) return "another effort";
  if (programme.fixed != other.programme.fixed || programme.variants != other.programme.variants)
    return "other settings";
  return "";
}

}  // namespace setpiece::study
