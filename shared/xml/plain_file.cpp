#include "xml/plain_file.hpp"

#include "xml/fault.hpp"

namespace setpiece {

namespace fs = std::filesystem;

bool is_plain_file(const fs::path& file) {
  // The kernel's own files look regular, but have no size.
  std::error_code error;
  return fs::is_regular_file(file, error) && fs::file_size(file, error) > 0 && !error;
}

void refuse_link(const fs::path& file) {
  std::error_code missing;
  const fs::file_status status = fs::symlink_status(file, missing);
  if (fs::is_symlink(status) || fs::is_other(status))
    throw BadInput({file.string()}, "this is a link, a pipe or a device, which leads elsewhere; remove it");
}

}  // namespace setpiece
