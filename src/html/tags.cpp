#include "html/tags.hpp"

#include <algorithm>

#include "support/name_table.hpp"
#include "support/spelling.hpp"

namespace vtc::html {
namespace {

// Which names are reserved, and which end others at once, has to agree with Vue's runtime and output, even
// where HTML has moved on. The rest follows "Optional tags" in the HTML standard.
constexpr auto kTags = [] {
  NameTable<TagKind, 512> table;
  const auto give = [&](unsigned traits, Text names) {
    table.update(names, [=](TagKind& kind) { kind.traits |= traits; });
  };
  give(
      kReserved,
      u"a abbr address area article aside audio b base bdi bdo blockquote body br button canvas caption cite "
      u"code "
      u"col colgroup content data datalist dd del details dfn dialog div dl dt element em embed fieldset "
      u"figcaption "
      u"figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe img input ins kbd label "
      u"legend li "
      u"link main map mark menu menuitem meta meter nav noscript object ol optgroup option output p param "
      u"picture "
      u"pre progress q rp rt rtc ruby s samp script section select shadow small source span strong style sub "
      u"summary sup table tbody td template textarea tfoot th thead time title tr track u ul var video wbr");
  give(kReserved | kSvg,
       u"animate circle clippath cursor defs desc ellipse filter font-face foreignobject g glyph image line "
       u"marker "
       u"mask missing-glyph path pattern polygon polyline rect svg switch symbol text textpath tspan use "
       u"view");
  give(kVoid, u"area base br col embed frame hr img input isindex keygen link meta param source track wbr");
  give(kRawText, u"script style textarea");
  give(kPreformatted, u"pre");
  give(kSkipsFirstLineEnd, u"pre textarea");
  give(
      kEndsParagraph,
      u"address article aside base blockquote body caption col colgroup dd details dialog div dl dt fieldset "
      u"figcaption figure footer form h1 h2 h3 h4 h5 h6 head header hgroup hr html legend li menuitem meta "
      u"optgroup option param rp rt source style summary tbody td tfoot th thead title tr track");
  give(kEndsOpenParagraph, u"main menu nav ol pre search section table ul");
  give(kEndsSameTag, u"colgroup dd dt li options p source td tfoot th thead tr");
  give(kOptionalEndTag,
       u"body caption colgroup dd dt head html li optgroup option p rp rt tbody td tfoot th thead tr");
  give(kKeepsParagraphOpen, u"a audio del ins map noscript video");

  using enum TagId;
  const std::pair<TagId, Text> ids[] = {
      {A, u"a"},
      {Body, u"body"},
      {Caption, u"caption"},
      {Col, u"col"},
      {Colgroup, u"colgroup"},
      {Definition, u"dd dt"},
      {ForeignObject, u"foreignobject"},
      {Head, u"head"},
      {Hr, u"hr"},
      {Img, u"img"},
      {Input, u"input"},
      {Li, u"li"},
      {Math, u"math"},
      {Optgroup, u"optgroup"},
      {Option, u"option"},
      {P, u"p"},
      {Progress, u"progress"},
      {RubyText, u"rp rt"},
      {Script, u"script"},
      {Select, u"select"},
      {Slot, u"slot"},
      {Source, u"source"},
      {Style, u"style"},
      {TableCell, u"td th"},
      {TableSection, u"tbody tfoot thead"},
      {Template, u"template"},
      {Textarea, u"textarea"},
      {Tr, u"tr"},
      {Video, u"video"},
  };
  for (const auto& entry : ids) table.update(entry.second, [&](TagKind& kind) { kind.id = entry.first; });
  return table;
}();

}  // namespace

TagKind classify_tag(Text name) {
  const TagKind exact = kTags[name];
  std::array<char16_t, 13> lower{};
  if (exact.traits != 0 || exact.id != TagId::Other || name.size() > lower.size() ||
      std::none_of(name.begin(), name.end(), is_ascii_upper)) {
    return exact;
  }
  // <Input> is a component, but SVG names and the content of <Textarea> ignore case.
  std::transform(name.begin(), name.end(), lower.begin(), to_lower);
  const TagKind folded = kTags[{lower.data(), name.size()}];
  if (folded.has(kSvg)) return folded;
  return {TagId::Other, static_cast<uint16_t>(folded.traits & (kRawText | kSkipsFirstLineEnd))};
}

bool ends_before(TagKind open, TagKind next) {
  using enum TagId;
  const bool starts_row = next.id == Tr || next.id == TableSection;
  switch (open.id) {
    case P: return next.id == P || next.has(kEndsParagraph | kEndsOpenParagraph);
    case Li:
    case Definition:
    case RubyText:
    case TableSection: return next.id == open.id;
    case Option: return next.id == Option || next.id == Optgroup || next.id == Hr;
    case Optgroup: return next.id == Optgroup || next.id == Hr;
    case TableCell: return starts_row || next.id == TableCell;
    case Tr: return starts_row;
    case Caption: return starts_row || next.id == Colgroup || next.id == Col;
    case Colgroup: return starts_row || next.id == Colgroup;
    case Head: return next.id == Body;
    default: return false;
  }
}

}  // namespace vtc::html
