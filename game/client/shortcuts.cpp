#include "client/shortcuts.hpp"

#include <utility>

namespace setpiece::client::keys {
namespace {

std::vector<const Command*>& made() {
  static std::vector<const Command*> commands;
  return commands;
}

}  // namespace

Command::Command(Topic about, std::vector<Shortcut> all, std::string_view effect, Held held,
                 std::string_view label)
    : topic(about), keys(std::move(all)), does(effect), repeats(held == Held::Repeats), label_(label) {
  made().push_back(this);
}

std::string Command::names() const {
  if (!label_.empty()) return std::string(label_);
  std::string words;
  for (const Shortcut key : keys) words.append(words.empty() ? "" : ", ").append(key.name());
  return words;
}

const std::vector<const Command*>& all() {
  return made();
}

std::vector<Shortcut> digits(char first, char last, bool control) {
  std::vector<Shortcut> keys;
  keys.reserve(last - first + 1);
  for (char digit = first; digit <= last; ++digit) keys.push_back({ui::key(digit), control});
  return keys;
}

std::vector<Shortcut> arrow_keys(bool shifted) {
  return {{Key::Left, false, shifted},
          {Key::Right, false, shifted},
          {Key::Up, false, shifted},
          {Key::Down, false, shifted}};
}

}  // namespace setpiece::client::keys
