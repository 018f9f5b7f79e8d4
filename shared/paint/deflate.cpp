#include "paint/deflate.hpp"

#include <isa-l/igzip_lib.h>

#include <memory>
#include <stdexcept>
#include <vector>

namespace setpiece::paint {

std::string deflated(std::span<const std::uint8_t> bytes) {
  std::vector<std::uint8_t> work(ISAL_DEF_LVL1_DEFAULT);
  // What will not shrink is stored, with a few bytes for each 64 kB.
  std::string packed(bytes.size() + bytes.size() / 1024 + ISAL_DEF_MAX_HDR_SIZE, '\0');
  const auto stream = std::make_unique<isal_zstream>();
  isal_deflate_stateless_init(stream.get());
  stream->level = 1;
  stream->level_buf = work.data();
  stream->level_buf_size = static_cast<std::uint32_t>(work.size());
  stream->flush = FULL_FLUSH;
  stream->next_in = const_cast<std::uint8_t*>(bytes.data());
  stream->avail_in = static_cast<std::uint32_t>(bytes.size());
  stream->next_out = reinterpret_cast<std::uint8_t*>(packed.data());
  stream->avail_out = static_cast<std::uint32_t>(packed.size());
  if (isal_deflate_stateless(stream.get()) != COMP_OK)
    throw std::runtime_error("the picture cannot be compressed");
  packed.resize(stream->total_out);
  return packed;
}

}  // namespace setpiece::paint
