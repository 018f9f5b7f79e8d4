#include "print/marker_orders.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace setpiece::print {
namespace {

/// The table's copies are for so many units.
constexpr int usual_units = 30;

Colour colour_named(std::string_view name) {
  static const std::map<std::string_view, Colour> colours{
      {"red", rgb(0xd9482b)},   {"orange", rgb(0xf08a3c)}, {"yellow", rgb(0xf2cd4e)},
      {"green", rgb(0xa8d8b0)}, {"blue", rgb(0x9cc4e4)},   {"purple", rgb(0xc9a0dc)},
      {"grey", rgb(0xb4b8bf)},  {"brown", rgb(0xc8a878)}};
  const auto found = colours.find(name);
  return found == colours.end() ? plain_colour : found->second;
}

std::vector<std::string> items_of(const markdown::Words& words) {
  std::string text = markdown::plain(words);
  std::vector<std::string> items;
  for (std::size_t comma = text.find(", "); comma != std::string::npos; comma = text.find(", ")) {
    items.push_back(text.substr(0, comma));
    text.erase(0, comma + 2);
  }
  items.push_back(std::move(text));
  return items;
}

void add_row(std::vector<MarkerOrder>& orders, const Battle& battle,
             const std::vector<markdown::Words>& row) {
  const std::string colour = markdown::plain(row.at(3));
  MarkerOrder order{.name = markdown::plain(row.at(0)), .colour = colour_named(colour)};
  if (colour == "each side") order.owner = MarkerOrder::Owner::Each;
  if (colour == "either side") order.owner = MarkerOrder::Owner::Either;

  const std::string copies = markdown::plain(row.at(4));
  std::from_chars(copies.data(), copies.data() + copies.size(), order.copies);
  const int units = std::max(static_cast<int>(battle.counters.size()), usual_units);
  if (order.copies > 1) order.copies = std::min(order.copies * units / usual_units, most_copies);

  const std::vector<MarkerKind>& kinds = battle.rules.schema.marker_kinds;
  if (const auto kind = std::ranges::find(kinds, order.name, &MarkerKind::name); kind != kinds.end())
    order.look = kind->look;

  const std::vector<std::string> fronts = items_of(row.at(1));
  const std::vector<std::string> backs = row.at(2).empty() ? fronts : items_of(row.at(2));
  for (std::size_t at = 0; at < fronts.size(); ++at) {
    order.front = fronts[at];
    order.back = backs[std::min(at, backs.size() - 1)];
    orders.push_back(order);
  }
}

}  // namespace

std::vector<MarkerOrder> marker_orders(const Battle& battle) {
  constexpr std::array<std::string_view, 5> head{"Marker", "Front", "Back", "Colour", "Copies"};
  std::vector<MarkerOrder> orders;
  for (const markdown::Block& block : battle.rulebook) {
    if (block.rows.empty() || !std::ranges::equal(block.rows.front(), head, {}, markdown::plain)) continue;
    for (const auto& row : std::span(block.rows).subspan(1)) add_row(orders, battle, row);
  }
  return orders;
}

}  // namespace setpiece::print
