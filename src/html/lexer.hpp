// Reads tags and comments. The caller says where, because what `<` means depends on the open elements.
#pragma once

#include <vector>

#include "html/attributes.hpp"
#include "support/list.hpp"
#include "support/report.hpp"

namespace vtc::html {

/// What a `<` starts.
struct Opener {
  enum class Kind : uint8_t { None, StartTag, EndTag, Comment, Cdata, Conditional, Doctype };
  Kind kind;
  Offset end;  ///< After the tag's name or the opening punctuation.
};

Opener lex_opener(Text source, Offset start);

struct StartTag {
  Text name;
  Range range;
  List<Attribute> attributes;  ///< Their values are not decoded yet.
  AttributeBits attribute_bits = 0;
  TagKind kind{};
  bool is_self_closed = false;
  bool is_refused = false;  ///< It is past a limit, which has been reported.
};

class TagLexer {
 public:
  /// Values that hold `delimiter_start` are not marked as simple.
  TagLexer(Text source, char16_t delimiter_start, Arena& arena, Report& report,
           std::vector<Attribute>& scratch)
      : source_(source),
        delimiter_start_(delimiter_start),
        arena_(arena),
        report_(report),
        attributes_(scratch) {}

  /// `opening` covers `<name`. A malformed tag is reported, and read as far as it makes sense.
  StartTag start_tag(Range opening);
  /// `opening` covers `</name`. Returns the tag's end.
  Offset end_tag(Range opening);

 private:
  [[gnu::cold]] bool check_size(Text name, Range opening);
  Attribute& add_attribute(const char16_t* start, const char16_t* end);
  const char16_t* attribute(const char16_t* start, const char16_t* at);
  const char16_t* quoted_value(Attribute& attribute, const char16_t* at);
  const char16_t* skip_dynamic_argument(const char16_t* at);
  [[nodiscard]] Offset offset(const char16_t* at) const { return static_cast<Offset>(at - source_.data()); }

  Text source_;
  char16_t delimiter_start_;
  Arena& arena_;
  Report& report_;
  std::vector<Attribute>& attributes_;
  AttributeBits attribute_bits_ = 0;
  /// No `]` closes an argument before here; without this, `#[a #[a …` takes quadratic time.
  const char16_t* unbracketed_until_ = source_.data();
};

}  // namespace vtc::html
