// A growable array that lives in an arena. Copying a List shares its items.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "support/arena.hpp"

namespace vtc {

template <class T>
class List {
 public:
  constexpr List() = default;
  explicit List(std::span<T> items)
      : items_(items.data()), size_(static_cast<uint32_t>(items.size())), capacity_(size_) {}

  [[nodiscard]] uint32_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  [[nodiscard]] T* begin() const { return items_; }
  [[nodiscard]] T* end() const { return items_ + size_; }
  [[nodiscard]] T& front() const { return items_[0]; }
  [[nodiscard]] T& back() const { return items_[size_ - 1]; }
  [[nodiscard]] std::span<T> span() const { return {items_, size_}; }
  T& operator[](uint32_t index) const { return items_[index]; }

  void reserve(Arena& arena, uint32_t capacity) {
    if (capacity <= capacity_) return;
    T* room = arena.allocate<T>(capacity);
    std::copy_n(items_, size_, room);
    items_ = room;
    capacity_ = capacity;
  }

  T& push(Arena& arena, const T& item) {
    if (size_ == capacity_) reserve(arena, size_ == 0 ? kFirstCapacity : size_ * 2);
    return *new (items_ + size_++) T(item);
  }

  void pop() { --size_; }
  void truncate(uint32_t size) { size_ = size; }

  template <class Predicate>
  void remove_if(Predicate predicate) {
    size_ = static_cast<uint32_t>(std::remove_if(begin(), end(), predicate) - begin());
  }

  [[nodiscard]] bool contains(const T& item) const { return std::find(begin(), end(), item) != end(); }

  /// Says whether there was any such item.
  bool remove(const T& item) {
    const uint32_t before = size_;
    remove_if([&](const T& other) { return other == item; });
    return size_ != before;
  }

 private:
  // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
  static constexpr uint32_t kFirstCapacity = sizeof(T) <= 8 ? 3 : 1;

  T* items_ = nullptr;
  uint32_t size_ = 0;
  uint32_t capacity_ = 0;
};

}  // namespace vtc
