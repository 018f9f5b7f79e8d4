#include "paint/raster.hpp"

#include <bit>
#include <cstring>
#include <memory>
#include <optional>
#include <utility>

namespace setpiece::paint {
namespace {

/// The coverage of a pixel that is wholly painted.
constexpr int whole = 1 << 16;
/// A larger shape is left to Cairo, which needs no cell for each pixel.
constexpr double most_cells = 1.2e6;

/// Rounds down, after bringing the number within the limits, of which the lower is -1 or more.
int floor_within(double number, int least, int most) {
  return static_cast<int>(std::clamp<double>(number, least, most) + 1) - 1;
}

/// Lays one ink over pixels, which are premultiplied, working on every other channel at once.
class Blender {
 public:
  explicit Blender(Ink ink)
      : red_blue_(static_cast<std::uint32_t>(ink.colour.red << 16U | ink.colour.blue)),
        alpha_green_(0xFF0000U | ink.colour.green),
        opacity_(static_cast<std::uint32_t>(std::clamp(ink.alpha, 0.0, 1.0) * 256 * 64)) {}

  void blend(std::uint32_t* pixel, int count, int coverage) const {
    const std::uint32_t part = (opacity_ * coverage + (1U << 21U)) >> 22U;  // Of 256.
    if (part == 0) return;
    const std::uint32_t low = red_blue_ * part + 0x800080U;
    const std::uint32_t high = alpha_green_ * part + 0x800080U;
    using Four = std::uint32_t __attribute__((vector_size(16)));
    using Halves = std::uint16_t __attribute__((vector_size(16)));
    const auto rest = static_cast<std::uint16_t>(256 - part);
    for (; count >= 4; count -= 4, pixel += 4) {
      Halves old;
      std::memcpy(&old, pixel, sizeof old);
      const Four mixed = ((std::bit_cast<Four>((old & 0xFF) * rest) + low) >> 8U & 0xFF00FFU) |
                         ((std::bit_cast<Four>((old >> 8) * rest) + high) & 0xFF00FF00U);
      std::memcpy(pixel, &mixed, sizeof mixed);
    }
    for (; count > 0; --count, ++pixel) {
      *pixel = (((*pixel & 0xFF00FFU) * rest + low) >> 8U & 0xFF00FFU) |
               (((*pixel >> 8U & 0xFF00FFU) * rest + high) & 0xFF00FF00U);
    }
  }

 private:
  std::uint32_t red_blue_;
  std::uint32_t alpha_green_;
  std::uint32_t opacity_;
};

/// A number for each pixel of a box, and a bit for each that is not 0, so that empty ground costs nothing.
class Cells {
 public:
  /// Every cell is 0 already, since drain() leaves it so.
  void cover(Point size) {
    width_ = static_cast<int>(size.x);
    height_ = static_cast<int>(size.y);
    words_ = width_ / 64 + 1;
    const std::size_t words = static_cast<std::size_t>(words_) * height_;
    marks_.resize(std::max(marks_.size(), words));
    values_.resize(std::max(values_.size(), static_cast<std::size_t>(width_ + 1) * height_));
  }

  /// Adds to each cell how much more of it than of the one before lies to the right of an edge. The running
  /// total along a row is then the area that a closed outline covers.
  void add_edge(Point from, Point to) {
    if (from.y == to.y) return;
    const double weight = from.y < to.y ? whole : -whole;
    if (from.y > to.y) std::swap(from, to);
    const double lean = (to.x - from.x) / (to.y - from.y);
    const double end = std::min<double>(to.y, height_);
    double top = std::max(from.y, 0.0);
    if (top >= end) return;
    double x = from.x + (top - from.y) * lean;
    for (int y = static_cast<int>(top); top < end; ++y) {
      const double bottom = std::min(y + 1.0, end);
      const double next = from.x + (bottom - from.y) * lean;
      // Exact, since Cairo keeps points in 256ths of a pixel.
      add_crossing(y, std::min(x, next), std::max(x, next), static_cast<int>((bottom - top) * weight));
      top = bottom;
      x = next;
    }
  }

