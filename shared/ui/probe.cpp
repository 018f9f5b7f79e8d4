#include "ui/probe.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

#include "ui/theme.hpp"

namespace setpiece::ui::probe {
namespace {

const char* const file = std::getenv("SETPIECE_PROBE");
std::string lines;
long frames = 0;

}  // namespace

bool active() {
  return file != nullptr;
}

void fact(std::string_view name, std::string_view value) {
  if (!active()) return;
  std::string line = fmt::format("{}\t{}", name, value);
  std::ranges::replace(line, '\n', ' ');
  lines.append(line).push_back('\n');
}

void spot(std::string_view name, Point pixel) {
  if (active()) fact(name, fmt::format("{:.0f} {:.0f}", pixel.x, pixel.y));
}

void item(std::string_view name) {
  if (!active()) return;
  const Point middle = item_box().centre();
  if (ImGui::IsRectVisible(vec(middle), vec(middle + Point{1, 1}))) spot(name, middle);
}

void end_frame() {
  if (!active()) return;
  fact("frame", std::to_string(++frames));
  // Renamed, so that a reader never sees half a frame, but not synced, which would slow every frame.
  const std::string draft = std::string(file) + ".new";
  std::ofstream(draft) << lines;
  std::error_code ignored;
  std::filesystem::rename(draft, file, ignored);
  lines.clear();
}

}  // namespace setpiece::ui::probe
