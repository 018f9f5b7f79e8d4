#include "xml/encoding.hpp"

#include <fmt/core.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <type_traits>

#include "xml/fault.hpp"
#include "xml/limits.hpp"
#include "xml/text.hpp"

namespace setpiece::xml {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

struct Signature {
  std::string_view start;
  std::string_view means;
};

/// A byte-order mark or, failing that, the first "<". Longer ones first, as they begin like the shorter.
constexpr std::array<Signature, 8> wide_encodings{{{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                   {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                   {"<\0\0\0"sv, "UTF-32LE"},
                                                   {"\0\0\0<"sv, "UTF-32BE"},
                                                   {"\xFF\xFE"sv, "UTF-16LE"},
                                                   {"\xFE\xFF"sv, "UTF-16BE"},
                                                   {"<\0"sv, "UTF-16LE"},
                                                   {"\0<"sv, "UTF-16BE"}}};

constexpr std::array<Signature, 5> other_formats{{{"\x1F\x8B", "a gzip archive; unpack it first"},
                                                  {"PK\x03\x04", "a zip archive or an office document"},
                                                  {"\x89PNG", "a PNG picture"},
                                                  {"\xFF\xD8\xFF", "a JPEG picture"},
                                                  {"%PDF", "a PDF document"}}};

/// In place, since the text may be large.
void unify_line_ends(std::string& text) {
  std::size_t kept = text.find('\r');
  if (kept == std::string::npos) return;
  for (std::size_t at = kept; at < text.size(); ++at) {
    const bool is_return = text[at] == '\r';
    if (!is_return || text[at + 1] != '\n') text[kept++] = is_return ? '\n' : text[at];
  }
  text.resize(kept);
}

int line_after(std::string_view text) {
  int line = 1;
  char last = 0;
  for (const char each : text) {
    if (each == '\r' || (each == '\n' && last != '\r')) ++line;
    last = each;
  }
  return line;
}

std::string transcode(std::string_view bytes, const std::string& encoding, const std::string& file) {
  iconv_t opened = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw BadInput({file, 1},
                   "the encoding " + text::quote(encoding) + " is unknown; save the file as UTF-8");
  const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter(opened, iconv_close);

  // Room for the longest outcome, since growing would need twice as much. One more is for the parser.
  constexpr std::size_t most_growth = 4;
  std::string result;
  result.reserve(std::min(most_growth * bytes.size(), max_file_bytes) + 1);
  std::array<char, 4096> chunk{};
  char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
  std::size_t in_left = bytes.size();
  for (bool flushed = false; !flushed;) {
    char* out = chunk.data();
    std::size_t out_left = chunk.size();
    // Some encodings hold a letter back in case an accent follows, until told that the input is over.
    flushed = in_left == 0;
    const std::size_t status = iconv(converter.get(), flushed ? nullptr : &in, &in_left, &out, &out_left);
    const bool failed = status == static_cast<std::size_t>(-1) && errno != E2BIG;
    if (result.size() + (chunk.size() - out_left) > max_file_bytes)
      throw too_heavy({file, line_after(result)}, "as UTF-8, the file");
    result.append(chunk.data(), out);
    if (failed)
      throw BadInput({file, line_after(result)}, "this is not " + encoding + " text; save the file as UTF-8");
  }
  return result;
}

/// The encoding that the XML declaration names, in small letters; empty if there is none.
std::string declared_encoding(std::string_view bytes) {
  bytes = text::trim(bytes);
  if (!bytes.starts_with("<?xml")) return {};
  const std::string_view declaration = bytes.substr(0, bytes.find('>'));
  const std::size_t open = declaration.find_first_of("\"'", declaration.find("encoding"));
  if (open == std::string_view::npos) return {};
  const std::string_view rest = declaration.substr(open + 1);
  return text::lower(rest.substr(0, std::min(rest.find_first_of("\"'/"), max_name_bytes)));
}

/// Takes off the printable ASCII, tabs and line ends with which the text starts: nearly all of most files.
bool skip_plain(std::string_view& text) {
  constexpr std::size_t stride = 32;
  const auto is_odd = [](char each) {
    return static_cast<signed char>(each) < ' ' && each != '\n' && each != '\t';
  };
  for (; text.size() >= stride; text.remove_prefix(stride)) {
    unsigned char odd = 0;
    for (std::size_t at = 0; at < stride; ++at)
      odd |= static_cast<unsigned char>(static_cast<signed char>(text[at]) < ' ');
    if (odd != 0 && std::ranges::any_of(text.substr(0, stride), is_odd)) break;
  }
  text.remove_prefix(std::ranges::find_if(text, is_odd) - text.begin());
  return !text.empty();
}

struct Survey {
  std::size_t accents = 0;  ///< Well-formed characters beyond ASCII.
  std::size_t malformed = 0;
  std::size_t first_malformed = 0;
};

Survey survey_as_utf8(std::string_view bytes) {
  Survey survey;
  for (std::string_view rest = bytes; skip_plain(rest);) {
    const auto character = take_character(rest);
    if (!character && survey.malformed++ == 0) survey.first_malformed = bytes.size() - rest.size();
    if (character && *character >= 0x80) ++survey.accents;
  }
  return survey;
}

/// Editors change a file's encoding and leave its declaration, so the bytes are believed first.
std::string to_utf8(std::string_view bytes, const std::string& file) {
  for (const Signature& wide : wide_encodings)
    if (bytes.starts_with(wide.start)) return transcode(bytes, std::string(wide.means), file);
  for (const char blank : " \t\r\n"sv) {
    if (bytes.starts_with(std::string{blank, '\0'})) return transcode(bytes, "UTF-16LE", file);
    if (bytes.starts_with(std::string{'\0', blank})) return transcode(bytes, "UTF-16BE", file);
  }
  const Survey survey = survey_as_utf8(bytes);
  if (survey.malformed == 0) {
    std::string copy;
    copy.reserve(bytes.size() + 1);  // The parser adds a line end.
    copy = bytes;
    return copy;
  }

  const std::string declared = declared_encoding(bytes);
  const bool names_code_page =
      !declared.empty() && !declared.starts_with("utf") && !declared.ends_with("ascii");
  if (!names_code_page && survey.accents > 0) {
    throw BadInput({file, line_after(bytes.substr(0, survey.first_malformed))},
                   "this line is not UTF-8, though other parts of the file are; type its accents again");
  }
  // What is called Latin-1 nearly always holds Windows' curly quotes and dashes too.
  const bool western = !names_code_page || declared == "iso-8859-1" || declared == "latin1";
  return transcode(bytes, western ? "windows-1252" : declared, file);
}

void check_characters(std::string_view utf8, const std::string& file) {
  for (std::string_view rest = utf8; skip_plain(rest);) {
    const char32_t character = take_character(rest).value_or(0);
    if (is_allowed(character)) continue;
    throw BadInput({file, line_after(utf8.substr(0, utf8.size() - rest.size()))},
                   fmt::format("the control character U+{:04X} is not allowed in XML",
                               static_cast<unsigned>(character)));
  }
}

}  // namespace

std::optional<char32_t> take_character(std::string_view& utf8) {
  const auto lead = static_cast<unsigned char>(utf8.front());
  utf8.remove_prefix(1);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return std::nullopt;
  const std::size_t more = lead < 0xE0 ? 1 : (lead < 0xF0 ? 2 : 3);
  if (utf8.size() < more) return std::nullopt;
  char32_t character = lead & (0x3FU >> more);
  for (const char byte : utf8.substr(0, more)) {
    if ((static_cast<unsigned char>(byte) & 0xC0U) != 0x80U) return std::nullopt;
    character = character << 6U | (static_cast<unsigned char>(byte) & 0x3FU);
  }
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  if (character < least[more] || character > 0x10FFFF || (character >= 0xD800 && character < 0xE000))
    return std::nullopt;
  utf8.remove_prefix(more);
  return character;
}

void append_character(std::string& utf8, char32_t character) {
  constexpr std::array<unsigned, 4> leads{0, 0xC0, 0xE0, 0xF0};
  unsigned more = character < 0x80 ? 0 : (character < 0x800 ? 1 : (character < 0x10000 ? 2 : 3));
  utf8 += static_cast<char>(leads[more] | character >> (6 * more));
  while (more-- > 0) utf8 += static_cast<char>(0x80U | (character >> (6 * more) & 0x3FU));
}

std::string decode(std::string_view bytes, const std::string& file) {
  for (const Signature& format : other_formats)
    if (bytes.starts_with(format.start))
      throw BadInput({file}, "this is not XML but " + std::string(format.means));
  std::string utf8 = to_utf8(bytes, file);
  if (utf8.starts_with(utf8_mark)) utf8.erase(0, utf8_mark.size());
  unify_line_ends(utf8);
  check_characters(utf8, file);
  return utf8;
}

}  // namespace setpiece::xml
