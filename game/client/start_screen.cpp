#include "client/start_screen.hpp"

#include <algorithm>
#include <random>

#include "ai/player.hpp"
#include "client/invitation.hpp"
#include "client/pages.hpp"
#include "client/play/shares.hpp"
#include "client/shortcuts.hpp"
#include "formats/places.hpp"
#include "formats/words.hpp"
#include "ui/panes.hpp"
#include "ui/probe.hpp"
#include "ui/widgets.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::client {

using namespace ui;

namespace {

constexpr Point picture_size{640, 300};

/// The widest that the three columns grow; beyond it the screen has margins.
constexpr double widest_layout = 1500;

/// In board units. A longer front is shown in part.
constexpr double widest_picture = 90;

/// The one that Seat::effort matters to.
constexpr std::string_view searching_level = "expert";

/// Short enough to note down.
std::uint64_t fresh_seed() {
  return 1 + std::random_device()() % 99999;
}

void option(Seating& seating, Mode mode, std::string_view id, std::string_view label, std::string_view help) {
  const Touch row = touch(id, {room().x, px(28)});
  if (row.clicked) seating.mode = mode;
  if (row.hovered) draw::fill(row.box, palette::raised, px(5));
  const Box dot = box_at(row.box.min + Point{px(6), px(6)}, {px(16), px(16)});
  draw::fill(dot, seating.mode == mode ? palette::accent : palette::line, px(8));
  if (seating.mode == mode) draw::fill(inset(dot, px(5)), palette::text, px(3));
  draw::label({row.box.min + Point{px(32), 0}, row.box.max}, label, Font::Body, palette::text);
  tip(help);
}

/// Returns whether it was clicked.
bool checkbox(std::string_view id, std::string_view label, bool on, std::string_view help) {
  const double wrap = room().x - px(34);
  const Touch row = touch(id, {room().x, measure(label, Font::Body, wrap).y + px(6)});
  if (row.hovered) draw::fill(row.box, palette::raised, px(5));
  const Box square = box_at(row.box.min + Point{px(6), px(5)}, {px(16), px(16)});
  draw::fill(square, on ? palette::accent : palette::line, px(3));
  if (on) draw::fill(inset(square, px(5)), palette::text, px(1));
  draw::text(row.box.min + Point{px(32), px(3)}, label, Font::Body, palette::text, wrap);
  tip(help);
  return row.clicked;
}

/// A title and two lines about it, or one on a compact card.
std::vector<std::string> card_lines(const Volume& volume, bool compact) {
  if (!volume.battle) {
    const std::string name = volume.file.stem().string();
    if (volume.fault.empty()) return {name, "Reading…"};
    if (compact) return {name, "Cannot be played"};
    return {name, "Cannot be played", "Click to see why"};
  }
  const Scenario& scenario = *volume.battle->scenario;
  const bool generated = volume.file.empty();
  const std::string title = generated ? "A generated battle" : scenario.title;
  const std::string size = fmt::format(
      "{} · {}", volume.battle->open_ended ? "Open-ended" : counted(scenario.calendar.turns, "turn"),
      counted(scenario.units.size(), "counter"));
  if (compact) return {title, size};
  return {title, generated ? scenario.title : scenario.calendar.date_text(1), size};
}

void effort_controls(Seating& seating, Settings& settings) {
  std::vector<std::pair<int, std::string>> efforts{{30, "Quick"}, {100, "Usual"}, {400, "Long"}};
  const auto chosen = static_cast<std::size_t>(
      std::ranges::find(efforts, seating.effort, &std::pair<int, std::string>::first) - efforts.begin());
  if (chosen == efforts.size()) efforts.emplace_back(seating.effort, fmt::format("{}%", seating.effort));
  gap(6);
  caption("How long it thinks");
  std::vector<Segment> all;
  all.reserve(efforts.size());
  for (const auto& [effort, name] : efforts)
    all.push_back({fmt::format("effort:{}", effort), name, fmt::format("{}% of the usual search", effort)});
  if (const auto picked = segments(all, chosen)) settings.effort = seating.effort = efforts[*picked].first;
}

void level_controls(Seating& seating, Settings& settings) {
  caption("The computer's level");
  std::vector<Segment> all;
  std::size_t chosen = 0;
  for (const ai::Level& level : ai::levels()) {
    if (level.name == seating.level) chosen = all.size();
    all.push_back(
        {fmt::format("level:{}", level.name), capitalised(level.name), std::string(level.description)});
  }
  if (const auto picked = segments(all, chosen)) settings.level = seating.level = ai::levels()[*picked].name;
  text(all[chosen].tip, Font::Small, palette::muted);
  if (seating.level == searching_level) effort_controls(seating, settings);
}

}  // namespace

