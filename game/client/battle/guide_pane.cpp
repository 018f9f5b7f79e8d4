#include "client/battle/guide_pane.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "client/battle/guide_marks.hpp"
#include "client/shortcuts.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr double closing_seconds = 0.5;
/// How long the map must lie still before a drag or a zoom counts as done.
constexpr double still_seconds = 0.7;
/// The smallest hex, centre to corner, on which a newcomer can read a counter.
constexpr double legible_radius = 32;
/// Unscaled, the corner of the map that the minimap may cover.
constexpr double minimap_room = 190;
/// In board units, round what is pointed at.
constexpr double margin = 1.2;

void draw_task(std::string_view task) {
  const double pad = px(9);
  const double wrap = room().x - pad * 2;
  const Box box = reserve({room().x, measure(task, Font::Bold, wrap).y + pad * 2});
  draw::fill(box, mix(palette::panel, guide_colour, 0.35), px(5));
  draw::text(box.min + Point{pad, pad}, task, Font::Bold, palette::text, wrap);
}

Box bounds(const Grid& grid, const std::vector<Hex>& hexes) {
  Box box{grid.centre(hexes.front()), grid.centre(hexes.front())};
  for (const Hex hex : hexes) {
    const Point place = grid.centre(hex);
    box = {{std::min(box.min.x, place.x), std::min(box.min.y, place.y)},
           {std::max(box.max.x, place.x), std::max(box.max.y, place.y)}};
  }
  return box;
}

}  // namespace

bool GuidePane::keep_up() {
  lesson_.update();
  if (std::exchange(due_, lesson_.card()) != due_) reread_ = nullptr;
  return lesson_.holds_play();
}

const GuideCard* GuidePane::on_show() const {
  if (reread_ != nullptr) return reread_;
  // The parting card stays, since there is nothing left to be idle about.
  const bool over = desk_->tabletop.waiting() == Waiting::Over;
  return due_ == nullptr && over && !lesson_.shown().empty() ? lesson_.shown().back() : due_;
}

Box GuidePane::draw(Box box) {
  keep_up();
  const double right = box.min.x + std::round(std::min(px(340), box.width() * 0.38));
  board_ = {{right, box.min.y}, box.max};
  desk_->taught.clear();
  if (const GuideCard* card = on_show()) {
    Pointing pointing = lesson_.pointing(*card);
    desk_->taught = std::move(pointing.neighbours);
    desk_->taught.insert(desk_->taught.end(), pointing.hexes.begin(), pointing.hexes.end());
  }
  const Box column{box.min, {right, box.max.y}};
  const Pane pane("guide", column, palette::bar);
  const Box inner{column.min + Point{px(12), px(4)}, column.max - Point{px(12), 0}};

  const ButtonStyle style{.small = true, .tip = "The battle goes on without it."};
  const double width = button_width("Leave the guide", style);
  draw::label(box_at(inner.min, {inner.width() - width - px(6), px(26)}), lesson_.guide().title,
              Font::SmallBold, mix(guide_colour, palette::text, 0.45));
  move_to({inner.max.x - width, inner.min.y});
  if (button("guide-leave", "Leave the guide", style)) {
    left_ = true;
    desk_->taught.clear();
    desk_->shell.window.redraw_in();
  }
  const double foot = draw_card({inner.min + Point{0, px(34)}, inner.max});
  if (inner.max.y - foot > px(56))
    draw_earlier({{inner.min.x + px(4), foot + px(10)}, inner.max - Point{px(8), 0}});
  return board_;
}

double GuidePane::draw_card(Box box) {
  const GuideCard* card = on_show();
  probe::fact("guide", card != nullptr ? card->id : "");
  const double pad = px(14);
  const double foot = card != nullptr ? px(46) : 0;
  // Most cards are then of one height, and the button stays under the pointer.
  const double least = card != nullptr ? px(430) : 0;
  box.max.y = std::min(box.max.y, box.min.y + std::max(least, words_height_ + foot + pad * 2));
  draw::fill(box, palette::panel, px(8));
  draw::outline(box, card != nullptr ? guide_colour : palette::line, px(8), px(2));
  const Box inner = inset(box, pad);
  {
    const std::string name = card != nullptr ? "card:" + card->id : "idle";
    const Region region(name.c_str(), {inner.min, inner.max - Point{0, foot}});
    const double top = cursor().y;
    if (card != nullptr)
      draw_words(*card);
    else
      paragraphs(lesson_.guide().idle);
    const double height = cursor().y - top;
    if (std::exchange(words_height_, height) != height) desk_->shell.window.redraw_in();
  }
  if (due_ != nullptr || reread_ != nullptr) draw_button({{inner.min.x, inner.max.y - px(36)}, inner.max});
  return box.max.y;
}

