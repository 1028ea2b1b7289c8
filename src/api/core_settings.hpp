// The public options in the form that the core takes.
#pragma once

#include "driver/settings.hpp"
#include "support/arena.hpp"
#include "support/buffer.hpp"
#include "vtc/vtc.hpp"

namespace vtc {

class CoreSettings {
 public:
  /// The result holds until the next call. `options` must have no fault.
  Settings convert(const Options& options);

 private:
  Text keep(std::string_view text);

  Arena arena_;
  Buffer scratch_;
  AssetSettings assets_;
  std::vector<AssetName> asset_attributes_;
  std::vector<SetupBinding> bindings_;
};

}  // namespace vtc
