// The text that is being written. Unlike std::u16string, it never clears the room that it reserves.
#pragma once

#include <cstddef>

#include "support/text.hpp"

namespace vtc {

/// Copies 1 to 8 units with no call and no loop.
inline void copy_short(char16_t* to, Text text) {
  const size_t size = text.size();
  if (size >= 4) {
    std::memcpy(to, text.data(), 8);
    std::memcpy(to + size - 4, &text[size - 4], 8);
  } else {
    to[0] = text[0];
    to[size / 2] = text[size / 2];
    to[size - 1] = text[size - 1];
  }
}

class Buffer {
 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer();

  [[nodiscard]] Offset size() const { return static_cast<Offset>(next_ - begin_); }
  [[nodiscard]] Text view() const { return {begin_, size()}; }
  [[nodiscard]] char16_t back() const { return next_[-1]; }
  void truncate(Offset size) { next_ = begin_ + size; }
  void clear() { next_ = begin_; }

  /// Empties the buffer, and frees its memory if a large input made it grow.
  void reset();

  /// Room for `count` more units. Write into it, then `commit` the end of what was written.
  char16_t* room(size_t count) {
    if (count > static_cast<size_t>(end_ - next_)) [[unlikely]] {
      grow(count);
    }
    return next_;
  }
  void commit(char16_t* end) { next_ = end; }

  Buffer& operator<<(char16_t unit) {
    *room(1) = unit;
    ++next_;
    return *this;
  }

  template <size_t N>
  Buffer& operator<<(const char16_t (&literal)[N]) {
    std::memcpy(room(N - 1), literal, (N - 1) * 2);
    next_ += N - 1;
    return *this;
  }

  Buffer& operator<<(Text text) {
    if (text.empty()) return *this;
    std::memcpy(room(text.size()), text.data(), text.size() * 2);
    next_ += text.size();
    return *this;
  }

  Buffer& operator<<(uint32_t number);
  void append_ascii(std::string_view text);

 private:
  void grow(size_t count);

  char16_t* begin_ = nullptr;
  char16_t* next_ = nullptr;
  char16_t* end_ = nullptr;
};

/// Empties a vector that is kept between compiles, and frees its memory if a large input made it grow.
template <class Vector>
void reset_scratch(Vector& vector) {
  constexpr size_t kKeptItems = 16384;
  if (vector.capacity() > kKeptItems) Vector().swap(vector);
  vector.clear();
}

}  // namespace vtc
