// A file that another file names, which may be any file at all if that one came from a stranger.
#pragma once

#include <filesystem>
#include <string>

#include "formats/document.hpp"

namespace setpiece::formats {

/// Finds what `naming` calls `name`, from the folder of its own file. Throws BadInput unless that is an
/// ordinary file that begins as the format does, or as another of ours. So nothing else is ever parsed, and
/// no message quotes it.
std::filesystem::path find_named(const xml::Element& naming, std::string name, const Format& format);

}  // namespace setpiece::formats
