#include "paint/counters.hpp"

#include "paint/formations.hpp"
#include "paint/symbols.hpp"
#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

// The sizes, in pixels, from which each part is worth printing.
constexpr int symbol_from = 11;
constexpr int factors_from = 21;
constexpr int everything_from = 33;
constexpr int whole_group_from = 27;

constexpr double rounding = 0.085;

/// A group's badge shrinks more slowly than its counter, so that a figure on it can still be read.
double disc_radius(double size) {
  return std::max(size * 0.135, std::min(5.5, size * 0.21));
}

class Card {
 public:
  Card(Pen& pen, const Piece& piece)
      : pen_(pen), piece_(piece), face_(piece.face), size_(piece.size), square_{{0, 0}, {size_, size_}} {}

  void paint() {
    if (piece_.shape) {
      paint_formation(pen_, face_.look, square_, *piece_.shape, piece_.facing);
    } else if (piece_.facing) {
      facing_mark(*piece_.facing);
    }
    body();
    if (piece_.framed) frame();
    print_face();
  }

  void print_face() {
    if (face_.back) {
      back(*face_.back);
    } else if (is_token(face_) && size_ >= symbol_from) {
      token_face();
    } else if (face_.bases > 0 && size_ >= symbol_from) {
      group_face();
    } else if (size_ >= everything_from) {
      full_face();
    } else if (size_ >= symbol_from) {
      brief_face();
    }
    if (face_.hidden && !face_.back) hidden_mark();
    if (piece_.side == Side::Second) corner_mark();
    if (piece_.spent) pen_.box(square_, size_ * rounding).fill({rgb(0x6c7076), 0.42});
    badges();
  }

 private:
  [[nodiscard]] Point at(double x, double y) const { return {x * size_, y * size_}; }

  void body() {
    const double radius = size_ * rounding;
    const Colour colour = face_.look.body;
    if (size_ < symbol_from) {
      pen_.box(square_).fill(darker(colour, 0.7));
      pen_.box(grown(square_, -1)).fill(colour);
      return;
    }
    for (const double spread : {0.045, 0.025, 0.0}) {
      pen_.box(grown(moved(square_, at(0.02, 0.03)), size_ * spread), radius + size_ * spread)
          .fill({black, 0.11});
    }
    const double rim = std::max(1.0, std::round(size_ / 70));
    const double bevel = std::max(1.0, size_ * 0.028);
    pen_.box(square_, radius).fill(darker(colour, 0.72));
    pen_.box(grown(square_, -rim), radius - rim);
    pen_.fade(at(0.42, 0.3), lighter(colour, 0.55), at(0.58, 0.7), darker(colour, 0.2));
    pen_.box(grown(square_, -rim - bevel), radius - rim - bevel / 2);
    pen_.fade({}, lighter(colour, 0.12), at(0.3, 1), darker(colour, 0.03));
  }

  void frame() {
    const double width = std::max(1.5, std::round(size_ * 0.085));
    const Box line = grown(square_, size_ < symbol_from ? -width / 2 : 0);
    const bool dark = piece_.side == Side::Second;
    pen_.box(line, size_ * rounding)
        .keep()
        .stroke(black, width + (dark ? 1 : 1.5))
        .stroke(dark ? black : white, width);
  }

  /// The top left corner, which is the emptiest.
  void corner_mark() {
    if (size_ < symbol_from) return;
    Pen pen = pen_;
    pen.box(square_, size_ * rounding).clip();
    const double leg =
        std::max({size_ * 0.27, size_ < everything_from ? std::min(size_ * 0.36, 14.0) : 0, 6.0});
    // Edged with the card, so that it does not run into the symbol's frame.
    pen.polygon(std::array<Point, 3>{{{-1, -1}, {leg + 2.5, -1}, {-1, leg + 2.5}}}).fill(face_.look.body);
    pen.polygon(std::array<Point, 3>{{{-1, -1}, {leg + 1, -1}, {-1, leg + 1}}}).fill(ink_on(face_.look.body));
  }

  void back(Emblem emblem) {
    if (size_ < symbol_from) return;
    if (size_ >= factors_from) {
      pen_.box(grown(square_, -size_ * 0.11), size_ * 0.04)
          .stroke({ink_on(face_.look.body), 0.22}, size_ * 0.018);
    }
    paint_emblem(pen_, emblem, face_.look.body, square_.centre(), size_ * 0.28);
  }

