// The army lists of a scenario, and what may be chosen from them.
#pragma once

#include "rules/platoon/pieces.hpp"
#include "rules/platoon/schema.hpp"
#include "scenario/scenario.hpp"

namespace setpiece::platoon {

/// A position in Lists::patterns.
enum class PatternId : std::int32_t {};
using Patterns = std::vector<PatternId>;
/// Those who answer the call of a Chain of Command die.
inline constexpr PatternId peon_pattern{0};

/// A line of a list.
struct Line {
  const ListEntry* entry = nullptr;
  Patterns patterns;
  bool gun = false;

  [[nodiscard]] int value(std::string_view field) const;
};

struct Support : Line {
  int list = 0;
  int most = 0;
  Gift gift{};
};

struct List {
  const ArmyList* army = nullptr;
  std::vector<Line> periods;
  std::vector<Line> factions;
  std::vector<Line> examples;
  std::vector<Support> supports;
};

enum class Core : std::uint8_t { Placed, Platoon, Example };
inline constexpr Words<3> core_names{"placed", "platoon", "example"};

/// What a side has chosen, as positions in the lists.
struct Draft {
  std::optional<int> list;
  std::optional<int> period;
  std::optional<int> faction;
  Core core{};
  std::optional<int> example;  ///< With Core::Example.
  std::vector<int> supports;   ///< Sorted; one for each that is bought.
  friend bool operator==(const Draft&, const Draft&) = default;
};

class Lists {
 public:
  explicit Lists(const Scenario& scenario);

  std::vector<Counter> patterns;
  std::vector<List> all;

  /// As the side's own fields have it.
  [[nodiscard]] Draft opening_draft(const Army& army) const;
  /// The draft with another list or period, and as much of the rest as still fits.
  [[nodiscard]] Draft with_list(const Draft& draft, int list) const;
  [[nodiscard]] Draft with_period(Draft draft, int period) const;
  /// Positions in List::examples of those of the draft's period.
  [[nodiscard]] std::vector<int> examples(const Draft& draft) const;
  [[nodiscard]] Traits traits(const Draft& draft, const Army& army) const;
  /// The units that it raises: the platoon or example, and then its supports.
  [[nodiscard]] Patterns raised(const Draft& draft) const;

  /// The draft must have a list, for these.
  [[nodiscard]] const List& list(const Draft& draft) const { return all[*draft.list]; }
  [[nodiscard]] int cost(const Draft& draft, const Traits& traits) const;
  /// The position in Draft::supports of the gun that comes cheap, if any does.
  [[nodiscard]] std::optional<std::size_t> cheap_gun(const Draft& draft, const Traits& traits) const;
  /// Whether an example force is allowed these selections.
  [[nodiscard]] bool fits_example(const Draft& draft, const Traits& traits) const;
  [[nodiscard]] bool open_to(const Draft& draft, const Support& support) const;
};

}  // namespace setpiece::platoon
