#include "paint/symbols.hpp"

#include "paint/text.hpp"

namespace setpiece::paint {
namespace {

std::array<Point, 10> star(Point heart, double radius) {
  std::array<Point, 10> tips;
  for (int i = 0; i < 10; ++i)
    tips[i] = heart + heading((i / 10.0 - 0.25) * full_turn) * (radius * (i % 2 == 0 ? 1 : 0.4));
  return tips;
}

/// Light ink suits a dark counter, but not a light box on it.
Colour ink_in_box(const CounterLook& look) {
  return ink_on(look.ink) == ink_on(look.box) ? ink_on(look.box) : look.ink;
}

/// Draws in a frame that runs from 0 to 1 each way.
class Sign {
 public:
  Sign(Pen& pen, Box frame, Colour ink, double weight)
      : pen_(pen), frame_(frame), ink_(ink), weight_(weight) {}

  void draw(Symbol symbol) {
    switch (symbol) {
      case Symbol::Foot: return companies();
      case Symbol::LightFoot:
        solid({{0, 0.68}, {1, 0.68}, {1, 1}, {0, 1}});
        return wheels({0.17, 0.39, 0.61, 0.83}, 0.35, 0.125);
      case Symbol::Horse: return solid({{0, 1}, {1, 0}, {1, 1}});
      case Symbol::HeavyHorse: solid({{0, 1}, {0.5, 0}, {0.5, 1}}); return solid({{0.5, 1}, {1, 0}, {1, 1}});
      case Symbol::Lancers:
        solid({{0.3, 1}, {1, 0.2}, {1, 1}});
        solid({{0.16, 0.14}, {0.62, 0.14}, {0.46, 0.33}, {0.58, 0.52}, {0.16, 0.52}});
        return line({{0.16, 0.14}, {0.16, 1}});
      case Symbol::Cannon: return cannon();
      case Symbol::General:
        solid({{0.28, 0.14}, {0.84, 0.14}, {0.66, 0.39}, {0.84, 0.64}, {0.28, 0.64}});
        return line({{0.28, 0.12}, {0.28, 0.9}});
      case Symbol::Medic: line({{0.5, 0}, {0.5, 1}}); return line({{0, 0.5}, {1, 0.5}});
      case Symbol::Scout:
        arch({0.14, 0.5}, {0.5, 0.14}, {0.86, 0.5});
        arch({0.14, 0.5}, {0.5, 0.86}, {0.86, 0.5});
        return wheels({0.5}, 0.5, 0.12);
      case Symbol::Infantry: return cross();
      case Symbol::Paratroop:
        cross();
        arch({0.3, 0.95}, {0.4, 0.62}, {0.5, 0.95});
        return arch({0.5, 0.95}, {0.6, 0.62}, {0.7, 0.95});
      case Symbol::Irregular:
        return line({{0.1, 0.68}, {0.26, 0.32}, {0.42, 0.68}, {0.58, 0.32}, {0.74, 0.68}, {0.9, 0.32}});
      case Symbol::Cavalry: return line({{0, 1}, {1, 0}});
      case Symbol::Armour: pen_.box({at({0.17, 0.26}), at({0.83, 0.74})}, frame_.height() * 0.24); return;
      case Symbol::Artillery: pen_.circle(frame_.centre(), frame_.height() * 0.2).fill(ink_); return;
      case Symbol::Mortar: pen_.circle(at({0.5, 0.74}), frame_.height() * 0.11); return barrel(0.63);
      case Symbol::MachineGun: line({{0.36, 0.82}, {0.64, 0.82}}); return barrel(0.82);
      case Symbol::AntiAir: return arch({0, 1}, {0.5, 0}, {1, 1});
      case Symbol::Engineer:
        line({{0.24, 0.7}, {0.24, 0.34}, {0.76, 0.34}, {0.76, 0.7}});
        return line({{0.5, 0.34}, {0.5, 0.7}});
      case Symbol::Headquarters:
        pen_.box({at({0.36, 0.17}), at({0.72, 0.54})}).fill(ink_);
        return line({{0.36, 0.17}, {0.36, 0.87}});
      case Symbol::Leader: pen_.polygon(star(at({0.5, 0.54}), frame_.height() * 0.42)).fill(ink_); return;
      case Symbol::Bomber:
        pen_.circle(at({0.46, 0.61}), frame_.height() * 0.26).fill(ink_);
        return arch({0.5, 0.45}, {0.56, 0.1}, {0.72, 0.24});
      case Symbol::AntiTank: return line({{0, 1}, {0.5, 0}, {1, 1}});
      case Symbol::Motorised:
        solid({{0.14, 0.42},
               {0.52, 0.42},
               {0.52, 0.2},
               {0.7, 0.2},
               {0.76, 0.42},
               {0.87, 0.46},
               {0.87, 0.66},
               {0.14, 0.66}});
        return wheels({0.3, 0.72}, 0.73, 0.14);
      case Symbol::ArmouredCar:
        pen_.box({at({0.17, 0.17}), at({0.83, 0.57})}, frame_.height() * 0.2).stroke(ink_, weight_);
        return wheels({0.29, 0.5, 0.71}, 0.77, 0.105);
      case Symbol::Helicopter:
        pen_.box({at({0.46, 0.4}), at({0.84, 0.8})}, frame_.height() * 0.2).fill(ink_);
        line({{0.13, 0.4}, {0.18, 0.55}, {0.5, 0.57}});
        line({{0.62, 0.22}, {0.62, 0.45}});
        return line({{0.34, 0.22}, {0.9, 0.22}});
      case Symbol::Train:
        solid({{0.16, 0.18},
               {0.4, 0.18},
               {0.4, 0.4},
               {0.66, 0.4},
               {0.63, 0.16},
               {0.78, 0.16},
               {0.75, 0.4},
               {0.82, 0.4},
               {0.82, 0.56},
               {0.9, 0.68},
               {0.16, 0.68}});
        return wheels({0.28, 0.5, 0.72}, 0.77, 0.12);
      case Symbol::Aircraft:
        for (const double tip : {0.18, 0.82})
          pen_.polygon(std::array{at({0.5, 0.5}), at({tip, 0.24}), at({tip, 0.76})}).fill(ink_);
        return;
    }
  }

