// Vue keeps events, modifiers, styles and slots in JavaScript objects, so its output has their key order.
#pragma once

#include <array>

#include "support/list.hpp"

namespace vtc {

struct Key {
  Text text;
  bool is_computed = false;  ///< `@[a]` and `@a` are different keys.
  bool may_be_index = true;

  friend bool operator==(const Key& a, const Key& b) {
    return a.is_computed == b.is_computed && same(a.text, b.text);
  }
};

/// Spares most lists the search for repeated names, with one bit for each rough shape of a name.
class RepeatFilter {
 public:
  void add(Text name) {
    const size_t shape =
        name.empty() ? 0 : name.size() * 41 + size_t{name.back()} * 7 + name[name.size() / 2];
    uint64_t& word = shapes_[shape / 64 % shapes_.size()];
    may_repeat_ |= (word >> shape % 64 & 1) != 0;
    word |= uint64_t{1} << shape % 64;
  }
  [[nodiscard]] bool may_repeat() const { return may_repeat_; }

 private:
  std::array<uint64_t, 4> shapes_{};
  bool may_repeat_ = false;
};

/// For each key, the position of the first key that equals it.
std::span<uint32_t> first_occurrences(std::span<const Key> keys, Arena& arena);

/// The positions of `keys` with array indexes first, ascending, and the rest as they first occur. Equal keys
/// are adjacent and keep their order. Empty if the keys are in that order already.
std::span<uint32_t> object_order(std::span<const Key> keys, Arena& arena);

template <class T, class KeyOf>
std::span<const Key> keys_of(const List<T>& items, Arena& arena, KeyOf key_of) {
  Key* const keys = arena.allocate<Key>(items.size());
  std::transform(items.begin(), items.end(), keys, key_of);
  return {keys, items.size()};
}

template <class T, class KeyOf>
void sort_in_object_order(List<T>& items, Arena& arena, KeyOf key_of) {
  if (items.size() < 2) return;
  const std::span<uint32_t> order = object_order(keys_of(items, arena, key_of), arena);
  if (order.empty()) return;
  List<T> sorted;
  sorted.reserve(arena, items.size());
  for (const uint32_t position : order) sorted.push(arena, items[position]);
  items = sorted;
}

/// As if each item were assigned to an object in turn: the last of equal keys stands where the first did.
template <class T, class KeyOf>
void merge_as_object(List<T>& items, Arena& arena, KeyOf key_of) {
  sort_in_object_order(items, arena, key_of);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < items.size(); ++i) {
    if (i + 1 == items.size() || !(key_of(items[i]) == key_of(items[i + 1]))) items[kept++] = items[i];
  }
  items.truncate(kept);
}

}  // namespace vtc
