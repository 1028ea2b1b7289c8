#include "support/thread.hpp"

#include <utility>

#ifdef _WIN32
#include <process.h>
#include <windows.h>
#endif

namespace vtc {

#ifdef _WIN32

Thread::Thread(size_t stack_size, std::function<void()> work) : work_(std::move(work)) {
  const auto start = [](void* thread) -> unsigned {
    static_cast<Thread*>(thread)->work_();
    return 0;
  };
  const uintptr_t handle = _beginthreadex(nullptr, static_cast<unsigned>(stack_size), start, this,
                                          STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  if (handle != 0) handle_ = reinterpret_cast<HANDLE>(handle);
}

Thread::~Thread() {
  if (!handle_) return;
  WaitForSingleObject(*handle_, INFINITE);
  CloseHandle(*handle_);
}

#else

Thread::Thread(size_t stack_size, std::function<void()> work) : work_(std::move(work)) {
  const auto start = [](void* thread) -> void* {
    static_cast<Thread*>(thread)->work_();
    return nullptr;
  };
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_size);
  if (pthread_t handle; pthread_create(&handle, &attributes, start, this) == 0) handle_ = handle;
  pthread_attr_destroy(&attributes);
}

Thread::~Thread() {
  if (handle_) pthread_join(*handle_, nullptr);
}

#endif

}  // namespace vtc
