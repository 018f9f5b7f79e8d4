#include "paint/deflate.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <queue>
#include <vector>

namespace setpiece::paint {
namespace {

using Bytes = std::span<const std::uint8_t>;

constexpr std::size_t symbol_count = 286;
constexpr std::size_t end_of_block = 256;
/// Four such codes and the bits left over fit one word.
constexpr unsigned longest_code = 14;
/// Bytes are taken this many at a time, and a run is a whole number of such groups.
constexpr std::size_t group = 8;
constexpr std::size_t longest_run = 256;

struct Code {
  std::uint32_t bits = 0;  ///< The first is the lowest.
  std::uint32_t length = 0;
};

using Counts = std::array<std::size_t, symbol_count>;
using Codes = std::array<Code, symbol_count>;

/// The symbol for a run of 8 bytes or more, and the bits that follow it.
std::pair<std::size_t, Code> run_symbol(std::size_t run) {
  const auto over = static_cast<std::uint32_t>(run - 3);
  const std::uint32_t extra = std::bit_width(over) - 3U;
  return {257 + 4 * extra + (over >> extra), {over & ((1U << extra) - 1), extra}};
}

/// Gives each four bytes to `literals`, or the length of a run that repeats the 0 before it to `run`. Returns
/// the few that are left.
template <class Literals, class Run>
Bytes split(Bytes bytes, Literals literals, Run run) {
  const auto zeros_at = [&](std::size_t at) {
    std::uint64_t word = 0;
    std::memcpy(&word, &bytes[at], group);
    return word == 0;
  };
  std::size_t at = 0;
  while (at + group <= bytes.size()) {
    std::size_t length = group;
    if (zeros_at(at) && at > 0 && bytes[at - 1] == 0) {
      while (length < longest_run && at + length + group <= bytes.size() && zeros_at(at + length))
        length += group;
      run(length);
    } else {
      literals(&bytes[at]);
      literals(&bytes[at + 4]);
    }
    at += length;
  }
  return bytes.subspan(at);
}

/// From an eighth of the bytes, so every symbol is counted once more in case it is in the rest.
Counts sampled(Bytes bytes) {
  constexpr std::size_t sample = 1021;
  Counts counts;
  counts.fill(1);
  for (std::size_t at = 0; at < bytes.size(); at += 8 * sample) {
    split(
        bytes.subspan(at, std::min(sample, bytes.size() - at)),
        [&](const std::uint8_t* four) {
          for (const std::uint8_t byte : std::span(four, 4)) ++counts[byte];
        },
        [&](std::size_t run) { ++counts[run_symbol(run).first]; });
  }
  return counts;
}

/// Huffman's lengths, with no bits yet.
Codes lengths_for(const Counts& counts) {
  using Tree = std::pair<std::size_t, std::size_t>;  // Its weight and its root.
  std::priority_queue<Tree, std::vector<Tree>, std::greater<>> trees;
  for (std::size_t symbol = 0; symbol < symbol_count; ++symbol) trees.emplace(counts[symbol], symbol);
  std::array<std::size_t, 2 * symbol_count> parent{};
  for (std::size_t node = symbol_count; trees.size() > 1; ++node) {
    std::size_t weight = 0;
    for (int branch = 0; branch < 2; ++branch, trees.pop()) {
      weight += trees.top().first;
      parent[trees.top().second] = node;
    }
    trees.emplace(weight, node);
  }
  Codes codes;
  for (std::size_t symbol = 0; symbol < symbol_count; ++symbol) {
    for (std::size_t node = parent[symbol]; node != 0; node = parent[node]) ++codes[symbol].length;
  }
  return codes;
}

Code reversed(std::uint32_t number, std::uint32_t length) {
  Code code{0, length};
  for (std::uint32_t bit = 0; bit < length; ++bit) code.bits = code.bits << 1U | (number >> bit & 1U);
  return code;
}

Codes codes_for(Counts counts) {
  Codes codes = lengths_for(counts);
  // Rare symbols are made to seem commoner until none has too long a code.
  for (std::size_t least = 2; std::ranges::max(codes, {}, &Code::length).length > longest_code; least *= 2) {
    for (std::size_t& count : counts) count = std::max(count, least);
    codes = lengths_for(counts);
  }
  std::uint32_t next = 0;
  for (std::uint32_t length = 1; length <= longest_code; ++length, next *= 2) {
    for (Code& code : codes) {
      if (code.length == length) code = reversed(next++, length);
    }
  }
  return codes;
}

/// Writes into memory that has a word to spare.
class BitWriter {
 public:
  explicit BitWriter(char* out) : out_(out) {}

  /// No more than 56 bits may be added before a flush.
  void add(Code code) {
    bits_ |= std::uint64_t{code.bits} << count_;
    count_ += code.length;
  }
  void flush() {
    const std::uint64_t little =
        std::endian::native == std::endian::little ? bits_ : __builtin_bswap64(bits_);
    std::memcpy(out_, &little, sizeof little);
    out_ += count_ / 8;
    bits_ >>= count_ & ~7U;
    count_ %= 8;
  }
  void put(Code code) {
    add(code);
    flush();
  }
  void finish_byte() { put({0, (8 - count_) % 8}); }
  [[nodiscard]] const char* end() const { return out_; }

 private:
  char* out_;
  std::uint64_t bits_ = 0;
  std::uint32_t count_ = 0;
};

void append_block(std::string& packed, Bytes bytes, std::vector<char>& scratch) {
  const Codes codes = codes_for(sampled(bytes));
  BitWriter out(scratch.data());
  out.put({0b100, 3});  // Not the last block, and with codes of its own.
  out.put({symbol_count - 257, 5});
  out.put({1, 5});   // Two distances, of a bit each.
  out.put({15, 4});  // The lengths are sent in a plain code of four bits, without its three kinds of repeat.
  for (int symbol = 0; symbol < 19; ++symbol) out.put({symbol < 3 ? 0U : 4U, 3});
  for (const Code code : codes) out.put(reversed(code.length, 4));
  for (int distance = 0; distance < 2; ++distance) out.put(reversed(1, 4));

  const Bytes rest = split(
      bytes,
      [&](const std::uint8_t* four) {
        out.add(codes[four[0]]);
        out.add(codes[four[1]]);
        out.add(codes[four[2]]);
        out.put(codes[four[3]]);
      },
      [&](std::size_t run) {
        const auto [symbol, extra] = run_symbol(run);
        out.add(codes[symbol]);
        out.add(extra);
        out.put({0, 1});  // From one byte back.
      });
  for (const std::uint8_t byte : rest) out.put(codes[byte]);
  out.put(codes[end_of_block]);
  // An empty stored block brings it to a whole byte.
  out.put({0, 3});
  out.finish_byte();
  out.put({0xFFFF0000U, 32});
  packed.append(scratch.data(), out.end() - scratch.data());
}

}  // namespace

std::string deflated(Bytes bytes) {
  constexpr std::size_t block = std::size_t{1} << 19U;
  constexpr std::size_t header = 256;
  std::vector<char> scratch(block * longest_code / 8 + header);
  std::string packed;
  packed.reserve(bytes.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); at += block)
    append_block(packed, bytes.subspan(at, std::min(block, bytes.size() - at)), scratch);
  return packed;
}

}  // namespace setpiece::paint
