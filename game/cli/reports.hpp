// What the commands find out, and each as the JSON that scripts rely on.
#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "study/findings.hpp"

namespace setpiece::cli {

struct Listing {
  std::string name;
  std::string title;
  std::string rules;
  std::vector<std::string> sides;
  std::string path;
  std::string summary;
  std::vector<WhatIf> what_ifs;
};

struct Census {
  std::string rules;
  int columns = 0;
  int rows = 0;
  std::size_t units = 0;
  std::vector<std::pair<std::string, int>> terrain;
  std::vector<WhatIf> what_ifs;
};

struct Chances {
  std::optional<std::string> column;
  std::vector<std::pair<std::string, double>> outcomes;
};

struct Verdict {
  std::optional<std::string> winner;
  int score = 0;
  int turns = 0;
  std::string digest;
  bool finished = false;
  std::optional<double> slowest_turn_s;
};

struct Written {
  std::filesystem::path file;
  std::optional<int> pages;
  std::optional<std::filesystem::path> tileset;
  std::optional<std::vector<std::string>> left_out;
};

std::string json(const std::vector<Listing>& listings);
std::string json(const Census& census);
std::string json(const Chances& chances);
std::string json(const Verdict& verdict);
std::string json(const Written& written);
/// What is in summary.json, with the paths of the files in this folder.
std::string json(const study::Findings& findings, const std::filesystem::path& folder);
std::string summary_json(const study::Findings& findings);

}  // namespace setpiece::cli
