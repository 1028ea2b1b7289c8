// The calls to the memoizing runtime, lib/runtime/index.js.
#include "emit/client_emitter.hpp"

namespace vtc::emit {

using ast::Element;

void ClientEmitter::require_plugin() {
  // Outside `with`, so that no tool takes `Error` for a member of the instance. Vue 2.6's buble needs the
  // braces.
  out_ << u"if(!this._S){throw new Error(\"This template was compiled with memoize, so it needs a plugin: "
          u"Vue.use(require('vue-template-compiler/runtime')), under the name that vtc is installed as\")}";
}

void ClientEmitter::open_body(std::span<const Text> variables) {
  out_ << u"){";
  for (const Text variable : variables) out_ << u"var " << variable << u';';
  out_ << u"return ";
}

ClientEmitter::Scope ClientEmitter::open_scope(std::span<const Text> variables) {
  // One instance may render the code of several templates.
  constexpr uint32_t kSites = 1'000'000'000;
  if (next_site_ == kNowhere) next_site_ = context_.source_hash() % kSites;
  out_ << Helper{u"_S"} << u'(' << next_site_++ << u",function(";
  open_body(variables);
  return {out_.enter(), std::exchange(places_, {})};
}

void ClientEmitter::close_scope(Scope outer) {
  out_.leave(outer.nesting);
  places_ = outer.places;
  out_ << u"})";
}

void ClientEmitter::write_place(Places places) {
  // The runtime keeps its own notes in a scope, up to this place.
  constexpr uint32_t kHead = 3;
  if (!places.is_known) out_ << u',' << kHead + places.used;
}

ClientEmitter::Places ClientEmitter::take_place() {
  return {++places_.used, std::exchange(places_.is_known, true)};
}

void ClientEmitter::planned_loop(const Element& element, unsigned pending) {
  const Places own = take_place();
  const Places outer = std::exchange(places_, {});
  out_ << Helper{u"_L"};
  const CodeWriter::Nesting nesting = open_loop(element);
  visit(element, pending);
  out_.leave(nesting);
  places_ = outer;
  out_ << u'}';
  write_place(own);
  out_ << u')';
}

CodeWriter::Nesting ClientEmitter::open_part(const Element& element) {
  out_ << Helper{u"_M"} << u"([";
  for (const ast::Input& input : element.memo->inputs) {
    if (&input != element.memo->inputs.begin()) (out_ << u',').mark_layout(Mark::SoftBreak);
    const uint32_t used = places_.used;
    open_input(input);
    if (input.kind == ast::Input::Kind::Nodes) {
      visit(*input.element, kAllWrappers & ~kInput);
    } else {
      value_input(input);
    }
    if (input.only_if.variable.empty()) continue;
    out_ << u":0";
    if (places_.used != used) places_.is_known = false;
  }
  (out_ << u"],").mark_layout(Mark::SoftBreak);
  out_ << u"function(" << context_.inputs_name;
  if (element.memo->cell_count != 0) out_ << u',' << context_.cells_name;
  out_ << u"){return ";
  return out_.enter();
}

void ClientEmitter::close_part(const Element& element, CodeWriter::Nesting outer) {
  const List<ast::Input>& inputs = element.memo->inputs;
  const auto is_nodes = [](const ast::Input& input) { return input.kind == ast::Input::Kind::Nodes; };
  const Places own = take_place();
  out_.leave(outer);
  out_ << u'}';
  write_place(own);
  if (element.memo->hands_over && std::any_of(inputs.begin(), inputs.end(), is_nodes))
    out_ << Text(own.is_known ? u",0,1" : u",1");
  out_ << u')';
}

void ClientEmitter::cell(const Element& element, unsigned pending) {
  const Range inputs = element.memo->own_inputs;
  const uint32_t number = element.memo->cell_number;
  out_ << Helper{u"_R"} << u'(' << number << u',' << inputs.start << u',' << inputs.end << u")||";
  out_ << u'(' << context_.cells_name << u'[' << number << u"]=";
  visit(element, pending);
  out_ << u')';
}

void ClientEmitter::open_input(const ast::Input& input) {
  if (!input.kept_in.empty()) out_ << input.kept_in << u'=';
  if (!input.only_if.variable.empty())
    out_ << input.only_if.variable << Text(input.only_if.is_else ? u"===false?" : u"?");
}

void ClientEmitter::value_input(const ast::Input& input) {
  using enum ast::Input::Kind;
  switch (input.kind) {
    case Text: out_ << Helper{u"_s"} << u'(' << Enclosed{input.code} << u')'; break;
    case Shown:
      out_ << u"typeof(" << input.shown_in << u'=' << input.code << u")===\"object\"?" << Helper{u"_s"}
           << u'(' << input.shown_in << u"):" << input.shown_in;
      break;
    case Content: out_ << Helper{u"_V"} << u'(' << input.code << u')'; break;
    case Truth: out_ << u"!!(" << Enclosed{input.code} << u')'; break;
    default: out_ << input.code;
  }
}

// Vue takes twice as long over a list of arrays, which a row with a key does not need.
void ClientEmitter::unwrap_row(Text nodes) {
  out_ << u")&&" << nodes << u".length===1&&" << nodes << u"[0]&&" << nodes << u"[0].key!=null?" << nodes
       << u"[0]:" << nodes;
}

void ClientEmitter::no_branch(const Element& head) {
  if (head.memo->no_branch == ast::NoBranch::Zero) {
    out_ << u'0';
  } else if (head.memo->no_branch == ast::NoBranch::Comment) {
    out_ << Helper{u"_e"} << u"()";
  } else {
    out_ << Helper{u"_M"} << u"([],function(){return " << Helper{u"_e"} << u"()}";
    write_place(take_place());
    out_ << u')';
  }
}

}  // namespace vtc::emit
