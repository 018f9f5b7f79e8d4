#include <fmt/core.h>

#include <algorithm>
#include <fstream>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/heap.hpp"
#include "cli/imports.hpp"
#include "cli/reports.hpp"
#include "exchange/medium.hpp"
#include "exchange/spreadsheet/spreadsheet.hpp"
#include "exchange/tiled/tiled.hpp"
#include "formats/save_file.hpp"
#include "formats/scenario_file.hpp"
#include "formats/sheet_xml.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::cli {
namespace {

Medium medium_to_write(const std::filesystem::path& file) {
  const std::string extension = text::lower(file.extension().string());
  if (extension == ".xml" || extension == ".tmx" || extension == ".csv") return *medium_of(file);
  const bool picture = extension == ".png" || extension == ".svg" || extension == ".pdf";
  throw BadUsage(fmt::format("cannot write \"{}\": its name must end in .xml, .tmx or .csv{}", file.string(),
                             picture ? "; render makes pictures" : ""));
}

/// Read from its first bytes alone, since it may be large or damaged. Empty if it has none.
std::string root_name(const std::filesystem::path& file) {
  if (std::error_code unreadable; !std::filesystem::is_regular_file(file, unreadable)) return {};
  std::string start(std::size_t{1} << 16U, '\0');
  std::ifstream(file, std::ios::binary).read(start.data(), std::ssize(start));
  std::erase(start, '\0');  // UTF-16 too.
  for (std::size_t at = start.find('<'); at != std::string::npos; at = start.find('<', at)) {
    const std::string_view rest = std::string_view(start).substr(++at);
    if (rest.starts_with("!--")) at = start.find("-->", at);
    if (!rest.starts_with('!') && !rest.starts_with('?'))
      return std::string(rest.substr(0, rest.find_first_of(" \t\r\n/>")));
  }
  return {};
}

/// All our files end in .xml, so a slip would put one sort in the place of another.
void protect_other_kinds(const Cargo& cargo, const std::filesystem::path& file) {
  using namespace formats;
  const Format& made = cargo.sheet ? sheet_format : cargo.battle->record ? save_format : scenario_format;
  const std::string root = root_name(file);
  for (const Format& old : {scenario_format, board_format, sheet_format, save_format}) {
    if (old.root != root || old.root == made.root) continue;
    const std::string advice =
        cargo.sheet && old.root == scenario_format.root
            ? fmt::format(", or add --into {} to merge the counters with it", file.string())
            : "";
    throw BadInput({file.string()},
                   fmt::format("this is {}, and would be replaced by {}; write to another file{}", old.what,
                               made.what, advice));
  }
}

void write_xml(const Cargo& cargo, const std::filesystem::path& file) {
  protect_other_kinds(cargo, file);
  if (cargo.sheet) {
    xml::save(formats::write_sheet(*cargo.sheet, formats::Standing::Root), file);
  } else if (cargo.battle->record) {
    save_game(*cargo.battle->record, file);
  } else {
    save_scenario(*cargo.battle->scenario, file, Packing::SelfContained);
  }
}

void write_tiled(const Cargo& cargo, const ConvertRequest& request, Faults& left_out) {
  if (!cargo.battle) throw BadUsage("counters alone make no Tiled map; write them to .xml or .csv");
  if (cargo.battle->record)
    left_out.warn({request.in}, "the game is left out: the map shows its opening set-up");
  tiled::save(*cargo.battle->scenario, *cargo.rules, request.out, left_out);
}

void write_spreadsheet(const Cargo& cargo, const ConvertRequest& request, Faults& left_out) {
  const std::span<const CounterSheet> sheets =
      cargo.sheet ? std::span(&*cargo.sheet, 1) : std::span(cargo.battle->scenario->sheets);
  if (std::ranges::all_of(sheets, [](const CounterSheet& sheet) { return sheet.counters.empty(); }))
    left_out.warn({request.in}, "it has no counters, so only the headings are written");
  spreadsheet::save(sheets, cargo.rules->schema, request.out, left_out);
}

}  // namespace

void convert(const ConvertRequest& request, Output output) {
  const Medium medium = medium_to_write(request.out);
  use_huge_pages();
  Faults left_out;
  const Cargo cargo = take_in(request, left_out);
  if (cargo.battle) cargo.battle->protect_named_files(request.out);
  if (cargo.imported) protect_listed_files(request.out);
  if (cargo.imported && same_file(request.in, request.out))
    throw BadInput({request.out},
                   "converting it onto itself would lose what does not cross; write to another file");

  Written written{.file = request.out, .left_out = std::vector<std::string>()};
  if (medium == Medium::Tiled) {
    write_tiled(cargo, request, left_out);
    written.tileset = tiled::tileset_image(request.out);
  } else if (medium == Medium::Spreadsheet) {
    write_spreadsheet(cargo, request, left_out);
  } else {
    write_xml(cargo, request.out);
  }
  for (const Fault& fault : left_out.all()) {
    complain(fault.text());
    written.left_out->push_back(fault.cause);
  }
  if (!cargo.remark.empty()) complain(cargo.remark);
  report_written(written, output);
}

}  // namespace setpiece::cli
