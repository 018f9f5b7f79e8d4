#include "mutator.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <set>

namespace setpiece::fuzz {
namespace {

constexpr std::size_t absent = std::string_view::npos;

constexpr std::array extremes{"",
                              "0",
                              "1",
                              "2",
                              "-1",
                              "7",
                              "9",
                              "10",
                              "99",
                              "100",
                              "255",
                              "256",
                              "999",
                              "1000",
                              "2000",
                              "9999",
                              "32767",
                              "65536",
                              "100000",
                              "1000000",
                              "100000000",
                              "2147483647",
                              "-2147483648",
                              "4294967295",
                              "9223372036854775807",
                              "-9223372036854775808",
                              "18446744073709551615",
                              "0.5",
                              "1,5",
                              "1e-320",
                              "1e38",
                              "1e308",
                              "-1e308",
                              "nan",
                              "inf",
                              "90",
                              "-180",
                              "yes",
                              "no",
                              "0000",
                              "0101",
                              "9999-12-31",
                              "0001-01-01",
                              "24:00",
                              "off-map",
                              " ",
                              "-",
                              "%",
                              "{}",
                              "=1",
                              "é",
                              "\u00a0",
                              "\U0001F600",
                              "&#10;",
                              "&#9;a",
                              "&lt;&amp;"};

template <class Items>
const auto& one_of(const Items& items, Rng& rng) {
  return items[rng.below(static_cast<int>(items.size()))];
}

struct Span {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::string in(std::string_view text) const {
    return std::string(text.substr(begin, end - begin));
  }
  void replace(std::string& text, std::string_view with) const { text.replace(begin, end - begin, with); }
};

std::vector<Span> words_in(std::string_view text) {
  const auto in_word = [&](std::size_t at) {
    return std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '.' || text[at] == '_' ||
           (text[at] == '-' && (at == 0 || std::isdigit(static_cast<unsigned char>(text[at - 1])) == 0));
  };
  std::vector<Span> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!in_word(at)) continue;
    if (words.empty() || words.back().end != at) words.push_back({at, at});
    ++words.back().end;
  }
  return words;
}

/// A number near this one, as wide as it; a hex's label becomes a neighbour's. Nothing if it is no number.
std::optional<std::string> nudged(std::string word, Rng& rng) {
  int number = 0;
  const char* end = word.data() + word.size();
  if (word.empty() || std::from_chars(word.data(), end, number).ptr != end) {
    const std::size_t digit = word.find_last_of("0123456789", rng.below(static_cast<int>(word.size()) + 1));
    if (digit == absent) return std::nullopt;
    word[digit] = static_cast<char>('0' + rng.below(10));
    return word;
  }
  const int step = (word.size() == 4 && rng.below(2) == 0 ? 100 : 1) * (rng.below(2) == 0 ? 1 : -1);
  std::string near = std::to_string(static_cast<long long>(number) + step);
  return word.starts_with('0') && near.size() < word.size() ? near.insert(0, word.size() - near.size(), '0')
                                                            : near;
}

/// The numbers that a refusal names, and the words of any list in it.
Texts offered_by(std::string_view cause) {
  Texts values;
  for (const Span word : words_in(cause)) {
    const std::string_view after = cause.substr(word.end);
    if (std::isdigit(static_cast<unsigned char>(cause[word.end - 1])) != 0 || after.starts_with(", ") ||
        after.starts_with(" or ") || cause.substr(0, word.begin).ends_with(" or "))
      values.push_back(word.in(cause));
  }
  return values;
}

/// `with` makes the input that has a value.
void sweep_value(const std::function<std::string(const std::string&)>& with,
                 const Mutator::Attempt& attempt) {
  const std::string huge = "2147483647";
  const std::string cause = attempt(with(huge));
  const Texts next =
      cause.empty() ? Texts{"-2147483648", "9223372036854775807", "1e308", "0", ""} : offered_by(cause);
  for (const std::string& value : std::set(next.begin(), next.end()))
    if (value != huge) attempt(with(value));
}

void sweep_word(const std::string& text, Span word, const Mutator::Attempt& attempt) {
  sweep_value(
      [&](const std::string& value) {
        std::string changed = text;
        word.replace(changed, value);
        return changed;
      },
      attempt);
}

void note(Texts& list, std::string item, std::size_t most) {
  if (list.size() < most && std::ranges::find(list, item) == list.end()) list.push_back(std::move(item));
}

}  // namespace

struct Mutator::Node {
  struct Attribute {
    std::string name;
    Span whole;
    Span value;
  };
  std::string name;
  std::string parent;
  Span whole;
  Span inside;  ///< Empty, and at the end, in an element that closes itself.
  std::vector<Attribute> attributes;
  bool leaf = true;
};

