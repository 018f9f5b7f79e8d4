#include "markdown/markdown.hpp"

#include <md4c.h>

#include <utility>

namespace setpiece::markdown {
namespace {

class Builder {
 public:
  void enter(MD_BLOCKTYPE type, const void* detail) {
    switch (type) {
      case MD_BLOCK_UL: lists_.emplace_back(); break;
      case MD_BLOCK_OL: lists_.emplace_back(static_cast<const MD_BLOCK_OL_DETAIL*>(detail)->start); break;
      case MD_BLOCK_LI: marker_ = lists_.back() ? std::to_string((*lists_.back())++) + "." : "•"; break;
      case MD_BLOCK_H:
        open(Block::Kind::Heading, static_cast<int>(static_cast<const MD_BLOCK_H_DETAIL*>(detail)->level));
        return;
      case MD_BLOCK_TABLE: open(Block::Kind::Table, 0); break;
      case MD_BLOCK_TR: document_.back().rows.emplace_back(); break;
      case MD_BLOCK_TH:
      case MD_BLOCK_TD: words_ = &document_.back().rows.back().emplace_back(); return;
      default: break;
    }
    words_ = nullptr;
  }

  void leave(MD_BLOCKTYPE type) {
    if (type == MD_BLOCK_UL || type == MD_BLOCK_OL) lists_.pop_back();
    words_ = nullptr;
  }

  void style(MD_SPANTYPE type, bool on) {
    if (type == MD_SPAN_STRONG) style_.bold = on;
    if (type == MD_SPAN_EM) style_.italic = on;
    if (type == MD_SPAN_CODE) style_.code = on;
    if (type == MD_SPAN_IMG) in_picture_ = on;
  }

  void add(MD_TEXTTYPE type, std::string_view text) {
    if (in_picture_) return;
    // Paragraphs open at their first word, because the items of a tight list have no paragraph of their own.
    if (words_ == nullptr) open(Block::Kind::Paragraph, static_cast<int>(lists_.size()));
    Span span = style_;
    span.code = span.code || type == MD_TEXT_CODE;
    if (words_->empty() || !same_style(words_->back(), span)) words_->push_back(span);
    words_->back().text += type == MD_TEXT_SOFTBR ? " " : text;
  }

  Document take() { return std::move(document_); }

 private:
  static bool same_style(const Span& a, const Span& b) {
    return a.bold == b.bold && a.italic == b.italic && a.code == b.code;
  }

  void open(Block::Kind kind, int level) {
    words_ = &document_.emplace_back(Block{kind, level, std::exchange(marker_, {})}).words;
  }

  Document document_;
  Words* words_ = nullptr;
  Span style_;
  bool in_picture_ = false;  ///< Pictures are left out, with their descriptions.
  std::string marker_;
  std::vector<std::optional<unsigned>> lists_;  ///< The next number of each open list that has numbers.
};

Builder& builder(void* self) {
  return *static_cast<Builder*>(self);
}

bool begins_with_number(std::string_view text, std::string_view number) {
  if (!text.starts_with(number)) return false;
  text.remove_prefix(number.size());
  if (text.starts_with('.')) text.remove_prefix(1);
  return text.empty() || text.front() == ' ';
}

}  // namespace

Document parse(std::string_view text) {
  MD_PARSER parser{};
  parser.flags = MD_FLAG_TABLES | MD_FLAG_NOHTML;
  parser.enter_block = [](MD_BLOCKTYPE type, void* detail, void* self) {
    builder(self).enter(type, detail);
    return 0;
  };
  parser.leave_block = [](MD_BLOCKTYPE type, void* /*detail*/, void* self) {
    builder(self).leave(type);
    return 0;
  };
  parser.enter_span = [](MD_SPANTYPE type, void* /*detail*/, void* self) {
    builder(self).style(type, true);
    return 0;
  };
  parser.leave_span = [](MD_SPANTYPE type, void* /*detail*/, void* self) {
    builder(self).style(type, false);
    return 0;
  };
  parser.text = [](MD_TEXTTYPE type, const MD_CHAR* words, MD_SIZE size, void* self) {
    builder(self).add(type, {words, size});
    return 0;
  };
  Builder built;
  md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &built);
  return built.take();
}

std::string plain(const Words& words) {
  std::string text;
  for (const Span& span : words) text += span.text;
  return text;
}

std::optional<std::size_t> find_numbered(const Document& document, std::string_view number) {
  for (std::size_t at = 0; at < document.size(); ++at)
    if (begins_with_number(plain(document[at].words), number)) return at;
  const std::size_t dot = number.rfind('.');
  if (dot == std::string_view::npos) return std::nullopt;
  return find_numbered(document, number.substr(0, dot));
}

}  // namespace setpiece::markdown
