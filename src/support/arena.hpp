// Memory for one compile: allocation moves a pointer, and everything is freed at once.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "support/limits.hpp"
#include "support/text.hpp"

namespace vtc {

class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  /// Uninitialized room for `count` objects.
  template <class T>
  T* allocate(size_t count) {
    static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= kAlignment);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): T may be a pointer.
    const size_t bytes = (count * sizeof(T) + kAlignment - 1) & ~(kAlignment - 1);
    if (bytes > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      add_block(bytes);
    }
    return reinterpret_cast<T*>(std::exchange(next_, next_ + bytes));
  }

  template <class T, class... Arguments>
  T* make(Arguments&&... arguments) {
    return new (allocate<T>(1)) T{std::forward<Arguments>(arguments)...};
  }

  template <class T>
  std::span<T> copy(std::span<const T> items) {
    if (items.empty()) return {};
    T* room = allocate<T>(items.size());
    std::memcpy(static_cast<void*>(room), items.data(), items.size_bytes());
    return {room, items.size()};
  }

  Text copy(Text text) { return {copy<char16_t>({text.data(), text.size()}).data(), text.size()}; }

  /// Counts memory that the compile holds elsewhere as if it were here.
  void charge(size_t bytes) { bytes_ += bytes; }
  [[nodiscard]] size_t bytes() const { return bytes_; }
  /// Allocation still works, but what allocates without bound has to stop and refuse the input.
  [[nodiscard]] bool is_full() const { return bytes_ > kMaxBytesWithTree; }

  /// Frees everything but one block of modest size, which the next compile reuses.
  void reset();

 private:
  static constexpr size_t kAlignment = 8;

  struct alignas(kAlignment) Block {
    Block* previous;
    size_t size;
  };

  void add_block(size_t at_least);
  void enter(Block* block);

  Block* last_ = nullptr;
  char* next_ = nullptr;
  char* end_ = nullptr;
  size_t bytes_ = 0;
};

}  // namespace vtc
