#include "xml/safe_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>

#include "support/catch.hpp"
#include "support/scratch.hpp"
#include "support/texts.hpp"

using namespace setpiece;
using namespace setpiece::test;
namespace fs = std::filesystem;

namespace {

auto files_in(const Scratch& folder) {
  return std::distance(fs::directory_iterator(folder.path()), fs::directory_iterator());
}

/// While it lasts, a write past this size fails as it would on a full disk.
class SizeLimit {
 public:
  explicit SizeLimit(rlim_t bytes) : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &old_);
    const rlimit limit{bytes, old_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &limit);
  }
  ~SizeLimit() {
    setrlimit(RLIMIT_FSIZE, &old_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit old_{};
};

}  // namespace

TEST_CASE("a file is replaced with its permissions, and nothing is left beside it") {
  const Scratch folder;
  const fs::path file = folder.write("é a.xml", "old and longer");
  const fs::perms private_to_owner = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(file, private_to_owner);
  write_atomically(file, "new");
  CHECK(read_file(file) == "new");
  CHECK(fs::status(file).permissions() == private_to_owner);
  CHECK(files_in(folder) == 1);
}

TEST_CASE("a link is written through, even to a file that is not there yet") {
  const Scratch folder;
  fs::create_symlink("real", folder / "link");
  for (const char* bytes : {"first", "second"}) {
    write_atomically(folder / "link", bytes);
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(contents(folder / "real") == bytes);
  }
}

TEST_CASE("a write that runs out of room leaves the old file whole") {
  const Scratch folder;
  const fs::path file = folder.write("a", "old");
  const std::string message = refusal([&] {
    const SizeLimit limit(100);
    write_atomically(file, std::string(1000, 'x'));
  });
  CHECK(message.starts_with(file.string() + ": cannot write: "));
  CHECK(contents(file) == "old");
  CHECK(files_in(folder) == 1);
}

TEST_CASE("files that are written together all stay old if the last has no room") {
  const Scratch folder;
  const std::string large(1000, 'x');
  const std::array<FileBytes, 2> files{
      {{folder.write("a", "old a"), "new a"}, {folder.write("b", "old b"), large}}};
  const std::string message = refusal([&] {
    const SizeLimit limit(100);
    write_together(files);
  });
  CHECK(message.starts_with(files[1].file.string() + ": cannot write: "));
  CHECK(contents(folder / "a") + contents(folder / "b") == "old aold b");
  CHECK(files_in(folder) == 2);
  write_together(files);
  CHECK(contents(folder / "a") + contents(folder / "b") == "new a" + large);
}

TEST_CASE("a write clears away the drafts of dead programs, and no others") {
  const Scratch folder;
  // Linux gives no process a number above 4,194,304.
  const fs::path dead = folder.write(".setpiece-5000000-0.tmp", "half");
  const fs::path elsewhere = folder.write(".setpiece-5000001-0.tmp", "half");
  const fs::path living = folder.write(".setpiece-" + std::to_string(::getppid()) + "-0.tmp", "half");
  const fs::path other = folder.write(".setpiece-notes.tmp", "mine");
  const int lock = ::open(elsewhere.c_str(), O_RDONLY);
  REQUIRE(::flock(lock, LOCK_EX) == 0);
  write_atomically(folder / "a", "new");
  ::close(lock);
  CHECK_FALSE(fs::exists(dead));
  for (const fs::path& kept : {elsewhere, living, other}) CHECK(fs::exists(kept));
}

TEST_CASE("places that cannot be written or read are named") {
  const Scratch folder;
  fs::create_symlink("loop", folder / "loop");
  for (const fs::path& file : {folder / "no/such", folder.path(), folder / "loop"}) {
    CHECK(refusal([&] { write_atomically(file, "x"); }).starts_with(file.string() + ": cannot write: "));
    CHECK(refusal([&] { read_file(file); }).starts_with(file.string() + ": cannot read: "));
  }
}

TEST_CASE("a file over the limit is refused unread") {
  const Scratch folder;
  const fs::path file = folder.write("huge", "");
  fs::resize_file(file, 256 * 1024 * 1024 + 1);
  CHECK(refusal([&] { read_file(file); }) == file.string() + ": the file is larger than the limit of 256 MB");
}
