#include "paint/scan_file.hpp"

#include <fmt/format.h>

#include "paint/bitmap.hpp"
#include "xml/fault.hpp"
#include "xml/plain_file.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::paint {

std::shared_ptr<const Scan> read_scan(const std::filesystem::path& file) {
  const auto refusal = [&](const std::string& cause) { return BadInput(Origin{file.string()}, cause); };
  // A scenario may name anything as its scan.
  if (std::error_code missing; std::filesystem::exists(file, missing) && !is_plain_file(file))
    throw refusal("this is not a PNG or JPEG image");
  const std::string bytes = read_file(file);
  if (!is_png_or_jpeg(bytes)) throw refusal("this is not a PNG or JPEG image");
  const std::optional<BitmapHeader> header = bitmap_header(bytes);
  if (!header) throw refusal("the image is damaged, far too large, or of a variety that cannot be read");
  // At four samples a pixel, that is as much as a file may unpack to.
  const std::size_t millions = header->deep ? 32 : 64;
  if (header->pixels() > millions * 1'000'000) {
    throw refusal(fmt::format("at {} x {} pixels the image is too large; the most is {} million{}",
                              header->width, header->height, millions,
                              header->deep ? " with 16-bit samples" : ""));
  }
  const auto bitmap = Bitmap<std::uint8_t>::unpack(bytes, Channels::Colour);
  if (!bitmap) throw refusal("the image is damaged or has been cut short");
  return std::make_shared<const Scan>(bitmap->width(), bitmap->height(), bitmap->samples());
}

}  // namespace setpiece::paint
