#include "exchange/tiled/attributes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "xml/text.hpp"

namespace setpiece::tiled {

std::string_view property(const Properties& properties, std::string_view name) {
  const auto found = properties.find(name);
  return found != properties.end() ? text::trim(found->second) : std::string_view();
}

std::string_view word(const xml::Element& element, std::string_view attribute) {
  const std::string* value = element.find(attribute);
  return value != nullptr ? text::trim(*value) : std::string_view();
}

long long whole(const xml::Element& element, std::string_view attribute, long long low, long long high,
                std::optional<long long> fallback) {
  const std::string* value = element.find(attribute);
  if (value == nullptr && fallback) return *fallback;
  if (value == nullptr)
    throw BadInput(element.origin, fmt::format("<{}> needs the attribute {}", element.name, attribute));
  const auto number = text::number<long long>(*value);
  if (number && *number >= low && *number <= high) return *number;
  throw BadInput(element.origin, fmt::format("<{}> has {}={}; expected a whole number from {} to {}",
                                             element.name, attribute, text::quote(*value), low, high));
}

int pixels(const xml::Element& element, std::string_view attribute) {
  return static_cast<int>(whole(element, attribute, 0, max_pixels, 0));
}

double real(const xml::Element& element, std::string_view attribute) {
  const std::string* value = element.find(attribute);
  if (value == nullptr) return 0;
  const auto number = text::number<double>(*value);
  if (number && std::isfinite(*number)) return *number;
  throw BadInput(element.origin, fmt::format("<{}> has {}={}; expected a number", element.name, attribute,
                                             text::quote(*value)));
}

const xml::Element* child(const xml::Element& element, std::string_view name) {
  const auto found = std::ranges::find(element.children, name, &xml::Element::name);
  return found != element.children.end() ? &*found : nullptr;
}

std::string type_of(const xml::Element& element) {
  const std::string_view type = word(element, "type");
  return std::string(type.empty() ? word(element, "class") : type);
}

Properties properties_of(const xml::Element& element) {
  Properties properties;
  if (const xml::Element* list = child(element, "properties")) {
    for (const xml::Element& each : list->children) {
      const std::string* value = each.find("value");
      properties[std::string(word(each, "name"))] = value != nullptr ? *value : each.text;
    }
  }
  return properties;
}

}  // namespace setpiece::tiled
