#include "editor/document/recent.hpp"

#include "editor/document/paths.hpp"
#include "formats/places.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_recent = 10;

fs::path list_file() {
  return user_config_dir() / "recent.xml";
}

std::vector<fs::path> listed() {
  try {
    std::vector<fs::path> files;
    for (const xml::Element& entry : xml::load(list_file()).children)
      if (const std::string* path = entry.find("path"); path != nullptr && files.size() < most_recent)
        files.emplace_back(*path);
    return files;
  } catch (const BadInput&) {
    return {};
  }
}

}  // namespace

std::vector<fs::path> recent_files() {
  std::vector<fs::path> files = listed();
  std::error_code error;
  std::erase_if(files, [&](const fs::path& file) { return !fs::is_regular_file(file, error); });
  return files;
}

void note_recent(const fs::path& file) {
  // Missing files stay on the list, since their disk may come back.
  std::vector<fs::path> files = listed();
  std::erase(files, real_path(file));
  files.insert(files.begin(), real_path(file));
  if (files.size() > most_recent) files.pop_back();
  xml::Element root{.name = "recent"};
  root.set("version", 1);
  for (const fs::path& each : files) root.add("file").set("path", each.string());
  try {
    make_folder(user_config_dir());
    xml::save(root, list_file());
  } catch (const BadInput&) {
    // The list stays as it was.
  }
}

}  // namespace setpiece::editor