/// It takes what it can from any text.
std::vector<Mutator::Node> Mutator::scan(std::string_view text) {
  std::vector<Node> nodes;
  std::vector<std::size_t> open;
  for (std::size_t at = text.find('<'); at != absent; at = text.find('<', at + 1)) {
    const std::size_t close = text.find('>', at);
    if (close == absent) break;
    if (text[at + 1] == '/' && !open.empty()) {
      nodes[open.back()].inside.end = at;
      nodes[open.back()].whole.end = close + 1;
      open.pop_back();
    }
    if (std::isalpha(static_cast<unsigned char>(text[at + 1])) == 0) continue;
    std::size_t from = text.find_first_of(" \n/>", at);
    Node node{Span{at + 1, from}.in(text), "", {at, close + 1}, {close + 1, close + 1}};
    const std::string_view tag = text.substr(0, close);
    for (std::size_t equals = tag.find("=\"", from); equals != absent; equals = tag.find("=\"", from)) {
      const std::size_t end = tag.find('"', equals + 2);
      if (end == absent) break;
      const std::size_t name = tag.find_first_not_of(" \n", from);
      node.attributes.push_back({Span{name, equals}.in(text), {from, end + 1}, {equals + 2, end}});
      from = end + 1;
    }
    if (!open.empty()) {
      node.parent = nodes[open.back()].name;
      nodes[open.back()].leaf = false;
    }
    if (text[close - 1] != '/') open.push_back(nodes.size());
    nodes.push_back(std::move(node));
    at = close;
  }
  return nodes;
}

Mutator::Mutator(Grammar grammar, const Texts& examples) : grammar_(grammar) {
  for (const std::string& example : examples) learn(example);
  words_.emplace_back("null");
}

void Mutator::learn(std::string_view text) {
  constexpr std::size_t longest_child = 500;
  constexpr std::size_t most_words = 400;
  if (words_.size() < most_words)
    for (const Span word : words_in(text)) note(words_, word.in(text), most_words);
  if (grammar_ != Grammar::Xml) return;
  std::map<std::string, int> taken;
  for (const Node& node : scan(text)) {
    // A few of each kind from each file, so that the common ones do not crowd out the rest.
    if (node.whole.end - node.whole.begin < longest_child && ++taken[node.name] <= 2)
      note(children_[node.parent], node.whole.in(text), 400);
    for (const Node::Attribute& attribute : node.attributes) {
      note(attributes_[node.name], attribute.name, 100);
      note(values_[node.name + ' ' + attribute.name], attribute.value.in(text), 80);
    }
  }
}

void Mutator::mutate(std::string& text, Rng& rng) const {
  for (int changes = rng.below(3) == 0 ? 2 + rng.below(3) : 1; changes > 0; --changes) {
    if (grammar_ == Grammar::Xml)
      change_xml(text, rng);
    else if (grammar_ == Grammar::Lines)
      change_lines(text, rng);
    else
      text.insert(rng.below(static_cast<int>(text.size()) + 1), 1, static_cast<char>(rng.below(256)));
  }
}

void Mutator::sweep_node(const std::string& text, const Node& node, const Attempt& attempt) const {
  const auto without = [&text](Span span) {
    return std::string(text).erase(span.begin, span.end - span.begin);
  };
  attempt(without(node.whole));
  attempt(std::string(text).insert(node.whole.end, node.whole.in(text)));
  for (const Node::Attribute& attribute : node.attributes) {
    attempt(without(attribute.whole));
    sweep_word(text, attribute.value, attempt);
  }
  const auto known = attributes_.find(node.name);
  if (known == attributes_.end()) return;
  for (const std::string& name : known->second) {
    if (std::ranges::count(node.attributes, name, &Node::Attribute::name) > 0) continue;
    sweep_value(
        [&](const std::string& value) {
          return std::string(text).insert(node.whole.begin + 1 + node.name.size(),
                                          fmt::format(R"( {}="{}")", name, value));
        },
        attempt);
  }
}

void Mutator::sweep(const Texts& seeds, const Attempt& attempt) const {
  constexpr std::size_t most_words = 120;
  std::set<std::string> swept;
  for (const std::string& seed : seeds) {
    if (grammar_ == Grammar::Lines) {
      const std::vector<Span> words = words_in(seed);
      for (const Span word : std::span(words).first(std::min(words.size(), most_words)))
        sweep_word(seed, word, attempt);
    }
    if (grammar_ != Grammar::Xml) continue;
    const std::size_t rules = seed.find("rules=\"");
    for (const Node& node : scan(seed)) {
      std::string likeness = (rules == absent ? "" : seed.substr(rules, 10)) + node.parent + ' ' + node.name;
      for (const Node::Attribute& each : node.attributes)
        if (each.name == "kind" || each.name == "stage" || each.name == "step" || each.name == "stop")
          likeness += each.value.in(seed);
      if (swept.insert(likeness).second) sweep_node(seed, node, attempt);
    }
  }
}

