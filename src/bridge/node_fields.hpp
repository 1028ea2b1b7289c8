// Applies what a hook changed on a node in Vue's shape. lib/hooks/fields.js encodes the values.
#pragma once

#include "bridge/host_hooks.hpp"
#include "bridge/packet.hpp"

namespace vtc::bridge {

/// Reports a change that cannot be applied.
void store_field(HostHooks& hooks, ast::Node& node, Text field, PacketReader& value);

/// An empty node of one of Vue's three types, for a hook that adds a child.
ast::Node& create_node(Context& context, const ast::Node& parent, PacketReader& kind);

}  // namespace vtc::bridge
