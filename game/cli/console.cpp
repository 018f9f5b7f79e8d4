#include "cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "xml/fault.hpp"
#include "xml/text.hpp"

namespace setpiece::cli {
namespace {

bool write_to(std::FILE* stream, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() && std::fflush(stream) == 0;
}

std::size_t characters(std::string_view utf8) {
  return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

}  // namespace

void print(std::string_view line) {
  if (!write_to(stdout, std::string(line) + '\n'))
    throw BadInput({"standard output"},
                   "cannot write: " + text::lower(std::generic_category().message(errno)));
}

void complain(std::string_view line) {
  write_to(stderr, std::string(line) + '\n');
}

std::string columns(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
  std::vector<std::size_t> widths;
  for (const std::vector<std::string>& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t at = 0; at < row.size(); ++at) widths[at] = std::max(widths[at], characters(row[at]));
  }
  std::string lines;
  for (const std::vector<std::string>& row : rows) {
    lines.append(lines.empty() ? "" : "\n").append(indent);
    for (std::size_t at = 0; at < row.size(); ++at)
      lines.append(row[at]).append(widths[at] - characters(row[at]) + 2, ' ');
    lines.erase(lines.find_last_not_of(' ') + 1);
  }
  return lines;
}

Progress::Progress() : shown_(::isatty(STDERR_FILENO) != 0) {}

Progress::~Progress() {
  if (shown_) write_to(stderr, "\r\x1b[K");
}

void Progress::show(std::string_view thing, int at, int total) {
  using namespace std::chrono_literals;
  constexpr long long width = 30;
  const Clock::time_point now = Clock::now();
  if (!first_) first_ = at;
  if (!shown_ || (now - drawn_ < 100ms && at < total)) return;
  drawn_ = now;
  std::string left;
  if (now - start_ > 3s && at > *first_) {
    const auto seconds = static_cast<long long>((now - start_) / 1.0s * (total - at) / (at - *first_));
    left = fmt::format(", about {} left",
                       seconds < 100 ? counted(seconds, "second") : counted((seconds + 30) / 60, "minute"));
  }
  const std::string done(std::clamp(width * at / std::max(total, 1), 0LL, width), '#');
  write_to(stderr, fmt::format("\r[{:<{}}] {} {} of {}{}\x1b[K", done, width, thing, at, total, left));
}

}  // namespace setpiece::cli
