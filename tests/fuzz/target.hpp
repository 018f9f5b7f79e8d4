// A reader under test, with the files that it starts from and the use that its results must survive.
#pragma once

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "engine/match.hpp"
#include "support/scratch.hpp"

namespace setpiece::fuzz {

using Texts = std::vector<std::string>;

enum class Grammar : std::uint8_t { Xml, Lines, Bytes };

struct Target {
  std::string name;
  Grammar grammar = Grammar::Xml;
  std::function<Texts()> seeds;  ///< Small inputs, none of which is refused.
  /// Throws BadInput to refuse the input. Anything else that it throws is a finding.
  std::function<void(std::string_view)> take;
  /// Shipped folders and files from which the mutator learns more elements and values.
  std::vector<std::string> lore;
};

/// Scenarios, boards, counter sheets and saves.
void add_file_targets(std::vector<Target>& targets);
/// Each rule set's snapshots, and its stream of actions.
void add_play_targets(std::vector<Target>& targets);
/// What the programs keep for themselves.
void add_kept_targets(std::vector<Target>& targets);
/// Other programs' formats.
void add_exchange_targets(std::vector<Target>& targets);

inline void expect(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

/// For what has been accepted once, so that a refusal is a finding too.
template <class Work>
auto unrefused(const char* what, const Work& work) {
  try {
    return work();
  } catch (const BadInput& refusal) {
    throw std::logic_error(what + (": " + refusal.faults().back().cause));
  }
}

/// True of one input in so many, and always of the same ones. It rations the dear checks.
inline bool by_lot(std::string_view input, std::size_t one_in) {
  return std::hash<std::string_view>{}(input) % one_in == 0;
}

/// The only folder that is written to. It is also the user's home.
const test::Scratch& desk();
std::string shipped(std::string_view path);
const RuleSet& rules_of(const Scenario& scenario);
/// A generated battle of a few units.
Scenario small_battle(const RuleSet& rules);
/// The tests' own scenario, which uses most of the format.
Scenario ford();
/// With its board and sheets inside.
std::string text_of(const Scenario& scenario);

/// Whether it is small enough to be played and drawn many times a second.
bool is_small(const Scenario& scenario);
void draw(const Scenario& scenario, const Scene& scene);
/// Asks all that a window would.
void look_at(const Match& match);
/// With the computers that are seated.
void play_on(Match& match, int stops);
void check_resumes(const Match& match);
/// It must be written and read back the same, start, and be played and sometimes drawn.
void use(const Scenario& scenario, std::string_view input);

}  // namespace setpiece::fuzz
