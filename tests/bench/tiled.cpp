// Loading and saving a map of 1000 by 1000 hexes, beside Tiled's own --export-map on the same ground.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <random>
#include <span>

#include "bench/measure.hpp"
#include "support/packed.hpp"
#include "support/scratch.hpp"

namespace setpiece::bench {
namespace {

constexpr int side = 1000;
constexpr int rounds = 5;
constexpr double most_megabytes = 150;

using Command = std::vector<std::string>;

/// The runs of one command.
struct Timing {
  std::string what;
  Command command;
  std::vector<double> wall;
  std::vector<double> processor;
  double megabytes = 0;

  void run() {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& each : command) arguments.push_back(each.data());
    arguments.push_back(nullptr);
    int status = -1;
    rusage usage{};
    wall.push_back(seconds([&] {
      const pid_t child = fork();
      if (child == 0) {
        const int quiet = open("/dev/null", O_WRONLY);
        dup2(quiet, STDOUT_FILENO);
        dup2(quiet, STDERR_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
      }
      if (child > 0) wait4(child, &status, 0, &usage);
    }));
    if (status != 0) throw std::runtime_error(fmt::format("{} failed: {}", command.front(), what));
    const auto in_seconds = [](timeval time) {
      return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
    };
    processor.push_back(in_seconds(usage.ru_utime) + in_seconds(usage.ru_stime));
    megabytes = std::max(megabytes, static_cast<double>(usage.ru_maxrss) / 1024);
  }

  void print() const {
    fmt::print("  {:<34} {:>6.0f} ms {:>6.0f} ms of CPU {:>5.0f} MB", what, 1000 * median(wall),
               1000 * median(processor), megabytes);
  }
};

/// Twelve tiles in short runs.
void write_ground(const std::string& file, std::string_view encoding) {
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  std::ofstream out(file);
  out << fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="hexagonal" width="{0}" height="{0}" tilewidth="64" tileheight="56" hexsidelength="32" staggeraxis="x" staggerindex="odd">
<tileset firstgid="1" name="ground" tilewidth="64" tileheight="56" tilecount="12" columns="12">
<image source="battle-tiles.png" width="768" height="56"/></tileset>
<layer id="1" name="Ground" width="{0}" height="{0}"><data {1}>
)",
                     side, encoding);
  std::string bytes;
  int gid = 1;
  for (int at = 1; at <= side * side; ++at) {
    if (random() % 4 == 0) gid = static_cast<int>(1 + random() % 12);
    if (encoding.empty()) {
      out << "   <tile gid=\"" << gid << "\"/>\n";
    } else if (encoding.find("csv") != std::string_view::npos) {
      out << gid << (at < side * side ? "," : "") << (at % side == 0 ? "\n" : "");
    } else {
      bytes.append(1, static_cast<char>(gid)).append(3, '\0');
    }
  }
  if (!bytes.empty()) out << test::zlib_in_base64(bytes);
  out << "</data></layer></map>\n";
}

/// The first is the peer. They take turns, so that a busy moment slows all alike.
bool compare(std::string_view title, std::vector<Timing> timings) {
  for (int round = 0; round < rounds; ++round)
    for (Timing& timing : timings) timing.run();
  fmt::print(" {}\n", title);
  timings.front().print();
  fmt::print("\n");
  bool all_met = true;
  for (const Timing& timing : std::span(timings).subspan(1)) {
    const double part = median(timing.wall) / median(timings.front().wall);
    const bool met = part <= 0.5 && timing.megabytes < most_megabytes;
    timing.print();
    fmt::print("   {:.2f} of Tiled's time: {}\n", part, met ? "met" : "MISSED");
    all_met = all_met && met;
  }
  return all_met;
}

bool run() {
  const char* programs = std::getenv("SETPIECE_BIN_DIR");
  const std::string cli =
      std::filesystem::absolute(programs != nullptr ? programs : "build/bin") / "setpiece-cli";
  const test::Scratch folder;
  std::filesystem::current_path(folder.path());
  setenv("QT_QPA_PLATFORM", "offscreen", 1);
  setenv("XDG_CONFIG_HOME", folder.path().c_str(), 1);
  const auto convert = [&](const std::string& from, const std::string& to) {
    return Timing{
        fmt::format("setpiece-cli convert, {} to {}", from.substr(from.size() - 3), to.substr(to.size() - 3)),
        {cli, "convert", from, to}};
  };
  const auto peer = [](const std::string& file) {
    return Timing{"tiled --export-map tmx", {"tiled", "--export-map", "tmx", file, "peer.tmx"}};
  };
  const auto all_ways = [&](const std::string& tmx, const std::string& xml) {
    return std::vector{peer(tmx), convert(tmx, "out.tmx"), convert(tmx, "out.xml"), convert(xml, "out.tmx"),
                       convert(xml, "out.xml")};
  };

  Timing{"making a battle",
         {cli, "new", "--rules", "siege", "--size", fmt::format("{0}x{0}", side), "--seed", "1", "--units",
          "50", "-o", "battle.xml"}}
      .run();
  convert("battle.xml", "battle.tmx").run();
  write_ground("csv.tmx", R"(encoding="csv")");
  write_ground("zlib.tmx", R"(encoding="base64" compression="zlib")");
  write_ground("plain.tmx", "");
  convert("csv.tmx", "ground.xml").run();

  fmt::print(
      "  {0}x{0} hexes; medians of {1} runs, and peak memory. Target: half of Tiled's time, under {2} MB.\n",
      side, rounds, most_megabytes);
  bool met = compare("Twelve tiles, as CSV", all_ways("csv.tmx", "ground.xml"));
  met = compare("The same, as base64 and zlib", all_ways("zlib.tmx", "ground.xml")) && met;
  met = compare("The same, as plain XML", {peer("plain.tmx"), convert("plain.tmx", "out.tmx")}) && met;
  return compare("A generated battle, with heights, hexsides and counters",
                 all_ways("battle.tmx", "battle.xml")) &&
         met;
}

}  // namespace
}  // namespace setpiece::bench

int main() {
  try {
    return setpiece::bench::run() ? 0 : 1;
  } catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 2;
  }
}
