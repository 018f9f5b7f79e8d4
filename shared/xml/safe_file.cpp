#include "xml/safe_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>
#include <utility>
#include <vector>

#include "xml/text.hpp"

namespace setpiece {
namespace {

namespace fs = std::filesystem;

/// Passes on the result of a system call, unless it failed.
template <class Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category());
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (number_ >= 0) ::close(number_);
  }
  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

void write_all(const Descriptor& out, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(out.number(), bytes.data(), bytes.size());
    if (written < 0 && errno == EINTR) continue;
    bytes.remove_prefix(checked(written));
  }
}

using Pieces = std::function<std::string_view()>;

void write_all(const Descriptor& out, const Pieces& piece) {
  for (std::string_view bytes = piece(); !bytes.empty(); bytes = piece()) write_all(out, bytes);
}

/// Unlike fs::canonical, this follows a link to a file that is not there yet.
fs::path follow_links(fs::path file) {
  constexpr int most_links = 40;
  for (int links = 0; fs::is_symlink(file); ++links) {
    if (links == most_links) throw std::system_error(ELOOP, std::generic_category());
    file = file.parent_path() / fs::read_symlink(file);
  }
  return file;
}

constexpr std::string_view draft_prefix = ".setpiece-";
constexpr std::string_view draft_suffix = ".tmp";

/// Whether it is a draft whose writer has gone. The lock speaks for a writer on another machine, or in
/// another container, whose process number means nothing here.
bool is_abandoned(const fs::path& file) {
  const std::string name = file.filename().string();
  if (!name.starts_with(draft_prefix) || !name.ends_with(draft_suffix)) return false;
  const std::string_view numbers = std::string_view(name).substr(draft_prefix.size());
  const pid_t writer = text::number<int>(numbers.substr(0, numbers.find('-'))).value_or(0);
  if (writer <= 0 || ::kill(writer, 0) == 0 || errno != ESRCH) return false;
  const Descriptor draft(::open(file.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC));
  return draft.number() >= 0 && (::flock(draft.number(), LOCK_SH | LOCK_NB) == 0 || errno != EWOULDBLOCK);
}

void sweep_drafts(const fs::path& folder) {
  std::error_code error;
  for (fs::directory_iterator at(folder, error), end; !error && at != end; at.increment(error))
    if (is_abandoned(at->path())) ::unlink(at->path().c_str());
}

/// Opens a new hidden file in `folder`, and says which in `name`.
int create_draft(const fs::path& folder, fs::path& name) {
  sweep_drafts(folder);
  for (int attempt = 0;; ++attempt) {
    name = folder / fmt::format("{}{}-{}{}", draft_prefix, ::getpid(), attempt, draft_suffix);
    const int number = ::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (number >= 0 || errno != EEXIST) return checked(number);
  }
}

/// A file's next bytes, under a hidden name beside it. They go with this object unless they are published.
class Draft {
 public:
  explicit Draft(const fs::path& file)
      : file_(follow_links(file)),
        folder_(file_.has_parent_path() ? file_.parent_path() : "."),
        out_(create_draft(folder_, name_)) {
    ::flock(out_.number(), LOCK_EX | LOCK_NB);
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() {
    if (!name_.empty()) ::unlink(name_.c_str());
  }

  void fill(const Pieces& piece) {
    if (const fs::file_status old = fs::status(file_); fs::exists(old)) {
      // Renaming would get round a file's being read-only.
      checked(::access(file_.c_str(), W_OK));
      // Not checked: some file systems have no permissions to keep.
      ::fchmod(out_.number(), static_cast<mode_t>(old.permissions()));
    }
    write_all(out_, piece);
    checked(::fsync(out_.number()));
  }

  void publish() {
    // The file may be one that its readers lock.
    ::flock(out_.number(), LOCK_UN);
    checked(std::rename(name_.c_str(), file_.c_str()));
    name_.clear();
    // The new name is safe from a power cut once its folder is on the disk too.
    const Descriptor listing(::open(folder_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (listing.number() >= 0) ::fsync(listing.number());
  }

 private:
  fs::path file_;
  fs::path folder_;
  fs::path name_;
  Descriptor out_;
};

/// A device or a pipe is simply written to, and has no draft.
std::unique_ptr<Draft> draft_of(const fs::path& file, const Pieces& piece) {
  if (const fs::file_status old = fs::status(file); fs::exists(old) && !fs::is_regular_file(old)) {
    write_all(Descriptor(checked(::open(file.c_str(), O_WRONLY | O_CLOEXEC))), piece);
    return nullptr;
  }
  auto draft = std::make_unique<Draft>(file);
  draft->fill(piece);
  return draft;
}

Pieces in_one_piece(std::string_view bytes) {
  return [bytes]() mutable { return std::exchange(bytes, {}); };
}

BadInput failure(const fs::path& file, std::string_view doing, const std::system_error& error) {
  return {{file.string()}, fmt::format("cannot {}: {}", doing, text::lower(error.code().message()))};
}

}  // namespace

void check_file_size(std::size_t bytes, const std::string& file) {
  if (bytes > max_file_bytes)
    throw BadInput({file}, fmt::format("the file is larger than the limit of {} MB", max_file_bytes >> 20U));
}

std::string read_file(const fs::path& file) {
  try {
    const Descriptor in(checked(::open(file.c_str(), O_RDONLY | O_CLOEXEC)));
    const std::size_t expected = fs::is_regular_file(file) ? fs::file_size(file) : 0;
    check_file_size(expected, file.string());
    std::string bytes;
    bytes.reserve(expected);
    std::array<char, 65536> chunk{};
    while (const ssize_t count = ::read(in.number(), chunk.data(), chunk.size())) {
      if (count < 0 && errno == EINTR) continue;
      check_file_size(bytes.size() + checked(count), file.string());
      bytes.append(chunk.data(), count);
    }
    return bytes;
  } catch (const std::system_error& error) {
    throw failure(file, "read", error);
  }
}

void write_atomically(const fs::path& file, std::string_view bytes) {
  write_in_pieces(file, in_one_piece(bytes));
}

void write_in_pieces(const fs::path& file, const Pieces& piece) {
  try {
    if (const auto draft = draft_of(file, piece)) draft->publish();
  } catch (const std::system_error& error) {
    throw failure(file, "write", error);
  }
}

void write_together(std::span<const FileBytes> files) {
  std::vector<std::unique_ptr<Draft>> drafts(files.size());
  std::size_t at = 0;
  try {
    for (; at < files.size(); ++at) drafts[at] = draft_of(files[at].file, in_one_piece(files[at].bytes));
    for (at = 0; at < files.size(); ++at)
      if (drafts[at]) drafts[at]->publish();
  } catch (const std::system_error& error) {
    throw failure(files[at].file, "write", error);
  }
}

bool same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code missing;
  return std::filesystem::equivalent(a, b, missing);
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw BadInput({folder.string()}, "cannot make this folder: " + error.message());
}

}  // namespace setpiece
