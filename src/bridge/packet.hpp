// All that crosses to or from JavaScript is one string, since strings cross fast and objects do not. A packet
// is its texts end to end, then its numbers, then how many numbers there are. The length of each text is one
// of the numbers, and a number is four units of one byte each. lib/transport/packet.js is the other side.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "protocol.hpp"
#include "support/buffer.hpp"

namespace vtc::bridge {

inline constexpr size_t kUnitsPerNumber = protocol::kUnitsPerNumber;

class PacketWriter {
 public:
  /// What `out` already holds has to be declared with `written_text`.
  PacketWriter(Buffer& out, std::vector<uint32_t>& numbers) : out_(out), numbers_(numbers) {
    numbers_.clear();
  }

  void number(size_t value) { numbers_.push_back(static_cast<uint32_t>(value)); }
  void written_text(Offset size) { number(size); }

  void text(Text value) {
    out_ << value;
    number(value.size());
  }

  /// A text that `write` appends to the buffer.
  template <class Write>
  void text_from(Write write) {
    const Offset start = out_.size();
    write(out_);
    number(out_.size() - start);
  }

  Text finish() {
    number(numbers_.size());
    char16_t* at = out_.room(numbers_.size() * kUnitsPerNumber);
    for (const uint32_t value : numbers_) {
      for (size_t unit = 0; unit < kUnitsPerNumber; ++unit) *at++ = value >> (unit * 8) & 0xFF;
    }
    out_.commit(at);
    return out_.view();
  }

 private:
  Buffer& out_;
  std::vector<uint32_t>& numbers_;
};

/// Past the end of the packet, it reads zeros and empty texts.
class PacketReader {
 public:
  explicit PacketReader(Text packet) {
    if (packet.size() < kUnitsPerNumber) return;
    const Text body = packet.substr(0, packet.size() - kUnitsPerNumber);
    const size_t count = std::min<size_t>(decode(packet.substr(body.size())), body.size() / kUnitsPerNumber);
    texts_ = body.substr(0, body.size() - count * kUnitsPerNumber);
    numbers_ = body.substr(texts_.size());
  }

  uint32_t number() {
    if (numbers_.empty()) return 0;
    return decode(std::exchange(numbers_, numbers_.substr(kUnitsPerNumber)));
  }

  bool flag() { return number() != 0; }
  [[nodiscard]] bool is_at_end() const { return numbers_.empty(); }

  Text text() {
    const Text value = texts_.substr(0, number());
    texts_.remove_prefix(value.size());
    return value;
  }

 private:
  static uint32_t decode(Text units) {
    return units[0] | units[1] << 8 | units[2] << 16 | uint32_t{units[3]} << 24;
  }

  Text texts_;
  Text numbers_;
};

}  // namespace vtc::bridge
