// Headings, paragraphs, tables and pictures, poured down as many pages as they need.
#pragma once

#include <optional>

#include "print/type.hpp"

namespace setpiece::print {

inline constexpr Style body_style{.size = 9.3, .serif = true};
inline constexpr Style note_style{.size = 8, .ink = soft_ink};

/// It draws from its own top left corner.
struct Figure {
  Point size;
  Draw draw;
};

struct Entry {
  Words words;
  std::string note;  ///< In small print, under the words.
  Figure figure;     ///< In place of words.
  std::optional<Colour> fill;
};

struct Listing {
  struct Row {
    std::vector<Entry> entries;
    bool band = false;  ///< Its one entry runs across the table, and heads the rows below.
  };
  std::vector<std::string> head;  ///< Repeated on each page; may be empty.
  std::vector<Row> rows;
  bool centred = false;  ///< The columns after the first.
  bool wide = true;      ///< It fills the page's width, needed or not.

  void add(std::vector<Entry> entries) { rows.push_back({std::move(entries)}); }
  void band(std::string text) { rows.push_back({{{bold(std::move(text))}}, true}); }
};

class Flow {
 public:
  explicit Flow(Paper paper);

  [[nodiscard]] double width() const { return frame_.width(); }

  /// Level 0 is the kit's title, and 1 a chapter's. It stays with what follows; 1 and 2 are bookmarks too.
  void heading(int level, const std::string& text, Colour ink = accent_ink);
  /// `marker` hangs in the indent.
  void paragraph(const Words& words, const Style& style = body_style, double indent = 0,
                 const std::string& marker = {});
  /// A scenario's long text.
  void prose(std::string_view text, const Style& style = body_style);
  /// A table with no rows is left out.
  void table(const Listing& listing, double indent = 0);
  /// The room that a table needs before it will start on a page.
  [[nodiscard]] double opening_height(const Listing& listing, double indent) const;
  /// The same for the whole of it.
  [[nodiscard]] double whole_height(const Listing& listing) const;
  /// The room that a paragraph takes.
  [[nodiscard]] double paragraph_height(const Words& words, const Style& style, double indent = 0) const;
  /// Words that stay on the page where the table after them starts, as does any waiting heading.
  void introduce(const Words& words, const Style& style, const Listing& listing);
  void figure(const Figure& figure, double gap = 8);
  /// Turns the page unless it has this much room after any waiting headings, and then sets those.
  void need(double height);
  /// What follows starts a page.
  void turn_page();

  Pages take();

 private:
  struct Heading {
    int level;
    std::string text;
    std::vector<TextLine> lines;
  };

  void set(const Heading& heading);
  void put(double height, Draw draw, double indent = 0);
  [[nodiscard]] double room() const { return frame_.max.y - y_; }

  Point size_;
  Box frame_;
  double y_;
  Pages pages_;
  std::vector<Heading> waiting_;
};

}  // namespace setpiece::print
