#include "lower/model.hpp"

#include "lower/assignment.hpp"
#include "lower/events.hpp"
#include "parse/attributes.hpp"
#include "parse/bindings.hpp"
#include "parse/expressions.hpp"
#include "parse/flow.hpp"

namespace vtc::lower {
namespace {

using ast::Code;
using html::AttributeId;
using html::TagId;

class ModelLowering {
 public:
  ModelLowering(Context& context, ast::Element& element, const ast::Directive& model)
      : context_(context),
        element_(element),
        model_(model),
        out_(context),
        is_number_(model.modifiers.contains(u"number")) {}

  void component() {
    out_ << own(u"function ($$v) {");
    assign_number([&] {
      out_ << own(model_.modifiers.contains(u"trim") ? u"(typeof $$v === 'string'? $$v.trim(): $$v)"
                                                     : u"$$v");
    });
    out_ << u'}';
    data().model = context_.arena.make<ast::ComponentModel>(model_.value, out_.take(), model_.expression);
  }

  void select() {
    out_ << own(u"var $$selectedVal = ") << array()
         << u".prototype.filter.call($event.target.options,function(o){return o.selected})"
            u".map(function(o){var val = \"_value\" in o ? o._value : o.value;return ";
    number([&] { out_ << u"val"; });
    out_ << u"}); ";
    assign(u"$event.target.multiple ? $$selectedVal : $$selectedVal[0]");
    listen_first(u"change");
  }

  void checkbox() {
    const Code value = binding(AttributeId::Value, u"null");
    const Code on = binding(AttributeId::TrueValue, u"true");
    const Code off = binding(AttributeId::FalseValue, u"false");
    out_ << array() << u".isArray(" << model_.value << u")?" << Helper{u"_i"} << u'(' << model_.value << u','
         << value << u")>-1:";
    if (!on.is_string() && on.text == u"true") {
      out_ << u'(' << Enclosed{model_.value} << u')';
    } else {
      out_ << Helper{u"_q"} << u'(' << model_.value << u',' << on << u')';
    }
    set_property(u"checked");

    out_ << own(u"var $$a=") << model_.value << own(u",$$el=$event.target,$$c=$$el.checked?(") << Enclosed{on}
         << u"):(" << Enclosed{off} << u");if(" << array() << own(u".isArray($$a)){var $$v=");
    number([&] { out_ << value; });
    out_ << own(u",$$i=") << Helper{u"_i"} << own(u"($$a,$$v);if($$el.checked){$$i<0&&(");
    assign(u"$$a.concat([$$v])");
    out_ << own(u")}else{$$i>-1&&(");
    assign(u"$$a.slice(0,$$i).concat($$a.slice($$i+1))");
    out_ << u")}}else{";
    assign(u"$$c");
    out_ << u'}';
    listen_first(u"change");
  }

  void radio() {
    const Code value = binding(AttributeId::Value, u"null");
    out_ << Helper{u"_q"} << u'(' << model_.value << u',';
    number([&] { out_ << value; });
    out_ << u')';
    set_property(u"checked");
    assign_number([&] { out_ << value; });
    listen_first(u"change");
  }

  void text(Text type) {
    const html::Attribute* value = parse::find_bound(element_, AttributeId::Value);
    if (value != nullptr && parse::find_bound(element_, AttributeId::Type) == nullptr) {
      context_.report.add(Problem::ModelWithValue, value->range, value->name);
    }
    out_ << u'(' << Enclosed{model_.value} << u')';
    set_property(u"value");

    const bool is_lazy = model_.modifiers.contains(u"lazy");
    const bool trims = model_.modifiers.contains(u"trim");
    if (!is_lazy && type != u"range") out_ << u"if($event.target.composing)return;";
    assign_number([&] { out_ << Text(trims ? u"$event.target.value.trim()" : u"$event.target.value"); });
    // For `__r` the runtime picks the event that this browser fires on a slider.
    listen_first(is_lazy ? u"change" : type == u"range" ? u"__r" : u"input");
    if (!trims && !is_number_) return;
    out_.method(u"$forceUpdate") << u"()";
    data().listeners.push(context_.arena, composed_listener(context_, out_, {u"blur"}));
    group_listeners(context_, data().listeners);
  }

 private:
  ast::Data& data() { return element_.data.edit(context_.arena); }

  /// Our variables start with `$$`. If one of the template's does too, ours go on with a number that it
  /// lacks.
  Text own(Text code) {
    if (!context_.may_hide_model_variables) return code;
    Buffer renamed;
    for (size_t at = 0; (at = code.find(u"$$")) != Text::npos; code.remove_prefix(at + 2))
      renamed << code.substr(0, at + 2) << context_.source_hash();
    return context_.arena.copy((renamed << code).view());
  }

  [[nodiscard]] Text array() const { return context_.hides_array ? u"[].constructor" : u"Array"; }

  Code binding(AttributeId id, Text otherwise) {
    const Code* code = parse::take_bound_or_static(context_, element_, id);
    return code == nullptr ? Code::constant(otherwise) : *code;
  }

  template <class WriteValue>
  void number(WriteValue write_value) {
    if (is_number_) out_ << Helper{u"_n"} << u'(';
    write_value();
    if (is_number_) out_ << u')';
  }

