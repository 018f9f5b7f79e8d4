#include "rules/siege/works.hpp"

namespace setpiece::siege {

Works::Works(std::vector<Work> all) : all_(std::move(all)) {
  HexMap<std::size_t> index(all_.size());
  for (std::size_t i = all_.size(); i-- > 0;)
    if (all_[i].hex != nowhere) index[all_[i].hex] = i;
  index_ = std::make_shared<const HexMap<std::size_t>>(std::move(index));
}

void Works::add(const Work& work) {
  HexMap<std::size_t> index = index_ ? *index_ : HexMap<std::size_t>();
  index[work.hex] = all_.size();
  all_.push_back(work);
  index_ = std::make_shared<const HexMap<std::size_t>>(std::move(index));
}

void Works::remove(Hex hex) {
  std::erase_if(all_, [hex](const Work& work) { return work.hex == hex; });
  *this = Works(std::move(all_));
}

}  // namespace setpiece::siege
