#include "api/imports.hpp"

#include <set>

#include "api/json_layout.hpp"
#include "api/utf8.hpp"

namespace vtc {
namespace {

constexpr Text kRequire = u"require";

/// For `require("path")` at `at`, the literal with its quotes; otherwise nothing.
Text required_literal(Text code, Offset at) {
  const Text call = code.substr(at + kRequire.size());
  if (!call.starts_with(u"(\"") && !call.starts_with(u"('")) return {};
  const Offset end = string_literal_end(call, 1);
  return call.substr(end).starts_with(u')') ? slice(call, 1, end) : Text();
}

}  // namespace

bool append_imports(std::string& module, Pipeline& pipeline) {
  Context& context = pipeline.context();
  const emit::Functions& functions = pipeline.functions();
  std::set<Text> seen;
  std::string cases;
  for (size_t i = 0; i < functions.ends.size(); ++i) {
    const Text body = functions.body(i);
    if (body.find(kRequire) == Text::npos) continue;
    // Only a parse tells a call from text that looks like one.
    const js::Facts& facts = context.js.parse(body, js::Role::FunctionBody, context.arena);
    if (!facts.ok()) return false;
    for (const js::Name& name : facts.free_names) {
      const Text literal =
          body.substr(name.offset, name.length) == kRequire ? required_literal(body, name.offset) : Text();
      if (literal.empty() || !seen.insert(literal).second) continue;
      const std::string variable = "_asset" + std::to_string(seen.size());
      const std::string path = to_utf8(literal);
      module.append("import ").append(variable).append(" from ").append(path).append("\n");
      cases.append("    case ").append(path).append(": return ").append(variable).append("\n");
    }
  }
  if (cases.empty()) return true;
  module += "function require(path) {\n  switch (path) {\n" + cases +
            "  }\n  throw new Error(\"The template did not import \" + path)\n}\n";
  return true;
}

void report_requires(Pipeline& pipeline, std::span<const Shift> shifts, Reporter& reporter) {
  const emit::CodeWriter& code = pipeline.functions().code;
  const bool imports = pipeline.context().settings.assets != nullptr;
  for (const emit::Mark& mark : code.marks) {
    if (mark.kind != emit::Mark::Kind::FreeName || code.text.view().substr(mark.at, mark.length) != kRequire)
      continue;
    if (imports && !required_literal(code.text.view(), mark.at).empty()) continue;
    const Offset start = unshift(shifts, mark.origin);
    reporter.add(Problem::RequireInModule,
                 mark.origin == kNowhere ? Range{0, 0} : Range{start, start + mark.length});
  }
}

}  // namespace vtc
