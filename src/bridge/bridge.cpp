#include "bridge/bridge.hpp"

#include "bridge/node_fields.hpp"
#include "bridge/packet.hpp"
#include "support/lines.hpp"

namespace vtc::bridge {
namespace {

enum class Operation : uint8_t { Compile, Module, Ast, Adopt, RequireAsset, Split, Load, Store, Create };

enum Flag : uint32_t {
  kCondense = 1 << 4,
  kRemoveSpace = 1 << 5,
  kComments = 1 << 6,
  kUnoptimized = 1 << 7,
  kDecodeLineEnds = 1 << 8,
  kServer = 1 << 9,
  kRanges = 1 << 10,
  kScriptSetup = 1 << 11,
  kAssets = 1 << 12,
  kAbsoluteAssets = 1 << 13,
  kFunctional = 1 << 14,
  kProduction = 1 << 15,
  kPretty = 1 << 16,
  kSourceMap = 1 << 17,
  kPadLines = 1 << 18,
  kPadSpaces = 1 << 19,
  kDeindentAll = 1 << 20,
  kDeindentNone = 1 << 21,
};

Operation operation_of(uint32_t request) { return static_cast<Operation>(request & 15); }

/// The options of a call, and the lists that they point to.
struct CallSettings {
  ast::Settings settings;
  ast::AssetSettings assets;
  std::vector<ast::SetupBinding> bindings;
  std::vector<ast::AssetAttribute> asset_attributes;
  std::vector<Text> hooked_directives;
  uint32_t hook_points = 0;

  CallSettings(uint32_t request, Text details) {
    const auto has = [=](Flag flag) { return (request & flag) != 0; };
    settings.spacing = has(kCondense)      ? ast::Spacing::Condense
                       : has(kRemoveSpace) ? ast::Spacing::Remove
                                           : ast::Spacing::Preserve;
    settings.keeps_comments = has(kComments);
    settings.optimizes = !has(kUnoptimized);
    settings.decodes_line_ends = has(kDecodeLineEnds);
    settings.is_for_server = has(kServer);
    settings.is_script_setup = has(kScriptSetup);
    settings.is_module =
        operation_of(request) == Operation::Module || operation_of(request) == Operation::Adopt;
    settings.is_functional = has(kFunctional);
    settings.is_production = has(kProduction);
    settings.is_pretty = has(kPretty);
    settings.has_source_map = has(kSourceMap);
    settings.assets = has(kAssets) ? &assets : nullptr;
    assets.includes_absolute = has(kAbsoluteAssets);
    if (!details.empty()) read(PacketReader(details));
  }

