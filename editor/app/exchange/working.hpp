#pragma once

#include <chrono>
#include <functional>
#include <future>
#include <string>

#include "editor/app/shell.hpp"
#include "xml/fault.hpp"

namespace setpiece::editor {

/// A paragraph for each, such as "forces.csv, line 3: ...".
std::string in_plain_words(const std::vector<Fault>& faults);

/// Keeps the window alive while a file is read or written on another thread.
class Working : public Modal {
 public:
  /// `job` must own all that it uses, and returns what is to follow between frames. Whatever it throws is
  /// told under the title `failure`.
  Working(std::string doing, std::string failure, std::function<Action()> job);
  bool show(Shell& shell) override;

 private:
  std::string doing_;
  std::string failure_;
  std::shared_future<Action> coming_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

}  // namespace setpiece::editor
