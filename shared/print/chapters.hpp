// The pages that are read rather than cut. What they draw refers to their arguments, which must outlive it.
#pragma once

#include <set>

#include "print/battle.hpp"
#include "print/flow.hpp"
#include "print/map_plan.hpp"

namespace setpiece::print {

/// Where things are in the finished kit, counting pages from 1.
struct Contents {
  std::vector<std::pair<std::string, int>> chapters;
  int counters = 0;  ///< The first page of those that must be printed on both sides.
  int tracks = 0;    ///< The first of those that must not.
  int last = 0;
};

/// The title, the contents, how to print, the briefings and the credits.
void write_opening(Flow& flow, const Battle& battle, const MapPlan& plan, const Contents& contents);
/// Each side's units and when they come, the markers, and any army lists.
void write_setup(Flow& flow, const Battle& battle);
/// Those of the schema's fields that the set-up uses.
void write_glossary(Flow& flow, const Battle& battle);
/// Victory, events, what-ifs and changed options.
void write_terms(Flow& flow, const Battle& battle);
/// The terrain and hexsides that the map has.
void write_key(Flow& flow, const Battle& battle);
void write_tables(Flow& flow, const Battle& battle);
void write_rulebook(Flow& flow, const Battle& battle);
/// The turn track and the record track.
void write_tracks(Flow& flow, const Battle& battle);

// Words that the chapters share.

/// "fire-shift" is "Fire shift".
std::string spoken(std::string_view id);
/// A field's help without its capital.
std::string in_brackets(std::string help);
/// "tired, hunger 2", in the order of `known`.
std::string fields_text(const FieldList& known, const Fields& fields);
/// A line for each value, which says what it means. Those among `familiar` are only named, and the lines run
/// on.
Words fields_explained(const FieldList& known, const Fields& fields,
                       const std::set<std::string>& familiar = {});
/// A field's value in words.
std::string value_text(const Field& field, int value);
/// "13 March 1954, 17:00"
std::string turn_text(const Calendar& calendar, int turn);

}  // namespace setpiece::print
