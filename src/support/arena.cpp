#include "support/arena.hpp"

#include <algorithm>

#include "support/pages.hpp"
#include "support/sanitizer.hpp"

namespace vtc {
namespace {

constexpr size_t kFirstBlockSize = kKeepsSpareRoom ? size_t{512} << 10 : 0;
constexpr size_t kLargestGrowth = kKeepsSpareRoom ? size_t{32} << 20 : 0;
/// Fresh memory costs more than the compile that fills it, so a block up to this size stays for the next one.
constexpr size_t kLargestKept = kKeepsSpareRoom ? size_t{8} << 20 : 0;

}  // namespace

Arena::~Arena() {
  while (last_ != nullptr) ::operator delete(std::exchange(last_, last_->previous));
}

void Arena::reset() {
  Block* kept = nullptr;
  while (last_ != nullptr) {
    Block* const block = std::exchange(last_, last_->previous);
    if (kept == nullptr && block->size <= kLargestKept) {
      kept = block;
      kept->previous = nullptr;
    } else {
      ::operator delete(block);
    }
  }
  enter(kept);
  // The kept block does not count, so an earlier compile brings no later one nearer to the limit.
  bytes_ = 0;
}

void Arena::add_block(size_t at_least) {
  const size_t growth = last_ == nullptr ? kFirstBlockSize : std::min(last_->size * 4, kLargestGrowth);
  const size_t size = std::max(at_least, growth);
  void* const memory = ::operator new(sizeof(Block) + size);
  prefer_huge_pages(memory, size);
  bytes_ += size;
  enter(new (memory) Block{last_, size});
}

void Arena::enter(Block* block) {
  last_ = block;
  next_ = block == nullptr ? nullptr : reinterpret_cast<char*>(block + 1);
  end_ = block == nullptr ? nullptr : next_ + block->size;
}

}  // namespace vtc
