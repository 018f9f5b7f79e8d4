#pragma once

#include <memory>

#include "engine/doctrine.hpp"

namespace setpiece::siege {

/// Habits that can be switched off, to measure what they are worth.
struct Temper {
  bool digs = true;            ///< The besieger saps up to a strongpoint before he storms it.
  bool counterattacks = true;  ///< The garrison assaults, and takes ground back.
};

/// The besieger softens, masses and storms at good odds, with fresh battalions; the garrison holds its
/// objectives, keeps shells for defensive fire, and counterattacks when the odds favour it.
std::shared_ptr<const Doctrine> make_doctrine(Temper temper = {});

}  // namespace setpiece::siege
