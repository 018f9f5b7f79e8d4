#include "client/invitation.hpp"

#include "client/battle/guide_marks.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

double draw_invitation(Shell& shell, Box box, bool newcomer) {
  move_to(box.min);
  const Touch area = touch("learn", {box.width(), px(newcomer ? 68 : 34)});
  const Colour body = newcomer ? mix(guide_colour, palette::bar, 0.3) : palette::raised;
  draw::fill(area.box, mix(body, palette::text, area.hovered ? 0.1 : 0), px(6));
  if (newcomer) {
    const Box line = box_at(area.box.min + Point{px(14), px(10)}, {box.width() - px(28), px(26)});
    draw::label(line, "New here? Learn to play", Font::Heading, palette::text);
    draw::label({line.min + Point{0, px(24)}, line.max + Point{0, px(24)}},
                "A first game, guided step by step", Font::Small, palette::text);
  } else {
    draw::label(area.box, "Learn to play", Font::Body, palette::text, draw::Align::Centre);
    tip("A first game, guided step by step");
  }
  if (area.clicked) shell.request = OpenGuide{};
  return area.box.height() + px(14);
}

}  // namespace setpiece::client