  template <class WriteValue>
  void assign_number(WriteValue write_value) {
    compose_assignment(out_, *model_.target, [&] { number(write_value); });
  }

  void assign(Text value) {
    compose_assignment(out_, *model_.target, [&] { out_ << own(value); });
  }

  void set_property(Text name) { data().props.push(context_.arena, {{name}, out_.take()}); }

  /// The model is up to date by the time the user's own listeners run.
  void listen_first(Text event) {
    List<ast::Listener>& listeners = data().listeners;
    listeners.push(context_.arena, composed_listener(context_, out_, {event}));
    ast::Listener* first =
        std::find_if(listeners.begin(), listeners.end(), [&](const ast::Listener& listener) {
          return listener.name.dynamic == nullptr && listener.name.text == event;
        });
    std::rotate(first, listeners.end() - 1, listeners.end());
  }

  Context& context_;
  ast::Element& element_;
  const ast::Directive& model_;
  Composer out_;
  bool is_number_;
};

/// The attributes that no rule has taken, and `type` as one branch has it.
List<html::Attribute> attributes_of_branch(Context& context, const ast::Element& input, Text name,
                                           Text value) {
  List<html::Attribute> attributes;
  attributes.reserve(context.arena, input.attributes.size() + 1);
  for (const html::Attribute& attribute : input.attributes) {
    if (attribute.is_listed) attributes.push(context.arena, attribute);
  }
  attributes.push(context.arena, {.name = name, .value = value, .range = kNoRange}).classify();
  return attributes;
}

}  // namespace

bool lower_model(Context& context, ast::Element& element, const ast::Directive& model) {
  if (model.target == nullptr) return false;
  ModelLowering lowering(context, element, model);
  const Text type = element.value_of(AttributeId::Type);
  const bool is_input = element.is(TagId::Input);
  if (is_input && type == u"file") context.report.add(Problem::ModelOnFileInput, model.range);

  if (element.data->component != nullptr ||
      !(is_input || element.is(TagId::Select) || element.is(TagId::Textarea))) {
    // Names such as <Switch> and <text> count as SVG here, yet other platforms make them components.
    if (!element.may_be_component() && !element.tag_kind.has(html::kSvg))
      context.report.add(Problem::ModelOnElement, model.range, element.tag);
    lowering.component();
    return false;
  }
  if (element.is(TagId::Select)) {
    lowering.select();
  } else if (is_input && type == u"checkbox") {
    lowering.checkbox();
  } else if (is_input && type == u"radio") {
    lowering.radio();
  } else {
    lowering.text(type);
  }
  return true;
}

bool has_dynamic_model(const ast::Element& element) {
  if (!element.is(TagId::Input) || element.value_of(AttributeId::Model).empty()) return false;
  return parse::find_bound(element, AttributeId::Type) != nullptr ||
         (element.value_of(AttributeId::Type).empty() && !element.value_of(AttributeId::Bind).empty());
}

void expand_dynamic_model(Context& context, ast::Element& input) {
  Composer out(context);
  const html::Attribute* bound_type = parse::find_bound(input, AttributeId::Type);
  const Code* type = parse::take_bound(context, input, AttributeId::Type);
  if (type == nullptr) {
    const Code object = parse::read_value(context, input.value_of(AttributeId::Bind), u"v-bind");
    out << u'(' << Enclosed{object} << u").type";
    type = out.keep();
  }
  parse::read_condition(context, input);
  parse::read_once(context, input);
  ast::Flow& flow = input.flow.edit(context.arena);
  const Code* condition = input.has_branches() ? flow.branches.front().condition : nullptr;
  const auto has_type = [&](Text name) {
    out << u'(' << Enclosed{*type} << u")==='" << name << u'\'';
    if (condition != nullptr) out << u"&&(" << Enclosed{*condition} << u')';
    return out.keep();
  };

  const List<html::Attribute> own_attributes = attributes_of_branch(context, input, u"type", u"checkbox");
  parse::read_loop(context, input);
  const auto other_branch = [&](Text name, Text value) {
    ast::Element* branch = make_element(context.arena, input.tag, input.tag_kind, input.parent);
    branch->range = input.range;
    branch->attributes = attributes_of_branch(context, input, name, value);
    if (flow.is_once) branch->flow.edit(context.arena).is_once = true;
    return branch;
  };
  flow.branches = {};
  flow.branches.push(context.arena, {has_type(u"checkbox"), &input});
  flow.branches.push(context.arena, {has_type(u"radio"), other_branch(u"type", u"radio")});
  flow.branches.push(
      context.arena,
      {condition, other_branch(u":type", bound_type != nullptr ? bound_type->value : type->text)});
  input.attributes = own_attributes;
  parse::take(input, AttributeId::For);

  for (const ast::Branch& branch : flow.branches) {
    ast::Element& element = *branch.element;
    element.is_expansion = true;
    element.may_repeat_attributes = true;
    element.attribute_bits = input.attribute_bits | html::bit(AttributeId::Type);
    parse::read_data(context, element);
    if (input.data->is_ref_in_loop) element.data.edit(context.arena).is_ref_in_loop = true;
  }
}

}  // namespace vtc::lower
