// The ends of some fixed games. A speed-up must leave them as they are, under any compiler. After a change
// that is meant to alter play, run this test with SETPIECE_SIGN=1 to write them again.
#include <fmt/core.h>

#include <cstdlib>
#include <fstream>
#include <sstream>

#include "ai/player.hpp"
#include "generate/generate.hpp"
#include "support/catch.hpp"
#include "support/shipped.hpp"

using namespace setpiece;

namespace {

std::string signature_of(const std::shared_ptr<const Scenario>& battle, const char* first,
                         const char* second) {
  Match match(*find_rules(catalogue(), battle->rules), battle, 1, Match::Journal::None);
  match.seat(Side::First).player = first;
  match.seat(Side::Second).player = second;
  for (const Side side : both_sides) match.seat(side).effort = 10;
  while (!std::holds_alternative<Outcome>(match.pending())) ai::play_step(match);
  return fmt::format("{} {:>5} {}: {}, {} against {}\n", match.digest(),
                     std::get<Outcome>(match.pending()).score, battle->rules, battle->title, first, second);
}

}  // namespace

TEST_CASE("Fixed games end as they did", "[signature]") {
  std::string signature;
  for (const auto& battle : test::shipped_battles())
    signature += signature_of(battle, "regular", "regular") + signature_of(battle, "novice", "random");
  for (const RuleSet* rules : catalogue())
    signature += signature_of(std::make_shared<const Scenario>(generate::generated_battle(
                                  *rules, {12, 12}, rules->metres_a_hex, "Generated", 1, 6)),
                              "expert", "regular");

  const std::filesystem::path file = test::source_dir() / "tests" / "ai" / "signature.txt";
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no other thread is running.
  if (std::getenv("SETPIECE_SIGN") != nullptr) std::ofstream(file) << signature;
  std::ostringstream kept;
  kept << std::ifstream(file).rdbuf();
  CHECK(signature == kept.str());
}
