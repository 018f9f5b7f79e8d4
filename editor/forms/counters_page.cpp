#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "editor/document/bulk_edits.hpp"
#include "editor/document/edits.hpp"
#include "editor/forms/army_lists.hpp"
#include "editor/forms/counter_views.hpp"
#include "editor/forms/pages.hpp"
#include "editor/forms/side_bar.hpp"
#include "editor/forms/wording.hpp"

namespace setpiece::editor {
namespace forms {
namespace {

using ui::px;
namespace palette = ui::palette;

constexpr int most_at_once = 500;

std::string sheet_title(const CounterSheet& sheet) {
  if (!sheet.title.empty()) return sheet.title;
  return sheet.file.empty() ? "Untitled sheet" : std::filesystem::path(sheet.file).stem().string();
}

class CountersPage final : public Page {
 public:
  void show(Workspace& workspace, Box area) override {
    workspace.view.skip_frame();
    const Form form(workspace, "counter");
    follow(form);
    const double split = side_bar_edge(area);
    const Box work{{split, area.min.y}, area.max};
    // The work comes first, since the shelf can turn to a sheet that this frame's snapshot lacks.
    if (form.scenario().sheets.empty()) {
      show_nothing(form, work);
    } else if (lists_.open()) {
      lists_.show(form, work);
    } else {
      show_sheet(form, work);
    }
    show_shelf(form.part("sheets"), {area.min, {split, area.max.y}});
  }

 private:
  enum class View : std::uint8_t { Designer, Table, Sheet };

  void follow(const Form& form) {
    const std::vector<CounterSheet>& sheets = form.scenario().sheets;
    const Spot spot = form.workspace().selected;
    const bool own = spot.kind == Spot::Kind::Sheet || spot.kind == Spot::Kind::Counter;
    if (own) {
      turn_to(spot.kind == Spot::Kind::Sheet ? spot.index : spot.sheet);
      view_ = spot.kind == Spot::Kind::Sheet ? View::Sheet : View::Designer;
      if (spot.kind == Spot::Kind::Counter) choose({spot.index});
      // Taken, so that asking for the same spot again shows it again.
      form.workspace().selected = {};
    }
    if (spot.kind == Spot::Kind::List) lists_.turn_to(std::exchange(form.workspace().selected, {}));
    lists_.trim(form.scenario());
    if (sheet_ >= sheets.size()) turn_to(sheets.empty() ? 0 : sheets.size() - 1);
    selection_.trim(sheets.empty() ? 0 : sheets[sheet_].counters.size());
  }

  void turn_to(std::size_t sheet) {
    sheet_ = sheet;
    search_.clear();
    filter_by(std::nullopt);
  }

  void filter_by(std::optional<std::size_t> formation) {
    lists_.close();
    formation_ = formation;
    selection_ = {};
    reveal_ = true;
  }

  void choose(std::vector<std::size_t> counters) {
    selection_ = Selection(std::move(counters));
    reveal_ = true;
  }

  void sheet_list(const Form& form) {
    const std::vector<CounterSheet>& sheets = form.scenario().sheets;
    ui::caption("Sheets");
    for (std::size_t at = 0; at < sheets.size(); ++at) {
      const Option option{sheet_title(sheets[at]), std::to_string(sheets[at].counters.size())};
      if (list_row(fmt::format("sheet-{}", at + 1), option, at == sheet_ && !lists_.open())) turn_to(at);
    }
    ui::gap(6);
    if (small_button(form.id("new"), "New sheet"))
      form.edit("Add a sheet", [this](Scenario& scenario) { turn_to(add_sheet(scenario, "Counters")); });
    ImGui::SameLine();
    if (!small_button(form.id("attach"), "Attach…", "Use a sheet that has a file of its own")) return;
    const auto take = [this, workspace = &form.workspace()](const std::filesystem::path& file) {
      attempt(*workspace, "Attach a sheet", [&](Scenario& scenario) {
        turn_to(attach_sheet(scenario, workspace->document.rules().schema, file));
      });
    };
    form.workspace().file_request = {"Attach a counter sheet", {".xml"}, take};
  }

  void formation_list(const Form& form, const CounterSheet& sheet) {
    const std::vector<FormationSize> formations = formations_in(sheet);
    ui::gap(16);
    ui::caption("Formations");
    if (list_row("formation-all", {"All counters", std::to_string(sheet.counters.size())}, !formation_))
      filter_by(std::nullopt);
    visible_rows(formations.size(), [&](std::size_t at) {
      const Option option{formations[at].name, std::to_string(formations[at].counters)};
      if (list_row(fmt::format("formation-{}", at + 1), option, formation_ == at)) filter_by(at);
    });
    ui::gap(6);
    if (small_button(form.id("new formation"), "New formation", "Of the selected counters",
                     selection_.lead().has_value()))
      form.edit("Add a formation", [this](Scenario& scenario) { form_up(scenario); });
  }

