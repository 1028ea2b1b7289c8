// Scratch memory that outlives a parse, so that the next one allocates nothing.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>

#include "support/text.hpp"

namespace vtc::js {

/// The part of Stack that is the same for every item type.
class StackMemory {
 public:
  StackMemory() = default;
  StackMemory(const StackMemory&) = delete;
  StackMemory& operator=(const StackMemory&) = delete;
  ~StackMemory();

  /// Drops the items too, if there was any excess.
  void release_excess() {
    if (static_cast<char*>(limit_) - static_cast<char*>(base_) > kBytesKept) release();
  }

 protected:
  void grow(size_t item_size);

  void* base_ = nullptr;
  void* next_ = nullptr;
  void* limit_ = nullptr;

 private:
  static constexpr ptrdiff_t kBytesKept = 64 << 10;

  void release();
};

template <class T>
class Stack : public StackMemory {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  [[nodiscard]] T* begin() const { return static_cast<T*>(base_); }
  [[nodiscard]] T* end() const { return static_cast<T*>(next_); }
  [[nodiscard]] uint32_t size() const { return static_cast<uint32_t>(end() - begin()); }
  [[nodiscard]] bool empty() const { return next_ == base_; }
  [[nodiscard]] T& top() const { return end()[-1]; }
  [[nodiscard]] std::span<const T> span() const { return {begin(), end()}; }
  T& operator[](uint32_t index) const { return begin()[index]; }

  T& push(T item) {
    if (next_ == limit_) [[unlikely]] {
      grow(sizeof(T));
    }
    T* slot = end();
    next_ = slot + 1;
    return *slot = item;
  }

  T pop() {
    next_ = end() - 1;
    return *end();
  }

  void clear() { next_ = base_; }
  void truncate(T* new_end) { next_ = new_end; }
};

}  // namespace vtc::js
