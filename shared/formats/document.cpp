#include "formats/document.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

std::string mistaken_identity(const xml::Element& root, const Format& wanted) {
  for (const Format& other : {scenario_format, board_format, sheet_format, save_format})
    if (root.name == other.root) return fmt::format("this file is {}, not {}", other.what, wanted.what);
  if (root.name == "map")
    return fmt::format(
        "this file is a Tiled map, not {}; import it in the editor, or with setpiece-cli convert",
        wanted.what);
  return fmt::format("this file is not {}: its root element is <{}>, not <{}>", wanted.what, root.name,
                     wanted.root);
}

}  // namespace

void refuse_newer(const xml::Element& element, const Format& format) {
  const std::string* attribute = element.find("version");
  if (attribute == nullptr) return;
  // A later program may write "1.1", "2.0.1" or "3-beta".
  const std::string_view written = text::trim(*attribute);
  double version = 0;
  std::from_chars(written.data(), written.data() + written.size(), version);
  version = text::typed_number<double>(written).value_or(version);
  if (!(version > format.version)) return;
  throw NewerFile(element.origin,
                  fmt::format("this is {} from a newer Setpiece: its format is version {}, and this program "
                              "reads up to version {}",
                              format.what, version, format.version));
}

void check_format(xml::Reader& reader, const Format& format, Standing standing) {
  const xml::Element& element = reader.element();
  if (element.name != format.root) throw BadInput(element.origin, mistaken_identity(element, format));
  refuse_newer(element, format);
  const auto written = reader.verbatim("version");
  if (!written && standing == Standing::Inside) return;
  const double version = text::typed_number<double>(written.value_or("")).value_or(0);
  if (const bool known = version >= 1 && version <= format.version; !known)
    reader.reject("version", std::to_string(format.version));
}

xml::Writer begin_format(const Format& format, Standing standing, const xml::Source& source) {
  xml::Writer writer(format.root, source);
  if (standing == Standing::Root) writer.set("version", format.version);
  return writer;
}

std::filesystem::path home_folder(const std::filesystem::path& file) {
  std::error_code error;
  const bool link = std::filesystem::is_symlink(file, error);
  const std::filesystem::path real = link ? std::filesystem::canonical(file, error) : file;
  return (error ? file : real).parent_path();
}

void add_in_order(std::vector<Fault> found, Faults& faults) {
  std::ranges::stable_sort(found, {},
                           [](const Fault& fault) { return std::tie(fault.origin.file, fault.origin.line); });
  for (Fault& fault : found) faults.add(std::move(fault));
}

}  // namespace setpiece::formats
