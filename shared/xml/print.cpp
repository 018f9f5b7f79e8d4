// Written here and not by pugixml, which neither wraps text nor keeps out what XML forbids.
#include <algorithm>
#include <array>

#include "xml/element.hpp"
#include "xml/encoding.hpp"
#include "xml/limits.hpp"
#include "xml/safe_file.hpp"
#include "xml/take_word.hpp"

namespace setpiece::xml {
namespace {

constexpr std::size_t line_width = 110;
constexpr std::size_t indent_step = 2;

/// What no XML file can hold becomes the replacement character, so that whatever is written opens again.
char32_t take_allowed(std::string_view& text) {
  const char32_t character = take_character(text).value_or(0);
  return is_allowed(character) ? character : U'\uFFFD';
}

enum class Place : std::uint8_t { Attribute, Text };

constexpr auto as_itself = [] {
  std::array<bool, 256> plain{};
  for (std::size_t each = ' '; each <= '~'; ++each)
    plain[each] = each != '&' && each != '<' && each != '>' && each != '"';
  return plain;
}();

/// A little more than most trees take, so that a large one is not copied as it grows.
std::size_t likely_size(const Element& element) {
  std::size_t size = 2 * element.name.size() + element.text.size() + element.text.size() / 8 + 24;
  for (const Attribute& each : element.attributes) size += each.name.size() + each.value.size() + 4;
  for (const std::string& comment : element.comments) size += comment.size() + 24;
  for (const Element& child : element.children) size += likely_size(child);
  return size;
}

/// Without its names and texts.
std::size_t bare_weight(const Element& element) {
  std::size_t sum = element_weight * (1 + element.comments.size() + element.closing_comments.size()) +
                    attribute_weight * element.attributes.size();
  for (const Element& child : element.children) sum += bare_weight(child);
  return sum;
}

void append_escaped(std::string& out, std::string_view text, Place place) {
  const bool quoted = place == Place::Attribute;
  while (!text.empty()) {
    const auto* special =
        std::ranges::find_if(text, [](char each) { return !as_itself[static_cast<unsigned char>(each)]; });
    out.append(text.begin(), special);
    text = {special, text.end()};
    if (text.empty()) return;
    switch (const char32_t character = take_allowed(text)) {
      case '&': out += "&amp;"; break;
      case '<': out += "&lt;"; break;
      case '>': out += "&gt;"; break;
      case '\r': out += "&#13;"; break;
      case '"': out += quoted ? "&quot;" : "\""; break;
      case '\n': out += quoted ? "&#10;" : "\n"; break;
      case '\t': out += quoted ? "&#9;" : "\t"; break;
      default: append_character(out, character);
    }
  }
}

void start_line(std::string& out, std::size_t indent) {
  out += '\n';
  out.append(indent, ' ');
}

/// A comment may neither hold two hyphens together nor end with one.
void append_comment(std::string& out, std::string_view comment) {
  out += "<!--";
  while (!comment.empty()) {
    const char32_t character = take_allowed(comment);
    append_character(out, character);
    if (character == '-' && (comment.empty() || comment.front() == '-')) out += ' ';
  }
  out += "-->";
}

void append_comments(std::string& out, const std::vector<std::string>& comments, std::size_t indent) {
  for (const std::string& comment : comments) {
    start_line(out, indent);
    append_comment(out, comment);
  }
}

std::size_t line_length(const std::string& out) {
  return out.size() - (out.rfind('\n') + 1);
}

void append_wrapped(std::string& out, std::string_view text, std::size_t indent) {
  std::size_t length = line_width;
  for (std::string_view word = text::take_word(text); !word.empty(); word = text::take_word(text)) {
    if (length + 1 + word.size() > line_width) {
      start_line(out, indent);
      length = indent + word.size();
    } else {
      out += ' ';
      length += 1 + word.size();
    }
    append_escaped(out, word, Place::Text);
  }
}

void append_element(std::string& out, const Element& element, std::size_t indent);

void append_inside(std::string& out, const Element& element, std::size_t indent) {
  const bool wraps = element.flowing && line_length(out) + element.text.size() > line_width;
  if (wraps) {
    append_wrapped(out, element.text, indent + indent_step);
  } else {
    append_escaped(out, element.text, Place::Text);
  }
  for (const Element& child : element.children) append_element(out, child, indent + indent_step);
  append_comments(out, element.closing_comments, indent + indent_step);
  if (wraps || !element.children.empty() || !element.closing_comments.empty()) start_line(out, indent);
}

void append_element(std::string& out, const Element& element, std::size_t indent) {
  append_comments(out, element.comments, indent);
  start_line(out, indent);
  out.append("<").append(element.name);
  for (const Attribute& attribute : element.attributes) {
    out.append(" ").append(attribute.name).append("=\"");
    append_escaped(out, attribute.value, Place::Attribute);
    out += '"';
  }
  if (element.text.empty() && element.children.empty() && element.closing_comments.empty()) {
    out += "/>";
    return;
  }
  out += '>';
  append_inside(out, element, indent);
  out.append("</").append(element.name).append(">");
}

}  // namespace

std::string to_string(const Element& root) {
  std::string out = R"(<?xml version="1.0" encoding="UTF-8"?>)";
  out.reserve(likely_size(root));
  append_element(out, root, 0);
  out += '\n';
  return out;
}

void save(const Element& root, const std::filesystem::path& file) {
  // What would never open again is not written. Only parsing tells what wrapping and escaping add, which
  // matters only near the limit.
  if (weight(root) > max_file_bytes) throw too_heavy({file.string()}, "cannot write: the file");
  const std::string bytes = to_string(root);
  check_file_size(bytes.size(), file.string());
  if (bare_weight(root) + text_weight * bytes.size() > max_file_bytes) check_weight(bytes, file.string());
  write_atomically(file, bytes);
}

}  // namespace setpiece::xml
