// The rules' ids as people would say them.
#pragma once

#include <string>
#include <string_view>

namespace setpiece {

/// "armoured-mg" is "armoured MG".
std::string in_words(std::string_view id);

}  // namespace setpiece
