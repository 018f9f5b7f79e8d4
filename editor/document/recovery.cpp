// Each editor with unsaved work has a folder, which it keeps locked. The system drops the lock however the
// editor ends, so an unlocked folder is a leftover.
#include "editor/document/recovery.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <optional>

#include "editor/document/fresh.hpp"
#include "editor/document/parts.hpp"
#include "editor/document/worker.hpp"
#include "formats/places.hpp"
#include "formats/scenario_xml.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view copy_name = "unsaved.xml";
constexpr formats::Format recovery_format{"recovery", "a copy of unsaved work", 1};

fs::path recovery_folder() {
  return user_data_dir() / "recovery";
}

class FolderLock {
 public:
  /// `how` is as for flock(). A game started for a play-test must not inherit the lock.
  FolderLock(const fs::path& folder, int how)
      : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)),
        refused_(descriptor_ >= 0 && ::flock(descriptor_, how) != 0 && errno == EWOULDBLOCK) {}
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }

  [[nodiscard]] bool held_by_another() const { return refused_; }

 private:
  int descriptor_;
  bool refused_;
};

bool is_in_use(const fs::path& folder) {
  return FolderLock(folder, LOCK_SH | LOCK_NB).held_by_another();
}

/// Removes the folders of editors that were killed before their first copy was whole.
void sweep_empty_folders() {
  const FolderLock nobody_is_starting(recovery_folder(), LOCK_EX | LOCK_NB);
  if (nobody_is_starting.held_by_another()) return;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(recovery_folder(), error)) {
    const fs::path& folder = entry.path();
    if (!folder.filename().string().starts_with("editor-") || is_in_use(folder)) continue;
    if (!fs::exists(folder / copy_name, error) && !error) fs::remove_all(folder, error);
  }
}

/// It holds the very text of each file, so that nothing is lost by packing them together.
xml::Element copy_of(const Scenario& scenario, Files::Ledger known) {
  xml::Element root{.name = "recovery"};
  root.set("version", recovery_format.version);
  root.set("original", file_of(scenario).string()).set("title", scenario.title);
  root.add("own").text = own_part(scenario).bytes;
  for (Part& part : shared_parts(scenario)) {
    root.add("shared").set("path", part.file.string()).text = std::move(part.bytes);
    if (part.attached) known.emplace(part.file, *part.attached);
  }
  for (const auto& [file, digests] : known)
    root.add("known")
        .set("path", file.string())
        .set("on-disk", std::to_string(digests.on_disk))
        .set("as-written", std::to_string(digests.as_written));
  return root;
}

std::string attribute(const xml::Element& element, std::string_view name) {
  const std::string* value = element.find(name);
  return value != nullptr ? *value : "";
}

xml::Element unpack(const xml::Element& root, std::string_view kind, const std::string& path,
                    const std::string& origin) {
  for (const xml::Element& child : root.children)
    if (child.name == kind && attribute(child, "path") == path) return xml::parse(child.text, origin);
  throw BadInput(root.origin, "this copy is not whole: it lacks " + (path.empty() ? "its scenario" : path));
}

Files::Ledger ledger_of(const xml::Element& root) {
  Files::Ledger known;
  for (const xml::Element& child : root.children) {
    const auto number = [&](std::string_view name) {
      return text::number<std::uint64_t>(attribute(child, name)).value_or(0);
    };
    if (child.name == "known") known[attribute(child, "path")] = {number("on-disk"), number("as-written")};
  }
  return known;
}

}  // namespace

struct Recovery::Parts {
  Parts(std::chrono::milliseconds delay, std::function<void()> listener)
      : on_failure(std::move(listener)), worker(delay) {}

  std::function<void()> on_failure;
  std::function<void()> last_write;

  int exceptions = std::uncaught_exceptions();
  bool kept = false;
  std::shared_ptr<const Scenario> watched;  ///< Null while there is nothing to keep.
  fs::path home = recovery_folder();
  std::mutex mutex;  ///< Guards the next.
  std::string failure;
  // Only the worker touches these two.
  fs::path folder;
  std::optional<FolderLock> lock;
  Worker worker;  ///< Last, so that it stops before the rest goes.

