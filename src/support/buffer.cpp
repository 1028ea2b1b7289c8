#include "support/buffer.hpp"

#include <algorithm>
#include <cstdlib>

#include "support/pages.hpp"
#include "support/sanitizer.hpp"

namespace vtc {

Buffer::~Buffer() { std::free(begin_); }

void Buffer::reset() {
  constexpr ptrdiff_t kKeptUnits = kKeepsSpareRoom ? ptrdiff_t{512} << 10 : 0;
  if (end_ - begin_ > kKeptUnits) {
    std::free(begin_);
    begin_ = end_ = nullptr;
  }
  clear();
}

void Buffer::grow(size_t count) {
  constexpr size_t kFirstCapacity = kKeepsSpareRoom ? 4096 : 1;
  const auto used = static_cast<size_t>(next_ - begin_);
  const size_t capacity = std::max({used + count, used * 2, kFirstCapacity});
  // realloc moves a large buffer by remapping its pages, with no copy.
  auto* grown = static_cast<char16_t*>(std::realloc(begin_, capacity * 2));
  if (grown == nullptr) std::abort();
  prefer_huge_pages(grown, capacity * 2);
  begin_ = grown;
  next_ = grown + used;
  end_ = grown + capacity;
}

Buffer& Buffer::operator<<(uint32_t number) {
  size_t digits = 1;
  for (uint32_t rest = number; rest >= 10; rest /= 10) ++digits;
  char16_t* const first = room(digits);
  next_ += digits;
  for (char16_t* at = next_; at != first; number /= 10) *--at = static_cast<char16_t>('0' + number % 10);
  return *this;
}

void Buffer::append_ascii(std::string_view text) {
  commit(std::copy(text.begin(), text.end(), room(text.size())));
}

}  // namespace vtc
