// Files' names as people type them, on systems where letter case does not count.
#pragma once

#include <filesystem>
#include <string>

namespace setpiece::formats {

/// A path from `folder`, with slashes for backslashes and each part spelt as on the disk. A part is left as
/// typed unless just one file differs from it, and only in letter case.
std::string as_on_disk(const std::filesystem::path& folder, std::string typed);

/// Whether its name ends in ".xml", in any letter case.
bool is_xml(const std::filesystem::path& file);

}  // namespace setpiece::formats
