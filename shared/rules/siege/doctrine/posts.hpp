// The camp as both staffs read it in a campaign.
#pragma once

#include "rules/siege/doctrine/staff.hpp"

namespace setpiece::siege {

/// One of the garrison's strongpoints.
struct Post {
  Hex hex;
  int depth = 0;         ///< See depth_of.
  int gap = 0;           ///< Hexes to the besieger's nearest work.
  bool exposed = false;  ///< For some unit or work of the besieger, no other post is nearer.
};

/// Beyond this depth a strongpoint is an outpost, which the camp can do little for.
inline constexpr int outpost_depth = 13;

std::vector<Post> read_posts(const Staff& staff);
/// Hexes to the garrison's nearest supply source, and some more if that is an outlying one.
int depth_of(const Staff& staff, Hex hex);
std::vector<Hex> neighbours(const Staff& staff, Hex hex);

}  // namespace setpiece::siege
