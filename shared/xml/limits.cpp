#include "xml/limits.hpp"

#include <fmt/core.h>

#include <utility>

namespace setpiece::xml {

std::size_t weight(const Attribute& attribute) {
  return attribute_weight + text_weight * (attribute.name.size() + attribute.value.size());
}

std::size_t weight(const Element& element) {
  std::size_t sum = element_weight + text_weight * (element.name.size() + element.text.size());
  for (const Attribute& attribute : element.attributes) sum += weight(attribute);
  for (const auto* comments : {&element.comments, &element.closing_comments})
    for (const std::string& comment : *comments) sum += element_weight + text_weight * comment.size();
  for (const Element& child : element.children) sum += weight(child);
  return sum;
}

BadInput too_heavy(Origin origin, std::string_view what) {
  return {std::move(origin),
          fmt::format("{} unpacks to more than the limit of {} MB", what, max_file_bytes >> 20U)};
}

}  // namespace setpiece::xml
