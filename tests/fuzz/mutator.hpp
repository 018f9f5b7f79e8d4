// Changes that leave a file well formed, so that they get past its parser and reach what we wrote.
#pragma once

#include <map>

#include "target.hpp"

namespace setpiece::fuzz {

class Mutator {
 public:
  /// It learns from the examples which elements, attributes and words go where.
  Mutator(Grammar grammar, const Texts& examples);

  /// From one to a few changes.
  void mutate(std::string& text, Rng& rng) const;

  /// Returns the cause if the input is refused, and otherwise nothing.
  using Attempt = std::function<std::string(const std::string&)>;
  /// Changes one value at a time: each is left out, is made huge, and is given whatever the refusal of that
  /// says it may be, which finds the ends of its range. Like elements are swept only once.
  void sweep(const Texts& seeds, const Attempt& attempt) const;

 private:
  using Lists = std::map<std::string, Texts, std::less<>>;
  struct Node;

  static std::vector<Node> scan(std::string_view text);
  void learn(std::string_view text);
  void sweep_node(const std::string& text, const Node& node, const Attempt& attempt) const;
  void change_xml(std::string& text, Rng& rng) const;
  void change_attribute(std::string& text, const std::vector<Node>& nodes, const Node& node, Rng& rng) const;
  void change_lines(std::string& text, Rng& rng) const;
  void change_word(std::string& text, Rng& rng) const;

  Grammar grammar_;
  Lists attributes_;  ///< By element.
  Lists values_;      ///< By element and attribute.
  Lists children_;    ///< Whole elements, by their parent.
  Texts words_;
};

}  // namespace setpiece::fuzz
