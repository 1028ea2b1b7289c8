#include "support/key_order.hpp"

#include <numeric>

namespace vtc {
namespace {

constexpr uint64_t kNotAnIndex = UINT32_MAX;

uint64_t array_index(const Key& key) {
  const Text text = key.text;
  if (!key.may_be_index || text.empty() || text.size() > 10 || (text[0] == '0' && text.size() > 1))
    return kNotAnIndex;
  uint64_t value = 0;
  for (const char16_t c : text) {
    if (!is_digit(c)) return kNotAnIndex;
    value = value * 10 + (c - '0');
  }
  return std::min(value, kNotAnIndex);
}

std::span<uint32_t> positions(size_t count, Arena& arena) {
  const std::span<uint32_t> all(arena.allocate<uint32_t>(count), count);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

}  // namespace

std::span<uint32_t> first_occurrences(std::span<const Key> keys, Arena& arena) {
  constexpr size_t kFewKeys = 24;
  const std::span<uint32_t> first = positions(keys.size(), arena);
  if (keys.size() <= kFewKeys) {
    for (size_t i = 1; i < keys.size(); ++i) {
      first[i] = static_cast<uint32_t>(std::find(keys.begin(), keys.end(), keys[i]) - keys.begin());
    }
    return first;
  }
  // Sorting has no worst case that chosen names could reach, as hashing has.
  const std::span<uint32_t> sorted = positions(keys.size(), arena);
  std::sort(sorted.begin(), sorted.end(), [&](uint32_t a, uint32_t b) {
    if (keys[a].is_computed != keys[b].is_computed) return keys[b].is_computed;
    const int order = keys[a].text.compare(keys[b].text);
    return order != 0 ? order < 0 : a < b;
  });
  for (size_t i = 1; i < sorted.size(); ++i) {
    if (keys[sorted[i]] == keys[sorted[i - 1]]) first[sorted[i]] = first[sorted[i - 1]];
  }
  return first;
}

std::span<uint32_t> object_order(std::span<const Key> keys, Arena& arena) {
  const std::span<uint32_t> first = first_occurrences(keys, arena);
  const std::span<uint64_t> rank(arena.allocate<uint64_t>(keys.size()), keys.size());
  for (size_t i = 0; i < keys.size(); ++i) rank[i] = array_index(keys[i]) << 32 | first[i];
  if (std::is_sorted(rank.begin(), rank.end())) return {};
  const std::span<uint32_t> order = positions(keys.size(), arena);
  std::sort(order.begin(), order.end(),
            [&](uint32_t a, uint32_t b) { return rank[a] != rank[b] ? rank[a] < rank[b] : a < b; });
  return order;
}

}  // namespace vtc
