// The list of what the mouse and every key do.
#pragma once

#include "client/shell.hpp"

namespace setpiece::client {

void shortcuts_page(Shell& shell);

}  // namespace setpiece::client
