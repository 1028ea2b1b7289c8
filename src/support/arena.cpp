#include "support/arena.hpp"

#include <algorithm>

namespace vtc {
namespace {

constexpr size_t kFirstBlockSize = size_t{512} << 10;
constexpr size_t kLargestGrowth = size_t{32} << 20;

}  // namespace

Arena::~Arena() {
  while (last_ != nullptr) ::operator delete(std::exchange(last_, last_->previous));
}

void Arena::reset() {
  while (last_ != nullptr && (last_->previous != nullptr || last_->size > kFirstBlockSize)) {
    ::operator delete(std::exchange(last_, last_->previous));
  }
  enter(last_);
}

void Arena::add_block(size_t at_least) {
  const size_t growth = last_ == nullptr ? kFirstBlockSize : std::min(last_->size * 2, kLargestGrowth);
  const size_t size = std::max(at_least, growth);
  enter(new (::operator new(sizeof(Block) + size)) Block{last_, size});
}

void Arena::enter(Block* block) {
  last_ = block;
  next_ = block == nullptr ? nullptr : reinterpret_cast<char*>(block + 1);
  end_ = block == nullptr ? nullptr : next_ + block->size;
}

}  // namespace vtc
