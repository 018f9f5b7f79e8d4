// A PNG of a generated 100x100 battle at 64 pixels a hex, beside Tiled's tmxrasterizer on the same ground.
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "bench/measure.hpp"

using namespace setpiece;
namespace fs = std::filesystem;

namespace {

constexpr int rounds = 5;
constexpr int no_such_program = 127;

struct Cost {
  double wall = 0;
  double cpu = 0;
  double megabytes = 0;
};

struct Missing : std::runtime_error {
  using std::runtime_error::runtime_error;
};

Cost run(std::vector<std::string> words) {
  std::vector<char*> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
  std::fflush(stdout);
  int status = -1;
  rusage usage{};
  const double wall = bench::seconds([&] {
    const pid_t child = fork();
    if (child == 0) {
      if (std::freopen("/dev/null", "w", stdout) != nullptr &&
          std::freopen("/dev/null", "w", stderr) != nullptr)
        execvp(arguments[0], arguments.data());
      _exit(no_such_program);
    }
    if (child > 0) wait4(child, &status, 0, &usage);
  });
  if (WIFEXITED(status) && WEXITSTATUS(status) == no_such_program)
    throw Missing(words[0] + " is not installed");
  if (status != 0) throw std::runtime_error(fmt::format("this failed: {}", fmt::join(words, " ")));
  const auto seconds = [](timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  };
  return {wall, seconds(usage.ru_utime) + seconds(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024};  // NOLINT(cppcoreguidelines-pro-type-union-access)
}

/// "4832 x 5602 pixels, 30.1 MB".
std::string described(const fs::path& png) {
  std::ifstream in(png, std::ios::binary);
  in.seekg(16);
  std::array<int, 2> sides{};
  for (int byte = 0; byte < 8; ++byte) sides.at(byte / 4) = sides.at(byte / 4) * 256 + in.get();
  return fmt::format("{} x {} pixels, {:.1f} MB", sides[0], sides[1],
                     static_cast<double>(fs::file_size(png)) / 1e6);
}

/// Returns the median wall time.
double report(std::string_view who, const std::vector<Cost>& costs, const fs::path& png) {
  const auto median = [&](double Cost::*figure) {
    std::vector<double> figures(costs.size());
    std::ranges::transform(costs, figures.begin(), figure);
    return bench::median(figures);
  };
  bench::report(fmt::format("{}: wall time, median of {}", who, rounds), median(&Cost::wall),
                "s      " + described(png));
  bench::report(fmt::format("{}: CPU time", who), median(&Cost::cpu), "s");
  bench::report(fmt::format("{}: peak memory", who), median(&Cost::megabytes), "MB");
  return median(&Cost::wall);
}

bool compare(const std::string& cli, const fs::path& folder) {
  const std::string battle = folder / "battle.xml";
  const std::string map = folder / "battle.tmx";
  const std::string our_picture = folder / "ours.png";
  const std::string their_picture = folder / "theirs.png";
  run({cli, "new", "--rules", "siege", "--size", "100x100", "--seed", "1", "-o", battle});
  run({cli, "convert", battle, map});
  std::vector<Cost> ours(rounds);
  std::vector<Cost> theirs(rounds);
  for (int round = 0; round < rounds; ++round) {
    ours[round] = run({cli, "render", battle, "-o", our_picture, "--hex-size", "64"});
    try {
      theirs.at(round) = run({"tmxrasterizer", map, their_picture});
    } catch (const Missing& missing) {
      if (round == 0) fmt::print("  The comparison is skipped: {}.\n", missing.what());
    }
  }
  const double our_time = report("render, 100x100 at 64 pixels", ours, our_picture);
  if (!fs::exists(their_picture)) return true;
  const double their_time = report("tmxrasterizer", theirs, their_picture);
  return bench::report_against("the one against the other", our_time / their_time, "times", 1);
}

}  // namespace

int main() {
  const fs::path folder = fs::temp_directory_path() / fmt::format("setpiece-bench-{}", getpid());
  bool met = false;
  try {
    const char* programs = std::getenv("SETPIECE_BIN_DIR");
    if (programs == nullptr) throw std::runtime_error("SETPIECE_BIN_DIR is not set; use ./run bench render");
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    fs::create_directory(folder);
    met = compare(fs::path(programs) / "setpiece-cli", folder);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  }
  std::error_code ignored;
  fs::remove_all(folder, ignored);
  return met ? 0 : 1;
}
