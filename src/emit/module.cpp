#include "emit/module.hpp"

#include "support/name_table.hpp"

namespace vtc::emit {
namespace {

// The globals that Vue's runtime lets a template read, and what the module itself provides.
constexpr auto kUnprefixed = name_set<128>(
    u"Array BigInt Boolean Date Infinity Intl JSON Map Math NaN Number Object RegExp Set String decodeURI "
    u"decodeURIComponent "
    u"encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt undefined require arguments _c");

class ModuleWriter {
 public:
  ModuleWriter(Context& context, const Functions& functions, Buffer& out, std::vector<Mapping>& mappings)
      : context_(context),
        settings_(context.settings),
        functions_(functions),
        code_(functions.code.text.view()),
        mark_(functions.code.marks.data()),
        marks_end_(mark_ + functions.code.marks.size()),
        out_(out),
        mappings_(mappings),
        instance_(context.unused_name(u"_vm")),
        setup_(context.unused_name(u"_setup")) {}

  void write() {
    out_.room(code_.size() + code_.size() / 2);
    out_ << u"var render = function render";
    function(functions_.range(0));
    out_ << u"\nvar staticRenderFns = [";
    for (size_t i = 1; i < functions_.ends.size(); ++i) {
      out_ << Text(i == 1 ? u"function " : u",function ");
      function(functions_.range(i));
    }
    out_ << u"]\n";
    // Tells the runtime's development checks that names are read from `_vm`.
    if (!settings_.is_production) out_ << u"render._withStripped = true";
  }

 private:
  using Kind = Mark::Kind;

  void function(Range body) {
    out_ << u'(';
    if (settings_.is_functional) out_ << u"_c," << instance_;
    out_ << u"){";
    const bool is_static_tree = body.start != 0;
    if (settings_.is_functional && is_static_tree && !settings_.vue_version.passes_factory_to_static_trees())
      out_ << u"_c=" << instance_ << u"._c;";
    copied_ = body.start;
    for (; mark_ != marks_end_ && mark_->at < body.end; ++mark_) {
      // The pipeline refuses such a module.
      if (out_.size() > room_) return;
      // A hook's marks may overlap what was just copied.
      if (mark_->at < copied_) continue;
      copy_to(mark_->at);
      if (mark_->origin != kNowhere || mark_->kind == Kind::Origin)
        mappings_.push_back({out_.size(), mark_->origin});
      if (mark_->kind == Kind::Helper) {
        read_from_instance();
      } else if (mark_->kind <= Kind::Shorthand) {
        name(code_.substr(mark_->at, mark_->length));
      } else if (mark_->kind == Kind::WithHead) {
        prologue();
      } else if (mark_->kind == Kind::WithEnd) {
        copied_ += mark_->length;
        --depth_;
      } else if (mark_->kind != Kind::Origin) {
        layout(body.end);
      }
    }
    copy_to(body.end);
    out_ << u"\n}";
  }

  void copy_to(Offset end) { out_ << slice(code_, std::exchange(copied_, end), end); }

  void name(Text name) {
    if (kUnprefixed[name]) return;
    if (mark_->kind == Kind::Shorthand) out_ << name << u": ";
    // A functional template has no instance, and so no `_setup`.
    if (settings_.is_script_setup && !settings_.is_functional && context_.bindings.find(name) != nullptr) {
      out_ << setup_ << u'.';
    } else {
      read_from_instance();
    }
  }

  void read_from_instance() {
    // Nearly always, and much faster for being a constant.
    if (instance_.size() == length(u"_vm")) {
      out_ << u"_vm.";
    } else {
      out_ << instance_ << u'.';
    }
  }

  void prologue() {
    copied_ += mark_->length;
    ++depth_;
    if (!settings_.is_functional) {
      if (settings_.is_pretty) new_line(depth_);
      out_ << u"var " << instance_ << u"=this,_c=" << instance_ << u"._self._c";
      if (settings_.is_script_setup) out_ << u',' << setup_ << u'=' << instance_ << u"._self._setupProxy";
      out_ << u';';
    }
    if (settings_.is_pretty) new_line(depth_);
  }

  void layout(Offset body_end) {
    if (mark_->kind == Kind::Indent) ++depth_;
    if (mark_->kind == Kind::Dedent) --depth_;
    if (mark_->kind == Kind::Dedent && code_[mark_->at] != ']') return;
    if (mark_->kind != Kind::SoftBreak) return new_line(depth_);

    constexpr Offset kLineLength = 90;
    const Mark* next =
        std::find_if(mark_ + 1, marks_end_, [](const Mark& mark) { return mark.kind >= Kind::Indent; });
    const Offset piece = (next == marks_end_ ? body_end : std::min(next->at, body_end)) - mark_->at;
    if (out_.size() - line_start_ + piece > kLineLength) new_line(depth_ + 2);
  }

  void new_line(int depth) {
    // Deeper lines are not indented further, so that the size stays linear.
    constexpr int kDeepestIndent = 40;
    const size_t indent = static_cast<size_t>(std::clamp(depth, 0, kDeepestIndent)) * 2;
    out_ << u'\n';
    out_.commit(std::fill_n(out_.room(indent), indent, u' '));
    line_start_ = out_.size();
  }

  const Context& context_;
  const Settings& settings_;
  const Functions& functions_;
  Text code_;
  const Mark* mark_;
  const Mark* marks_end_;
  Buffer& out_;
  std::vector<Mapping>& mappings_;
  Text instance_;
  Text setup_;
  Offset room_ = context_.output_room();
  Offset copied_ = 0;
  Offset line_start_ = 0;
  int depth_ = 0;
};

}  // namespace

void write_module(Context& context, const Functions& functions, Buffer& out, std::vector<Mapping>& mappings) {
  ModuleWriter(context, functions, out, mappings).write();
}

void write_bodies(const Functions& functions, Buffer& out, std::vector<Mapping>& mappings) {
  auto mark = functions.code.marks.begin();
  for (Offset index = 0; index < functions.ends.size(); ++index) {
    for (; mark != functions.code.marks.end() && mark->at < functions.ends[index]; ++mark)
      mappings.push_back({mark->at + index, mark->origin});
    out << functions.body(index) << u'\n';
  }
}

}  // namespace vtc::emit
