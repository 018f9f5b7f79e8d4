#include "client/battle/instrument_marks.hpp"

#include <algorithm>

#include "paint/shapes.hpp"
#include "ui/draw.hpp"
#include "ui/probe.hpp"
#include "ui/theme.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// Troops come before a leader who stands with them.
Handle foremost(const Scene& scene, const std::vector<Handle>& units) {
  const auto troops = std::ranges::find_if(units, [&scene](Handle unit) {
    const SceneCounter* counter = scene.find(unit);
    return counter != nullptr && counter->shape;
  });
  if (troops != units.end()) return *troops;
  return units.empty() ? Handle::None : units.front();
}

void add_directives(ui::Overlay& overlay, const Desk& desk) {
  const Tabletop& tabletop = desk.tabletop;
  const Hand& hand = desk.hand;
  const bool writing = tabletop.writing_orders();
  if (!writing && !desk.instruments.orders && !tabletop.shares_screen()) return;
  const Colour colour = desk.army(tabletop.commander().value_or(tabletop.scene().situation.active)).colour;
  const Hex held = hand.aiming() ? hand.place_of(hand.selected().front()) : nowhere;
  for (const Arrow& arrow : tabletop.scene().situation.arrows) {
    if (arrow.order.empty()) continue;
    const bool bold = writing ? held == nowhere || held == arrow.from : tabletop.shares_screen();
    overlay.directives.push_back({arrow.from, arrow.to, arrow.order, colour, arrow.tentative, bold});
  }
  if (writing && hand.reaches(desk.under_pointer))
    overlay.directives.push_back(
        {held, desk.under_pointer, hand.way(hand.selected().front()).label, rgb(0xe8a81c), false, true});
}

}  // namespace

void choose_arc(Desk& desk, const Manoeuvre* plan, Handle pointed_at) {
  Instruments& instruments = desk.instruments;
  instruments.arc.reset();
  if (!instruments.arcs || instruments.sighting || desk.tabletop.writing_orders()) return;
  // The acting counter is always in hand, and its arc would always be muddying its reach and its targets.
  if (desk.tabletop.commanding() && pointed_at != desk.tabletop.scene().situation.acting) return;
  const Handle held = foremost(desk.tabletop.scene(), desk.hand.selected());
  if (plan != nullptr && held != Handle::None)
    instruments.arc = plan->view.field_of_fire(held);
  else if (plan == nullptr)
    instruments.arc = arc_of(desk.tabletop, held != Handle::None ? held : pointed_at);
}

void add_instruments(ui::Overlay& overlay, const Desk& desk) {
  if (desk.instruments.arc)
    for (const auto& shade : desk.instruments.arc->shades)
      overlay.washes.push_back({shade.colour, shade.hexes, true});
  add_directives(overlay, desk);
  if (desk.instruments.sighting && desk.instruments.eye != nowhere)
    overlay.regions.push_back({{desk.instruments.eye}, ui::Overlay::Tone::Guide});
}

void draw_sight_line(const Desk& desk, Box board) {
  const Hex eye = desk.instruments.eye;
  const Hex target = desk.under_pointer;
  if (!desk.instruments.sighting || eye == nowhere || target == nowhere || target == eye) return;
  const Grid& grid = desk.tabletop.scenario().board.grid();
  const Point from = desk.map.to_pixel(grid.centre(eye));
  const Point to = desk.map.to_pixel(grid.centre(target));
  const Sighting seen = sighting(desk.tabletop, eye, target);
  const Colour colour = seen.clear ? palette::good : palette::bad;
  const Point way = paint::unit(to - from);
  draw::line(from, to - way * px(10), colour, px(3));
  draw::arrowhead(to, way, px(14), colour);
  draw::tag(to + Point{0, (way.y > 0 ? 1 : -1) * (desk.map.hex_radius() + px(18))}, seen.words, colour,
            board);
  probe::fact("sight", seen.words);
}

}  // namespace setpiece::client
