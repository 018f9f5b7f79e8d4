// The common controls. Their words are never read as a format or an identifier, so users' text is safe.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "ui/draw.hpp"
#include "ui/focus.hpp"

namespace setpiece::ui {

/// Where the next item goes, and the room from there to the edges.
Point cursor();
void move_to(Point pixel);
Point room();
/// Takes this much of the layout, to be drawn in.
Box reserve(Point size);
void gap(double unscaled);
void divider();

/// Wrapped at `width`, or else at the edge.
void text(std::string_view words, Font which = Font::Body, Colour colour = palette::text, double width = 0);
/// Text whose paragraphs are divided by an empty line.
void paragraphs(std::string_view words, Colour colour = palette::text);
/// The small heading of a section.
void caption(std::string_view words);
/// Words on the left, wrapped, and a figure on the right, across `width` or else to the edge.
void figure_row(std::string_view words, std::string_view figure, Colour figure_colour = palette::text,
                Font which = Font::Body, double width = 0);

/// An area that can be clicked and draws nothing. `id` is unique in its window, and names it to the probe.
struct Touch {
  Box box;
  bool hovered = false;
  bool clicked = false;
};
Touch touch(std::string_view id, Point size, focus::Role role = focus::Role::Control);
/// The same for the last item, which has been laid out already.
Touch touch_last(std::string_view id);

struct ButtonStyle {
  enum class Kind : std::uint8_t { Plain, Primary, Quiet };
  Kind kind = Kind::Plain;
  Point size;  ///< Zero in either direction fits the label.
  bool enabled = true;
  bool small = false;
  std::string_view hint;  ///< Its key, after the label.
  std::string_view tip;
};
bool button(std::string_view id, std::string_view label, const ButtonStyle& style = {});
/// The width that a button of no given size takes.
double button_width(std::string_view label, const ButtonStyle& style = {});
bool link(std::string_view id, std::string_view label, Font which = Font::Small);
/// Returns whether it changed.
bool toggle(std::string_view id, std::string_view label, bool& on, std::string_view tip = {});

struct Segment {
  std::string id;
  std::string label;
  std::string tip;
};
/// One of a few, side by side across the width. Returns the one that was clicked.
std::optional<std::size_t> segments(std::span<const Segment> all, std::size_t chosen);

/// A line of text to edit. Returns whether it changed.
bool text_field(std::string_view id, std::string& value, const std::string& hint, double width);

/// Stays on the last item's line if something this wide fits there.
void flow(double width);
/// Shows the words while the pointer or the ring is on the last item.
void tip(std::string_view words);

}  // namespace setpiece::ui
