#include "ui/focus.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <string>
#include <unordered_set>
#include <utility>
#include <vector>

#include "ui/probe.hpp"
#include "ui/theme.hpp"

namespace setpiece::ui::focus {
namespace {

constexpr Point off_screen{-FLT_MAX, -FLT_MAX};
/// Of a region's height, for each press of an arrow.
constexpr double line_share = 0.15;

struct Stop {
  ImGuiID id = 0;
  std::string name;
  Box box;
  Role role{};
  ImGuiWindow* window = nullptr;  ///< ImGui keeps its windows for as long as it runs.

  [[nodiscard]] bool surface() const { return role == Role::Surface || role == Role::Home; }
  [[nodiscard]] Box seen() const { return {point(window->InnerRect.Min), point(window->InnerRect.Max)}; }
};

/// What one frame offers.
struct Round {
  std::vector<Stop> stops;
  std::unordered_set<ImGuiID> ids;
  std::vector<ImGuiWindow*> regions;  ///< Those that can scroll.
  std::size_t first = 0;
  ImGuiID dialog = 0;
  std::optional<Point> aim;
};

struct State {
  bool gathering = false;
  bool shown = false;
  Round last;
  Round next;
  std::optional<Stop> current;
  std::optional<Stop> covered;  ///< Where the ring was before a dialog opened.
  ImGuiID pressed = 0;
  Point pointer = off_screen;
} state;

const Stop* home() {
  const auto found = std::ranges::find(state.last.stops, Role::Home, &Stop::role);
  return found == state.last.stops.end() ? nullptr : &*found;
}

/// The stop that has the keyboard, in the last frame; null if there is none.
const Stop* here() {
  if (!state.current) return home();
  const auto found = std::ranges::find(state.last.stops, state.current->id, &Stop::id);
  return found == state.last.stops.end() ? nullptr : &*found;
}

// With a margin, so that a list which lays out only what is in view has the next line ready.
void reveal(const Stop& stop) {
  if (stop.role == Role::Page || stop.window->ScrollMax.y <= 0 || stop.window->ParentWindow == nullptr)
    return;
  const Box seen = stop.seen();
  const double margin = std::clamp((seen.height() - stop.box.height()) / 2, 0.0, px(30));
  const double above = stop.box.min.y - margin - seen.min.y;
  const double below = stop.box.max.y + margin - seen.max.y;
  if (above < 0 || below > 0)
    ImGui::SetScrollY(stop.window, stop.window->Scroll.y + static_cast<float>(above < 0 ? above : below));
}

void arrive(const Stop& stop) {
  ImGui::ClearActiveID();
  state.shown = true;
  state.current = stop;
  if (stop.role == Role::Field) state.pressed = stop.id;
  reveal(stop);
}

ImGuiWindow* largest_region() {
  const auto found = std::ranges::max_element(
      state.last.regions, {}, [](const ImGuiWindow* region) { return region->Size.x * region->Size.y; });
  return found == state.last.regions.end() ? nullptr : *found;
}

/// How far it is to go from one box to another in this direction; nothing if it lies another way.
std::optional<double> distance(Box from, Box to, Point way, bool in_line) {
  if (way.x != 0) {
    const auto turned = [](Box box) { return Box{{box.min.y, box.min.x}, {box.max.y, box.max.x}}; };
    return distance(turned(from), turned(to), {0, way.x}, in_line);
  }
  const double ahead = way.y > 0 ? to.min.y - from.max.y : from.min.y - to.max.y;
  const double aside = std::max({0.0, to.min.x - from.max.x + 1, from.min.x - to.max.x + 1});
  if (ahead < -std::min(from.height(), to.height()) / 3 || (in_line && aside > 0)) return std::nullopt;
  return ahead + 3 * aside + std::abs(to.min.x - from.min.x) / 100;
}

template <class Measure>
const Stop* nearest(const Measure& measure) {
  const Stop* best = nullptr;
  double least = DBL_MAX;
  for (const Stop& stop : state.last.stops) {
    const std::optional<double> far = measure(stop);
    if (!far || *far >= least) continue;
    least = *far;
    best = &stop;
  }
  return best;
}

/// A control that has gone leaves the keyboard to the home or, if there is none, to its nearest neighbour.
void find_again() {
  if (!state.current) return;
  const Stop was = *state.current;
  const Stop* now = here();
  if (now == nullptr && home() == nullptr) {
    now = nearest([&was](const Stop& stop) {
      const Point apart = stop.box.centre() - was.box.centre();
      return stop.window == was.window ? std::optional(std::hypot(apart.x, apart.y)) : std::nullopt;
    });
  }
  state.current = now != nullptr && now->role != Role::Home ? std::optional(*now) : std::nullopt;
}

void draw_ring(const Stop& stop) {
  const Box ring = inset(stop.box, stop.role == Role::Page ? px(1) : -px(1));
  const Box clip = inset(stop.seen(), -px(4));
  const auto rounding = static_cast<float>(px(6));
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.PushClipRect(vec(clip.min), vec(clip.max));
  list.AddRect(vec(ring.min), vec(ring.max), ink(palette::bar), rounding, 0, static_cast<float>(px(5)));
  list.AddRect(vec(ring.min), vec(ring.max), ink(rgb(0xffffff)), rounding, 0, static_cast<float>(px(5) / 2));
  list.PopClipRect();
}

/// At a control's foot, so that its tip hides none of it.
Point pointer_for(const Stop& stop) {
  if (stop.surface()) return state.last.aim.value_or(off_screen);
  const Point foot{stop.box.centre().x, std::min(stop.box.max.y, stop.seen().max.y) - 2};
  return stop.role != Role::Page && stop.box.contains(foot) && stop.seen().contains(foot) ? foot : off_screen;
}

}  // namespace

void begin_frame() {
  state.gathering = true;
  state.next = {};
}

bool end_frame() {
  state.gathering = false;
  state.pressed = 0;
  std::vector<Stop>& stops = state.next.stops;
  std::ranges::rotate(stops, stops.begin() + static_cast<std::ptrdiff_t>(state.next.first));
  std::ranges::stable_partition(stops, [](const Stop& stop) { return stop.role != Role::Home; });
  if (state.next.dialog != state.last.dialog) {
    if (state.last.dialog == 0) state.covered = state.current;
    state.current = state.next.dialog == 0 ? state.covered : std::nullopt;
  }
  state.last = std::move(state.next);
  find_again();

  const Stop* stop = state.shown ? here() : nullptr;
  if (stop != nullptr) probe::fact("focus", stop->name);
  if (stop != nullptr && !stop->surface()) draw_ring(*stop);
  const Point pointer = stop != nullptr ? pointer_for(*stop) : off_screen;
  return std::exchange(state.pointer, pointer) != pointer;
}

bool stop(std::string_view name, Box box, Role role) {
  ImGuiWindow* window = ImGui::GetCurrentWindowRead();
  if (!state.gathering || (window->Flags & ImGuiWindowFlags_Tooltip) != 0) return false;
  ImGuiID id = window->GetID(name.data(), name.data() + name.size());
  while (!state.next.ids.insert(id).second) ++id;
  state.next.stops.push_back({id, std::string(name), box, role, window});
  return id == state.pressed;
}

bool is_last(Box box) {
  const std::vector<Stop>& stops = state.next.stops;
  return !stops.empty() && stops.back().box.contains(box.centre());
}

void adopt() {
  if (state.gathering && !state.next.stops.empty()) state.current = state.next.stops.back();
}

void start_here() {
  state.next.first = state.next.stops.size();
}

void cover() {
  state.next = {.dialog = ImGui::GetCurrentWindowRead()->ID};
}

void end_region() {
  ImGuiWindow* window = ImGui::GetCurrentWindowRead();
  if (!state.gathering || window->ScrollMax.y <= 0) return;
  state.next.regions.push_back(window);
  if (state.next.stops.empty() || state.next.stops.back().window != window)
    stop("page", {point(window->Pos), point(window->Pos) + point(window->Size)}, Role::Page);
}

void point_at(Point pixel) {
  state.next.aim = pixel;
}

bool shown() {
  return state.shown;
}

std::optional<Role> role() {
  const Stop* stop = state.shown ? here() : nullptr;
  return stop != nullptr ? std::optional(stop->role) : std::nullopt;
}

bool on(std::string_view name) {
  return state.shown && here() != nullptr && here()->name == name;
}

bool has_home() {
  return home() != nullptr;
}

void step(int way) {
  const std::vector<Stop>& stops = state.last.stops;
  if (stops.empty()) return;
  if (here() == nullptr) return arrive(way > 0 ? stops.front() : stops.back());
  arrive(stops[(here() - stops.data() + way + std::ssize(stops)) % std::ssize(stops)]);
}

void step_field(int way) {
  const std::vector<Stop>& stops = state.last.stops;
  const auto count = std::ssize(stops);
  const std::ptrdiff_t before_all = way > 0 ? -1 : 0;
  const std::ptrdiff_t from = here() != nullptr ? here() - stops.data() : before_all;
  for (std::ptrdiff_t far = 1; far <= count; ++far) {
    const Stop& stop = stops[(from + way * far + count) % count];
    if (stop.role != Role::Field) continue;
    arrive(stop);
    state.shown = false;
    return;
  }
}

void leap(int way) {
  const std::vector<Stop>& stops = state.last.stops;
  if (here() == nullptr) return step(way);
  const auto count = std::ssize(stops);
  const auto same = [&](std::ptrdiff_t a, std::ptrdiff_t b) {
    return stops[a].window == stops[b].window && stops[a].surface() == stops[b].surface();
  };
  const std::ptrdiff_t from = here() - stops.data();
  std::ptrdiff_t to = (from + way + count) % count;
  while (to != from && same(to, from)) to = (to + way + count) % count;
  while (to > 0 && same(to - 1, to)) --to;
  arrive(stops[to]);
}

void move(Point way) {
  const Stop* from = state.shown || ImGui::GetIO().WantTextInput ? here() : nullptr;
  if (from == nullptr) {
    const ImGuiWindow* region = largest_region();
    const bool reading =
        state.last.dialog != 0 && std::ranges::any_of(state.last.stops, [region](const Stop& stop) {
          return stop.role == Role::Page && stop.window == region;
        });
    return reading && way.y != 0 ? scroll(way.y * line_share) : step(1);
  }
  if (from->role == Role::Page && way.y != 0) return scroll(way.y * line_share);
  // What has scrolled out of sight can be reached only from its own region, which comes first.
  const Stop* to = nearest([&](const Stop& stop) {
    const bool beside = stop.window == from->window && stop.window->ParentWindow != nullptr;
    return beside ? distance(from->box, stop.box, way, way.x != 0) : std::nullopt;
  });
  if (to == nullptr) {
    to = nearest([&](const Stop& stop) {
      const bool open = !stop.surface() && stop.seen().contains(stop.box.centre());
      return open ? distance(from->box, stop.box, way, false) : std::nullopt;
    });
  }
  if (to != nullptr) arrive(*to);
}

void go_to(std::string_view name) {
  const auto found = std::ranges::find(state.last.stops, name, &Stop::name);
  if (found != state.last.stops.end()) arrive(*found);
}

void press() {
  if (here() == nullptr) return;
  state.pressed = here()->id;
  reveal(*here());
}

void leave() {
  ImGui::ClearActiveID();
  state.current.reset();
}

void scroll(double pages) {
  ImGuiWindow* region = largest_region();
  if (role() && std::ranges::count(state.last.regions, here()->window) > 0) region = here()->window;
  if (region != nullptr)
    ImGui::SetScrollY(region, region->Scroll.y + region->Size.y * static_cast<float>(pages));
}

std::optional<Point> pointer() {
  return state.shown ? std::optional(state.pointer) : std::nullopt;
}

void yield() {
  state.shown = false;
  state.current.reset();
  state.covered.reset();
}

}  // namespace setpiece::ui::focus
