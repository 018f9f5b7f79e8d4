// The screen with no scenario open: the ways to begin.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/app/filing.hpp"
#include "ui/texture.hpp"

namespace setpiece::editor {

class Welcome {
 public:
  /// Both must outlive it.
  Welcome(Shell& shell, Filing& filing);
  void show(const Action& import_map, const Action& quit);

 private:
  struct Card {
    std::filesystem::path file;
    bool read = false;
    std::string title;
    std::string detail;
    std::string tip;
    std::optional<ui::Texture> picture;
  };

  static std::vector<Card> cards_of(const std::vector<std::filesystem::path>& files);
  void show_ways(Box box, const Action& import_map, const Action& quit);
  void show_leftovers();
  void show_recent();
  void show_shelf(std::string_view id, std::string_view heading, std::vector<Card>& cards);
  void show_card(const std::string& id, Card& card, double width);
  void read(Card& card) const;

  Shell* shell_;
  Filing* filing_;
  std::vector<Leftover> leftovers_ = leftovers();
  std::vector<std::filesystem::path> recent_;
  std::vector<Card> own_;
  std::vector<Card> shipped_;
  bool has_read_ = false;  ///< In this frame.
};

}  // namespace setpiece::editor
