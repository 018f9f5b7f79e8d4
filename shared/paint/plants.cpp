#include "paint/plants.hpp"

#include "paint/growth.hpp"
#include "paint/image.hpp"
#include "paint/medium.hpp"
#include "paint/motif.hpp"
#include "paint/noise.hpp"

namespace setpiece::paint {
namespace {

/// A tree from above: a lobed crown with its shadow and sunlit clumps.
void paint_crown(Pen pen, Point middle, double radius, int kind, Colour leaf) {
  Scatter scatter({kind, 0}, 11);
  leaf = mix(leaf, scatter.next() < 0.5 ? rgb(0x3c7850) : rgb(0xb4c468), scatter.next(0, 0.26));
  pen.place(middle, radius * scatter.next(0.78, 1.2));
  const double turn = scatter.next();
  std::array<Point, 7> lobes;
  for (std::size_t i = 0; i < lobes.size(); ++i) {
    lobes[i] = heading((turn + static_cast<double>(i) / lobes.size()) * full_turn) * scatter.next(0.5, 0.66);
  }
  const auto add = [&](Point shift, double size) -> Pen& {
    for (const Point lobe : lobes) pen.circle(lobe + shift, size);
    return pen.circle(shift, 0.6);
  };
  const Colour shade = mix(leaf, rgb(0x0c3020), 0.6);
  const Colour sun = mix(leaf, rgb(0xf4f8b8), 0.3);
  add({0.18, 0.24}, 0.46).fill({shade, 0.3});
  add({}, 0.47).fill({shade, 0.3});
  add({}, 0.42).fade({-0.7, -0.8}, mix(leaf, sun, 0.7), {0.7, 0.8}, mix(leaf, shade, 0.18));
  for (const Point lobe : lobes) {
    if (lobe.x + lobe.y < 0.3) pen.circle(lobe * 0.75 - Point{0.08, 0.1}, 0.2);
  }
  pen.fill({sun, 0.45});
}

/// A prickly pear from the side: oval pads that sprout from each other, some with fruit.
void paint_nopal(Pen pen, Point middle, double radius, int kind, Colour leaf) {
  Scatter scatter({kind, 0}, 12);
  pen.place(middle, radius * scatter.next(0.85, 1.15));
  const Colour shade = mix(leaf, rgb(0x14301c), 0.6);
  pen.box({{-0.45, 0.62}, {0.95, 0.98}}, 0.18).fill({rgb(0x40300c), 0.2});
  const auto pad = [&](Point root, double lean, double size) {
    const Point up = heading(lean - full_turn / 4) * size;
    const Point side = across(up) * 0.42;
    const std::array<Point, 5> corners{root - up * 0.15, root + up * 0.45 - side,
                                       root + up * 1.05 - side * 0.8, root + up * 1.05 + side * 0.8,
                                       root + up * 0.45 + side};
    pen.loop(corners).keep().fill(lighter(leaf, scatter.next(0, 0.28))).stroke({shade, 0.85}, 0.07);
    return root + up * 0.9;
  };
  const Point fork = pad({0, 0.85}, scatter.next(-0.15, 0.15), 0.8);
  for (const double way : {-1.0, 1.0}) {
    Point tip = pad(fork + Point{way * 0.12, 0.08}, way * scatter.next(0.55, 1), scatter.next(0.62, 0.78));
    if (scatter.next() < 0.65) tip = pad(tip, way * scatter.next(-0.4, 0.5), 0.55);
    if (scatter.next() < 0.4) pen.circle(tip - Point{0, 0.12}, 0.1).fill(rgb(0xc2503c));
  }
}

/// An agave: a fan of pointed leaves.
void paint_maguey(Pen pen, Point middle, double radius, int kind, Colour leaf) {
  Scatter scatter({kind, 0}, 13);
  pen.place(middle, radius * scatter.next(0.8, 1.15));
  pen.box({{-0.6, 0.35}, {1, 0.75}}, 0.2).fill({rgb(0x40300c), 0.2});
  const Point root{0, 0.55};
  for (const double lean : {-1.35, 1.35, -0.9, 0.9, -0.45, 0.45, 0.0}) {
    const Point out = heading(lean + scatter.next(-0.1, 0.1) - full_turn / 4) * (1.4 - 0.25 * std::abs(lean));
    const Point side = across(unit(out)) * 0.15;
    pen.polygon(std::array{root, root + out * 0.35 - side, root + out, root + out * 0.35 + side});
    pen.keep().fill(lighter(leaf, lean < 0.1 ? 0.25 : 0)).stroke({mix(leaf, rgb(0x102c28), 0.6), 0.8}, 0.06);
  }
}

/// From above: a whorl of leaves round a tassel.
void paint_maize(Pen pen, Point middle, double radius, int kind, Colour leaf) {
  Scatter scatter({kind, 0}, 14);
  pen.place(middle, radius * scatter.next(0.85, 1.15));
  const double start = scatter.next();
  for (int i = 0; i < 6; ++i) {
    const Point out =
        heading((start + i / 6.0 + scatter.next(-0.04, 0.04)) * full_turn) * scatter.next(0.8, 1.15);
    const Point side = across(out) * 0.2;
    pen.polygon(std::array{Point{}, out * 0.5 - side * 0.5, out + side, out * 0.45 + side});
    pen.fill(out.x + out.y < 0 ? leaf : darker(leaf, 0.25));
  }
  pen.circle({}, 0.17).fill(rgb(0xe8d070));
}

}  // namespace

void plant(Pen pen, const Patch& patch, std::span<const Spot> spots, Plant sort) {
  constexpr int kinds = 8;
  const auto kind_of = [](const Spot& spot) { return static_cast<int>(spot.whim * kinds); };
  const auto paint = std::array{paint_crown, paint_nopal, paint_maguey, paint_maize}.at(
      static_cast<std::size_t>(sort.species));
  // A few are painted once and stamped all over, which is many times quicker than outlining each. But a few
  // huge ones are cheaper as they are.
  const double radius = sort.radius * patch.scale;
  if (spots.empty() || (radius > 48 && !is_vector(pen))) {
    for (const Spot& spot : spots) paint(pen, spot.place, sort.radius, kind_of(spot), sort.leaf);
    return;
  }
  const double reach = std::ceil(radius * 2) + 1;
  pen.place({}, 1 / patch.scale);
  if (is_vector(pen)) {
    std::vector<Motif> motifs;
    motifs.reserve(kinds);
    for (int kind = 0; kind < kinds; ++kind)
      motifs.emplace_back(grown({}, reach), [&](Pen& own) { paint(own, {}, radius, kind, sort.leaf); });
    for (const Spot& spot : spots)
      motifs[kind_of(spot)].stamp(pen, rounded(spot.place * patch.scale), texture_strength(patch));
    return;
  }
  std::vector<Image> stamps;
  stamps.reserve(kinds);
  for (int kind = 0; kind < kinds; ++kind) {
    stamps.push_back(Image::of(grown({}, reach), [&](Pen& own) { paint(own, {}, radius, kind, sort.leaf); }));
  }
  for (const Spot& spot : spots) {
    const Point corner = rounded(spot.place * patch.scale) - Point{reach, reach};
    stamps[kind_of(spot)].stamp(pen, corner, texture_strength(patch));
  }
}

}  // namespace setpiece::paint
