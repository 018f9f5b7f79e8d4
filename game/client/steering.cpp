#include "client/steering.hpp"

#include <imgui.h>

#include "ui/focus.hpp"

namespace setpiece::client {

namespace focus = ui::focus;
using focus::Role;

void steer_focus(Shell& shell) {
  if (const auto at = shell.takes(keys::next_control)) focus::step(*at == 0 ? 1 : -1);
  if (const auto at = shell.takes(keys::next_pane)) focus::leap(*at == 0 ? 1 : -1);
  const std::optional<Role> role = focus::role();
  if (role && role != Role::Home && !shell.covered() && shell.takes(keys::back)) focus::leave();
  if (role == Role::Surface || (focus::has_home() && role.value_or(Role::Home) == Role::Home)) return;

  const bool typing = ImGui::GetIO().WantTextInput;
  for (std::size_t at = 0; at < keys::arrow_ways.size(); ++at) {
    const Point way = keys::arrow_ways.at(at);
    if ((!typing || way.x == 0) && shell.takes(keys::near_control, at)) focus::move(way);
  }
  if (!role || typing) return;
  // In a field, Enter is for the dialog's own button.
  const bool pressed = role == Role::Control ? shell.takes(keys::press).has_value()
                                             : role == Role::Field && shell.takes(keys::press, 0);
  if (pressed) focus::press();
  scroll_by_keys(shell);
}

void scroll_by_keys(Shell& shell) {
  constexpr double page = 0.85;
  if (const auto at = shell.takes(keys::scroll)) focus::scroll(*at == 0 ? -page : page);
}

}  // namespace setpiece::client
