// The fuzzer's commands. All but `run` work in any build.
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <set>
#include <sstream>

#include "mutator.hpp"
#include "support/source_dir.hpp"
#include "xml/safe_file.hpp"

#ifdef SETPIECE_LIBFUZZER
extern "C" int LLVMFuzzerRunDriver(int* count, char*** words, int (*take)(const std::uint8_t*, std::size_t));
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t most);
#endif

using namespace setpiece;
using namespace setpiece::fuzz;

namespace {

namespace fs = std::filesystem;

constexpr std::string_view usage = R"(Usage: fuzz list                       name the targets
       fuzz seeds FOLDER [TARGET]      write the seeds, in a folder for each target
       fuzz replay TARGET FILE...      say what comes of each file
       fuzz found                      check that tests/fuzz/found gets the answers listed there
       fuzz shake COUNT [TARGET]       try the seeds and so many mutations, without coverage
       fuzz sweep TARGET...            try each value of the seeds at the ends of its range
       fuzz run TARGET SEEDS CORPUS [FLAG...]
                                       run libFuzzer, in a sanitize build; campaign.sh calls this
A finding is kept in the working folder. If shake or sweep crashes, its input is in $TMPDIR/setpiece-test-*/last-input.
)";

/// A file, or those in a folder, by name.
Texts files_at(const fs::path& path) {
  std::set<fs::path> names{path};
  if (fs::is_directory(path)) names.insert(fs::directory_iterator(path), {});
  Texts texts;
  for (const fs::path& name : names)
    if (fs::is_regular_file(name)) texts.push_back(test::contents(name));
  return texts;
}

Mutator mutator_for(const Target& target, Texts examples) {
  for (const std::string& path : target.lore)
    for (std::string& text : files_at(test::source_dir() / path)) examples.push_back(std::move(text));
  return {target.grammar, examples};
}

struct Answer {
  enum class Kind : std::uint8_t { Accepted, Refused, Finding };
  Kind kind = Kind::Accepted;
  std::string words = "accepted";
  std::string cause;  ///< Of a refusal's first error.
};

Answer answer_to(const Target& target, std::string_view input) {
  try {
    target.take(input);
    return {};
  } catch (const BadInput& refusal) {
    const std::vector<Fault>& faults = refusal.faults();
    if (faults.empty() || faults.front().cause.empty())
      return {Answer::Kind::Finding, "a refusal gives no cause"};
    const auto error = std::ranges::find(faults, Severity::Error, &Fault::severity);
    return {Answer::Kind::Refused, refusal.what(), error != faults.end() ? error->cause : ""};
  } catch (const std::exception& escaped) {
    return {Answer::Kind::Finding, escaped.what()};
  }
}

/// Counts what comes of a target's inputs, and keeps one for each finding in the working folder.
class Trial {
 public:
  explicit Trial(const Target& target, bool leaves_trail = true)
      : target_(&target), leaves_trail_(leaves_trail) {}

  Answer take(std::string_view input) {
    // Without libFuzzer, this is all that a crash leaves.
    if (leaves_trail_) desk().write("last-input", input);
    Answer answer = answer_to(*target_, input);
    ++inputs_;
    accepted_ += answer.kind == Answer::Kind::Accepted ? 1 : 0;
    if (answer.kind == Answer::Kind::Finding) keep(answer.words, input);
    return answer;
  }

  void keep(const std::string& finding, std::string_view input) {
    std::string kind = finding.substr(0, 90);
    std::erase_if(kind, [](char letter) { return letter >= '0' && letter <= '9'; });
    if (!findings_.insert(kind).second) return;
    const std::string file =
        fmt::format("finding-{}-{:06x}", target_->name, std::hash<std::string>{}(kind)&0xffffffU);
    std::ofstream(file, std::ios::binary) << input;
    fmt::print(stderr, "FINDING in {}: {}\n", file, finding);
  }

  /// Returns whether there was no finding.
  [[nodiscard]] bool report() const {
    fmt::print("{:<18} {:>8} inputs, {:>8} accepted, {} findings\n", target_->name, inputs_, accepted_,
               findings_.size());
    std::fflush(stdout);
    return findings_.empty();
  }

 private:
  const Target* target_;
  bool leaves_trail_;
  long inputs_ = 0;
  long accepted_ = 0;
  std::set<std::string> findings_;
};

bool shake(const Target& target, int count) {
  Texts pool = target.seeds();
  const Mutator mutator = mutator_for(target, pool);
  Trial trial(target);
  for (const std::string& seed : pool)
    if (const Answer answer = trial.take(seed); answer.kind == Answer::Kind::Refused)
      trial.keep("a seed is refused: " + answer.words, seed);
  // Changes that are accepted pile up for a while.
  const Texts seeds = pool;
  Rng rng{static_cast<std::uint64_t>(count)};
  for (; count > 0; --count) {
    const int at = rng.below(static_cast<int>(pool.size()));
    if (rng.below(30) == 0) pool[at] = seeds[at];
    std::string input = pool[at];
    mutator.mutate(input, rng);
    if (trial.take(input).kind == Answer::Kind::Accepted) pool[at] = std::move(input);
  }
  return trial.report();
}

bool sweep(const Target& target) {
  const Texts seeds = target.seeds();
  Trial trial(target);
  mutator_for(target, seeds).sweep(seeds, [&trial](const std::string& input) {
    const Answer answer = trial.take(input);
    return answer.kind == Answer::Kind::Refused ? answer.cause : "";
  });
  return trial.report();
}

