#include "client/shortcuts_page.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "client/pages.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

using keys::Topic;

/// In the order of Topic.
constexpr std::array topics{"Buttons and lists",  "The map",    "Playing", "Formations and orders",
                            "Facing and forming", "The replay", "Pages"};

constexpr std::array<std::pair<const char*, const char*>, 7> mouse{{
    {"Click", "Select a stack, then a lit hex; pick a target or a unit"},
    {"Click again", "Select one counter of the stack"},
    {"Shift+click", "Add or drop a counter; on a line of the log, open its rule"},
    {"Ctrl+click", "Select the counter's whole formation"},
    {"Right click", "Clear the selection"},
    {"Drag", "Move the map; from the selection or its goal, face or form"},
    {"Wheel", "Zoom"},
}};

void draw_row(std::string_view names, std::string_view does, double width) {
  const double indent = px(136);
  const Box row = reserve({width, std::max(measure(names, Font::SmallBold, indent - px(8)).y,
                                           measure(does, Font::Small, width - indent).y) +
                                      px(2)});
  draw::text(row.min, names, Font::SmallBold, palette::even, indent - px(8));
  draw::text(row.min + Point{indent, 0}, does, Font::Small, palette::text, width - indent);
}

void draw_topic(Topic topic, double width) {
  text(topics.at(static_cast<std::size_t>(topic)), Font::Bold);
  for (const keys::Command* command : keys::all()) {
    if (command->topic != topic) continue;
    draw_row(command->names(), command->does, width);
    probe::fact(std::string("key:").append(command->does), command->names());
  }
  gap(12);
}

}  // namespace

void shortcuts_page(Shell& shell) {
  const Dialog dialog("shortcuts", "Mouse and keys", {1140, 1000});
  close_if_dismissed(shell, dialog);
  const Region region("body", dialog.body());
  const Spacing spacing({24, 0});
  const double width = std::floor((room().x - px(24)) / 2);
  ImGui::BeginGroup();
  for (const Topic topic : {Topic::Controls, Topic::Map, Topic::Drill, Topic::Orders})
    draw_topic(topic, width);
  text("The mouse", Font::Bold, palette::text, width);
  for (const auto& [gesture, does] : mouse) draw_row(gesture, does, width);
  ImGui::EndGroup();
  ImGui::SameLine();
  ImGui::BeginGroup();
  for (const Topic topic : {Topic::Play, Topic::Pages, Topic::Replay}) draw_topic(topic, width);
  ImGui::EndGroup();
}

}  // namespace setpiece::client
