// What a study is, as it is kept in its folder. docs/formats.md describes the files.
#pragma once

#include <filesystem>

#include "study/programme.hpp"

namespace setpiece::study {

struct Manifest {
  Programme programme;
  int revision = 0;   ///< Of its rules.
  std::string start;  ///< The fingerprint of its scenario or save.

  static Manifest of(const Programme& programme);
  /// Throws BadInput, with any warnings about the scenario left out.
  static Manifest load(const std::filesystem::path& folder, const Catalogue& catalogue);
  /// Throws BadInput.
  void save(const std::filesystem::path& folder) const;

  /// How the games of another differ from this one's, as in "other players"; empty if a game of the same
  /// number is the same game.
  [[nodiscard]] std::string difference(const Manifest& other) const;
};

/// Inside a study's folder.
std::filesystem::path manifest_file(const std::filesystem::path& folder);
std::filesystem::path logbook_file(const std::filesystem::path& folder);
/// Throws BadInput if a part of the record is a link, a pipe or a device: the folder may be a stranger's.
void refuse_record_links(const std::filesystem::path& folder);

}  // namespace setpiece::study
