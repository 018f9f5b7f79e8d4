// Reads as a stream of events, since a tree of a large file would take ten times its size.
#include "exchange/geography/geojson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <nlohmann/json.hpp>
#include <utility>

#include "exchange/medium.hpp"
#include "xml/encoding.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::geography {
namespace {

constexpr std::size_t max_depth = 64;
constexpr std::size_t max_positions = 16'000'000;
constexpr std::size_t max_figures = 1'000'000;
constexpr std::size_t max_string_bytes = std::size_t{16} << 20U;
constexpr std::size_t max_credits = 8;
constexpr std::size_t longest_credit = 400;

constexpr std::string_view openstreetmap_credit =
    "© OpenStreetMap contributors, under the Open Database Licence (ODbL), openstreetmap.org/copyright";
constexpr std::string_view how_to_export =
    "export it again in longitude and latitude: in QGIS choose the CRS \"EPSG:4326 - WGS 84\", or run "
    "ogr2ogr -t_srs EPSG:4326 new.geojson old.geojson";

struct Geometry {
  std::string_view type;
  Form form;
  int depth;  ///< How many lists enclose a number.
};

constexpr std::array<Geometry, 6> geometries{{{"Point", Form::Points, 1},
                                              {"MultiPoint", Form::Points, 2},
                                              {"LineString", Form::Line, 2},
                                              {"MultiLineString", Form::Line, 3},
                                              {"Polygon", Form::Area, 3},
                                              {"MultiPolygon", Form::Area, 4}}};

/// The text, and how far the parser has got in it.
struct Cursor {
  std::string_view text;
  const std::string& file;
  std::size_t at = 0;
  std::size_t last_event = 0;

  [[nodiscard]] Origin origin(std::size_t offset) const {
    return {file, 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'))};
  }
  [[noreturn]] void fail(std::string cause) const {
    throw BadInput(origin(at > 0 ? at - 1 : 0), std::move(cause));
  }
};

/// Feeds the parser through a Cursor. One without a cursor is the end.
struct Feed {
  // NOLINTBEGIN(readability-identifier-naming)
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;
  // NOLINTEND(readability-identifier-naming)

  Cursor* cursor = nullptr;

  const char& operator*() const { return cursor->text[cursor->at]; }
  Feed& operator++() {
    // The parser keeps several copies of a token.
    if (++cursor->at - cursor->last_event > max_string_bytes) cursor->fail("a value is longer than 16 MB");
    return *this;
  }
  [[nodiscard]] bool ended() const { return cursor == nullptr || cursor->at == cursor->text.size(); }
  friend bool operator==(const Feed& a, const Feed& b) { return a.ended() == b.ended(); }
};

/// What an open object or list is.
enum class Role : std::uint8_t { Object, Members, Properties, Coordinates, Bbox, Crs, Credit, About, Other };

/// A collection, a feature or a geometry. Its members come in any order.
struct Object {
  std::size_t offset = 0;
  std::size_t first_figure = 0;
  std::size_t first_run = 0;
  std::string type;
  Tags tags;
  bool has_coordinates = false;
  bool has_members = false;
  int depth = 0;                        ///< Of its numbers; 0 until one is met.
  std::vector<std::size_t> group_ends;  ///< The run after each list of runs.
};

bool is_credit(std::string_view key) {
  return key == "copyright" || key == "attribution" || key == "license" || key == "licence" ||
         key == "source" || key == "credit" || key == "credits";
}

/// Attributions are often written for a web page.
std::string without_markup(std::string words) {
  for (const std::string_view tag : {"<a ", "</a"}) {
    for (std::size_t at = words.find(tag); at != std::string::npos; at = words.find(tag, at)) {
      const std::size_t end = words.find('>', at);
      words.erase(at, end == std::string::npos ? end : end - at + 1);
    }
  }
  for (const auto& [entity, sign] : {std::pair{std::string_view("&copy;"), "©"}, {"&amp;", "&"}})
    for (std::size_t at = words.find(entity); at != std::string::npos; at = words.find(entity, at + 1))
      words.replace(at, entity.size(), sign);
  return words;
}

class Listener {
 public:
  Listener(Cursor& cursor, Faults& warnings) : cursor_(cursor), warnings_(warnings) {
    data_.file = cursor.file;
  }

