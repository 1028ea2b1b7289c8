#include "allocations.hpp"

namespace {

size_t calls = 0;

}  // namespace

size_t vtc::bench::allocation_count() { return calls; }

// A program's own definitions replace glibc's in every library, and glibc keeps its own under other names.
extern "C" {
// NOLINTBEGIN(bugprone-reserved-identifier)
void* __libc_malloc(size_t size);
void* __libc_calloc(size_t count, size_t size);
void* __libc_realloc(void* memory, size_t size);
void* __libc_memalign(size_t alignment, size_t size);
// NOLINTEND(bugprone-reserved-identifier)

void* malloc(size_t size) noexcept {
  ++calls;
  return __libc_malloc(size);
}

void* calloc(size_t count, size_t size) noexcept {
  ++calls;
  return __libc_calloc(count, size);
}

void* realloc(void* memory, size_t size) noexcept {
  ++calls;
  return __libc_realloc(memory, size);
}

void* aligned_alloc(size_t alignment, size_t size) noexcept {
  ++calls;
  return __libc_memalign(alignment, size);
}
}
