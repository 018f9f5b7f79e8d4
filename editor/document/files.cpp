#include "editor/document/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <set>

#include "editor/document/edits.hpp"
#include "editor/document/fresh.hpp"
#include "editor/document/parts.hpp"
#include "formats/places.hpp"
#include "formats/scenario_file.hpp"
#include "formats/scenario_xml.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::editor {
namespace {

namespace fs = std::filesystem;
using Known = Files::Known;

std::optional<Known> recall(const Files::Ledger& ledger, const Part& part,
                            std::optional<std::uint64_t> on_disk) {
  const auto found = ledger.find(part.file);
  const bool attached_since = part.attached && part.attached->on_disk == on_disk;
  return found == ledger.end() || attached_since ? part.attached : found->second;
}

/// What a save will do.
class Plan {
 public:
  Plan(const Files::Ledger& ledger, const Scenario& scenario, const fs::path& file)
      : file_(real_path(file)), moves_(file_ != file_of(scenario)) {
    for (Part& part : shared_parts(scenario)) consider_shared(ledger, std::move(part));
    Scenario settled = scenario;
    settle(settled);
    Part own = own_part(settled);
    const auto on_disk = digest_on_disk(file_);
    const auto known = moves_ ? std::nullopt : recall(ledger, own, on_disk);
    if (!known || known->on_disk != on_disk || known->as_written != digest(own.bytes))
      write(std::move(own), known, on_disk);
  }

  /// Whether settle() does anything.
  [[nodiscard]] bool unsettled() const { return moves_ || !taken_in_.empty(); }

  void settle(Scenario& scenario) const {
    const auto taken = [&](const std::string& name) {
      return !name.empty() && taken_in_.contains(locate(scenario, name));
    };
    if (taken(scenario.board_file)) own_board(scenario);
    for (std::size_t at = 0; at < scenario.sheets.size(); ++at)
      if (taken(scenario.sheets[at].file)) own_sheet(scenario, at);
    if (moves_) move_home(scenario, file_);
  }

  /// The scenario's own file with every file that is to be written inside it.
  [[nodiscard]] std::string packed(Scenario scenario) const {
    settle(scenario);
    const auto written = [&](const std::string& name) {
      return !name.empty() && std::ranges::count(writes_, locate(scenario, name), &Part::file) > 0;
    };
    if (written(scenario.board_file)) own_board(scenario);
    for (std::size_t at = 0; at < scenario.sheets.size(); ++at)
      if (written(scenario.sheets[at].file)) own_sheet(scenario, at);
    return own_part(scenario).bytes;
  }

  [[nodiscard]] const fs::path& file() const { return file_; }
  /// The scenario's own comes last, so that it never names a file that is not there.
  [[nodiscard]] const std::vector<Part>& writes() const { return writes_; }
  [[nodiscard]] const std::vector<fs::path>& at_risk() const { return at_risk_; }

 private:
  void consider_shared(const Files::Ledger& ledger, Part part) {
    const auto on_disk = digest_on_disk(part.file);
    const auto known = recall(ledger, part, on_disk);
    const bool changed = !known || !on_disk || known->as_written != digest(part.bytes);
    if (is_shipped(part.file)) {
      if (changed || moves_ || part.attached) taken_in_.insert(part.file);
    } else if (changed) {
      write(std::move(part), known, on_disk);
    }
  }

  void write(Part part, std::optional<Known> known, std::optional<std::uint64_t> on_disk) {
    std::error_code error;
    if (fs::exists(part.file, error) && (!known || known->on_disk != on_disk)) at_risk_.push_back(part.file);
    writes_.push_back(std::move(part));
  }

