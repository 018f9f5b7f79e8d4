#include "editor/forms/army_lists.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/document/list_edits.hpp"
#include "editor/forms/common_rows.hpp"
#include "editor/forms/layered_fields.hpp"
#include "editor/forms/wording.hpp"
#include "xml/text.hpp"

namespace setpiece::editor::forms {
namespace {

using ui::px;
namespace palette = ui::palette;

std::string name_of(const auto& thing) {
  return thing.name.empty() ? thing.id : thing.name;
}

/// What was just added is opened in the next frame, whose snapshot has it.
void turn_later(const Form& form, Spot list, std::optional<std::size_t> entry = {}) {
  list.entry = entry;
  form.workspace().selected = list;
}

/// It is an attribute in the file, so it is one paragraph.
void text_row(const Form& form, const Slot<std::string>& words) {
  const auto same = [](const std::string& written) { return written; };
  const auto joined = [](const std::string& typed) {
    return fmt::format("{}", fmt::join(text::words(typed), " "));
  };
  form.prose({"Text", "What it is or does, for whoever is choosing"},
             shown_as<std::string>(Binding<std::string>(words), same, joined), 2);
}

/// One unit of an entry: a click on its picture opens its counter, and one on the cross drops it.
void pattern_tile(const Form& form, const Slot<ListEntry>& entry, std::size_t sheet, std::size_t at) {
  const std::vector<Counter>& counters = form.scenario().sheets[sheet].counters;
  const std::string& id = entry->counters[at];
  const auto counter = std::ranges::find(counters, id, &Counter::id);
  const double side = px(64);
  if (at > 0) ui::flow(side);
  ImGui::BeginGroup();
  const ui::Touch area = ui::touch(form.id(fmt::format("counter {}", at + 1)), {side, side});
  if (counter == counters.end()) {
    ui::draw::outline(area.box, palette::bad, px(5));
    ui::draw::label(area.box, id, ui::Font::Tiny, palette::bad, ui::draw::Align::Centre);
    ui::tip(id + " is not on this sheet");
  } else {
    ui::draw::image(counter_picture(form, *counter, counter->steps, side), area.box);
    ui::tip(counter->name + ". Click to design it");
    if (area.clicked)
      form.workspace().selected = {Spot::Kind::Counter, static_cast<std::size_t>(counter - counters.begin()),
                                   sheet};
  }
  ui::move_to({area.box.centre().x - control_height() / 2, area.box.max.y});
  if (icon_button(form.id(fmt::format("drop {}", at + 1)), Icon::Cross, "Take it out of this entry"))
    form.edit("Take a counter out of an entry", erasing(entry[&ListEntry::counters], at));
  ImGui::EndGroup();
}

void pattern_rows(const Form& form, const Slot<ListEntry>& entry, std::size_t sheet) {
  heading("Counters", "Each becomes a unit in its side's colours.");
  {
    const ui::Spacing close({4, 4});
    for (std::size_t at = 0; at < entry->counters.size(); ++at) pattern_tile(form, entry, sheet, at);
  }
  const std::vector<Counter>& counters = form.scenario().sheets[sheet].counters;
  const bool open = small_button(form.id("add counter"), "Add a counter…",
                                 counters.empty() ? "Its sheet has none yet" : "From the list's own sheet",
                                 !counters.empty());
  std::vector<Option> options;
  options.reserve(counters.size());
  for (const Counter& counter : counters) options.push_back({counter.name, counter.id});
  if (const auto picked = option_menu(form.id("counters"), open, options)) {
    form.edit("Add a counter to an entry",
              entry.change([&](ListEntry& changed) { field_counter(changed, counters[*picked].id); }));
  }
}

}  // namespace

void ArmyLists::turn_to(const Spot& spot) {
  open_ = spot;
  reveal_ = true;
}

void ArmyLists::trim(const Scenario& scenario) {
  if (!open_) return;
  if (open_->sheet >= scenario.sheets.size() || open_->index >= scenario.sheets[open_->sheet].lists.size())
    return close();
  if (open_->entry >= scenario.sheets[open_->sheet].lists[open_->index].entries.size()) open_->entry.reset();
}

void ArmyLists::show_shelf(const Form& form, std::size_t sheet) {
  const std::vector<CounterSheet>& sheets = form.scenario().sheets;
  const auto has_lists = [](const CounterSheet& each) { return !each.lists.empty(); };
  const auto first = std::ranges::find_if(sheets, has_lists);
  const bool allowed = !form.schema().entry_kinds.empty() && sheet < sheets.size();
  if (!allowed && first == sheets.end()) return;
  ui::gap(16);
  ui::caption("Army lists");
  int number = 0;
  for (std::size_t home = 0; home < sheets.size(); ++home) {
    for (std::size_t at = 0; at < sheets[home].lists.size(); ++at) {
      const ArmyList& list = sheets[home].lists[at];
      const bool chosen = open_ && open_->sheet == home && open_->index == at;
      if (list_row(fmt::format("list-{}", ++number), {name_of(list), std::to_string(list.entries.size())},
                   chosen))
        turn_to({Spot::Kind::List, at, home});
    }
  }
  if (!allowed) return;
  ui::gap(6);
  if (small_button(form.id("new list"), "New list", "What a player may choose a force from"))
    new_list(form, has_lists(sheets[sheet]) || first == sheets.end() ? sheet : first - sheets.begin());
}

void ArmyLists::new_list(const Form& form, std::size_t sheet) {
  form.edit("Add an army list", [&](Scenario& scenario) {
    turn_to({Spot::Kind::List, add_list(scenario, sheet, {.id = "list", .name = "New list"}), sheet});
  });
}

void ArmyLists::show(const Form& form, Box box) {
  const ui::Pane pane("army-list", box, palette::panel);
  const Box inner = ui::inset(box, px(14));
  const double split = inner.min.x + std::clamp(std::round(inner.width() / 4), px(220), px(300));
  const Slot<ArmyList> list =
      form.root()[&Scenario::sheets][open_->sheet][&CounterSheet::lists][open_->index];

  {
    const double left = split + px(26);
    const ui::Region region(
        fmt::format("form {} {}", open_->index, open_->entry.value_or(list->entries.size())).c_str(),
        {{left, inner.min.y}, {std::min(inner.max.x, left + px(860)), inner.max.y}});
    if (open_->entry) {
      entry_form(form.part("entry"), list, *open_->entry);
    } else {
      list_form(form.part("list"), list);
    }
  }
  const ui::Region region("entries", {inner.min, {split, inner.max.y}});
  if (open_) entry_rows(form.part("entries"), list);
  form.workspace().prompt = "A player chooses a force from a list's entries. Click one to change it.";
}

void ArmyLists::entry_row(const std::vector<ListEntry>& entries, std::size_t at) {
  const ListEntry& entry = entries[at];
  const bool chosen = open_->entry == at;
  std::string note = entry.counters.empty() ? "" : counted(entry.counters.size(), "unit");
  if (std::ranges::count(entries, entry.name, &ListEntry::name) > 1) note = entry.id;
  if (list_row(fmt::format("entry-{}", at + 1), {name_of(entry), note}, chosen)) open_->entry = at;
  if (chosen && std::exchange(reveal_, false) && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
}

void ArmyLists::entry_rows(const Form& form, const Slot<ArmyList>& list) {
  const ui::Spacing close({6, 2});
  if (list_row("entry-none", {name_of(*list), "the list itself"}, !open_->entry)) open_->entry.reset();
  const std::vector<ListEntry>& entries = list->entries;
  for (const EntryKind& kind : form.schema().entry_kinds) {
    ui::gap(12);
    ui::caption(kind.name);
    for (std::size_t at = 0; at < entries.size(); ++at)
      if (entries[at].kind == kind.id) entry_row(entries, at);
    ui::gap(4);
    const std::string noun = text::lower(kind.name);
    if (!small_button(form.id("add " + kind.id), "Add " + noun)) continue;
    form.edit("Add " + noun, list.change([&](ArmyList& changed) {
      turn_later(form, *open_, add_entry(changed, {.kind = kind.id, .id = kind.id, .name = "New " + noun}));
    }));
  }
  bool first = true;
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (form.schema().find_entry(entries[at].kind) != nullptr) continue;
    if (std::exchange(first, false)) {
      ui::gap(12);
      ui::caption("Unknown to these rules");
    }
    entry_row(entries, at);
  }
}

void ArmyLists::list_form(const Form& form, const Slot<ArmyList>& list) {
  const std::size_t sheet = open_->sheet;
  const std::size_t at = open_->index;
  ui::text("Army list", ui::Font::Heading);
  if (small_button(form.id("duplicate"), "Duplicate", "With all its entries")) {
    ArmyList copy = *list;
    copy.name = counted_on(copy.name);

    form.edit("Duplicate an army list", [&](Scenario& scenario) {
      turn_later(form, {Spot::Kind::List, add_list(scenario, sheet, copy), sheet});
    });
  }
  ImGui::SameLine();
  if (small_button(form.id("remove"), "Remove", "Its counters stay on the sheet")) {
    form.edit("Remove an army list",
              erasing(form.root()[&Scenario::sheets][sheet][&CounterSheet::lists], at));
    close();
  }
  ui::gap(8);
  const auto rename = [sheet, at](Scenario& scenario, const std::string& id) {
    return rename_list(scenario, sheet, at, id);
  };
  form.text({"Name"}, list[&ArmyList::name], refuse_empty);
  text_row(form, list[&ArmyList::text]);
  form.text({"Id", "What files call it"}, {list->id, rename}, refusal_of(form, rename));
  if (form.schema().list_fields.empty()) return;
  heading("Rules");
  form.fields(form.schema().list_fields, list[&ArmyList::fields]);
}

void ArmyLists::entry_form(const Form& form, const Slot<ArmyList>& list, std::size_t at) {
  const Slot<ListEntry> entry = list[&ArmyList::entries][at];
  const EntryKind* kind = form.schema().find_entry(entry->kind);
  const std::string noun = text::lower(kind != nullptr ? kind->name : entry->kind);
  ui::text(capitalised(noun), ui::Font::Heading);
  if (small_button(form.id("duplicate"), "Duplicate")) {
    ListEntry copy = *entry;
    copy.name = counted_on(copy.name);
    form.edit("Duplicate " + noun,
              list.change([&](ArmyList& changed) { turn_later(form, *open_, add_entry(changed, copy)); }));
  }
  ImGui::SameLine();
  if (small_button(form.id("remove"), "Remove", "Its counters stay on the sheet")) {
    form.edit("Remove " + noun, erasing(list[&ArmyList::entries], at));
    open_->entry.reset();
  }
  ui::gap(8);
  const auto rename = [list, at](Scenario& scenario, const std::string& id) {
    bool done = false;
    list.change([&](ArmyList& changed) { done = rename_entry(changed, at, id); })(scenario);
    return done;
  };
  form.text({"Name"}, entry[&ListEntry::name], refuse_empty);
  text_row(form, entry[&ListEntry::text]);
  form.text({"Id", "What files call it"}, {entry->id, rename}, refusal_of(form, rename));
  pattern_rows(form, entry, open_->sheet);
  if (kind == nullptr || kind->fields.empty()) return;
  heading("Rules");
  layered_fields(form, kind->fields, entry[&ListEntry::fields], "As the rest of the list");
}

}  // namespace setpiece::editor::forms
