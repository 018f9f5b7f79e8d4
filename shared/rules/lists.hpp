// What rules keep doing with short lists, and with the ids that are places in them.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace setpiece {

constexpr std::size_t at_index(auto id) {
  return static_cast<std::size_t>(id);
}

template <class Item>
bool has(const std::vector<Item>& items, const Item& item) {
  return std::ranges::find(items, item) != items.end();
}

template <class Item>
void add_once(std::vector<Item>& items, const Item& item) {
  if (!has(items, item)) items.push_back(item);
}

template <class Item>
int count(const std::vector<Item>& items) {
  return static_cast<int>(items.size());
}

}  // namespace setpiece
