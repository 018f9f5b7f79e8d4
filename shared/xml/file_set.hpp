// Files that are saved together.
#pragma once

#include <filesystem>
#include <span>
#include <string_view>

namespace setpiece {

struct FileBytes {
  std::filesystem::path file;
  std::string_view bytes;
};

/// As write_atomically() for each, but all are on the disk before the first takes its name, so a full disk
/// changes none. They then take their names in order; a file may come twice. Throws BadInput on failure.
void write_together(std::span<const FileBytes> files);

}  // namespace setpiece
