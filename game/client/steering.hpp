// The keys that move the focus ring over whatever is shown.
#pragma once

#include "client/shell.hpp"

namespace setpiece::client {

/// Before the screen is drawn, so that the control in the ring has the first claim on a key.
void steer_focus(Shell& shell);
/// After it, for the keys that it had no use for.
void scroll_by_keys(Shell& shell);

}  // namespace setpiece::client
