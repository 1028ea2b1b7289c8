// The one boundary to JavaScript, shared by the addon and the WebAssembly build: a call takes a bit mask and
// two strings and returns a string, and so does the callback for hooks. lib/transport/protocol.js is the
// other side.
#pragma once

#include <memory>

#include "bridge/host_hooks.hpp"
#include "bridge/request.hpp"
#include "driver/pipeline.hpp"

namespace vtc::bridge {

/// Runs one compile at a time. Its hooks call in again for their nodes, so each call has a frame of its own.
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
  Text run(Request request);
  void leave();

 private:
  Text compile(Frame& frame, Request request);
  Text serve_hook(Frame& frame, Request request);

  Host& host_;
  std::vector<std::unique_ptr<Frame>> frames_;
  size_t depth_ = 0;
  /// Of the compile that is under way.
  HostHooks* hooks_ = nullptr;
};

}  // namespace vtc::bridge
