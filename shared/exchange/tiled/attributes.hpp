// Reading TMX elements. Tiled adds attributes with every version, so unknown ones are passed over.
#pragma once

#include "exchange/tiled/tmx.hpp"

namespace setpiece::tiled {

inline constexpr int max_pixels = 1 << 20;

/// Empty if it is left out.
std::string_view word(const xml::Element& element, std::string_view attribute);
// These throw BadInput for a bad value.
long long whole(const xml::Element& element, std::string_view attribute, long long low, long long high,
                std::optional<long long> fallback = {});
/// A size in pixels; 0 if it is left out.
int pixels(const xml::Element& element, std::string_view attribute);
/// 0 if it is left out.
double real(const xml::Element& element, std::string_view attribute);

/// Null if there is none.
const xml::Element* child(const xml::Element& element, std::string_view name);
/// Tiled 1.9 alone calls it "class".
std::string type_of(const xml::Element& element);
Properties properties_of(const xml::Element& element);

}  // namespace setpiece::tiled