  void read(PacketReader packet) {
    if (const Text open = packet.text(); !open.empty()) settings.open_delimiter = open;
    if (const Text close = packet.text(); !close.empty()) settings.close_delimiter = close;
    settings.scope_id = packet.text();
    bindings.resize(packet.number());
    for (ast::SetupBinding& binding : bindings)
      binding = {packet.text(), static_cast<ast::SetupBinding::Kind>(packet.number())};
    settings.bindings = bindings;
    assets.base = packet.text();
    asset_attributes.resize(packet.number());
    for (ast::AssetAttribute& attribute : asset_attributes) attribute = {packet.text(), packet.text()};
    assets.attributes = asset_attributes;
    hook_points = packet.number();
    hooked_directives.resize(packet.number());
    for (Text& name : hooked_directives) name = packet.text();
  }
};

/// Without ranges, a message is all that the user sees, so it names the place.
void write_findings(PacketWriter& packet, const std::vector<Finding>& findings, Text source,
                    bool has_ranges) {
  packet.number(findings.size());
  if (findings.empty()) return;
  const LineIndex lines(has_ranges ? Text() : source);
  for (const Finding& finding : findings) {
    packet.number(finding.is_error() ? 1 : 0);
    packet.text_from([&](Buffer& out) {
      finding.write_summary(out);
      finding.write_advice(out << u": ");
      if (has_ranges || finding.range.end == 0) return;
      const LineAndColumn place = lines.locate(finding.range.start);
      out << u" (line " << (place.line + 1) << u", column " << (place.column + 1) << u')';
    });
    if (!has_ranges) continue;
    packet.number(finding.range.start);
    packet.number(finding.range.end);
    packet.text_from([&](Buffer& out) { out.append_ascii(finding.code()); });
  }
}

Text reply_with_code(Bridge::Frame& frame, uint32_t request) {
  Pipeline& pipeline = frame.pipeline;
  emit::Functions& functions = pipeline.functions();
  const bool is_module = operation_of(request) != Operation::Compile;
  // The reply is built on the end of the code, which spares a copy.
  PacketWriter packet(is_module ? pipeline.module() : functions.code.text, frame.numbers);
  if (is_module) {
    packet.written_text(pipeline.module().size());
    packet.text(pipeline.mappings());
  } else {
    packet.written_text(functions.range(0).size());
    packet.number(functions.ends.size() - 1);
    for (size_t i = 1; i < functions.ends.size(); ++i) packet.written_text(functions.range(i).size());
  }
  write_findings(packet, pipeline.findings(), frame.source.view(), (request & kRanges) != 0);
  // JavaScript is about to copy the reply, which would otherwise raise the peak.
  pipeline.context().arena.reset();
  if (is_module) functions.reset();
  return packet.finish();
}

Text adopt(Bridge::Frame& frame, uint32_t request) {
  const CallSettings call(request, frame.details.view());
  PacketReader packet(frame.source.view());
  std::vector<Text> bodies(packet.number());
  for (Text& body : bodies) body = packet.text();
  frame.pipeline.compile_functions(bodies, call.settings);
  return reply_with_code(frame, request);
}

Text require_asset(Bridge::Frame& frame, uint32_t request) {
  const CallSettings call(request, frame.details.view());
  PacketReader packet(frame.source.view());
  const Text tag = packet.text();
  const Text attribute = packet.text();
  return frame.pipeline.require_asset(tag, attribute, packet.text(), call.settings);
}

Text split(Bridge::Frame& frame, uint32_t request) {
  using Padding = sfc::Options::Padding;
  using Deindent = sfc::Options::Deindent;
  const auto has = [=](Flag flag) { return (request & flag) != 0; };
  const Text source = frame.source.view();
  const List<sfc::Block> blocks =
      frame.pipeline.split(source, {has(kPadLines)    ? Padding::Lines
                                    : has(kPadSpaces) ? Padding::Spaces
                                                      : Padding::None,
                                    has(kDeindentAll)    ? Deindent::All
                                    : has(kDeindentNone) ? Deindent::None
                                                         : Deindent::AllButScripts});
  PacketWriter packet(frame.reply, frame.numbers);
  packet.number(blocks.size());
  for (const sfc::Block& block : blocks) {
    packet.text(block.tag);
    packet.number(block.range.start);
    packet.number(block.range.end);
    // JavaScript can slice unchanged content out of the source without a copy.
    const bool is_slice = block.content.data() == source.data() + block.range.start;
    packet.number(is_slice ? 1 : 0);
    if (!is_slice) packet.text(block.content);
    packet.number(block.attributes.size());
    for (const html::Attribute& attribute : block.attributes) {
      packet.text(attribute.name);
      packet.text(attribute.value);
    }
  }
  write_findings(packet, frame.pipeline.findings(), source, has(kRanges));
  return packet.finish();
}

}  // namespace

Bridge::Frame& Bridge::enter() {
  if (depth_ == frames_.size()) frames_.push_back(std::make_unique<Frame>());
  return *frames_[depth_++];
}

void Bridge::leave() {
  Frame& frame = *frames_[--depth_];
  frame.pipeline.release();
  frame.source.reset();
  frame.details.reset();
  frame.reply.reset();
  reset_scratch(frame.numbers);
}

Text Bridge::run(uint32_t request) {
  Frame& frame = *frames_[depth_ - 1];
  switch (operation_of(request)) {
    case Operation::Compile:
    case Operation::Module:
    case Operation::Ast: return compile(frame, request);
    case Operation::Adopt: return adopt(frame, request);
    case Operation::RequireAsset: return require_asset(frame, request);
    case Operation::Split: return split(frame, request);
    default: return serve_hook(frame, request);
  }
}

Text Bridge::compile(Frame& frame, uint32_t request) {
  const CallSettings call(request, frame.details.view());
  Pipeline& pipeline = frame.pipeline;
  HostHooks hooks(host_, pipeline.context(), call.hook_points, call.hooked_directives);
  if (call.hook_points != 0) sessions_.push_back(&hooks);
  pipeline.compile(frame.source.view(), call.settings, &hooks);
  if (call.hook_points != 0) sessions_.pop_back();

  if (operation_of(request) != Operation::Ast) return reply_with_code(frame, request);
  if (pipeline.root() != nullptr)
    emit::write_ast(pipeline.context(), *pipeline.root(), {.has_ranges = (request & kRanges) != 0},
                    frame.reply);
  return frame.reply.view();
}

// Reads or changes a node for a hook. The request's high bits name the compile, `details` the node, and
// `source` the field.
Text Bridge::serve_hook(Frame& frame, uint32_t request) {
  PacketReader packet(frame.details.view());
  constexpr int kSessionShift = 11;
  const uint32_t session = request >> kSessionShift;
  ast::Node* node = session < sessions_.size() ? sessions_[session]->node(packet.number()) : nullptr;
  if (node == nullptr) return {};
  HostHooks& hooks = *sessions_[session];
  const Text field = frame.source.view();
  if (operation_of(request) == Operation::Load) {
    emit::write_ast(hooks.context(), *node, {(request & kRanges) != 0, &hooks, field}, frame.reply);
  } else if (operation_of(request) == Operation::Store) {
    store_field(hooks, *node, field, packet);
  } else {
    frame.reply << hooks.number_of(create_node(hooks.context(), packet));
  }
  return frame.reply.view();
}

}  // namespace vtc::bridge
