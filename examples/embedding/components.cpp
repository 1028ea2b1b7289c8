// Lists the components that a .vue file uses, then prints its module without the data-test attributes.
//
//   c++ -std=c++17 components.cpp $(pkg-config --cflags --libs vtc) -o components
//   ./components Cart.vue
#include <algorithm>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vtc/vtc.hpp>

namespace {

class ComponentLister : public vtc::tree::Visitor {
 public:
  bool enter(const vtc::tree::Element& element) override {
    if (element.is_component)
      std::cout << "// line " << element.span.start.line << ": <" << element.tag << ">\n";
    return true;
  }
};

void remove_test_attributes(std::string_view /*tag*/, std::vector<vtc::tree::Attribute>& attributes) {
  const auto is_for_tests = [](const vtc::tree::Attribute& attribute) {
    return attribute.name == "data-test";
  };
  attributes.erase(std::remove_if(attributes.begin(), attributes.end(), is_for_tests), attributes.end());
}

}  // namespace

int main(int count, char** arguments) {
  std::ifstream file(count == 2 ? arguments[1] : "", std::ios::binary);
  if (!file) {
    std::cerr << "usage: components FILE.vue, with a file that can be read\n";
    return 2;
  }
  const std::string source(std::istreambuf_iterator<char>(file), {});

  vtc::Options options;
  options.component = true;
  options.edit_attributes = remove_test_attributes;

  ComponentLister lister;
  vtc::parse_tree(source, options).accept(lister);

  const vtc::Result result = vtc::compile(source, options);
  for (const vtc::Diagnostic& diagnostic : result.diagnostics) {
    std::cerr << arguments[1] << ':' << diagnostic.span.start.line << ':' << diagnostic.span.start.column
              << ": " << diagnostic.summary << '\n';
  }
  std::cout << result.output;
  return result.ok() ? 0 : 1;
}
