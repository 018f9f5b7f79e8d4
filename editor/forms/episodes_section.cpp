// The real battle's course, one episode at a time.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "editor/forms/bindings.hpp"
#include "editor/forms/episode_edits.hpp"
#include "editor/forms/sections.hpp"
#include "editor/forms/wording.hpp"
#include "formats/calendar_xml.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "scenario/history.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::editor::forms {
namespace {

using Episodes = std::vector<Episode>;

/// Each click asks for another, until Esc.
void ask_for_hexes(Workspace& workspace, const Slot<Disposition>& disposition, Disposition::Kind kind) {
  const auto take = [&workspace, disposition, kind](Hex hex) {
    attempt(workspace, "Change hexes",
            disposition.change([hex](Disposition& each) { click_hex(each, hex); }));
    ask_for_hexes(workspace, disposition, kind);
  };
  workspace.episode_on_map = true;
  workspace.hex_request = {
      kind == Disposition::Kind::Position
          ? "Click hexes to add them, or again to take them out. Esc finishes."
          : "Click each hex that it turns at, or the last again to go back. Esc finishes.",
      take};
}

void hexes_cell(const Form& item, const Slot<Disposition>& disposition) {
  const Grid& grid = item.scenario().board.grid();
  const Refusal refusal = [&grid](const std::string& words) {
    return parse_hexes(words, grid) ? std::string() : "Each must be " + formats::expected_hex(grid);
  };
  item.line({"Hexes"}, 0, [&](const std::string& id, double width) -> Change {
    const auto typed = line_field(id, formats::hexes_text(disposition->hexes, grid), width - control_height(),
                                  refusal, "None yet");
    ImGui::SameLine(0, 0);
    if (icon_button(id + ".pick", Icon::Target, "Pick them on the map"))
      ask_for_hexes(item.workspace(), disposition, disposition->kind);
    const auto hexes = typed ? parse_hexes(*typed, grid) : std::nullopt;
    if (!hexes) return {};
    return disposition.change([hexes = *hexes](Disposition& each) { each.hexes = hexes; });
  });
}

void dispositions_table(const Form& form, const Slot<std::vector<Disposition>>& list) {
  static const std::array<Option, 3> kinds{
      {{"Position", "held"}, {"Line", "a front"}, {"Thrust", "an arrow"}}};
  heading("Dispositions");
  Disposition fresh;
  if (!list->empty()) fresh = {.kind = list->back().kind, .side = list->back().side};
  Focus none;
  edit_rows(form, plain_edits("disposition", list, fresh),
            {{"Kind", 110}, {"Side", 150}, {"Name"}, {"Hexes"}}, list->size(), none,
            [&](const Form& item, Columns& table, std::size_t at) {
              if (table.cell()) item.choice({"Kind"}, by_position(list[at][&Disposition::kind]), kinds);
              if (table.cell()) item.side({"Side"}, list[at][&Disposition::side]);
              if (table.cell()) item.text({"Name"}, list[at][&Disposition::name]);
              if (table.cell()) hexes_cell(item, list[at]);
            });
}

void lost_row(const Form& form, const Slot<std::optional<int>>& men, Side side) {
  const auto parse = [](std::string words) {
    // Only a comma that can be nothing but a mark of thousands.
    for (std::size_t group = 4; words.size() > group && words[words.size() - group] == ','; group += 3)
      words.erase(words.size() - group, 1);
    const std::optional<int> number = text::typed_number<int>(words);
    return number && *number >= 0 && *number <= max_men ? number : std::nullopt;
  };
  const Refusal refusal = [parse](const std::string& words) {
    return words.empty() || parse(words) ? std::string()
                                         : fmt::format("A whole number from 0 to {}", max_men);
  };
  form.line({side_name(form.scenario(), side), "Men lost since the battle began; empty if not known"}, 130,
            [&](const std::string& id, double width) -> Change {
              const std::string shown = men->has_value() ? std::to_string(men->value_or(0)) : "";
              const auto typed = line_field(id, shown, width, refusal, "Not known");
              if (!typed) return {};
              return men.change([number = parse(*typed)](std::optional<int>& old) { old = number; });
            });
}

void episode_form(const Form& form, const Slot<Episode>& episode) {
  form.text({"Title"}, episode[&Episode::title]);
  form.date({"Day", "It lasts until the next episode"}, day_of(episode[&Episode::when]));
  form.time({"Time"}, time_of(episode[&Episode::when]));
  form.prose({"Text", "What was happening"}, episode[&Episode::text]);
  form.prose({"Basis", "Which sources it rests on, and what is estimated"},
             shown_as<std::string>(Binding<std::string>(episode[&Episode::basis]), std::identity{},
                                   formats::one_line),
             2);
  dispositions_table(form, episode[&Episode::dispositions]);
  heading("Men lost by then");
  lost_row(form.part("lost-1"), episode[&Episode::men_lost][Side::First], Side::First);
  lost_row(form.part("lost-2"), episode[&Episode::men_lost][Side::Second], Side::Second);
}

/// After the chosen one, which it then becomes.
void add_episode(const Form& form, const Slot<Episodes>& episodes, Episode fresh) {
  const std::size_t at = episodes->empty() ? 0 : form.workspace().episode + 1;
  fresh.when = moment_for_episode(form.scenario(), at);
  fresh.source = {};
  for (Disposition& disposition : fresh.dispositions) disposition.source = {};
  form.edit("Add episode", episodes.change([&](Episodes& all) {
    all.insert(all.begin() + static_cast<std::ptrdiff_t>(std::min(at, all.size())), fresh);
  }));
  form.workspace().episode = at;
}

void offer_to_sort(const Form& form, const Slot<Episodes>& episodes, std::size_t at) {
  if (std::ranges::is_sorted(*episodes, {}, &Episode::when)) return;
  ImGui::SameLine();
  if (!small_button(form.id("sort"), "Put in order of time")) return;
  form.edit("Sort episodes",
            episodes.change([](Episodes& all) { std::ranges::stable_sort(all, {}, &Episode::when); }));
  form.workspace().episode = follow_episode(form.scenario(), form.workspace().document.scenario(), at);
}

void chooser(const Form& form, const Slot<Episodes>& episodes, std::size_t at) {
  Workspace& workspace = form.workspace();
  std::vector<Option> options;
  options.reserve(episodes->size());
  for (const Episode& episode : *episodes)
    options.push_back(
        {fmt::format("{}. {}", options.size() + 1, episode.title), formats::moment_text(episode.when)});
  form.line({"Episode"}, 480, [&](const std::string& id, double width) {
    if (const auto picked = choice_field(id, options[at], options, width)) workspace.episode = *picked;
    return Change{};
  });
  form.under([&] {
    if (small_button(form.id("add"), "Add after it")) add_episode(form, episodes, {.title = "An episode"});
    ImGui::SameLine();
    if (small_button(form.id("duplicate"), "Duplicate",
                     "A later episode that starts from this one's dispositions"))
      add_episode(form, episodes, (*episodes)[at]);
    ImGui::SameLine();
    if (small_button(form.id("remove"), "Remove")) form.edit("Remove episode", erasing(episodes, at));
    offer_to_sort(form, episodes, at);
  });
  form.under([&] { ui::toggle(form.id("on-map"), "Show it on the Map page", workspace.episode_on_map); });
}

}  // namespace

void episodes_section(const Form& form, Bench& bench) {
  Workspace& workspace = form.workspace();
  const Slot<Episodes> episodes = form.root()[&Scenario::history][&History::episodes];
  if (const auto asked = std::exchange(bench.focus, {}).item()) workspace.episode = *asked;
  if (episodes->empty()) {
    if (small_button(form.id("add"), "Add episode"))
      add_episode(form, episodes, {.title = "The battle opens"});
    return;
  }
  const std::size_t at = workspace.episode = std::min(workspace.episode, episodes->size() - 1);
  chooser(form, episodes, at);
  ui::divider();
  // Each has controls of its own, so that what is being typed cannot pass to another.
  ImGui::PushID(static_cast<int>(at));
  episode_form(form.part(fmt::format("episode-{}", at + 1)), episodes[at]);
  ImGui::PopID();
}

}  // namespace setpiece::editor::forms
