#include "editor/app/dialog_fields.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "ui/theme.hpp"

namespace setpiece::editor {

using namespace ui;

double share_of_line(int fields) {
  return std::floor((room().x - px(8) * (fields - 1)) / fields);
}

bool field(std::string_view id, std::string_view name, std::string& value, double width,
           const std::string& hint) {
  ImGui::BeginGroup();
  caption(name);
  const bool changed = text_field(id, value, hint, width);
  ImGui::EndGroup();
  return changed;
}

bool either(Segment first, Segment second, bool second_chosen) {
  const std::array both{std::move(first), std::move(second)};
  const std::size_t chosen = second_chosen ? 1 : 0;
  return segments(both, chosen).value_or(chosen) == 1;
}

bool choose_rules(const Catalogue& catalogue, const RuleSet*& chosen) {
  const RuleSet* before = chosen;
  caption("Rule set");
  for (const RuleSet* rules : catalogue) {
    const ButtonStyle style{.size = {0, px(32)}};
    if (rules != catalogue.front()) flow(button_width(rules->title, style));
    if (button("rules:" + rules->id, rules->title, style)) chosen = rules;
    if (rules == chosen) draw::outline(inset(item_box(), 1), palette::accent, px(5), px(2));
  }
  return chosen != before;
}

bool choose_orientation(Orientation& chosen) {
  const bool pointy = either({"flat", "Flat tops"}, {"pointy", "Pointy tops"}, chosen == Orientation::Pointy);
  const Orientation now = pointy ? Orientation::Pointy : Orientation::Flat;
  return std::exchange(chosen, now) != now;
}

}  // namespace setpiece::editor