 private:
  [[nodiscard]] Point at(Point part) const {
    return frame_.min + Point{part.x * frame_.width(), part.y * frame_.height()};
  }
  void line(Line points) {
    for (Point& point : points) point = at(point);
    pen_.line(points);
  }
  void solid(Line points) {
    for (Point& point : points) point = at(point);
    pen_.polygon(points).fill(ink_);
  }
  void wheels(std::initializer_list<double> axles, double level, double radius) {
    for (const double x : axles) pen_.circle(at({x, level}), frame_.height() * radius).fill(ink_);
  }
  void arch(Point from, Point pull, Point to) { line(bend(from, pull, to, 10)); }
  void cross() {
    line({{0, 0}, {1, 1}});
    line({{0, 1}, {1, 0}});
  }
  /// A battalion's block, divided into its companies.
  void companies() {
    solid({{0, 0.46}, {1, 0.46}, {1, 1}, {0, 1}});
    for (const double x : {0.25, 0.5, 0.75}) line({{x, 0}, {x, 0.5}});
  }
  /// From the side: barrel, trail and wheel.
  void cannon() {
    solid({{0.26, 0.26}, {0.9, 0.13}, {0.91, 0.29}, {0.28, 0.52}});
    solid({{0.46, 0.44}, {0.52, 0.62}, {0.1, 0.92}, {0.07, 0.8}});
    wheels({0.53}, 0.62, 0.09);
    pen_.circle(at({0.53, 0.62}), frame_.height() * 0.27);
  }
  void barrel(double foot) {
    line({{0.5, foot}, {0.5, 0.16}});
    line({{0.37, 0.38}, {0.5, 0.16}, {0.63, 0.38}});
  }

