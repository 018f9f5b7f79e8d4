// pugixml finds the structure; this file refuses what it would let through.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include <new>
#include <pugixml.hpp>
#include <utility>

#include "xml/element.hpp"
#include "xml/encoding.hpp"
#include "xml/limits.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::xml {
namespace {

/// References are left as written, since pugixml passes over those that it does not know. A fragment keeps
/// what stands outside the root, so that it can be refused.
constexpr unsigned parse_options = pugi::parse_cdata | pugi::parse_comments | pugi::parse_doctype |
                                   pugi::parse_fragment | pugi::parse_wconv_attribute |
                                   pugi::parse_ws_pcdata_single;

/// The character meant by what stands between "&" and ";".
std::optional<char32_t> referenced(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, char>, 5> predefined{
      {{"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}}};
  for (const auto& [entity, character] : predefined)
    if (name == entity) return character;
  if (!name.starts_with('#')) return std::nullopt;
  const bool hexadecimal = name.starts_with("#x");
  name.remove_prefix(hexadecimal ? 2 : 1);
  std::uint32_t code = 0;
  const char* end = name.data() + name.size();
  const auto [stop, error] = std::from_chars(name.data(), end, code, hexadecimal ? 16 : 10);
  if (error != std::errc{} || stop != end || !is_allowed(code)) return std::nullopt;
  return code;
}

/// Where a text's lines end, a bit for each byte, since parsing in place wipes some of them out.
class Lines {
 public:
  explicit Lines(std::string_view text)
      : ends_(text.size() / span + 1), last_(std::max<std::size_t>(text.size(), 1) - 1) {
    for (std::size_t at = text.find('\n'); at != std::string_view::npos; at = text.find('\n', at + 1))
      ends_[at / span] |= std::uint64_t{1} << (at % span);
  }

  /// Places are asked for nearly in order, so lines are counted on from the last one.
  int at(std::size_t offset) {
    offset = std::min(offset, last_);
    while (counted_ < offset / span) line_ += std::popcount(ends_[counted_++]);
    while (counted_ > offset / span) line_ -= std::popcount(ends_[--counted_]);
    return line_ + std::popcount(ends_[counted_] & ((std::uint64_t{1} << (offset % span)) - 1));
  }

 private:
  static constexpr std::size_t span = 64;
  std::vector<std::uint64_t> ends_;
  std::size_t last_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

/// How a text ends, noted before parsing in place changes it.
struct Ending {
  std::size_t tail = 0;         ///< From here on, at most one character is no space.
  std::size_t last_markup = 0;  ///< From here on, no "<" follows the first character that is no space.
  bool closed = false;          ///< It ends with ">".
};

Ending ending_of(std::string_view text) {
  const auto end_of = [text](std::string_view part) {
    const std::string_view said = text::trim(part);
    return said.empty() ? 0 : static_cast<std::size_t>(said.data() - text.data()) + said.size();
  };
  const std::size_t end = end_of(text);
  if (end == 0) return {};
  const std::size_t markup = text.rfind('<');
  return {end_of(text.substr(0, end - 1)),
          markup == std::string_view::npos ? 0 : end_of(text.substr(0, markup)), text[end - 1] == '>'};
}

class Parser {
 public:
  Parser(std::string utf8, const std::string& file, std::size_t room)
      : buffer_(std::move(utf8)), file_(file), lines_(buffer_), ending_(ending_of(buffer_)), room_(room) {}

  /// Finds the structure, and holds it to the limits.
  void survey() {
    check_markup();
    // Parsing in place makes every name and value a pointer into the buffer, which gives its line.
    buffer_.push_back('\n');
    const pugi::xml_parse_result result =
        document_.load_buffer_inplace(buffer_.data(), buffer_.size(), parse_options, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) throw BadInput(origin_at(static_cast<std::size_t>(result.offset)), explain(result));
    weigh_inside(document_, 0);
  }

  Element run() {
    survey();
    check_outside_root();
    Element top;
    read_inside(document_, top, 0);
    faults_.throw_if_errors();
    Element root = std::move(top.children.front());
    root.closing_comments.insert(root.closing_comments.end(), top.closing_comments.begin(),
                                 top.closing_comments.end());
    return root;
  }

 private:
  Origin origin_at(std::size_t offset) { return {file_, lines_.at(offset)}; }
  Origin origin_of(const char* place) { return origin_at(static_cast<std::size_t>(place - buffer_.data())); }

  /// The formats' names are all in small letters. One with a prefix is another tool's, and is left alone.
  std::string_view name_of(const char* place) {
    const std::string_view name = place;
    const auto capital = [](char each) { return each >= 'A' && each <= 'Z'; };
    if (std::ranges::any_of(name, capital) && name.find(':') == std::string_view::npos)
      std::ranges::copy(text::lower(name), buffer_.begin() + (place - buffer_.data()));
    return name;
  }

  [[noreturn]] void refuse_weight(const char* place) {
    throw too_heavy(origin_of(place), room_ < max_file_bytes ? "with this file, the scenario" : "the file");
  }

  /// Refuses what is sure to weigh too much, before pugixml finds memory for it. An element has one or two
  /// "<", and an attribute two quotes.
  void check_markup() {
    if (buffer_.size() <= room_ / element_weight) return;
    std::size_t least = 0;
    for (const char& each : buffer_) {
      if (each > '<') continue;
      if (each == '<') least += element_weight / 2;
      if (each == '"' || each == '\'') least += attribute_weight / 2;
      if (least > room_) refuse_weight(&each);
    }
  }

  /// Counts a name and its value, of which a node has one and an attribute both.
  void weigh(std::size_t bare, std::string_view name, std::string_view value) {
    if (name.size() > max_name_bytes) {
      throw BadInput(origin_of(name.data()), fmt::format("the name {} is longer than the limit of {} bytes",
                                                         text::quote(name), max_name_bytes));
    }
    weight_ += bare + text_weight * (name.size() + value.size());
    if (!name.empty() || !value.empty()) weighed_to_ = name.empty() ? value.data() : name.data();
    if (weight_ > room_) refuse_weight(weighed_to_ != nullptr ? weighed_to_ : buffer_.data());
  }

  void weigh_attributes(pugi::xml_node node) {
    std::size_t count = 0;
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view value = attribute.value();
      if (++count > max_attributes) {
        throw BadInput(origin_of(node.name()), fmt::format("<{}> has more than the limit of {} attributes",
                                                           node.name(), max_attributes));
      }
      if (value.size() > max_value_bytes) {
        throw BadInput(origin_of(attribute.name()),
                       fmt::format("the value of {} is longer than the limit of {} MB",
                                   text::quote(attribute.name()), max_value_bytes >> 20U));
      }
      weigh(attribute_weight, attribute.name(), value);
    }
  }

  void weigh_inside(pugi::xml_node node, int depth) {
    for (const pugi::xml_node child : node.children()) {
      weigh(child.type() == pugi::node_pcdata ? 0 : element_weight, child.name(), child.value());
      if (child.type() != pugi::node_element) continue;
      if (depth == max_depth)
        throw BadInput(origin_of(child.name()),
                       fmt::format("elements are nested more than {} deep", max_depth));
      weigh_attributes(child);
      weigh_inside(child, depth + 1);
    }
  }

  std::string explain(const pugi::xml_parse_result& result) const {
    const auto offset = static_cast<std::size_t>(result.offset);
    // An unfinished value, comment or section is blamed at its start.
    const bool in_last_markup = offset >= ending_.last_markup || result.status == pugi::status_bad_comment ||
                                result.status == pugi::status_bad_cdata;
    if (offset >= ending_.tail || (in_last_markup && !ending_.closed))
      return "the file ends too soon: it stops in the middle, as if cut short, or a closing tag or quote is "
             "missing";
    switch (result.status) {
      case pugi::status_end_element_mismatch:
        return "this closing tag does not match the element that is open; is a \"/>\" or a closing tag "
               "missing above?";
      case pugi::status_bad_attribute:
      case pugi::status_bad_start_element:
        return "malformed tag: write each attribute as name=\"value\", in straight quotes, and end with "
               "\">\"";
      case pugi::status_unrecognized_tag: return "a \"<\" that begins no tag; in text, write it as &lt;";
      default: return "malformed XML: " + text::lower(result.description());
    }
  }

  void check_outside_root() {
    int roots = 0;
    for (const pugi::xml_node node : document_.children()) {
      const std::string_view value = text::trim(node.value());
      if (node.type() == pugi::node_element && ++roots > 1) {
        throw BadInput(origin_of(node.name()),
                       fmt::format("<{}> is a second root element; a file has only one", node.name()));
      }
      if (node.type() == pugi::node_doctype && value.find('[') != std::string_view::npos)
        throw BadInput(origin_of(value.data()), "a DOCTYPE with declarations of its own is not supported");
      if ((node.type() == pugi::node_pcdata || node.type() == pugi::node_cdata) && !value.empty()) {
        throw BadInput(origin_of(value.data()),
                       (document_.document_element().empty() ? "this is not XML: it begins "
                                                             : "text outside the root element: ") +
                           text::quote(value));
      }
    }
    if (roots == 0) throw BadInput({file_, 1}, "the file is empty: it has no XML element");
  }

  std::string unescape(std::string_view raw) {
    constexpr std::size_t longest_reference = 32;
    std::string result;
    result.reserve(raw.size());
    for (std::size_t at = raw.find('&'); at != std::string_view::npos; at = raw.find('&')) {
      if (is_hopeless(faults_)) faults_.throw_if_errors();
      result += raw.substr(0, at);
      raw.remove_prefix(at + 1);
      const std::size_t end = raw.substr(0, longest_reference).find_first_of("; \n&");
      if (end == std::string_view::npos || raw[end] != ';') {
        faults_.error(origin_of(raw.data()), "a bare \"&\"; write it as &amp;");
      } else if (const auto character = referenced(raw.substr(0, end))) {
        append_character(result, *character);
        raw.remove_prefix(end + 1);
      } else {
        faults_.error(origin_of(raw.data()),
                      fmt::format("&{}; is not an entity or character that XML allows; type the character "
                                  "itself",
                                  raw.substr(0, end)));
      }
    }
    result += raw;
    return result;
  }

  void read_attributes(pugi::xml_node node, Element& element) {
    std::vector<std::string_view> names;
    const auto count =
        static_cast<std::size_t>(std::distance(node.attributes_begin(), node.attributes_end()));
    names.reserve(count);
    element.attributes.reserve(count);
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view value = attribute.value();
      if (value.find('<') != std::string_view::npos) {
        faults_.error(
            origin_of(attribute.name()),
            fmt::format("the value of {} holds a \"<\"; close its quotes, or write &lt;", attribute.name()));
      }
      names.push_back(name_of(attribute.name()));
      element.attributes.push_back({std::string(names.back()), unescape(value)});
    }
    std::ranges::stable_sort(names);
    for (std::size_t at = 1; at < names.size(); ++at) {
      if (names[at] != names[at - 1]) continue;
      faults_.error(origin_of(names[at].data()),
                    fmt::format("<{}> has the attribute {} twice", element.name, names[at]));
    }
  }

  Element read_element(pugi::xml_node node, int depth) {
    Element element{.name = std::string(name_of(node.name())), .origin = origin_of(node.name())};
    read_attributes(node, element);
    read_inside(node, element, depth);
    return element;
  }

  void read_inside(pugi::xml_node node, Element& element, int depth) {
    std::vector<std::string> comments;
    element.children.reserve(std::count_if(
        node.begin(), node.end(), [](pugi::xml_node child) { return child.type() == pugi::node_element; }));
    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element) {
        element.children.push_back(read_element(child, depth + 1));
        element.children.back().comments = std::exchange(comments, {});
      } else if (child.type() == pugi::node_comment) {
        // A remark at the end of a line is about the element on that line, not the next.
        const bool remark = depth > 0 && !element.children.empty() &&
                            element.children.back().origin.line == origin_of(child.value()).line;
        (remark ? element.children.back().comments : comments).emplace_back(child.value());
      } else if (child.type() == pugi::node_pcdata) {
        element.text += unescape(child.value());
      } else if (child.type() == pugi::node_cdata) {
        element.text += child.value();
      }
    }
    element.closing_comments = std::move(comments);
  }

  std::string buffer_;
  std::string file_;
  Lines lines_;
  Ending ending_;
  std::size_t room_;
  std::size_t weight_ = 0;
  const char* weighed_to_ = nullptr;
  pugi::xml_document document_;
  Faults faults_;
};

/// `decoded` gives the text, so that the bytes which it comes from need not outlast it.
Element parse_decoded(const auto& decoded, const std::string& file, std::size_t room) {
  try {
    return Parser(decoded(), file, room).run();
  } catch (const std::bad_alloc&) {
    throw BadInput({file}, "there is not enough memory to read this file");
  }
}

}  // namespace

Element parse(std::string_view bytes, const std::string& file) {
  check_file_size(bytes.size(), file);
  return parse_decoded([&] { return decode(bytes, file); }, file, max_file_bytes);
}

void check_weight(std::string_view utf8, const std::string& file) {
  Parser(decode(utf8, file), file, max_file_bytes).survey();
}

Element load_within(const std::filesystem::path& file, std::size_t room) {
  return parse_decoded([&] { return decode(read_file(file), file.string()); }, file.string(), room);
}

Element load(const std::filesystem::path& file) {
  return load_within(file, max_file_bytes);
}

}  // namespace setpiece::xml
