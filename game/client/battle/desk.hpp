// What the panels of a battle share.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "client/battle/camera.hpp"
#include "client/play/adviser.hpp"
#include "client/play/dispatches.hpp"
#include "client/play/hand.hpp"
#include "client/play/instruments.hpp"
#include "client/play/lens.hpp"
#include "client/play/targets.hpp"
#include "client/shell.hpp"
#include "ui/markdown_view.hpp"

namespace setpiece::client {

struct Desk {
  Desk(Shell& program, Match match)
      : shell(program),
        tabletop(std::move(match)),
        hand(tabletop),
        dispatches(tabletop),
        map(tabletop.match().scenario()),
        camera(map, tabletop.scenario().board.grid()),
        rulebook(tabletop.match().rules().rulebook) {}

  Shell& shell;
  Tabletop tabletop;
  Hand hand;
  Dispatches dispatches;
  Lens lens;
  Instruments instruments;
  Targets targets;
  Adviser adviser;
  ui::MapView map;
  Camera camera;
  ui::MarkdownView rulebook;

  std::optional<Refusal> refusal;  ///< Why the last thing tried was not done.
  std::string news;                ///< Or that it was, where nothing else would show it.
  Roll typed;                      ///< The faces given so far for a roll of several dice.
  bool reading_log = false;        ///< The log has the top of the side panel, until the player next acts.
  bool forces_open = is_big(tabletop.scenario());
  bool peeking = false;  ///< The map is shown in place of the army lists.
  Side answering{};      ///< Whose standing answers their page shows.
  Hex under_pointer = nowhere;
  Hex pointed_out = nowhere;    ///< What the pointer is on in a panel, to be marked on the map.
  Hex cursor_wanted = nowhere;  ///< Where the keyboard's cursor is to go next.
  std::vector<Hex> taught;      ///< What a guide's card is about.

  std::optional<bool> advice_folded;  ///< Nothing until the player has chosen.
  bool replaying = false;             ///< The replay is wanted in place of the table.

  /// What the player has asked for. It waits for the end of the frame, so that no panel sees half a change.
  std::function<std::optional<Refusal>()> deed;

  void choose(const Choice& choice) {
    deed = [this, action = choice.action] { return tabletop.act(action); };
  }
  void open_rule(std::string_view number) {
    rulebook.go_to(number);
    shell.page = Page::Rulebook;
  }
  [[nodiscard]] const Army& army(Side side) const { return tabletop.scenario().sides[side]; }
};

}  // namespace setpiece::client
