#include "exchange/geography/meaning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <vector>

#include "formats/prose.hpp"
#include "xml/encoding.hpp"
#include "xml/text.hpp"

namespace setpiece::geography {
namespace {

constexpr std::size_t longest_value = 60;

struct Rule {
  std::string_view key;
  std::string_view values;  ///< Divided by spaces; none stands for any value.
  Cover cover = Cover::None;
  std::optional<FeatureStyle> style;
  int coarsest = any_scale;
};

constexpr Rule line(std::string_view key, std::string_view values, FeatureStyle style,
                    int coarsest = any_scale) {
  return {key, values, Cover::None, style, coarsest};
}

/// A feature takes its cover from the first rule that gives one, and likewise its style.
constexpr std::array rules{
    line("waterway", "river canal tidal_channel", FeatureStyle::River),
    line("waterway", "stream brook creek wadi", FeatureStyle::Stream, 1000),
    line("waterway", "ditch drain", FeatureStyle::Stream, 75),
    line("highway", "motorway trunk primary road highway", FeatureStyle::Road),
    line("highway", "secondary", FeatureStyle::Road, 2500),
    line("highway", "tertiary", FeatureStyle::Road, 1000),
    line("highway", "unclassified", FeatureStyle::Road, 400),
    line(
        "highway",
        "residential living_street street motorway_link trunk_link primary_link secondary_link tertiary_link",
        FeatureStyle::Road, 75),
    line("highway", "pedestrian service", FeatureStyle::Road, 25),
    line("highway", "track lane track_grade1 track_grade2 track_grade3 track_grade4 track_grade5",
         FeatureStyle::Track, 250),
    line("highway", "path bridleway trail", FeatureStyle::Track, 50),
    line("highway", "footway cycleway steps", FeatureStyle::Track, 15),
    line("railway", "rail railway railroad narrow_gauge light_rail preserved", FeatureStyle::Railway),
    line("railway", "tram funicular", FeatureStyle::Railway, 25),
    line("aeroway", "runway airstrip", FeatureStyle::Runway),
    line("aeroway", "taxiway", FeatureStyle::Runway, 75),
    line("barrier", "city_wall", FeatureStyle::HighWall, 500),
    line("historic", "citywalls", FeatureStyle::HighWall, 500),
    line("barrier", "wall dry_stone_wall", FeatureStyle::Wall, 250),
    line("barrier", "retaining_wall", FeatureStyle::Wall, 25),
    line("barrier", "hedge hedge_bank hedgerow", FeatureStyle::Hedge, 250),
    line("natural", "tree_row", FeatureStyle::Hedge, 75),
    line("barrier", "fence", FeatureStyle::Hedge, 25),
    line("barrier", "wire wire_fence barbed_wire", FeatureStyle::Wire, 250),
    Rule{"building", "church cathedral chapel mosque temple synagogue monastery castle fort", Cover::Hall},
    Rule{"building", "building house", Cover::House},
    Rule{"building", "", Cover::House},
    Rule{"natural", "water lake pond sea", Cover::Water},
    Rule{"waterway", "riverbank dock", Cover::Water},
    Rule{"landuse", "reservoir basin salt_pond", Cover::Water},
    Rule{"water", "", Cover::Water},
    Rule{"natural", "wetland marsh swamp bog mud", Cover::Marsh},
    Rule{"natural", "wood woods woodland jungle", Cover::Wood},
    Rule{"landuse", "forest orchard", Cover::Wood},
    Rule{"landcover", "trees", Cover::Wood},
    Rule{"natural", "scrub heath shrubbery moor", Cover::Scrub},
    Rule{"natural", "bare_rock scree rock rocks", Cover::Rocks},
    Rule{"landuse", "quarry", Cover::Rocks},
    Rule{"landuse", "commercial retail industrial", Cover::Town},
    Rule{"landuse", "residential farmyard", Cover::Village},
    Rule{"place", "city town national_capital", Cover::Town},
    Rule{"place", "village hamlet suburb", Cover::Village},
    Rule{"landuse", "farmland farm field fields vineyard allotments paddy plant_nursery", Cover::Crops},
    Rule{"place", "square", Cover::Paving},
    Rule{"landuse", "meadow grass village_green recreation_ground cemetery", Cover::Open},
    Rule{"natural", "grassland sand beach fell", Cover::Open},
    Rule{"leisure", "park pitch garden common golf_course", Cover::Open},
};

/// Keys whose value alone says what a thing is: the designer's own first, then Geofabrik's.
constexpr std::array<std::string_view, 6> plain_keys{"terrain", "feature", "kind", "type", "class", "fclass"};
/// Keys that say what a thing is, for messages.
constexpr std::array<std::string_view, 24> telling_keys{
    "terrain",  "waterway", "highway", "railway",   "aeroway", "barrier", "building", "natural",
    "landuse",  "place",    "leisure", "landcover", "water",   "amenity", "shop",     "historic",
    "boundary", "route",    "power",   "man_made",  "tourism", "office",  "craft",    "public_transport"};
constexpr std::array<std::string_view, 8> detail_keys{"location", "bridge",     "ford",    "tunnel",
                                                      "area",     "fence_type", "service", "footway"};

bool among(std::string_view words, std::string_view word) {
  if (word.empty()) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

bool listed(text::Names keys, std::string_view key) {
  return std::ranges::find(keys, key) != keys.end();
}

/// Takes the next string in double quotes off the text.
std::optional<std::string> take_quoted(std::string_view& rest) {
  const std::size_t open = rest.find('"');
  if (open == std::string_view::npos) return std::nullopt;
  std::string word;
  for (std::size_t at = open + 1; at < rest.size(); ++at) {
    if (rest[at] == '"') {
      rest.remove_prefix(at + 1);
      return word;
    }
    if (rest[at] == '\\' && at + 1 < rest.size()) ++at;
    word += rest[at];
  }
  return std::nullopt;
}

void apply(const Rule& rule, std::string_view key, std::string_view value, Meaning& meaning) {
  if (rule.style && !meaning.style) {
    meaning.style = rule.style;
    meaning.coarsest = rule.coarsest;
    if (meaning.cover == Cover::None) meaning.tag = fmt::format("{}={}", key, value);
  } else if (rule.cover != Cover::None && meaning.cover == Cover::None) {
    meaning.cover = rule.cover;
    meaning.tag = fmt::format("{}={}", key, value);
  }
}

Rank rank_of_place(std::string_view place) {
  if (among("city national_capital", place)) return Rank::City;
  if (place == "town") return Rank::Town;
  if (among("village suburb", place)) return Rank::Village;
  return among("hamlet farm isolated_dwelling", place) ? Rank::Hamlet : Rank::Landmark;
}

}  // namespace

bool is_openstreetmap_id(std::string_view id) {
  const std::size_t digits = id.find_first_of("0123456789");
  if (digits == std::string_view::npos || !text::number<long long>(id.substr(digits))) return false;
  // A designer's own ids may well be "w1" and "r2".
  constexpr std::size_t least_digits = 5;
  const std::string_view prefix = id.substr(0, digits);
  return among("node/ way/ relation/", prefix) ||
         (among("n w r a", prefix) && id.size() - digits >= least_digits);
}

std::string printable(std::string_view utf8, std::size_t most) {
  std::string kept;
  for (utf8 = text::trim(utf8); !utf8.empty() && most > 0; --most) {
    const char32_t character = xml::take_character(utf8).value_or(' ');
    xml::append_character(kept, xml::is_allowed(character) ? character : ' ');
  }
  if (!utf8.empty()) kept += "…";
  return formats::one_line(kept);
}

void Tags::add(std::string_view key, std::string_view value) {
  std::string small = text::lower(key);
  if (small == "other_tags" || small == "all_tags") {
    from_openstreetmap_ = true;
    add_hstore(value);
  } else {
    add_plain(std::move(small), value);
  }
}

void Tags::add_hstore(std::string_view pairs) {
  while (const std::optional<std::string> key = take_quoted(pairs)) {
    if (pairs.starts_with("=>NULL")) continue;
    const std::optional<std::string> found = take_quoted(pairs);
    if (!found) return;
    add_plain(text::lower(*key), *found);
  }
}

void Tags::add_plain(std::string key, std::string_view value) {
  if (text::trim(value).empty()) return;
  if (among("osm_id osm_way_id osmid @id", key) || (among("id full_id", key) && is_openstreetmap_id(value))) {
    from_openstreetmap_ = true;
  } else if (key == "name" || (name_.empty() && among("label title name:en name_en", key))) {
    name_ = printable(value, longest_value);
  } else if (listed(telling_keys, key) || listed(plain_keys, key) || listed(detail_keys, key)) {
    // "wood;scrub" is taken for the first.
    values_[std::move(key)] = text::lower(printable(value.substr(0, value.find(';')), longest_value));
  }
}

std::string_view Tags::value(std::string_view key) const {
  const auto found = values_.find(key);
  return found == values_.end() ? std::string_view() : found->second;
}

bool Tags::is_set(std::string_view key) const {
  return !value(key).empty() && !among("no f false 0", value(key));
}

bool Tags::any_set(std::string_view keys) const {
  return std::ranges::any_of(values_,
                             [&](const auto& each) { return among(keys, each.first) && is_set(each.first); });
}

std::string_view Tags::plain_word(std::string_view key) const {
  // On a pipe or a tank, OpenStreetMap's "type=water" says what is in it.
  if (key == "type" &&
      (value(key) == "multipolygon" || any_set("man_made power amenity shop route boundary")))
    return {};
  return value(key);
}

void Tags::classify(Meaning& meaning) const {
  const auto by_word = [&](std::string_view key) {
    if (plain_word(key).empty() || meaning.cover != Cover::None || meaning.style) return;
    // Geofabrik has "wetland_reedbed" and "water_lake".
    std::string_view word = value(key);
    if (word.starts_with("wetland_")) word = "wetland";
    if (among("water_lake water_river water_reservoir water_pond", word)) word = "water";
    for (const Rule& rule : rules)
      if (among(rule.values, word)) apply(rule, key, value(key), meaning);
    meaning.either = meaning.style && meaning.cover != Cover::None;
  };
  by_word("terrain");
  if (meaning.cover != Cover::None || meaning.style) return;
  for (const Rule& rule : rules)
    if (is_set(rule.key) && (rule.values.empty() || among(rule.values, value(rule.key))))
      apply(rule, rule.key, value(rule.key), meaning);
  by_word("fclass");
  for (const std::string_view key : plain_keys) by_word(key);
}

void Tags::refine(Meaning& meaning) const {
  if (meaning.style == FeatureStyle::Hedge && among("barbed_wire concertina", value("fence_type")))
    meaning.style = FeatureStyle::Wire;
  // Sidings and pavements would double the lines that they follow.
  if (meaning.style == FeatureStyle::Railway && is_set("service")) meaning.coarsest = 25;
  if (meaning.style && among("sidewalk crossing", value("footway"))) meaning.coarsest = 3;
  if (is_set("highway") && is_set("area")) {
    meaning.style.reset();
    meaning.cover = Cover::Paving;
  } else if (value("highway") == "pedestrian" && meaning.cover == Cover::None) {
    meaning.cover = Cover::Paving;
    meaning.either = true;
  }
  // A town's boundary takes in its fields.
  if ((is_set("boundary") && is_settlement(meaning.cover)) || value("location") == "underground")
    meaning.cover = Cover::None;
  meaning.coast = value("natural") == "coastline";
  meaning.underground = is_set("tunnel") || value("location") == "underground";
  const bool water = meaning.style == FeatureStyle::River || meaning.style == FeatureStyle::Stream;
  if (is_set("bridge") || value("man_made") == "bridge" || meaning.kind == "bridge" ||
      (water && meaning.underground))
    meaning.crossing = FeatureStyle::Bridge;
  if (is_set("ford") || value("highway") == "ford" || meaning.kind == "ford")
    meaning.crossing = FeatureStyle::Ford;
}

void Tags::weigh_name(Meaning& meaning) const {
  // Nobody names a battlefield's bus stops.
  if (!meaning.crossing && !among("station halt", value("railway")) &&
      (any_set("highway public_transport") || value("fclass") == "bus_stop"))
    meaning.name.clear();

  meaning.rank = rank_of_place(is_set("place") ? value("place") : std::string_view(meaning.kind));
  const bool landmark = is_set("place") || is_set("natural") || is_set("historic") ||
                        meaning.cover == Cover::Hall || value("amenity") == "place_of_worship" ||
                        among("peak spring castle fort ruins battlefield locality", meaning.kind);
  const bool everyday =
      any_set("amenity shop railway office craft tourism leisure power building barrier fclass");
  if (meaning.rank == Rank::Landmark && everyday && !landmark) meaning.rank = Rank::Minor;
}

Meaning Tags::meaning() const {
  Meaning meaning{.name = name_};
  if (values_.empty()) return meaning;
  for (const std::string_view key : plain_keys)
    if (meaning.kind.empty()) meaning.kind = plain_word(key);
  classify(meaning);
  refine(meaning);
  weigh_name(meaning);
  for (const text::Names keys : {text::Names(telling_keys), text::Names(plain_keys)})
    for (const std::string_view key : keys)
      if (meaning.tag.empty() && is_set(key)) meaning.tag = fmt::format("{}={}", key, value(key));
  // Geofabrik's words are OpenStreetMap's, and not a designer's choice of kind.
  if (meaning.kind == value("fclass") && !any_set("terrain feature kind")) meaning.kind.clear();
  return meaning;
}

}  // namespace setpiece::geography
