#include <fmt/format.h>

#include "print/chapters.hpp"

namespace setpiece::print {
namespace {

/// A longer battle goes round its track again.
constexpr int most_turn_boxes = 200;

struct Space {
  std::string figure;
  std::vector<std::string> lines;
  bool dark = false;
  PerSide<std::optional<Colour>> arrivals;
};

/// Rows of boxes that each hold a counter, with their words below it.
void write_track(Flow& flow, const std::vector<Space>& spaces, double least, std::size_t most_columns) {
  const std::size_t columns =
      std::clamp<std::size_t>(static_cast<std::size_t>(flow.width() / least), 1, most_columns);
  const double width = flow.width() / static_cast<double>(columns);
  for (std::size_t first = 0; first < spaces.size(); first += columns) {
    const auto part = std::span(spaces).subspan(first, std::min(columns, spaces.size() - first));
    const double height = least + 8.5 * static_cast<double>(part.front().lines.size());
    const auto draw = [row = std::vector(part.begin(), part.end()), width, height, least](Pen& pen) {
      for (const Space& space : row) {
        pen.box({{}, {width, height}})
            .keep()
            .fill(space.dark ? rgb(0xcfd6e4) : paint::white)
            .stroke(soft_ink, 0.6);
        show(pen, space.figure, {.size = 18, .serif = true, .bold = true, .ink = accent_ink},
             {width / 2, least / 2 + 6}, Align::Centre);
        for (const Side side : both_sides) {
          if (const auto colour = space.arrivals[side])
            pen.circle({side == Side::First ? 7 : width - 7, 7}, 3.5).fill(*colour);
        }
        double y = least + 3;
        for (const std::string& line : space.lines) {
          show(pen, line, fitted(line, {.size = 6.5}, width - 4), {width / 2, y}, Align::Centre);
          y += 8.5;
        }
        pen.place({width, 0});
      }
    };
    flow.figure({{flow.width(), height}, draw}, first + columns < spaces.size() ? 0 : 8);
  }
}

/// What the rulebook says round its own copy of a table.
struct Legend {
  std::string corner;      ///< Over the rows' titles, such as "Die".
  std::vector<Words> key;  ///< The list that follows it.
};

/// A column such as "1-2" is odds, and not two words.
std::string title_of(const std::string& id) {
  return id[0] >= 'a' && id[0] <= 'z' ? spoken(id) : id;
}

Legend legend_of(const Table& table, const markdown::Document& book) {
  auto block = std::ranges::find_if(book, [&](const markdown::Block& each) {
    return each.rows.size() == table.rows.size() + 1 && !each.rows.front().empty() &&
           std::ranges::equal(std::span(each.rows.front()).subspan(1), table.columns, {}, markdown::plain,
                              title_of);
  });
  if (block == book.end()) return {};
  Legend legend{markdown::plain(block->rows.front().front())};
  while (++block != book.end() && !block->marker.empty()) legend.key.push_back(block->words);
  return legend;
}

}  // namespace

void write_tables(Flow& flow, const Battle& battle) {
  const std::vector<Table>& tables = battle.rules.schema.tables;
  if (!tables.empty()) flow.heading(1, "Tables");
  for (const Table& standard : tables) {
    const Table table = battle.scenario.overridden(standard);
    const Legend legend = legend_of(table, battle.rulebook);
    Listing list{.head = {legend.corner}, .centred = true, .wide = table.columns.size() > 5};
    for (const std::string& column : table.columns) list.head.push_back(title_of(column));
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
      std::vector<Entry> entries{{.words = bold(title_of(table.rows[row])), .fill = tint}};
      for (std::size_t column = 0; column < table.columns.size(); ++column) {
        const std::string& cell = table.cells[row][column];
        const std::string& usual = standard.cells[row][column];
        entries.push_back(cell == usual
                              ? Entry{roman(cell)}
                              : Entry{bold(cell), fmt::format("usually {}", usual), {}, rgb(0xffe9a0)});
      }
      list.add(std::move(entries));
    }
    flow.heading(2, table == standard ? table.title
                                      : fmt::format("{}, with this battle's changes marked", table.title));
    // A combat table is not split, nor parted from its key.
    double height = flow.whole_height(list);
    for (const Words& line : legend.key) height += flow.paragraph_height(line, {});
    flow.need(std::min(height, 600.0));
    flow.table(list);
    for (const Words& line : legend.key) flow.paragraph(line, {});
  }
}

void write_tracks(Flow& flow, const Battle& battle) {
  const Calendar& calendar = battle.scenario.calendar;
  const double least = std::max(counter_mm(battle.options) + 1.5, 17.0) * mm;
  flow.heading(1, "Tracks");
  flow.heading(2, "Turn");
  std::vector<Space> turns;
  turns.reserve(most_turn_boxes);
  for (int turn = 1; turn <= std::min(calendar.turns, most_turn_boxes); ++turn) {
    const bool night = calendar.turn_length < std::chrono::days{1} && calendar.is_night(turn);
    turns.push_back(
        {std::to_string(turn),
         {calendar.date_text(turn), fmt::format("{}{}", calendar.time_text(turn), night ? ", night" : "")},
         night});
  }
  bool reinforced = false;
  for (const Placement& unit : battle.scenario.units) {
    if (unit.on_call || unit.arrives < 1 || unit.arrives > std::ssize(turns)) continue;
    turns[unit.arrives - 1].arrivals[unit.side] = battle.scenario.sides[unit.side].colour;
    reinforced = true;
  }
  write_track(flow, turns, least, 8);
  if (reinforced)
    flow.paragraph(roman("A dot in a side's colour means that it has reinforcements."), note_style);
  if (calendar.turns > most_turn_boxes)
    flow.paragraph(roman(fmt::format("Go round again, until turn {}.", calendar.turns)), note_style);

  flow.heading(2, "Record");
  flow.paragraph(
      roman("For victory points and other amounts: put the markers ×1, ×10 and ×100 on their digits."),
      note_style);
  std::vector<Space> digits(10);
  for (std::size_t digit = 0; digit < digits.size(); ++digit) digits[digit].figure = std::to_string(digit);
  write_track(flow, digits, std::max(least, 30 * mm), 5);
}

}  // namespace setpiece::print
