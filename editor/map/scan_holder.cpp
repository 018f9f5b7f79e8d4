#include "editor/map/scan_holder.hpp"

#include "editor/document/paths.hpp"
#include "paint/scan_file.hpp"
#include "xml/safe_file.hpp"

namespace setpiece::editor::map {

bool ScanHolder::follow(const Scenario& scenario) {
  if (!scenario.tracing) *this = {};
  if (!scenario.tracing || scenario.tracing->file == name_) return true;
  name_ = scenario.tracing->file;
  const std::filesystem::path file = locate(scenario, name_);
  if (image_ && same_file(file, file_)) return true;
  try {
    read(file);
  } catch (const BadInput& refusal) {
    image_.reset();
    fault_ = refusal.what();
  }
  return image_ != nullptr;
}

void ScanHolder::read(const std::filesystem::path& file) {
  image_ = paint::read_scan(file);
  file_ = file;
  fault_.clear();
}

}  // namespace setpiece::editor::map