Match Plans::start() const {
  Match match(*battle->rules, battle->scenario, seed ? *seed : std::random_device()());
  seating.apply(match);
  return match;
}

StartScreen::StartScreen(Shell& shell, const Catalogue& catalogue, Plans& plans)
    : shell_(&shell), catalogue_(&catalogue), plans_(&plans) {
  for (const std::filesystem::path& file : shipped_scenarios()) list(file);
  if (!plans.recipe) plans.recipe = Recipe{.seed = plans.seed ? *plans.seed : fresh_seed()};
  typed_seed_ = std::to_string(plans.recipe->seed);
  if (plans.battle && plans.battle->file.empty()) chosen_ = cards_.size();
  regenerate(cards_.emplace_back());
  first_own_ = cards_.size();
  for (const std::filesystem::path& file : user_scenarios()) list(file);
  const Card& found = cards_[chosen_];
  if (plans.battle && !plans.battle->file.empty() && (found.generated() || !found.volume.battle)) {
    cards_.insert(cards_.begin(), Card{{plans.battle->file, plans.battle}});
    ++first_own_;
  }

  // The first frame shows the shipped battles whole; only the user's can be many or huge.
  std::vector<std::filesystem::path> unread;
  for (std::size_t at = 0; at < cards_.size(); ++at) {
    Volume& volume = cards_[at].volume;
    if (volume.battle) continue;
    if (at < first_own_)
      volume = Volume::read(volume.file, catalogue);
    else
      unread.push_back(volume.file);
  }
  library_.emplace(std::move(unread), catalogue);
}

void StartScreen::list(const std::filesystem::path& file) {
  Card& card = cards_.emplace_back(Card{{file}});
  if (plans_->battle && same_file(file, plans_->battle->file)) {
    card.volume.battle = plans_->battle;
    chosen_ = cards_.size() - 1;
  }
}

void StartScreen::collect_volumes() {
  for (const Volume& volume : library_->take_ready())
    for (Card& card : cards_)
      if (card.volume.file == volume.file) card.volume = volume;
  if (!library_->done()) shell_->window.redraw_in(0.05);
}

void StartScreen::regenerate(Card& card) {
  card.volume.battle = plans_->recipe->generate(*catalogue_);
  card.picture.reset();
}

void StartScreen::draw() {
  probe::fact("screen", "start");
  probe::fact("opponent", fmt::format("{} {}", plans_->seating.level, plans_->seating.effort));
  // A dialog may have deleted it.
  if (std::exchange(was_covered_, shell_->covered()) && !shell_->covered())
    unfinished_ = shell_->shelf.newest_autosave();
  collect_volumes();
  // Not while the frame is drawn, which still needs the old picture.
  if (std::exchange(recipe_changed_, false)) regenerate(cards_[first_own_ - 1]);
  paint_one_picture();

  const Point size = shell_->window.size();
  const double margin = std::max(0.0, std::floor((size.x - px(widest_layout)) / 2));
  const double column = px(size.x < px(1200) ? 270 : 320);
  const double left = margin + column;
  const double right = size.x - margin - column;
  const Pane pane("start", {{}, size}, palette::bar);
  draw::fill({{left, 0}, {right, size.y}}, palette::panel);
  draw_list(inset({{margin, 0}, {left, size.y}}, px(20)));
  const Box middle = inset({{left, 0}, {right, size.y}}, px(24));
  plans_->battle = cards_[chosen_].volume.battle;
  if (!plans_->battle) {
    draw_unplayable(middle);
    return;
  }
  draw_battle(middle);
  draw_seating(inset({{right, 0}, {size.x - margin, size.y}}, px(20)));
}

