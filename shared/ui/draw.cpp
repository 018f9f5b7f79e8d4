#include "ui/draw.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/texture.hpp"

namespace setpiece::ui::draw {
namespace {

std::string shortened(std::string_view words, Font which, double width) {
  if (measure(words, which).x <= width + 1) return std::string(words);
  const char* cut = words.data();
  font(which)->CalcTextSizeA(static_cast<float>(line_height(which)),
                             static_cast<float>(width - measure("…", which).x), 0, words.data(),
                             words.data() + words.size(), &cut);
  return std::string(words.data(), cut) + "…";
}

}  // namespace

void fill(Box box, Colour colour, double rounding, double opacity) {
  ImGui::GetWindowDrawList()->AddRectFilled(vec(box.min), vec(box.max), ink(colour, opacity),
                                            static_cast<float>(rounding));
}

void outline(Box box, Colour colour, double rounding, double thickness) {
  ImGui::GetWindowDrawList()->AddRect(vec(box.min), vec(box.max), ink(colour), static_cast<float>(rounding),
                                      0, static_cast<float>(thickness));
}

void image(const Sprite& sprite, Box box, double rounding, double opacity) {
  ImGui::GetWindowDrawList()->AddImageRounded(texture_id(sprite.texture), vec(box.min), vec(box.max),
                                              vec(sprite.uv.min), vec(sprite.uv.max),
                                              ink(rgb(0xffffff), opacity), static_cast<float>(rounding));
}

void text(Point corner, std::string_view words, Font which, Colour colour, double wrap) {
  if (words.empty()) return;
  ImGui::GetWindowDrawList()->AddText(font(which), static_cast<float>(line_height(which)), vec(corner),
                                      ink(colour), words.data(), words.data() + words.size(),
                                      static_cast<float>(wrap));
}

void label(Box box, std::string_view words, Font which, Colour colour, Align align) {
  if (words.empty()) return;
  const std::string shown = shortened(words, which, box.width());
  const double spare = box.width() - measure(shown, which).x;
  const double left = box.min.x + spare * static_cast<int>(align) / 2;
  text({std::round(left), std::round(box.centre().y - line_height(which) / 2)}, shown, which, colour);
}

void bar(Box box, double share, Colour colour) {
  const double rounding = box.height() / 2;
  fill(box, palette::raised, rounding);
  if (share <= 0) return;
  fill(box_at(box.min, {std::max(box.height(), box.width() * std::min(share, 1.0)), box.height()}), colour,
       rounding);
}

void swatch(Box box, Colour colour, Side side) {
  fill(box, colour, px(2));
  if (side == Side::First) return;
  const double leg = box.width() * 0.75;
  ImGui::GetWindowDrawList()->AddTriangleFilled(vec(box.min), vec(box.min + Point{leg, 0}),
                                                vec(box.min + Point{0, leg}), ink(palette::text));
}

void verdict(Point middle, int worth, Colour colour) {
  if (worth == 0) return;
  const double rise = worth > 0 ? px(4) : -px(4);
  ImGui::GetWindowDrawList()->AddTriangleFilled(vec(middle - Point{0, rise}), vec(middle + Point{rise, rise}),
                                                vec(middle + Point{-rise, rise}), ink(colour));
}

void line(Point from, Point to, Colour colour, double thickness) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(vec(from), vec(to), ink(palette::bar, 0.8), static_cast<float>(thickness + px(2)));
  list.AddLine(vec(from), vec(to), ink(colour), static_cast<float>(thickness));
}

void arrowhead(Point tip, Point forward, double size, Colour colour) {
  const Point back = tip - forward * size;
  const Point wing = Point{-forward.y, forward.x} * (size * 0.42);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddTriangleFilled(vec(tip), vec(back + wing), vec(back - wing), ink(colour));
  list.AddTriangle(vec(tip), vec(back + wing), vec(back - wing), ink(palette::bar),
                   static_cast<float>(px(3) / 2));
}

Box tag(Point middle, std::string_view words, Colour colour, Box within) {
  const Point size = measure(words, Font::SmallBold) + Point{px(16), px(8)};
  const Point corner{std::max(within.min.x, std::min(middle.x - size.x / 2, within.max.x - size.x)),
                     std::max(within.min.y, std::min(middle.y - size.y / 2, within.max.y - size.y))};
  const Box plate = box_at({std::round(corner.x), std::round(corner.y)}, size);
  fill(plate, palette::bar, px(5), 0.94);
  label(plate, words, Font::SmallBold, colour, Align::Centre);
  return plate;
}

void die(Box box, int face, Colour body, int sides) {
  if (sides != 6) {
    const Point middle = box.centre();
    const double reach = box.width() * 0.56;
    ImGui::GetWindowDrawList()->AddQuadFilled(vec(middle - Point{0, reach}), vec(middle + Point{reach, 0}),
                                              vec(middle + Point{0, reach}), vec(middle - Point{reach, 0}),
                                              ink(body));
    label(box, std::to_string(face), Font::Bold, palette::bar, Align::Centre);
    return;
  }
  // A bit for each place of a three by three square.
  static constexpr std::array<unsigned, 7> pips{0, 0020, 0104, 0124, 0505, 0525, 0555};
  const double side = box.width();
  fill({box.min + Point{0, px(2)}, box.max + Point{0, px(2)}}, rgb(0), side * 0.2, 0.35);
  fill(box, body, side * 0.2);
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      if ((pips[std::clamp(face, 0, 6)] & (1U << (row * 3 + column))) == 0) continue;
      const Point middle = box.centre() + Point{column - 1.0, row - 1.0} * (side * 0.26);
      ImGui::GetWindowDrawList()->AddCircleFilled(vec(middle), static_cast<float>(side * 0.09),
                                                  ink(palette::bar), 16);
    }
  }
}

}  // namespace setpiece::ui::draw
