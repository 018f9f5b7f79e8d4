#include "paint/labels.hpp"

#include <map>
#include <set>

#include "paint/markers.hpp"

namespace setpiece::paint {
namespace {

/// Below this scale, the parts of one position share a single name.
constexpr double parts_named_from = 22;
/// From this scale up to that, numbered parts are told apart by an initial and the number.
constexpr double parts_numbered_from = 9;
/// The same name is not printed twice within this distance.
constexpr double namesake_reach = 7;

/// Boxes that are spoken for, filed by square so that a look-up stays local.
class Occupancy {
 public:
  void take(Box box) {
    for_each_in(squares_under(box, side), [&](Hex square) { boxes_[square].push_back(box); });
  }

  [[nodiscard]] bool free(Box box) const {
    bool clear = true;
    for_each_in(squares_under(box, side), [&](Hex square) {
      const auto found = boxes_.find(square);
      if (!clear || found == boxes_.end()) return;
      clear = std::ranges::none_of(found->second, [&](Box other) { return overlap(box, other); });
    });
    return clear;
  }

 private:
  static constexpr double side = 96;
  std::map<Hex, std::vector<Box>> boxes_;
};

/// "Gabrielle north" is the part "north" of the family "Gabrielle".
struct Name {
  explicit Name(const std::string& text) : family(text) {
    const std::size_t space = text.rfind(' ');
    if (space == std::string::npos) return;
    family = text.substr(0, space);
    part = text.substr(space + 1);
  }
  [[nodiscard]] bool numbered() const {
    return !family.empty() && !part.empty() && part.find_first_not_of("0123456789") == std::string::npos;
  }
  /// "Éliane 2" is "É2".
  [[nodiscard]] std::string abbreviated() const {
    const auto second = std::find_if(family.begin() + 1, family.end(),
                                     [](unsigned char byte) { return (byte & 0xc0U) != 0x80U; });
    return std::string(family.begin(), second) + part;
  }
  std::string family;
  std::string part;
};

/// In two lines, broken at the space nearest the middle.
std::vector<std::string> wrapped(const std::string& text) {
  const std::size_t half = text.size() / 2;
  const std::size_t before = text.rfind(' ', half);
  const std::size_t after = text.find(' ', half);
  const bool early =
      before != std::string::npos && (after == std::string::npos || half - before < after - half);
  const std::size_t space = early ? before : after;
  if (space == std::string::npos || text.size() - space < 4) return {text};
  return {text.substr(0, space), text.substr(space + 1)};
}

class Placer {
 public:
  Placer(const Scenario& scenario, double scale)
      : scenario_(scenario),
        grid_(scenario.board.grid()),
        scale_(scale),
        board_(scaled(grid_.bounds(grid_.all()), scale)),
        play_(scaled(grid_.bounds(scenario.play_area()), scale)) {}

  void avoid(std::span<const SceneMarker> markers, std::span<const Seat> seats) {
    for (const Seat& seat : seats) taken_.take(grown(seat.box, 1));
    for (const SceneMarker& marker : markers) {
      if (marker.look == MarkerLook::Objective) taken_.take(flag_box(grid_, marker.hex, scale_));
      if (marker.look == MarkerLook::Fort || marker.look == MarkerLook::Airstrip)
        taken_.take(counter_box(grid_.centre(marker.hex), scale_));
      if (!marker.name.empty()) families_[Name(marker.name).family].insert(marker.hex);
    }
  }

  void name_marker(const SceneMarker& marker) {
    if (marker.name.empty() || named_hexes_.contains(marker.hex)) return;
    const Name name(marker.name);
    const bool kin = has_kin(name, marker.hex);
    const bool far = scale_ < parts_named_from;
    const bool numbered = name.numbered() && scale_ >= parts_numbered_from;
    const bool whole = kin && far && !numbered;
    const std::string& text = whole ? name.family : marker.name;
    if (printed_near(text, marker.hex)) return;

    const Colour ink = darker(holder_colour(scenario_, marker), 0.5);
    const Font font{Typeface::Bold, font_size(0.28, 11, 20), 0.01};
    const Font small{Typeface::Bold, font_size(0.22, 10, 16)};
    std::vector<Caption> forms{{{text}, font, ink}, {{text}, small, ink}, {wrapped(text), small, ink}};
    // Hemmed in, a part can do without the family name that its neighbour shows.
    const bool introduced = kin && !whole && printed_near(name.family, marker.hex);
    if (numbered && far && introduced) forms.clear();
    if (numbered || introduced) forms.push_back({{numbered ? name.abbreviated() : name.part}, small, ink});
    if (!place(forms, marker.hex, false, whole ? 5 : 2)) return;
    named_hexes_.insert(marker.hex);
    printed_[text].insert(marker.hex);
    const bool spelt_out = !numbered || placed_.back().caption.lines.front() != name.abbreviated();
    if (kin && spelt_out) printed_[name.family].insert(marker.hex);
  }

  void name_ground(const Label& label) {
    if (label.text.empty() || printed_near(label.text, label.hex)) return;
    Caption caption = styled(label);
    if (!scenario_.in_play(label.hex)) caption.ink = mix(caption.ink, rgb(0x606060), 0.4);
    if (place({caption, {wrapped(label.text), caption.font, caption.ink}}, label.hex, true, 4)) {
      printed_[label.text].insert(label.hex);
    }
  }

