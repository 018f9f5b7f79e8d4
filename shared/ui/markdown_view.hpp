// A Markdown document to read, beside a list of its headings.
#pragma once

#include <optional>
#include <string_view>

#include "hex/hex.hpp"
#include "markdown/markdown.hpp"

namespace setpiece::ui {

class MarkdownView {
 public:
  explicit MarkdownView(std::string_view text) : document_(markdown::parse(text)) {}

  /// Scrolls to the paragraph or heading with this number, and marks it.
  void go_to(std::string_view number);
  void draw(Box box);

 private:
  void draw_contents(Box box);
  void draw_text(Box box);
  void scroll_to(std::optional<std::size_t> block);

  markdown::Document document_;
  std::optional<std::size_t> marked_;
  std::size_t section_ = 0;  ///< The heading above the top of the page.
  int scroll_frames_ = 0;
};

}  // namespace setpiece::ui
