// The names that a template may take from `<script setup>`, which returns only the imports among them.
#pragma once

#include "emit/functions.hpp"

namespace vtc::sfc {

/// After a compile to a module. A name may come more than once. One that only a type mentions is left out,
/// since it may have no value.
List<Text> find_used_names(Context& context, const emit::Functions& functions);

}  // namespace vtc::sfc
