#include "bridge/request.hpp"

namespace vtc::bridge {

using enum protocol::Flag;

static_assert(protocol::MatchesBindingKind<SetupBinding::Kind>);

CallSettings::CallSettings(Request request, Text details) {
  using protocol::Operation;
  settings.spacing = request.has(kCondense)      ? Spacing::Condense
                     : request.has(kRemoveSpace) ? Spacing::Remove
                                                 : Spacing::Preserve;
  settings.keeps_comments = request.has(kComments);
  settings.optimizes = !request.has(kUnoptimized);
  settings.decodes_line_ends = request.has(kDecodeLineEnds);
  settings.is_for_server = request.has(kServer);
  settings.is_script_setup = request.has(kScriptSetup);
  settings.is_typescript = request.has(kTypeScript);
  settings.memoizes = request.has(kMemoize) && request.operation() != Operation::Ast;
  settings.is_module = request.operation() == Operation::Module || request.operation() == Operation::Adopt;
  settings.is_functional = request.has(kFunctional);
  settings.is_production = request.has(kProduction);
  settings.is_pretty = request.has(kPretty);
  settings.has_source_map = request.has(kSourceMap);
  settings.assets = request.has(kAssets) ? &assets : nullptr;
  assets.includes_absolute = request.has(kAbsoluteAssets);
  if (!details.empty()) read(PacketReader(details));
}

void CallSettings::read(PacketReader packet) {
  if (const auto version = parse_vue_version(packet.text())) settings.vue_version = *version;
  if (packet.is_at_end()) return;
  if (const Text open = packet.text(); !open.empty()) settings.open_delimiter = open;
  if (const Text close = packet.text(); !close.empty()) settings.close_delimiter = close;
  settings.scope_id = packet.text();
  bindings.resize(packet.number());
  for (SetupBinding& binding : bindings)
    binding = {packet.text(), static_cast<SetupBinding::Kind>(packet.number())};
  settings.bindings = bindings;
  assets.base = packet.text();
  asset_attributes.resize(packet.number());
  for (AssetName& attribute : asset_attributes) attribute = {packet.text(), packet.text()};
  assets.attributes = asset_attributes;
  hook_points = packet.number();
  hooked_directives.resize(packet.number());
  for (Text& name : hooked_directives) name = packet.text();
}

sfc::Options split_options(Request request) {
  using Padding = sfc::Options::Padding;
  using Deindent = sfc::Options::Deindent;
  return {request.has(kPadLines)    ? Padding::Lines
          : request.has(kPadSpaces) ? Padding::Spaces
                                    : Padding::None,
          request.has(kDeindentAll)    ? Deindent::All
          : request.has(kDeindentNone) ? Deindent::None
                                       : Deindent::AllButScripts};
}

}  // namespace vtc::bridge