// One a frame, the chosen battle's first, so that the window opens at once however many there are.
void StartScreen::paint_one_picture() {
  const auto lacks_picture = [](const Card& card) { return card.volume.battle && !card.picture; };
  const auto next = lacks_picture(cards_[chosen_]) ? cards_.begin() + static_cast<std::ptrdiff_t>(chosen_)
                                                   : std::ranges::find_if(cards_, [&](const Card& card) {
                                                       return card.in_view && lacks_picture(card);
                                                     });
  if (next == cards_.end()) return;
  Card& card = *next;
  const Scenario& scenario = *card.volume.battle->scenario;
  const Scene scene = public_scene(*card.volume.battle);
  // Where the troops have yet to deploy, the few on the table do not show where the fight will be.
  const Box action =
      has_reserves(scene) ? scenario.board.grid().bounds(scenario.play_area()) : action_area(scenario, scene);
  const double width = std::min(std::max(action.width(), action.height()), widest_picture);
  const Point half = picture_size * (width / picture_size.x / 2);
  card.picture.emplace(paint::picture(scenario, scene, {action.centre() - half, action.centre() + half},
                                      static_cast<int>(px(picture_size.x * 1.4)),
                                      static_cast<int>(px(picture_size.y * 1.4))));
  shell_->window.redraw_in();
}

void StartScreen::draw_list(Box box) {
  move_to(box.min);
  draw::text(box.min, "Setpiece", Font::Title, palette::text);
  draw::text(box.min + Point{0, px(42)}, "Battles in hexes and counters", Font::Small, palette::muted);
  box.min.y += draw_invitation(*shell_, {box.min + Point{0, px(76)}, box.max}, newcomer_);
  const double foot = box.max.y - px(unfinished_ ? 104 : 34);
  {
    const Region region("battles", {box.min + Point{0, px(80)}, {box.max.x, foot - px(12)}});
    const Spacing spacing({8, 5});
    for (std::size_t at = 0; at < cards_.size(); ++at) {
      if (at == first_own_) caption("Your own scenarios");
      draw_card(at);
    }
  }
  if (unfinished_) {
    move_to({box.min.x, foot});
    const Touch area = touch("continue", {box.width(), px(62)});
    draw::fill(area.box, area.hovered ? palette::line : palette::raised, px(5));
    const Box line = box_at(area.box.min + Point{px(12), px(10)}, {box.width() - px(24), px(22)});
    draw::label(line, "Continue " + unfinished_->name, Font::Bold, palette::text);
    draw::label(box_at(line.min + Point{0, px(21)}, line.max - line.min), unfinished_->when, Font::Small,
                palette::muted);
    if (area.clicked) shell_->request = OpenFile{unfinished_->file};
  }
  move_to({box.min.x, box.max.y - px(34)});
  const ButtonStyle third{.size = {std::floor((box.width() - px(16)) / 3), 0}};
  if (button("load", "Load", third) || shell_->pressed(keys::load)) shell_->page = Page::Load;
  ImGui::SameLine();
  if (button("settings", "Settings", third)) shell_->page = Page::Settings;
  ImGui::SameLine();
  if (button("quit", "Quit", third)) shell_->request = Quit{};
}

bool StartScreen::compact() const {
  constexpr double rest_of_column = 250;
  return px(81) * static_cast<double>(first_own_) > shell_->window.size().y - px(rest_of_column);
}

