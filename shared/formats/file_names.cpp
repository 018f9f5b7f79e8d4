#include "formats/file_names.hpp"

#include <algorithm>
#include <vector>

#include "formats/values.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> names_in(const fs::path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator(); entry.increment(error))
    names.push_back(entry->path().filename().string());
  return names;
}

}  // namespace

std::string as_on_disk(const fs::path& folder, std::string typed) {
  std::ranges::replace(typed, '\\', '/');
  const fs::path start = "." / folder;
  std::error_code error;
  if (fs::exists(start / typed, error)) return typed;
  fs::path found;
  for (const fs::path& part : fs::path(typed)) {
    const fs::path here = start / found;
    found /= fs::exists(here / part, error) ? part.string() : as_known(text::views(names_in(here)), part);
    if (!fs::exists(start / found, error)) return typed;
  }
  return found.string();
}

bool is_xml(const fs::path& file) {
  return text::same_word(file.extension().string(), ".xml");
}

}  // namespace setpiece::formats
