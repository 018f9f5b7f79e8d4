// Whole files, read within a limit and written so that nothing is ever half there.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "xml/fault.hpp"

namespace setpiece {

inline constexpr std::size_t max_file_bytes = std::size_t{256} << 20U;

/// Throws BadInput if a file of this size is over the limit.
void check_file_size(std::size_t bytes, const std::string& file);

/// Throws BadInput if the file cannot be read or is over the limit.
std::string read_file(const std::filesystem::path& file);

/// Leaves the old file or the new one, never a part of either. A symbolic link is followed and permissions
/// are kept; a device or a pipe is simply written to. Throws BadInput on failure.
void write_atomically(const std::filesystem::path& file, std::string_view bytes);

/// The same for a file that is too large to hold: `piece` is called until it gives an empty one.
void write_in_pieces(const std::filesystem::path& file, const std::function<std::string_view()>& piece);

struct FileBytes {
  std::filesystem::path file;
  std::string_view bytes;
};

/// As write_atomically() for each, but all are on the disk before the first takes its name, so a full disk
/// changes none. They then take their names in order; a file may come twice. Throws BadInput on failure.
void write_together(std::span<const FileBytes> files);

/// Whether both exist, and are one file or folder.
bool same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// Makes the folder and those above it, where they are missing. Throws BadInput on failure.
void make_folder(const std::filesystem::path& folder);

}  // namespace setpiece
