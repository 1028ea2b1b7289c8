// Reads the code that a hook puts on a node, by the rules for the template's own.
#pragma once

#include "lower/events.hpp"
#include "parse/directives.hpp"
#include "parse/expressions.hpp"
#include "parse/flow.hpp"

namespace vtc::hook_code {

using lower::group_listeners;
using parse::add_directive;
using parse::join_chain;
using parse::read_directive_value;
using parse::read_handler;
using parse::read_iteration;
using parse::read_parameters;
using parse::read_value;

}  // namespace vtc::hook_code
