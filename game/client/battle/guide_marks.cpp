#include "client/battle/guide_marks.hpp"

#include <array>

#include "client/battle/camera.hpp"
#include "ui/draw.hpp"
#include "ui/landmarks.hpp"
#include "ui/probe.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// More than these would be a thicket of arrows.
constexpr std::size_t most_arrows = 2;

/// The way from a hex's middle to its arrow's tail: the first diagonal on which that hides no counter.
Point free_side(const MapView& map, Point middle) {
  static constexpr std::array<Point, 4> diagonals{{{-0.7, -0.7}, {0.7, -0.7}, {-0.7, 0.7}, {0.7, 0.7}}};
  for (const Point way : diagonals)
    if (map.counter_at(middle + way * (map.hex_radius() * 1.6)) == Handle::None) return way;
  return diagonals.front();
}

void draw_arrow(Point tip, Point way) {
  const auto at = [tip, way](double along, double across) {
    return vec(tip + way * px(along) + Point{-way.y, way.x} * px(across));
  };
  const std::array shape{at(0, 0), at(16, -12), at(16, -4), at(34, -4), at(34, 4), at(16, 4), at(16, 12)};
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(shape.data(), shape.size(), ink(rgb(0xffffff)), ImDrawFlags_Closed,
                   static_cast<float>(px(4)));
  list.AddTriangleFilled(shape[0], shape[1], shape[6], ink(guide_colour));
  list.AddQuadFilled(at(14, -4), shape[3], shape[4], at(14, 4), ink(guide_colour));
}

void mark_hexes(const std::vector<Hex>& hexes, const MapView& map, const Grid& grid, Box board,
                double slack) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(vec(board.min), vec(board.max));
  const double radius = map.hex_radius();
  for (const Hex hex : hexes) {
    const Point middle = map.to_pixel(grid.centre(hex));
    list.AddCircle(vec(middle), static_cast<float>(radius * (1 + slack * 1.5)), ink(guide_colour, slack), 40,
                   static_cast<float>(px(5)));
    const Point way = free_side(map, middle);
    if (hexes.size() <= most_arrows) draw_arrow(middle + way * (radius * (0.9 + slack)), way);
    if (board.contains(middle)) probe::spot("pointed:" + grid.label(hex), middle);
  }
  list.PopClipRect();
}

}  // namespace

void draw_guide_marks(const GuideCard& card, const Pointing& pointing, const MapView& map, const Grid& grid,
                      Box board, double progress) {
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("guide-marks", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::GetWindowDrawList()->PushClipRectFullScreen();
  const double slack = 1 - eased(progress);
  mark_hexes(pointing.hexes, map, grid, board, slack);
  for (const std::string& control : card.controls) {
    const std::optional<Box> box = find_landmark(control);
    if (!box) continue;
    draw::outline(inset(*box, -px(4) - px(24) * slack), guide_colour, px(7), px(3));
    probe::spot("pointed:" + control, box->centre());
  }
  ImGui::GetWindowDrawList()->PopClipRect();
  ImGui::End();
}

}  // namespace setpiece::client
