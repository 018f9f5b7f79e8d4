#include "formats/episode_xml.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "formats/calendar_xml.hpp"
#include "formats/prose.hpp"
#include "formats/tokens.hpp"
#include "formats/values.hpp"
#include "scenario/episodes.hpp"
#include "scenario/history.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

/// In the order of Disposition::Kind.
constexpr std::array<std::string_view, 3> kind_names{"position", "line", "thrust"};

std::optional<Disposition> read_disposition(xml::Reader& reader, const Grid* grid,
                                            const SideReader& side_of) {
  const std::string& element = reader.element().name;
  Disposition disposition{.kind = static_cast<Disposition::Kind>(text::find(kind_names, element).value_or(0)),
                          .side = side_of(reader),
                          .name = reader.text("name", "")};
  const std::string written = reader.text("hexes", "");
  disposition.source = reader.finish();
  if (grid == nullptr) return std::nullopt;
  const std::vector<std::string_view> labels = tokens(written);
  for (const std::string_view label : labels) {
    if (const auto hex = grid->parse(label)) {
      disposition.hexes.push_back(*hex);
    } else {
      reader.error(
          fmt::format("<{}> lists {}; expected {}", element, text::quote(label), expected_hex(*grid)));
    }
  }
  if (disposition.hexes.size() != labels.size()) return std::nullopt;
  return disposition;
}

void read_lost(xml::Reader& reader, const SideReader& side_of, Episode& episode) {
  const std::size_t faults_before = reader.faults().all().size();
  const Side side = side_of(reader);
  const int men = read_number(reader, "men", 0, max_men);
  const bool legible = reader.faults().all().size() == faults_before;
  xml::Source source = reader.finish();
  if (!legible) return;
  if (episode.men_lost[side]) return reader.error("the episode has two <lost> for one side");
  episode.men_lost[side] = men;
  episode.source.keep(std::string(lost_key(side)), std::move(source));
}

/// As the author had them.
std::array<Side, 2> order_of_losses(const Episode& episode) {
  const auto place = [&parts = episode.source.parts](Side side) {
    return std::ranges::find(parts, lost_key(side), &xml::Source::key);
  };
  if (place(Side::Second) < place(Side::First)) return {Side::Second, Side::First};
  return {Side::First, Side::Second};
}

}  // namespace

std::optional<Episode> read_episode(xml::Reader& reader, const Grid* grid, const SideReader& side_of) {
  const std::optional<Moment> when = read_moment(reader, "when");
  Episode episode{.when = when.value_or(Moment{}), .title = reader.text("title", "")};
  episode.text = read_paragraphs(reader, "text", episode.source);
  episode.basis = read_sentence(reader, "basis", episode.source);
  for (xml::Reader& element : reader.children_among(kind_names))
    if (auto disposition = read_disposition(element, grid, side_of))
      episode.dispositions.push_back(std::move(*disposition));
  for (xml::Reader& element : reader.children("lost")) read_lost(element, side_of, episode);
  reader.finish(episode.source);
  if (!when) return std::nullopt;
  return episode;
}

xml::Element write_episode(const Episode& episode, const Scenario& scenario) {
  xml::Writer writer("episode", episode.source);
  writer.set("when", moment_text(episode.when)).set("title", episode.title);
  write_paragraphs(writer, "text", episode.text);
  write_sentence(writer, "basis", episode.basis);
  for (const Disposition& each : episode.dispositions)
    writer.add(xml::Writer(kind_names.at(static_cast<std::size_t>(each.kind)), each.source)
                   .set("side", scenario.sides[each.side].id)
                   .set("name", each.name, "")
                   .set("hexes", hexes_text(each.hexes, scenario.board.grid()))
                   .finish());
  for (const Side side : order_of_losses(episode))
    if (const std::optional<int> men = episode.men_lost[side])
      writer.add(xml::Writer("lost", writer.part(lost_key(side)))
                     .set("side", scenario.sides[side].id)
                     .set("men", *men)
                     .finish());
  return writer.finish();
}

}  // namespace setpiece::formats
