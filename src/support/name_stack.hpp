// Names in which a later one hides an earlier one, as variables do.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "support/text.hpp"

namespace vtc {

class NameStack {
 public:
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(variables_.size()); }

  Text operator[](uint32_t position) const { return variables_[position].name; }

  void declare(Text name) {
    variables_.push_back({name, hash(name), kNowhere});
    if (variables_.size() <= buckets_.size()) return link(size() - 1);
    buckets_.assign(std::max<size_t>(buckets_.size() * 2, 16), kNowhere);
    for (uint32_t i = 0; i < size(); ++i) link(i);
  }

  /// Forgets all but the first `count` variables.
  void truncate(uint32_t count) {
    for (; size() > count; variables_.pop_back())
      buckets_[bucket(variables_.back().hash)] = variables_.back().shadowed;
  }

  /// Forgets all, and frees the memory that a large input needed.
  void reset() {
    constexpr size_t kKeptBuckets = 1024;
    buckets_.size() > kKeptBuckets ? void(*this = {}) : truncate(0);
  }

  /// The position of the innermost variable of that name, or kNowhere.
  [[nodiscard]] uint32_t find(Text name) const {
    if (variables_.empty()) return kNowhere;
    uint32_t at = buckets_[bucket(hash(name))];
    while (at != kNowhere && !same(variables_[at].name, name)) at = variables_[at].shadowed;
    return at;
  }

 private:
  struct Variable {
    Text name;
    uint32_t hash;
    uint32_t shadowed;  ///< The previous variable in the same bucket.
  };

  [[nodiscard]] size_t bucket(uint32_t hash) const { return (hash ^ hash >> 15) & (buckets_.size() - 1); }
  void link(uint32_t at) {
    variables_[at].shadowed = std::exchange(buckets_[bucket(variables_[at].hash)], at);
  }

  std::vector<Variable> variables_;
  std::vector<uint32_t> buckets_;
};

}  // namespace vtc
