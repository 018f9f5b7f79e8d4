#include "print/kit.hpp"

#include <fmt/format.h>

#include "print/chapters.hpp"
#include "print/counter_sheets.hpp"
#include "print/map_pages.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::print {
namespace {

constexpr std::size_t most_units = 3000;

void append(Pages& pages, Pages more) {
  std::ranges::move(more, std::back_inserter(pages));
}

Pages reading_pages(const Battle& battle) {
  Flow flow(battle.options.paper);
  write_setup(flow, battle);
  write_terms(flow, battle);
  write_key(flow, battle);
  // The tables make an aid to keep beside the map.
  flow.turn_page();
  write_tables(flow, battle);
  flow.turn_page();
  write_rulebook(flow, battle);
  return flow.take();
}

/// So that the first counter sheet's front is the front of a leaf.
Page spare_page(Paper paper) {
  Flow flow(paper);
  flow.paragraph(roman("This page is blank, so that the counters' backs fall behind their fronts."),
                 note_style);
  return flow.take().front();
}

Pages kit_pages(const Battle& battle, const MapPlan& plan) {
  const Paper paper = battle.options.paper;
  const Pages reading = reading_pages(battle);
  const Pages counters = counter_pages(lay_out_chits(all_chits(battle), battle.options), battle.options);
  Flow flow(paper);
  write_tracks(flow, battle);
  Pages loose = flow.take();
  append(loose, map_pages(battle, plan));

  // The opening gives the numbers of pages that its own length moves.
  for (std::size_t length = 1;; ++length) {
    Contents contents;
    int next = static_cast<int>(length) + 1;
    const auto list = [&](const Pages& part) {
      for (const Page& page : part) {
        for (const Bookmark& mark : page.bookmarks)
          if (mark.level == 1) contents.chapters.emplace_back(mark.title, next);
        ++next;
      }
    };
    list(reading);
    contents.counters = next += 1 - next % 2;
    list(counters);
    contents.tracks = next;
    list(loose);
    contents.last = next - 1;
    if (contents.last > most_pages)
      throw BadInput({}, fmt::format("the kit would have over {} pages; choose smaller hexes, or fewer units",
                                     most_pages));

    write_opening(flow, battle, plan, contents);
    Pages pages = flow.take();
    if (pages.size() > length) {
      length = pages.size() - 1;
      continue;
    }
    pages.resize(length, {paper_size(paper)});
    append(pages, reading);
    if (pages.size() % 2 == 1) pages.push_back(spare_page(paper));
    append(pages, counters);
    append(pages, std::move(loose));
    return pages;
  }
}

}  // namespace

KitSize measure(const Scenario& scenario, const KitOptions& options) {
  KitOptions held = options;
  held.hex_mm = options.hex_mm >= least_hex_mm ? std::min(options.hex_mm, most_hex_mm) : least_hex_mm;
  const MapPlan plan = plan_map(scenario, held);
  const Box hexes = scenario.board.grid().bounds(scenario.play_area());
  return {plan.count, hexes.width() * plan.scale / mm, hexes.height() * plan.scale / mm, counter_mm(held)};
}

int write_kit(const Scenario& scenario, const RuleSet& rules, const KitOptions& options,
              const std::filesystem::path& file) {
  if (std::isnan(options.hex_mm) || options.hex_mm < least_hex_mm || options.hex_mm > most_hex_mm)
    throw BadInput(
        {}, fmt::format("a printed hex must be from {:g} to {:g} mm across", least_hex_mm, most_hex_mm));
  const MapPlan plan = plan_map(scenario, options);
  if (plan.count > most_map_pages) {
    throw BadInput(
        {}, fmt::format("the map would take {} pages, and a kit has at most {}; choose smaller hexes, or "
                        "give the scenario a window on part of its board",
                        plan.count, most_map_pages));
  }
  if (scenario.units.size() > most_units) {
    throw BadInput(
        {}, fmt::format("the battle has {} units, and a kit has at most {}; print a smaller part of it",
                        scenario.units.size(), most_units));
  }
  const Battle battle(scenario, rules, options);
  const Pages pages = kit_pages(battle, plan);
  write_atomically(file, pdf_of(pages, scenario.title));
  return static_cast<int>(pages.size());
}

}  // namespace setpiece::print
