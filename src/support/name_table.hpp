// A constant map from well-known names to values, built by the C++ compiler.
#pragma once

#include <array>

#include "support/text.hpp"

namespace vtc {

/// `kSlots` is a power of two, at least twice the number of names.
template <class Value, size_t kSlots>
class NameTable {
 public:
  /// The value of `name`, which is added if it is new. The name must be static text.
  constexpr Value& at(Text name) {
    size_t index = first_slot(name);
    while (slots_[index].size != 0 && slots_[index].name() != name) index = (index + 1) % kSlots;
    slots_[index].data = name.data();
    slots_[index].size = length(name);
    return slots_[index].value;
  }

  /// Calls `change` on the value of each name in a list that single spaces separate.
  template <class Change>
  constexpr void update(Text names, Change change) {
    for (size_t start = 0, end = 0; start < names.size(); start = ++end) {
      while (end < names.size() && names[end] != ' ') ++end;
      change(at(names.substr(start, end - start)));
    }
  }

  constexpr void set(Text names, Value value) {
    update(names, [&](Value& stored) { stored = value; });
  }

  /// The value of `name`, or a zero Value.
  Value operator[](Text name) const {
    if (name.empty()) return {};
    for (size_t index = first_slot(name); slots_[index].size != 0; index = (index + 1) % kSlots) {
      if (same(slots_[index].name(), name)) return slots_[index].value;
    }
    return {};
  }

 private:
  struct Slot {
    const char16_t* data = nullptr;
    Offset size = 0;
    Value value{};
    [[nodiscard]] constexpr Text name() const { return {data, size}; }
  };

  // Reads three units whatever the length, so it has no loop to mispredict.
  static constexpr size_t first_slot(Text name) {
    const uint32_t mixed =
        name.front() | name[name.size() / 2] << 8 | uint32_t{name.back()} << 16 | length(name) << 24;
    return (mixed * 2654435761U >> 20) % kSlots;
  }

  std::array<Slot, kSlots> slots_{};
};

template <size_t kSlots>
constexpr NameTable<bool, kSlots> name_set(Text names) {
  NameTable<bool, kSlots> table;
  table.set(names, true);
  return table;
}

}  // namespace vtc
