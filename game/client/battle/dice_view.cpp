#include "client/battle/dice_view.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "formats/words.hpp"
#include "ui/landmarks.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/strip.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

/// A card's heading, and rows of dice under it.
struct Card {
  std::string name;
  std::string figure;
  Colour edge;
  Colour figure_colour = palette::text;
  std::size_t dice = 0;
  std::string foot;
};

/// `draw_die` is given the position and the place of each.
void draw_card(const Card& card, const std::function<void(std::size_t, Box)>& draw_die) {
  const double side = px(card.dice > 11 ? 19 : 26);
  const double pitch = side + px(3);
  const double width = room().x - px(18);
  const auto across = static_cast<std::size_t>(std::max(1.0, std::floor((width + px(3)) / pitch)));
  const std::size_t rows = (card.dice + across - 1) / across;
  const double dice = pitch * static_cast<double>(rows);
  const double foot = card.foot.empty() ? 0 : measure(card.foot, Font::Tiny, width).y;
  const Box box = reserve({room().x, px(28) + dice + foot});
  landmark("roll", box);
  draw::fill(box, palette::bar, px(6));
  draw::fill(box_at(box.min + Point{0, px(5)}, {px(3), box.height() - px(10)}), card.edge, px(1));
  Strip head{box_at(box.min + Point{px(10), px(2)}, {width, px(21)})};
  draw::label(head.right(measure(card.figure, Font::SmallBold).x + px(8)), card.figure, Font::SmallBold,
              card.figure_colour, draw::Align::Right);
  draw::label(head.free, card.name, Font::SmallBold, palette::text);
  const Point corner = box.min + Point{px(10), px(24)};
  for (std::size_t at = 0; at < card.dice; ++at) {
    const std::size_t row = at / across;
    const Point place{static_cast<double>(at % across), static_cast<double>(row)};
    draw_die(at, box_at(corner + place * pitch, {side, side}));
  }
  draw::text(corner + Point{0, dice}, card.foot, Font::Tiny, palette::muted, width);
}

void draw_blank(Box place) {
  draw::outline(place, palette::faint, place.width() * 0.2);
}

std::string dice_words(int dice) {
  return dice == 1 ? "1 die" : fmt::format("{} dice", dice);
}

std::string need_words(const Pool& pool) {
  if (pool.need == (pool.at_most ? 1 : pool.faces)) return std::to_string(pool.need);
  return fmt::format("{}{}", pool.need, pool.at_most ? " or less" : "+");
}

std::string score_words(const Throw& thrown) {
  if (thrown.totalled()) return std::to_string(thrown.score());
  return fmt::format("{} of {}", thrown.score(), thrown.roll.faces.size());
}

std::string throw_foot(const Throw& thrown) {
  if ((thrown.totalled() || !thrown.in_combat) && !thrown.replaced && thrown.outcome.empty())
    return thrown.pool.note;
  if (!thrown.replaced || !thrown.outcome.empty()) return thrown.outcome;
  return "Thrown again, in place of " + score_words({thrown.pool, *thrown.replaced});
}

void draw_throw(const Desk& desk, const Throw& thrown, bool rolling) {
  const Pool& pool = thrown.pool;
  std::vector<int> faces = thrown.roll.faces;
  std::ranges::sort(faces);
  if (!pool.at_most) std::ranges::reverse(faces);
  const bool ours = desk.tabletop.viewer().value_or(pool.side) == pool.side;
  // Outside combat a success may be a loss, as in a test of morale.
  const Colour in_combat = ours ? palette::good : palette::bad;
  const Colour lit = thrown.in_combat ? in_combat : palette::even;
  const Card card{
      .name = thrown.totalled() ? pool.name : fmt::format("{}, needing {}", pool.name, need_words(pool)),
      .figure = rolling ? "…" : score_words(thrown),
      .edge = desk.army(pool.side).colour,
      .figure_colour = pool.need > 0 && thrown.score() > 0 && !rolling ? lit : palette::text,
      .dice = faces.size(),
      .foot = rolling ? "" : throw_foot(thrown)};
  draw_card(card, [&](std::size_t at, Box place) {
    if (rolling) return draw::die(place, tumbling_face(desk.tabletop.playback().progress(), at));
    if (thrown.totalled()) return draw::die(place, faces[at], palette::text, pool.faces);
    if (thrown.succeeds(faces[at])) return draw::die(place, faces[at], lit, pool.faces);
    draw::die(inset(place, px(3)), faces[at], palette::faint, pool.faces);
  });
  if (!rolling) probe::fact("thrown:" + pool.name, fmt::format("{}", fmt::join(faces, " ")));
}

}  // namespace

int tumbling_face(double progress, std::size_t die) {
  return static_cast<int>((static_cast<std::size_t>(eased(progress) * 8) * 5 + die * 2) % die_faces) + 1;
}

void draw_pool(const Desk& desk, const Pool& pool) {
  std::string figure = pool.dice > 0 ? dice_words(pool.dice) : "";
  if (pool.need > 0) figure += fmt::format("{} {}", figure.empty() ? "On" : " on", need_words(pool));
  if (pool.at_most ? pool.need < 1 : pool.need > pool.faces) figure = "None";
  probe::fact("pool:" + pool.name, figure);
  const Card card{.name = pool.name,
                  .figure = figure,
                  .edge = desk.army(pool.side).colour,
                  .figure_colour = palette::even,
                  .dice = static_cast<std::size_t>(pool.dice),
                  .foot = pool.note};
  draw_card(card, [](std::size_t /*at*/, Box place) { draw_blank(place); });
}

void draw_throws(const Desk& desk, std::span<const Throw> throws, bool rolling) {
  const Spacing spacing({8, 3});

  for (const Throw& thrown : throws) draw_throw(desk, thrown, rolling && &thrown == &throws.back());
}

void draw_typed_dice(const Desk& desk) {
  if (desk.tabletop.waiting() != Waiting::Dice) return;
  const auto chance = std::get<Chance>(desk.tabletop.match().pending());
  if (chance.dice < 2) return;
  const std::vector<int>& faces = desk.typed.faces;
  const Card card{.name = fmt::format("{}: {}", desk.army(chance.side).name, chance.purpose),
                  .figure = fmt::format("{} of {}", faces.size(), dice_words(chance.dice)),
                  .edge = desk.army(chance.side).colour,
                  .figure_colour = palette::even,
                  .dice = static_cast<std::size_t>(chance.dice),
                  .foot = "Type or click the faces, in any order."};
  draw_card(card, [&](std::size_t at, Box place) {
    if (at < faces.size())
      draw::die(place, faces[at], palette::text, chance.faces);
    else
      draw_blank(place);
  });
}

}  // namespace setpiece::client
