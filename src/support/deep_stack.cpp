#include "support/deep_stack.hpp"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <utility>

#include "support/thread.hpp"

namespace vtc {

/// The two threads take turns, so all else that they share needs no lock.
struct DeepStack::Exchange {
  std::mutex mutex;
  std::condition_variable changed;
  /// What the caller is to run.
  std::optional<Call> request;
  bool is_done = false;
};

bool DeepStack::run_on_thread(Call call) {
  // Only address space, until it is used. A build with sanitizers needs the most.
  constexpr size_t kStackSize = size_t{16} << 20;
  Exchange exchange;
  const Thread thread(kStackSize, [&] {
    exchange_ = &exchange;
    call.function(call.job);
    exchange_ = nullptr;
    const std::lock_guard lock(exchange.mutex);
    exchange.is_done = true;
    exchange.changed.notify_one();
  });
  if (!thread.has_started()) return false;

  std::unique_lock lock(exchange.mutex);
  for (;;) {
    exchange.changed.wait(lock, [&] { return exchange.request || exchange.is_done; });
    if (!exchange.request) return true;
    exchange.request->function(exchange.request->job);
    exchange.request.reset();
    exchange.changed.notify_one();
  }
}

void DeepStack::run_on_caller(Call call) {
  Exchange& exchange = *std::exchange(exchange_, nullptr);
  std::unique_lock lock(exchange.mutex);
  exchange.request = call;
  exchange.changed.notify_one();
  exchange.changed.wait(lock, [&] { return !exchange.request; });
  exchange_ = &exchange;
}

}  // namespace vtc
