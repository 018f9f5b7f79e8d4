#include "editor/forms/common_rows.hpp"

#include <fmt/format.h>

#include "editor/document/edits.hpp"
#include "editor/document/paths.hpp"
#include "editor/forms/bindings.hpp"

namespace setpiece::editor::forms {

ui::Sprite counter_picture(const Form& form, const Counter& counter, int steps, double side) {
  const Workspace& workspace = form.workspace();
  return workspace.view.counter_sprite(workspace.document.rules().face(counter, std::max(1, steps)),
                                       static_cast<int>(side));
}

void show_counter(const Form& form, const Counter& counter, int steps, double side) {
  const Box box = ui::reserve({side, side});
  if (ImGui::IsItemVisible()) ui::draw::image(counter_picture(form, counter, steps, side), box);
}

void entry_row(const Form& form, const Slot<Placement>& unit) {
  static const std::vector<Option> entries{{"At the start"}, {"On a turn"}, {"On call", "by an event"}};
  const auto set = [unit](Scenario& scenario, std::size_t entry) {
    unit.change([&](Placement& placed) { set_entry(placed, static_cast<Entry>(entry), scenario.calendar); })(
        scenario);
  };
  form.choice({"Enters", "A unit on call enters only when an event brings it in"},
              {static_cast<std::size_t>(entry_of(*unit)), set}, entries);
}

void arrival_turn_row(const Form& form, const Slot<Placement>& unit) {
  form.number({"Turn", "The turn on which it enters"}, unit[&Placement::arrives], {1, max_turns});
}

void unit_hex_row(const Form& form, const Slot<Placement>& unit) {
  form.hex({"Hex", "Where it starts or enters. Off the map, it supports from afar or waits to deploy"},
           unit[&Placement::hex], "Off the map");
}

void objective_name_row(const Form& form, std::size_t objective) {
  form.text({"Name"}, objective_name(form.scenario(), objective),
            refusal_of(form, [objective](Scenario& scenario, const std::string& name) {
              return rename_objective(scenario, objective, name);
            }));
}

std::string refuse_empty(const std::string& words) {
  return words.empty() ? "It cannot be empty" : "";
}

Refusal refusal_of(const Form& form, std::function<bool(Scenario&, const std::string&)> rename) {
  return [&form, rename = std::move(rename)](const std::string& words) -> std::string {
    if (words.empty()) return refuse_empty(words);
    Scenario trial = form.scenario();
    return rename(trial, words) ? "" : "Another has that already";
  };
}

const std::string& FileRows::sharing(const Scenario& scenario, const std::string& file) {
  const std::filesystem::path path = file.empty() ? std::filesystem::path() : locate(scenario, file);
  if (path == path_) return sharing_;
  path_ = path;
  sharing_.clear();
  if (file.empty()) return sharing_;
  std::vector<std::string> names;
  for (const std::filesystem::path& other : sharers(scenario, file)) names.push_back(other.stem().string());
  if (is_shipped(path)) {
    sharing_ = fmt::format("It comes with Setpiece{}{}. Changes are saved in this scenario alone.",
                           names.empty() ? "" : ", and is shared with ", fmt::join(names, ", "));
  } else if (!names.empty()) {
    sharing_ = fmt::format("Changes here also change {}.", fmt::join(names, ", "));
  }
  return sharing_;
}

void FileRows::show(const Form& form, const Part& part) {
  form.fact({"Kept in"}, part.file.empty() ? "This scenario's own file" : part.file);
  form.under([&] {
    if (const std::string& words = sharing(form.scenario(), part.file); !words.empty())
      note(words, ui::palette::even);
    if (!part.file.empty()) {
      if (small_button(form.id("own"), "Make it this scenario's own", "The file is left as it is"))
        form.edit("Take in the " + part.noun, part.own);
    } else if (small_button(form.id("share"), "Give it a file of its own…",
                            "Other scenarios can then use it")) {
      const auto take = [workspace = &form.workspace(), part](const std::filesystem::path& file) {
        attempt(*workspace, "Share the " + part.noun,
                [&](Scenario& scenario) { part.share(scenario, file); });
      };
      form.workspace().file_request = {"A file for the " + part.noun, {".xml"}, take, true};
    }
  });
}

}  // namespace setpiece::editor::forms
