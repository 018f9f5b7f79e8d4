// Putting a battle together again, after a designer may have changed anything in Tiled.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "exchange/tiled/attributes.hpp"
#include "exchange/tiled/battle.hpp"
#include "exchange/tiled/skeleton.hpp"
#include "formats/board_xml.hpp"
#include "formats/names.hpp"
#include "formats/scenario_xml.hpp"
#include "xml/text.hpp"

namespace setpiece::tiled {
namespace {

/// What a battle can do without.
constexpr auto dispensable =
    formats::spelt("unit", "marker", "objective", "level", "cell", "what-if", "event", "goal", "fell",
                   "losses", "episode", "counter", "window", "options", "list");

/// From lines of the property to lines of the file.
void move_lines(xml::Element& element, const Origin& start) {
  element.origin.line += start.line - 1;
  for (xml::Element& each : element.children) move_lines(each, start);
}

Hex shifted(Hex hex, Hex shift) {
  return {hex.column + shift.column, hex.row + shift.row};
}

/// Makes the hexes that an element names follow the ground, if the map was resized.
void relabel(xml::Element& element, const Grid& from, const Grid& to, Hex shift) {
  for (auto& [name, value] : element.attributes) {
    if (name != "hex" && name != "hexes" && element.name != "window") continue;
    std::string moved;
    for (const std::string_view label : text::words(value)) {
      Hex hex = shifted(from.parse(label).value_or(nowhere), shift);
      if (element.name == "window")
        hex = {std::clamp(hex.column, 0, to.columns - 1), std::clamp(hex.row, 0, to.rows - 1)};
      moved.append(moved.empty() ? "" : " ").append(to.contains(hex) ? to.label(hex) : "cut-away");
    }
    value = moved;
  }
  for (xml::Element& each : element.children) relabel(each, from, to, shift);
}

/// Any other could not be written as an attribute.
bool is_plain_name(std::string_view name) {
  const auto letter = [](char each) { return each >= 'a' && each <= 'z'; };
  return !name.empty() && letter(name.front()) && std::ranges::all_of(name, [&](char each) {
    return letter(each) || each == '-' || (each >= '0' && each <= '9');
  });
}

xml::Element element_of(const Piece& piece, const Grid& grid, Remarks& remarks) {
  constexpr std::size_t most_properties = 100;
  const Object& object = *piece.object;
  xml::Element element{.name = text::lower(object.type), .origin = object.origin};
  if (element.name != "unit" && !object.name.empty()) element.set("name", object.name);
  for (const auto& [name, value] : object.properties) {
    if (name.starts_with(counter_prefix)) continue;
    const std::size_t infix = name.find(award_infix);
    if (!is_plain_name(name.substr(0, infix)) ||
        element.attributes.size() + element.children.size() > most_properties) {
      remarks.left_out("value", "that these rules do not take", object.origin, name);
    } else if (infix == std::string::npos) {
      element.set(name, value);
    } else {
      const std::string side = name.substr(infix + award_infix.size());
      auto award = std::ranges::find(element.children, side,
                                     [](const xml::Element& each) { return word(each, "side"); });
      if (award == element.children.end())
        award = element.children.insert(award, {.name = "award", .origin = object.origin});
      award->set("side", side).set(name.substr(0, infix), value);
    }
  }
  element.set("hex", grid.contains(piece.hex) ? grid.label(piece.hex) : formats::off_map_label);
  return element;
}

std::string name_of(const Object& object) {
  return object.name.empty() ? std::string(property(object.properties, "counter")) : object.name;
}

/// Flat and pointy hexes have their sides and corners 30 degrees apart.
void keep_facing(xml::Element& unit, const Object& object, const Grid& old_grid, const Grid& grid,
                 Facings facings, Remarks& remarks) {
  const std::string_view written = text::trim(word(unit, "facing"));
  const auto suits = [&](std::optional<Facing> way) {
    return way && is_corner(*way) == (facings == Facings::Corners);
  };
  const std::optional<Facing> old = old_grid.parse_facing(written);
  if (!suits(old) || suits(grid.parse_facing(written))) return;
  unit.set("facing", grid.name(*old));
  remarks.add("turned", "unit", "to the nearest facing, since the hexes have turned", object.origin,
              text::quote(name_of(object)));
}

/// Numbers what is dispensable, so that a fault leads back to it.
void tag(xml::Element& element, int inherited, int& last) {
  const bool own = std::ranges::find(dispensable, element.name) != dispensable.end();
  if (element.origin.tag == 0) element.origin.tag = own ? ++last : inherited;
  for (xml::Element& each : element.children) tag(each, element.origin.tag, last);
}

void prune(xml::Element& element, const std::set<int>& tags) {
  std::erase_if(element.children, [&](const xml::Element& each) { return tags.contains(each.origin.tag); });
  for (xml::Element& each : element.children) prune(each, tags);
}

void edit_counter(const Object& object, const Schema& schema, Counter& counter, Remarks& remarks) {
  if (!object.name.empty()) counter.name = object.name;
  for (const auto& [key, written] : object.properties) {
    if (!key.starts_with(counter_prefix)) continue;
    const std::string name = key.substr(counter_prefix.size());
    const std::string_view value = text::trim(written);
    const auto field = std::ranges::find(schema.counter_fields, name, &Field::id);
    const int steps = text::number<int>(value).value_or(0);
    if (name == "label") {
      counter.label = value;
    } else if (name == "steps" && steps >= 1 && steps <= max_steps) {
      counter.steps = steps;
    } else if (field != schema.counter_fields.end() && field->parse(value)) {
      counter.fields[name] = value;
    } else {
      remarks.left_out("value", "that these rules do not take", object.origin,
                       fmt::format("{}={}", key, value));
    }
  }
}

/// Gives counters their objects' values. An object that was copied in Tiled gets a copy of its counter.
void edit_counters(Scenario& scenario, const std::vector<Piece>& pieces, const Schema& schema,
                   Remarks& remarks) {
  struct Place {
    CounterSheet* sheet = nullptr;
    std::size_t at = 0;
    int uses = 0;
  };
  std::map<std::string, Place> places;
  for (CounterSheet& sheet : scenario.sheets)
    for (std::size_t at = 0; at < sheet.counters.size(); ++at)
      places.emplace(sheet.counters[at].id, Place{&sheet, at});
  for (Placement& unit : scenario.units) {
    const auto found = places.find(unit.counter);
    const auto number = static_cast<std::size_t>(unit.source.origin.tag - 1);
    if (found == places.end() || number >= pieces.size()) continue;
    Place& place = found->second;
    std::vector<Counter>& counters = place.sheet->counters;
    const bool copied = place.uses++ > 0;
    if (copied) {
      const auto id = [&] { return fmt::format("{}-{}", found->first, place.uses); };
      while (places.contains(id())) ++place.uses;
      Counter copy = counters[place.at];
      copy.id = unit.counter = id();
      copy.source = {.origin = unit.source.origin};
      counters.push_back(std::move(copy));
      remarks.add("made", "new counter", "for copied units", unit.source.origin, text::quote(unit.counter));
    }
    edit_counter(*pieces[number].object, schema, copied ? counters.back() : counters[place.at], remarks);
  }
}

Scenario draft_of(const xml::Element& root, const RuleSet& rules, Faults& faults) {
  return formats::read_draft(root, {&rules}, faults, [&](const std::string&) -> xml::Element {
    throw BadInput(root.origin, "a map holds all that it needs, and names no files");
  });
}

/// The stored <scenario> on the new grid, with an element for each piece, tagged with its number from 1.
xml::Element assembled(xml::Element root, const Grid& old_grid, const Grid& grid, const Markings& markings,
                       const Schema& schema, Remarks& remarks) {
  std::erase_if(root.children, [](const xml::Element& each) { return each.name == "tracing"; });
  const Hex shift = markings.anchor.value_or(Hex{});
  if (shift != Hex{} || old_grid != grid) relabel(root, old_grid, grid, shift);
  for (xml::Element& each : root.children) {
    if (each.name != "board") continue;
    std::erase_if(each.children, [](const xml::Element& part) { return part.name != "terrain"; });
    each.set("columns", grid.columns).set("rows", grid.rows);
    each.set("orientation", formats::name_of(grid.orientation));
  }
  int last = 0;
  for (const Piece& piece : markings.pieces) {
    ++last;
    if (grid.contains(piece.hex) || property(piece.object->properties, "hex") == formats::off_map_label) {
      root.children.push_back(element_of(piece, grid, remarks));
      root.children.back().origin.tag = last;
      keep_facing(root.children.back(), *piece.object, old_grid, grid, schema.facings, remarks);
      if (piece.object->turned) {
        remarks.add("left out the rotation of", "object",
                    schema.facings == Facings::None ? "" : "(a unit turns by its property \"facing\")",
                    piece.object->origin, text::quote(name_of(*piece.object)));
      }
    } else {
      remarks.left_out("object", "off the board", piece.object->origin, piece.object->name);
    }
  }
  tag(root, 0, last);
  return root;
}

/// Pieces that are refused for one reason share a line, which names them.
void remark_on_refusal(const Fault& fault, const std::vector<Piece>& pieces, std::set<std::string>& reasons,
                       Remarks& remarks) {
  constexpr std::size_t most_reasons = 10;
  const auto number = static_cast<std::size_t>(fault.origin.tag - 1);
  if (number >= pieces.size())
    return remarks.add("left out", "part", "of the battle that the rules refuse", fault.origin, fault.cause);
  const Object& object = *pieces[number].object;
  const std::string type = text::lower(object.type);
  std::string_view reason = fault.cause;
  for (const std::string& subject :
       {fmt::format("<{}> ", type), fmt::format("{} {} ", type, text::quote(object.name)),
        fmt::format("{} {} ", type, text::quote(property(object.properties, "counter")))})
    if (reason.starts_with(subject)) reason.remove_prefix(subject.size());
  const std::string why = fmt::format("that the rules refuse ({})", reason);
  if (reasons.size() < most_reasons) reasons.insert(why);
  const std::string name = name_of(object);
  remarks.left_out(type, reasons.contains(why) ? why : "that the rules refuse for other reasons",
                   fault.origin, name);
}

void remark_on_loss(const Fault& fault, Remarks& remarks) {
  remarks.add("left out", "stored battle", "that cannot be used, with its sides and counters", fault.origin,
              fault.cause);
}

}  // namespace

std::optional<StoredBattle> StoredBattle::of(const Tmx& map, Remarks& remarks) {
  const std::string_view stored = property(map.properties, own_property);
  if (stored.empty()) return std::nullopt;
  try {
    xml::Element root = Skeleton(stored, map.origin.file).root();
    const xml::Element* element = child(root, "board");
    if (element == nullptr) throw BadInput(root.origin, "it has no <board>");
    Faults faults;
    xml::Reader reader(*element, faults);
    Board board = formats::read_board(reader, formats::Standing::Inside, {});
    faults.throw_if_errors();
    move_lines(root, map.battle_origin);
    return StoredBattle(std::move(root), std::move(board));
  } catch (const BadInput& failure) {
    Fault fault = failure.faults().front();
    fault.origin = {map.origin.file, map.battle_origin.line + std::max(fault.origin.line - 1, 0)};
    remark_on_loss(fault, remarks);
    return std::nullopt;
  }
}

void StoredBattle::restore(Board& board, Hex shift) const {
  board.title = board_.title;
  board.notes = board_.notes;
  std::map<std::string_view, std::size_t> drawn;
  std::vector<Area> empty;
  for (std::size_t at = 0; at < board.areas.size(); ++at) drawn.emplace(board.areas[at].name, at);
  std::set<std::string_view> seen;
  for (const Area& old : board_.areas) {
    if (!seen.insert(old.name).second) continue;
    const auto found = drawn.find(old.name);
    if (found == drawn.end()) {
      if (old.hexes.empty()) empty.push_back({old.name});
      continue;
    }
    std::vector<Hex> hexes = old.hexes;
    for (Hex& hex : hexes) hex = shifted(hex, shift);
    std::vector<Hex>& now = board.areas[found->second].hexes;
    if (std::ranges::equal(std::set(hexes.begin(), hexes.end()), now)) now = std::move(hexes);
  }
  board.areas.insert(board.areas.end(), empty.begin(), empty.end());
}

std::optional<Scenario> StoredBattle::scenario(const RuleSet& rules, const Board& board,
                                               const Markings& markings, std::string_view title,
                                               Remarks& remarks) const {
  // One loss may bring another, and a pass finds at most a thousand faults.
  constexpr int most_passes = 12;
  xml::Element root = assembled(root_, board_.grid(), board.grid(), markings, rules.schema, remarks);
  root.set("title", title).set("rules", rules.id);
  Remarks with_losses = remarks;
  std::set<std::string> reasons;
  for (int pass = 1;; ++pass) {
    Faults faults;
    Remarks with_edits = with_losses;
    try {
      Scenario scenario = draft_of(root, rules, faults);
      for (const Fault& fault : faults.all())
        if (fault.severity == Severity::Warning)
          with_edits.add("kept", "value", "with no effect", fault.origin, fault.cause);
      scenario.board = board;
      edit_counters(scenario, markings.pieces, rules.schema, with_edits);
      if (!faults.has_errors()) validate(scenario, rules.schema, faults);
      if (!faults.has_errors() && rules.check) rules.check(scenario, faults);
      faults.throw_if_errors();
      remarks = std::move(with_edits);
      return scenario;
    } catch (const BadInput& failure) {
      std::set<int> tags;
      for (const Fault& fault : failure.faults())
        if (fault.severity == Severity::Error && fault.origin.tag != 0 &&
            tags.insert(fault.origin.tag).second)
          remark_on_refusal(fault, markings.pieces, reasons, with_losses);
      if (tags.empty() || pass == most_passes) {
        remark_on_loss(*std::ranges::max_element(failure.faults(), {}, &Fault::severity), remarks);
        return std::nullopt;
      }
      prune(root, tags);
    }
  }
}

}  // namespace setpiece::tiled