  /// Raises each cell to the part of it that a line with round ends covers.
  void add_line(Point from, Point to, double width) {
    const double reach = width / 2 + 0.5;
    const int first_row = floor_within(std::min(from.y, to.y) - reach + 0.5, 0, height_);
    const int last_row = floor_within(std::max(from.y, to.y) + reach - 0.5, -1, height_ - 1);
    const double left = std::min(from.x, to.x) - reach;
    const double right = std::max(from.x, to.x) + reach;
    if (first_row > last_row || right < 0 || left > width_) return;
    const Point run = to - from;
    const double size = length(run);
    const Point forward = size > 0 ? run * (1 / size) : Point{1, 0};
    const bool level = std::abs(forward.y) < 1e-6;
    const double lean = level ? 0 : forward.x / forward.y;
    const double spread = level ? HUGE_VAL : reach / std::abs(forward.y);
    const double fullest = std::min(width, 1.0);
    for (int y = first_row; y <= last_row; ++y) {
      const double down = y + 0.5 - from.y;
      const double middle = from.x + down * lean;
      const int first = floor_within(std::max(left, middle - spread) + 0.5, 0, width_);
      const int last = floor_within(std::min(right, middle + spread) - 0.5, -1, width_ - 1);
      for (int x = first; x <= last; ++x) {
        const Point offset{x + 0.5 - from.x, down};
        const double along = dot(offset, forward);
        const double beyond = std::max(-along, along - size);
        const double aside = std::abs(dot(offset, across(forward)));
        const double away = beyond > 0 ? length({beyond, aside}) : aside;
        int& value = marked(x, y);
        value = std::max(value, static_cast<int>(std::clamp(reach - away, 0.0, fullest) * whole));
      }
    }
  }

  /// Visits the row's marked cells from the left, and clears them.
  template <class Visit>
  void drain(int y, Visit visit) {
    int* values = &values_[static_cast<std::size_t>(y) * (width_ + 1)];
    for (int word = 0; word < words_; ++word) {
      for (std::uint64_t bits = std::exchange(marks_[y * words_ + word], 0); bits != 0; bits &= bits - 1) {
        const int x = word * 64 + std::countr_zero(bits);
        visit(x, std::exchange(values[x], 0));
      }
    }
  }

 private:
  int& marked(int x, int y) {
    marks_[y * words_ + (x >> 6)] |= std::uint64_t{1} << (x & 63);
    return values_[y * (width_ + 1) + x];
  }

  void add_crossing(int y, double left, double right, int weight) {
    const int first = floor_within(left, 0, width_);
    const int last = floor_within(right, -1, width_ - 1);
    const auto ramp = [](double x) { return x <= 0 ? 0 : (x < 1 ? x * x / 2 : x - 0.5); };
    int given = 0;
    for (int x = first; x <= last; ++x) {
      const bool within = left >= x && right <= x + 1;
      const double part =
          within ? x + 1 - (left + right) / 2 : (ramp(x + 1 - left) - ramp(x + 1 - right)) / (right - left);
      const int total = static_cast<int>(part * weight);
      marked(x, y) += total - std::exchange(given, total);
    }
    marked(last + 1, y) += weight - given;
  }

