// A thread with a stack of a chosen size, which std::thread cannot give.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#ifndef _WIN32
#include <pthread.h>
#endif

namespace vtc {

class Thread {
 public:
  Thread(size_t stack_size, std::function<void()> work);
  Thread(const Thread&) = delete;
  Thread& operator=(const Thread&) = delete;
  /// Waits for the work to end.
  ~Thread();

  /// False if the system had no thread to give.
  [[nodiscard]] bool has_started() const { return handle_.has_value(); }

 private:
  std::function<void()> work_;
#ifdef _WIN32
  std::optional<void*> handle_;
#else
  std::optional<pthread_t> handle_;
#endif
};

}  // namespace vtc