void StartScreen::draw_card(std::size_t at) {
  Card& card = cards_[at];
  const Volume& volume = card.volume;
  const std::string id =
      card.generated() ? "generated" : (at < first_own_ ? "battle:" : "own:") + volume.file.stem().string();
  ImGui::PushID(static_cast<int>(at));
  const Touch area = touch(id, {room().x, px(compact() ? 52 : 76)});
  ImGui::PopID();
  if (at == chosen_ && !std::exchange(scrolled_to_chosen_, true) && !ImGui::IsItemVisible())
    ImGui::SetScrollHereY();
  card.in_view = ImGui::IsItemVisible();
  if (card.in_view && volume.battle && !card.picture) shell_->window.redraw_in();
  if (!card.in_view) return;
  if (area.clicked) chosen_ = at;
  if (at != chosen_ && volume.battle) tip(volume.battle->scenario->summary);
  draw::fill(area.box, at == chosen_ || area.hovered ? palette::raised : palette::panel, px(6));
  if (at == chosen_) draw::outline(inset(area.box, 1), palette::accent, px(6), px(2));
  const Box picture = compact() ? box_at(area.box.min + Point{px(6), px(6)}, {px(52), px(40)})
                                : box_at(area.box.min + Point{px(8), px(8)}, {px(72), px(60)});
  draw::fill(picture, palette::bar, px(4));
  if (card.picture) draw::image(card.picture->cropped(picture.max - picture.min), picture, px(4));
  const bool faulty = !volume.fault.empty();
  if (faulty) draw::label(picture, "!", Font::Title, palette::bad, draw::Align::Centre);
  Box line{{picture.max.x + px(10), picture.min.y}, {area.box.max.x - px(8), picture.min.y + px(20)}};
  const std::vector<std::string> lines = card_lines(volume, compact());
  draw::label(line, lines.front(), Font::Bold, palette::text);
  for (std::size_t row = 1; row < lines.size(); ++row) {
    line = box_at(line.min + Point{0, px(20)}, line.max - line.min);
    draw::label(line, lines[row], Font::Small, faulty && row == 1 ? palette::bad : palette::muted);
  }
}

void StartScreen::draw_unplayable(Box box) {
  const Volume& volume = cards_[chosen_].volume;
  const Region region("faults", box);
  text(volume.file.stem().string(), Font::Title);
  if (volume.fault.empty()) {
    text("Reading…", Font::Italic, palette::muted);
    return;
  }
  probe::fact("fault", volume.fault.substr(0, volume.fault.find('\n')));
  text(
      "This scenario cannot be played until it is mended, in setpiece-editor or in a text editor at the line "
      "given.",
      Font::Italic, palette::muted);
  gap(8);
  text(volume.fault, Font::Body, palette::bad);
}

void StartScreen::draw_recipe() {
  Recipe& recipe = *plans_->recipe;
  const Recipe before = recipe;
  gap(4);
  if (catalogue_->size() > 1) {
    caption("Rules");
    std::vector<Segment> all;
    for (const RuleSet* rules : *catalogue_) all.push_back({"rules:" + rules->id, rules->title});
    recipe.rules = segments(all, recipe.rules).value_or(recipe.rules);
  }
  caption("Size");
  std::vector<Segment> sizes;
  sizes.reserve(battle_sizes.size());
  for (const auto& [name, columns, rows] : battle_sizes)
    sizes.push_back(
        {fmt::format("size:{}", name), capitalised(name), fmt::format("{} by {} hexes", columns, rows)});
  recipe.size = segments(sizes, recipe.size).value_or(recipe.size);
  gap(6);
  caption("Seed");
  const ButtonStyle style{.size = {px(96), 0}};
  text_field("seed", typed_seed_, "A whole number",
             room().x - style.size.x - ImGui::GetStyle().ItemSpacing.x);
  tip("The same size and seed always give the same battle.");
  ImGui::SameLine();
  if (button("another", "Another", style)) typed_seed_ = std::to_string(fresh_seed());
  if (!recipe.take_seed(typed_seed_))
    text(fmt::format("A seed is a whole number. This battle's is {}.", recipe.seed), Font::Small,
         palette::bad);
  gap(10);
  if (recipe == before) return;
  recipe_changed_ = true;
  shell_->window.redraw_in();
}

