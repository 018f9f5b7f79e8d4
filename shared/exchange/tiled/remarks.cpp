#include "exchange/tiled/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "xml/text.hpp"

namespace setpiece::tiled {

void Remarks::add(std::string_view verb, std::string_view thing, std::string_view what, const Origin& origin,
                  std::string_view example, std::size_t count) {
  constexpr std::size_t most_examples = 4;
  auto found = std::ranges::find_if(remarks_, [&](const Remark& each) {
    return each.verb == verb && each.thing == thing && each.what == what;
  });
  if (found == remarks_.end())
    found = remarks_.insert(found, {std::string(verb), std::string(thing), std::string(what), origin});
  found->count += count;
  std::vector<std::string>& examples = found->examples;
  if (!example.empty() && examples.size() < most_examples && std::ranges::count(examples, example) == 0)
    examples.emplace_back(example);
}

void Remarks::left_out(std::string_view thing, std::string_view what, const Origin& origin,
                       std::string_view name) {
  add("left out", thing, what, origin, name.empty() ? "" : text::quote(name));
}

void Remarks::tell(Faults& faults) const {
  for (const Remark& each : remarks_) {
    std::string line =
        fmt::format("{} {} {}{}", each.verb, each.count, each.thing, each.count > 1 ? "s" : "");
    if (!each.what.empty()) line.append(" ").append(each.what);
    if (!each.examples.empty()) {
      line += fmt::format(": {}", fmt::join(each.examples, ", "));
      if (each.count > each.examples.size())
        line += fmt::format(" and {} more", each.count - each.examples.size());
    }
    faults.warn({each.origin.file, each.origin.line}, std::move(line));
  }
}

}  // namespace setpiece::tiled