  int width_ = 0;
  int height_ = 0;
  int words_ = 0;
  std::vector<int> values_;  ///< A row has one more than its pixels.
  std::vector<std::uint64_t> marks_;
};

/// The clip, if it is one box of whole pixels. The context must draw in pixels.
std::optional<Box> simple_clip(cairo_t* context) {
  const std::unique_ptr<cairo_rectangle_list_t, decltype(&cairo_rectangle_list_destroy)> list(
      cairo_copy_clip_rectangle_list(context), cairo_rectangle_list_destroy);
  if (list->status != CAIRO_STATUS_SUCCESS || list->num_rectangles != 1) return std::nullopt;
  const cairo_rectangle_t& only = *list->rectangles;
  return Box{{only.x, only.y}, {only.x + only.width, only.y + only.height}};
}

bool is_plain_image(cairo_surface_t* surface) {
  if (cairo_surface_get_type(surface) != CAIRO_SURFACE_TYPE_IMAGE) return false;
  Point offset;
  Point scale;
  cairo_surface_get_device_offset(surface, &offset.x, &offset.y);
  cairo_surface_get_device_scale(surface, &scale.x, &scale.y);
  return cairo_image_surface_get_format(surface) == CAIRO_FORMAT_ARGB32 && offset.x == 0 && offset.y == 0 &&
         scale.x == 1 && scale.y == 1;
}

/// Visits the ends of straight lines that stay within a tenth of a pixel of a cubic curve.
template <class Visit>
void flatten(const std::array<Point, 4>& curve, Visit visit) {
  const Point speed = (curve[1] - curve[0]) * 3;
  const Point first_bend = curve[0] - curve[1] * 2 + curve[2];
  const Point last_bend = curve[1] - curve[2] * 2 + curve[3];
  // Wang's bound on the number of lines.
  const double bend = std::sqrt(std::max(dot(first_bend, first_bend), dot(last_bend, last_bend)));
  const int lines = 1 + static_cast<int>(std::sqrt(7.5 * bend));
  // Whole 256ths, as Cairo's own points are.
  const auto snapped = [](double number) {
    return static_cast<double>(static_cast<std::int64_t>(number * 256)) / 256;
  };
  for (int line = 1; line < lines; ++line) {
    const double part = static_cast<double>(line) / lines;
    const Point step = (speed + (first_bend * 3 + (last_bend - first_bend) * part) * part) * part;
    visit(curve[0] + Point{snapped(step.x), snapped(step.y)});
  }
  visit(curve[3]);
}

/// A context's path, and the pixels that it may touch.
class Figure {
 public:
  /// `reach` is how far the paint spreads from the path.
  Figure(cairo_t* context, double reach) : surface_(cairo_get_group_target(context)) {
    if (cairo_get_operator(context) != CAIRO_OPERATOR_OVER || !is_plain_image(surface_)) return;
    cairo_matrix_t matrix{};
    cairo_get_matrix(context, &matrix);
    cairo_identity_matrix(context);
    const std::optional<Box> clip = simple_clip(context);
    if (clip) path_.reset(cairo_copy_path(context));
    cairo_set_matrix(context, &matrix);
    if (!clip || path_->status != CAIRO_STATUS_SUCCESS) return;
    Box bounds = control_bounds();
    bounds = whole_pixels(grown(bounds, reach));
    if (overlap(bounds, *clip)) box_ = common(bounds, *clip);
    possible_ = (box_.width() + 1) * box_.height() <= most_cells;
  }

  [[nodiscard]] bool possible() const { return possible_; }

  void fill(Ink ink, bool even_odd) const {
    Cells& cells = blank_cells();
    each_line(true, [&](Point from, Point to) { cells.add_edge(from, to); });
    const Blender blender(ink);
    each_row([&](int y, std::uint32_t* pixels) {
      int total = 0;
      int start = 0;
      cells.drain(y, [&](int x, int change) {
        const int coverage =
            even_odd ? whole - std::abs((total & (2 * whole - 1)) - whole) : std::min(std::abs(total), whole);
        blender.blend(pixels + start, x - start, coverage);
        total += change;
        start = x;
      });
    });
  }

  void stroke(Ink ink, double width) const {
    Cells& cells = blank_cells();
    each_line(false, [&](Point from, Point to) { cells.add_line(from, to, width); });
    const Blender blender(ink);
    each_row([&](int y, std::uint32_t* pixels) {
      cells.drain(y, [&](int x, int coverage) { blender.blend(pixels + x, 1, coverage); });
    });
  }

