#include "client/play/library.hpp"

#include <chrono>
#include <utility>

#include "generate/generate.hpp"
#include "xml/text.hpp"

namespace setpiece::client {

Volume Volume::read(const std::filesystem::path& file, const Catalogue& catalogue) {
  Volume volume{file};
  try {
    Faults warnings;
    auto opened = open_battle(file, catalogue, warnings);
    if (auto* battle = std::get_if<Battle>(&opened))
      volume.battle = std::move(*battle);
    else
      volume.fault = Fault{{file.string()}, "this is a saved game, not a scenario"}.text();
  } catch (const std::exception& error) {
    volume.fault = error.what();
  }
  return volume;
}

Library::Library(std::vector<std::filesystem::path> files, Catalogue catalogue) {
  std::vector<std::promise<Volume>> promises(files.size());
  for (std::promise<Volume>& promise : promises) volumes_.push_back(promise.get_future());
  reader_ = std::jthread([files = std::move(files), catalogue = std::move(catalogue),
                          promises = std::move(promises)](const std::stop_token& stop) mutable {
    for (std::size_t at = 0; at < files.size() && !stop.stop_requested(); ++at)
      promises[at].set_value(Volume::read(files[at], catalogue));
  });
}

std::vector<Volume> Library::take_ready() {
  std::vector<Volume> ready;
  while (!done() && volumes_[taken_].wait_for(std::chrono::seconds{0}) == std::future_status::ready)
    ready.push_back(volumes_[taken_++].get());
  return ready;
}

bool Recipe::take_seed(std::string_view typed) {
  const auto number = text::number<std::uint64_t>(typed);
  seed = number.value_or(seed);
  return number.has_value();
}

Battle Recipe::generate(const Catalogue& catalogue) const {
  const Grid grid{battle_sizes[size].columns, battle_sizes[size].rows};
  const RuleSet& chosen = *catalogue[rules];
  return Battle::of({}, chosen,
                    std::make_shared<const Scenario>(generate::generated_battle(
                        chosen, grid, chosen.metres_a_hex, "", seed, generate::usual_units(chosen, grid))));
}

}  // namespace setpiece::client
