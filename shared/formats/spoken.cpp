#include "formats/spoken.hpp"

#include <algorithm>
#include <array>

namespace setpiece {

std::string in_words(std::string_view id) {
  constexpr std::array<std::array<std::string_view, 2>, 7> spellings{{{" mg ", " MG "},
                                                                      {" mgs ", " MGs "},
                                                                      {" he ", " HE "},
                                                                      {" cv ", " CV "},
                                                                      {" bl ", " breech-loading "},
                                                                      {" anti tank ", " anti-tank "},
                                                                      {" anti air ", " anti-air "}}};
  std::string words = std::string(" ").append(id).append(" ");
  std::ranges::replace(words, '-', ' ');
  for (const auto& [plain, usual] : spellings)
    if (const std::size_t at = words.find(plain); at != std::string::npos)
      words.replace(at, plain.size(), usual);
  return words.substr(1, words.size() - 2);
}

}  // namespace setpiece
