#include "support/locator.hpp"

#include <algorithm>

namespace vtc {

Offset unshift(std::span<const Shift> shifts, Offset at) {
  const auto after =
      std::partition_point(shifts.begin(), shifts.end(), [=](Shift shift) { return shift.at <= at; });
  return after == shifts.begin() ? at : after[-1].from + (at - after[-1].at);
}

Offset Locator::origin_in_copy(const char16_t* text, Offset at) const {
  auto found = copies_.upper_bound(text);
  if (found == copies_.begin()) return kNowhere;
  const auto& [start, copy] = *--found;
  const uintptr_t offset = (address(text) - address(start)) / 2 + at;
  if (offset > copy.size) return kNowhere;
  return origin(copy.original,
                std::min(unshift(copy.shifts, static_cast<Offset>(offset)), length(copy.original)));
}

}  // namespace vtc