 private:
  [[nodiscard]] Cells& blank_cells() const {
    thread_local Cells cells;
    cells.cover(size_of(box_));
    return cells;
  }

  // NOLINTBEGIN(cppcoreguidelines-pro-type-union-access)
  [[nodiscard]] Box control_bounds() const {
    Box bounds{{HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL}};
    for (int at = 0; at < path_->num_data; at += path_->data[at].header.length) {
      for (const cairo_path_data_t& item :
           std::span(path_->data + at + 1, path_->data[at].header.length - 1)) {
        bounds = {{std::min(bounds.min.x, item.point.x), std::min(bounds.min.y, item.point.y)},
                  {std::max(bounds.max.x, item.point.x), std::max(bounds.max.y, item.point.y)}};
      }
    }
    return bounds;
  }

  /// From the corner of the box. With `closed`, every part of the path returns to its start.
  template <class Visit>
  void each_line(bool closed, Visit visit) const {
    Point start;
    Point at;
    const auto go = [&](Point to) { visit(std::exchange(at, to), to); };
    for (const cairo_path_data_t* item = path_->data; item < path_->data + path_->num_data;
         item += item->header.length) {
      const auto point = [&](int n) { return Point{item[n].point.x, item[n].point.y} - box_.min; };
      switch (item->header.type) {
        case CAIRO_PATH_MOVE_TO:
          if (closed) go(start);
          at = start = point(1);
          break;
        case CAIRO_PATH_LINE_TO: go(point(1)); break;
        case CAIRO_PATH_CURVE_TO: flatten({at, point(1), point(2), point(3)}, go); break;
        case CAIRO_PATH_CLOSE_PATH: go(start); break;
      }
    }
    if (closed) go(start);
  }
  // NOLINTEND(cppcoreguidelines-pro-type-union-access)

  template <class Visit>
  void each_row(Visit visit) const {
    cairo_surface_flush(surface_);
    const std::ptrdiff_t stride = cairo_image_surface_get_stride(surface_) / 4;
    auto* corner = reinterpret_cast<std::uint32_t*>(cairo_image_surface_get_data(surface_)) +
                   static_cast<int>(box_.min.y) * stride + static_cast<int>(box_.min.x);
    const int rows = static_cast<int>(box_.height());
    for (int y = 0; y < rows; ++y) visit(y, corner + y * stride);
    cairo_surface_mark_dirty(surface_);
  }

  cairo_surface_t* surface_;
  std::unique_ptr<cairo_path_t, decltype(&cairo_path_destroy)> path_{nullptr, cairo_path_destroy};
  Box box_;
  bool possible_ = false;
};

}  // namespace

bool fill_directly(cairo_t* context, Ink ink) {
  const Figure figure(context, 0);
  if (figure.possible()) figure.fill(ink, cairo_get_fill_rule(context) == CAIRO_FILL_RULE_EVEN_ODD);
  return figure.possible();
}

bool stroke_directly(cairo_t* context, Ink ink, double width) {
  cairo_matrix_t matrix{};
  cairo_get_matrix(context, &matrix);
  const bool round = cairo_get_line_cap(context) == CAIRO_LINE_CAP_ROUND &&
                     cairo_get_line_join(context) == CAIRO_LINE_JOIN_ROUND &&
                     std::abs(matrix.xx - matrix.yy) + std::abs(matrix.xy + matrix.yx) < 1e-9;
  const double pixels = width * length({matrix.xx, matrix.yx});
  if (!round || cairo_get_dash_count(context) > 0 || !std::isfinite(pixels) || pixels <= 0) return false;
  const Figure figure(context, pixels / 2 + 0.5);
  if (figure.possible()) figure.stroke(ink, pixels);
  return figure.possible();
}

}  // namespace setpiece::paint