  /// With its frame on whole pixels.
  Box symbol(double half_width, double top, double bottom) {
    const double weight = std::max(1.0, std::round(size_ / 46));
    const double left = std::round(size_ * (0.5 - half_width));
    const Box outer{{left, std::round(top * size_)}, {size_ - left, std::round(bottom * size_)}};
    paint_symbol(pen_, face_.look, grown(outer, -weight / 2), weight);
    return outer;
  }

  /// Room for the corner mark.
  [[nodiscard]] double label_indent() const { return piece_.side == Side::Second ? 0.12 : 0; }

  /// With its baseline on a whole pixel.
  void print(const std::string& text, double height, double baseline, double room, double indent = 0) {
    const Font font{Typeface::Bold, size_ * height};
    const Point middle{size_ * (1 + indent) / 2,
                       std::round(size_ * baseline) - font.size * capital_height / 2};
    write_within(pen_, text, font, middle, size_ * (room - indent), face_.look.ink);
  }

  void brief_face() {
    if (size_ < factors_from) {
      symbol(0.33, 0.27, 0.73);
      return;
    }
    symbol(0.27, 0.14, 0.52);
    print(face_.factors, 0.37, 0.87, 0.86);
    pips(0.33);
  }

  void full_face() {
    print(face_.label, 0.19, 0.225, 0.86, label_indent());
    const bool large = face_.look.symbol >= Symbol::Foot && face_.look.echelon == Echelon::None;
    const Box frame = large ? symbol(0.265, 0.29, 0.665) : symbol(0.245, 0.36, 0.665);
    const double mark = size_ * 0.075;
    paint_echelon(pen_, face_.look, {size_ / 2, frame.min.y - mark * 0.68}, mark);
    print(face_.factors, 0.265, 0.905, 0.8);
    pips(large ? 0.48 : 0.51);
  }

  /// A large sign with no frame, and the label and factors if there is room for them.
  void token_face() {
    const bool labelled = size_ >= whole_group_from && !face_.label.empty();
    if (labelled) print(face_.label, 0.23, 0.26, face_.badges.empty() ? 0.86 : 0.72, label_indent());
    const double level = labelled ? 0.62 : 0.5;
    if (!labelled || face_.factors.empty())
      return paint_chit(pen_, face_.look, at(0.5, level), size_ * (labelled ? 0.56 : 0.72));
    paint_chit(pen_, face_.look, at(0.3, level), size_ * 0.42);
    write_within(pen_, face_.factors, {Typeface::Bold, size_ * 0.36}, at(0.71, level + 0.02), size_ * 0.36,
                 face_.look.ink);
  }

  /// Several bases: their unit, how many and of what sort, then those that differ. Badges have the right
  /// edge.
  void group_face() {
    const Colour ink = face_.look.ink;
    const std::string count = std::to_string(face_.bases);
    if (size_ < factors_from) {
      write_within(pen_, count, {Typeface::Bold, size_ * 0.75}, at(0.5, 0.5), size_ * 0.8, ink);
      return;
    }
    const double right = face_.badges.empty() ? 0.92 : 0.83;
    const auto print_between = [&](const std::string& text, double height, double baseline, double from,
                                   double to) {
      const Font font{Typeface::Bold, size_ * height};
      const Point middle{size_ * (from + to) / 2,
                         std::round(size_ * baseline) - font.size * capital_height / 2};
      write_within(pen_, text, font, middle, size_ * (to - from), ink);
    };
    const bool labelled = size_ >= whole_group_from;
    const bool plain = face_.specials.empty();
    if (labelled) print_between(face_.label, 0.21, 0.235, 0.08 + label_indent(), right);
    const double top = labelled ? 0.3 : plain ? 0.32 : 0.16;
    const double bottom = top + 0.34;
    const double left = right - (count.size() > 1 ? 0.37 : 0.45);
    print_between(count, 0.46, bottom, 0.06, left - 0.02);
    const double weight = std::max(1.0, std::round(size_ / 46));
    paint_symbol(pen_, face_.look, grown({rounded(at(left, top)), rounded(at(right, bottom))}, -weight / 2),
                 weight);
    if (plain && labelled && face_.bases > 1) base_marks(right);
    if (!plain) specials(labelled ? 0.69 : 0.58, right);
  }

