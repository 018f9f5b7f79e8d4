// One open scenario, with its pages and all that they share.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "editor/app/balance_panel.hpp"
#include "editor/app/shell.hpp"
#include "editor/app/system/sharing.hpp"
#include "editor/document/checks.hpp"
#include "editor/document/files.hpp"
#include "editor/forms/pages.hpp"

namespace setpiece::editor {

enum class Tab : std::uint8_t { Map, Counters, Scenario };
inline constexpr std::array<std::string_view, 3> tab_names{"Map", "Counters", "Scenario"};

class Session {
 public:
  Session(Shell& shell, Opened opened);

  Document document;
  Files files;
  ui::MapView view;
  Workspace workspace;
  BackgroundChecks checks;
  bool checks_open = false;
  BalancePanel balance;  ///< The list of checks covers it.

  [[nodiscard]] Tab tab() const { return tab_; }
  void turn_to(Tab tab);
  /// Shows the present page and then serves what it has asked for. No exception of a page's gets out.
  void show_page(Box area);

  /// If the scenario cannot be played, shows why and returns true.
  bool refused_for_faults();

  void undo();
  void redo();
  /// Never empty.
  [[nodiscard]] std::string title() const;

  /// If a board or sheet that others share has changed, asks what is to become of it and returns true.
  /// `then` follows any answer that keeps the change.
  bool ask_about_sharing(const Action& then = {});

 private:
  std::unique_ptr<Page> make_page();
  void run_page(Box area);
  void show_failure(Box area);
  void serve_jump();
  void serve_hex_request();
  void serve_file_request();

  Shell* shell_;
  Tab tab_ = Tab::Map;
  std::optional<Tab> asked_from_;  ///< The page that is waiting for a hex.
  std::array<std::unique_ptr<Page>, tab_names.size()> pages_;
  std::optional<std::string> failure_;  ///< Of the present page.
  SharingWatch sharing_;
  std::shared_ptr<const Scenario> looked_at_;  ///< By `sharing_`, which found nothing to ask about.
};

}  // namespace setpiece::editor