void GuidePane::draw_words(const GuideCard& card) {
  text(card.title, Font::Heading);
  if (const auto face = lesson_.pointing(card).enlarged) {
    const double side = px(96);
    const Box row = reserve({room().x, side});
    draw::image(desk_->map.counter_sprite(*face, static_cast<int>(side)),
                box_at({std::round(row.centre().x - side / 2), row.min.y}, {side, side}));
  }
  paragraphs(card.text);
  if (!card.task.empty() && reread_ == nullptr) draw_task(card.task);
  for (const Suggestion& suggestion : card.suggestions) {
    if (button("suggest:" + suggestion.file.stem().string(), suggestion.label, {.size = {room().x, 0}}))
      desk_->shell.request = OpenFile{suggestion.file};
  }
}

void GuidePane::draw_button(Box box) {
  const bool task = reread_ == nullptr && !due_->until.empty();
  const char* label = task ? "Skip" : "Next";
  if (lesson_.holds_play()) label = desk_->tabletop.waiting() == Waiting::Over ? "See the result" : "Play on";
  if (reread_ != nullptr) label = "Back to where you were";
  const std::string hint = keys::guide.name();
  // Out of the way of one click too many on Next.
  if (task) box.min = box.max - Point{px(70), px(26)};
  move_to(box.min);
  const ButtonStyle style{.kind = task ? ButtonStyle::Kind::Plain : ButtonStyle::Kind::Primary,
                          .size = box.max - box.min,
                          .small = task,
                          .hint = hint};
  if (!button("guide-next", label, style) && !desk_->shell.pressed(keys::guide)) return;
  if (std::exchange(reread_, nullptr) == nullptr) lesson_.next();
  desk_->shell.window.redraw_in();
}

void GuidePane::draw_earlier(Box box) {
  const Region region("earlier", box);
  const Spacing spacing({14, 3});
  bool first = true;
  for (std::size_t at = lesson_.shown().size(); at-- > 0;) {
    const GuideCard* card = lesson_.shown()[at];
    if (card == due_) continue;
    if (std::exchange(first, false))
      caption("Read again");
    else
      flow(measure(card->title, Font::Small).x);
    if (link("reread:" + card->id, card->title)) reread_ = card;
  }
}

void GuidePane::point() {
  Window& window = desk_->shell.window;
  if (left_ || desk_->shell.covered()) return;
  watch_the_map();
  const GuideCard* card = on_show();
  const bool fresh = std::exchange(pointed_, card) != card;
  if (card == nullptr) return;
  const Pointing pointing = lesson_.pointing(*card);
  if (fresh) {
    pointed_since_ = ImGui::GetTime();
    show_on_map(pointing);
  }
  const double progress = std::min(1.0, (ImGui::GetTime() - pointed_since_) / closing_seconds);
  if (progress < 1 || desk_->camera.moving()) window.redraw_in();
  draw_guide_marks(*card, pointing, desk_->map, desk_->tabletop.scenario().board.grid(), board_, progress);
}

void GuidePane::show_on_map(const Pointing& pointing) {
  if (pointing.hexes.empty()) return;
  MapView& map = desk_->map;
  const Grid& grid = desk_->tabletop.scenario().board.grid();
  const Box wanted = inset(bounds(grid, pointing.hexes), pointing.neighbours.empty() ? -margin : -2 * margin);
  const auto in_view = [&] {
    const auto under_minimap = [&](Hex hex) {
      const Point pixel = map.to_pixel(grid.centre(hex));
      return pixel.x < board_.min.x + px(minimap_room) && pixel.y > board_.max.y - px(minimap_room);
    };
    return map.visible().contains(wanted.min) && map.visible().contains(wanted.max) &&
           std::ranges::none_of(pointing.hexes, under_minimap);
  };
  const Box seen = map.visible();
  sight_.reset();
  if (std::exchange(astray_, false) || map.hex_radius() < legible_radius * 0.75 ||
      wanted.width() > seen.width() || wanted.height() > seen.height()) {
    desk_->camera.stop();
    map.frame(action_area(desk_->tabletop.scenario(), desk_->tabletop.scene()));
    map.zoom(std::max(1.0, legible_radius / map.hex_radius()), board_.centre());
  }
  if (!in_view()) desk_->camera.centre_on(grid.at(wanted.centre()));
}

// The map has been moved by the player if neither the camera nor the window's size accounts for it.
void GuidePane::watch_the_map() {
  const Sight now{board_, desk_->map.visible().centre(), desk_->map.hex_radius(), desk_->camera.moving()};
  const std::optional<Sight> before = std::exchange(sight_, now);
  if (before && before->board == now.board && !before->gliding && !now.gliding &&
      (before->radius != now.radius || before->centre != now.centre)) {
    stirring_ = before->radius != now.radius ? feat::zoom : feat::pan;
    stirred_at_ = ImGui::GetTime();
  }
  if (!stirring_) return;
  if (!ImGui::IsAnyMouseDown() && ImGui::GetTime() - stirred_at_ > still_seconds) {
    lesson_.note(*std::exchange(stirring_, std::nullopt));
    lesson_.update();
    astray_ = astray_ || lesson_.card() != due_;
  }
  desk_->shell.window.redraw_in();
}

}  // namespace setpiece::client
