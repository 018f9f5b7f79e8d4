#include "ui/bridge.hpp"

#include <imgui.h>

#include <SFML/OpenGL.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <vector>

#include "ui/focus.hpp"

namespace setpiece::ui {
namespace {

using Code = sf::Keyboard;

std::optional<Key> key_of(Code::Key code) {
  if (code >= Code::A && code <= Code::Z) return key(static_cast<char>('A' + (code - Code::A)));
  if (code >= Code::Num0 && code <= Code::Num9) return key(static_cast<char>('0' + (code - Code::Num0)));
  if (code >= Code::Numpad0 && code <= Code::Numpad9)
    return key(static_cast<char>('0' + (code - Code::Numpad0)));
  switch (code) {
    case Code::Enter: return Key::Enter;
    case Code::Escape: return Key::Escape;
    case Code::Space: return Key::Space;
    case Code::Tab: return Key::Tab;
    case Code::Backspace: return Key::Backspace;
    case Code::Delete: return Key::Delete;
    case Code::Left: return Key::Left;
    case Code::Right: return Key::Right;
    case Code::Up: return Key::Up;
    case Code::Down: return Key::Down;
    case Code::Home: return Key::Home;
    case Code::End: return Key::End;
    case Code::PageUp: return Key::PageUp;
    case Code::PageDown: return Key::PageDown;
    case Code::Add:
    case Code::Equal: return Key::Plus;
    case Code::Subtract:
    case Code::Hyphen: return Key::Minus;
    case Code::Comma: return key(',');
    case Code::Period: return key('.');
    case Code::F1: return Key::F1;
    case Code::F5: return Key::F5;
    case Code::LShift:
    case Code::RShift: return Key::Shift;
    case Code::LControl:
    case Code::RControl: return Key::Control;
    default: return std::nullopt;
  }
}

/// The keys that ImGui needs for editing text.
constexpr std::array<std::pair<Key, ImGuiKey>, 19> editing_keys{{
    {Key::Tab, ImGuiKey_Tab},
    {Key::Left, ImGuiKey_LeftArrow},
    {Key::Right, ImGuiKey_RightArrow},
    {Key::Up, ImGuiKey_UpArrow},
    {Key::Down, ImGuiKey_DownArrow},
    {Key::PageUp, ImGuiKey_PageUp},
    {Key::PageDown, ImGuiKey_PageDown},
    {Key::Home, ImGuiKey_Home},
    {Key::End, ImGuiKey_End},
    {Key::Delete, ImGuiKey_Delete},
    {Key::Backspace, ImGuiKey_Backspace},
    {Key::Enter, ImGuiKey_Enter},
    {Key::Escape, ImGuiKey_Escape},
    {key('A'), ImGuiKey_A},
    {key('C'), ImGuiKey_C},
    {key('V'), ImGuiKey_V},
    {key('X'), ImGuiKey_X},
    {key('Y'), ImGuiKey_Y},
    {key('Z'), ImGuiKey_Z},
}};

// ImGui 1.87 replaced its input fields with calls.
#if IMGUI_VERSION_NUM < 18700
void send_pointer(float x, float y) {
  ImGui::GetIO().MousePos = {x, y};
}
void send_button(int button, bool down) {
  ImGui::GetIO().MouseDown[button] = down;
}
void send_wheel(float turns) {
  ImGui::GetIO().MouseWheel += turns;
}
void send_keys(const Keyboard& keyboard) {
  ImGuiIO& io = ImGui::GetIO();
  io.KeyCtrl = keyboard.held(Key::Control);
  io.KeyShift = keyboard.held(Key::Shift);
  for (const auto& [ours, theirs] : editing_keys) {
    io.KeyMap[theirs] = static_cast<int>(ours);
    io.KeysDown[static_cast<int>(ours)] = keyboard.held(ours);
  }
}
#else
void send_pointer(float x, float y) {
  ImGui::GetIO().AddMousePosEvent(x, y);
}
void send_button(int button, bool down) {
  ImGui::GetIO().AddMouseButtonEvent(button, down);
}
void send_wheel(float turns) {
  ImGui::GetIO().AddMouseWheelEvent(0, turns);
}
void send_keys(const Keyboard& keyboard) {
  ImGuiIO& io = ImGui::GetIO();
#if IMGUI_VERSION_NUM < 18900
  io.AddKeyEvent(ImGuiKey_ModCtrl, keyboard.held(Key::Control));
  io.AddKeyEvent(ImGuiKey_ModShift, keyboard.held(Key::Shift));
#else
  io.AddKeyEvent(ImGuiMod_Ctrl, keyboard.held(Key::Control));
  io.AddKeyEvent(ImGuiMod_Shift, keyboard.held(Key::Shift));
#endif
  for (const auto& [ours, theirs] : editing_keys) io.AddKeyEvent(theirs, keyboard.held(ours));
}
#endif

template <class Context>
const char* read_clipboard(Context* /*unused*/) {
  static std::string text;
  const auto bytes = sf::Clipboard::getString().toUtf8();
  text.assign(bytes.begin(), bytes.end());
  return text.c_str();
}

template <class Context>
void write_clipboard(Context* /*unused*/, const char* text) {
  sf::Clipboard::setString(sf::String::fromUtf8(text, text + std::strlen(text)));
}

bool is_transition(const sf::Event& event) {
  return event.type == sf::Event::MouseButtonPressed || event.type == sf::Event::MouseButtonReleased ||
         event.type == sf::Event::KeyPressed || event.type == sf::Event::KeyReleased;
}

/// Whether going straight from the first of these points to `next` would miss one of the others by much.
bool cuts_a_corner(const std::vector<Point>& passed, Point next) {
  constexpr double tolerance = 8;  // In pixels.
  const Point way = next - passed.front();
  const double squared = std::max(way.x * way.x + way.y * way.y, 1.0);
  return std::ranges::any_of(passed, [&](Point each) {
    const Point from = each - passed.front();
    const Point miss = from - way * std::clamp((from.x * way.x + from.y * way.y) / squared, 0.0, 1.0);
    return std::hypot(miss.x, miss.y) > tolerance;
  });
}

void prepare_gl(ImVec2 size) {
  glEnable(GL_BLEND);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  glEnable(GL_SCISSOR_TEST);
  glEnable(GL_TEXTURE_2D);
  glEnableClientState(GL_VERTEX_ARRAY);
  glEnableClientState(GL_TEXTURE_COORD_ARRAY);
  glEnableClientState(GL_COLOR_ARRAY);
  glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
  glMatrixMode(GL_TEXTURE);
  glLoadIdentity();
  glMatrixMode(GL_PROJECTION);
  glLoadIdentity();
  glOrtho(0, size.x, size.y, 0, -1, 1);
  glMatrixMode(GL_MODELVIEW);
  glLoadIdentity();
}

void draw(const ImDrawList& list, const ImDrawCmd& command, float height) {
  const ImVec4 clip = command.ClipRect;
  if (command.ElemCount == 0 || clip.z <= clip.x || clip.w <= clip.y) return;
  // Starting at VtxOffset is what lets a list hold more vertices than an index can count.
  const ImDrawVert* vertices = list.VtxBuffer.Data + command.VtxOffset;
  glVertexPointer(2, GL_FLOAT, sizeof(ImDrawVert), &vertices->pos);
  glTexCoordPointer(2, GL_FLOAT, sizeof(ImDrawVert), &vertices->uv);
  glColorPointer(4, GL_UNSIGNED_BYTE, sizeof(ImDrawVert), &vertices->col);
  glScissor(static_cast<GLint>(clip.x), static_cast<GLint>(height - clip.w),
            static_cast<GLsizei>(clip.z - clip.x), static_cast<GLsizei>(clip.w - clip.y));
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(std::bit_cast<std::uintptr_t>(command.GetTexID())));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount),
                 sizeof(ImDrawIdx) == 2 ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                 list.IdxBuffer.Data + command.IdxOffset);
}

}  // namespace

