#include "xml/reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "xml/limits.hpp"
#include "xml/numbers.hpp"
#include "xml/text.hpp"

namespace setpiece::xml {
namespace {

bool among(const std::vector<std::string>& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

void note(std::vector<std::string>& names, std::string_view name) {
  if (!among(names, name)) names.emplace_back(name);
}

/// XML's own attributes, and those in another tool's namespace, are no slips of the pen.
bool is_foreign(std::string_view attribute) {
  return attribute == "xmlns" || attribute.find(':') != std::string_view::npos;
}

}  // namespace

Reader::Reader(const Element& element, Faults& faults) : element_(&element), faults_(&faults) {}

bool Reader::has(std::string_view attribute) const {
  return element_->find(attribute) != nullptr;
}

void Reader::error(std::string cause) const {
  faults_->error(element_->origin, std::move(cause));
}

void Reader::reject(std::string_view attribute, std::string_view expected) const {
  const std::string* value = element_->find(attribute);
  if (value == nullptr) {
    error(fmt::format("<{}> needs the attribute {}: {}", element_->name, attribute, expected));
  } else {
    error(fmt::format("<{}> has {}={}; expected {}{}", element_->name, attribute, text::quote(*value),
                      expected, text::number_doubt(*value)));
  }
}

void Reader::require(std::string_view attribute) const {
  if (!has(attribute)) error(fmt::format("<{}> needs the attribute {}", element_->name, attribute));
}

std::optional<std::string_view> Reader::verbatim(std::string_view attribute) {
  note(asked_attributes_, attribute);
  const std::string* value = element_->find(attribute);
  if (value == nullptr) return std::nullopt;
  return *value;
}

std::string Reader::text(std::string_view attribute) {
  require(attribute);
  return text(attribute, "");
}

std::string Reader::text(std::string_view attribute, std::string_view fallback) {
  const auto value = verbatim(attribute);
  return std::string(value ? text::trim(*value) : fallback);
}

int Reader::integer(std::string_view attribute, int low, int high) {
  require(attribute);
  return integer(attribute, low, high, low);
}

int Reader::integer(std::string_view attribute, int low, int high, int fallback) {
  const auto value = verbatim(attribute);
  if (!value) return fallback;
  const auto number = text::typed_number<int>(*value);
  if (number && *number >= low && *number <= high) return *number;
  reject(attribute, fmt::format("a whole number from {} to {}", low, high));
  return fallback;
}

std::size_t Reader::choice(std::string_view attribute, std::span<const std::string_view> choices) {
  if (!has(attribute)) reject(attribute, text::one_of(choices));
  return choice(attribute, choices, 0);
}

std::size_t Reader::choice(std::string_view attribute, std::span<const std::string_view> choices,
                           std::size_t fallback) {
  const auto value = verbatim(attribute);
  if (!value) return fallback;
  if (const auto found = text::find(choices, text::trim(*value))) return *found;
  if (const auto found = text::find(choices, text::plain_number(*value))) return *found;
  reject(attribute, text::one_of(choices) + text::suggestion(choices, text::trim(*value)));
  return fallback;
}

bool Reader::flag(std::string_view attribute, bool fallback) {
  const auto value = verbatim(attribute);
  if (!value) return fallback;
  const auto answer = text::yes_or_no(*value);
  if (!answer) reject(attribute, "yes or no");
  return answer.value_or(fallback);
}

std::string Reader::content() {
  asked_content_ = true;
  return std::string(text::trim(element_->text));
}

std::vector<Reader> Reader::children(std::string_view name) {
  return children_among({&name, 1});
}

std::vector<Reader> Reader::children_among(std::span<const std::string_view> names) {
  for (const std::string_view name : names) note(asked_children_, name);
  const auto wanted = [names](const Element& each) {
    return std::ranges::find(names, each.name) != names.end();
  };
  std::vector<Reader> found;
  found.reserve(std::ranges::count_if(element_->children, wanted));
  for (const Element& candidate : element_->children)
    if (wanted(candidate)) found.emplace_back(candidate, *faults_);
  return found;
}

std::optional<Reader> Reader::child(std::string_view name) {
  std::vector<Reader> found = children(name);
  if (found.empty()) return std::nullopt;
  for (std::size_t extra = 1; extra < found.size(); ++extra) {
    found[extra].error(fmt::format("<{}> may have only one <{}>; the first is on line {}", element_->name,
                                   name, found.front().element().origin.line));
  }
  return std::move(found.front());
}

void Reader::sort_out(const Attribute& unasked, Source& source) const {
  if (!is_foreign(unasked.name)) {
    const std::string meant = text::suggestion(text::views(asked_attributes_), unasked.name);
    const std::string cause =
        fmt::format("<{}> has no attribute {}", element_->name, text::quote(unasked.name));
    if (!meant.empty()) {
      error(cause + meant);
      return;
    }
    faults_->warn(element_->origin, cause + "; it has no effect");
  }
  source.unknown.push_back(unasked);
}

Source Reader::finish() {
  Source source;
  finish(source);
  return source;
}

void Reader::finish(Source& source) {
  source.origin = element_->origin;
  source.comments = element_->comments;
  source.closing_comments = element_->closing_comments;
  source.written.reserve(element_->attributes.size());
  for (const Attribute& attribute : element_->attributes) {
    source.written.push_back(attribute.name);
    if (!among(asked_attributes_, attribute.name)) sort_out(attribute, source);
  }
  for (const Element& inner : element_->children) {
    if (among(asked_children_, inner.name) || is_hopeless(*faults_)) continue;
    faults_->error(inner.origin, fmt::format("<{}> does not belong in <{}>{}", inner.name, element_->name,
                                             text::advice(text::views(asked_children_), inner.name)));
  }
  const std::string_view stray = text::trim(element_->text);
  if (!asked_content_ && !stray.empty())
    error(fmt::format("<{}> holds text that does not belong there: {}", element_->name, text::quote(stray)));
}

}  // namespace setpiece::xml
