// Runs the stages, and says in the notes and the warnings what they did.
#include <fmt/format.h>

#include <algorithm>

#include "exchange/geography/draft.hpp"
#include "exchange/geography/geography.hpp"
#include "exchange/geography/relief.hpp"
#include "generate/generate.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::geography {
namespace {

std::string place_name(Point degrees) {
  const double east = std::remainder(degrees.x, 360);
  return fmt::format("{:.4f}° {}, {:.4f}° {}", std::abs(degrees.y), degrees.y < 0 ? 'S' : 'N', std::abs(east),
                     east < 0 ? 'W' : 'E');
}

bool has_use(const Draft& draft, const Figure& figure) {
  const Meaning& meaning = draft.meaning(figure);
  if (draft.named_terrain(figure) || (meaning.crossing && !meaning.underground)) return true;
  if (figure.form == Form::Points)
    return !meaning.name.empty() || is_building(meaning.cover) || is_settlement(meaning.cover);
  return meaning.coast || draft.cover(figure) != Cover::None || draft.style(figure);
}

void choose_figures(Draft& draft) {
  const Box bounds = draft.bounds();
  for (const Figure& figure : draft.data.figures) {
    if (!has_use(draft, figure)) {
      draft.omit(Omission::Unknown, figure);
    } else if (!overlap(box_round(draft.outline(figure)), bounds)) {
      draft.omit(Omission::Outside, figure);
    } else {
      draft.figures.push_back(figure);
    }
  }
}

std::string reason(Omission why, int metres_a_hex) {
  switch (why) {
    case Omission::Unknown: return "having no meaning on a board";
    case Omission::Outside: return "lying beyond the board";
    case Omission::Minor: return fmt::format("being too minor for hexes of {} m", metres_a_hex);
    case Omission::NoKind: return "since the rules have no such kind";
    case Omission::Underground: return "running underground";
    case Omission::Small: return fmt::format("being too small to show in hexes of {} m", metres_a_hex);
    case Omission::Built: return "since single buildings stand for built-up areas at this scale";
    case Omission::Crowded: return "for want of room for their names";
  }
  return {};
}

/// "12 highway=footway, 3 highway=service and 2 more"
std::string tally(const std::map<std::string, std::size_t>& counts, bool names) {
  constexpr std::size_t most_listed = 5;
  std::vector<std::pair<std::string_view, std::size_t>> sorted(counts.begin(), counts.end());
  std::ranges::stable_sort(sorted, std::greater(), [](const auto& each) { return each.second; });
  std::vector<std::string> listed;
  std::size_t more = 0;
  for (const auto& [what, count] : sorted) {
    if (listed.size() == most_listed) {
      more += count;
    } else {
      listed.push_back(names ? text::quote(what) : fmt::format("{} {}", count, what));
    }
  }
  return fmt::format("{}{}", fmt::join(listed, ", "), more > 0 ? fmt::format(" and {} more", more) : "");
}

void report(const Draft& draft, Faults& faults) {
  const Origin origin{draft.data.file};
  if (draft.frame.trimmed())
    faults.warn(
        origin,
        "a few long features run far beyond the rest, and were cut at the board's edge; to choose the ground "
        "yourself, give the file a \"bbox\": [west, south, east, north]");
  if (draft.frame.distortion() > 0.02)
    faults.warn(
        origin,
        fmt::format(
            "the board spans so much latitude that distances east and west are out by up to {:.0f}% at "
            "its top and bottom",
            100 * draft.frame.distortion()));
  if (!draft.palette.makeshifts().empty())
    faults.warn(origin,
                fmt::format("the rules lack some kinds, so {}", fmt::join(draft.palette.makeshifts(), "; ")));
  for (const std::string& remark : draft.remarks) faults.warn(origin, remark);
  for (const auto& [why, counts] : draft.omitted)
    faults.warn(origin, fmt::format("left out, {}: {}", reason(why, draft.board.metres_a_hex),
                                    tally(counts, why == Omission::Crowded)));
  if (draft.figures.empty())
    faults.warn(
        origin,
        "nothing in it could be drawn; give features OpenStreetMap's tags, such as natural=wood, or a "
        "\"terrain\" property that names one of the rules' kinds");
}

std::string notes(const Draft& draft, const std::string& credit) {
  const std::string method = fmt::format(
      "Drawn from {}: the ground round {}, at {} m a hex with north at the top. Waterways and walls follow "
      "the nearest "
      "hexsides, roads join the centres of hexes, and a hex's terrain is what covers enough of it. Bridges "
      "and fords are "
      "assumed wherever a road crosses water. The ground is of the data's date, which may not be the "
      "battle's.",
      printable(std::filesystem::path(draft.data.file).filename().string(), 80),
      place_name(draft.frame.held().centre()), draft.board.metres_a_hex);
  return credit.empty() ? method : fmt::format("Map data: {}\n\n{}", credit, method);
}

bool has_openstreetmap_tags(const Draft& draft) {
  return std::ranges::any_of(draft.figures, [&](const Figure& figure) {
    const std::string& tag = draft.meaning(figure).tag;
    return tag.starts_with("highway=") || tag.starts_with("waterway=") || tag.starts_with("landuse=") ||
           tag.starts_with("building=");
  });
}

std::string both_credits(const std::string& own, const std::string& added) {
  std::string more = printable(added, 1000);
  if (own.find(more) != std::string::npos) return own;
  if (more.find(own) != std::string::npos) return more;
  return fmt::format("{}{} {}", own, own.ends_with('.') ? "" : ".", more);
}

void lay_relief(Board& board, const Frame& frame, const Relief& relief, const Levels& levels,
                Faults& warnings) {
  const Relief::Parts& parts = relief.parts();
  if (!parts.degrees) {
    raise(board, relief, levels, warnings);
    warnings.warn(
        {parts.file},
        fmt::format("{}, so it was stretched over the board{}",
                    parts.in_metres ? "the grid is not in degrees" : "an image has no place on the globe",
                    parts.in_metres ? "; to have it lie where it belongs, warp it to EPSG:4326" : ""));
    return;
  }
  const Point turns{360 * std::round((frame.held().centre().x - parts.degrees->centre().x) / 360), 0};
  const Box place = frame.to_board(Box{parts.degrees->min + turns, parts.degrees->max + turns});
  if (!overlap(place, board.grid().bounds(board.grid().all()))) {
    throw BadInput({parts.file},
                   fmt::format("the grid lies round {}, and misses the board, which is round {}",
                               place_name(parts.degrees->centre()), place_name(frame.held().centre())));
  }
  raise_within(board, parts, place, levels, warnings);
}

/// The weightiest place on the board, or else what the file calls itself.
std::string title_for(const Draft& draft) {
  const std::vector<Label>& labels = draft.board.labels;
  const bool settled = !labels.empty() && std::ranges::any_of(draft.figures, [&](const Figure& figure) {
    return draft.meaning(figure).rank <= Rank::Hamlet && draft.meaning(figure).name == labels.front().text;
  });
  if (settled) return labels.front().text;
  if (!draft.data.title.empty()) return draft.data.title;
  return printable(std::filesystem::path(draft.data.file).stem().string(), 60);
}

}  // namespace

