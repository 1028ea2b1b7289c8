// The start of the files that Lemon generates from js.y and types.y.

#include <algorithm>
#include <array>

// Without this, Lemon's tracing keeps mutable globals.
#ifndef NDEBUG
#define NDEBUG
#endif
#include <cassert>
#include <cstdlib>

#define YYNOERRORRECOVERY

// The automata replace Lemon's entry points, and most actions need only part of what Lemon passes.
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"

// Every Lemon parser defines the same names. Each automaton's .ipp closes these namespaces.
namespace vtc::js {
namespace {
