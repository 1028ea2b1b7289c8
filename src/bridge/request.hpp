// What JavaScript asks for, as the core's settings. lib/api/request.js is the other side, and
// lib/transport/protocol.json has the numbers.
#pragma once

#include <vector>

#include "bridge/packet.hpp"
#include "driver/settings.hpp"
#include "sfc/blocks.hpp"

namespace vtc::bridge {

/// An operation in the low four bits, and flags above them.
struct Request {
  uint32_t bits;

  [[nodiscard]] protocol::Operation operation() const { return static_cast<protocol::Operation>(bits & 15); }
  [[nodiscard]] bool has(protocol::Flag flag) const { return (bits & flag) != 0; }
};

/// The options of a call, and the lists that they point to.
struct CallSettings {
  Settings settings;
  AssetSettings assets;
  std::vector<SetupBinding> bindings;
  std::vector<AssetName> asset_attributes;
  std::vector<Text> hooked_directives;
  uint32_t hook_points = 0;

  CallSettings(Request request, Text details);

 private:
  void read(PacketReader packet);
};

sfc::Options split_options(Request request);

}  // namespace vtc::bridge
