// The data object of a vnode. Each entry ends in a comma, and the last comma is taken back.
#include "emit/client_emitter.hpp"
#include "emit/listeners.hpp"
#include "support/spelling.hpp"

namespace vtc::emit {

using ast::Directive;
using ast::Element;

namespace {

template <size_t N>
CodeWriter& entry(CodeWriter& out, const char16_t (&key)[N]) {
  if (out.tracks(CodeWriter::kLayout) && out.text.back() == ',') out.mark_layout(Mark::Kind::SoftBreak);
  return out << key;
}

void write_directive(CodeWriter& out, const Directive& directive) {
  out.from(directive.range.start) << u"{name:" << Quoted{directive.name, Quoting::Name} << u",rawName:"
                                  << Quoted{directive.raw_name, Quoting::Name};
  if (!directive.value.text.empty()) {
    out << u',';
    entry(out, u"value:(") << Enclosed{directive.value} << u"),";
    entry(out, u"expression:") << Quoted{directive.expression};
  }
  if (directive.argument.dynamic != nullptr) {
    out << u",arg:" << *directive.argument.dynamic;
  } else if (!directive.argument.text.empty()) {
    out << u",arg:" << Quoted{directive.argument.text, Quoting::Name};
  }
  for (const Text& modifier : directive.modifiers) {
    out << Text(&modifier == directive.modifiers.begin() ? u",modifiers:{" : u",") << Quoted{modifier}
        << u":true";
  }
  out << Text(directive.modifiers.empty() ? u"}" : u"}}");
}

}  // namespace

void ClientEmitter::data(const Element& element) {
  open_data(element);
  if (!element.slots->passed.empty()) scoped_slots(element);
  if (element.data->model != nullptr) component_model(*element.data->model);
  if (element.data->is_inline_template) inline_template(element);
  close_data(element);
}

void ClientEmitter::from_attribute(const Element& element, html::AttributeId id) {
  if (!out_.tracks(CodeWriter::kOrigins)) return;
  const html::Attribute* written = element.find(id);
  out_.from(written == nullptr ? kNowhere : written->range.start);
}

void ClientEmitter::open_data(const Element& element) {
  if (element.data.exists()) {
    const ast::Data& data = *element.data;
    for (const Directive& directive : data.directives) {
      if (directive.use == Directive::Use::ListensToObject) out_ << Helper{u"_g"} << u'(';
    }
    for (const Directive& directive : data.directives) {
      if (directive.use == Directive::Use::BindsObject) out_ << Helper{u"_b"} << u'(';
    }
    if (!data.dynamic_attrs.empty()) out_ << Helper{u"_b"} << u'(';
    out_ << u'{';
    directives(data.directives);
    if (element.memo->inert_directives != 0) out_ << u"inert:" << element.memo->inert_directives << u',';
    if (data.key != nullptr) entry(out_, u"key:") << *data.key << u',';
    if (data.ref != nullptr) entry(out_, u"ref:") << *data.ref << u',';
    if (data.is_ref_in_loop) out_ << u"refInFor:true,";
  } else {
    out_ << u'{';
  }
  if (element.is_verbatim) out_ << u"pre:true,";
  if (element.data->component != nullptr) out_ << u"tag:\"" << element.tag << u"\",";
  if (element.static_class != nullptr) {
    entry(out_, u"staticClass:");
    from_attribute(element, html::AttributeId::Class);
    (out_ << *element.static_class).from(kNowhere) << u',';
  }
  if (element.class_binding != nullptr) entry(out_, u"class:") << *element.class_binding << u',';
  if (element.data->static_style != nullptr)
    entry(out_, u"staticStyle:") << *element.data->static_style << u',';
  if (element.data->style != nullptr) entry(out_, u"style:(") << Enclosed{*element.data->style} << u"),";
  if (context_.has_hook(Hooks::kData)) hook_data(element);
  if (!element.attrs.empty()) {
    entry(out_, u"attrs:");
    properties(element.attrs.span());
    out_ << u',';
  }
  if (!element.data->props.empty()) {
    entry(out_, u"domProps:");
    properties(element.data->props.span());
    out_ << u',';
  }
  if (!element.data->listeners.empty()) {
    write_listeners(entry(out_, u"on:"), element.data->listeners, context_.settings.vue_version);
    out_ << u',';
  }
  if (!element.data->native_listeners.empty()) {
    write_listeners(entry(out_, u"nativeOn:"), element.data->native_listeners, context_.settings.vue_version);
    out_ << u',';
  }
  if (element.slots->target != nullptr && element.slots->scope == nullptr)
    entry(out_, u"slot:") << *element.slots->target << u',';
}

void ClientEmitter::hook_data(const Element& element) {
  const ast::HookOutput* kept = element.memo->hook_output;
  const Text more = !is_replaying_ ? context_.hooks->data(element) : kept != nullptr ? kept->data : Text();
  if (more.empty()) return;
  functions_.has_foreign_code = true;
  out_ << more;
  keep_hook_output(element, {more, {}});
}

void ClientEmitter::close_data(const Element& element) {
  if (out_.text.back() == ',') out_.text.truncate(out_.size() - 1);
  out_ << u'}';
  if (!element.data.exists()) return;
  const ast::Data& data = *element.data;
  // Dynamic names go through the helper of `v-bind="object"`, which knows about class, style and properties.
  if (!data.dynamic_attrs.empty()) {
    out_ << u",\"" << element.tag << u"\",";
    properties(data.dynamic_attrs.span());
    out_ << u')';
  }
  for (const Directive& directive : data.directives) {
    if (directive.use != Directive::Use::BindsObject || is_full()) continue;
    out_ << u",'" << element.tag << u"'," << directive.value
         << Text(directive.modifiers.contains(u"prop") ? u",true" : u",false")
         << Text(directive.modifiers.contains(u"sync") ? u",true)" : u")");
  }
  for (const Directive& directive : data.directives) {
    if (directive.use == Directive::Use::ListensToObject) out_ << u',' << directive.value << u')';
  }
}

void ClientEmitter::directives(const List<Directive>& all) {
  bool has_any = false;
  for (const Directive& directive : all) {
    if (directive.use != Directive::Use::Runtime) continue;
    if (std::exchange(has_any, true)) {
      (out_ << u',').mark_layout(Mark::SoftBreak);
    } else {
      out_ << u"directives:[";
    }
    write_directive(out_, directive);
  }
  if (has_any) out_ << u"],";
}

void ClientEmitter::component_model(const ast::ComponentModel& model) {
  entry(out_, u"model:{value:(") << Enclosed{model.value} << u"),";
  const CodeWriter::Nesting outer = out_.enter();
  entry(out_, u"callback:") << model.callback << u',';
  out_.leave(outer);
  entry(out_, u"expression:") << Quoted{model.expression} << u"},";
}

void ClientEmitter::properties(std::span<const ast::Property> all) {
  write_object(out_, all, [&](const ast::Property* property) {
    if (property->value.is_string()) {
      (out_ << Quoted{property->value.text, Quoting::JsonAndEs5}).from(kNowhere);
    } else {
      out_ << property->value;
    }
    return property + 1;
  });
}

void ClientEmitter::outlet_props(const Element& element) {
  List<ast::Property> props;
  props.reserve(context_.arena, element.attrs.size() + element.data->dynamic_attrs.size());
  for (const ast::Property& attr : element.attrs)
    props.push(context_.arena, attr).name.text = camelize(attr.name.text, context_.arena);
  for (const ast::Property& attr : element.data->dynamic_attrs) props.push(context_.arena, attr);
  const ast::Code* object = element.slots->outlet_props;
  if (props.empty() && object == nullptr) return;
  out_ << Text(element.children.empty() ? u",null," : u",");
  if (props.empty()) {
    out_ << u"null";
  } else {
    properties(props.span());
  }
  if (object != nullptr) out_ << u',' << *object;
}

}  // namespace vtc::emit
