#include "editor/app/welcome.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/app/help.hpp"
#include "editor/app/portrait.hpp"
#include "editor/app/question.hpp"
#include "editor/app/shortcuts.hpp"
#include "editor/app/system/chooser.hpp"
#include "editor/document/recent.hpp"
#include "formats/places.hpp"
#include "formats/words.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"

namespace setpiece::editor {

using namespace ui;
namespace fs = std::filesystem;

namespace {

constexpr Point picture_size{400, 230};
constexpr double narrowest_card = 270;

void draw_two_lines(Box box, std::string_view first, std::string_view second) {
  const Box line{{box.min.x + px(12), box.centre().y - px(20)}, {box.max.x - px(8), box.centre().y}};
  draw::label(line, first, Font::Bold, palette::text);
  draw::label({line.min + Point{0, px(20)}, line.max + Point{0, px(20)}}, second, Font::Small,
              palette::muted);
}

}  // namespace

Welcome::Welcome(Shell& shell, Filing& filing)
    : shell_(&shell),
      filing_(&filing),
      recent_(recent_files()),
      own_(cards_of(user_scenarios())),
      shipped_(cards_of(shipped_scenarios())) {}

std::vector<Welcome::Card> Welcome::cards_of(const std::vector<fs::path>& files) {
  std::vector<Card> cards;
  cards.reserve(files.size());
  for (const fs::path& file : files) cards.push_back({.file = file, .title = file.stem().string()});
  return cards;
}

void Welcome::show(const Action& import_map, const Action& quit) {
  probe::fact("page", "Welcome");
  has_read_ = false;
  const Point size = shell_->window.size();
  const double left = px(340);
  const Pane pane("welcome", {{}, size}, palette::bar);
  draw::fill({{left, 0}, size}, palette::panel);
  show_ways(inset({{}, {left, size.y}}, px(20)), import_map, quit);

  const Region region("shelves", inset({{left, 0}, size}, px(28)));
  show_shelf("own", "Your scenarios", own_);
  if (own_.empty())
    text("None yet. Start a new one, or open a shipped one and save your own copy.", Font::Body,
         palette::muted);
  gap(24);
  show_shelf("shipped", "Shipped scenarios", shipped_);
}

void Welcome::show_ways(Box box, const Action& import_map, const Action& quit) {
  draw::text(box.min, "Setpiece editor", Font::Title, palette::text);
  draw::text(box.min + Point{0, px(42)}, "Maps, counters and battles of your own", Font::Small,
             palette::muted);
  {
    const Region region("ways", {box.min + Point{0, px(80)}, box.max - Point{0, px(46)}});
    const Spacing spacing({8, 8});
    const std::string new_key = keys::start_new.name();
    const std::string open_key = keys::open.name();
    const Point size{room().x, px(42)};
    if (button("new", "New scenario", {.kind = ButtonStyle::Kind::Primary, .size = size, .hint = new_key}))
      shell_->later([this] { filing_->start_new(); });
    if (button("open", "Open a file", {.size = size, .hint = open_key}))
      shell_->later([this] { filing_->browse(); });
    if (button("import", "Import a map", {.size = size, .tip = "From Tiled, or real ground from GeoJSON"}))
      shell_->later(import_map);
    show_leftovers();
    show_recent();
  }
  move_to({box.min.x, box.max.y - px(34)});
  const ButtonStyle half{.size = {std::floor((box.width() - px(8)) / 2), 0}};
  if (button("help", "Tutorial", half)) shell_->open<Help>(Help::Part::Tutorial);
  ImGui::SameLine();
  if (button("quit", "Quit", half)) shell_->later(quit);
}

void Welcome::show_leftovers() {
  if (leftovers_.empty()) return;
  gap(14);
  text("Recovered work", Font::SmallBold, palette::even);
  for (std::size_t at = 0; at < leftovers_.size(); ++at) {
    const Leftover& leftover = leftovers_[at];
    const Touch row = touch(fmt::format("recover:{}", at), {room().x - px(76), px(52)});
    draw::fill(row.box, row.hovered ? palette::line : palette::raised, px(5));
    draw::outline(row.box, palette::even, px(5));
    draw_two_lines(row.box, leftover.title, when_text(leftover.written));
    tip("The editor stopped before this was saved. Click to go on with it.");
    if (row.clicked) shell_->later([filing = filing_, leftover] { filing->restore(leftover); });

    ImGui::SameLine();
    const ButtonStyle style{.kind = ButtonStyle::Kind::Quiet, .size = {px(68), px(52)}, .small = true};
    if (!button(fmt::format("discard:{}", at), "Discard", style)) continue;
    const auto drop = [this, leftover] {
      discard(leftover);
      leftovers_ = leftovers();
    };
    shell_->open<Question>(
        "Discard the recovered work?",
        fmt::format("The unsaved changes to “{}” will be gone for good.", leftover.title),
        std::vector<Answer>{{.id = "discard", .label = "Discard", .action = drop, .drastic = true},
                            {"cancel", "Cancel"}});
  }
}

void Welcome::show_recent() {
  if (recent_.empty()) return;
  gap(14);
  caption("Recent");
  const Spacing spacing({0, 0});
  for (std::size_t at = 0; at < recent_.size(); ++at) {
    const fs::path& file = recent_[at];
    const Touch row = touch(fmt::format("recent:{}", at), {room().x, px(48)});
    if (row.hovered) draw::fill(row.box, palette::raised, px(5));
    draw_two_lines(row.box, file.stem().string(), short_path(file.parent_path()));
    tip(short_path(file));
    if (row.clicked) shell_->later([filing = filing_, file] { filing->open(file); });
  }
}

void Welcome::show_shelf(std::string_view id, std::string_view heading, std::vector<Card>& cards) {
  text(heading, Font::Heading);
  gap(10);
  const Spacing spacing({16, 16});
  const auto across = static_cast<std::size_t>(std::max(1.0, (room().x + px(16)) / px(narrowest_card + 16)));
  const double width = std::floor((room().x + px(16)) / static_cast<double>(across)) - px(16);
  for (std::size_t at = 0; at < cards.size(); ++at) {
    if (at % across != 0) ImGui::SameLine();
    show_card(fmt::format("{}:{}", id, cards[at].file.stem().string()), cards[at], width);
  }
}

void Welcome::show_card(const std::string& id, Card& card, double width) {
  const Point shape{width, std::round(width * picture_size.y / picture_size.x)};
  const Touch area = touch(id, shape + Point{0, px(56)});
  if (!ImGui::IsItemVisible()) return;
  // One a frame, so that the window opens at once however many there are.
  if (!card.read && !std::exchange(has_read_, true)) {
    read(card);
    shell_->window.redraw_in();
  }
  draw::fill(area.box, area.hovered ? palette::line : palette::raised, px(6));
  if (card.picture)
    draw::image(card.picture->cropped(shape), inset(box_at(area.box.min, shape), px(6)), px(4));
  draw_two_lines({area.box.min + Point{0, shape.y - px(6)}, area.box.max}, card.title, card.detail);
  tip(card.tip);
  if (area.clicked) shell_->later([filing = filing_, file = card.file] { filing->open(file); });
}

void Welcome::read(Card& card) const {
  card.read = true;
  try {
    const Document document = open_scenario(card.file, filing_->catalogue()).document;
    const Scenario& scenario = document.scenario();
    if (!scenario.title.empty()) card.title = scenario.title;
    card.detail = fmt::format("{} · {}", card.file.filename().string(),
                              counted(static_cast<int>(scenario.units.size()), "unit"));
    card.tip = scenario.summary;
    const Point pixels{px(picture_size.x), px(picture_size.y)};
    card.picture.emplace(portrait(scenario, document.rules(), pixels, Framing::Filled));
  } catch (const std::exception&) {
    card.detail = "It has faults: click to see them";
  }
}

}  // namespace setpiece::editor
