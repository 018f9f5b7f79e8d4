#include <fmt/core.h>

#include "cli/battle.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "cli/reports.hpp"
#include "paint/picture_file.hpp"
#include "print/kit.hpp"

namespace setpiece::cli {
namespace {

constexpr double usual_hex_size = 80;

Scene scene_of(const Match& match, const std::optional<std::string>& viewer) {
  if (!viewer) return all_seeing(match.scenes(), match.scenes()[Side::First].situation.active);
  const auto side = match.scenario()->find_side(*viewer);
  if (side) return match.scenes()[*side];
  throw BadUsage(fmt::format("--side is {}; expected {}", text::quote(*viewer),
                             text::one_of(match.scenario()->side_ids())));
}

Written draw_picture(const RenderRequest& request) {
  const auto format = paint::picture_format(request.picture);
  if (!format)
    throw BadUsage(
        fmt::format("cannot write \"{}\": its name must end in .png, .svg or .pdf", request.picture));
  const double hex_size =
      within("--hex-size", request.hex_size, 1.0, 10000.0, "pixels").value_or(usual_hex_size);
  const Battle battle = Battle::open(request.battle);
  paint::write_picture(*battle.scenario, scene_of(battle.match(), request.side), hex_size, *format,
                       request.picture);
  return {request.picture};
}

Written make_kit(const RenderRequest& request) {
  require_extension(request.picture, ".pdf");
  static constexpr std::array<std::string_view, 2> papers{"a4", "letter"};
  print::KitOptions options;
  if (request.paper) options.paper = static_cast<print::Paper>(choose("--paper", papers, *request.paper));
  options.hex_mm = within("--hex-mm", request.hex_mm, print::least_hex_mm, print::most_hex_mm, "millimetres")
                       .value_or(options.hex_mm);
  const Battle battle = Battle::open(request.battle);
  if (battle.record)
    complain(Fault{
        {request.battle}, "the kit is for the opening set-up, not the saved position", Severity::Warning}
                 .text());
  return {request.picture, print::write_kit(*battle.scenario, battle.rules(), options, request.picture)};
}

}  // namespace

void render(const RenderRequest& request, Output output) {
  // Either of a kit's own flags can only mean a kit.
  const bool kit = request.kit || request.paper || request.hex_mm;
  only_for("a picture; a kit takes --hex-mm, and shows both sides", !kit,
           {{"--hex-size", request.hex_size.has_value()}, {"--side", request.side.has_value()}});
  report_written(kit ? make_kit(request) : draw_picture(request), output);
}

}  // namespace setpiece::cli