  fs::path file_;
  bool moves_;
  std::set<fs::path> taken_in_;
  std::vector<Part> writes_;
  std::vector<fs::path> at_risk_;
};

/// A file that would never open again must not replace one that does.
void require_readable(const Scenario& scenario, const RuleSet& rules) {
  Faults faults;
  formats::read_draft(formats::write_scenario(scenario, formats::Standing::Root, std::nullopt), {&rules},
                      faults);
  faults.throw_if_errors();
}

/// The usual failures are found before anything is written, so that the files stay in step with each other.
void prepare(const Part& part) {
  check_file_size(part.bytes.size(), part.file.string());
  make_folder(part.file.parent_path());
  std::error_code error;
  if (fs::is_directory(part.file, error))
    throw BadInput({part.file.string()}, "cannot write: it is a folder");
  for (const fs::path& place : {part.file.parent_path(), part.file})
    if (fs::exists(place, error) && ::access(place.c_str(), W_OK) != 0)
      throw BadInput({place.string()}, "cannot write: it is read-only");
}

/// Several files cannot change in one step, and a new sheet may not fit the old scenario. So while they
/// change, the scenario's own file holds them all: wherever the save is cut off, it opens as the old or the
/// new.
void carry_out(const Plan& plan, const Scenario& scenario) {
  std::vector<FileBytes> files;
  files.reserve(plan.writes().size() + 2);
  for (const Part& part : plan.writes()) files.push_back({part.file, part.bytes});
  const bool read_only = ::access(plan.file().c_str(), W_OK) != 0 && errno != ENOENT;
  const std::string packed = files.size() > 1 && !read_only ? plan.packed(scenario) : "";
  std::string unchanged;
  if (!packed.empty() && packed.size() <= max_file_bytes) {
    if (files.back().file != plan.file()) {
      unchanged = read_file(plan.file());
      files.push_back({plan.file(), unchanged});
    }
    files.insert(files.begin(), {plan.file(), packed});
  }
  write_together(files);
}

/// The title as a file's name. Letters beyond ASCII stay as they are.
std::string stem_for(std::string_view title) {
  constexpr std::size_t longest = 80;
  std::string spaced = text::lower(title);
  std::ranges::replace_if(
      spaced, [](unsigned char each) { return each < 0x80 && std::isalnum(each) == 0; }, ' ');
  std::string stem;
  for (const std::string_view word : text::words(spaced))
    if (stem.size() + word.size() < longest) stem.append(stem.empty() ? "" : "-").append(word);
  return stem.empty() ? "untitled" : stem;
}

}  // namespace

std::vector<fs::path> Files::at_risk(const Scenario& scenario, const fs::path& file) const {
  return Plan(known_, scenario, file).at_risk();
}

std::vector<fs::path> Files::save(Document& document, const fs::path& file, Overwrite overwrite) {
  if (file.empty()) throw BadInput({}, "the file needs a name");
  require_unshipped(file);
  if (std::ranges::count(shared_files(document.scenario()), real_path(file)) > 0)
    throw BadInput({file.string()}, "the scenario needs this file; save it as another");
  document.end_stroke();
  const Plan plan(known_, document.scenario(), file);
  if (overwrite == Overwrite::No && !plan.at_risk().empty())
    throw BadInput({plan.at_risk().front().string()},
                   "this file holds other work, which saving would replace");
  if (!plan.writes().empty()) require_readable(document.scenario(), document.rules());
  for (const Part& part : plan.writes()) prepare(part);

  carry_out(plan, document.scenario());

  std::vector<fs::path> written;
  written.reserve(plan.writes().size());
  for (const Part& part : plan.writes()) {
    known_[part.file] = {digest(part.bytes), digest(part.bytes)};
    written.push_back(part.file);
  }
  if (plan.unsettled()) document.amend([&](Scenario& scenario) { plan.settle(scenario); });
  document.mark_saved();
  return written;
}

Opened open_scenario(const fs::path& file, const Catalogue& catalogue) {
  Faults faults;
  Scenario scenario = formats::collecting(faults, [&](Faults& found) {
    return formats::read_draft(xml::load(real_path(file)), catalogue, found);
  });
  std::vector<Part> parts = shared_parts(scenario);
  parts.push_back(own_part(scenario));
  Files::Ledger known;
  for (const Part& part : parts)
    known[part.file] = {digest_on_disk(part.file).value_or(0), digest(part.bytes)};
  const RuleSet& rules = *find_rules(catalogue, scenario.rules);
  return {Document(rules, std::move(scenario)), Files(std::move(known)), faults.all()};
}

bool needs_path(const Scenario& scenario) {
  return file_of(scenario).empty() || is_shipped(file_of(scenario));
}

fs::path save_path(const Scenario& scenario) {
  if (!needs_path(scenario)) return file_of(scenario);
  // A shipped scenario's name is taken too, since it would hide this one from the command line.
  std::set<std::string> taken;
  for (const auto& files : {shipped_scenarios(), user_scenarios()})
    for (const fs::path& file : files) taken.insert(text::lower(file.stem().string()));
  const fs::path original = file_of(scenario);
  const std::string wanted = original.empty() ? stem_for(scenario.title) : original.stem().string() + "-copy";
  return user_data_dir() / "maps" / (fresh_name(taken, wanted, '-') + ".xml");
}

PlayCopy::PlayCopy(const Scenario& scenario) {
  std::error_code error;
  const fs::path temporary = fs::temp_directory_path(error);
  file_ = make_fresh_folder((error ? user_data_dir() : temporary) / "setpiece-play") /
          (stem_for(scenario.title) + ".xml");
  Scenario copy = scenario;
  copy.tracing.reset();
  try {
    save_scenario(copy, file_, Packing::SelfContained);
  } catch (const BadInput&) {
    fs::remove_all(file_.parent_path(), error);
    throw;
  }
}

PlayCopy::~PlayCopy() {
  std::error_code ignored;
  fs::remove_all(file_.parent_path(), ignored);
}

}  // namespace setpiece::editor
