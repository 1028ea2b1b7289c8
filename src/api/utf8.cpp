#include "api/utf8.hpp"

#include <utf8.h>

#include <algorithm>
#include <utility>

namespace vtc {
namespace {

/// Copies the ASCII at the start of the input. Most text is ASCII, and whole blocks compile to vector code.
template <class From, class To>
void copy_ascii(const From*& from, const From* end, To*& to) {
  constexpr int kBlock = 16;
  constexpr uint64_t kHighBits = sizeof(From) == 1 ? 0x8080808080808080 : 0xFF80FF80FF80FF80;
  for (; end - from >= kBlock; from += kBlock, to += kBlock) {
    From block[kBlock];
    uint64_t words[sizeof block / 8];
    std::memcpy(block, from, sizeof block);
    std::memcpy(words, from, sizeof block);
    uint64_t bits = 0;
    for (const uint64_t word : words) bits |= word;
    if ((bits & kHighBits) != 0) break;
    std::copy_n(block, kBlock, to);
  }
  while (from != end && *from < 0x80) *to++ = static_cast<To>(*from++);
}

}  // namespace

size_t decode_utf8(std::string_view bytes, Buffer& out) {
  const auto* const begin = reinterpret_cast<const uint8_t*>(bytes.data());
  const uint8_t* const end = begin + bytes.size();
  const uint8_t* from = begin;
  char16_t* to = out.room(bytes.size());
  for (copy_ascii(from, end, to); from != end; copy_ascii(from, end, to)) {
    const uint8_t* const run_end = std::find_if(from, end, [](uint8_t byte) { return byte < 0x80; });
    const uint8_t* const valid_end = utf8::find_invalid(from, run_end);
    to = utf8::unchecked::utf8to16(std::exchange(from, valid_end), valid_end, to);
    if (valid_end != run_end) break;
  }
  out.commit(to);
  return static_cast<size_t>(from - begin);
}

void append_utf8(std::string& out, Text text) {
  const char16_t* from = text.data();
  const char16_t* const end = from + text.size();
  out.reserve(out.size() + text.size());
  while (from != end) {
    constexpr ptrdiff_t kChunk = 2048;
    char bytes[kChunk * 3 + 1];
    char* to = bytes;
    const char16_t* const chunk_end = from + std::min(kChunk, end - from);
    while (from < chunk_end) {
      if (*from < 0x80) {
        copy_ascii(from, chunk_end, to);
      } else if ((*from & 0xFC00) == 0xD800 && from + 1 != end && (from[1] & 0xFC00) == 0xDC00) {
        to = utf8::unchecked::utf16to8(from, from + 2, to);
        from += 2;
      } else {
        to = utf8::unchecked::append((*from & 0xF800) == 0xD800 ? 0xFFFD : *from, to);
        ++from;
      }
    }
    out.append(bytes, to);
  }
}

}  // namespace vtc
