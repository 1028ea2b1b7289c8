// The Node-API addon: `connect(host)` gives the function `call(request, source, details)` of the bridge.
#include <node_api.h>

#include <array>

#include "bridge/bridge.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace {

/// Appends a JavaScript string, and says whether the value was one.
bool read_string(napi_env env, napi_value value, vtc::Buffer& out) {
  // Asking for the length is a call of its own, which a short string does without.
  constexpr size_t kShort = 128;
  size_t size = 0;
  char16_t* room = out.room(kShort + 1);
  if (napi_get_value_string_utf16(env, value, room, kShort + 1, &size) != napi_ok) return false;
  if (size == kShort) {
    napi_get_value_string_utf16(env, value, nullptr, 0, &size);
    room = out.room(size + 1);
    napi_get_value_string_utf16(env, value, room, size + 1, &size);
  }
  out.commit(room + size);
  return true;
}

napi_value make_string(napi_env env, vtc::Text text) {
  napi_value value = nullptr;
  napi_create_string_utf16(env, text.empty() ? u"" : text.data(), text.size(), &value);
  return value;
}

class Connection final : public vtc::bridge::Host {
 public:
  Connection(napi_env env, napi_value host) : env_(env) { napi_create_reference(env, host, 1, &host_); }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { napi_delete_reference(env_, host_); }

  bool call(uint32_t point, uint32_t number, vtc::Text text, vtc::Buffer& reply) override {
    napi_handle_scope scope = nullptr;
    napi_open_handle_scope(env_, &scope);
    std::array<napi_value, 3> arguments{nullptr, nullptr, make_string(env_, text)};
    napi_create_uint32(env_, point, &arguments[0]);
    napi_create_uint32(env_, number, &arguments[1]);
    napi_value host = nullptr;
    napi_value result = nullptr;
    napi_get_reference_value(env_, host_, &host);
    // If this fails, say on a full stack, the exception stays pending and is thrown once the compile returns.
    const bool has_reply =
        napi_call_function(env_, host, host, arguments.size(), arguments.data(), &result) == napi_ok &&
        read_string(env_, result, reply);
    napi_close_handle_scope(env_, scope);
    return has_reply;
  }

  napi_value serve(uint32_t request, napi_value source, napi_value details) {
    vtc::bridge::Bridge::Frame& frame = bridge_.enter();
    read_string(env_, source, frame.source);
    read_string(env_, details, frame.details);
    const vtc::Text reply = bridge_.run({request});
    napi_value result = reply.size() <= vtc::protocol::kMaxReplyLength ? make_string(env_, reply) : nullptr;
    [[maybe_unused]] const size_t size = frame.source.size() + reply.size();
    bridge_.leave();
#ifdef __GLIBC__
    // glibc would keep what a large template needed.
    if (size > (size_t{1} << 20)) malloc_trim(0);
#endif
    return result;
  }

 private:
  napi_env env_;
  napi_ref host_ = nullptr;
  vtc::bridge::Bridge bridge_{*this};
};

napi_value call(napi_env env, napi_callback_info info) {
  std::array<napi_value, 3> arguments{};
  size_t count = arguments.size();
  void* connection = nullptr;
  uint32_t request = 0;
  napi_get_cb_info(env, info, &count, arguments.data(), nullptr, &connection);
  napi_get_value_uint32(env, arguments[0], &request);
  return static_cast<Connection*>(connection)->serve(request, arguments[1], arguments[2]);
}

napi_value connect(napi_env env, napi_callback_info info) {
  napi_value host = nullptr;
  size_t count = 1;
  napi_get_cb_info(env, info, &count, &host, nullptr, nullptr);
  auto* connection = new Connection(env, host);
  napi_value function = nullptr;
  napi_create_function(env, "call", NAPI_AUTO_LENGTH, call, connection, &function);
  const napi_finalize destroy = [](napi_env /*env*/, void* data, void* /*hint*/) {
    delete static_cast<Connection*>(data);
  };
  napi_add_finalizer(env, function, connection, destroy, nullptr, nullptr);
  return function;
}

}  // namespace

NAPI_MODULE_INIT() {
  napi_value function = nullptr;
  napi_create_function(env, "connect", NAPI_AUTO_LENGTH, connect, nullptr, &function);
  napi_set_named_property(env, exports, "connect", function);
  return exports;
}
