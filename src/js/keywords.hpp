// The words that are more than names. One probe of a table finds them: as states of the lexer they cost a
// mispredicted branch or two at the start of nearly every name.
#pragma once

#include <algorithm>
#include <array>

#include "js/lexer.hpp"

namespace vtc::js {

struct Keyword {
  std::string_view spelling;
  TokenType type;
  Word word = Word::Ordinary;
  Flags flags = 0;
  Kind kind = Kind::Other;
};

inline constexpr auto kKeywords = std::to_array<Keyword>({
    {"", JS_NAME},  // Stands in every free slot.
    {"arguments", JS_NAME, Word::Arguments},
    {"async", JS_ASYNC},
    {"await", JS_AWAIT, Word::Await},
    {"break", JS_BREAK},
    {"case", JS_CASE},
    {"catch", JS_CATCH},
    {"class", JS_CLASS},
    {"const", JS_CONST, Word::Ordinary, declares::kLexically | declares::kConstants},
    {"continue", JS_CONTINUE},
    {"debugger", JS_DEBUGGER},
    {"default", JS_DEFAULT},
    {"delete", JS_DELETE},
    {"do", JS_DO},
    {"else", JS_ELSE},
    {"enum", JS_RESERVED},
    {"eval", JS_NAME, Word::Eval},
    {"export", JS_RESERVED},
    {"extends", JS_EXTENDS},
    {"false", JS_CONSTANT},
    {"finally", JS_FINALLY},
    {"for", JS_FOR},
    {"function", JS_FUNCTION},
    {"get", JS_ACCESSOR},
    {"if", JS_IF},
    {"implements", JS_NAME, Word::StrictlyReserved},
    {"import", JS_IMPORT},
    {"in", JS_IN},
    {"instanceof", JS_INSTANCEOF},
    {"interface", JS_NAME, Word::StrictlyReserved},
    {"let", JS_LET, Word::Let},
    {"new", JS_NEW},
    {"null", JS_CONSTANT},
    {"of", JS_OF},
    {"package", JS_NAME, Word::StrictlyReserved},
    {"private", JS_NAME, Word::StrictlyReserved},
    {"protected", JS_NAME, Word::StrictlyReserved},
    {"public", JS_NAME, Word::StrictlyReserved},
    {"return", JS_RETURN},
    {"set", JS_ACCESSOR},
    {"static", JS_STATIC, Word::StrictlyReserved},
    {"super", JS_SUPER},
    {"switch", JS_SWITCH},
    {"this", JS_CONSTANT, Word::Ordinary, 0, Kind::This},
    {"throw", JS_THROW},
    {"true", JS_CONSTANT},
    {"try", JS_TRY},
    {"typeof", JS_TYPEOF},
    {"var", JS_VAR},
    {"void", JS_TYPEOF},
    {"while", JS_WHILE},
    {"with", JS_WITH},
    {"yield", JS_YIELD, Word::Yield},
});

/// Different for each keyword.
template <class Spelling>
constexpr uint8_t keyword_slot(Spelling name) {
  const size_t size = name.size();
  return static_cast<uint8_t>(name[0] * 1 + name[size / 2] * 10 + name[size - 1] * 8 + size);
}

inline constexpr auto kKeywordSlots = [] {
  std::array<uint8_t, UINT8_MAX + 1> slots{};
  for (size_t index = 1; index < kKeywords.size(); ++index) {
    slots[keyword_slot(kKeywords[index].spelling)] = static_cast<uint8_t>(index);
  }
  return slots;
}();

static_assert(kKeywordSlots.size() - std::count(kKeywordSlots.begin(), kKeywordSlots.end(), 0) ==
                  kKeywords.size() - 1,
              "two keywords share a slot: change the factors in keyword_slot()");

/// `name` is not empty.
inline const Keyword* find_keyword(Text name) {
  const Keyword& keyword = kKeywords[kKeywordSlots[keyword_slot(name)]];
  return std::equal(name.begin(), name.end(), keyword.spelling.begin(), keyword.spelling.end()) ? &keyword
                                                                                                : nullptr;
}

}  // namespace vtc::js