  std::vector<PlacedLabel> finish() { return std::move(placed_); }

 private:
  [[nodiscard]] double font_size(double units, double least, double most) const {
    return std::round(std::clamp(units * scale_, least, most));
  }

  [[nodiscard]] Caption styled(const Label& label) const {
    if (label.style == LabelStyle::Water) {
      return {{label.text}, {Typeface::Italic, font_size(0.42, 12, 28), 0.04}, rgb(0x1f5c8a)};
    }
    if (label.style == LabelStyle::Region) {
      return {{label.text}, {Typeface::Serif, font_size(0.44, 12, 32), 0.12}, rgb(0x5a4a30)};
    }
    return {{label.text}, {Typeface::Serif, font_size(0.32, 11, 22), 0.01}, rgb(0x382e22)};
  }

  /// How many of the hexes lie within `namesake_reach`.
  [[nodiscard]] std::ptrdiff_t count_near(const std::set<Hex>& hexes, Hex hex) const {
    const int columns = static_cast<int>(namesake_reach);
    return std::count_if(
        hexes.lower_bound({hex.column - columns, 0}), hexes.lower_bound({hex.column + columns, 0}),
        [&](Hex other) { return length(grid_.centre(other) - grid_.centre(hex)) < namesake_reach; });
  }

  [[nodiscard]] bool has_kin(const Name& name, Hex hex) const {
    return !name.part.empty() && count_near(families_.at(name.family), hex) > 1;
  }

  [[nodiscard]] bool printed_near(const std::string& text, Hex hex) const {
    const auto found = printed_.find(text);
    return found != printed_.end() && count_near(found->second, hex) > 0;
  }

  /// Where the middle of a label may go from its hex's centre, best first. Round 0 is straight below or
  /// above, where nobody can mistake whose name it is; round 1 is to the sides; later ones stand further off.
  [[nodiscard]] std::vector<Point> offsets(Point size, int round) const {
    const double clear =
        counter_size(scale_) / 2.0 + 2 + std::max(0, round - 1) * std::max(scale_ * 0.55, 5.0);
    const double tight = clear + size.y / 2;
    const double gap = std::max(scale_ * 0.87, tight);
    if (round == 0) {
      const double roomy = std::max(tight, scale_ * 0.8 + size.y / 2);
      return {{0, roomy}, {0, gap}, {0, -roomy}, {0, -gap}, {0, tight}, {0, -tight}};
    }
    const double beside = std::max(scale_ * 0.98, clear) + size.x / 2;
    const double past_flag = flag_box(grid_, {}, scale_).max.x - grid_.centre({}).x * scale_ + 2 + size.x / 2;
    const double slide = std::max(0.0, size.x / 2 - scale_ * 0.6);
    return {{0, gap},     {0, -gap},     {beside, 0},   {-beside, 0},  {past_flag, 0},
            {slide, gap}, {-slide, gap}, {slide, -gap}, {-slide, -gap}};
  }

  bool place(const std::vector<Caption>& forms, Hex hex, bool on_the_hex, int rounds) {
    const Point anchor = grid_.centre(hex) * scale_;
    // A picture of the play area must not cut its own names short.
    const Box limits = grown(scenario_.in_play(hex) ? play_ : board_, scale_ * 0.5);
    for (int round = 0; round < rounds; ++round) {
      for (const Caption& form : forms) {
        const Point size = form.size();
        std::vector<Point> tries = offsets(size, round);
        if (on_the_hex && round == 0) tries.insert(tries.begin(), Point{});
        if (std::ranges::any_of(
                tries, [&](Point offset) { return claim(form, box_round(anchor + offset, size), limits); }))
          return true;
      }
    }
    return false;
  }

  bool claim(const Caption& form, Box box, Box limits) {
    box = {rounded(box.min), rounded(box.min) + rounded(size_of(box))};
    if (!encloses(limits, box) || !taken_.free(box)) return false;
    taken_.take({box.min - Point{5, 1}, box.max + Point{5, 1}});
    placed_.push_back({form, box});
    return true;
  }

  const Scenario& scenario_;
  const Grid& grid_;
  double scale_;
  Box board_;
  Box play_;
  Occupancy taken_;
  std::map<std::string, std::set<Hex>> families_;
  std::map<std::string, std::set<Hex>> printed_;
  std::set<Hex> named_hexes_;
  std::vector<PlacedLabel> placed_;
};

}  // namespace

std::vector<PlacedLabel> place_labels(const Scenario& scenario, std::span<const SceneMarker> markers,
                                      std::span<const Seat> seats, double scale) {
  Placer placer(scenario, scale);
  placer.avoid(markers, seats);
  for (const MarkerLook look : {MarkerLook::Fort, MarkerLook::Objective, MarkerLook::Supply,
                                MarkerLook::Airstrip, MarkerLook::JumpOff, MarkerLook::Trench}) {
    for (const SceneMarker& marker : markers) {
      if (marker.look == look) placer.name_marker(marker);
    }
  }
  for (const LabelStyle style : {LabelStyle::Water, LabelStyle::Place, LabelStyle::Region}) {
    for (const Label& label : scenario.board.labels) {
      if (label.style == style) placer.name_ground(label);
    }
  }
  return placer.finish();
}

}  // namespace setpiece::paint
