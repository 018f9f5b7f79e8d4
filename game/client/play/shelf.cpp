#include "client/play/shelf.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <utility>

#include "formats/file_names.hpp"
#include "formats/save_file.hpp"
#include "formats/words.hpp"
#include "xml/safe_file.hpp"
#include "xml/text.hpp"

namespace setpiece::client {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t longest_name = 200;
constexpr std::string_view finished_name = "Last finished battle";

void list(const fs::path& folder, bool automatic, std::vector<SavedGame>& games) {
  std::error_code error;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
    const auto written = entry.last_write_time(error);
    if (error || !formats::is_xml(entry.path())) continue;
    const auto moment = std::chrono::floor<std::chrono::seconds>(std::chrono::file_clock::to_sys(written));
    games.push_back({entry.path(), entry.path().stem().string(), when_text(moment), automatic, written});
  }
}

void write(const Match& match, const fs::path& file) {
  make_folder(file.parent_path());
  save_game(match.record(), file);
}

fs::path free_name(const fs::path& folder, std::string_view title, std::string_view extension) {
  for (int number = 1;; ++number) {
    const std::string suffix = number == 1 ? "" : fmt::format(" ({})", number);
    fs::path file = folder / fmt::format("{}{}{}", file_safe(title), suffix, extension);
    if (std::error_code unreadable; !fs::exists(file, unreadable)) return file;
  }
}

bool is_over(const Match& match) {
  return std::holds_alternative<Outcome>(match.pending());
}

/// The turn, or one that never comes once the game is over.
int turn_mark(const Match& match) {
  return is_over(match) ? 0 : match.turn();
}

PerSide<std::vector<Order>> orders_of(const Match& match) {
  return {{match.seat(Side::First).orders, match.seat(Side::Second).orders}};
}

}  // namespace

std::string file_safe(std::string_view title) {
  std::size_t length = std::min(title.size(), longest_name / 2);
  while (length < title.size() && (title[length] & 0xC0) == 0x80) --length;  // Not in mid-letter.
  std::string name(text::trim(title.substr(0, length)));
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte == '/' || byte < ' '; }, '-');
  return name.empty() ? "Battle" : name;
}

std::vector<SavedGame> Shelf::games() const {
  std::vector<SavedGame> games;
  list(folder_ / "saves", false, games);
  list(folder_ / "autosaves", true, games);
  std::ranges::stable_sort(games, std::greater{}, &SavedGame::written);
  return games;
}

std::optional<SavedGame> Shelf::newest_autosave() const {
  const std::vector<SavedGame> all = games();
  const auto found = std::ranges::find_if(all, &SavedGame::automatic);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

fs::path Shelf::file_for(std::string_view name) const {
  name = text::trim(name);
  if (text::lower(name).ends_with(".xml")) name.remove_suffix(4);
  if (name.empty()) throw BadInput({}, "Give the game a name.");
  if (name.find('/') != std::string_view::npos) throw BadInput({}, "A name cannot have a slash in it.");
  if (name.size() > longest_name) throw BadInput({}, "That name is too long for a file.");
  return folder_ / "saves" / (std::string(name) + ".xml");
}

bool Shelf::has(std::string_view name) const {
  std::error_code unreadable;
  return fs::exists(file_for(name), unreadable);
}

void Shelf::save(const Match& match, std::string_view name) const {
  write(match, file_for(name));
}

void Shelf::remove(const fs::path& file) {
  std::error_code error;
  fs::remove(file, error);
  if (error) throw BadInput({file.string()}, "cannot be removed: " + error.message());
}

fs::path Shelf::new_autosave(std::string_view title) const {
  return free_name(folder_ / "autosaves", title, ".xml");
}

fs::path Shelf::new_save(std::string_view title) const {
  return free_name(folder_ / "saves", title, ".xml");
}

fs::path Shelf::new_report(std::string_view title) const {
  return free_name(folder_ / "reports", title, ".html");
}

bool Shelf::is_lasting(const fs::path& file) const {
  return !file.empty() && file.stem() != finished_name &&
         same_file(fs::absolute(file).parent_path(), folder_ / "saves");
}

bool Shelf::is_autosave(const fs::path& file) const {
  return !file.empty() && same_file(fs::absolute(file).parent_path(), folder_ / "autosaves");
}

Autosave::Autosave(Shelf shelf, const Match& match, const fs::path& came_from)
    : shelf_(std::move(shelf)),
      file_(shelf_.is_autosave(came_from) ? came_from : fs::path()),
      lasting_(is_over(match) && shelf_.is_lasting(came_from) ? came_from : fs::path()),
      bookmarks_(match.bookmarks()),
      digest_(match.digest()),
      orders_(orders_of(match)),
      turn_(turn_mark(match)) {}

void Autosave::each_turn(const Match& match) {
  if (std::exchange(turn_, turn_mark(match)) != turn_mark(match)) now(match);
}

bool Autosave::changed(const Match& match) const {
  return match.digest() != digest_ || orders_of(match) != orders_ || match.bookmarks() != bookmarks_;
}

void Autosave::note_written(const Match& match) {
  if (is_over(match) && !file_.empty()) Shelf::remove(std::exchange(file_, {}));
  digest_ = match.digest();
  orders_ = orders_of(match);
  bookmarks_ = match.bookmarks();
}

void Autosave::now(const Match& match) {
  if ((!shelf_.takes_autosaves() && match.bookmarks() == bookmarks_) || !changed(match)) return;
  if (is_over(match) && match.bookmarks().empty() && lasting_.empty()) {
    shelf_.save(match, finished_name);
    note_written(match);
  } else {
    keep(match);
  }
}

fs::path Autosave::keep(const Match& match) {
  fs::path& home = is_over(match) ? lasting_ : file_;
  if (!home.empty() && !changed(match)) return home;
  // Named only now, so that two games open at once do not pick the same free name.
  const std::string& title = match.scenario()->title;
  fs::path file = home;
  if (file.empty())
    file = is_over(match) ? shelf_.new_save(title + ", finished")
                          : shelf_.new_autosave(name_.empty() ? title : name_);
  write(match, file);
  home = file;
  note_written(match);
  return file;
}

}  // namespace setpiece::client
