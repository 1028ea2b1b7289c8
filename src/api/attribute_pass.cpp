#include "api/attribute_pass.hpp"

#include <stdexcept>

#include "api/utf8.hpp"

namespace vtc {

AttributePass::AttributePass(Context& context, SourceText& source, const Options& options,
                             WrittenElements* written)
    : context_(context), source_(source), options_(options), written_(written) {
  if (options.edit_attributes || written != nullptr) points = kBeforeAttributes;
}

void AttributePass::rethrow() const {
  if (thrown_) std::rethrow_exception(thrown_);
}

void AttributePass::transform(Point, ast::Element& element) {
  if (thrown_) return;
  try {
    std::vector<tree::Attribute> attributes;
    for (const html::Attribute& attribute : element.attributes)
      attributes.push_back(
          {to_utf8(attribute.name), to_utf8(attribute.value), source_.locate_in_template(attribute.range)});
    if (options_.edit_attributes) edit(element, attributes);
    if (written_ != nullptr) written_->emplace(&element, std::move(attributes));
  } catch (...) {
    thrown_ = std::current_exception();
  }
}

void AttributePass::edit(ast::Element& element, std::vector<tree::Attribute>& attributes) {
  const std::vector<tree::Attribute> before = attributes;
  options_.edit_attributes(to_utf8(element.tag), attributes);

  List<html::Attribute> edited;
  for (const tree::Attribute& attribute : attributes) {
    const size_t start = attribute.span.start.offset;
    const auto old = std::partition_point(before.begin(), before.end(), [=](const tree::Attribute& other) {
      return other.span.start.offset < start;
    });
    // An attribute that stays as it was keeps its place in diagnostics and source maps.
    if (old != before.end() && old->name == attribute.name && old->value == attribute.value) {
      edited.push(context_.arena, element.attributes[static_cast<uint32_t>(old - before.begin())]);
      continue;
    }
    if (attribute.name.empty()) throw std::invalid_argument("edit_attributes gave an attribute no name");
    html::Attribute& added =
        edited.push(context_.arena, {keep(attribute.name), keep(attribute.value), element.opening()});
    added.classify();
    element.attribute_bits |= html::bit(added.id);
  }
  element.attributes = edited;
  element.may_repeat_attributes = true;
}

Text AttributePass::keep(std::string_view text) {
  scratch_.clear();
  if (decode_utf8(text, scratch_) != text.size())
    throw std::invalid_argument("edit_attributes gave text that is not UTF-8");
  return context_.arena.copy(scratch_.view());
}

}  // namespace vtc
