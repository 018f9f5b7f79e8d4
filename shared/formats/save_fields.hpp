// What a save calls each field of the engine's structs. See save_delta.hpp.
#pragma once

#include "formats/save_delta.hpp"

namespace setpiece::formats {

/// Bounds what is drawn or looked up by number, such as a trench's depth or a table's row.
inline constexpr int max_small_number = 1000;

void describe(auto& io, Of<std::string> /*type*/) {
  io.value("text", std::identity{});
}

// To resume.

void describe(auto& io, Of<Rng> /*type*/) {
  io.value("seed", &Rng::seed);
  io.value("stream", &Rng::stream);
  io.value("position", &Rng::position);
}

void describe(auto& io, Of<Order> /*type*/) {
  io.value("unit", &Order::unit);
  io.value("stance", &Order::stance);
  io.value("goal", &Order::goal);
}

void describe(auto& io, Of<Plan> /*type*/) {
  io.value("period", &Plan::period);
  io.list("order", &Plan::orders);
}

void describe(auto& io, Of<Strategy> /*type*/) {
  io.number("variant", &Strategy::variant, 0, max_small_number);
  io.list("script", &Strategy::scripts);
}

// To verify.

void describe(auto& /*io*/, Of<Entry::Opening> /*type*/) {}

void describe(auto& io, Of<Entry::Acted> /*type*/) {
  io.value("side", &Entry::Acted::side);
  io.value("verb", &Entry::Acted::verb);
  io.value("unit", &Entry::Acted::unit);
  io.value("hex", &Entry::Acted::hex);
  io.value("facing", &Entry::Acted::facing);
  io.number("item", &Entry::Acted::item, 0, max_units);
  io.list("intent", &Entry::Acted::intent);
}

void describe(auto& io, Of<Entry::Rolled> /*type*/) {
  io.value("side", &Entry::Rolled::side);
  io.value("faces", &Entry::Rolled::roll);
  io.value("typed", &Entry::Rolled::typed);
}

// To watch: events.

void describe(auto& io, Of<Audience> /*type*/) {
  io.value("only", &Audience::only);
  io.value("veiled", &Audience::veiled);
}

/// But for its detail, which names the element.
void describe(auto& io, Of<Event> /*type*/) {
  io.value("text", &Event::text);
  io.value("hex", &Event::hex);
  io.value("rule", &Event::rule);
  io.flat(&Event::audience);
}

void describe(auto& io, Of<Event::Note> /*type*/) {
  io.value("consequence", &Event::Note::consequence);
}

void describe(auto& /*io*/, Of<Event::Heading> /*type*/) {}

void describe(auto& /*io*/, Of<Event::Story> /*type*/) {}

void describe(auto& io, Of<Event::Moved> /*type*/) {
  io.value("unit", &Event::Moved::unit);
  io.value("path", &Event::Moved::path);
}

void describe(auto& io, Of<Modifier> /*type*/) {
  io.value("reason", &Modifier::reason);
  io.value("amount", &Modifier::amount);
  io.value("rule", &Modifier::rule);
}

void describe(auto& io, Of<ResultOdds> /*type*/) {
  io.value("code", &ResultOdds::code);
  io.value("meaning", &ResultOdds::meaning);
  io.value("probability", &ResultOdds::probability);
  io.value("worth", &ResultOdds::worth);
}

void describe(auto& io, Of<Pool> /*type*/) {
  io.value("name", &Pool::name);
  io.value("side", &Pool::side);
  io.number("dice", &Pool::dice, 0, max_small_number);
  io.number("need", &Pool::need, 0, max_small_number);
  io.value("at-most", &Pool::at_most);
  io.number("sides", &Pool::faces, 2, most_die_faces);
  io.value("note", &Pool::note);
  io.list("working", &Pool::working);
}

void describe(auto& io, Of<Event::Thrown> /*type*/) {
  io.flat(&Event::Thrown::pool);
  io.value("faces", &Event::Thrown::roll);
  io.value("again", &Event::Thrown::again);
}

void describe(auto& io, Of<CombatSheet> /*type*/) {
  io.value("title", &CombatSheet::title);
  io.value("basis", &CombatSheet::basis);
  io.value("note", &CombatSheet::note);
  io.value("side", &CombatSheet::side);
  io.value("table", &CombatSheet::table);
  io.number("column", &CombatSheet::column, -1, max_small_number);
  io.list("shift", &CombatSheet::shifts);
  io.list("die-modifier", &CombatSheet::die_modifiers);
  io.list("odds", &CombatSheet::odds);
  io.list("pool", &CombatSheet::pools);
}

void describe(auto& io, Of<Event::Fought> /*type*/) {
  io.flat(&Event::Fought::sheet);
  io.value("faces", &Event::Fought::roll);
  io.number("row", &Event::Fought::row, -1, max_small_number);
  io.number("result", &Event::Fought::result, 0, max_small_number);
}

// To watch: scenes.

void describe(auto& io, Of<Badge> /*type*/) {
  io.value("letter", &Badge::letter);
  io.value("meaning", &Badge::meaning);
  io.value("colour", &Badge::colour);
}

void describe(auto& io, Of<CounterLook> /*type*/) {
  io.value("symbol", &CounterLook::symbol);
  io.value("size", &CounterLook::echelon);
  io.value("colour", &CounterLook::body);
  io.value("box", &CounterLook::box);
  io.value("ink", &CounterLook::ink);
}

void describe(auto& io, Of<Symbol> /*type*/) {
  io.value("symbol", std::identity{});
}

void describe(auto& io, Of<Share> /*type*/) {
  io.value("unit", &Share::unit);
  io.number("steps", &Share::steps, 0, max_steps);
}

void describe(auto& io, Of<CounterFace> /*type*/) {
  io.flat(&CounterFace::look);
  io.value("label", &CounterFace::label);
  io.value("factors", &CounterFace::factors);
  io.number("steps", &CounterFace::steps, 0, max_steps);
  io.number("full-steps", &CounterFace::full_steps, 0, max_steps);
  io.value("back", &CounterFace::back);
  io.value("hidden", &CounterFace::hidden);
  io.number("bases", &CounterFace::bases, 0, max_units);
  io.list("badge", &CounterFace::badges);
  io.list("special", &CounterFace::specials);
}

void describe(auto& io, Of<SceneCounter> /*type*/) {
  io.value("handle", &SceneCounter::handle);
  io.value("side", &SceneCounter::side);
  io.value("hex", &SceneCounter::hex);
  io.flat(&SceneCounter::face);
  io.value("facing", &SceneCounter::facing);
  io.value("shape", &SceneCounter::shape);
  io.value("spent", &SceneCounter::spent);
  io.value("name", &SceneCounter::name);
  io.value("details", &SceneCounter::details);
  io.value("formation", &SceneCounter::formation);
  io.value("waiting", &SceneCounter::waiting);
  io.list("share", &SceneCounter::shares);
}

void describe(auto& io, Of<SceneMarker> /*type*/) {
  io.value("look", &SceneMarker::look);
  io.value("hex", &SceneMarker::hex);
  io.value("side", &SceneMarker::side);
  io.number("level", &SceneMarker::level, 0, max_small_number);
  io.value("name", &SceneMarker::name);
  io.value("details", &SceneMarker::details);
  io.number("damage", &SceneMarker::damage, 0, max_small_number);
  io.value("edge", &SceneMarker::edge);
}

void describe(auto& io, Of<Arrow> /*type*/) {
  io.value("from", &Arrow::from);
  io.value("to", &Arrow::to);
  io.value("fire", &Arrow::fire);
  io.value("order", &Arrow::order);
  io.value("tentative", &Arrow::tentative);
}

void describe(auto& io, Of<Track> /*type*/) {
  io.value("name", &Track::name);
  io.value("value", &Track::value);
  io.value("help", &Track::help);
}

void describe(auto& io, Of<TrayDie> /*type*/) {
  io.number("face", &TrayDie::face, 1, most_die_faces);
  io.value("spent", &TrayDie::spent);
  io.value("held", &TrayDie::held);
  io.value("caption", &TrayDie::caption);
  io.value("help", &TrayDie::help);
}

void describe(auto& io, Of<Tally::Line> /*type*/) {
  io.value("reason", &Tally::Line::reason);
  io.value("points", &Tally::Line::points);
}

void describe(auto& io, Of<Tally> /*type*/) {
  io.value("steps-lost", &Tally::steps_lost);
  io.list("line", &Tally::points);
  io.list("lost", &Tally::units_lost);
}

void describe(auto& io, Of<Situation> /*type*/) {
  io.number("turn", &Situation::turn, 0, max_turns + 1);
  io.value("night", &Situation::night);
  io.value("active", &Situation::active);
  io.number("phase", &Situation::phase, -1, max_small_number);
  io.value("prompt", &Situation::prompt);
  io.value("target", &Situation::target);
  io.value("when", &Situation::when);
  io.value("open-ended", &Situation::open_ended);
  io.value("acting", &Situation::acting);
  io.list("die", &Situation::tray);
  io.list("part", &Situation::parts);
  io.list("phase", &Situation::phases);
  io.list("dial", &Situation::dials);
  io.list("track", &Situation::tracks);
  io.list("arrow", &Situation::arrows);
  io.child("first-tally", [](auto& situation) -> auto& { return situation.tallies[Side::First]; });
  io.child("second-tally", [](auto& situation) -> auto& { return situation.tallies[Side::Second]; });
}

}  // namespace setpiece::formats
