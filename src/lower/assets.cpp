#include "lower/assets.hpp"

#include "html/values.hpp"
#include "lower/composer.hpp"
#include "support/scan.hpp"
#include "support/spelling.hpp"

namespace vtc::lower {
namespace {

constexpr AssetName kBuiltInAssets[] = {
    {u"audio", u"src"},      {u"image", u"href"},   {u"image", u"xlink:href"},
    {u"img", u"src"},        {u"source", u"src"},   {u"use", u"href"},
    {u"use", u"xlink:href"}, {u"video", u"poster"}, {u"video", u"src"},
};

bool names_asset(const AssetSettings& settings, Text tag, Text name) {
  bool replaces_built_in = false;
  for (const AssetName& asset : settings.attributes) {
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

/// Returns whether the code is one string.
bool compose_url(Context& context, Composer& out, Text written) {
  const AssetSettings& settings = *context.settings.assets;
  const char16_t first = written.empty() ? u'#' : written[0];
  // `~` asks for a module, not a relative path.
  const Text url = written.substr(first != '~' ? 0 : written.starts_with(u"~/") ? 2 : 1);
  const bool is_relative = first == '.' || first == '~';
  if (first == '#' || is_elsewhere(url) || !(is_relative || first == '@' || settings.includes_absolute)) {
    out << Quoted{written, Quoting::JsonAndEs5};
  } else if (is_relative && !settings.base.empty()) {
    out << Quoted{join_url(settings.base, url, context.arena), Quoting::JsonAndEs5};
  } else {
    const Text path = url.substr(0, url.find('#'));
    out.from(written) << u"require(" << Quoted{path, Quoting::JsonAndEs5} << u')';
    if (path.size() < url.size()) out << u" + " << Quoted{url.substr(path.size()), Quoting::JsonAndEs5};
    return false;
  }
  return true;
}

bool compose_srcset(Context& context, Composer& out, const List<html::ImageCandidate>& candidates) {
  for (const html::ImageCandidate& candidate : candidates) {
    const bool is_last = &candidate == &candidates.back();
    const bool is_string = compose_url(context, out, candidate.url);
    if (is_last && candidate.descriptor.empty()) return is_string && candidates.size() == 1;
    const Text descriptor =
        candidate.descriptor.empty() ? Text() : concatenate(u" ", candidate.descriptor, context.arena);
    out << u" + "
        << Quoted{concatenate(descriptor, is_last ? u"" : u", ", context.arena), Quoting::JsonAndEs5};
    if (!is_last) out << u" + ";
  }
  return false;
}

}  // namespace

void require_assets(Context& context, ast::Element& element) {
  const AssetSettings& settings = *context.settings.assets;
  const bool takes_srcset = element.is(html::TagId::Img) || element.is(html::TagId::Source);
  for (ast::Property& attr : element.attrs) {
    // A bound value counts if it is just a double-quoted string.
    if (!attr.value.is_string() && !attr.value.text.starts_with(u'"')) continue;
    const std::optional<Text> url = attr.value.constant_string(context.arena);
    // No file has so long a path.
    if (!url || url->size() > kMaxCodeLength) continue;
    Composer out(context);
    bool is_string = false;
    if (takes_srcset && attr.name.text == u"srcset") {
      const List<html::ImageCandidate> candidates = html::parse_srcset(*url, context.arena);
      if (candidates.empty()) continue;
      is_string = compose_srcset(context, out, candidates);
    } else if (names_asset(settings, element.tag, attr.name.text)) {
      is_string = compose_url(context, out, *url);
    } else {
      continue;
    }
    attr.value = out.take(is_string ? js::Syntax::String : js::Syntax::Special);
  }
}

}  // namespace vtc::lower
