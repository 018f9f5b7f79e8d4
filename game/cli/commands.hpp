// The commands, each in a file of its name. They throw BadInput or BadUsage.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace setpiece::cli {

/// The command line itself is wrong.
class BadUsage : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

enum class Output : std::uint8_t { Text, Json };

void list(Output output);

void check(const std::string& battle, Output output);

struct OddsRequest {
  std::string rules;
  std::string table;
  std::vector<std::string> keys;  ///< Each "key=value".
};
void odds(const OddsRequest& request, Output output);
/// Every table with its keys.
std::string odds_help();

/// Changes to a scenario, as typed.
struct Variation {
  std::vector<std::string> what_ifs;  ///< Each "id", "id=yes", "id=no" or, to compare them, "id=no,yes".
  std::vector<std::string> options;   ///< Each "key=value" or, to compare them, "key=a,b,c".
};

struct PlayRequest {
  std::string battle;
  std::optional<std::string> players;
  std::optional<std::string> effort;
  std::optional<std::string> seed;
  std::optional<std::string> until_turn;
  std::optional<std::string> save;
  Variation variation;
};
void play(const PlayRequest& request, Output output);
/// Every computer level.
std::string players_help();

struct StudyRequest {
  std::string scenario;
  std::string out;
  std::optional<std::string> games;
  std::optional<std::string> seed;
  std::optional<std::string> players;
  std::optional<std::string> effort;
  std::optional<std::string> jobs;
  std::optional<std::string> shard;
  Variation variation;
  bool each_what_if = false;
  bool restart = false;
};
/// The command `study`.
void run_study(const StudyRequest& request, Output output);

struct MergeRequest {
  std::vector<std::string> shards;
  std::string out;
  bool restart = false;
};
void merge(const MergeRequest& request, Output output);

struct ReplayRequest {
  std::string save;
  std::optional<std::string> report;
  std::optional<std::string> side;
  std::optional<std::string> effort;
};
void replay(const ReplayRequest& request, Output output);

struct RenderRequest {
  std::string battle;
  std::string picture;
  std::optional<std::string> hex_size;
  std::optional<std::string> side;
  bool kit = false;
  std::optional<std::string> paper;
  std::optional<std::string> hex_mm;
};
void render(const RenderRequest& request, Output output);

struct NewRequest {
  std::string rules;
  std::string size;  ///< "24x18"
  std::string out;
  std::optional<std::string> seed;
  std::optional<std::string> units;
  std::optional<std::string> orientation;
  std::optional<std::string> title;
};
/// The command `new`.
void create(const NewRequest& request, Output output);

struct ConvertRequest {
  std::string in;
  std::string out;
  std::optional<std::string> rules;
  std::optional<std::string> into;  ///< The scenario that counters are merged with.
  // For a Tiled map.
  std::optional<std::string> layer;
  std::vector<std::string> tiles;  ///< Each "tile=terrain".
  // For GeoJSON.
  std::optional<std::string> hex_metres;
  std::optional<std::string> orientation;
  std::optional<std::string> credit;
  // For any map.
  std::optional<std::string> heights;
  std::optional<std::string> levels;
  std::optional<std::string> metres_a_level;
};
void convert(const ConvertRequest& request, Output output);

}  // namespace setpiece::cli
