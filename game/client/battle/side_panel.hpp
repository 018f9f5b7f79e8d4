// The panel beside the board: the matter in hand, the main buttons and the log.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "client/battle/desk.hpp"

namespace setpiece::client {

class SidePanel {
 public:
  explicit SidePanel(Desk& desk) : desk_(&desk) {}
  void draw(Box box);

 private:
  void draw_matter();
  void draw_log();
  void measure_log(const std::vector<Event>& log);
  void draw_log_line(const Event& event, std::size_t at);

  Desk* desk_;
  std::string matter_;  ///< What the top part was about, so that a new matter starts at its top.
  std::size_t logged_ = 0;
  /// Where each line of the log ends, at `log_shape_`: a width and the height of one line.
  std::vector<double> line_ends_;
  Point log_shape_;
  std::string last_line_;
  std::optional<Side> reader_;
  double log_height_ = 0;
  int log_scroll_frames_ = 0;
};

}  // namespace setpiece::client
