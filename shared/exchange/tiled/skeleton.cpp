#include "exchange/tiled/skeleton.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "xml/encoding.hpp"
#include "xml/limits.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

constexpr std::size_t npos = std::string_view::npos;

std::size_t through(std::string_view text, std::string_view end) {
  const std::size_t at = text.find(end);
  return at == npos ? npos : at + end.size();
}

bool is_wide(std::string_view bytes) {
  return bytes.substr(0, 4).find('\0') != npos;
}

/// Where the closing tag of a <data> begins.
std::size_t end_of_data(std::string_view text) {
  for (std::size_t at = text.find('<'); at != npos; at = text.find('<', at)) {
    const std::string_view rest = text.substr(at);
    if (opens(rest, "/data")) return at;
    const std::size_t length = rest.starts_with("<!") ? markup_length(rest) : 1;
    if (length == npos) break;
    at += length;
  }
  return npos;
}

}  // namespace

std::size_t markup_length(std::string_view text) {
  if (text.starts_with("<!--")) return through(text, "-->");
  if (text.starts_with("<![CDATA[")) return through(text, "]]>");
  if (text.starts_with("<?")) return through(text, "?>");
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '>') return at + 1;
    if (text[at] == '"' || text[at] == '\'') at = text.find(text[at], at + 1);
    if (at == npos) break;
  }
  return npos;
}

bool opens(std::string_view text, std::string_view name) {
  if (text.size() < name.size() + 2 || text[0] != '<' || text.substr(1, name.size()) != name) return false;
  const char next = text[name.size() + 1];
  return next == '>' || next == '/' || static_cast<unsigned char>(next) <= ' ';
}

int count_lines(std::string_view text) {
  int lines = 0;
  for (std::size_t at = text.find('\n'); at != npos; at = text.find('\n', at + 1)) ++lines;
  return lines;
}

Skeleton::Skeleton(std::string_view bytes, const std::string& file) {
  check_file_size(bytes.size(), file);
  if (is_wide(bytes)) bytes = recoded_ = xml::decode(bytes, file);

  // Each <data> keeps only the number of its passage and its line ends.
  std::string bones;
  constexpr std::size_t most_bones = max_file_bytes / xml::text_weight;
  bones.reserve(std::min(bytes.size(), most_bones));
  std::size_t elements = 0;
  int line = 1;
  const auto keep = [&](std::size_t length) {
    if (bones.size() + length > most_bones) throw xml::too_heavy({file, line}, "besides its cells, the file");
    line += count_lines(bytes.substr(0, length));
    bones += bytes.substr(0, length);
    bytes.remove_prefix(length);
  };
  for (std::size_t at = bytes.find('<'); at != npos; at = bytes.find('<')) {
    keep(at);
    const std::size_t length = markup_length(bytes);
    if (length == npos) break;
    if (!bytes.starts_with("</") && ++elements > max_elements)
      throw BadInput({file, line}, fmt::format("the file has more than the limit of {} elements, besides its "
                                               "cells",
                                               max_elements));
    const bool data = opens(bytes, "data") && bytes[length - 2] != '/';
    keep(length);
    if (!data) continue;
    const std::size_t end = end_of_data(bytes);
    if (end == npos) throw BadInput({file, line}, "this <data> is never closed; was the file cut short?");
    const int lines = count_lines(bytes.substr(0, end));
    bones.append(std::to_string(passages_.size())).append(lines, '\n');
    passages_.push_back({bytes.substr(0, end), {file, line}});
    line += lines;
    bytes.remove_prefix(end);
  }
  keep(bytes.size());
  root_ = xml::parse(bones, file);
}

Passage Skeleton::inside(const xml::Element& data) const {
  const auto number = text::number<std::size_t>(data.text);
  return number && *number < passages_.size() ? passages_[*number] : Passage{{}, data.origin};
}

}  // namespace setpiece::tiled
