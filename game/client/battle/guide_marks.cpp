#include "client/battle/guide_marks.hpp"

#include <algorithm>
#include <array>

#include "client/battle/camera.hpp"
#include "ui/draw.hpp"
#include "ui/landmarks.hpp"
#include "ui/probe.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr Colour halo = rgb(0xffffff);

std::array<ImVec2, 6> corners(const MapView& map, const Grid& grid, Hex hex, double scale) {
  const Point middle = grid.centre(hex);
  std::array<ImVec2, 6> pixels;
  std::ranges::transform(grid.corners(hex), pixels.begin(),
                         [&](Point corner) { return vec(map.to_pixel(middle + (corner - middle) * scale)); });
  return pixels;
}

void stroke(const std::array<ImVec2, 6>& pixels, Colour colour, double thickness) {
  ImGui::GetWindowDrawList()->AddPolyline(pixels.data(), 6, ink(colour), ImDrawFlags_Closed,
                                          static_cast<float>(thickness));
}

void mark_hexes(const Pointing& pointing, const MapView& map, const Grid& grid, Box board, double slack) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(vec(board.min), vec(board.max));
  for (const Hex hex : pointing.neighbours) {
    const auto pixels = corners(map, grid, hex, 1);
    list.AddConvexPolyFilled(pixels.data(), 6, ink(guide_colour, 0.16));
    stroke(pixels, guide_colour, px(2));
  }
  // Outside the hex, whose own edge may be lit.
  const double scale = 1 + px(4) / map.hex_radius() + slack;
  for (const Hex hex : pointing.hexes) stroke(corners(map, grid, hex, scale), halo, px(6));
  for (const Hex hex : pointing.hexes) {
    stroke(corners(map, grid, hex, scale), guide_colour, px(4));
    const Point middle = map.to_pixel(grid.centre(hex));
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
  mark_hexes(pointing, map, grid, board, slack);
  for (const std::string& control : card.controls) {
    const std::optional<Box> box = find_landmark(control);
    if (!box) continue;
    draw::outline(inset(*box, -px(3) - px(24) * slack), guide_colour, px(7), px(3));
    probe::spot("pointed:" + control, box->centre());
  }
  ImGui::GetWindowDrawList()->PopClipRect();
  ImGui::End();
}

}  // namespace setpiece::client