struct Survey::Parts {
  explicit Parts(Geodata read) : data(std::move(read)), extent(data) {}

  Geodata data;
  Extent extent;
};

Survey::Survey(const std::filesystem::path& file, Faults& warnings)
    : Survey(read_file(file), file.string(), warnings) {}

Survey::Survey(std::string bytes, const std::string& file, Faults& warnings)
    : parts_(std::make_shared<const Parts>(read_geojson(std::move(bytes), file, warnings))) {}

std::string Survey::credit() const {
  return parts_->data.credit;
}

Grid Survey::grid(const Choices& choices) const {
  return Frame(parts_->extent, choices.metres_a_hex, choices.orientation).grid();
}

Scenario Survey::scenario(const RuleSet& rules, const Choices& choices, Faults& left_out) const {
  const Geodata& data = parts_->data;
  const Frame frame(parts_->extent, choices.metres_a_hex, choices.orientation);
  const Grid& shape = frame.grid();
  if (const int side = std::max(shape.columns, shape.rows); side > max_board_side) {
    throw BadInput(
        {data.file},
        fmt::format(
            "at {} m a hex the board would be {}x{}, and the most is {} each way; choose hexes of {:.0f} m "
            "or more, or give the file a smaller \"bbox\": [west, south, east, north]",
            choices.metres_a_hex, shape.columns, shape.rows, max_board_side,
            std::ceil(1.0 * choices.metres_a_hex * side / (max_board_side - 1))));
  }
  Scenario scenario = generate::blank_scenario(rules, shape, choices.metres_a_hex, {});
  Board& board = scenario.board;
  Draft draft{data, frame, board, Palette(board)};
  choose_figures(draft);
  cover_ground(draft);
  draw_lines(draft);
  place_names(draft);
  if (std::string title = title_for(draft); !title.empty()) scenario.title = std::move(title);
  board.title = scenario.title;
  board.notes = notes(draft, both_credits(data.credit, choices.credit));
  report(draft, left_out);
  if (data.credit.empty() && choices.credit.empty() && has_openstreetmap_tags(draft))
    left_out.warn({data.file},
                  "it does not say whose data it is; if it is from OpenStreetMap, the board must be given "
                  "the credit \"© OpenStreetMap contributors, ODbL\"");
  if (choices.relief) lay_relief(board, frame, *choices.relief, choices.levels, left_out);
  return scenario;
}

}  // namespace setpiece::geography