  void write(const Scenario& scenario, const Files::Ledger& known) {
    try {
      std::error_code error;
      if (!lock || !fs::is_directory(folder, error)) {
        make_folder(home);
        const FolderLock starting(home, LOCK_SH);
        folder = make_fresh_folder(home / "editor");
        lock.emplace(folder, LOCK_EX);
      }
      xml::save(copy_of(scenario, known), folder / copy_name);
      report("");
    } catch (const std::exception& trouble) {
      report(trouble.what());
      if (on_failure) on_failure();
    }
  }

  void remove() {
    std::error_code ignored;
    if (lock) fs::remove_all(folder, ignored);
    lock.reset();
    report("");
  }

  void report(std::string cause) {
    const std::lock_guard guard(mutex);
    failure = std::move(cause);
  }
};

Recovery::Recovery(std::chrono::milliseconds delay, std::function<void()> on_failure)
    : parts_(std::make_unique<Parts>(delay, std::move(on_failure))) {}

Recovery::~Recovery() {
  if (!parts_->kept && std::uncaught_exceptions() == parts_->exceptions)
    parts_->worker.post([parts = parts_.get()] { parts->remove(); });
  flush();
}

void Recovery::watch(const Document& document, const Files& files) {
  Parts* parts = parts_.get();
  const std::shared_ptr<const Scenario> unsaved = document.modified() ? document.snapshot() : nullptr;
  if (unsaved == parts->watched) return;
  parts->watched = unsaved;
  if (unsaved) {
    parts->last_write = [parts, unsaved, known = files.known()] { parts->write(*unsaved, known); };
    parts->worker.post(parts->last_write);
  } else {
    parts->worker.post([parts] { parts->remove(); });
    // A copy that outlived a save would be offered as newer than the file.
    parts->worker.hurry();
  }
}

void Recovery::flush() {
  parts_->worker.finish();
}

void Recovery::keep() {
  parts_->kept = true;
  // There may be room by now.
  if (parts_->watched && !failure().empty()) parts_->worker.post(parts_->last_write);
}

std::string Recovery::failure() const {
  const std::lock_guard guard(parts_->mutex);
  return parts_->failure;
}

std::vector<Leftover> leftovers() {
  sweep_empty_folders();
  std::vector<Leftover> found;
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(recovery_folder(), error)) {
    const fs::path copy = entry.path() / copy_name;
    const fs::file_time_type written = fs::last_write_time(copy, error);
    if (error || is_in_use(entry.path())) continue;
    Leftover left{.copy = copy, .written = std::chrono::file_clock::to_sys(written)};
    try {
      const xml::Element root = xml::load(copy);
      left.original = attribute(root, "original");
      left.title = attribute(root, "title");
    } catch (const BadInput&) {
      // It is listed all the same, so that recover() can say what is wrong and the user can discard it.
    }
    found.push_back(std::move(left));
  }
  std::ranges::sort(found, std::ranges::greater{}, &Leftover::written);
  return found;
}

Opened recover(const Leftover& leftover, const Catalogue& catalogue) {
  const xml::Element root = xml::load(leftover.copy);
  Faults faults;
  xml::Reader reader(root, faults);
  formats::check_format(reader, recovery_format, formats::Standing::Root);
  Scenario home;
  home.source.origin.file = attribute(root, "original");
  const formats::Supplier from_copy = [&](const std::string& name) {
    const std::string path = locate(home, name).string();
    return unpack(root, "shared", path, path);
  };
  Scenario scenario = formats::collecting(faults, [&](Faults& found) {
    return formats::read_draft(unpack(root, "own", "", home.source.origin.file), catalogue, found, from_copy);
  });
  const RuleSet& rules = *find_rules(catalogue, scenario.rules);
  Opened opened{Document(rules, std::move(scenario)), Files(ledger_of(root)), faults.all()};
  opened.document.mark_unsaved();
  return opened;
}

void discard(const Leftover& leftover) {
  const fs::path folder = leftover.copy.parent_path();
  std::error_code ignored;
  if (folder.parent_path() == recovery_folder() && !is_in_use(folder)) fs::remove_all(folder, ignored);
}

}  // namespace setpiece::editor