  /// A bar for each base, where there is nothing else to tell of them.
  void base_marks(double right) {
    const int count = std::min(face_.bases, max_steps);
    const double pitch = std::min(std::round(size_ * 0.12), std::floor(size_ * (right - 0.08) / count));
    if (pitch < 2) return;
    const double width = pitch - std::max(1.0, std::round(pitch * 0.3));
    Point corner = rounded(at((0.08 + right) / 2, 0.75) - Point{(pitch * (count - 1) + width) / 2, 0});
    for (int i = 0; i < count; ++i, corner.x += pitch)
      pen_.box({corner, corner + Point{width, std::round(size_ * 0.12)}}).fill({face_.look.ink, 0.5});
  }

  /// A chip for each. When they would be too narrow, like ones share a chip and the rest become a plus.
  void specials(double top, double right) {
    const double from = std::round(size_ * 0.06);
    const double room = std::round(size_ * (face_.badges.size() > 2 ? right : 0.95)) - from;
    const auto most = static_cast<std::size_t>(std::clamp(room / 6, 2.0, 6.0));
    std::vector<Symbol> shown = face_.specials;
    if (shown.size() > most) {
      shown.erase(std::unique(shown.begin(), shown.end()), shown.end());
      shown.resize(std::min(shown.size(), most - 1));
    }
    const bool more = shown.size() < face_.specials.size();
    const auto count = static_cast<double>(shown.size() + (more ? 1 : 0));
    const double gap = std::max(1.0, std::round(size_ / 60));
    const double height = std::round(size_ * 0.94) - std::round(size_ * top);
    const double pitch = std::min(height + gap, std::floor((room + gap) / count));
    Point corner{from + std::floor((room + gap - pitch * count) / 2), std::round(size_ * top)};
    for (const Symbol symbol : shown) {
      paint_glyph(pen_, symbol, {corner, corner + Point{pitch - gap, height}});
      corner.x += pitch;
    }
    if (more)
      write(pen_, "+", {Typeface::Bold, height}, corner + Point{pitch - gap, height} * 0.5, face_.look.ink);
  }

  /// A rung for each step, faint once lost. Returns false if a number must stand in for them.
  bool gauge(double middle, int count) {
    const double pitch = std::min(std::round(size_ * 0.07), std::floor(size_ * 0.42 / std::max(count, 1)));
    if (pitch < 2) return size_ < everything_from;
    Point corner = rounded(at(0.09, middle) + Point{0, pitch * (count / 2.0 - 1)});
    for (int i = 0; i < count; ++i, corner.y -= pitch) {
      pen_.box({corner, corner + Point{std::round(size_ * 0.1), pitch - std::ceil(pitch / 4)}})
          .fill({face_.look.ink, i < face_.steps ? 0.9 : 0.2});
    }
    return true;
  }

  /// A square for each step, hollow once lost; a number when they would not fit.
  void pips(double middle) {
    const int count = std::max(face_.steps, face_.full_steps);
    const Colour ink = face_.look.ink;
    if (face_.look.symbol >= Symbol::Foot && gauge(middle, count)) return;
    if (count > 4) {
      write_within(pen_, std::to_string(face_.steps), {Typeface::Bold, size_ * 0.2}, at(0.15, middle),
                   size_ * 0.17, ink);
      return;
    }
    const double side = std::max(2.0, std::round(size_ * (count == 4 ? 0.075 : 0.088)));
    const double pitch = side + std::max(1.0, std::round(size_ * 0.022));
    for (int i = 0; i < count; ++i) {
      const Point corner =
          rounded(at(0.145, middle) + Point{-side / 2, pitch * count / 2 - side}) - Point{0, pitch * i};
      const Box pip{corner, corner + Point{side, side}};
      pen_.box(pip).fill({ink, i < face_.steps ? 1 : 0.45});
      if (i >= face_.steps) pen_.box(grown(pip, side < 4 ? 0 : -1)).fill(lighter(face_.look.body, 0.7));
    }
  }

  /// A broken border, as on a map for what is suspected rather than known.
  void hidden_mark() {
    if (size_ < symbol_from) return;
    Pen pen = pen_;
    const double width = std::max(1.2, size_ * 0.04);
    pen.square_ends();
    pen.box(grown(square_, -width / 2), size_ * rounding * 0.8)
        .keep()
        .stroke(darker(face_.look.body, 0.75), width);
    pen.dashes(size_ * 0.095, size_ * 0.095);
    pen.stroke(paper, width * 0.85);
  }

