// Draws the surveyed boards. `cmake --build build --target boards` runs it on maps/boards.
#include <fmt/core.h>

#include <cstdio>
#include <exception>
#include <filesystem>

#include "formats/scenario_file.hpp"
#include "survey.hpp"

int main(int argc, char** argv) {
  using namespace setpiece;
  if (argc != 2 || argv[1][0] == '-') {
    std::fputs("Usage: setpiece-survey FOLDER\nWrites the surveyed boards into the folder.\n", stderr);
    return 2;
  }
  try {
    const std::filesystem::path folder = argv[1];
    save_board(survey::draw(survey::celaya()), folder / "celaya.xml");
    save_board(survey::draw(survey::ciudad_juarez()), folder / "ciudad-juarez.xml");
    save_board(survey::draw(survey::dien_bien_phu()), folder / "dien-bien-phu.xml");
    save_board(survey::draw(survey::hacienda()), folder / "hacienda.xml");
    save_board(survey::draw(survey::quatre_bras()), folder / "quatre-bras.xml");
    save_board(survey::draw(survey::quifangondo()), folder / "quifangondo.xml");
    save_board(survey::draw(survey::spicheren()), folder / "spicheren.xml");
    save_board(survey::draw(survey::zacatecas()), folder / "zacatecas.xml");
  } catch (const std::exception& failure) {
    fmt::print(stderr, "{}\n", failure.what());
    return 1;
  }
  return 0;
}
