// The kinds of value that several formats hold. A bad one is reported and a harmless one returned.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "scenario/scenario.hpp"
#include "xml/reader.hpp"
#include "xml/writer.hpp"

namespace setpiece::formats {

std::string colour_text(Colour colour);
std::optional<Colour> parse_colour(std::string_view written);
/// Without a fallback the attribute is required.
Colour read_colour(xml::Reader& reader, std::string_view attribute, std::optional<Colour> fallback = {});

/// A number whose range is for validate() to check, so that an unfinished scenario keeps it as written. The
/// range is for the message if it is no number at all. Without a fallback the attribute is required.
int read_number(xml::Reader& reader, std::string_view attribute, int low, int high,
                std::optional<int> fallback = {});

/// For messages: "a hex from 0101 to 0805".
std::string expected_hex(const Grid& grid);
/// For messages: "n, ne, se, s, sw or nw".
std::string expected_facing(const Grid& grid);

std::optional<Hex> read_hex(xml::Reader& reader, std::string_view attribute, const Grid& grid);
/// The hexes named by an element's text, or none if a name is bad.
std::vector<Hex> read_hexes(xml::Reader& reader, const Grid& grid);
std::string hexes_text(const std::vector<Hex>& hexes, const Grid& grid);
std::optional<Facing> read_facing(xml::Reader& reader, std::string_view attribute, const Grid& grid);

/// The name among `known` that differs from `typed` at most in letter case, or else `typed`.
std::string as_known(std::span<const std::string_view> known, std::string typed);

/// A field's value as Setpiece spells it, or else `typed`.
std::string as_known(const Field& field, std::string_view typed);

/// Lays the fields that the element gives over `fields`. Their values are for validate() to check.
Fields read_fields(xml::Reader& reader, const FieldList& list, Fields fields = {});
/// Leaves out those that `inherited` already gives.
void write_fields(xml::Writer& writer, const Fields& fields, const Fields& inherited = {});

}  // namespace setpiece::formats
