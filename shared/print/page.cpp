#include "print/page.hpp"

#include <cairo-pdf.h>
#include <fmt/format.h>

#include <memory>

#include "print/type.hpp"

namespace setpiece::print {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned length) {
  static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), length);
  return CAIRO_STATUS_SUCCESS;
}

void draw_foot(Pen& pen, Point size, const std::string& title, std::size_t number, std::size_t count) {
  constexpr Style style{.size = 7, .ink = soft_ink};
  constexpr double margin = 16 * mm;
  const double baseline = size.y - 8 * mm;
  show(pen, shortened(title, style, size.x / 2 - margin - 12), style, {margin, baseline});
  show(pen, fmt::format("Page {} of {}", number, count), style, {size.x - margin, baseline}, Align::Right);
}

}  // namespace

std::string pdf_of(const Pages& pages, const std::string& title) {
  std::string bytes;
  const std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)> surface(
      cairo_pdf_surface_create_for_stream(append, &bytes, 1, 1), cairo_surface_destroy);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_TITLE, cleaned(title).c_str());
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATOR, "Setpiece");
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_CREATE_DATE, "");

  cairo_status_t status = CAIRO_STATUS_SUCCESS;
  int chapter = CAIRO_PDF_OUTLINE_ROOT;
  for (std::size_t at = 0; at < pages.size() && status == CAIRO_STATUS_SUCCESS; ++at) {
    const Page& page = pages[at];
    cairo_pdf_surface_set_size(surface.get(), page.size.x, page.size.y);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> context(cairo_create(surface.get()),
                                                                     cairo_destroy);
    for (const Draw& draw : page.marks) {
      Pen pen(context.get());
      draw(pen);
    }
    Pen pen(context.get());
    draw_foot(pen, page.size, title, at + 1, pages.size());
    for (const Bookmark& mark : page.bookmarks) {
      const std::string link = fmt::format("page={} pos=[0 {}]", at + 1, static_cast<int>(mark.y));
      const int id =
          cairo_pdf_surface_add_outline(surface.get(), mark.level == 1 ? CAIRO_PDF_OUTLINE_ROOT : chapter,
                                        cleaned(mark.title).c_str(), link.c_str(), {});
      if (mark.level == 1) chapter = id;
    }
    cairo_show_page(context.get());
    status = cairo_status(context.get());
  }
  cairo_surface_finish(surface.get());
  if (status == CAIRO_STATUS_SUCCESS) status = cairo_surface_status(surface.get());
  if (status != CAIRO_STATUS_SUCCESS)
    throw BadInput({}, fmt::format("the kit cannot be drawn: {}", cairo_status_to_string(status)));
  return bytes;
}

}  // namespace setpiece::print
