// Splits a .vue file into its blocks. Only an HTML <template> is markup; any other block is text.
#pragma once

#include "parse/parse.hpp"

namespace vtc::sfc {

struct Options {
  enum class Padding : uint8_t { None, Lines, Spaces };
  enum class Deindent : uint8_t { AllButScripts, All, None };

  /// Fills in for all that comes before a block other than the template, so that its lines keep their
  /// numbers.
  Padding padding = Padding::None;
  Deindent deindent = Deindent::AllButScripts;
  /// Of the template, whose end cannot be found without knowing its interpolations. Neither may be empty.
  Text open_delimiter = u"{{";
  Text close_delimiter = u"}}";
};

struct Block {
  enum class Kind : uint8_t { Template, Script, ScriptSetup, Style, Custom };

  Text tag;
  List<html::Attribute> attributes;
  Range start_tag;
  Range range;  ///< Of the content in the file; it ends at 0 if the tag closes itself.
  Text content;
  /// Leads from offsets in the content, without padding, to offsets in the file.
  List<Shift> shifts{};
  Kind kind = Kind::Custom;

  /// Null if the block has no such attribute.
  [[nodiscard]] const html::Attribute* attribute(Text name) const;
  [[nodiscard]] Text language() const;
  [[nodiscard]] bool is_script() const { return kind == Kind::Script || kind == Kind::ScriptSetup; }
  /// A template that needs no preprocessor.
  [[nodiscard]] bool is_html() const;
  [[nodiscard]] bool is_typescript() const;
};

/// Reads `context.source`. The result lives in the context's arena.
List<Block> split(Context& context, parse::Scratch& scratch, Options options);

}  // namespace vtc::sfc
