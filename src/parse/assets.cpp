#include "parse/assets.hpp"

#include "html/values.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::parse {
namespace {

constexpr ast::AssetAttribute kBuiltInAssets[] = {
    {u"audio", u"src"},      {u"image", u"href"},   {u"image", u"xlink:href"},
    {u"img", u"src"},        {u"source", u"src"},   {u"use", u"href"},
    {u"use", u"xlink:href"}, {u"video", u"poster"}, {u"video", u"src"},
};

bool names_asset(const ast::AssetSettings& settings, Text tag, Text name) {
  bool replaces_built_in = false;
  for (const ast::AssetAttribute& asset : settings.attributes) {
    if (asset.name == name && (asset.tag == tag || asset.tag == u"*")) return true;
    replaces_built_in = replaces_built_in || asset.tag == tag;
  }
  return !replaces_built_in &&
         std::any_of(std::begin(kBuiltInAssets), std::end(kBuiltInAssets),
                     [&](const auto& asset) { return same(asset.tag, tag) && same(asset.name, name); });
}

bool is_elsewhere(Text url) {
  return url.starts_with(u"//") || url.starts_with(u"http://") || url.starts_with(u"https://") ||
         same_ignoring_case(trim(url).substr(0, 5), u"data:");
}

/// `base` and `path` as one URL, with `.` and `..` resolved.
Text join_url(Text base, Text path, Arena& arena) {
  const size_t slashes = base.find(u"//");
  const bool has_host =
      slashes != Text::npos && base.find('/') == slashes && (slashes == 0 || base[slashes - 1] == ':');
  const Text origin = base.substr(0, has_host ? base.find('/', slashes + 2) : 0);
  const Text whole = concatenate(concatenate(base.substr(origin.size()), u"/", arena), path, arena);
  const bool is_absolute = whole[0] == '/';

  List<Text> segments;
  for (size_t start = 0, end = 0; start <= whole.size(); start = end + 1) {
    end = std::min(whole.find('/', start), whole.size());
    const Text segment = whole.substr(start, end - start);
    if (segment == u".." && !segments.empty() && segments.back() != u"..") {
      segments.pop();
    } else if (!segment.empty() && segment != u"." && !(segment == u".." && is_absolute)) {
      segments.push(arena, segment);
    }
  }
  Buffer url;
  url << origin;
  for (const Text& segment : segments) {
    if (is_absolute || &segment != segments.begin()) url << u'/';
    url << segment;
  }
  if (whole.ends_with(u'/') || (segments.empty() && is_absolute)) url << u'/';
  return arena.copy(url.view());
}

void compose_url(ast::Context& context, Text written) {
  const ast::AssetSettings& settings = *context.settings.assets;
  ast::CodeWriter& out = context.composer;
  const char16_t first = written.empty() ? u'#' : written[0];
  // `~` asks for a module, not a relative path.
  const Text url = written.substr(first != '~' ? 0 : written.starts_with(u"~/") ? 2 : 1);
  const bool is_relative = first == '.' || first == '~';
  if (first == '#' || is_elsewhere(url) || !(is_relative || first == '@' || settings.includes_absolute)) {
    out << ast::Quoted{written, Quoting::JsonAndEs5};
  } else if (is_relative && !settings.base.empty()) {
    out << ast::Quoted{join_url(settings.base, url, context.arena), Quoting::JsonAndEs5};
  } else {
    const Text path = url.substr(0, url.find('#'));
    out.mark_origin(context.locator.origin(written));
    out << u"require(" << ast::Quoted{path, Quoting::JsonAndEs5} << u')';
    if (path.size() < url.size()) out << u" + " << ast::Quoted{url.substr(path.size()), Quoting::JsonAndEs5};
  }
}

void compose_srcset(ast::Context& context, const List<html::ImageCandidate>& candidates) {
  ast::CodeWriter& out = context.composer;
  for (const html::ImageCandidate& candidate : candidates) {
    const bool is_last = &candidate == &candidates.back();
    compose_url(context, candidate.url);
    if (is_last && candidate.descriptor.empty()) return;
    out << u" + \"";
    if (!candidate.descriptor.empty())
      write_escaped(out.text << u' ', candidate.descriptor, Quoting::JsonAndEs5);
    out << Text(is_last ? u"\"" : u", \" + ");
  }
}

}  // namespace

void require_assets(ast::Context& context, ast::Element& element) {
  const ast::AssetSettings& settings = *context.settings.assets;
  const bool takes_srcset = element.is(html::TagId::Img) || element.is(html::TagId::Source);
  for (ast::Property& attr : element.attrs) {
    // A bound value counts if it is just a double-quoted string.
    if (!attr.value.is_string() && !attr.value.text.starts_with(u'"')) continue;
    const std::optional<Text> url = attr.value.constant_string(context.arena);
    if (!url) continue;
    if (takes_srcset && attr.name.text == u"srcset") {
      const List<html::ImageCandidate> candidates = html::parse_srcset(*url, context.arena);
      if (candidates.empty()) continue;
      compose_srcset(context, candidates);
    } else if (names_asset(settings, element.tag, attr.name.text)) {
      compose_url(context, *url);
    } else {
      continue;
    }
    attr.value = context.composed();
    const Text code = attr.value.text;
    attr.value.is_string_literal = code[0] == '"' && code.find('"', 1) + 1 == code.size();
  }
}

}  // namespace vtc::parse
