// The C++ library's demangler only names an uncaught exception, and would add 0.6 MB to a release.
#include <cstddef>

// NOLINTNEXTLINE(bugprone-reserved-identifier): it takes the place of the library's.
extern "C" [[gnu::visibility("hidden")]] char* __cxa_demangle(const char*, char*, size_t*, int* status) {
  constexpr int kUnknownName = -2;
  *status = kUnknownName;
  return nullptr;
}
