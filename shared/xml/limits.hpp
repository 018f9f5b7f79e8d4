// What keeps a file of any shape within a gigabyte of memory. docs/formats.md states these limits.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>

#include "xml/element.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::xml {

// A tree takes far more memory than its text. It may weigh up to max_file_bytes.
inline constexpr std::size_t element_weight = 256;  ///< Or that of a comment.
inline constexpr std::size_t attribute_weight = 64;
inline constexpr std::size_t text_weight = 2;  ///< Of each byte of a name, a value or a text.

inline constexpr std::size_t max_attributes = 1000;  ///< Of one element.
inline constexpr std::size_t max_name_bytes = 1000;
inline constexpr std::size_t max_value_bytes = std::size_t{16} << 20U;

std::size_t weight(const Attribute& attribute);
/// With all that is inside it.
std::size_t weight(const Element& element);
/// The refusal of something, such as "the file", that weighs too much.
BadInput too_heavy(Origin origin, std::string_view what);

/// Throws BadInput if parse() would find UTF-8 text over a limit, but takes less memory.
void check_weight(std::string_view utf8, const std::string& file);

/// As load(), for one of several files that share the limit, of which `room` is left.
Element load_within(const std::filesystem::path& file, std::size_t room);

/// Whether so many faults have been found that a long list is not worth reading on.
inline bool is_hopeless(const Faults& faults) {
  constexpr std::size_t plenty = 1000;
  return faults.has_errors() && faults.all().size() > plenty;
}

}  // namespace setpiece::xml
