#include "js/stack.hpp"

#include <new>

namespace vtc::js {

StackMemory::~StackMemory() { ::operator delete(base_); }

void StackMemory::grow(size_t item_size) {
  constexpr size_t kFirstCapacity = 32;
  const auto used = static_cast<size_t>(static_cast<char*>(next_) - static_cast<char*>(base_));
  const size_t size = used == 0 ? kFirstCapacity * item_size : used * 2;
  char* room = static_cast<char*>(::operator new(size));
  if (used != 0) std::memcpy(room, base_, used);
  ::operator delete(base_);
  base_ = room;
  next_ = room + used;
  limit_ = room + size;
}

void StackMemory::release() {
  ::operator delete(base_);
  base_ = next_ = limit_ = nullptr;
}

}  // namespace vtc::js