  void facing_mark(int degrees) {
    const Point out = bearing(degrees);
    const Point edge = square_.centre() + out * (size_ / 2 / std::max(std::abs(out.x), std::abs(out.y)));
    const Point base = edge - out * (size_ * 0.06);
    const Point side = across(out) * (size_ * 0.2);
    pen_.polygon(std::array{base - side, edge + out * (size_ * 0.24), base + side});
    pen_.keep().stroke(paper, std::max(1.5, size_ * 0.05)).fill(darker(face_.look.body, 0.6));
  }

  /// Down the right-hand edge, closing up when there are many.
  void badges() {
    if (size_ < symbol_from) return;
    const bool group = face_.bases > 0 || is_token(face_);
    const double radius = group ? disc_radius(size_) : size_ * (size_ < everything_from ? 0.17 : 0.125);
    const auto count = static_cast<double>(face_.badges.size());
    const double pitch =
        std::min(group ? 2.04 * radius / size_ : 0.255, (group ? 0.76 : 0.51) / std::max(1.0, count - 1));
    double y =
        group ? 0.13 : (size_ < everything_from ? 0.33 : 0.51) - std::min(pitch * (count - 1) / 2, 0.14);
    for (const Badge& badge : face_.badges) {
      const Point middle = at(group ? 0.995 : 0.885, y);
      pen_.circle(middle, radius)
          .keep()
          .fill(badge.colour)
          .stroke(darker(badge.colour, 0.7), std::max(0.8, size_ * 0.018));
      if (size_ >= factors_from) {
        write_within(pen_, badge.letter, {Typeface::Bold, radius * 1.5}, middle, radius * 1.6,
                     ink_on(badge.colour));
      }
      y += pitch;
    }
  }

  Pen& pen_;
  const Piece& piece_;
  const CounterFace& face_;
  double size_;
  Box square_;
};

/// A general stands out among his troops in the full strength of their colour.
Piece as_printed(Piece piece) {
  if (piece.face.look.symbol != Symbol::General || piece.face.back) return piece;
  piece.face.look.body = deepened(piece.face.look.body);
  piece.face.look.ink = paper;
  return piece;
}

}  // namespace

bool is_token(const CounterFace& face) {
  const Symbol symbol = face.look.symbol;
  return (symbol == Symbol::Leader || symbol == Symbol::Medic || symbol == Symbol::Scout) &&
         std::max({face.bases, face.steps, face.full_steps}) <= 1;
}

int Piece::margin() const {
  if (shape) return size * 2 / 3 + 2;
  if (facing) return size / 3 + 2;
  if (size < symbol_from) return 0;
  const bool discs = (face.bases > 0 || is_token(face)) && !face.badges.empty();
  return (discs ? std::max(size / 7, static_cast<int>(disc_radius(size))) : size / 10) + 2;
}

Piece piece_for(const SceneCounter& counter, Orientation orientation, int size) {
  Piece piece{{}, size, counter.spent, std::nullopt, counter.shape, counter.side};
  if (counter.facing && (counter.shape || size >= symbol_from))
    piece.facing = Grid{.orientation = orientation}.degrees(*counter.facing);
  if (size < symbol_from) {
    piece.face.look.body = counter.face.look.body;
    if (counter.face.look.symbol == Symbol::General) piece.face.look.symbol = Symbol::General;
    return piece;
  }
  piece.face = counter.face;
  const bool brief = counter.face.bases > 0 || is_token(counter.face);
  if (size < (brief ? whole_group_from : everything_from)) piece.face.label.clear();
  if (size < factors_from) piece.face.factors.clear();
  return piece;
}

void paint_piece(Pen pen, const Piece& piece, Point corner) {
  pen.place(corner);
  Card(pen, as_printed(piece)).paint();
}

Colour printed_colour(const CounterFace& face) {
  return as_printed({face}).face.look.body;
}

void paint_face(Pen pen, const CounterFace& face, int size, Side side) {
  Card(pen, as_printed({.face = face, .size = size, .side = side})).print_face();
}

int ring_margin(int size) {
  return size / 8 + 4;
}

void paint_ring(Pen pen, Box counter, bool bold) {
  const double size = counter.width();
  const double width = bold ? std::max(2.0, size * 0.065) : std::max(1.3, size * 0.036);
  pen.box(grown(counter, width / 2 + 0.5), size * rounding + width / 2);
  pen.keep().stroke({rgb(0x201804), bold ? 0.9 : 0.7}, width + 2);
  pen.stroke(bold ? rgb(0xffd23c) : rgb(0xfff6c0), width);
}

}  // namespace setpiece::paint