  Pen& pen_;
  Box frame_;
  Colour ink_;
  double weight_;
};

}  // namespace

Colour deepened(Colour colour) {
  const double grey = 0.85 * std::min({colour.red, colour.green, colour.blue});
  const double gain = 160 / std::max(std::max({colour.red, colour.green, colour.blue}) - grey, 1.0);
  const auto deepen = [&](std::uint8_t part) { return static_cast<std::uint8_t>((part - grey) * gain); };
  const Colour pure{deepen(colour.red), deepen(colour.green), deepen(colour.blue)};
  return darker(pure, std::max(0.0, 1 - 68 / std::max(brightness(pure), 1.0)));
}

void paint_symbol(Pen pen, const CounterLook& look, Box frame, double weight) {
  // The old maps drew each army in its own colour.
  const bool coloured = look.symbol >= Symbol::Foot && ink_on(look.box) != ink_on(black);
  const Colour ink = coloured ? darker(deepened(look.body), 0.25) : ink_in_box(look);
  pen.box(frame).fill(look.box);
  Sign(pen, frame, ink, weight * 0.95).draw(look.symbol);
  pen.stroke(ink, weight * 0.95);
  pen.square_ends();
  pen.box(frame).stroke(ink, weight);
}

void paint_glyph(Pen pen, Symbol symbol, Box chip) {
  const Colour ink = rgb(0x14161a);
  pen.box(chip, chip.width() * 0.15).fill(symbol == Symbol::Leader ? rgb(0xffd84a) : paper);
  // In a frame wider than the chip, since most signs leave their own frame's ends empty.
  const bool to_corners = symbol == Symbol::Infantry || symbol == Symbol::Cavalry ||
                          symbol == Symbol::AntiTank || (symbol >= Symbol::Foot && symbol <= Symbol::Lancers);
  const double height = std::min(chip.height(), chip.width() * 1.25);
  const Box frame = box_round(
      chip.centre(), to_corners ? Point{chip.width() * 0.62, height * 0.62} : Point{height * 1.45, height});
  const double weight = std::max(1.0, height * 0.105);
  pen.box(chip).clip();
  Sign(pen, frame, ink, weight).draw(symbol);
  pen.stroke(ink, weight);
}

void paint_chit(Pen pen, const CounterLook& look, Point middle, double side) {
  const Colour ink = darker(deepened(look.body), 0.25);
  pen.place(middle, side);
  const double line = std::max(0.05, 0.9 / side);
  if (look.symbol == Symbol::Leader) {
    pen.polygon(star({0, 0.05}, 0.56)).keep().stroke(ink, 2 * line).fill(rgb(0xffd84a));
  } else if (look.symbol == Symbol::Medic) {
    pen.circle({}, 0.5).keep().fill(white).stroke(ink, line);
    pen.box(box_round({}, {0.66, 0.22})).box(box_round({}, {0.22, 0.66})).fill(rgb(0xc22f22));
  } else {
    pen.line(bend({-0.58, 0}, {0, -0.7}, {0.58, 0}, 10)).line(bend({0.58, 0}, {0, 0.7}, {-0.58, 0}, 10));
    pen.keep().fill(white).stroke(ink, 1.4 * line);
    pen.circle({}, 0.22).fill(ink).circle({-0.07, -0.07}, 0.06).fill(white);
  }
}

void paint_echelon(Pen pen, const CounterLook& look, Point middle, double height) {
  const double half = height / 2;
  const double weight = std::max(1.0, height * 0.26);
  const auto row = [&](int count, double gap, auto mark) {
    for (int i = 0; i < count; ++i) mark(middle + Point{(i - (count - 1) / 2.0) * gap, 0});
  };
  const auto rank_from = [&](Echelon first) {
    return static_cast<int>(look.echelon) - static_cast<int>(first) + 1;
  };
  pen.square_ends();
  if (look.echelon >= Echelon::Brigade) {
    row(rank_from(Echelon::Brigade), height * 1.3, [&](Point at) {
      pen.segment(at - Point{half, half}, at + Point{half, half});
      pen.segment(at - Point{half, -half}, at + Point{half, -half});
    });
  } else if (look.echelon >= Echelon::Company) {
    row(rank_from(Echelon::Company), std::max(2.0, std::round(height * 0.7)), [&](Point at) {
      const double x = std::floor(at.x) + 0.5;
      pen.segment({x, at.y - half}, {x, at.y + half});
    });
  } else if (look.echelon >= Echelon::Section) {
    row(rank_from(Echelon::Section) + 1, height, [&](Point at) { pen.circle(at, height * 0.33); });
    pen.fill(look.ink);
  } else if (look.echelon == Echelon::Team) {
    pen.circle(middle, half * 0.85)
        .segment(middle + Point{-half, half} * 1.2, middle + Point{half, -half} * 1.2);
  }
  pen.stroke(look.ink, weight);
}

void paint_emblem(Pen pen, Emblem emblem, Colour body, Point middle, double radius) {
  if (emblem == Emblem::Query) {
    write(pen, "?", {Typeface::Serif, radius * 2.1}, middle, {ink_on(body), 0.85});
  } else if (emblem == Emblem::Roundel) {
    pen.circle(middle, radius * 0.92).keep().fill(rgb(0xc8372d)).stroke(paper, radius * 0.07);
    pen.circle(middle, radius * 0.62).fill(paper);
    pen.circle(middle, radius * 0.32).fill(rgb(0x27478c));
  } else {
    const Point heart = middle + Point{0, radius * 0.08};
    const std::array<Point, 10> tips = star(heart, radius * 1.05);
    pen.polygon(tips).keep().stroke({darker(body, 0.6), 0.6}, radius * 0.1).fill(rgb(0xf7d44c));
    for (int i = 0; i < 10; i += 2) pen.polygon(std::array{heart, tips[i], tips[i + 1]});
    pen.fill(rgb(0xdfae2c));
  }
}

}  // namespace setpiece::paint
