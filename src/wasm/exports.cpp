// The bridge as the exports of a WebAssembly module. lib/transport/wasm-connection.js is the other side.
#include <cstdlib>

#include "bridge/bridge.hpp"

#define VTC_EXPORT(name) extern "C" __attribute__((export_name(name)))

/// Says whether the host has a reply, which it has then appended to `reply`.
extern "C" __attribute__((import_module("host"), import_name("call"))) bool vtc_call_host(
    uint32_t point, uint32_t number, const char16_t* text, size_t size, vtc::Buffer* reply);

/// Throws in JavaScript.
extern "C" __attribute__((import_module("host"), import_name("outOfMemory"))) void vtc_out_of_memory();

namespace {

class ImportedHost final : public vtc::bridge::Host {
 public:
  bool call(uint32_t point, uint32_t number, vtc::Text text, vtc::Buffer& reply) override {
    return vtc_call_host(point, number, text.data(), text.size(), &reply);
  }
};

struct Connection {
  ImportedHost host;
  vtc::bridge::Bridge bridge{host};
  vtc::Text reply;
};

// An instance is dropped whole, so nothing is ever destroyed.
[[clang::no_destroy]] Connection connection;

}  // namespace

VTC_EXPORT("enter") vtc::bridge::Bridge::Frame* vtc_enter() { return &connection.bridge.enter(); }

VTC_EXPORT("source") vtc::Buffer* vtc_source(vtc::bridge::Bridge::Frame* frame) { return &frame->source; }

VTC_EXPORT("details") vtc::Buffer* vtc_details(vtc::bridge::Bridge::Frame* frame) { return &frame->details; }

/// Adds `size` units to a buffer, for the host to fill.
VTC_EXPORT("extend") char16_t* vtc_extend(vtc::Buffer* buffer, size_t size) {
  char16_t* const room = buffer->room(size);
  buffer->commit(room + size);
  return room;
}

/// The address of the reply, which lasts until `leave`.
VTC_EXPORT("run") const char16_t* vtc_run(uint32_t request) {
  connection.reply = connection.bridge.run({request});
  return connection.reply.data();
}

VTC_EXPORT("replySize") size_t vtc_reply_size() { return connection.reply.size(); }

VTC_EXPORT("leave") void vtc_leave() { connection.bridge.leave(); }

// The linker puts this between malloc and sbrk. An abort would not say what went wrong.
// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" intptr_t __real_sbrk(intptr_t increment);
extern "C" intptr_t __wrap_sbrk(intptr_t increment) {
  const intptr_t start = __real_sbrk(increment);
  if (start == -1) vtc_out_of_memory();
  return start;
}
// NOLINTEND(bugprone-reserved-identifier)

// libc++abi would print before it aborts, and so make the module import a file system.
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { std::abort(); }