Bridge::Bridge() {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
  io.ConfigInputTextCursorBlink = false;  // Blinking would keep an idle window drawing.
#if IMGUI_VERSION_NUM < 19110
  io.GetClipboardTextFn = read_clipboard;
  io.SetClipboardTextFn = write_clipboard;
#else
  ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard;
  ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard;
#endif
#if IMGUI_VERSION_NUM >= 18700
  io.ConfigInputTrickleEventQueue = false;  // feed_input() does this, in step with the shortcuts.
#endif
}

Bridge::~Bridge() {
  ImGui::DestroyContext();
}

// A held key may repeat faster than frames are drawn, and would then run on after it was let go.
void Bridge::queue(const sf::Event& event) {
  const bool repeats = event.type == sf::Event::KeyPressed && !events_.empty() &&
                       events_.back().type == event.type && events_.back().key.code == event.key.code;
  if (!repeats) events_.push_back(event);
}

void Bridge::upload_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  unsigned char* bytes = nullptr;
  paint::Pixels pixels;
  atlas.GetTexDataAsRGBA32(&bytes, &pixels.width, &pixels.height);
  pixels.rgba.assign(bytes, bytes + static_cast<std::ptrdiff_t>(pixels.width) * pixels.height * 4);
  fonts_.emplace(pixels, Texture::Use::FullSize);
  atlas.SetTexID(texture_id(fonts_->sprite().texture));
  atlas.ClearTexData();
}

