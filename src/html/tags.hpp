// What the compiler knows about a tag name.
#pragma once

#include "support/text.hpp"

namespace vtc::html {

/// The names that some rule mentions.
enum class TagId : uint8_t {
  Other,
  A,
  Body,
  Caption,
  Col,
  Colgroup,
  Definition,
  ForeignObject,
  Head,
  Hr,
  Img,
  Input,
  Li,
  Math,
  Optgroup,
  Option,
  P,
  Progress,
  RubyText,
  Script,
  Select,
  Slot,
  Source,
  Style,
  TableCell,
  TableSection,
  Template,
  Textarea,
  Tr,
  Video,
};

enum Trait : uint16_t {
  kReserved = 1 << 0,  ///< An element of the platform, and so not a component.
  kSvg = 1 << 1,
  kVoid = 1 << 2,
  kRawText = 1 << 3,
  kPreformatted = 1 << 4,
  kSkipsFirstLineEnd = 1 << 5,
  kEndsParagraph = 1 << 6,      ///< Always ends an open <p>.
  kEndsOpenParagraph = 1 << 7,  ///< Ends a <p> that has no end tag of its own.
  kEndsSameTag = 1 << 8,        ///< Always ends an open element of the same name.
  kOptionalEndTag = 1 << 9,
  kKeepsParagraphOpen = 1 << 10,  ///< Its end tag does not stand in for </p>.
};

struct TagKind {
  TagId id;
  uint16_t traits;

  [[nodiscard]] bool has(unsigned any_trait) const { return (traits & any_trait) != 0; }
};

TagKind classify_tag(Text name);

/// Whether HTML ends the element `open` at the start tag `next`, if its end tag is omitted.
bool ends_before(TagKind open, TagKind next);

/// Lets a user describe another platform's tags.
class TagClassifier {
 public:
  virtual void reclassify(Text name, TagKind& kind) = 0;

 protected:
  ~TagClassifier() = default;
};

}  // namespace vtc::html
