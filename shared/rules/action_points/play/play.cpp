#include "rules/action_points/play/play.hpp"

namespace setpiece::action_points {

void Play::stir(Hex hex) {
  if (hex == nowhere) return;
  add_once(now.stirred, hex);
  std::erase(now.taking_cover, hex);
}

void Play::take_ground(Side side, Hex hex) {
  const auto taken = static_cast<int>(std::erase_if(now.casualties, [&](const CasualtyMarker& marker) {
    return marker.hex == hex && type(marker.unit).side != side;
  }));
  if (taken > 0) {
    now.ledger.award(side, "Prisoners", taken * numbers.prisoner_points);
    so(hex, "9.1",
       [&] { return fmt::format("{} taken prisoner in {}", counted(taken, "casualty marker"), label(hex)); });
  }
  if (now.ledger.enter(*setup.scenario, hex, side))
    note(hex, "13.2", [&] { return fmt::format("{} took {}", name(side), place(hex)); });
}

void Play::enter(const Bases& some, Hex hex) {
  bool troops = false;
  for (const BaseId id : some) {
    Base& moving = change(id);
    // A general or a helicopter disturbs nothing, and takes nothing.
    if (moving.kind != Kind::General && moving.kind != Kind::Helicopter) {
      troops = true;
      stir(moving.hex);
    }
    moving.hex = hex;
    moving.status = Status::Present;
  }
  if (!troops) return;
  stir(hex);
  take_ground(side(some.front()), hex);
}

void Play::travel(const Bases& some, const std::vector<Hex>& path, std::string_view how, const char* rule) {
  if (some.empty() || path.empty()) return;
  events.add([&] {
    std::vector<Hex> whole{base(some.front()).hex};
    whole.insert(whole.end(), path.begin(), path.end());
    const bool all = kind(some.front()) == Kind::General || some.size() == of(unit_of(some.front())).size();
    return Event{
        fmt::format("{}{} {} to {}", who(some), all ? "" : fmt::format(" ({})", counted(count(some), "base")),
                    how, label(path.back())),
        path.back(), rule, Event::Moved{group_handle(some.front()), std::move(whole)}};
  });
  for (const Hex hex : path) enter(some, hex);
}

void Play::withdraw(BaseId id, Status status) {
  Base& leaving = change(id);
  const Hex hex = leaving.hex;
  leaving = {.kind = leaving.kind, .status = status, .leads = leaving.leads};
  if (!holder(hex)) std::erase(now.taking_cover, hex);
}

void Play::lose(const Bases& some, Peril peril) {
  std::vector<UnitId> hurt;
  for (const BaseId id : some) add_once(hurt, unit_of(id));
  for (const UnitId each : hurt) {
    const Bases own = among(some, [&](BaseId id) { return unit_of(id) == each; });
    if (own.empty()) continue;
    so(base(own.front()).hex, peril == Peril::Horses ? "4.4" : (peril == Peril::Flight ? "9.2" : "9.1"), [&] {
      if (peril == Peril::Horses) return fmt::format("{} left {} to hold the horses", label(each), list(own));
      return fmt::format("{} lost {}", label(each), list(own));
    });
  }
  for (const BaseId id : living(some)) {
    const Side owner = side(id);
    const Arm arm = arm_of(kind(id));
    if (arm == Arm::Troops && peril != Peril::Flight && peril != Peril::Horses)
      now.casualties.push_back({base(id).hex, unit_of(id)});
    withdraw(id, peril == Peril::Horses ? Status::Gone : Status::Dead);
    if (peril == Peril::Horses) continue;
    ++now.ledger.steps_lost[owner];
    if (arm == Arm::General)
      now.ledger.award(enemy(owner), "The enemy's general", numbers.general_points);
    else if (arm != Arm::Troops)
      now.ledger.award(enemy(owner), "Guns and vehicles", numbers.gun_points);
  }
}

bool Play::pin(Hex hex, const char* rule) {
  const Bases caught = among(in(hex), [&](BaseId id) { return can_be_pinned(id); });
  // Rule 7.3: those who are pinned before their side acts lose this turn, and no other.
  const bool acting = std::ranges::any_of(
      state.frames, [](const Frame& frame) { return std::holds_alternative<Command>(frame); });
  bool news = false;
  for (const BaseId id : caught) {
    news = news || !base(id).pinned();
    change(id).pin = traits.pin_costs_turn && acting && side(id) == state.active ? Pin::New : Pin::Pinned;
  }
  if (news) so(hex, rule, [&] { return fmt::format("Pinned: {} in {}", who(caught), label(hex)); });
  return news;
}

void Play::lift_marker(Hex hex, std::optional<UnitId> unit) {
  auto found = std::ranges::find(now.casualties, CasualtyMarker{hex, unit.value_or(UnitId{-1})});
  if (found == now.casualties.end()) found = std::ranges::find(now.casualties, hex, &CasualtyMarker::hex);
  if (found == now.casualties.end()) return;
  note(hex, "9.1",
       [&] { return fmt::format("A casualty of {} was carried from {}", label(found->unit), label(hex)); });
  now.casualties.erase(found);
}

void Play::pay(BaseId id, int cost) {
  Base& purse = change(id);
  purse.points = std::max(purse.points - cost, 0);
  purse.free_moves = 0;
  purse.acted = true;
}

void Play::finish(BaseId id) {
  Base& done = change(id);
  const int shots = done.shots;
  done = {done.hex, done.kind, done.status, done.leads, done.aboard, done.pin, Progress::Done};
  done.shots = shots;
}

Hits hits_on(const Bases& bases, int hits, Peril peril) {
  Hits made{.peril = peril};
  if (bases.empty()) return made;
  made.spare = hits % count(bases);
  made.marks.reserve(bases.size());
  for (const BaseId id : bases) made.marks.push_back({id, hits / count(bases)});
  return made;
}

}  // namespace setpiece::action_points
