// pugixml finds the structure; this file refuses what it would let through.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <new>
#include <pugixml.hpp>
#include <utility>

#include "xml/element.hpp"
#include "xml/encoding.hpp"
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

class Parser {
 public:
  Parser(std::string_view bytes, const std::string& file) : text_(decode(bytes, file)), file_(file) {}

  Element run() {
    // Parsing in place makes every name and value a pointer into the buffer, which gives its line.
    buffer_.reserve(text_.size() + 1);
    buffer_.append(text_).push_back('\n');
    const pugi::xml_parse_result result =
        document_.load_buffer_inplace(buffer_.data(), buffer_.size(), parse_options, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    if (!result) throw BadInput(origin_at(static_cast<std::size_t>(result.offset)), explain(result));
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
  /// Places are asked for nearly in order, so lines are counted on from the last one.
  Origin origin_at(std::size_t offset) {
    offset = std::min(offset, text_.empty() ? 0 : text_.size() - 1);
    const std::string_view before(text_.data(), offset);
    for (std::size_t at = before.find('\n', counted_); at != std::string_view::npos;
         at = before.find('\n', at + 1))
      ++line_;
    counted_ = std::max(counted_, offset);
    while (counted_ > offset) line_ -= text_[--counted_] == '\n' ? 1 : 0;
    return {file_, line_};
  }
  Origin origin_of(const char* place) { return origin_at(static_cast<std::size_t>(place - buffer_.data())); }

  /// The formats' names are all in small letters. One with a prefix is another tool's, and is left alone.
  std::string_view name_of(const char* place) {
    const std::string_view name = place;
    const auto capital = [](char each) { return each >= 'A' && each <= 'Z'; };
    if (std::ranges::any_of(name, capital) && name.find(':') == std::string_view::npos)
      std::ranges::copy(text::lower(name), buffer_.begin() + (place - buffer_.data()));
    return name;
  }

  std::string explain(const pugi::xml_parse_result& result) const {
    const auto offset = std::min(static_cast<std::size_t>(result.offset), text_.size());
    const std::string_view rest = text::trim(std::string_view(text_).substr(offset));
    // An unfinished value, comment or section is blamed at its start.
    const bool in_last_markup = rest.find('<', 1) == std::string_view::npos ||
                                result.status == pugi::status_bad_comment ||
                                result.status == pugi::status_bad_cdata;
    if (rest.size() <= 1 || (in_last_markup && !rest.ends_with('>')))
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
    for (std::size_t at = raw.find('&'); at != std::string_view::npos; at = raw.find('&')) {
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
    if (depth > max_depth)
      throw BadInput(element.origin, fmt::format("elements are nested more than {} deep", max_depth));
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

  std::string text_;
  std::string file_;
  std::string buffer_;
  pugi::xml_document document_;
  Faults faults_;
  std::size_t counted_ = 0;
  int line_ = 1;
};

}  // namespace

Element parse(std::string_view bytes, const std::string& file) {
  check_file_size(bytes.size(), file);
  try {
    return Parser(bytes, file).run();
  } catch (const std::bad_alloc&) {
    throw BadInput({file}, "there is not enough memory to read this file");
  }
}

Element load(const std::filesystem::path& file) {
  return parse(read_file(file), file.string());
}

}  // namespace setpiece::xml