const Target& target_called(const std::vector<Target>& targets, std::string_view name) {
  const auto found = std::ranges::find(targets, name, &Target::name);
  if (found == targets.end()) throw std::runtime_error(fmt::format("there is no target called \"{}\"", name));
  return *found;
}

/// Each line of answers.txt is a target, a file, and words that its answer must hold.
bool check_found(const std::vector<Target>& targets) {
  const fs::path folder = test::source_dir() / "tests/fuzz/found";
  std::istringstream lines(shipped("tests/fuzz/found/answers.txt"));
  bool sound = true;
  for (std::string name, file, words; std::getline(lines >> name >> file >> std::ws, words);) {
    const Answer answer = answer_to(target_called(targets, name), test::contents(folder / file));
    if (answer.kind != Answer::Kind::Finding && answer.words.find(words) != std::string::npos) continue;
    fmt::print(stderr, "{} should get \"{}\", but gets: {}\n", file, words, answer.words);
    sound = false;
  }
  return sound;
}

void write_seeds(const Target& target, const fs::path& folder) {
  fs::create_directories(folder / target.name);
  int number = 0;
  for (const std::string& seed : target.seeds())
    std::ofstream(folder / target.name / fmt::format("seed-{:03}", ++number), std::ios::binary) << seed;
}

#ifdef SETPIECE_LIBFUZZER
// libFuzzer calls plain functions, and ends the program itself.
std::optional<Trial> running;
std::optional<Mutator> structured;

int run(const Target& target, Texts words) {
  running.emplace(target, false);
  if (target.grammar != Grammar::Bytes) structured = mutator_for(target, files_at(words.at(1)));
  std::atexit([] {
    if (running->report()) return;
    fs::remove_all(desk().path());
    std::_Exit(1);
  });
  // libFuzzer adds to the first folder that it is given.
  std::swap(words.at(1), words.at(2));
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);

  for (std::string& word : words) pointers.push_back(word.data());
  int count = static_cast<int>(pointers.size());
  pointers.push_back(nullptr);
  char** first = pointers.data();
  return LLVMFuzzerRunDriver(&count, &first, [](const std::uint8_t* bytes, std::size_t size) {
    const std::string_view input(reinterpret_cast<const char*>(bytes), size);
    const Answer::Kind kind = running->take(input).kind;
    // There are so many ways to be refused that they would soon be the whole corpus.
    return kind == Answer::Kind::Accepted || (kind == Answer::Kind::Refused && by_lot(input, 61)) ? 0 : -1;
  });
}
#else
int run(const Target& /*target*/, const Texts& /*words*/) {
  throw std::runtime_error("this build has no libFuzzer; use ./run fuzz");
}
#endif

bool replay_files(const Target& target, std::span<const std::string> files) {
  bool sound = true;
  for (const std::string& file : files) {
    const Answer answer = answer_to(target, read_file(file));
    fmt::print("{}: {}\n", file, answer.words);
    sound = sound && answer.kind != Answer::Kind::Finding;
  }
  return sound;
}

int obey(const Texts& words) {
  std::vector<Target> targets;
  for (const auto add : {add_file_targets, add_play_targets, add_kept_targets, add_exchange_targets})
    add(targets);
  const std::string command = words.size() > 1 ? words[1] : "";
  if ((command == "seeds" || command == "shake") && words.size() > 3)
    targets = {target_called(targets, words[3])};

  bool sound = true;
  if (command == "list") {
    for (const Target& target : targets) fmt::print("{}\n", target.name);
  } else if (command == "found") {
    sound = check_found(targets);
  } else if (command == "seeds" && words.size() > 2) {
    for (const Target& target : targets) write_seeds(target, words[2]);
  } else if (command == "shake" && words.size() > 2) {
    for (const Target& target : targets) sound = shake(target, std::stoi(words[2])) && sound;
  } else if (command == "sweep" && words.size() > 2) {
    for (const std::string& name : std::span(words).subspan(2))
      sound = sweep(target_called(targets, name)) && sound;
  } else if (command == "replay" && words.size() > 3) {
    sound = replay_files(target_called(targets, words[2]), std::span(words).subspan(3));
  } else if (command == "run" && words.size() > 4) {
    return run(target_called(targets, words[2]), {words.begin() + 2, words.end()});
  } else {
    fmt::print(stderr, "{}", usage);
    return 2;
  }
  return sound ? 0 : 1;
}

}  // namespace

#ifdef SETPIECE_LIBFUZZER
/// One change in five is libFuzzer's own, to the bytes.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size, std::size_t most,
                                               unsigned seed) {
  Rng rng{seed};
  if (!structured || rng.below(5) == 0) return LLVMFuzzerMutate(bytes, size, most);
  std::string text(bytes, bytes + size);
  structured->mutate(text, rng);
  if (text.size() > most) return LLVMFuzzerMutate(bytes, size, most);
  std::memcpy(bytes, text.data(), text.size());
  return text.size();
}
#endif

int main(int count, char** words) {
  try {
    for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"})
      setenv(variable, desk().path().c_str(), 1);
    return obey({words, words + count});
  } catch (const std::exception& failure) {
    std::fprintf(stderr, "fuzz: %s\n", failure.what());
    return 2;
  }
}
