// The start of the file that Lemon generates from js.y.

#include "js/automaton.hpp"
#include "js/actions.hpp"

// Without this, Lemon's tracing keeps mutable globals.
#ifndef NDEBUG
#define NDEBUG
#endif
#include <cassert>
#include <cstdlib>

#define YYNOERRORRECOVERY

// Automaton replaces Lemon's entry points, and most actions need only part of what Lemon passes.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

// Every Lemon parser defines the same names. automaton.ipp closes these namespaces.
namespace vtc::js {
namespace {

using enum Syntax;