void Bridge::begin_frame(Point size, float seconds) {
  ImGuiIO& io = ImGui::GetIO();
  io.DisplaySize = {static_cast<float>(size.x), static_cast<float>(size.y)};
  io.DeltaTime = std::max(seconds, 1e-4F);
  feed_input();
  if (const auto aim = focus::pointer()) send_pointer(static_cast<float>(aim->x), static_cast<float>(aim->y));
  send_keys(keyboard_);
  ImGui::NewFrame();
}

// A press and its release in one frame would cancel out, so each frame takes one of them. It also comes a
// frame after the pointer's move, so that whatever is under the pointer knows it before the click.
// Moves are merged, but not round a corner of a drag, so that a stroke keeps its shape when frames are slow.
void Bridge::feed_input() {
  const ImVec2 start = ImGui::GetIO().MousePos;
  std::vector<Point> passed{{start.x, start.y}};
  while (!events_.empty()) {
    const sf::Event event = events_.front();
    if (passed.size() > 1 && is_transition(event)) return;
    if (event.type == sf::Event::MouseMoved) {
      const Point next{static_cast<double>(event.mouseMove.x), static_cast<double>(event.mouseMove.y)};
      if (ImGui::IsMouseDown(ImGuiMouseButton_Left) && cuts_a_corner(passed, next)) return;
      passed.push_back(next);
    }
    events_.pop_front();
    feed(event);
    if (event.type == sf::Event::KeyReleased || event.type == sf::Event::MouseButtonReleased) ++releases_;
    if (is_transition(event)) return;
  }
}

void Bridge::feed(const sf::Event& event) {
  if (event.type == sf::Event::MouseMoved || event.type == sf::Event::MouseButtonPressed) focus::yield();
  switch (event.type) {
    case sf::Event::MouseMoved:
      send_pointer(static_cast<float>(event.mouseMove.x), static_cast<float>(event.mouseMove.y));
      break;
    case sf::Event::MouseLeft:
      if (!ImGui::IsAnyMouseDown()) send_pointer(-FLT_MAX, -FLT_MAX);
      break;
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased:
      send_pointer(static_cast<float>(event.mouseButton.x), static_cast<float>(event.mouseButton.y));
      if (event.mouseButton.button <= sf::Mouse::Middle)
        send_button(event.mouseButton.button, event.type == sf::Event::MouseButtonPressed);
      break;
    case sf::Event::MouseWheelScrolled:
      if (event.mouseWheelScroll.wheel == sf::Mouse::VerticalWheel) send_wheel(event.mouseWheelScroll.delta);
      break;
    case sf::Event::KeyPressed:
    case sf::Event::KeyReleased: feed_key(event.key.code, event.type == sf::Event::KeyPressed); break;
    case sf::Event::TextEntered:
      if (event.text.unicode >= ' ' && event.text.unicode != 0x7F)
        ImGui::GetIO().AddInputCharacter(event.text.unicode);
      break;
    case sf::Event::LostFocus: keyboard_.release_all(); break;
    default: break;
  }
}

void Bridge::feed_key(sf::Keyboard::Key code, bool down) {
  const auto known = key_of(code);
  if (!known) return;
  if (down)
    keyboard_.press(*known);
  else
    keyboard_.release(*known);
}

void Bridge::end_frame() {
  keyboard_.end_frame();
  ImGui::Render();
  const ImDrawData& data = *ImGui::GetDrawData();
  prepare_gl(data.DisplaySize);
  for (int at = 0; at < data.CmdListsCount; ++at) {
    const ImDrawList& list = *data.CmdLists[at];
    for (const ImDrawCmd& command : list.CmdBuffer) draw(list, command, data.DisplaySize.y);
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace setpiece::ui
