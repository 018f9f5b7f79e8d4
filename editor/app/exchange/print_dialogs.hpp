// The dialogs that ask how a picture or a kit is to be made. Each keeps its choices in what it is given.
#pragma once

#include <memory>
#include <string>

#include "editor/app/shell.hpp"
#include "paint/picture_file.hpp"
#include "print/kit.hpp"

namespace setpiece::editor {

struct PictureChoices {
  paint::PictureFormat format = paint::PictureFormat::Png;
  int hex_size = 80;
};

class PictureDialog : public Modal {
 public:
  /// The choices must outlive it.
  PictureDialog(std::shared_ptr<const Scenario> scenario, PictureChoices& choices, Action then)
      : scenario_(std::move(scenario)), choices_(&choices), then_(std::move(then)) {}
  bool show(Shell& shell) override;

 private:
  std::shared_ptr<const Scenario> scenario_;
  PictureChoices* choices_;
  Action then_;
  std::string typed_ = std::to_string(choices_->hex_size);
};

class KitDialog : public Modal {
 public:
  /// The options must outlive it.
  KitDialog(std::shared_ptr<const Scenario> scenario, print::KitOptions& options, Action then);
  bool show(Shell& shell) override;

 private:
  std::shared_ptr<const Scenario> scenario_;
  print::KitOptions* options_;
  Action then_;
  std::string typed_;
};

}  // namespace setpiece::editor
