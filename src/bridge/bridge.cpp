#include "bridge/bridge.hpp"

#include "bridge/node_fields.hpp"
#include "sfc/line_map.hpp"
#include "sfc/style_variables.hpp"
#include "support/limits.hpp"
#include "support/lines.hpp"

namespace vtc::bridge {
namespace {

using protocol::kRanges;
using protocol::Operation;

static_assert(protocol::MatchesBlockKind<sfc::Block::Kind> && protocol::kMaxInputLength == kMaxInputLength);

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

Text reply_with_code(Bridge::Frame& frame, Request request) {
  Pipeline& pipeline = frame.pipeline;
  emit::Functions& functions = pipeline.functions();
  const bool is_module = request.operation() != Operation::Compile;
  // The reply is built on the end of the code, which spares a copy.
  PacketWriter packet(is_module ? pipeline.module() : functions.code.text, frame.numbers);
  if (is_module) {
    packet.written_text(pipeline.module().size());
  } else {
    packet.written_text(functions.range(0).size());
    packet.number(functions.ends.size() - 1);
    for (size_t i = 1; i < functions.ends.size(); ++i) packet.written_text(functions.range(i).size());
    packet.number(pipeline.root() != nullptr ? 1 : 0);
  }
  if (request.has(protocol::kSourceMap)) packet.text(pipeline.mappings());
  write_findings(packet, pipeline.findings(), frame.source.view(), request.has(kRanges));
  // JavaScript is about to copy the reply, which would otherwise raise the peak.
  pipeline.context().arena.reset();
  if (is_module) functions.reset();
  return packet.finish();
}

/// JSON, or nothing if there is no tree, or the message for the limit that it is past.
Text reply_with_tree(Bridge::Frame& frame, Request request) {
  Pipeline& pipeline = frame.pipeline;
  if (pipeline.root() == nullptr) return {};
  pipeline.functions().reset();
  const std::optional<Problem> problem = emit::write_ast(pipeline.context(), *pipeline.root(),
                                                         {.has_ranges = request.has(kRanges)}, frame.reply);
  if (problem) {
    frame.reply.clear();
    const Finding finding{*problem};
    finding.write_summary(frame.reply);
    finding.write_advice(frame.reply << u": ");
  }
  return frame.reply.view();
}

Text adopt(Bridge::Frame& frame, Request request) {
  const CallSettings call(request, frame.details.view());
  PacketReader packet(frame.source.view());
  std::vector<Text> bodies(packet.number());
  for (Text& body : bodies) body = packet.text();
  frame.pipeline.compile_functions(bodies, call.settings);
  return reply_with_code(frame, request);
}

Text require_asset(Bridge::Frame& frame, Request request) {
  const CallSettings call(request, frame.details.view());
  PacketReader packet(frame.source.view());
  const Text tag = packet.text();
  const Text attribute = packet.text();
  return frame.pipeline.require_asset(tag, attribute, packet.text(), call.settings);
}

void write_texts(PacketWriter& packet, const List<Text>& texts) {
  packet.number(texts.size());
  for (const Text text : texts) packet.text(text);
}

Text list_names(Bridge::Frame& frame, Request request) {
  PacketWriter packet(frame.reply, frame.numbers);
  write_texts(packet, frame.pipeline.used_names(frame.source.view(), request.has(protocol::kTypeScript)));
  write_texts(packet, frame.pipeline.context().type_names);
  return packet.finish();
}

Text split(Bridge::Frame& frame, Request request) {
  const Text source = frame.source.view();
  const sfc::Options options = split_options(request);
  const List<sfc::Block> blocks = frame.pipeline.split(source, options);
  sfc::LineMapper mapper(source, options.padding);
  PacketWriter packet(frame.reply, frame.numbers);
  packet.number(blocks.size());
  for (const sfc::Block& block : blocks) {
    packet.number(static_cast<size_t>(block.kind));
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
    if (request.has(protocol::kSourceMap) && (block.is_script() || block.kind == sfc::Block::Kind::Style))
      packet.text_from([&](Buffer& out) { mapper.write(out, block); });
  }
  if (request.has(protocol::kStyleVariables))
    write_texts(packet, sfc::find_style_variables(blocks, frame.pipeline.context().arena));
  write_findings(packet, frame.pipeline.findings(), source, request.has(kRanges));
  return packet.finish();
}

/// Whether the text is a version, and whether that is older than 2.7.
Text read_version(Bridge::Frame& frame) {
  const std::optional<VueVersion> version = parse_vue_version(frame.source.view());
  PacketWriter packet(frame.reply, frame.numbers);
  packet.number(version ? 1 : 0);
  packet.number(version && version->has_old_toolchain() ? 1 : 0);
  return packet.finish();
}

/// What the web platform says about a tag, and about binding one attribute on it.
Text describe_tag(Bridge::Frame& frame) {
  const html::TagKind kind = html::classify_tag(frame.source.view());
  PacketReader question(frame.details.view());
  const Text type = question.text();
  PacketWriter packet(frame.reply, frame.numbers);
  packet.number(kind.traits);
  packet.text(kind.has(html::kSvg) ? u"svg" : kind.id == html::TagId::Math ? u"math" : u"");
  packet.number(html::must_use_property(kind.id, type, question.text()) ? 1 : 0);
  return packet.finish();
}

// JavaScript names a child near the end of those that it knows. The parser inserts only at the end, so if
// that child is still in its place, so are those before it, and a long list crosses only once.
Text load_children(Bridge::Frame& frame, HostHooks& hooks, const ast::Node& node, PacketReader& known) {
  const ast::Element* element = as_element(&node);
  if (element == nullptr) return {};
  const List<ast::Node*>& children = element->children;
  uint32_t kept = known.number();
  if (kept == 0 || kept > children.size() || children[kept - 1]->handle != known.number()) kept = 0;
  PacketWriter packet(frame.reply, frame.numbers);
  packet.number(kept);
  packet.number(children.size() - kept);
  for (const ast::Node* child : children.span().subspan(kept)) packet.number(hooks.number_of(*child));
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

Text Bridge::run(Request request) {
  Frame& frame = *frames_[depth_ - 1];
  switch (request.operation()) {
    case Operation::Compile:
    case Operation::Module:
    case Operation::Ast: return compile(frame, request);
    case Operation::Adopt: return adopt(frame, request);
    case Operation::RequireAsset: return require_asset(frame, request);
    case Operation::Split: return split(frame, request);
    case Operation::ListNames: return list_names(frame, request);
    case Operation::EmptyModule: return emit::kEmptyModule;
    case Operation::ReadVersion: return read_version(frame);
    case Operation::DescribeTag: return describe_tag(frame);
    default: return serve_hook(frame, request);
  }
}

Text Bridge::compile(Frame& frame, Request request) {
  const CallSettings call(request, frame.details.view());
  Pipeline& pipeline = frame.pipeline;
  HostHooks hooks(host_, pipeline.context(), call.hook_points, call.hooked_directives);
  hooks_ = &hooks;
  pipeline.compile(frame.source.view(), call.settings, &hooks);
  hooks_ = nullptr;

  if (request.operation() != Operation::Ast) return reply_with_code(frame, request);
  return reply_with_tree(frame, request);
}

// Reads or changes a node for a hook. `details` names the node, and `source` the field.
Text Bridge::serve_hook(Frame& frame, Request request) {
  PacketReader packet(frame.details.view());
  ast::Node* node = hooks_ != nullptr ? hooks_->node(packet.number()) : nullptr;
  if (node == nullptr) return {};
  HostHooks& hooks = *hooks_;
  if (request.operation() == Operation::LoadChildren) return load_children(frame, hooks, *node, packet);
  const Text field = frame.source.view();
  if (request.operation() == Operation::Load) {
    emit::write_ast(hooks.context(), *node, {request.has(kRanges), &hooks, field, hooks.is_parsing()},
                    frame.reply);
  } else if (request.operation() == Operation::Store) {
    store_field(hooks, *node, field, packet);
  } else {
    frame.reply << hooks.number_of(create_node(hooks.context(), *node, packet));
  }
  return frame.reply.view();
}

}  // namespace vtc::bridge
