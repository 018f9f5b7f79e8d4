// A TMX file's XML without its cells. As elements, a million <tile> would take hundreds of megabytes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "xml/element.hpp"

namespace setpiece::tiled {

inline constexpr std::size_t max_elements = 750000;

/// Text of the file, and where it begins.
struct Passage {
  std::string_view text;
  Origin origin;
};

/// It refers to the bytes, which must outlive it.
class Skeleton {
 public:
  /// Throws BadInput.
  Skeleton(std::string_view bytes, const std::string& file);
  Skeleton(const Skeleton&) = delete;
  Skeleton& operator=(const Skeleton&) = delete;
  ~Skeleton() = default;

  [[nodiscard]] const xml::Element& root() const { return root_; }
  /// What stood inside a <data>.
  [[nodiscard]] Passage inside(const xml::Element& data) const;

 private:
  std::string recoded_;
  std::vector<Passage> passages_;
  xml::Element root_;
};

/// The length of the comment, CDATA section, instruction or tag at the start of the text; npos if it has no
/// end.
std::size_t markup_length(std::string_view text);
/// Whether the text starts with "<" and this name, whole.
bool opens(std::string_view text, std::string_view name);
int count_lines(std::string_view text);

}  // namespace setpiece::tiled
