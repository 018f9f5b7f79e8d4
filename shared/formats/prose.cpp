#include "formats/prose.hpp"

#include "xml/take_word.hpp"
#include "xml/text.hpp"

namespace setpiece::formats {
namespace {

std::vector<std::string> split_paragraphs(std::string_view prose) {
  std::vector<std::string> paragraphs;
  bool after_gap = true;
  for (const std::string_view line : text::split(prose, '\n')) {
    const std::string words = one_line(line);
    if (!words.empty() && after_gap) paragraphs.push_back(words);
    if (!words.empty() && !after_gap) paragraphs.back() += ' ' + words;
    after_gap = words.empty();
  }
  return paragraphs;
}

std::string joined(const std::vector<std::string>& paragraphs) {
  std::string prose;
  for (const std::string& paragraph : paragraphs)
    if (!paragraph.empty()) prose.append(prose.empty() ? "" : "\n\n").append(paragraph);
  return prose;
}

}  // namespace

std::string as_paragraphs(std::string_view words) {
  return joined(split_paragraphs(words));
}

std::string one_line(std::string_view words) {
  std::string line;
  line.reserve(words.size());
  words = text::trim(words);
  for (std::string_view word = text::take_word(words); !word.empty(); word = text::take_word(words)) {
    if (!line.empty()) line += ' ';
    line += word;
  }
  return line;
}

std::string read_sentence(xml::Reader& parent, std::string_view name, xml::Source& owner) {
  auto reader = parent.child(name);
  if (!reader) return {};
  std::string sentence = one_line(reader->content());
  owner.keep(std::string(name), reader->finish());
  return sentence;
}

std::string read_paragraphs(xml::Reader& parent, std::string_view name, xml::Source& owner) {
  auto reader = parent.child(name);
  if (!reader) return {};
  std::vector<xml::Reader> marked = reader->children("p");
  std::vector<std::string> paragraphs;
  if (marked.empty()) paragraphs = split_paragraphs(reader->content());
  xml::Source source = reader->finish();
  for (xml::Reader& paragraph : marked) {
    paragraphs.push_back(one_line(paragraph.content()));
    source.keep("p", paragraph.finish());
  }
  owner.keep(std::string(name), std::move(source));
  return joined(paragraphs);
}

void write_sentence(xml::Writer& parent, std::string_view name, std::string_view sentence) {
  const std::string line = one_line(sentence);
  if (!line.empty()) parent.add(xml::Writer(name, parent.part(name)).words(line).finish());
}

void write_paragraphs(xml::Writer& parent, std::string_view name, std::string_view paragraphs) {
  const std::vector<std::string> each = split_paragraphs(paragraphs);
  if (each.empty()) return;
  xml::Writer writer(name, parent.part(name));
  for (const std::string& paragraph : each) write_sentence(writer, "p", paragraph);
  parent.add(writer.finish());
}

}  // namespace setpiece::formats
