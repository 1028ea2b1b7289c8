#include "lower/newer_syntax.hpp"

#include "js/lexer.hpp"
#include "js/queries.hpp"
#include "support/scan.hpp"

namespace vtc::lower {
namespace {

using js::Syntax;
using js::Term;

bool is_newer_number(Text number, Edition edition) {
  if (number.size() < 3 || number.back() == 'n') return false;
  const auto radix = static_cast<char16_t>(number[1] | 0x20);
  return contains(number, '_') || (edition == Edition::Es5 && (radix == 'b' || radix == 'o'));
}

bool is_newer_string(Text string, Edition edition) {
  if (!contains(string, '{', 0x2028, 0x2029)) return false;
  return contains(string, 0x2028, 0x2029) || (edition == Edition::Es5 && string.find(u"\\u{") != Text::npos);
}

bool is_newer_regex(Text regex, Edition edition) {
  const Text flags = regex.substr(regex.rfind(u'/') + 1);
  if (edition == Edition::Es2018) return flags.find_first_not_of(u"gimsuy") != Text::npos;
  return flags.find_first_not_of(u"gim") != Text::npos || regex.find(u"(?<") != Text::npos;
}

bool is_newer_assignment(Text rest, Edition edition) {
  return rest.starts_with(u"??") || rest.starts_with(u"||") || rest.starts_with(u"&&") ||
         (edition == Edition::Es5 && rest.starts_with(u"**"));
}

bool is_beyond_es5(const Term& node, Text text) {
  switch (node.syntax) {
    case Syntax::Template:
    case Syntax::Shorthand:
    case Syntax::ComputedKey:
    case Syntax::Spread:
    case Syntax::Power:
    case Syntax::Arrow: return true;
    case Syntax::Method: return !node.has(js::marked::kAccessor);
    case Syntax::Declarations: return node.has(js::marked::kLexical);
    case Syntax::Assignment:
    case Syntax::Declarator:
    case Syntax::Catch: return is_pattern(node.first());
    case Syntax::Parameters: return !are_plain(node) || ends_with_comma(node, text);
    case Syntax::Call:
    case Syntax::New: return ends_with_comma(node, text);
    default: return false;
  }
}

Text unlowered_beyond_es5(const Term& node) {
  switch (node.syntax) {
    case Syntax::Class:
    case Syntax::ClassDeclaration: return u"a class";
    case Syntax::TaggedTemplate: return u"a tagged template";
    case Syntax::Special: return u"super or new.target";
    case Syntax::ForOfHead: return u"for...of";
    case Syntax::ForInHead: {
      const Term& target = node.first();
      return is_pattern(target.is(Syntax::Declarations) ? target.last().first() : target)
                 ? u"a pattern in for...in"
                 : Text();
    }
    case Syntax::ForHead:
      return node.first().is(Syntax::Declarations) && node.first().has(js::marked::kLexical) &&
                     holds_any(node, Syntax::Function, Syntax::Arrow, Syntax::Method, Syntax::Class)
                 ? u"a function in the head of a loop with let or const"
                 : Text();
    case Syntax::Function:
    case Syntax::FunctionDeclaration:
    case Syntax::Arrow:
    case Syntax::Method:
      if (node.has(js::marked::kAsync)) return u"an async function";
      return node.has(js::marked::kGenerator) ? u"a generator" : Text();
    default: return {};
  }
}

}  // namespace

bool are_plain(const Term& parameters) {
  const std::span<const Term> inside = parameters.descendants();
  return std::all_of(inside.begin(), inside.end(),
                     [](const Term& node) { return node.is(Syntax::Variable); });
}

bool ends_with_comma(const Term& list, Text text) {
  if (list.size == 0 || list.last().end >= list.end || text[list.last().end] == ')') return false;
  return js::Lexer(text, list.last().end).next().type == JS_COMMA;
}

bool needs_lowering(const Term& node, Text text, Edition edition) {
  switch (node.syntax) {
    case Syntax::Number: return is_newer_number(slice(text, node.range()), edition);
    case Syntax::String: return is_newer_string(slice(text, node.range()), edition);
    case Syntax::Coalescing: return true;
    case Syntax::CompoundAssignment: return is_newer_assignment(slice(text, node.pivot), edition);
    case Syntax::Dot:
    case Syntax::Index:
    case Syntax::Call:
      if (node.has(js::marked::kOptional)) return true;
      break;
    case Syntax::Catch:
      if (node.has_one_child()) return true;
      break;
    default: break;
  }
  return edition == Edition::Es5 && is_beyond_es5(node, text);
}

Text unlowered_construct(const Term& node, Text text, Edition edition) {
  switch (node.syntax) {
    case Syntax::Number: return text[node.end - 1] == 'n' ? u"a BigInt literal" : Text();
    case Syntax::Regex:
      return is_newer_regex(slice(text, node.range()), edition) ? u"this regular expression" : Text();
    case Syntax::Field:
    case Syntax::StaticBlock:
    case Syntax::PrivateName: return u"this member of a class";
    case Syntax::Special:
      if (text[node.start] == 'i') return u"import()";
      break;
    default: break;
  }
  return edition == Edition::Es5 ? unlowered_beyond_es5(node) : Text();
}

void note_newer_syntax(Context& context, Text text, const Term& root) {
  const Edition edition = target_edition(context.settings);
  const Term* outermost = nullptr;
  for (const Term& node : root.subtree()) {
    context.has_newer_syntax = context.has_newer_syntax || needs_lowering(node, text, edition);
    if (!unlowered_construct(node, text, edition).empty()) outermost = &node;
  }
  if (outermost == nullptr) return;
  context.has_unlowered_syntax = true;
  context.report.add(Problem::NewerSyntax, context.locator.range(slice(text, outermost->range())),
                     unlowered_construct(*outermost, text, edition),
                     edition == Edition::Es5 ? u"ES5" : u"ES2018");
}

}  // namespace vtc::lower
