#include "formats/places.hpp"

#include <algorithm>
#include <cstdlib>
#include <string>

#include "formats/file_names.hpp"
#include "xml/fault.hpp"
#include "xml/text.hpp"

namespace setpiece {
namespace {

namespace fs = std::filesystem;

fs::path from_environment(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr ? value : "";
}

/// The XDG specification says to ignore a variable that is not an absolute path.
fs::path xdg_folder(const char* variable, const char* under_home) {
  const fs::path named = from_environment(variable);
  return (named.is_absolute() ? named : from_environment("HOME") / under_home) / "setpiece";
}

std::vector<fs::path> scenarios_in(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "maps", error)) {
    const fs::path& file = entry.path();
    if (formats::is_xml(file) && !file.filename().string().starts_with('.') && entry.is_regular_file(error))
      files.push_back(file);
  }
  std::ranges::sort(files, {}, &fs::path::stem);
  return files;
}

}  // namespace

fs::path data_dir() {
  std::error_code error;
  if (const fs::path named = from_environment("SETPIECE_DATA_DIR"); !named.empty())
    return fs::absolute(named, error).lexically_normal();
  const fs::path prefix = fs::read_symlink("/proc/self/exe", error).parent_path().parent_path();
  // Installed; then a checkout's build/bin and build/tests/bin.
  for (const fs::path& place :
       {prefix / "share" / "setpiece", prefix.parent_path(), prefix.parent_path().parent_path()})
    if (fs::is_directory(place / "maps", error) && fs::is_directory(place / "counters", error)) return place;
  return prefix / "share" / "setpiece";
}

fs::path user_data_dir() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

fs::path user_config_dir() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

std::vector<fs::path> shipped_scenarios() {
  return scenarios_in(data_dir());
}

std::vector<fs::path> user_scenarios() {
  return scenarios_in(user_data_dir());
}

fs::path find_battle(std::string_view name_or_path) {
  fs::path path(name_or_path);
  std::error_code error;
  const fs::file_status status = fs::status(path, error);
  if (fs::exists(status) && !fs::is_directory(status)) return path;

  std::vector<fs::path> files = shipped_scenarios();
  for (fs::path& own : user_scenarios()) files.push_back(std::move(own));
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const fs::path& file : files) names.push_back(file.stem().string());
  if (const auto found = text::find(text::views(names), name_or_path)) return files[*found];

  std::error_code ignored;
  if (fs::path meant = formats::as_on_disk({}, path); fs::is_regular_file(meant, ignored)) return meant;

  const Origin origin{std::string(name_or_path)};
  if (fs::is_directory(status)) throw BadInput(origin, "this is a folder, not a scenario or a save");
  if (path.has_parent_path()) throw BadInput(origin, "cannot read: " + text::lower(error.message()));
  throw BadInput(origin, "no such file, and no shipped scenario of that name" +
                             text::advice(text::views(names), path.stem().string()));
}

}  // namespace setpiece
