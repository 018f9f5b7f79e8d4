#include "formats/named_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

#include "xml/plain_file.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

namespace fs = std::filesystem;

/// The name of the first element, in any encoding that has ASCII's letters. Empty if anything but a
/// declaration or comments stands before it.
std::string root_name(const fs::path& file) {
  constexpr std::streamsize longest_prologue = 1 << 20;
  std::ifstream in(file, std::ios::binary);
  if (!in)
    throw BadInput({file.string()}, "cannot read: " + text::lower(std::generic_category().message(errno)));
  std::string head(longest_prologue, '\0');
  head.resize(static_cast<std::size_t>(in.read(head.data(), longest_prologue).gcount()));
  std::erase_if(head, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });

  std::string_view rest = text::trim(head);
  while (rest.starts_with("<?") || rest.starts_with("<!")) {
    const std::string_view closing = rest.starts_with("<!--") ? "-->" : ">";
    const std::size_t end = rest.find(closing);
    if (end == std::string_view::npos) return {};
    rest = text::trim(rest.substr(end + closing.size()));
  }
  if (!rest.starts_with('<')) return {};
  return text::lower(rest.substr(1, rest.find_first_of(" \t\r\n/>") - 1));
}

bool begins_as_ours(const fs::path& file) {
  const std::string root = root_name(file);
  return root == "map" || root == scenario_format.root || root == board_format.root ||
         root == sheet_format.root || root == save_format.root;
}

}  // namespace

fs::path find_named(const xml::Element& naming, std::string name, const Format& format) {
  std::ranges::replace(name, '\\', '/');
  const fs::path file = home_folder(naming.origin.file) / name;
  const auto refusal = [&](const std::string& cause) {
    return BadInput(naming.origin, fmt::format("<{}> names \"{}\", {}", naming.name, name, cause));
  };
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error == std::errc::too_many_symbolic_link_levels) throw refusal("a link that goes round in a loop");
  if (fs::is_other(status)) throw refusal("which is a pipe or a device, not a file");
  if (!fs::is_regular_file(status)) throw refusal("but there is no file " + file.string());
  if (fs::equivalent(file, naming.origin.file, error)) throw refusal("which is this very file");
  if (!is_plain_file(file)) throw refusal("which is empty");
  if (!begins_as_ours(file))
    throw refusal(fmt::format("which is not {}: it does not begin with <{}>", format.what, format.root));
  // "maps/../counters" reads better as "counters", unless a link makes it another place.
  const fs::path tidy = file.lexically_normal();
  return fs::equivalent(file, tidy, error) ? tidy : file;
}

}  // namespace setpiece::formats
