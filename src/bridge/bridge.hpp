// The one boundary to JavaScript, shared by the addon and the WebAssembly build: a call takes a bit mask and
// two strings and returns a string, and so does the callback for hooks. lib/transport/protocol.js is the
// other side.
#pragma once

#include <memory>

#include "bridge/host_hooks.hpp"
#include "driver/pipeline.hpp"

namespace vtc::bridge {

/// One for each JavaScript thread. A hook may call into it again, so each call has a frame of its own.
class Bridge {
 public:
  struct Frame {
    Buffer source;
    Buffer details;  ///< A packet, or empty.
    Buffer reply;
    std::vector<uint32_t> numbers;
    Pipeline pipeline;
  };

  explicit Bridge(Host& host) : host_(host) {}

  /// A call is `enter`, filling the frame's `source` and `details`, `run`, copying the reply, and `leave`.
  Frame& enter();
  /// `request` is an operation in its low four bits, and flags above them.
  Text run(uint32_t request);
  void leave();

 private:
  Text compile(Frame& frame, uint32_t request);
  Text serve_hook(Frame& frame, uint32_t request);

  Host& host_;
  std::vector<std::unique_ptr<Frame>> frames_;
  size_t depth_ = 0;
  /// The compiles with hooks that are under way, outermost first.
  std::vector<HostHooks*> sessions_;
};

}  // namespace vtc::bridge
