// Care with files that the user did not name: those that another file names, or that lie in a given folder.
#pragma once

#include <filesystem>

namespace setpiece {

/// Whether it is an ordinary file with something in it. Reading a pipe or a device might never end.
bool is_plain_file(const std::filesystem::path& file);

/// Throws BadInput if something other than an ordinary file is there, since a link, a pipe or a device would
/// take what is written somewhere else.
void refuse_link(const std::filesystem::path& file);

}  // namespace setpiece
