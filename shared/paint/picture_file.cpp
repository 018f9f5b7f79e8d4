#include "paint/picture_file.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <fmt/core.h>

#include <memory>

#include "engine/threads.hpp"
#include "paint/battle.hpp"
#include "paint/credit.hpp"
#include "paint/png.hpp"
#include "paint/svg.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::paint {
namespace {

constexpr double max_png_side = 65535;
constexpr double max_png_pixels = 1000e6;
constexpr double points_a_pixel = 72.0 / 96;
/// PDF's own limit of 200 inches.
constexpr double max_pdf_side = 14400 / points_a_pixel;
/// Of open country. It keeps Cairo, which holds the whole drawing, under a gigabyte.
constexpr int max_vector_hexes = 30000;

/// How many hexes of open country make as large a vector file as one hex of this.
int intricacy(Pattern pattern) {
  switch (pattern) {
    case Pattern::Street:
    case Pattern::Gully: return 7;
    case Pattern::Adobe:
    case Pattern::Rocks:
    case Pattern::Town: return 3;
    case Pattern::Crops: return 2;
    default: return 1;
  }
}

bool fits_vector_file(const Scenario& scenario) {
  int hexes = 0;
  for_each_in(scenario.play_area(), [&](Hex hex) {
    hexes += scenario.board.contains(hex) ? intricacy(scenario.board.kind(hex).pattern) : 1;
  });
  return hexes <= max_vector_hexes;
}

void check_size(const Scenario& scenario, Point size, PictureFormat format) {
  const auto refuse = [](const std::string& why) { throw BadInput(Origin{}, why); };
  const bool some = size.x >= 1 && size.y >= 1;  // False too for what is not a number.
  if (!some) refuse("a picture must be at least one pixel each way");
  const HexRect area = scenario.play_area();
  if (format != PictureFormat::Png && !fits_vector_file(scenario)) {
    refuse(fmt::format(
        "a map of {} x {} hexes is too large for a vector file: the limit is {} hexes of open "
        "country, and fewer of towns, fields or rocks; write a PNG, or give the scenario a smaller play area",
        area.columns(), area.rows(), max_vector_hexes));
  }
  const double side = std::max(size.x, size.y);
  if (format == PictureFormat::Pdf && side > max_pdf_side) {
    refuse(
        fmt::format("a page of {:.0f} x {:.0f} inches is too large: a PDF's limit is 200 a side; choose a "
                    "smaller hex size",
                    size.x / 96, size.y / 96));
  }
  if (side > max_png_side || size.x * size.y > max_png_pixels) {
    refuse(
        fmt::format("a picture of {:.0f} x {:.0f} pixels is too large: the limits are {:.0f} a side and "
                    "{:.0f} million in "
                    "all; choose a smaller hex size",
                    size.x, size.y, max_png_side, max_png_pixels / 1e6));
  }
}

/// A file that Cairo writes into memory.
class VectorFile {
 public:
  VectorFile(decltype(&cairo_pdf_surface_create_for_stream) create, Point size)
      : surface_(create(append, &bytes_, size.x, size.y), cairo_surface_destroy),
        context_(cairo_create(surface_.get()), cairo_destroy) {}
  VectorFile(const VectorFile&) = delete;
  VectorFile& operator=(const VectorFile&) = delete;

  [[nodiscard]] cairo_surface_t* surface() const { return surface_.get(); }
  [[nodiscard]] cairo_t* context() const { return context_.get(); }

  std::string finish() {
    check_status(cairo_status(context()));
    cairo_surface_finish(surface());
    check_status(cairo_surface_status(surface()));
    return std::move(bytes_);
  }

 private:
  static cairo_status_t append(void* to, const unsigned char* data, unsigned size) {
    std::string& bytes = *static_cast<std::string*>(to);
    try {
      bytes.append(reinterpret_cast<const char*>(data), size);
    } catch (const std::bad_alloc&) {
      return CAIRO_STATUS_NO_MEMORY;
    }
    return CAIRO_STATUS_SUCCESS;
  }

  std::string bytes_;
  std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface_;
  std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context_;
};

/// All that goes into one picture.
struct Subject {
  BattlePainter battle;
  Box frame;
  std::string title;
  std::string credit;
  double margin;  ///< Round the hexes, in pixels.
};

std::string as_pdf(const Subject& subject) {
  VectorFile file(cairo_pdf_surface_create_for_stream, size_of(subject.frame) * points_a_pixel);
  cairo_pdf_surface_set_metadata(file.surface(), CAIRO_PDF_METADATA_TITLE, printable(subject.title).c_str());
  cairo_pdf_surface_set_metadata(file.surface(), CAIRO_PDF_METADATA_CREATOR, "Setpiece");
  {
    Pen pen(file.context());
    pen.place(subject.frame.min * -points_a_pixel, points_a_pixel);
    subject.battle.paint(pen, subject.frame);
    paint_credit(pen, subject.credit, subject.frame, subject.margin);
  }
  return file.finish();
}

std::string as_svg(const Subject& subject) {
  std::vector<Lettering> transcript;
  VectorFile file(cairo_svg_surface_create_for_stream, size_of(subject.frame));
  {
    Pen pen(file.context());
    pen.place(subject.frame.min * -1);
    subject.battle.paint_below(pen, subject.frame);
    // Only from here, which leaves out the hexes' many numbers.
    cairo_set_user_data(file.context(), &transcript_key, &transcript, nullptr);
    subject.battle.paint_above(pen, subject.frame);
    paint_credit(pen, subject.credit, subject.frame, subject.margin);
  }
  return finished_svg(file.finish(), size_of(subject.frame), subject.title, transcript);
}

}  // namespace

std::optional<PictureFormat> picture_format(const std::filesystem::path& file) {
  const std::string extension = text::lower(file.extension().string());
  if (extension == ".png") return PictureFormat::Png;
  if (extension == ".svg") return PictureFormat::Svg;
  if (extension == ".pdf") return PictureFormat::Pdf;
  return std::nullopt;
}

void write_picture(const Scenario& scenario, const Scene& scene, double hex_size, PictureFormat format,
                   const std::filesystem::path& file) {
  constexpr double margin = 0.5;
  const Box area = grown(scenario.board.grid().bounds(scenario.play_area()), margin);
  const double scale = hex_size / 2;
  const Point size = rounded(size_of(area) * scale);
  const std::string credit = map_credit(scenario.board);
  check_size(scenario, size, format);
  const Point corner = rounded(area.centre() * scale - size * 0.5);
  const Box frame{corner, corner + size};
  const Subject subject{{scenario, scene, scale, frame}, frame, scenario.title, credit, margin * scale};
  if (format == PictureFormat::Pdf) return write_atomically(file, as_pdf(subject));
  if (format == PictureFormat::Svg) return write_atomically(file, as_svg(subject));
  const auto paint = [&](Pen& pen, Box block) {
    subject.battle.paint(pen, block);
    paint_credit(pen, subject.credit, frame, subject.margin);
  };
  stream_png(frame, paint, usual_threads(), file);
}

}  // namespace setpiece::paint
