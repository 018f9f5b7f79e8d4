// Standard output and standard error.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "xml/words.hpp"

namespace setpiece::cli {

/// Writes a line to standard output. Throws BadInput if it cannot, as on a full disk or a closed pipe.
void print(std::string_view line);
/// Writes a line to standard error.
void complain(std::string_view line);

/// Lines of cells, with the columns in line.
std::string columns(const std::vector<std::vector<std::string>>& rows, std::string_view indent = "");

/// A bar on standard error, if that is a terminal. It wipes itself when done.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// After a few seconds it adds the time that is left, going by the pace since its first call.
  void show(std::string_view thing, int at, int total);

 private:
  using Clock = std::chrono::steady_clock;

  bool shown_;
  std::optional<int> first_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_;
};

}  // namespace setpiece::cli
