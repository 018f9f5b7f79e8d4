// Markdown as a flat list of blocks: headings, paragraphs, lists, tables and code.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace setpiece::markdown {

struct Span {
  std::string text;
  bool bold = false;
  bool italic = false;
  bool code = false;
  friend bool operator==(const Span&, const Span&) = default;
};
using Words = std::vector<Span>;

struct Block {
  enum class Kind : std::uint8_t { Paragraph, Heading, Table };
  Kind kind = Kind::Paragraph;
  int level = 0;       ///< A heading's, from 1; or how deep in lists a paragraph is.
  std::string marker;  ///< The bullet or number before a list's item.
  Words words;
  std::vector<std::vector<Words>> rows;  ///< A table's, with its head first.
};
using Document = std::vector<Block>;

Document parse(std::string_view text);
std::string plain(const Words& words);

/// The block that begins with this number, such as "7.3"; failing that, the one for "7".
std::optional<std::size_t> find_numbered(const Document& document, std::string_view number);

}  // namespace setpiece::markdown
