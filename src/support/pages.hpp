// For a large template, page faults would take as long as the compile itself.
#pragma once

#include <cstddef>
#include <cstdint>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace vtc {

/// Only a hint, and only for memory of several megabytes.
inline void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] size_t size) {
#ifdef __linux__
  if (size < (size_t{4} << 20)) return;
  // Covering whole pages at both ends keeps the mapping in one piece, so that realloc can still move it.
  const size_t lead = reinterpret_cast<uintptr_t>(memory) % 4096;
  madvise(static_cast<char*>(memory) - lead, lead + size, MADV_HUGEPAGE);
#endif
}

}  // namespace vtc
