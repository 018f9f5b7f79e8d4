#include "generate/names.hpp"

#include <array>

namespace setpiece::generate {
namespace {

constexpr std::array heads{"Al",  "Bel", "Bran", "Cal", "Cor", "Dar", "Dol", "Esk", "Fal", "Gar", "Hal",
                           "Ist", "Jor", "Kel",  "Kor", "Lan", "Lor", "Mar", "Mel", "Nor", "Ol",  "Pel",
                           "Ras", "Sel", "Sor",  "Tal", "Tor", "Ul",  "Var", "Vel", "Zan"};
constexpr std::array middles{"a", "e", "i", "o", "u", "ave", "eri", "ade", "ina", "ome", "esa"};
constexpr std::array tails{"n",   "na", "ra",  "th", "va",  "sk", "ry",  "lin", "mar", "dor",
                           "vik", "ck", "nne", "st", "lle", "m",  "ssa", "ny",  "go"};
constexpr int total = static_cast<int>(heads.size() * middles.size() * tails.size());
// The lists' lengths are primes that do not divide the stride, so every part changes from one name to the
// next, and every name comes up.
constexpr int stride = 2503;

constexpr std::array farms{"San Isidro",  "El Sauz",     "La Noria",    "Los Álamos", "Santa Rita",
                           "El Mezquite", "La Tinaja",   "Las Palomas", "San Marcos", "El Molino",
                           "La Loma",     "Los Nogales", "Santa Elena", "El Refugio", "La Ciénega",
                           "Las Tunas",   "San Blas",    "El Ojito",    "La Cantera", "Los Olivos",
                           "Santa Inés",  "El Huizache", "La Presa"};
constexpr std::array quarters{"",           " de Arriba", " de Abajo",  " del Norte",
                              " del Sur",   " del Llano", " del Monte", " del Río",
                              " del Valle", " del Cerro", " del Paso"};
constexpr int farm_stride = 7;

}  // namespace

Names::Names(Rng& rng) : at_(rng.below(total)) {}

std::string Names::next() {
  at_ = (at_ + stride) % total;
  return std::string(heads[at_ % heads.size()]) + middles[at_ % middles.size()] + tails[at_ % tails.size()];
}

FarmNames::FarmNames(Rng& rng) : first_(rng.below(static_cast<int>(farms.size()))) {}

std::string FarmNames::next() {
  const auto at = static_cast<std::size_t>(given_++);
  return std::string(farms[(first_ + at * farm_stride) % farms.size()]) +
         quarters[at / farms.size() % quarters.size()];
}

}  // namespace setpiece::generate
