#include "client/replay/bookmarks_view.hpp"

#include <fmt/format.h>

#include "client/pages.hpp"
#include "client/play/bookmarks.hpp"
#include "client/shortcuts.hpp"
#include "ui/widgets.hpp"
#include "xml/text.hpp"

namespace setpiece::client {

using namespace ui;

void BookmarksView::add() {
  reading_->replay.set_playing(false);
  editing_.reset();
  note_.clear();
  reading_->desk.shell.page = Page::Bookmark;
}

void BookmarksView::save() {
  doomed_.reset();
  try {
    const std::filesystem::path file = reading_->autosave.keep(reading_->match());
    reading_->news = fmt::format("Saved with the game, under Load as {}.", text::quote(file.stem().string()));
  } catch (const BadInput& bad) {
    reading_->desk.shell.message = Message{"The bookmarks could not be saved", bad.what()};
  }
  reading_->desk.shell.window.redraw_in();
}

void BookmarksView::draw_list() {
  std::vector<Bookmark>& all = reading_->desk.tabletop.bookmarks();
  if (all.empty())
    ui::text(fmt::format("No bookmarks yet. {} marks the moment shown, with a note if you wish.",
                         keys::bookmark.name()),
             Font::Small, palette::muted);
  std::optional<std::size_t> deleted;
  for (std::size_t at = 0; at < all.size(); ++at) {
    const Bookmark& bookmark = all[at];
    const Point corner = cursor();
    const double right = corner.x + room().x;
    const int turn = reading_->replay.timeline().turn_at(bookmark.entries).number;
    if (link(fmt::format("bookmark:{}", at + 1), fmt::format("Turn {}", turn), Font::SmallBold))
      reading_->jump(bookmark.entries);
    const char* remove = doomed_ == at ? "Really delete" : "Delete";
    const double width = measure(remove, Font::Small).x;
    move_to({right - width - measure("Edit", Font::Small).x - px(14), corner.y});
    if (link(fmt::format("edit:{}", at + 1), "Edit")) {
      editing_ = at;
      note_ = bookmark.note;
      reading_->desk.shell.page = Page::Bookmark;
    }
    move_to({right - width, corner.y});
    if (link(fmt::format("delete:{}", at + 1), remove) && std::exchange(doomed_, at) == at) deleted = at;
    const bool here = bookmark.entries == reading_->replay.moment();
    if (!bookmark.note.empty()) ui::text(bookmark.note, Font::Small, here ? palette::even : palette::text);
    gap(6);
  }
  if (!deleted) return;
  all.erase(all.begin() + static_cast<std::ptrdiff_t>(*deleted));
  save();
}

void BookmarksView::draw_page() {
  Desk& desk = reading_->desk;
  Shell& shell = desk.shell;
  const Dialog dialog("bookmark", editing_ ? "Edit the note" : "Bookmark this moment", {640, 206});
  close_if_dismissed(shell, dialog);
  move_to(dialog.body().min);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  text_field("note", note_, "A note, if you wish", dialog.body().width());
  if (reading_->replay.live() && desk.tabletop.mode() == Mode::Curtain)
    draw::label(dialog.foot(), "The other player can read it too.", Font::Small, palette::even,
                draw::Align::Right);
  move_to(dialog.foot().min);
  const ButtonStyle style{.kind = ButtonStyle::Kind::Primary, .size = {px(150), 0}, .hint = "Enter"};
  if (!button("keep-note", "Keep", style) && !shell.takes(keys::confirm)) return;
  std::string note(text::trim(note_));
  if (editing_)
    desk.tabletop.bookmarks().at(*editing_).note = std::move(note);
  else
    add_bookmark(desk.tabletop.bookmarks(), {reading_->replay.moment(), std::move(note)});
  shell.page = Page::None;
  reading_->tab = Reading::Tab::Notes;
  save();
}

}  // namespace setpiece::client
