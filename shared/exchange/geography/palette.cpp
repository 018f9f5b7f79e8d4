#include "exchange/geography/palette.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "xml/text.hpp"

namespace setpiece::geography {
namespace {

template <class Id, class Kind>
std::map<std::string, Id> by_name(const std::vector<Kind>& kinds) {
  std::map<std::string, Id> names;
  for (const auto member : {&Kind::id, &Kind::name})
    for (std::size_t at = 0; at < kinds.size(); ++at)
      names.emplace(text::lower(kinds[at].*member), static_cast<Id>(at));
  return names;
}

template <class Id>
std::optional<Id> look_up(const std::map<std::string, Id>& names, const std::string& word) {
  const auto found = names.find(word);
  return found == names.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace

std::optional<TerrainId> first_terrain(const Board& board, std::initializer_list<Pattern> looks) {
  const std::vector<TerrainKind>& kinds = board.terrain_kinds;
  for (const Pattern look : looks)
    if (const auto found = std::ranges::find(kinds, look, &TerrainKind::pattern); found != kinds.end())
      return static_cast<TerrainId>(found - kinds.begin());
  return std::nullopt;
}

std::optional<TerrainId> last_of_several(const Board& board, Pattern look) {
  const std::vector<TerrainKind>& kinds = board.terrain_kinds;
  if (std::ranges::count(kinds, look, &TerrainKind::pattern) < 2) return std::nullopt;
  std::size_t last = kinds.size() - 1;
  while (kinds[last].pattern != look) --last;
  return static_cast<TerrainId>(last);
}

TerrainId open_ground(const Board& board) {
  return first_terrain(board, {Pattern::Plain, Pattern::Paddy}).value_or(TerrainId{});
}

Palette::Palette(Board& board)
    : board_(board),
      terrain_names_(by_name<TerrainId>(board.terrain_kinds)),
      feature_names_(by_name<FeatureId>(board.feature_kinds)) {}

std::optional<TerrainId> Palette::terrain_called(const std::string& word) const {
  return look_up(terrain_names_, word);
}

std::optional<FeatureId> Palette::feature_called(const std::string& word) const {
  return look_up(feature_names_, word);
}

TerrainId Palette::terrain(Cover cover) {
  if (!terrains_.contains(cover)) terrains_.emplace(cover, choose(cover));
  return terrains_.at(cover);
}

std::optional<FeatureId> Palette::feature(FeatureStyle style) {
  if (!features_.contains(style)) features_.emplace(style, choose(style));
  return features_.at(style);
}

TerrainId Palette::own_or_new(TerrainKind kind, std::initializer_list<Pattern> plays_as) {
  if (const auto own = first_terrain(board_, {kind.pattern})) return *own;
  if (const auto own = board_.find_terrain(kind.id)) return *own;
  const TerrainKind& model = board_.terrain_kinds[static_cast<std::size_t>(
      first_terrain(board_, plays_as).value_or(open_ground(board_)))];
  kind.fields = model.fields;
  makeshifts_.push_back(fmt::format("{} is a new kind that plays as {}", kind.name, model.name));
  board_.terrain_kinds.push_back(std::move(kind));
  return static_cast<TerrainId>(board_.terrain_kinds.size() - 1);
}

TerrainId Palette::built(std::string_view what, std::initializer_list<Pattern> looks) {
  const std::optional<TerrainId> found = first_terrain(board_, looks);
  if (!found) return own_or_new({"houses", "Houses", rgb(0xdccaa4), Pattern::Houses, 1}, {Pattern::Trees});
  const TerrainKind& kind = board_.terrain_kinds[static_cast<std::size_t>(*found)];
  if (!what.empty() && kind.pattern == Pattern::Adobe)
    makeshifts_.push_back(fmt::format("{} are hexes of {}", what, kind.name));
  return *found;
}

TerrainId Palette::choose(Cover cover) {
  using enum Pattern;
  switch (cover) {
    case Cover::None:
    case Cover::Open: break;
    case Cover::Crops:
      if (const auto found = first_terrain(board_, {Crops, Paddy})) return *found;
      return own_or_new({"fields", "Fields", rgb(0xdfdca6), Crops}, {});
    case Cover::Paving: return first_terrain(board_, {Paving}).value_or(open_ground(board_));
    case Cover::Scrub: return own_or_new({"scrub", "Scrub", rgb(0xd3cf9c), Scrub}, {});
    case Cover::Rocks: return own_or_new({"rocks", "Rocks", rgb(0xcdb28c), Rocks}, {Slope});
    case Cover::Marsh: return own_or_new({"marsh", "Marsh", rgb(0xcfd9b4), Marsh}, {Gully, Scrub});
    case Cover::Wood: return own_or_new({"wood", "Wood", rgb(0x9db27c), Trees, 1}, {Scrub});
    case Cover::Water: return own_or_new({"water", "Water", rgb(0x9cc6de), Water}, {Marsh});
    case Cover::Village: return built("villages", {Houses, Town, Adobe});
    case Cover::Town:
      // Where there are several kinds of houses, the one that looks like a town is a fortress.
      if (const auto strongest = last_of_several(board_, Houses)) return *strongest;
      return built("towns", {Town, Houses, Adobe});
    case Cover::House: return built({}, {Adobe, Houses, Town});
    case Cover::Hall:
      if (const auto found = first_terrain(board_, {Masonry})) return *found;
      return choose(Cover::Town);
  }
  return open_ground(board_);
}

std::optional<FeatureId> Palette::first_feature(FeatureStyle style) const {
  const auto found = std::ranges::find(board_.feature_kinds, style, &FeatureKind::style);
  if (found == board_.feature_kinds.end()) return std::nullopt;
  return static_cast<FeatureId>(found - board_.feature_kinds.begin());
}

std::optional<FeatureId> Palette::stand_in(std::string_view what, FeatureStyle style) {
  const std::optional<FeatureId> found = first_feature(style);
  if (found)
    makeshifts_.push_back(
        fmt::format("{} are drawn as {}", what, board_.feature_kinds[static_cast<std::size_t>(*found)].name));
  return found;
}

std::optional<FeatureId> Palette::choose(FeatureStyle style) {
  using enum FeatureStyle;
  if (const auto own = first_feature(style)) return own;
  switch (style) {
    case River: return stand_in("rivers", Stream);
    case Stream: return stand_in("streams", River);
    case HighWall: return stand_in("town walls", Wall);
    case Wire: return stand_in("wire fences", Hedge);
    case Ford: return stand_in("fords", Bridge);
    case Track: return stand_in("tracks", Road);
    case Runway: return stand_in("runways", Road);
    case Railway: break;
    default: return std::nullopt;
  }
  const std::optional<FeatureId> track = first_feature(Track);
  if (!track || board_.feature_kinds.size() >= max_feature_kinds) return std::nullopt;
  const FeatureKind model = board_.feature_kinds[static_cast<std::size_t>(*track)];
  makeshifts_.push_back(fmt::format("Railway is a new kind that plays as {}", model.name));
  board_.feature_kinds.push_back({"railway", "Railway", rgb(0x3c3a38), Railway, model.fields});
  return static_cast<FeatureId>(board_.feature_kinds.size() - 1);
}

}  // namespace setpiece::geography
