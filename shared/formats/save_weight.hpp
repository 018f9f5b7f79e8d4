// The memory that a journal's parts take. Each step holds in full what its file gives as a difference, so a
// small file can unpack to any size.
#pragma once

#include <cstddef>
#include <functional>
#include <ranges>

#include "formats/save_fields.hpp"

namespace setpiece::formats {

template <class T>
std::size_t weight_within(const T& value);

/// Walks the same lists of fields as DeltaWriter and DeltaReader.
template <class T>
class Scales {
 public:
  explicit Scales(const T& whole) : whole_(whole) {}

  void value(std::string_view /*name*/, const auto& member) {
    const auto& field = std::invoke(member, whole_);
    if constexpr (std::ranges::sized_range<decltype(field)>) {
      sum_ += std::size(field) * sizeof(*std::begin(field));
    } else if constexpr (requires { field.faces; }) {
      sum_ += field.faces.size() * sizeof(int);
    }
  }
  void number(std::string_view /*name*/, const auto& /*member*/, int /*low*/, int /*high*/) {}
  void flat(const auto& member) { sum_ += weight_within(std::invoke(member, whole_)); }
  void child(std::string_view /*name*/, const auto& member) { flat(member); }
  void list(std::string_view /*name*/, const auto& member) {
    for (const auto& item : std::invoke(member, whole_)) sum_ += sizeof(item) + weight_within(item);
  }

  [[nodiscard]] std::size_t sum() const { return sum_; }

 private:
  const T& whole_;
  std::size_t sum_ = 0;
};

/// What its texts and lists take, beside its own size.
template <class T>
std::size_t weight_within(const T& value) {
  Scales<T> scales(value);
  describe(scales, Of<T>{});
  return scales.sum();
}

}  // namespace setpiece::formats