void StartScreen::draw_battle(Box box) {
  const Card& card = cards_[chosen_];
  const Scenario& scenario = *card.volume.battle->scenario;
  const Point shape{box.width(),
                    std::round(std::min(box.width() * picture_size.y / picture_size.x, box.height() * 0.44))};
  if (card.picture) draw::image(card.picture->cropped(shape), box_at(box.min, shape), px(8));

  const Region region("briefing", {box.min + Point{0, shape.y + px(12)}, box.max});
  text(scenario.title, Font::Title);
  text(scenario.summary, Font::Italic, palette::muted);
  gap(8);
  what_ifs_in_force(scenario);
  paragraphs(scenario.briefing);
  const Army& army = scenario.sides[plans_->seating.side];
  if (plans_->seating.mode != Mode::Solo || army.briefing.empty()) return;
  text("Your orders: " + army.name, Font::Bold, palette::even);
  paragraphs(army.briefing);
}

void StartScreen::draw_seating(Box box) {
  {
    const Region region("seating", {box.min, box.max - Point{0, px(56)}});
    if (cards_[chosen_].generated()) draw_recipe();
    draw_players();
    draw_what_ifs();
  }
  move_to({box.min.x, box.max.y - px(46)});
  const ButtonStyle style{.kind = ButtonStyle::Kind::Primary, .size = {box.width(), px(46)}, .hint = "Enter"};
  const char* label = plans_->seating.mode == Mode::Watching ? "Watch the battle" : "Begin the battle";
  if (button("begin", label, style) || shell_->pressed(keys::confirm)) shell_->request = plans_->start();
}

void StartScreen::draw_what_ifs() {
  std::shared_ptr<const Scenario>& scenario = cards_[chosen_].volume.battle->scenario;
  if (scenario->what_ifs.empty()) return;
  gap(12);
  caption("What if…");
  const Spacing spacing({8, 0});
  for (std::size_t at = 0; at < scenario->what_ifs.size(); ++at) {
    const WhatIf& what_if = scenario->what_ifs[at];
    if (!checkbox("what-if:" + what_if.id, what_if.name, what_if.on, what_if.text)) continue;
    auto changed = std::make_shared<Scenario>(*scenario);
    changed->what_ifs[at].on = !what_if.on;
    scenario = std::move(changed);
    shell_->window.redraw_in();
  }
}

void StartScreen::draw_players() {
  Seating& seating = plans_->seating;
  gap(4);
  caption("Who plays");
  option(seating, Mode::Solo, "mode:solo", "You against the computer", "");
  option(seating, Mode::Curtain, "mode:two", "Two players at this screen",
         "If either has secrets, a curtain falls whenever the decision passes to the other.");
  option(seating, Mode::BothSides, "mode:both", "You play both sides", "Nothing is hidden.");
  option(seating, Mode::Watching, "mode:watch", "Watch the computer",
         "It plays both sides, and you see everything.");
  gap(14);
  if (seating.mode == Mode::Solo) {
    caption("Your side");
    std::vector<Segment> sides;
    for (const Army& army : plans_->battle->scenario->sides.values)
      sides.push_back({"side:" + army.id, army.name});
    if (const auto picked = segments(sides, static_cast<std::size_t>(seating.side)))
      seating.side = both_sides[*picked];
    gap(14);
  }
  if (seating.mode == Mode::Solo || seating.mode == Mode::Watching) {
    level_controls(seating, shell_->settings);
    gap(14);
  }
  if (seating.mode != Mode::Watching)
    toggle("own-dice", "Roll my own dice", seating.own_dice,
           "For every roll, you click or type what your die shows.");
}

}  // namespace setpiece::client