  void form_up(Scenario& scenario) {
    const std::string name = fresh_formation_name(scenario);
    for (const std::size_t at : selection_.items()) scenario.sheets[sheet_].counters[at].formation = name;
    const std::vector<FormationSize> formations = formations_in(scenario.sheets[sheet_]);
    formation_ = std::ranges::find(formations, name, &FormationSize::name) - formations.begin();
  }

  void show_shelf(const Form& form, Box box) {
    const ui::Pane pane("counter-shelf", box, side_bar_colour);
    const ui::Region region("shelf", side_bar_body(box));
    const ui::Spacing close({6, 2});
    sheet_list(form);
    lists_.show_shelf(form, sheet_);
    if (sheet_ < form.scenario().sheets.size() && !lists_.open())
      formation_list(form, form.scenario().sheets[sheet_]);
  }

  void show_nothing(const Form& form, Box box) {
    const ui::Pane pane("counter-work", box, palette::panel, {px(24), px(20)});
    ui::text("No counters yet", ui::Font::Heading);
    note("Start from one of the rule set's typical counters, or attach a sheet that other scenarios use.");
    ui::gap(10);
    new_counter_button(form, {});
    form.workspace().prompt = "Make a counter, or attach a sheet.";
  }

  void show_sheet(const Form& form, Box box) {
    const ui::Pane pane("counter-work", box, palette::panel);
    const Tray tray = lay_tray(form);
    const Box inner = ui::inset(box, px(14));
    const Box body{inner.min + Point{0, px(46)}, inner.max};
    if (view_ == View::Sheet) {
      const ui::Region region("sheet", {body.min, {std::min(body.max.x, body.min.x + px(820)), body.max.y}});
      sheet_form(form.part("sheet"));
      form.workspace().prompt = "A sheet with a file of its own can serve several scenarios.";
    } else if (view_ == View::Table) {
      counter_table(tray, below_formation_name(tray, body));
      form.workspace().prompt =
          "Tick counters (Shift for a range): a change in a ticked row is made in them all.";
    } else {
      const double split = body.max.x - std::clamp(body.width() - px(320), px(340), px(780));
      counter_gallery(tray, below_formation_name(tray, {body.min, {split - px(22), body.max.y}}));
      counter_designer(tray, {{split, body.min.y}, body.max});
      form.workspace().prompt =
          "Click a counter to design it. Ctrl or Shift selects several, to change together.";
    }
    tool_bar(tray, ui::box_at(inner.min, {inner.width(), px(32)}));
  }

  Tray lay_tray(const Form& form) {
    Tray tray{form, sheet_,     formations_in(form.scenario().sheets[sheet_]),
              {},   selection_, std::exchange(reveal_, false)};
    if (formation_ >= tray.formations.size()) formation_.reset();
    // What is selected stays listed, so that it does not vanish while its label is typed.
    for (std::size_t at = 0; at < tray.counters().size(); ++at)
      if (selection_.has(at) || matches(tray.counters()[at], formation_name(tray), search_))
        tray.listed.push_back(at);
    if (view_ == View::Designer && !selection_.lead() && !tray.listed.empty())
      selection_ = Selection({tray.listed.front()});
    return tray;
  }

  [[nodiscard]] std::string_view formation_name(const Tray& tray) const {
    return formation_ ? tray.formations[*formation_].name : std::string_view();
  }

  /// If a formation is on show, its name heads the box. Returns what is left.
  [[nodiscard]] Box below_formation_name(const Tray& tray, Box box) const {
    if (!formation_) return box;
    const std::string name(formation_name(tray));
    const auto rename = [&name](Scenario& scenario, const std::string& to) {
      return rename_formation(scenario, name, to);
    };
    ui::move_to(box.min);
    const Form form = tray.form.bare("formation", std::min(box.width(), px(360)));
    form.text({"Name"}, {name, rename}, refusal_of(form, rename));
    return {box.min + Point{0, px(36)}, box.max};
  }

  void tool_bar(const Tray& tray, Box box) {
    {
      static const std::array<ui::Segment, 3> views{
          {{"counters.designer", "Designer"}, {"counters.table", "Table"}, {"counters.sheet", "Sheet"}}};
      const ui::Region region("views", ui::box_at(box.min, {px(250), box.height()}));
      if (const auto view = ui::segments(views, static_cast<std::size_t>(view_))) {
        view_ = static_cast<View>(*view);
        reveal_ = true;
      }
    }
    if (view_ == View::Sheet) return;
    const ui::Spacing close({5, 4});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui::vec({px(8), px(5)}));
    ui::move_to(box.min + Point{px(270), px(1)});
    counter_buttons(tray);
    ImGui::SameLine();
    const double width = std::min(box.max.x - ui::cursor().x, px(220));
    ui::move_to({box.max.x - width, ui::cursor().y});
    if (ui::text_field("counters.search", search_, "Search", width)) filter_by(formation_);
    ImGui::PopStyleVar();
  }