void Mutator::change_word(std::string& text, Rng& rng) const {
  const std::vector<Span> words = words_in(text);
  if (words.empty()) return void(text = one_of(extremes, rng));
  const Span word = one_of(words, rng);
  switch (rng.below(6)) {
    case 0: return word.replace(text, one_of(words, rng).in(text));
    case 1: return word.replace(text, one_of(words_, rng));
    case 2: return word.replace(text, word.in(text) + ' ' + one_of(words, rng).in(text));
    case 3: return word.replace(text, nudged(word.in(text), rng).value_or(""));
    default: return word.replace(text, one_of(extremes, rng));
  }
}

void Mutator::change_lines(std::string& text, Rng& rng) const {
  if (rng.below(4) > 0) return change_word(text, rng);
  // A line, a cell, or what lies between brackets.
  const std::string_view ends = one_of(std::array{"\n\n", "\n\n", ",,", "[]", "{}"}, rng);
  const std::size_t begin = text.find(ends[0], rng.below(static_cast<int>(text.size()) + 1));
  const std::size_t end = begin == absent ? absent : text.find(ends[1], begin + 1);
  if (end == absent) return;
  const bool bracketed = ends[0] != ends[1];
  const Span piece{begin, bracketed ? end + 1 : end};
  const std::string copy = piece.in(text);
  if (rng.below(2) == 0) return piece.replace(text, bracketed ? ends : "");
  piece.replace(text, copy + (bracketed ? "," : "") + copy);
}

void Mutator::change_attribute(std::string& text, const std::vector<Node>& nodes, const Node& node,
                               Rng& rng) const {
  const auto known = attributes_.find(node.name);
  const bool adds = known != attributes_.end() && (node.attributes.empty() || rng.below(3) == 0);
  if (!adds && node.attributes.empty()) return;
  const std::string name = adds ? one_of(known->second, rng) : one_of(node.attributes, rng).name;
  const auto old = std::ranges::find(node.attributes, name, &Node::Attribute::name);
  const bool present = old != node.attributes.end();
  std::string value = present ? old->value.in(text) : "";

  const auto learnt = values_.find(node.name + ' ' + name);
  const int how = rng.below(10);
  if (how == 0 && present) return old->whole.replace(text, "");
  if (how < 4 && learnt != values_.end()) {
    value = one_of(learnt->second, rng);
  } else if (how < 6) {
    // This file's own ids and hexes are the likeliest to be taken.
    Texts own;
    for (const Node& other : nodes)
      for (const Node::Attribute& each : other.attributes)
        if (each.name == name || (how == 5 && each.name == "id")) own.push_back(each.value.in(text));
    if (!own.empty()) value = one_of(own, rng);
  } else if (const auto near = nudged(value, rng); near && how == 6) {
    value = *near;
  } else {
    change_word(value, rng);
  }
  if (present) return old->value.replace(text, value);
  text.insert(node.whole.begin + 1 + node.name.size(), ' ' + name + "=\"" + value + '"');
}

void Mutator::change_xml(std::string& text, Rng& rng) const {
  const std::vector<Node> nodes = scan(text);
  if (nodes.empty()) return change_word(text, rng);
  // Each kind of element is as likely as any other, however many there are of it. What is under way in a
  // snapshot comes last.
  std::map<std::string_view, std::vector<const Node*>> kinds;
  for (const Node& each : nodes) kinds[each.name].push_back(&each);
  const auto kind = std::next(kinds.begin(), rng.below(static_cast<int>(kinds.size())));
  const std::span last = std::span(nodes).last(std::min<std::size_t>(nodes.size(), 3));
  const std::array choices{one_of(kind->second, rng), one_of(kind->second, rng), &one_of(nodes, rng),
                           &one_of(last, rng)};
  const Node& node = *one_of(choices, rng);
  const std::string whole = node.whole.in(text);

  const int how = &node == &nodes.front() && nodes.size() > 1 ? 15 : rng.below(16);
  const auto siblings = children_.find(node.parent);
  if (how == 0) return node.whole.replace(text, "");
  if (how == 1) return node.whole.replace(text, whole + whole);
  if (how == 2) {
    const std::size_t place = one_of(nodes, rng).whole.end;
    text.insert(place, whole);
    if (place >= node.whole.end) node.whole.replace(text, "");
  } else if (how < 6 && siblings != children_.end()) {
    node.whole.replace(text, (how == 3 ? "" : whole) + one_of(siblings->second, rng));
  } else if (how < 11 && node.leaf && node.inside.end > node.inside.begin) {
    std::string inside = node.inside.in(text);
    change_word(inside, rng);
    node.inside.replace(text, inside);
  } else {
    change_attribute(text, nodes, node, rng);
  }
}

}  // namespace setpiece::fuzz
