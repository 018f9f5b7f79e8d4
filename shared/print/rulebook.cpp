#include "print/chapters.hpp"

namespace setpiece::print {
namespace {

using markdown::Block;

/// The rules' numbers hang in this margin, where the eye can run down them.
constexpr double number_margin = 11 * mm;

/// Takes "7.3" off a paragraph that begins with it in bold.
std::string take_number(Words& words) {
  if (words.empty() || !words.front().bold) return {};
  std::string& text = words.front().text;
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  if (end < 3 || end > 5 || (end < text.size() && text[end] != ' ')) return {};
  std::string number = text.substr(0, end);
  text.erase(0, end);
  return number;
}

Listing listing_of(const Block& block) {
  Listing list{.wide = false};
  for (const Words& title : block.rows.front()) list.head.push_back(markdown::plain(title));
  for (const std::vector<Words>& row : std::span(block.rows).subspan(1)) {
    std::vector<Entry> entries;
    entries.reserve(row.size());
    for (const Words& words : row) entries.push_back({words});
    list.add(std::move(entries));
  }
  return list;
}

}  // namespace

void write_rulebook(Flow& flow, const Battle& battle) {
  const markdown::Document& book = battle.rulebook;
  for (std::size_t at = 0; at < book.size(); ++at) {
    const Block& block = book[at];
    if (block.kind == Block::Kind::Heading) {
      flow.heading(block.level, markdown::plain(block.words));
    } else if (block.kind == Block::Kind::Table) {
      flow.table(listing_of(block), number_margin);
    } else {
      // The words that introduce a table stay with it.
      if (at + 1 < book.size() && book[at + 1].kind == Block::Kind::Table)
        flow.need(flow.paragraph_height(block.words, body_style, number_margin + 14 * block.level) + 1 +
                  flow.opening_height(listing_of(book[at + 1]), number_margin));
      Words words = block.words;
      const std::string marker = block.level == 0 ? take_number(words) : block.marker;
      flow.paragraph(words, body_style, number_margin + 14 * block.level, marker);
    }
  }
}

}  // namespace setpiece::print
