// Counts the process's heap allocations. It is not safe with threads, and the benchmarks start none.
#pragma once

#include <cstddef>

namespace vtc::bench {

/// The calls so far of malloc, calloc, realloc and aligned_alloc, which `new` goes through too.
size_t allocation_count();

}  // namespace vtc::bench
