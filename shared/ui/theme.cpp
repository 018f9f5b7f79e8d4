#include "ui/theme.hpp"

#include <fontconfig/fontconfig.h>

#include <array>
#include <cmath>
#include <memory>
#include <string>

namespace setpiece::ui {
namespace {

struct Face {
  const char* pattern;
  float height;  ///< Of a line, which is how ImGui sizes a font.
};

constexpr const char* regular = "Noto Sans,sans-serif:fontformat=TrueType";
constexpr const char* bold = "Noto Sans,sans-serif:bold:fontformat=TrueType";
constexpr const char* italic = "Noto Sans,sans-serif:italic:fontformat=TrueType";
/// In the order of Font.
constexpr std::array<Face, 8> faces{{{regular, 20},
                                     {bold, 20},
                                     {italic, 20},
                                     {regular, 18},
                                     {bold, 18},
                                     {regular, 16},
                                     {bold, 26},
                                     {bold, 42}}};

/// Latin with the Vietnamese letters, Greek, Cyrillic and punctuation.
constexpr std::array<ImWchar, 13> letters{0x20,  0x17F,  0x1A0,  0x1B0,  0x386,  0x3CE, 0x400,
                                          0x45F, 0x1EA0, 0x1EF9, 0x2010, 0x203A, 0};
/// Arrows, the minus sign and comparisons, which Noto Sans lacks.
constexpr std::array<ImWchar, 7> signs{0x2190, 0x2194, 0x2212, 0x2212, 0x2260, 0x2265, 0};
constexpr const char* signs_pattern = "sans-serif:charset=2192 2212 2264:fontformat=TrueType";

float present_scale = 1;
std::array<ImFont*, faces.size()> fonts{};

/// Empty if the system has no fonts at all.
std::string font_file(const char* name) {
  using Pattern = std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)>;
  const Pattern wanted(FcNameParse(reinterpret_cast<const FcChar8*>(name)), FcPatternDestroy);
  FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result = FcResultNoMatch;
  const Pattern found(FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy);
  FcChar8* file = nullptr;
  if (!found || FcPatternGetString(found.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
  return reinterpret_cast<const char*>(file);
}

void make_fonts() {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  atlas.Clear();
  const std::string signs_file = font_file(signs_pattern);
  for (std::size_t at = 0; at < faces.size(); ++at) {
    ImFontConfig config;
    config.SizePixels = static_cast<float>(px(faces[at].height));
    config.OversampleH = config.SizePixels < 30 ? 2 : 1;
    config.RasterizerMultiply = 1.15F;  // Light strokes on a dark ground look thinner than they are.
    const std::string file = font_file(faces[at].pattern);
    fonts[at] = file.empty()
                    ? atlas.AddFontDefault(&config)
                    : atlas.AddFontFromFileTTF(file.c_str(), config.SizePixels, &config, letters.data());
    config.MergeMode = true;
    if (!signs_file.empty())
      atlas.AddFontFromFileTTF(signs_file.c_str(), config.SizePixels * 0.85F, &config, signs.data());
  }
}

void set_colours(ImGuiStyle& style) {
  const auto set = [&style](std::initializer_list<ImGuiCol> parts, Colour colour, double opacity = 1) {
    for (const ImGuiCol part : parts)
      style.Colors[part] = ImGui::ColorConvertU32ToFloat4(ink(colour, opacity));
  };
  set({ImGuiCol_Text}, palette::text);
  set({ImGuiCol_TextDisabled}, palette::faint);
  set({ImGuiCol_WindowBg}, palette::panel);
  set({ImGuiCol_PopupBg, ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, palette::bar);
  set({ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_TableBorderStrong},
      palette::line);
  set({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TableBorderLight}, palette::raised);
  set({ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered}, palette::line);
  set({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, palette::faint);
  set({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_CheckMark, ImGuiCol_SliderGrab},
      palette::accent);
  set({ImGuiCol_TextSelectedBg}, palette::accent, 0.5);
  set({ImGuiCol_ScrollbarBg, ImGuiCol_ChildBg}, palette::panel, 0);
}

}  // namespace

void apply_theme(float scale) {
  present_scale = scale;
  ImGuiStyle style;
  style.WindowPadding = {12, 10};
  style.FramePadding = {10, 7};
  style.ItemSpacing = {8, 4};
  style.WindowBorderSize = 0;
  style.FrameBorderSize = 1;
  style.FrameRounding = style.PopupRounding = style.GrabRounding = style.ScrollbarRounding = 5;
  style.ScrollbarSize = 10;
  style.ScaleAllSizes(scale);
  style.WindowMinSize = {1, 1};  // Unscaled, since ImGui aborts on less.
  set_colours(style);
  ImGui::GetStyle() = style;
  make_fonts();
}

double px(double length) {
  return std::round(length * present_scale);
}

ImFont* font(Font which) {
  return fonts[static_cast<std::size_t>(which)];
}

double line_height(Font which) {
  return px(faces[static_cast<std::size_t>(which)].height);
}

Point measure(std::string_view text, Font which, double wrap) {
  if (text.empty()) return {0, line_height(which)};
  const ImVec2 size =
      font(which)->CalcTextSizeA(static_cast<float>(line_height(which)), FLT_MAX, static_cast<float>(wrap),
                                 text.data(), text.data() + text.size());
  return {std::ceil(size.x), size.y};
}

ImU32 ink(Colour colour, double opacity) {
  return IM_COL32(colour.red, colour.green, colour.blue, std::lround(opacity * 255));
}

Colour mix(Colour from, Colour to, double share) {
  const auto part = [share](double a, double b) { return static_cast<std::uint8_t>(std::lerp(a, b, share)); };
  return {part(from.red, to.red), part(from.green, to.green), part(from.blue, to.blue)};
}

}  // namespace setpiece::ui
