// What the four formats share at the root: a name that says which it is, and a version.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

#include "xml/reader.hpp"
#include "xml/writer.hpp"

namespace setpiece::formats {

struct Format {
  std::string_view root;
  std::string_view what;
  int version = 1;
};

inline constexpr Format scenario_format{"scenario", "a scenario", 1};
inline constexpr Format board_format{"board", "a board", 1};
inline constexpr Format sheet_format{"counters", "a counter sheet", 1};
inline constexpr Format save_format{"save", "a saved game", 1};

/// Whether an element is the root of a file, or stands inside another and goes by that one's version.
enum class Standing : std::uint8_t { Root, Inside };

/// The refusal of a file from a newer program. It is reported alone, since its other faults may be none at
/// all.
class NewerFile : public BadInput {
 public:
  using BadInput::BadInput;
};

/// Throws NewerFile if the element's version is later than the format's.
void refuse_newer(const xml::Element& element, const Format& format);

/// Throws BadInput if the element is of another format or of a newer version, since no more can be read.
void check_format(xml::Reader& reader, const Format& format, Standing standing);

xml::Writer begin_format(const Format& format, Standing standing, const xml::Source& source);

/// The folder that a file's references start from: for a symbolic link, that of the file itself.
std::filesystem::path home_folder(const std::filesystem::path& file);

/// Faults are found kind by kind, but are easier to mend from the top of each file down.
void add_in_order(std::vector<Fault> found, Faults& faults);

/// Returns what `read` makes, having added all that it reported or threw to `faults`. If any of that is an
/// error, it throws BadInput with every fault.
template <class Read>
auto collecting(Faults& faults, const Read& read) {
  Faults found;
  try {
    auto result = read(found);
    if (!found.has_errors()) {
      add_in_order(found.all(), faults);
      return result;
    }
  } catch (const NewerFile& newer) {
    faults.add(newer.faults().front());
    throw;
  } catch (const BadInput& failure) {
    for (const Fault& fault : failure.faults()) found.add(fault);
  }
  add_in_order(found.all(), faults);
  throw BadInput(faults.all());
}

}  // namespace setpiece::formats
