#include "ui/panes.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <exception>

#include "ui/widgets.hpp"

namespace setpiece::ui {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav;

void begin_fixed(const char* id, Box box, ImU32 colour, Point padding, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(vec(box.min));
  ImGui::SetNextWindowSize(vec(box.max - box.min));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, colour);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(padding));
  ImGui::Begin(id, nullptr, fixed | flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
}

void close_all_in_window() {
#if IMGUI_VERSION_NUM < 19123
  ImGui::ErrorCheckEndWindowRecover(nullptr);
#else
  ImGui::GetIO().ConfigErrorRecoveryEnableAssert = ImGui::GetIO().ConfigErrorRecoveryEnableTooltip = false;
  ImGuiErrorRecoveryState begun = GImGui->CurrentWindowStack.back().StackSizesInBegin;
  // The window's own scope is for End() to close.
  begun.SizeOfFocusScopeStack = static_cast<short>(GImGui->FocusScopeStack.Size);
  ImGui::ErrorRecoveryTryToRecoverWindowState(&begun);
#endif
}

/// An exception skips the calls that end groups, lists and popups, and ImGui would abort at the next End().
/// This closes whatever is open in the present window and, for a whole pane, the windows within it.
void tidy_after_exception(bool whole_pane) {
  if (std::uncaught_exceptions() == 0) return;
  constexpr ImGuiWindowFlags inner = ImGuiWindowFlags_ChildWindow | ImGuiWindowFlags_Popup;
  for (close_all_in_window(); whole_pane && (GImGui->CurrentWindow->Flags & inner) != 0;
       close_all_in_window()) {
    if ((GImGui->CurrentWindow->Flags & ImGuiWindowFlags_ChildWindow) != 0)
      ImGui::EndChild();
    else
      ImGui::EndPopup();
  }
}

bool cross(Point corner) {
  move_to(corner);
  const Touch area = touch("close", {px(30), px(30)});
  if (area.hovered) draw::fill(area.box, palette::raised, px(5));
  const Box arms = inset(area.box, px(10));
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(vec(arms.min), vec(arms.max), ink(palette::text), 1.5F);
  list.AddLine(vec({arms.min.x, arms.max.y}), vec({arms.max.x, arms.min.y}), ink(palette::text), 1.5F);
  tip("Close (Esc)");
  return area.clicked;
}

}  // namespace

Pane::Pane(const char* id, Box box, Colour colour, Point padding, double opacity) {
  begin_fixed(id, box, ink(colour, opacity), padding,
              ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
}

Pane::~Pane() {
  tidy_after_exception(true);
  ImGui::End();
}

Region::Region(const char* id, Box box) {
  move_to(box.min);
  ImGui::SetNextWindowContentSize(vec({box.width(), 0}));
  const Point size{box.width() + ImGui::GetStyle().ScrollbarSize + px(3), std::max(1.0, box.height())};
  ImGui::BeginChild(id, vec(size), {}, ImGuiWindowFlags_NoNav);
}

Region::~Region() {
  tidy_after_exception(false);
  focus::end_region();
  ImGui::EndChild();
}

Dialog::Dialog(const char* id, std::string_view title, Point size) {
  const Point screen = point(ImGui::GetIO().DisplaySize);
  begin_fixed(id, {{}, screen}, ink(rgb(0x0c0d10), 0.6), {}, 0);
  focus::cover();
  const Point fitted{std::min(px(size.x), screen.x - px(40)), std::min(px(size.y), screen.y - px(40))};
  const Box card =
      box_at({std::round((screen.x - fitted.x) / 2), std::round((screen.y - fitted.y) / 2)}, fitted);
  draw::fill(card, palette::panel, px(10));
  draw::outline(card, palette::line, px(10));

  const Box inner = inset(card, px(22));
  draw::label(box_at(inner.min, {inner.width() - px(36), px(28)}), title, Font::Heading, palette::text);
  dismissed_ = cross({inner.max.x - px(26), inner.min.y - px(2)});
  focus::start_here();
  body_ = {inner.min + Point{0, px(44)}, inner.max};
}

Dialog::~Dialog() {
  tidy_after_exception(true);
  ImGui::End();
}

Box Dialog::above_foot() const {
  return {body_.min, body_.max - Point{0, px(48)}};
}

Box Dialog::foot() const {
  return {{body_.min.x, body_.max.y - px(34)}, body_.max};
}

Tooltip::Tooltip() {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, static_cast<float>(px(6)));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1.0F);
  ImGui::BeginTooltip();
}

Tooltip::~Tooltip() {
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

Spacing::Spacing(Point unscaled) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({px(unscaled.x), px(unscaled.y)}));
}

Spacing::~Spacing() {
  ImGui::PopStyleVar();
}

}  // namespace setpiece::ui
