#include "paint/text.hpp"

#include "paint/image.hpp"
#include "paint/medium.hpp"
#include "xml/encoding.hpp"

namespace setpiece::paint {
namespace {

constexpr int max_letters = 80;

/// Unicode's non-characters are valid UTF-8, but Cairo refuses them too.
bool refused(char32_t letter) {
  return (letter >= 0xFDD0 && letter <= 0xFDEF) || (letter & 0xFFFEU) == 0xFFFE;
}

void select(cairo_t* context, const Font& font) {
  const bool sans = font.face == Typeface::Sans || font.face == Typeface::Bold;
  const bool bold = font.face == Typeface::Bold || font.face == Typeface::Serif;
  cairo_select_font_face(context, sans ? "Noto Sans" : "Noto Serif",
                         font.face == Typeface::Italic ? CAIRO_FONT_SLANT_ITALIC : CAIRO_FONT_SLANT_NORMAL,
                         bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  cairo_set_font_size(context, font.size);
  // Unhinted advances make a width proportional to the size, so text is measured once for every zoom.
  cairo_font_options_t* options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(context, options);
  cairo_font_options_destroy(options);
}

struct Run {
  std::vector<cairo_glyph_t> glyphs;
  double width = 0;

  [[nodiscard]] int count() const { return static_cast<int>(glyphs.size()); }
};

Run set(cairo_t* context, std::string_view text, const Font& font, Point middle) {
  select(context, font);
  const std::string clean = printable(text);
  cairo_glyph_t* glyphs = nullptr;
  int count = 0;
  cairo_scaled_font_text_to_glyphs(cairo_get_scaled_font(context), 0, 0, clean.c_str(), -1, &glyphs, &count,
                                   nullptr, nullptr, nullptr);
  Run run{{glyphs, glyphs + count}};
  cairo_glyph_free(glyphs);
  if (count == 0) return run;

  for (int i = 0; i < count; ++i) run.glyphs[i].x += i * font.tracking * font.size;
  cairo_text_extents_t last{};
  cairo_glyph_extents(context, &run.glyphs.back(), 1, &last);
  run.width = run.glyphs.back().x + last.x_advance;
  for (cairo_glyph_t& glyph : run.glyphs) {
    glyph.x += middle.x - run.width / 2;
    glyph.y += middle.y + font.size * capital_height / 2;
  }
  return run;
}

/// As letters of a font, which a reader can search for, and a file holds once each.
void typeset(Pen& pen, std::string_view text, const Font& font, Point middle, Ink ink) {
  cairo_t* context = pen.context();
  const Run run = set(context, text, font, middle);
  if (run.glyphs.empty()) return;
  const std::string clean = printable(text);
  cairo_set_source_rgba(context, ink.colour.red / 255.0, ink.colour.green / 255.0, ink.colour.blue / 255.0,
                        ink.alpha);
  // A viewer would take widely spaced letters for words, and cannot tell which letter the font lacked.
  if (font.tracking > 0.05 || std::ranges::count(run.glyphs, 0UL, &cairo_glyph_t::index) > 0) {
    const cairo_text_cluster_t whole{static_cast<int>(clean.size()), run.count()};
    cairo_show_text_glyphs(context, clean.c_str(), whole.num_bytes, run.glyphs.data(), run.count(), &whole, 1,
                           cairo_text_cluster_flags_t{});
  } else {
    cairo_show_glyphs(context, run.glyphs.data(), run.count());
  }
  if (auto* transcript =
          static_cast<std::vector<Lettering>*>(cairo_get_user_data(context, &transcript_key))) {
    cairo_matrix_t place{};
    cairo_get_matrix(context, &place);
    cairo_matrix_translate(&place, run.glyphs.front().x, run.glyphs.front().y);
    transcript->push_back({clean, place, font.size, run.width});
  }
}

}  // namespace

std::string printable(std::string_view text) {
  std::string clean;
  for (int letters = 0; !text.empty(); ++letters) {
    if (letters == max_letters) return clean + "…";
    const auto letter = xml::take_character(text);
    xml::append_character(clean, letter && !refused(*letter) ? std::max(*letter, U' ') : U'\uFFFD');
  }
  return clean;
}

double text_width(std::string_view text, const Font& font) {
  constexpr double measured_at = 64;
  thread_local Image scrap({1, 1});
  const Pen pen = scrap.pen();
  return set(pen.context(), text, {font.face, measured_at, font.tracking}, {}).width * font.size /
         measured_at;
}

void write(Pen& pen, std::string_view text, const Font& font, Point middle, Ink ink) {
  if (is_vector(pen)) return typeset(pen, text, font, middle, ink);
  // As outlines: Cairo snaps glyph images to whole pixels, which spaces small letters badly, and shaves those
  // at the edge of a tile.
  trace(pen, text, font, middle).fill(ink);
}

void write_within(Pen pen, std::string_view text, Font font, Point middle, double room, Ink ink) {
  const double fit = room / std::max(room, text_width(text, font));
  const double narrowing = std::max(0.75, fit);
  font.size *= fit / narrowing;
  pen.place(middle);
  cairo_scale(pen.context(), narrowing, 1);
  write(pen, text, font, {}, ink);
}

Pen& trace(Pen& pen, std::string_view text, const Font& font, Point middle) {
  const Run run = set(pen.context(), text, font, middle);
  cairo_glyph_path(pen.context(), run.glyphs.data(), run.count());
  return pen;
}

}  // namespace setpiece::paint
