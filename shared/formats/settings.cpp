#include "formats/settings.hpp"

#include "engine/record.hpp"
#include "formats/document.hpp"
#include "formats/places.hpp"
#include "xml/reader.hpp"
#include "xml/safe_file.hpp"

namespace setpiece {
namespace {

constexpr formats::Format settings_format{"settings", "a file of settings", 1};
constexpr int largest_window = 32767;

}  // namespace

std::filesystem::path Settings::usual_file() {
  return user_config_dir() / "settings.xml";
}

Settings Settings::load(const std::filesystem::path& file, Faults& faults) {
  Settings settings;
  if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) return settings;
  try {
    const xml::Element root = xml::load(file);
    xml::Reader reader(root, faults);
    // One with no version is read as the first.
    formats::check_format(reader, settings_format, formats::Standing::Inside);
    settings.speed =
        static_cast<Speed>(reader.choice("speed", speed_names, static_cast<std::size_t>(settings.speed)));
    settings.scale = reader.integer("scale", 75, 300, settings.scale);
    settings.routine = static_cast<Routine>(
        reader.choice("routine", routine_names, static_cast<std::size_t>(settings.routine)));
    settings.sound = reader.flag("sound", settings.sound);
    settings.patterns = reader.flag("patterns", settings.patterns);
    settings.level = reader.text("level", settings.level);
    settings.effort = reader.integer("effort", 1, most_effort, settings.effort);
    settings.width = reader.integer("width", 1, largest_window, settings.width);
    settings.height = reader.integer("height", 1, largest_window, settings.height);
    for (xml::Reader& answer : reader.children("answer")) {
      const std::string rules = answer.text("rules");
      const std::string question = answer.text("to");
      settings.answers[rules][question] = answer.text("is");
      answer.finish();
    }
    reader.finish();
  } catch (const BadInput& bad) {
    for (const Fault& fault : bad.faults()) faults.error(fault.origin, fault.cause);
  }
  return settings;
}

void Settings::save(const std::filesystem::path& file) const {
  xml::Element root{.name = "settings"};
  root.set("version", settings_format.version);
  root.set("speed", speed_names[static_cast<std::size_t>(speed)]).set("scale", scale);
  root.set("routine", routine_names[static_cast<std::size_t>(routine)]);
  root.set("sound", sound ? "yes" : "no").set("patterns", patterns ? "yes" : "no");
  root.set("level", level).set("effort", effort).set("width", width).set("height", height);
  for (const auto& [rules, given] : answers)
    for (const auto& [question, answer] : given)
      root.add("answer").set("rules", rules).set("to", question).set("is", answer);
  make_folder(file.parent_path());
  xml::save(root, file);
}

}  // namespace setpiece
