#include "ui/landmarks.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string>

#include "ui/theme.hpp"

namespace setpiece::ui {
namespace {

struct Landmark {
  Box box;
  int frame = -1;
};

std::map<std::string, Landmark, std::less<>> landmarks;

Point least(Point a, Point b) {
  return {std::min(a.x, b.x), std::min(a.y, b.y)};
}

Point most(Point a, Point b) {
  return {std::max(a.x, b.x), std::max(a.y, b.y)};
}

}  // namespace

void landmark(std::string_view name, Box box) {
  const ImDrawList& list = *ImGui::GetWindowDrawList();
  box = {most(box.min, point(list.GetClipRectMin())), least(box.max, point(list.GetClipRectMax()))};
  if (box.width() <= 0 || box.height() <= 0) return;
  Landmark& mark = landmarks[std::string(name.substr(0, name.find(':')))];
  if (mark.frame == ImGui::GetFrameCount()) box = {least(box.min, mark.box.min), most(box.max, mark.box.max)};
  mark = {box, ImGui::GetFrameCount()};
}

std::optional<Box> find_landmark(std::string_view name) {
  const auto found = landmarks.find(name);
  if (found == landmarks.end() || found->second.frame != ImGui::GetFrameCount()) return std::nullopt;
  return found->second.box;
}

}  // namespace setpiece::ui