  void counter_buttons(const Tray& tray) {
    const Form form = tray.form.part("counters");
    const bool any = selection_.lead().has_value();
    new_counter_button(form, formation_name(tray));
    ImGui::SameLine();
    if (small_button(form.id("duplicate"), "Duplicate", "With the number in its label counted on", any)) {
      std::vector<Counter> models;
      for (const std::size_t at : selection_.items()) models.push_back(tray.counters()[at]);
      add(form, "Duplicate counters", models);
    }
    ImGui::SameLine();
    ui::draw::label(ui::reserve({px(10), control_height()}), "×", ui::Font::Body, palette::muted);
    ImGui::SameLine();
    copies_ = number_field(form.id("copies"), copies_, {1, most_at_once}, px(44)).value_or(copies_);
    ui::tip("How many New and Duplicate make at once");
    ImGui::SameLine(0, static_cast<float>(px(18)));
    const bool all = selection_.items().size() == tray.listed.size();
    if (small_button(form.id("select all"), all && any ? "Select none" : "Select all", {},
                     !tray.listed.empty()))
      selection_ = all ? Selection() : Selection(tray.listed);
    ImGui::SameLine();
    if (small_button(form.id("remove"), "Remove", "From the sheet, the battle and any army list", any)) {
      form.edit("Remove " + counted(selection_.items().size(), "counter"),
                [this](Scenario& scenario) { remove_counters(scenario, sheet_, selection_.items()); });
      selection_ = {};
    }
  }

  void new_counter_button(const Form& form, std::string_view formation) {
    const bool open =
        ui::button("counters.new", "New counter",
                   {.kind = ui::ButtonStyle::Kind::Primary, .size = {0, px(30)}, .small = true});
    const Popup popup("stock", open);
    if (!popup) return;
    std::vector<Counter> stock = form.workspace().document.rules().stock;
    stock.push_back({.id = "blank", .label = "1", .name = "Blank counter"});
    const ui::Spacing close({0, 0});
    for (Counter& counter : stock) {
      const ui::Touch area = ui::touch("stock:" + counter.id, {px(250), px(46)});
      if (area.hovered) ui::draw::fill(area.box, palette::raised, px(5));
      ui::draw::image(counter_picture(form, counter, counter.steps, px(42)),
                      ui::box_at(area.box.min + Point{px(2), px(2)}, {px(42), px(42)}));
      ui::draw::label({area.box.min + Point{px(54), 0}, area.box.max}, counter.name, ui::Font::Body,
                      palette::text);
      if (!area.clicked) continue;
      counter.formation = formation;
      add(form, "Add counters", {&counter, 1});
      ImGui::CloseCurrentPopup();
    }
  }

  void add(const Form& form, std::string_view step, std::span<const Counter> models) {
    form.edit(step, [&](Scenario& scenario) {
      if (scenario.sheets.empty()) turn_to(add_sheet(scenario, "Counters"));
      const std::vector<std::size_t> added = add_series(scenario, sheet_, models, copies_);
      dress_as_formation(scenario.sheets[sheet_], added, form.workspace().document.rules());
      choose(added);
    });
  }

  void sheet_form(const Form& form) {
    const std::size_t at = sheet_;
    const Slot<CounterSheet> sheet = form.root()[&Scenario::sheets][at];
    const std::string& rules = form.schema().rules;
    form.text({"Title"}, sheet[&CounterSheet::title]);
    form.prose({"Notes", "Sources, and what is estimated"}, sheet[&CounterSheet::notes], 5);
    form.toggle({"For these rules only", "Scenarios for other rules cannot use it"},
                shown_as<bool>(
                    Binding<std::string>(sheet[&CounterSheet::rules]),
                    [&rules](const std::string& named) { return named == rules; },
                    [&rules](bool only) { return only ? rules : std::string(); }));
    file_rows_.show(form, {"sheet", sheet->file,
                           [at](Scenario& scenario, const std::filesystem::path& file) {
                             share_sheet(scenario, at, file);
                           },
                           [at](Scenario& scenario) { own_sheet(scenario, at); }});
    ui::gap(16);
    if (small_button(form.id("remove"), "Remove this sheet",
                     "Its units leave the battle. Its file, if it has one, stays")) {
      form.edit("Remove a sheet", [at](Scenario& scenario) { remove_sheet(scenario, at); });
      turn_to(at);
    }
  }

  View view_ = View::Designer;
  std::size_t sheet_ = 0;
  /// By position, which outlasts renaming it.
  std::optional<std::size_t> formation_;
  std::string search_;
  Selection selection_;
  bool reveal_ = false;
  int copies_ = 1;
  FileRows file_rows_;
  ArmyLists lists_;
};

}  // namespace
}  // namespace forms

std::unique_ptr<Page> make_counters_page() {
  return std::make_unique<forms::CountersPage>();
}

}  // namespace setpiece::editor
