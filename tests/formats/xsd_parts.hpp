// The parts of an XML Schema, as elements to put together.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "scenario/schema.hpp"
#include "xml/text.hpp"

namespace setpiece::test::xsd {

using xml::Element;
using Parts = std::vector<Element>;
using Words = std::vector<std::string_view>;

inline Parts operator+(Parts first, const Parts& more) {
  first.insert(first.end(), more.begin(), more.end());
  return first;
}

inline Element node(std::string_view name, std::vector<xml::Attribute> attributes, Parts children = {}) {
  return {.name = fmt::format("xs:{}", name),
          .attributes = std::move(attributes),
          .children = std::move(children)};
}

inline Element with(Element element, std::string_view attribute, std::string_view value) {
  return element.set(attribute, value);
}

inline Element note(std::string words) {
  return node("annotation", {}, {{.name = "xs:documentation", .text = std::move(words), .flowing = true}});
}

// Types. One that is only a name stands for a type declared elsewhere.

inline Element named(std::string type) {
  return {.text = std::move(type)};
}

inline Element restricted(std::string base, Parts facets) {
  return node("simpleType", {}, {node("restriction", {{"base", std::move(base)}}, std::move(facets))});
}

inline Element number(int low, int high) {
  return restricted("xs:integer", {node("minInclusive", {{"value", std::to_string(low)}}),
                                   node("maxInclusive", {{"value", std::to_string(high)}})});
}

inline Element pattern(std::string expression) {
  return restricted("xs:token", {node("pattern", {{"value", std::move(expression)}})});
}

/// Each name once, in the order given.
inline Element among(text::Names names) {
  Parts facets;
  for (const std::string_view name : names) {
    Element facet = node("enumeration", {{"value", std::string(name)}});
    if (std::ranges::find(facets, facet) == facets.end()) facets.push_back(std::move(facet));
  }
  return restricted("xs:token", std::move(facets));
}

inline Element either(Element first, Element second) {
  return node("simpleType", {}, {node("union", {}, {std::move(first), std::move(second)})});
}

/// Any word will do, and an editor offers these.
inline Element such_as(text::Names names) {
  return either(among(names), restricted("xs:token", {}));
}

inline Element list_of(Element item) {
  return node("simpleType", {}, {node("list", {}, {std::move(item)})});
}

/// The attributes and children of an element. Children may come in any order, and so may other tools'
/// attributes.
inline Element holding(const Parts& attributes, Parts children = {}) {
  Element type =
      node("complexType", {},
           attributes + Parts{node("anyAttribute", {{"namespace", "##other"}, {"processContents", "skip"}})});
  if (!children.empty())
    type.children.insert(
        type.children.begin(),
        node("choice", {{"minOccurs", "0"}, {"maxOccurs", "unbounded"}}, std::move(children)));
  return type;
}

inline Element with_text(const Parts& attributes, Parts children = {}) {
  return with(holding(attributes, std::move(children)), "mixed", "true");
}

inline Element extending(std::string base, Parts attributes) {
  return node(
      "complexType", {},
      {node("complexContent", {}, {node("extension", {{"base", std::move(base)}}, std::move(attributes))})});
}

// Declarations.

inline Element declared(std::string_view kind, std::string name, Element type, std::string words) {
  Element declaration = node(kind, {{"name", std::move(name)}}, {note(std::move(words))});
  if (type.name.empty()) return with(declaration, "type", type.text);
  declaration.children.push_back(std::move(type));
  return declaration;
}

inline Element element(std::string name, std::string words, Element type) {
  return declared("element", std::move(name), std::move(type), std::move(words));
}

inline Element may(std::string name, Element type, std::string words) {
  return declared("attribute", std::move(name), std::move(type), std::move(words));
}

inline Element needs(std::string name, Element type, std::string words) {
  return with(may(std::move(name), std::move(type), std::move(words)), "use", "required");
}

/// The fields that several rule sets give one element. XSD 1.0 cannot tell which rules a file is for, so an
/// attribute takes what any of them allows.
class FieldUnion {
 public:
  void add(std::string_view rules, const FieldList& fields) {
    for (const Field& field : fields) {
      Merged& merged = fields_[field.id];
      if (field.type == FieldType::Number) {
        merged.limits.insert(merged.limits.end(), {field.low, field.high});
      } else {
        const Words own = field.type == FieldType::Switch ? Words{"no", "yes"} : text::views(field.choices);
        merged.choices.insert(merged.choices.end(), own.begin(), own.end());
      }
      Words& owners = merged.owners[meaning(field)];
      if (!text::find(owners, rules)) owners.push_back(rules);
    }
  }

  [[nodiscard]] Parts attributes() const {
    Parts all;
    all.reserve(fields_.size());
    for (const auto& [id, merged] : fields_) {
      std::vector<std::string> lines;
      lines.reserve(merged.owners.size());
      for (const auto& [words, owners] : merged.owners)
        lines.push_back(fmt::format("[{}] {}", fmt::join(owners, ", "), words));
      all.push_back(may(id, merged.type(), fmt::format("{}", fmt::join(lines, " "))));
    }
    return all;
  }

 private:
  struct Merged {
    std::vector<int> limits;
    Words choices;
    std::map<std::string, Words> owners;  ///< The rule sets that give it each meaning.

    [[nodiscard]] Element type() const {
      if (limits.empty())
        return among(choices) == among(Words{"no", "yes"}) ? named("switch") : among(choices);
      const auto [low, high] = std::ranges::minmax(limits);
      return choices.empty() ? number(low, high) : either(among(choices), number(low, high));
    }
  };

  static std::string meaning(const Field& field) {
    if (field.type == FieldType::Number)
      return fmt::format("{} ({} to {}, usually {}).", field.help, field.low, field.high, field.fallback);
    if (field.type == FieldType::Switch)
      return fmt::format("{} (usually {}).", field.help, field.fallback != 0 ? "yes" : "no");
    return fmt::format("{} ({}; usually {}).", field.help, field.expected(), field.choices[field.fallback]);
  }

  std::map<std::string, Merged> fields_;
};

}  // namespace setpiece::test::xsd
