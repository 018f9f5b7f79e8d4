#include "formats/scenario_file.hpp"

#include "formats/allowance.hpp"
#include "formats/board_xml.hpp"
#include "formats/scenario_xml.hpp"

namespace setpiece {

using formats::Standing;

namespace {

/// An import may make more than can be read again.
void save_within_limits(const xml::Element& root, const std::filesystem::path& file) {
  try {
    formats::Allowance().take(root);
  } catch (const BadInput& over) {
    throw BadInput({file.string()}, "cannot write: " + over.faults().front().cause);
  }
  xml::save(root, file);
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& file, const Catalogue& catalogue, Faults& faults) {
  return formats::collecting(faults, [&](Faults& found) {
    return formats::read_scenario(xml::load(file), Standing::Root, catalogue, found);
  });
}

Board load_board(const std::filesystem::path& file, const Schema& schema, Faults& faults) {
  return formats::collecting(faults, [&](Faults& found) {
    const xml::Element root = xml::load(file);
    xml::Reader reader(root, found);
    Board board = formats::read_board(reader, Standing::Root, schema);
    validate(board, schema, found);
    return board;
  });
}

void save_scenario(const Scenario& scenario, const std::filesystem::path& file, Packing packing) {
  std::optional<std::filesystem::path> folder;
  if (packing == Packing::AsWritten) folder = "." / formats::home_folder(file);
  save_within_limits(formats::write_scenario(scenario, Standing::Root, folder), file);
}

void save_board(const Board& board, const std::filesystem::path& file) {
  save_within_limits(formats::write_board(board, Standing::Root), file);
}

}  // namespace setpiece
