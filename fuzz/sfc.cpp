// Splits a .vue file, and compiles its template in place.
#include "harness.hpp"

using namespace vtc;
using namespace vtc::fuzz;
using Options = sfc::Options;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  Input input(bytes, size);
  const Text file = input.text();
  const Options options{static_cast<Options::Padding>(input.choose(4) % 3),
                        static_cast<Options::Deindent>(input.choose(4) % 3)};
  Pipeline splitter;
  const List<sfc::Block> blocks = splitter.split(file, options);
  check_findings(splitter, file);

  Offset end = 0;
  for (const sfc::Block& block : blocks) {
    require_inside(block.start_tag, file);
    require(end <= block.start_tag.start, "blocks do not overlap");
    end = std::max(block.start_tag.end, block.range.end);
    for (const html::Attribute& attribute : block.attributes) require_inside(attribute.range, file);
    if (block.range.end == 0) continue;
    require_inside(block.range, file);
    if (options.padding == Options::Padding::None && options.deindent == Options::Deindent::None)
      require(block.content == slice(file, block.range), "the content is what the file has");
    if (block.tag != u"template") continue;

    for (Offset at = 0; at < block.content.size(); ++at) {
      const Offset origin = unshift(block.shifts.span(), at);
      // Removing the indentation also turns CRLF into LF.
      require(origin < file.size() && (file[origin] == block.content[at] || block.content[at] == u'\n'),
              "shifts lead back into the file");
    }
    const Placement placement{file, block.shifts.span()};
    Pipeline pipeline;
    pipeline.compile(block.content, {.has_source_map = true, .is_module = true}, nullptr, &placement);
    check_findings(pipeline, file);
  }
  return 0;
}
