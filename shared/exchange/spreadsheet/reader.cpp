#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <new>
#include <set>

#include "exchange/spreadsheet/cells.hpp"
#include "exchange/spreadsheet/layout.hpp"
#include "exchange/spreadsheet/merging.hpp"
#include "exchange/spreadsheet/mistakes.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "formats/names.hpp"
#include "formats/prose.hpp"
#include "formats/values.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::spreadsheet {
namespace {

constexpr std::size_t longest_text = 1000;
/// More letters than this are too small to read on a counter.
constexpr std::ptrdiff_t longest_label = 14;

std::ptrdiff_t letters_in(std::string_view words) {
  return std::ranges::count_if(words,
                               [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

/// An order of battle's short form, or the mark that is drawn over a symbol.
std::optional<Echelon> abbreviated_size(std::string_view cell) {
  static constexpr std::array<std::pair<Echelon, std::string_view>, 7> forms{
      {{Echelon::Section, "sec sect squad sqd"},
       {Echelon::Platoon, "pl plt pln"},
       {Echelon::Company, "i coy co cy battery bty"},
       {Echelon::Battalion, "ii bn btn"},
       {Echelon::Regiment, "iii regt rgt reg"},
       {Echelon::Brigade, "x bde brig"},
       {Echelon::Division, "xx div"}}};
  const std::string key = key_of(cell);
  for (const auto& [size, words] : forms)
    if (text::find(text::words(words), key)) return size;
  return std::nullopt;
}

/// "Légion, 1st" gives "légion-1st".
std::string id_from(std::string_view name) {
  constexpr std::size_t long_enough = 40;
  std::string id;
  for (const char letter : text::lower(name)) {
    const bool kept = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') ||
                      static_cast<unsigned char>(letter) >= 0x80;
    if (!kept && id.size() >= long_enough) break;
    if (kept || (!id.empty() && id.back() != '-')) id += kept ? letter : '-';
  }
  if (id.ends_with('-')) id.pop_back();
  return id.empty() ? "counter" : id;
}

void name_the_nameless(std::vector<Counter>& counters) {
  std::set<std::string> taken;
  for (const Counter& counter : counters) taken.insert(text::lower(counter.id));
  std::map<std::string, int> copies;
  for (Counter& counter : counters) {
    if (!counter.id.empty()) continue;
    const std::string stem = id_from(counter.label.empty() ? counter.name : counter.label);
    do {
      const int copy = ++copies[stem];
      counter.id = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
    } while (!taken.insert(counter.id).second);
  }
}

/// Nothing but dashes, as people put under headings.
bool is_ruled_line(const Row& row) {
  return std::ranges::all_of(row.cells, [](const std::string& cell) {
    return is_dash(cell) || cell.find_first_not_of("-=_") == std::string::npos;
  });
}

/// Turns the rows under the headings into a sheet.
class SheetReader {
 public:
  SheetReader(const Layout& layout, const RuleSet& rules, Faults& faults)
      : layout_(layout),
        faults_(faults),
        known_(rules.schema.counter_fields),
        columns_(match_headings(layout, known_, rules.id, faults)),
        sums_(columns_.size()),
        headed_(layout.headings.filled()) {
    keys_.reserve(columns_.size());
    for (const std::string& heading : layout.headings.cells) {
      keys_.push_back(key_of(heading));
      if (!heading.empty()) headed_width_ = keys_.size();
    }
    sheet_.rules = rules.id;
    sheet_.source.origin = {layout.body.file(), layout.headings.line};
  }

  Update read() && {
    for (const Row& row : layout_.above) doubt_title(row);
    try {
      read_rows();
    } catch (const BadInput&) {
      mistakes_.tell(faults_);
      throw;
    }
    mistakes_.tell(faults_);
    doubt_formations();
    if (sheet_.counters.empty() && !faults_.has_errors()) {
      faults_.error(sheet_.source.origin, fmt::format("there are no counters under the headings in row {}",
                                                      layout_.headings.number));
    }
    // Where some rows have a cross, the others mean no, whatever is usual.
    for (const Field* field : ticked_)
      for (Counter& counter : sheet_.counters) counter.fields.emplace(field->id, "no");
    name_the_nameless(sheet_.counters);
    Update update{std::move(sheet_)};
    for (const Column* each : columns_)
      if (each != nullptr) update.columns.push_back(*each);
    return update;
  }

 private:
  void read_rows() {
    Rows rows = layout_.body;
    for (int count = 0; rows.next(row_);) {
      if (is_ruled_line(row_) || is_headings() || !has_sound_shape() || is_totals()) continue;
      if (++count > max_units)
        throw BadInput(origin(), fmt::format("there are more than the limit of {} counters", max_units));
      read_counter();
    }
  }

  /// A merged cell is saved in its first row alone.
  void doubt_formations() {
    const std::vector<Counter>& counters = sheet_.counters;
    if (counters.size() < 3 || counters.front().formation.empty() || !counters.back().formation.empty())
      return;
    std::set<std::string_view> seen;
    for (std::size_t at = 0; at + 1 < counters.size(); ++at) {
      const std::string& formation = counters[at].formation;
      if (!formation.empty() && (!seen.insert(formation).second || !counters[at + 1].formation.empty()))
        return;
    }
    const auto at = std::ranges::find(columns_, known_.find("formation")) - columns_.begin();
    faults_.warn(
        counters[1].source.origin,
        fmt::format(
            "column {} (formation): each formation is named in one row only, so the {} counters under "
            "them have none; if the cells were merged, unmerge them and fill each down",
            column_letters(static_cast<std::size_t>(at)), counters.size() - seen.size()));
  }

  [[nodiscard]] Origin origin() const { return {layout_.body.file(), row_.line}; }
  [[nodiscard]] const Column* column(std::size_t at) const {
    return at < columns_.size() ? columns_[at] : nullptr;
  }

  void report(Severity severity, std::size_t at, std::string_view cause) {
    mistakes_.add(row_, at, column(at) != nullptr ? column(at)->heading : "",
                  {origin(), std::string(cause), severity});
  }

  void reject(std::size_t at, std::string_view expected) {
    report(Severity::Error, at, fmt::format("found {}; expected {}", text::quote(row_[at]), expected));
  }

  /// The row's id or, if it has none, its label or its name; nothing if it has none of them.
  [[nodiscard]] std::optional<std::size_t> identity(const Row& row) const {
    std::optional<std::size_t> best;
    for (std::size_t at = 0; at < std::min(columns_.size(), row.cells.size()); ++at) {
      if (columns_[at] == nullptr || !columns_[at]->identifies() || row[at].empty()) continue;
      if (!best || columns_[at]->holds < columns_[*best]->holds) best = at;
    }
    return best;
  }

  /// Sorting a sheet with its headings leaves counters above them.
  void doubt_title(const Row& row) {
    const auto named = identity(row);
    if (!named) return;
    bool has_values = row.filled() > 2 && row.filled() == headed_;
    for (std::size_t at = 0; at < row.cells.size(); ++at) {
      const Column* under = column(at);
      if (under == nullptr || row[at].empty()) continue;
      has_values = has_values || (under->field != nullptr && field_value(*under->field, row[at])) ||
                   (under->holds == Holds::Steps && whole_number(row[at]));
    }
    if (!has_values) return;
    faults_.warn({layout_.body.file(), row.line},
                 fmt::format("{}: {} is left out, since it stands above the headings in row {}",
                             row.place(*named), text::quote(row[*named]), layout_.headings.number));
  }

  /// Headings are repeated on each page of a report, and where files were joined.
  bool is_headings() {
    const int count = count_headings(row_, known_);
    if (count == 0) return false;
    for (std::size_t at = 0; at < row_.cells.size(); ++at) {
      if (at < keys_.size() ? key_of(row_[at]) == keys_[at] : row_[at].empty()) continue;
      if (column(at) != nullptr && known_.find(row_[at]) == column(at)) continue;
      // A counter may well be called "Unit", and have the symbol "horse".
      if (count == 1 || static_cast<std::size_t>(count) * 2 <= row_.filled()) return false;
      throw BadInput(origin(),
                     fmt::format("{}: these headings differ from those in row {}; keep one table in a file",
                                 row_.place(at), layout_.headings.number));
    }
    return true;
  }

  /// False, with a fault, if the row's cells cannot be matched with the headings.
  bool has_sound_shape() {
    const std::size_t width = row_.cells.size();
    if (width == 1 && headed_ > 1) {
      pass_over_remark();
      return false;
    }
    if (first_width_ == 0) first_width_ = width;
    for (std::size_t at = 0; at < width; ++at) {
      if (row_[at].empty()) continue;
      doubt_line_break(at);
      if (!layout_.headings[at].empty()) continue;
      if (width > columns_.size()) {
        report(
            Severity::Error, at,
            fmt::format("{} has no heading: the row has {} cells, and the headings {}; put quotation marks "
                        "round any cell that holds {}",
                        text::quote(row_[at]), width, columns_.size(), separator_name()));
        return false;
      }
      if (unheaded_.insert(at).second)
        report(Severity::Warning, at, "the column has no heading, and is left out");
    }
    doubt_width();
    return true;
  }

  void doubt_width() {
    const std::size_t width = row_.cells.size();
    if (width > columns_.size() && width != first_width_) {
      report(Severity::Warning, width - 1,
             "the row has more cells than the others; check that none has slipped");
    }
    if (width < headed_width_) {
      report(Severity::Warning, width,
             "the row ends before this column, so the rest is taken as empty; check that no cell is missing");
    }
  }

  [[nodiscard]] std::string_view separator_name() const {
    const char separator = layout_.body.separator();
    if (separator == ',') return "a comma";
    return separator == ';' ? "a semicolon" : "the separator";
  }

  void pass_over_remark() {
    const auto others = std::ranges::count_if(
        row_[0], [](char letter) { return letter == ',' || letter == ';' || letter == '\t'; });
    if (static_cast<std::size_t>(others) + 1 >= headed_) {
      report(Severity::Error, 0,
             fmt::format("the whole row is in one cell; put {} between its cells, as in the headings",
                         separator_name()));
    } else {
      report(Severity::Warning, 0,
             fmt::format("{} stands alone on its line, and is left out as a remark", text::quote(row_[0])));
    }
  }

  /// Two stray quotation marks make one cell of all the rows between them.
  void doubt_line_break(std::size_t at) {
    const std::string_view cell = row_[at];
    if (cell.find('\n') == std::string_view::npos) return;
    if (column(at) != nullptr && column(at)->holds == Holds::Notes) return;
    const auto separators = static_cast<std::size_t>(std::ranges::count(cell, layout_.body.separator()));
    if (separators + 1 < headed_) return;
    report(Severity::Warning, at, "the cell seems to hold whole rows; check its quotation marks");
  }

  /// A row with no name, whose every cell is the sum of those above it.
  [[nodiscard]] bool is_bare_sums() const {
    for (std::size_t at = 0; at < std::min(sums_.size(), row_.cells.size()); ++at)
      if (!row_[at].empty() && whole_number(row_[at]) != sums_[at]) return false;
    return sheet_.counters.size() > 1;
  }

  bool is_totals() {
    const auto named = identity(row_);
    const std::size_t first = row_.first_filled();
    const bool in_words = column(first) == nullptr || column(first)->holds <= Holds::Formation;
    // A counter with a name of its own stays one, though its formation be "Total War".
    const bool totals = named ? says_total(row_[*named]) || (!in_words && says_total(row_[first]))
                              : std::ranges::any_of(row_.cells, says_total) || is_bare_sums();
    if (totals) {
      report(
          Severity::Warning, named.value_or(first),
          named
              ? "the row is left out as totals; if it is a counter, put an apostrophe before this cell's text"
              : "the row is left out as totals");
    }
    return totals;
  }

  void read_counter() {
    const auto named = identity(row_);
    Counter counter;
    counter.source.origin = origin();
    std::set<Holds> given;
    for (std::size_t at = 0; at < std::min(columns_.size(), row_.cells.size()); ++at) {
      if (row_[at].empty()) continue;
      sums_[at] += whole_number(row_[at]).value_or(0);
      if (columns_[at] == nullptr) continue;
      given.insert(columns_[at]->holds);
      read_cell(at, counter);
    }
    if (!named) {
      report_nameless(given);
      return;
    }
    if (row_.filled() == 1 && headed_ > 1) {
      report(Severity::Warning, *named,
             fmt::format("{} is all that the row holds, so it is a counter with the usual values; if it is a "
                         "heading or a remark, delete it",
                         text::quote(row_[*named])));
    }
    if (!given.contains(Holds::Label)) counter.label = counter.id.empty() ? counter.name : counter.id;
    if (!given.contains(Holds::Name)) counter.name = counter.label;
    if (columns_[*named]->holds == Holds::Name && letters_in(counter.label) > longest_label) {
      report(Severity::Warning, *named,
             fmt::format("{} is too long to be read on a counter; give a label column, with at most {} "
                         "letters in a cell",
                         text::quote(row_[*named]), longest_label));
    }
    if (const auto [first, fresh] = rows_by_id_.emplace(counter.id, row_.number);
        !fresh && !counter.id.empty()) {
      report(Severity::Error, *named,
             fmt::format("{} is the id in row {} too", text::quote(counter.id), first->second));
    }
    sheet_.counters.push_back(std::move(counter));
  }

  void report_nameless(const std::set<Holds>& given) {
    if (given.empty()) {
      report(Severity::Warning, row_.first_filled(), "the row has nothing of a counter, and is left out");
    } else if (*given.begin() < Holds::Rules) {
      const auto first = std::ranges::find_if(
          columns_, [](const Column* each) { return each != nullptr && each->identifies(); });
      report(Severity::Error, static_cast<std::size_t>(first - columns_.begin()),
             "the counter needs a name, a label or an id");
    }
  }

  void read_cell(std::size_t at, Counter& counter) {
    switch (columns_[at]->holds) {
      case Holds::Id: counter.id = read_text(at); break;
      case Holds::Label: counter.label = read_text(at); break;
      case Holds::Name: counter.name = read_text(at); break;
      case Holds::Formation: counter.formation = read_text(at); break;
      case Holds::Symbol: read_name(at, counter.look.symbol); break;
      case Holds::Size: read_size(at, counter.look.echelon); break;
      case Holds::Colour: read_colour(at, counter.look.body); break;
      case Holds::Box: read_colour(at, counter.look.box); break;
      case Holds::Ink: read_colour(at, counter.look.ink); break;
      case Holds::Steps: read_steps(at, counter.steps); break;
      case Holds::Field: read_field(at, counter.fields); break;
      case Holds::ReducedField:
        if (!is_dash(row_[at]) || columns_[at]->field->type == FieldType::Switch)
          read_field(at, counter.reduced);
        break;
      case Holds::Rules: break;
      case Holds::Title: add_once(sheet_.title, "; ", text_of(row_[at])); break;
      case Holds::Notes: add_once(sheet_.notes, "\n\n", formats::as_paragraphs(text_of(row_[at]))); break;
    }
  }

  /// A title or notes may be filled down the column, and a file may join several sheets.
  void add_once(std::string& all, std::string_view between, const std::string& more) {
    if (more.empty() || !prose_.emplace(&all, std::hash<std::string>()(more)).second) return;
    all.append(all.empty() ? "" : between).append(more);
  }

  std::string read_text(std::size_t at) {
    if (row_[at].size() > longest_text) {
      report(Severity::Error, at, fmt::format("the text is longer than the limit of {} bytes", longest_text));
      return {};
    }
    const auto doubt = [&](Severity severity, std::string_view what, std::string_view cure) {
      report(severity, at, fmt::format("{} {}; {}", text::quote(row_[at]), what, cure));
    };
    constexpr std::string_view retype =
        "format the column as text and type it again or, if it is right, put an apostrophe before it";
    switch (damage_to(row_[at])) {
      case Damage::None: break;
      case Damage::Date:
        doubt(Severity::Error, "looks like a date that a spreadsheet made of a text such as 1/13 or 9-13",
              retype);
        break;
      case Damage::Exponent:
        doubt(Severity::Error, "looks like a number that a spreadsheet made of a text such as 2E13", retype);
        break;
      case Damage::ErrorCode: doubt(Severity::Error, "is a spreadsheet's error", retype); break;
      case Damage::DayNumber:
        doubt(Severity::Warning, "may be a spreadsheet's number for a date, made of a text such as 1/13",
              retype);
        break;
      case Damage::LostLetters:
        doubt(Severity::Warning, "seems to have lost letters", "save the sheet again as \"CSV UTF-8\"");
        break;
    }
    return text_of(row_[at]);
  }

  template <class Enum>
  void read_name(std::size_t at, Enum& value) {
    const auto& names = formats::names<Enum>;
    if (const auto found = choice_among(names, row_[at])) {
      value = static_cast<Enum>(*found);
    } else {
      report(Severity::Error, at, "found " + text::quote(row_[at]) + text::advice(names, row_[at]));
    }
  }

  void read_size(std::size_t at, Echelon& size) {
    if (const auto found = abbreviated_size(row_[at])) {
      size = *found;
    } else {
      read_name(at, size);
    }
  }

  void read_colour(std::size_t at, Colour& colour) {
    if (const auto found = formats::parse_colour(row_[at].substr(row_[at].starts_with('\'') ? 1 : 0))) {
      colour = *found;
    } else {
      reject(at, "a colour such as #b8452f");
    }
  }

  void read_steps(std::size_t at, int& steps) {
    steps = whole_number(row_[at]).value_or(0);
    if (steps < 1 || steps > max_steps) reject(at, fmt::format("a whole number from 1 to {}", max_steps));
  }

  void read_field(std::size_t at, Fields& fields) {
    const Field& field = *columns_[at]->field;
    const auto value = field_value(field, row_[at]);
    if (!value) {
      reject(at, field.expected() + text::suggestion(text::views(field.choices), row_[at]));
      return;
    }
    fields[field.id] = *value;
    const bool usually_on = field.type == FieldType::Switch && field.fallback != 0;
    if (usually_on && columns_[at]->holds == Holds::Field && is_tick(row_[at])) ticked_.insert(&field);
  }

  const Layout& layout_;
  Faults& faults_;
  Mistakes mistakes_;
  Columns known_;
  std::vector<const Column*> columns_;  ///< Under each heading; null where it is passed over.
  std::vector<long long> sums_;         ///< Of each column so far.
  std::size_t headed_;                  ///< How many columns have a heading.
  std::size_t headed_width_ = 0;        ///< Up to the last of them.
  std::vector<std::string> keys_;       ///< Of the headings.
  Row row_;
  std::size_t first_width_ = 0;
  std::set<std::size_t> unheaded_;
  std::set<const Field*> ticked_;
  std::set<std::pair<const std::string*, std::size_t>> prose_;
  std::map<std::string, int> rows_by_id_;
  CounterSheet sheet_;
};

Update read_update(std::string_view bytes, const std::string& file, const RuleSet* rules,
                   const Catalogue& catalogue, Faults& warnings) {
  Faults faults;
  Update update;
  try {
    const std::string text = decode(bytes, file, faults);
    const Layout layout = find_layout(text, file, rules != nullptr ? Catalogue{rules} : catalogue);
    update = SheetReader(layout, rules_of(layout, rules, catalogue, faults), faults).read();
  } catch (const BadInput& bad) {
    std::vector<Fault> all = faults.all();
    all.insert(all.end(), bad.faults().begin(), bad.faults().end());
    throw BadInput(std::move(all));
  } catch (const std::bad_alloc&) {
    throw BadInput({file}, "there is not enough memory to read this file");
  }
  faults.throw_if_errors();
  for (const Fault& fault : faults.all()) warnings.add(fault);
  return update;
}

}  // namespace

CounterSheet read(std::string_view bytes, const std::string& file, const RuleSet* rules,
                  const Catalogue& catalogue, Faults& warnings) {
  return read_update(bytes, file, rules, catalogue, warnings).sheet;
}

Update load_update(const std::filesystem::path& file, const RuleSet& rules, const Catalogue& catalogue,
                   Faults& warnings) {
  Update update = read_update(read_file(file), file.string(), &rules, catalogue, warnings);
  if (update.sheet.title.empty()) update.sheet.title = formats::one_line(file.stem().string());
  return update;
}

CounterSheet load(const std::filesystem::path& file, const RuleSet* rules, const Catalogue& catalogue,
                  Faults& warnings) {
  return read(read_file(file), file.string(), rules, catalogue, warnings);
}

}  // namespace setpiece::spreadsheet