  bool null() {
    // Some programs write null for a height that they lack.
    if (role() == Role::Coordinates && numbers_.size() >= 2) return true;
    return scalar({});
  }
  bool boolean(bool value) { return scalar(value ? "yes" : "no"); }
  bool number_integer(std::int64_t value) { return number(static_cast<double>(value)); }
  bool number_unsigned(std::uint64_t value) { return number(static_cast<double>(value)); }
  bool number_float(double value, const std::string& /*written*/) { return number(value); }
  bool string(const std::string& value) { return scalar(value); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
  bool key(const std::string& name) {
    cursor_.last_event = cursor_.at;
    key_ = text::lower(name);
    return true;
  }

  bool start_object(std::size_t /*size*/) {
    const Role opened = role_of_object();
    if (opened == Role::Object) objects_.push_back({cursor_.at, data_.figures.size()});
    return open(opened);
  }
  bool start_array(std::size_t /*size*/) {
    const Role opened = role_of_list();
    if (opened == Role::Coordinates) open_coordinates();
    if (opened == Role::Bbox) numbers_.clear();
    if (opened == Role::Members && !objects_.empty()) objects_.back().has_members = true;
    return open(opened);
  }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool parse_error(std::size_t /*offset*/, const std::string& /*token*/, const std::exception& error) {
    if (cursor_.at == cursor_.text.size() &&
        std::string_view(error.what()).find("end of input") != std::string::npos)
      cursor_.fail("the file stops in the middle; it may have been cut short");
    std::string_view cause = error.what();
    for (const std::string_view lead : {"] ", " - "})
      if (const std::size_t at = cause.find(lead); at != std::string_view::npos)
        cause.remove_prefix(at + lead.size());
    cursor_.fail("this is not valid JSON: " + printable(cause.substr(0, cause.find("; last read")), 120));
  }

  Geodata finish() && {
    if (roots_ > 1) data_.bbox.reset();
    if (data_.figures.empty() && !data_.bbox)
      throw BadInput({cursor_.file}, "it has no points, lines or areas");
    if (shapeless_ > 0) {
      warnings_.warn(cursor_.origin(first_shapeless_),
                     fmt::format("left out, having no geometry or too few positions: {} {}", shapeless_,
                                 shapeless_ == 1 ? "feature" : "features, of which this is the first"));
    }
    const auto names_openstreetmap = [](const std::string& credit) {
      return text::lower(credit).find("openstreetmap") != std::string::npos;
    };
    const auto says_it_all = [](const std::string& credit) {
      return credit.find("OpenStreetMap contributors") != std::string::npos &&
             credit.find("ODbL") != std::string::npos;
    };
    if ((openstreetmap_ || std::ranges::any_of(credits_, names_openstreetmap)) &&
        std::ranges::none_of(credits_, says_it_all))
      data_.credit = openstreetmap_credit;
    for (const std::string& credit : credits_) {
      if (!data_.credit.empty()) data_.credit += data_.credit.ends_with('.') ? " " : ". ";
      data_.credit += credit;
    }
    return std::move(data_);
  }

 private:
  [[nodiscard]] Role role() const { return roles_.empty() ? Role::Members : roles_.back(); }
  [[nodiscard]] bool at_root() const { return objects_.size() == 1; }

  [[nodiscard]] Role role_of_object() const {
    switch (role()) {
      case Role::Members: return Role::Object;
      case Role::Properties: return key_ == "tags" ? Role::Properties : Role::Other;
      case Role::Coordinates: cursor_.fail("coordinates must be lists of numbers, and here is an object");
      case Role::Crs:
      case Role::Credit: return role();
      case Role::About: return is_credit(key_) ? Role::Credit : Role::Other;
      case Role::Object: break;
      default: return Role::Other;
    }
    if (key_ == "geometry") return Role::Object;
    if (key_ == "properties" || key_ == "tags") return Role::Properties;
    if (key_ == "crs") return Role::Crs;
    if (key_ == "spatialreference") cursor_.fail("this is Esri JSON; export the layer as GeoJSON");
    if (at_root() && key_ == "metadata") return Role::About;
    return at_root() && is_credit(key_) ? Role::Credit : Role::Other;
  }

  [[nodiscard]] Role role_of_list() const {
    if (roles_.empty()) return Role::Members;
    if (role() == Role::Members) cursor_.fail("a feature or a geometry was expected, and here is a list");
    if (role() == Role::Coordinates || role() == Role::Credit) return role();
    if (role() != Role::Object) return Role::Other;
    if (key_ == "features" || key_ == "geometries") return Role::Members;
    if (key_ == "coordinates") return Role::Coordinates;
    if (key_ == "geometry") cursor_.fail("a geometry must be an object with a type and coordinates");
    if (!at_root()) return Role::Other;
    if (key_ == "elements")
      cursor_.fail("this is Overpass's own JSON; in Overpass Turbo choose Export, then GeoJSON");
    if (key_ == "bbox") return Role::Bbox;
    return is_credit(key_) ? Role::Credit : Role::Other;
  }

  bool open(Role opened) {
    cursor_.last_event = cursor_.at;
    if (roles_.size() == max_depth) cursor_.fail(fmt::format("this is nested more than {} deep", max_depth));
    roles_.push_back(opened);
    return true;
  }

  bool close() {
    const Role closed = role();
    roles_.pop_back();
    if (closed == Role::Coordinates) close_coordinates();
    if (closed == Role::Bbox) close_bbox();
    if (closed == Role::Object) close_object();
    return true;
  }

  bool number(double value) {
    cursor_.last_event = cursor_.at;
    if (role() == Role::Coordinates || role() == Role::Bbox) {
      constexpr std::size_t most_kept = 7;
      if (numbers_.size() < most_kept) numbers_.push_back(value);
      return true;
    }
    return role() == Role::Other || scalar(fmt::format("{}", value));
  }

  bool scalar(std::string_view value) {
    cursor_.last_event = cursor_.at;
    switch (role()) {
      case Role::Coordinates:
      case Role::Bbox:
        cursor_.fail(fmt::format("a longitude or a latitude must be a number, not {}",
                                 value.empty() ? "null" : text::quote(printable(value, 40))));
      case Role::Members:
        if (!value.empty() || roles_.empty())
          cursor_.fail("this is not GeoJSON: a feature or a geometry was expected");
        break;
      case Role::Properties:
        objects_.back().tags.add(key_, value);
        // A feature's "source" is how it was surveyed, and not whose it is.
        if (is_credit(key_) && key_ != "source") add_credit(value);
        break;
      case Role::Crs:
        if (key_ == "name" || key_ == "code" || key_ == "href") check_crs(value);
        break;
      case Role::Credit: add_credit(value); break;
      case Role::About:
        if (is_credit(key_)) add_credit(value);
        break;
      case Role::Object: member(value); break;
      case Role::Other: break;
    }
    return true;
  }

  void member(std::string_view value) {
    if (value.empty()) return;
    if (key_ == "type") objects_.back().type = printable(value, 40);
    if (key_ == "type" && value == "Topology") cursor_.fail("this is TopoJSON; export the layer as GeoJSON");
    if (key_ == "crs") check_crs(value);
    if (key_ == "id" && is_openstreetmap_id(value)) openstreetmap_ = true;
    if (key_ == "coordinates" || key_ == "features") cursor_.fail(fmt::format("\"{}\" must be a list", key_));
    if (!at_root()) return;
    if (key_ == "name" || key_ == "title") data_.title = printable(value, 60);
    if (key_ == "generator" && value.starts_with("overpass")) openstreetmap_ = true;
    if (is_credit(key_)) add_credit(value);
  }

  void add_credit(std::string_view value) {
    if (credits_.size() == max_credits) return;
    std::string credit = printable(without_markup(printable(value, 4 * longest_credit)), longest_credit);
    if (!credit.empty() && std::ranges::find(credits_, credit) == credits_.end())
      credits_.push_back(std::move(credit));
  }

  void check_crs(std::string_view name) const {
    const std::string small = text::lower(name);
    const std::string_view code = std::string_view(small).substr(small.find_last_of(":/") + 1);
    for (const std::string_view known : {"crs84", "crs84h", "84", "4326", "4979", "wgs84", "wgs 84"})
      if (code == known) return;
    if (name.empty() || small.find("/epsg/4326/") != std::string::npos) return;
    cursor_.fail(
        fmt::format("its coordinates are in {}; {}", text::quote(printable(name, 80)), how_to_export));
  }

  void check_degrees(double longitude, double latitude) const {
    if (std::abs(longitude) <= 360 && std::abs(latitude) <= 90) return;
    if (std::abs(longitude) <= 90 && std::abs(latitude) <= 180) {
      cursor_.fail(
          fmt::format("{} is not a latitude; GeoJSON has the longitude first, so [{}, {}] may be the "
                      "wrong way round",
                      latitude, longitude, latitude));
    }
    cursor_.fail(
        fmt::format("[{}, {}] is not a longitude and a latitude, so the layer seems to be projected; {}",
                    longitude, latitude, how_to_export));
  }

  void open_coordinates() {
    Object& object = objects_.back();
    if (level_ == 0) {
      if (object.has_coordinates) cursor_.fail("a geometry has coordinates twice");
      object.has_coordinates = true;
      object.first_run = data_.runs.size();
      run_start_ = data_.positions.size();
    } else if (!numbers_.empty()) {
      cursor_.fail("these coordinates mix numbers and lists");
    }
    numbers_.clear();
    ++level_;
  }

  void close_coordinates() {
    Object& object = objects_.back();
    if (!numbers_.empty()) add_position(object);
    --level_;
    const int inside = object.depth - level_;  // 1 after a position, 2 after a run, 3 after a list of runs.
    if ((inside == 2 || level_ == 0) && data_.positions.size() > run_start_) {
      if (data_.runs.size() == 2 * max_figures) too_much("lines and rings", 2 * max_figures);
      data_.runs.push_back({static_cast<std::uint32_t>(run_start_),
                            static_cast<std::uint32_t>(data_.positions.size() - run_start_)});
      run_start_ = data_.positions.size();
    }
    if (inside == 3 &&
        data_.runs.size() > (object.group_ends.empty() ? object.first_run : object.group_ends.back()))
      object.group_ends.push_back(data_.runs.size());
  }

  void add_position(Object& object) {
    if (numbers_.size() < 2) cursor_.fail("a position needs a longitude and a latitude");
    if (object.depth != 0 && object.depth != level_) cursor_.fail("these coordinates mix numbers and lists");
    object.depth = level_;
    check_degrees(numbers_[0], numbers_[1]);
    if (data_.positions.size() == max_positions) too_much("positions", max_positions);
    const auto whole = [](double degrees) {
      return static_cast<std::int32_t>(std::lround(degrees * Position::to_a_degree));
    };
    data_.positions.push_back({whole(std::remainder(numbers_[0], 360)), whole(numbers_[1])});
    numbers_.clear();
  }

  [[noreturn]] void too_much(std::string_view what, std::size_t most) const {
    cursor_.fail(fmt::format("it has more than {} million {}; export a smaller area or fewer layers",
                             most / 1'000'000, what));
  }

  void close_bbox() {
    if (numbers_.size() != 4 && numbers_.size() != 6) cursor_.fail("a bbox is [west, south, east, north]");
    const std::size_t half = numbers_.size() / 2;
    Box box{{numbers_[0], numbers_[1]}, {numbers_[half], numbers_[half + 1]}};
    numbers_.clear();
    check_degrees(box.min.x, box.min.y);
    check_degrees(box.max.x, box.max.y);
    box.min.x = std::remainder(box.min.x, 360);
    box.max.x = std::remainder(box.max.x, 360);
    if (box.width() < 0 && box.width() > -180)
      cursor_.fail("a bbox is [west, south, east, north], and this one's west is east of its east");
    if (box.height() < 0)
      cursor_.fail("a bbox is [west, south, east, north], and this one's south is north of its north");
    if (box.width() < 0) box.max.x += 360;
    data_.bbox = box;
  }

  void add_figure(Form form, std::size_t first_run, std::size_t end_run) {
    const std::uint32_t least = form == Form::Area ? 3 : (form == Form::Line ? 2 : 1);
    if (data_.runs[first_run].count < least) return;
    if (data_.figures.size() == max_figures) too_much("points, lines and areas", max_figures);
    data_.figures.push_back(
        {form, static_cast<std::uint32_t>(first_run), static_cast<std::uint32_t>(end_run - first_run)});
  }

  void add_geometry(const Object& object, const Geometry& geometry) {
    if (object.depth == 0) return;
    if (object.depth != geometry.depth || object.has_members) {
      throw BadInput(cursor_.origin(object.offset),
                     fmt::format("a {} has its numbers inside {} of brackets, and this has {}", geometry.type,
                                 geometry.depth == 1 ? "1 pair" : fmt::format("{} pairs", geometry.depth),
                                 object.depth));
    }
    std::size_t run = object.first_run;
    if (geometry.form == Form::Area) {
      for (const std::size_t end : object.group_ends) add_figure(Form::Area, std::exchange(run, end), end);
    } else {
      for (; run < data_.runs.size(); ++run) add_figure(geometry.form, run, run + 1);
    }
  }

  void add_feature(const Object& object) {
    openstreetmap_ = openstreetmap_ || object.tags.from_openstreetmap();
    if (object.first_figure == data_.figures.size()) {
      if (shapeless_++ == 0) first_shapeless_ = object.offset;
      return;
    }
    if (Meaning meaning = object.tags.meaning(); meaning != data_.meanings.back())
      data_.meanings.push_back(std::move(meaning));
    for (Figure& figure : std::span(data_.figures).subspan(object.first_figure))
      figure.meaning = static_cast<std::uint32_t>(data_.meanings.size() - 1);
  }

  void close_object() {
    const Object& object = objects_.back();
    const auto is = [&](std::string_view type) { return text::same_word(object.type, type); };
    const auto* geometry = std::ranges::find_if(geometries, is, &Geometry::type);
    if (geometry != geometries.end()) {
      add_geometry(object, *geometry);
    } else if (is("Feature")) {
      add_feature(object);
    } else if (!is("FeatureCollection") && !is("GeometryCollection")) {
      std::vector<std::string_view> types{"Feature", "FeatureCollection", "GeometryCollection"};
      std::ranges::transform(geometries, std::back_inserter(types), &Geometry::type);
      throw BadInput(cursor_.origin(object.offset),
                     object.type.empty() ? "this is not GeoJSON: an object has no \"type\""
                                         : fmt::format("GeoJSON has no type {}{}", text::quote(object.type),
                                                       text::advice(types, object.type)));
    }
    if (at_root()) ++roots_;
    objects_.pop_back();
  }

  Cursor& cursor_;
  Faults& warnings_;
  Geodata data_;
  std::vector<Role> roles_;
  std::vector<Object> objects_;
  std::string key_;
  std::vector<double> numbers_;
  int level_ = 0;  ///< Of lists within "coordinates".
  std::size_t run_start_ = 0;
  std::size_t roots_ = 0;
  std::size_t shapeless_ = 0;
  std::size_t first_shapeless_ = 0;
  std::vector<std::string> credits_;
  bool openstreetmap_ = false;
};

std::string decode(std::string bytes, const std::string& file) {
  const bool wide = std::string_view(bytes).substr(0, 4).find('\0') != std::string_view::npos;
  if (wide && bytes.size() > 1 && (bytes[0] == '{' || bytes[1] == '{'))
    bytes.insert(0, bytes[0] == '{' ? "\xFF\xFE" : "\xFE\xFF");
  // A sequence of features may have a record separator before each.
  if (!wide) std::ranges::replace(bytes, '\x1E', ' ');
  // This spares the decoder a copy.
  if (!wide && bytes.find('\n') != std::string::npos) std::ranges::replace(bytes, '\r', ' ');
  try {
    return xml::decode(bytes, file);
  } catch (const BadInput& bad) {
    Fault fault = bad.faults().front();
    if (const std::size_t at = fault.cause.find("XML"); at != std::string::npos)
      fault.cause.replace(at, 3, "GeoJSON");
    throw BadInput(fault.origin, fault.cause);
  }
}

}  // namespace

Geodata read_geojson(std::string bytes, const std::string& file, Faults& warnings) {
  check_file_size(bytes.size(), file);
  const std::string utf8 = decode(std::move(bytes), file);
  Cursor cursor{utf8, file};
  if (text::trim(utf8).empty()) throw BadInput({file}, "the file is empty");
  if (text::trim(utf8).starts_with('<'))
    throw BadInput({file, 1},
                   "this is XML or a web page, not GeoJSON; convert .osm, .kml or .gpx with ogr2ogr or QGIS");
  if (utf8.find("\"coordinates\"") == std::string::npos && utf8.find("\"tiledversion\"") != std::string::npos)
    throw BadInput({file}, tiled_json_advice);
  Listener listener(cursor, warnings);
  while ((cursor.at = utf8.find_first_not_of(" \t\n", cursor.at)) != std::string::npos) {
    cursor.last_event = cursor.at;
    nlohmann::json::sax_parse(Feed{&cursor}, Feed{}, &listener, nlohmann::json::input_format_t::json, false);
  }
  return std::move(listener).finish();
}

}  // namespace setpiece::geography
