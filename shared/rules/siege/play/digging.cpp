// Rules 12.1 and 12.4: saps and mines.
#include "rules/siege/play/procedures.hpp"
#include "rules/siege/saps.hpp"

namespace setpiece::siege {

void dig(Play& play, UnitId id, Hex end) {
  const std::vector<Hex> path = Saps(play).route(id, end).value().path;
  for (const Hex hex : path)
    if (play.work(hex) == nullptr && (hex == end || !play.setup.ground(hex).refuge))
      play.now.works.add(
          {.kind = WorkKind::Trench, .hex = hex, .side = play.side(id), .level = 1, .fresh = true});
  play.change(id).dug = true;
  play.march(id, path, "digs to");
}

void start_mine(Play& play, Hex hex) {
  Work& above = *play.now.works.find(hex);
  above.mined = true;
  above.mine_turns = play.state.numbers.mine_turns;
  ++play.now.mines_dug;
  play.note(hex, "12.4",
            [&] { return fmt::format("Miners are heard under {}", play.setup.place_name(hex)); });
}

void blow_mine(Play& play, Hex hex) {
  play.now.works.find(hex)->mined = false;
  play.note(hex, "12.4",
            [&] { return fmt::format("The mine explodes under {}", play.setup.place_name(hex)); });
  play.damage(hex, worst_damage);
  const Units victims = play.at(hex);
  for (const UnitId id : victims) play.reveal(id, true);
  play.events.mark_discovery();
  play.push(Hits{.combat = Combat::Fire,
                 .side = play.setup.garrison(),
                 .victims = victims,
                 .steps = 1,
                 .disorganise_all = true});
}

void fill_in_round(Play& play, Hex strongpoint) {
  for (const Direction direction : directions) {
    const Hex next = play.grid().neighbour(strongpoint, direction);
    if (!empty_sap(play, next)) continue;
    play.now.works.remove(next);
    play.events.add([&] {
      return Event{fmt::format("The trench at {} is filled in", play.setup.place_name(next)), next, "12.6",
                   Event::Note{true}};
    });
  }
}

}  // namespace setpiece::siege
