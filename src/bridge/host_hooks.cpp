#include "bridge/host_hooks.hpp"

#include "bridge/packet.hpp"

namespace vtc::bridge {

static_assert(protocol::MatchesPoint<Hooks> && protocol::MatchesTrait<html::Trait>);

bool HostHooks::call(Point point, uint32_t number, Text text) {
  reply_.clear();
  bool has_reply = false;
  context_.stack.call_back([&] { has_reply = host_.call(point, number, text, reply_); });
  return has_reply;
}

uint32_t HostHooks::number_of(const ast::Node& node) {
  if (node.handle == 0) {
    nodes_.push_back(const_cast<ast::Node*>(&node));
    nodes_.back()->handle = static_cast<uint32_t>(nodes_.size());
  }
  return node.handle;
}

// Most hooks look at nothing but the tag, so it is sent along.
void HostHooks::transform(Point point, ast::Element& element) {
  call(point, number_of(element), element.tag);
  if (point == kParsed) is_parsing_ = false;
}

Text HostHooks::data(const ast::Element& element) {
  return call(kData, number_of(element), element.tag) ? reply_.view() : Text();
}

std::optional<Text> HostHooks::code(const ast::Element& element, Text code) {
  return call(kCode, number_of(element), code) ? std::optional(reply_.view()) : std::nullopt;
}

bool HostHooks::handles_directive(Text name) {
  return std::find(directives_.begin(), directives_.end(), name) != directives_.end();
}

bool HostHooks::directive(ast::Element& element, uint32_t index) {
  request_.clear();
  return call(kDirective, number_of(element), (request_ << index).view());
}

ast::Namespace HostHooks::name_space(Text tag) {
  if (!call(kNamespace, 0, tag)) return ast::Namespace::Html;
  return reply_.view() == u"math" ? ast::Namespace::Math : ast::Namespace::Svg;
}

bool HostHooks::must_use_property(const ast::Element& element, Text name) {
  const html::Attribute* type = element.find(html::AttributeId::Type);
  std::vector<uint32_t> numbers;
  request_.clear();
  PacketWriter packet(request_, numbers);
  packet.text(element.tag);
  packet.text(name);
  packet.text(type != nullptr ? type->value : Text());
  return call(kProperty, type != nullptr ? 1 : 0, packet.finish());
}

bool HostHooks::permits_side_effect_tags() { return call(kPermission, 0, {}); }

void HostHooks::reclassify(Text name, html::TagKind& kind) {
  if (call(kTags, kind.traits, name))
    kind.traits = static_cast<uint16_t>(PacketReader(reply_.view()).number());
}

}  // namespace vtc::bridge
