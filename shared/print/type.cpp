#include "print/type.hpp"

#include <array>
#include <map>

#include "paint/image.hpp"
#include "xml/encoding.hpp"

namespace setpiece::print {
namespace {

void select(cairo_t* context, const Style& style, double size) {
  cairo_select_font_face(context, style.serif ? "Noto Serif" : "Noto Sans",
                         style.italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                         style.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(context, size);
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(context, options);
  cairo_font_options_destroy(options);
}

char32_t take_letter(std::string_view& text) {
  const auto letter = xml::take_character(text);
  if (!letter || (*letter >= 0xFDD0 && *letter <= 0xFDEF) || (*letter & 0xFFFEU) == 0xFFFE) return U'\uFFFD';
  return std::max(*letter, U' ');
}

std::string utf8(char32_t letter) {
  std::string text;
  xml::append_character(text, letter);
  return text;
}

struct Glyph {
  double advance = 0;    ///< As a part of the font's size.
  bool missing = false;  ///< The font has no such letter.
};

Glyph glyph_of(char32_t letter, const Style& style) {
  constexpr double measured_at = 1000;
  thread_local paint::Image scrap({1, 1});
  thread_local std::array<std::map<char32_t, Glyph>, 8> known;
  auto& face = known.at((style.serif ? 4 : 0) + (style.bold ? 2 : 0) + (style.italic ? 1 : 0));
  const auto [found, fresh] = face.try_emplace(letter);
  if (fresh) {
    const Pen pen = scrap.pen();
    select(pen.context(), style, measured_at);
    cairo_glyph_t* glyphs = nullptr;
    int count = 0;
    cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(pen.context()), 0, 0, utf8(letter).c_str(), -1,
                                     &glyphs, &count, nullptr, nullptr, nullptr);
    cairo_text_extents_t extents{};
    cairo_glyph_extents(pen.context(), glyphs, count, &extents);
    found->second = {extents.x_advance / measured_at, count == 0 || glyphs->index == 0};
    cairo_glyph_free(glyphs);
  }
  return found->second;
}

/// The text fonts have a dash but no minus sign.
char32_t take_shown(std::string_view& text, const Style& style) {
  const char32_t letter = take_letter(text);
  return letter == U'−' && glyph_of(letter, style).missing ? U'–' : letter;
}

Style styled(Style style, const markdown::Span& span) {
  style.bold = style.bold || span.bold;
  style.italic = style.italic != span.italic;
  if (span.code) {
    if (style.serif) style.size *= 0.94;
    style.serif = false;
    style.ink = rgb(0x24486b);
  }
  return style;
}

struct Letter {
  char32_t code = 0;
  std::size_t span = 0;
  double width = 0;

  [[nodiscard]] bool blank() const { return code == U' ' || code == U'\n'; }
};

std::vector<Letter> letters_of(const Words& words, const Style& base) {
  std::vector<Letter> letters;
  for (std::size_t span = 0; span < words.size(); ++span) {
    const Style style = styled(base, words[span]);
    for (std::string_view rest = words[span].text; !rest.empty();) {
      const bool newline = rest.front() == '\n';
      const char32_t code = take_shown(rest, style);
      letters.push_back({newline ? U'\n' : code, span, glyph_of(code, style).advance * style.size});
    }
  }
  return letters;
}

/// How many of the letters go on the first line; one at least.
std::size_t line_length(std::span<const Letter> letters, double room) {
  double width = 0;
  std::size_t last_space = 0;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (letters[at].code == U'\n') return std::max<std::size_t>(at, 1);
    if (letters[at].blank()) last_space = at;
    width += letters[at].width;
    if (width > room + 1e-6 && at > 0) return last_space > 0 ? last_space : at;
  }
  return letters.size();
}

double shift(Align align, double width) {
  if (align == Align::Left) return 0;
  return align == Align::Right ? width : width / 2;
}

}  // namespace

std::string cleaned(std::string_view text) {
  std::string clean;
  while (!text.empty()) xml::append_character(clean, take_letter(text));
  return clean;
}

double width_of(std::string_view text, const Style& style) {
  double width = 0;
  while (!text.empty()) width += glyph_of(take_shown(text, style), style).advance;
  return width * style.size;
}

std::string shortened(std::string_view text, const Style& style, double room) {
  if (width_of(text, style) <= room) return std::string(text);
  std::string kept;
  for (double width = width_of("…", style); !text.empty();) {
    const char32_t letter = take_shown(text, style);
    width += glyph_of(letter, style).advance * style.size;
    if (width > room) break;
    xml::append_character(kept, letter);
  }
  return kept + "…";
}

Style fitted(std::string_view text, Style style, double room) {
  style.size *= room / std::max(room, width_of(text, style));
  return style;
}

std::vector<TextLine> wrap(const Words& words, const Style& style, double room) {
  const std::vector<Letter> letters = letters_of(words, style);
  std::vector<TextLine> lines;
  for (std::span<const Letter> rest = letters; !rest.empty();) {
    if (rest.front().blank()) {
      rest = rest.subspan(1);
      continue;
    }
    const std::size_t length = line_length(rest, room);
    TextLine& line = lines.emplace_back(TextLine{.height = style.leading()});
    for (std::size_t at = 0; at < length; ++at) {
      if (at == 0 || rest[at].span != rest[at - 1].span)
        line.runs.push_back({{}, styled(style, words[rest[at].span]), line.width});
      xml::append_character(line.runs.back().text, rest[at].code);
      line.width += rest[at].width;
    }
    rest = rest.subspan(length);
  }
  return lines;
}

double widest_word(const Words& words, const Style& style) {
  double widest = 0;
  double width = 0;
  for (const Letter& letter : letters_of(words, style)) {
    width = letter.blank() ? 0 : width + letter.width;
    widest = std::max(widest, width);
  }
  return widest;
}

void show(Pen& pen, std::string_view text, const Style& style, Point baseline, Align align) {
  std::string shown;
  for (std::string_view rest = text; !rest.empty();) xml::append_character(shown, take_shown(rest, style));
  cairo_t* context = pen.context();
  select(context, style, style.size);
  cairo_set_source_rgb(context, style.ink.red / 255.0, style.ink.green / 255.0, style.ink.blue / 255.0);
  cairo_move_to(context, baseline.x - shift(align, width_of(text, style)), baseline.y);
  cairo_show_text(context, shown.c_str());
  cairo_new_path(context);
}

void show(Pen& pen, const TextLine& line, Point top, Align align) {
  for (const TextLine::Run& run : line.runs)
    show(pen, run.text, run.style, top + Point{run.x - shift(align, line.width), line.height * 0.76});
}

void show(Pen& pen, const std::vector<TextLine>& lines, Point top, Align align) {
  for (const TextLine& line : lines) {
    show(pen, line, top, align);
    top.y += line.height;
  }
}

std::vector<std::string> paragraphs(std::string_view text) {
  std::vector<std::string> parts;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find("\n\n"), text.size());
    if (end > 0) parts.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 2, text.size()));
  }
  return parts;
}

}  // namespace setpiece::print
