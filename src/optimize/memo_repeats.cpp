#include "optimize/memo_repeats.hpp"

#include <array>

#include "js/queries.hpp"
#include "optimize/memo_inputs.hpp"

namespace vtc::optimize {
namespace {

class ReadSharer {
 public:
  ReadSharer(Context& context, ast::Memo& row, List<Text>& declared)
      : context_(context), row_(row), declared_(declared) {}

  void find_reads() {
    for (uint32_t index = 0; index < row_.inputs.size(); ++index) {
      const ast::Input& input = row_.inputs[index];
      if (input.kind == ast::Input::Kind::Nodes || !find_reads(index, input)) first_known_ = member_count_;
    }
  }

  void rewrite() {
    for (Read* read = reads_.begin(); read != reads_.end();) {
      Read* const first = read;
      read =
          std::find_if(first, reads_.end(), [=](const Read& other) { return other.input != first->input; });
      rewrite(row_.inputs[first->input].code, {first, read});
    }
  }

 private:
  /// A member of a variable, or of the instance.
  struct Member {
    Text text;
    bool is_repeated = false;
    Text variable{};
  };
  struct Read {
    uint32_t input;
    Range range;
    Member* member;
  };
  static constexpr std::array<Text, 6> kVariables = {u"_0", u"_1", u"_2", u"_3", u"_4", u"_5"};

  /// Returns false if the code may change an item, so that what follows has to read it again.
  bool find_reads(uint32_t index, const ast::Input& input) {
    using enum js::Syntax;
    const ast::Code& code = input.code;
    if (code.is(Variable) && code.names[0].variable != kNowhere) return true;
    const js::Facts& facts = context_.js.parse(code.text, js::Role::Value, context_.arena);
    if (!facts.ok()) return false;
    const js::Term& root = facts.tree->last();
    const bool gives_key = code.kind == ast::Code::Kind::Composed && code.text.starts_with(u"_K(");
    const js::Term& value = gives_key ? root.last() : root;
    if (js::holds_any(value, Call, New, TaggedTemplate, Special, Assignment, CompoundAssignment, Update,
                      Delete, Function, Arrow, Method, Class))
      return false;
    const auto is_optional = [](const js::Term& term) { return term.has(js::marked::kOptional); };
    const bool reads_all = input.only_if.variable.empty() &&
                           !js::holds_any(value, Conditional, And, Or, Coalescing) &&
                           std::none_of(value.subtree().begin(), value.subtree().end(), is_optional);
    // `typeof` also takes a name that does not exist.
    const bool may_share_names = code.text.find(u"typeof") == Text::npos;
    const js::Name* const end = code.names + code.name_count;
    for (const js::Term& term : value.subtree()) {
      const bool is_member =
          term.is(Dot) && term.size == 2 && term.first().is(Variable) && !is_optional(term);
      if (!is_member && !(term.is(Variable) && may_share_names)) continue;
      const js::Name* const name =
          std::partition_point(static_cast<const js::Name*>(code.names), end,
                               [&](const js::Name& one) { return one.range().end <= term.start; });
      if (name != end && name->offset == term.start && name->kind == js::Name::Kind::Variable &&
          is_member == (name->variable != kNowhere))
        note(index, term.range(), slice(code.text, term.range()), reads_all);
    }
    return true;
  }

  void note(uint32_t index, Range range, Text text, bool is_certain) {
    Member* const end = members_.data() + member_count_;
    Member* member = std::find_if(members_.data() + first_known_, end,
                                  [&](const Member& one) { return one.text == text; });
    if (member != end) {
      if (!member->is_repeated && repeated_count_ == kVariables.size()) return;
      repeated_count_ += std::exchange(member->is_repeated, true) ? 0 : 1;
    } else if (is_certain && member_count_ < members_.size()) {
      members_[member_count_++] = {text};
    } else {
      return;
    }
    reads_.push(context_.arena, {index, range, member});
  }

  void rewrite(ast::Code& code, std::span<const Read> reads) {
    Arena& arena = context_.arena;
    lower::Composer out(context_);
    Offset copied = 0;
    for (const Read& read : reads) {
      Member& member = *read.member;
      if (!member.is_repeated) continue;
      out << code.part(Range{std::exchange(copied, read.range.end), read.range.start}, arena);
      if (member.variable.empty()) {
        member.variable = declare(context_, declared_, kVariables[used_++]);
        out << u'(' << member.variable << u'=' << code.part(read.range, arena) << u')';
      } else {
        out << member.variable;
      }
    }
    if (copied == 0) return;
    out << code.part(Range{copied, length(code.text)}, arena);
    const bool ends_in_line_comment = code.ends_in_line_comment;
    code = out.take(code.syntax);
    code.ends_in_line_comment = ends_in_line_comment;
  }

  Context& context_;
  ast::Memo& row_;
  List<Text>& declared_;
  uint32_t used_ = 0;
  std::array<Member, 4 * kVariables.size()> members_{};
  size_t member_count_ = 0;
  /// Those before it may have changed since they were read.
  size_t first_known_ = 0;
  size_t repeated_count_ = 0;
  List<Read> reads_;
};

}  // namespace

void share_repeated_reads(Context& context, ast::Memo& row, List<Text>& declared) {
  ReadSharer sharer(context, row, declared);
  sharer.find_reads();
  sharer.rewrite();
}

}  // namespace vtc::optimize
