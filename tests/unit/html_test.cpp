#include <boost/test/unit_test.hpp>

#include "ascii.hpp"
#include "html/balancer.hpp"
#include "html/references.hpp"
#include "html/values.hpp"

using namespace vtc;
using namespace vtc::html;

namespace {

/// Writes each element as `(name attribute=value content)`, and then the codes of the findings.
class Outline final : public TokenSink, public InterpolationBounds {
 public:
  explicit Outline(Text source) : source_(source) {
    Arena arena;
    Report report;
    BalancerScratch scratch;
    Balancer({source, u"{{", *this, nullptr, arena}, report, scratch, *this).read_all(0);
    for (const Finding& finding : report.findings()) result += " !" + std::string(finding.code());
  }

  std::string result;

 private:
  void open(const StartTag& tag) override {
    result += "(" + ascii(tag.name);
    for (const Attribute& attribute : tag.attributes)
      result += " " + ascii(attribute.name) + "=" + ascii(attribute.value);
  }
  void close(Range /*end_tag*/) override { result += ")"; }
  void leaf(const StartTag& tag) override {
    open(tag);
    close(tag.range);
  }
  void text(Range range, TextKind /*kind*/) override { result += "'" + ascii(slice(source_, range)) + "'"; }
  void comment(Range /*range*/) override { result += "#"; }
  Found find(Range /*opener*/, Offset /*limit*/, bool /*is_final*/) override { return {false, kNowhere}; }

  Text source_;
};

std::string outline(Text source) { return Outline(source).result; }

std::string decoded(Text text, Decoding decoding) {
  Arena arena;
  Locator locator;
  return ascii(Decoder(arena, locator).decode(text, decoding));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(markup)

BOOST_AUTO_TEST_CASE(attributes) {
  BOOST_TEST(outline(u"<a b c=d/ e = 'f'g=\"h>\"/>") == "(a b= c=d/ e=f g=h>)");
  BOOST_TEST(outline(u"<a :[b + 'c'].d=e #[f g/>") == "(a :[b + 'c'].d=e #[f= g=)");
  BOOST_TEST(outline(u"<a href=?b=c></a>") == "(a href=?b=c)");
  BOOST_TEST(outline(u"<a b=></a>") == "(a b=) !malformed-tag");
  BOOST_TEST(outline(u"<ns:a.b-c/>") == "(ns:a.b-c)");
}

BOOST_AUTO_TEST_CASE(text_and_comments) {
  BOOST_TEST(outline(u"<p>a < b <1 </ ></p>") == "(p'a < b <1 </ >')");
  BOOST_TEST(outline(u"<!DOCTYPE html><p><!--><![if a]>b<!-- <i> --></p>") == "(p#'b'#)");
  BOOST_TEST(outline(u"<textarea>\n<b></TEXTAREA >") == "(textarea'<b>')");
  BOOST_TEST(outline(Text(u"<p>\0</p>", 8)) == std::string("(p'\0')", 6));
}

BOOST_AUTO_TEST_CASE(every_open_gets_a_close) {
  BOOST_TEST(outline(u"<p><br><Input></input></P>") == "(p(br)(Input))");
  BOOST_TEST(outline(u"<ul><li><p>a<li></ul>") == "(ul(li(p'a'))(li))");
  BOOST_TEST(outline(u"<ruby><rt>a<rp>b</ruby>") == "(ruby(rt'a')(rp'b'))");
  BOOST_TEST(outline(u"<dt><dd></dd></dt>") == "(dt(dd))");
  BOOST_TEST(outline(u"<b><i></b>") == "(b(i)) !missing-end-tag");
  BOOST_TEST(outline(u"<a><p></a>") == "(a(p)) !missing-end-tag");
  BOOST_TEST(outline(u"<b></p></br></b>") == "(b(p)(br)) !stray-end-tag !stray-end-tag");
}

BOOST_AUTO_TEST_CASE(references) {
  const Text text = u"&lt;&copy=&notin;&notit &#x41&#150;&#10;&no;";
  BOOST_TEST(decoded(text, Decoding::Content) == "<<169>=<8713><172>it A<8211>\n&no;");
  BOOST_TEST(decoded(text, Decoding::Terminated) == "<&copy=<8713>&notit &#x41<8211>\n&no;");
  BOOST_TEST(decoded(text, Decoding::Directive) == "<&copy=&notin;&notit &#x41&#150;&#10;&no;");
}

BOOST_AUTO_TEST_CASE(styles) {
  Arena arena;
  std::string all;
  for (const Declaration& item :
       parse_style(u"a:url(b;c:d) ; /*;*/e : ';';f;g: ;h:(i;j:'k", arena).declarations) {
    all += ascii(item.property) + "=" + ascii(item.value) + "|";
  }
  BOOST_TEST(all == "a=url(b;c:d)|e=';'|h=(i|j='k|");
}

BOOST_AUTO_TEST_CASE(srcset) {
  Arena arena;
  std::string all;
  for (const ImageCandidate& item : parse_srcset(u" a,b 1x,c,, d\n2w 3h ,", arena)) {
    all += ascii(item.url) + "=" + ascii(item.descriptor) + "|";
  }
  BOOST_TEST(all == "a,b=1x|c=|d=2w 3h|");
}

BOOST_AUTO_TEST_SUITE_END()
