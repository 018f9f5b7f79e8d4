#include "client/battle/target_list.hpp"

#include <algorithm>

#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr std::size_t most_listed = 6;

/// The column of its table or, if it has no table, the chance that it goes well.
std::string outlook(const Desk& desk, const CombatSheet& sheet) {
  if (const Table* table = desk.tabletop.match().rules().schema.find_table(sheet.table))
    return "column " + table->columns.at(sheet.column);
  return fmt::format("{:.0f}% to succeed", chance_of_success(sheet) * 100);
}

/// Who is seen to stand in the hex; empty if nobody is, or all are hidden.
std::string occupants(const Scene& scene, Hex hex) {
  std::vector<std::string> labels;
  for (const SceneCounter& counter : scene.counters)
    if (counter.hex == hex && !counter.face.label.empty()) labels.push_back(counter.face.label);
  return fmt::format("{}", fmt::join(labels, ", "));
}

bool is_present_aim(const Desk& desk, Hex hex) {
  return desk.hand.aiming() &&
         std::ranges::any_of(desk.tabletop.scene().situation.arrows, [&](const Arrow& arrow) {
           return arrow.order.empty() && arrow.to == hex &&
                  arrow.from == desk.hand.place_of(desk.hand.selected().front());
         });
}

void draw_target(Desk& desk, const Target& target) {
  const Hex hex = target.pick.action.hex;
  const Touch row = touch("hex:" + desk.tabletop.scenario().board.grid().label(hex), {room().x, px(24)});
  draw::fill(
      row.box,
      mix(is_present_aim(desk, hex) ? palette::lit : palette::raised, palette::text, row.hovered ? 0.1 : 0),
      px(4));
  Strip line{{row.box.min + Point{px(8), 0}, row.box.max - Point{px(8), 0}}};
  if (target.sheet) {
    const std::string words = outlook(desk, *target.sheet);
    const bool good = target.sheet->expected_worth() > 0;
    const Colour colour = good ? palette::good : palette::bad;
    draw::verdict(line.right(px(12)).centre() + Point{px(2), 0}, good ? 1 : -1, colour);
    draw::label(line.right(measure(words, Font::SmallBold).x + px(8)), words, Font::SmallBold, colour,
                draw::Align::Right);
  }
  const double width = std::min(line.free.width(), measure(target.pick.label, Font::Small).x + px(8));
  draw::label(line.left(width), target.pick.label, Font::Small, palette::text);
  draw::label(line.free, occupants(desk.tabletop.scene(), hex), Font::Tiny, palette::muted);
  if (row.hovered) desk.pointed_out = hex;
  if (row.clicked && desk.hand.aiming())
    desk.deed = [&hand = desk.hand, hex] { return hand.click({.hex = hex}); };
  else if (row.clicked)
    desk.choose(target.pick);
}

}  // namespace

void draw_targets(Desk& desk) {
  const std::vector<Target>& targets =
      desk.hand.aiming() ? desk.targets.of(desk.tabletop, desk.hand.aims()) : desk.targets.of(desk.tabletop);
  const Spacing spacing({8, 2});
  caption(targets.size() > most_listed ? fmt::format("The best odds among {} lit hexes", targets.size())
                                       : "Targets, the best odds first");
  for (std::size_t at = 0; at < std::min(targets.size(), most_listed); ++at) draw_target(desk, targets[at]);
}

}  // namespace setpiece::client
