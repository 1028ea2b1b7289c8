#include "js/shortcuts.hpp"

#include <array>

#include "js/characters.hpp"
#include "js/keywords.hpp"
#include "support/scan.hpp"

namespace vtc::js {
namespace {

/// A name with any `.member`s, a word such as `true`, an integer, or a string that is all printable ASCII.
struct PlainOperand {
  Offset start;
  Offset end;
  Offset name_end;  ///< Equal to `start` if it uses no variable.
  Offset last_dot;
  Shape shape;  ///< Empty if the text has no such operand there.
};

/// Whatever it stops at is left unread, so callers must check what follows.
class PlainReader {
 public:
  explicit PlainReader(Text text) : text_(text) { move_to(0); }

  [[nodiscard]] Offset position() const { return at_; }
  [[nodiscard]] bool is_at(char16_t punctuator) const { return unit(at_) == punctuator; }
  [[nodiscard]] bool is_at_end() const { return at_ == text_.size(); }

  bool skip(char16_t punctuator) {
    if (!is_at(punctuator)) return false;
    move_to(at_ + 1);
    return true;
  }

  /// Skips a binary operator that has no early error, whatever its operands and neighbours are.
  bool skip_operator() {
    const char16_t first = unit(at_);
    const char16_t second = unit(at_ + 1);
    Offset size = 0;
    if (first == '&' || first == '|') {
      size = second == first ? 2 : 0;
    } else if (first == '=' || first == '!') {
      size = second != '=' ? 0 : unit(at_ + 2) == '=' ? 3 : 2;
    } else if (first == '<' || first == '>') {
      size = second == '=' ? 2 : 1;
    } else if (first == '+' || first == '-' || first == '*') {
      size = 1;
    }
    move_to(at_ + size);
    return size != 0;
  }

  [[gnu::always_inline]] PlainOperand read_operand() {
    PlainOperand operand{at_, at_, at_, kNowhere, Shape::Empty};
    const char16_t first = unit(at_);
    if (starts_name(first)) {
      read_path(operand);
    } else if (first == '\'' || first == '"') {
      operand.end =
          scan(text_, at_ + 1,
               [](auto c) { return is_outside(c, '!', '~') | (c == '\\') | (c == '\'') | (c == '"'); }) +
          1;
      if (unit(operand.end - 1) == first) operand.shape = Shape::String;
    } else if (is_digit(first)) {
      operand.end = first == '0' ? at_ + 1 : skip_ascii<is_digit>(text_, at_);
      operand.shape = Shape::Expression;
    }
    if (operand.shape != Shape::Empty) move_to(operand.end);
    return operand;
  }

 private:
  static bool starts_name(char16_t c) { return is_ascii_lower(c | 0x20) || c == '$' || c == '_'; }

  [[nodiscard]] char16_t unit(Offset at) const { return at < text_.size() ? text_[at] : u'\0'; }

  [[nodiscard, gnu::always_inline]] Offset skip_name(Offset at) const {
    return scan(text_, at, [](auto c) {
      return is_outside(static_cast<decltype(c)>(c | 0x20), 'a', 'z') & is_outside(c, '0', '9') & (c != '_') &
             (c != '$');
    });
  }

  void move_to(Offset at) {
    while (unit(at) == ' ' || unit(at) == '\n' || unit(at) == '\t') ++at;
    at_ = at;
  }

  [[gnu::always_inline]] void read_path(PlainOperand& path) const {
    path.end = skip_name(at_ + 1);
    const Keyword* keyword = find_keyword(slice(text_, at_, path.end));
    if (keyword != nullptr && keyword->type != JS_CONSTANT) return;
    if (keyword == nullptr) path.name_end = path.end;
    while (unit(path.end) == '.' && starts_name(unit(path.end + 1))) {
      path.last_dot = path.end;
      path.end = skip_name(path.end + 2);
    }
    path.shape = Shape::Path;
  }

  Text text_;
  Offset at_ = 0;
};

bool uses_variable(const PlainOperand& operand) { return operand.name_end != operand.start; }

Name variable_of(const PlainOperand& operand, bool is_shorthand = false) {
  return {operand.start, operand.name_end - operand.start, is_shorthand, false, operand.start};
}

void set_target(Target& target, const PlainOperand& operand) {
  if (operand.last_dot != kNowhere) {
    target = {
        Target::Kind::Dot, {operand.start, operand.last_dot}, {operand.last_dot + 1, operand.end}, false};
  } else if (uses_variable(operand)) {
    target = {Target::Kind::Variable, {operand.start, operand.end}, {operand.start, operand.end}, false};
  }
}

struct PlainNames {
  /// Whether there was an operand, and room for its name.
  bool add(const PlainOperand& operand, bool is_shorthand = false) {
    if (operand.shape == Shape::Empty || count == items.size()) return false;
    items[count] = variable_of(operand, is_shorthand);
    count += uses_variable(operand) ? 1 : 0;
    return true;
  }

  std::array<Name, 24> items;
  size_t count = 0;
};

// Each of the next functions returns the end of what it read, or kNowhere.

/// Items with commas between them, up to and with `closer`.
template <class ReadItem>
Offset read_list(PlainReader& reader, char16_t closer, ReadItem read_item) {
  while (!reader.is_at(closer)) {
    if (!read_item() || (!reader.skip(',') && !reader.is_at(closer))) return kNowhere;
  }
  const Offset end = reader.position() + 1;
  reader.skip(closer);
  return end;
}

/// After the `(` of `f(a.b, 'c')`.
Offset read_plain_arguments(PlainReader& reader, PlainNames& names) {
  return read_list(reader, ')', [&] { return names.add(reader.read_operand()); });
}

/// Operands and plain calls of them, each with or without a `!`, joined by operators and `?:`. The first
/// operand, which ends at `end`, may have been read already.
Offset read_plain_chain(PlainReader& reader, PlainNames& names, Offset end = kNowhere) {
  for (int open_conditions = 0;; end = kNowhere) {
    if (end == kNowhere) {
      reader.skip('!');
      const PlainOperand operand = reader.read_operand();
      if (!names.add(operand)) return kNowhere;
      end = operand.end;
    }
    if (reader.skip('(') && (end = read_plain_arguments(reader, names)) == kNowhere) return kNowhere;
    if (reader.skip('?')) {
      ++open_conditions;
    } else if (open_conditions > 0 && reader.skip(':')) {
      --open_conditions;
    } else if (!reader.skip_operator()) {
      return open_conditions == 0 ? end : kNowhere;
    }
  }
}

/// After the `{` of `{a: b, 'c': !d, e}`.
Offset read_plain_object(Text text, PlainReader& reader, PlainNames& names) {
  return read_list(reader, '}', [&] {
    const PlainOperand key = reader.read_operand();
    // A second `__proto__` is an early error.
    if (key.shape == Shape::Empty || key.last_dot != kNowhere ||
        (key.end - key.start > 8 && text[key.start + 1] == '_'))
      return false;
    return reader.skip(':') ? read_plain_chain(reader, names) != kNowhere
                            : uses_variable(key) && names.add(key, true);
  });
}

/// After the `[` of `[a, {b: c}]`.
Offset read_plain_array(Text text, PlainReader& reader, PlainNames& names) {
  return read_list(reader, ']', [&] {
    return (reader.skip('{') ? read_plain_object(text, reader, names) : read_plain_chain(reader, names)) !=
           kNowhere;
  });
}

bool parse_plain_value(Text text, Role role, Arena& arena, Facts& facts) {
  PlainReader reader(text);
  const Offset start = reader.position();
  const PlainOperand operand = reader.read_operand();
  if (operand.shape != Shape::Empty && reader.is_at_end()) {
    clear(facts);
    facts.shape = operand.shape;
    facts.value = {start, operand.end};
    set_target(facts.target, operand);
    if (uses_variable(operand)) facts.free_names = {arena.make<Name>(variable_of(operand)), 1};
    return true;
  }

  PlainNames names;
  Offset end = kNowhere;
  if (names.add(operand)) {
    end = read_plain_chain(reader, names, operand.end);
  } else if (reader.skip('[')) {
    end = read_plain_array(text, reader, names);
  } else {
    // In a handler, a brace starts a block.
    end = role != Role::Handler && reader.skip('{') ? read_plain_object(text, reader, names)
                                                    : read_plain_chain(reader, names);
  }
  if (end == kNowhere || !reader.is_at_end()) return false;
  clear(facts);
  facts.shape = Shape::Expression;
  facts.value = {start, end};
  facts.free_names = arena.copy<Name>({names.items.data(), names.count});
  return true;
}

/// `item`, `item, index` or `value, key, index`
bool parse_plain_parameters(Text text, Arena& arena, Facts& facts) {
  std::array<Range, 3> names{};
  std::array<Offset, 3> commas{};
  size_t count = 0;
  PlainReader reader(text);
  do {
    const PlainOperand name = reader.read_operand();
    if (!uses_variable(name) || name.last_dot != kNowhere || count == names.size()) return false;
    for (size_t other = 0; other < count; ++other) {
      if (same(slice(text, names[other]), slice(text, name.start, name.end))) return false;
    }
    names[count] = {name.start, name.end};
    commas[count++] = reader.position();
  } while (reader.skip(','));
  if (!reader.is_at_end()) return false;
  clear(facts);
  facts.shape = Shape::Statements;
  facts.is_sequence = count > 1;
  facts.value = {names[0].start, names[count - 1].end};
  facts.declared_names = arena.copy<Range>({names.data(), count});
  facts.commas = arena.copy<Offset>({commas.data(), count - 1});
  return true;
}

}  // namespace

bool parse_by_shortcut(Text text, Role role, Arena& arena, Facts& facts) {
  return role == Role::Parameters ? parse_plain_parameters(text, arena, facts)
                                  : parse_plain_value(text, role, arena, facts);
}

Offset find_end_by_shortcut(Text text, Text closer) {
  // Any other closer might be part of the operand's last token, or of the space after it.
  if (closer.empty() || Text(u"}])%").find(closer[0]) == Text::npos) return kNowhere;
  PlainReader reader(text);
  if (reader.read_operand().shape == Shape::Empty) return kNowhere;
  PlainNames unused;
  if (reader.skip('(') && read_plain_arguments(reader, unused) == kNowhere) return kNowhere;
  return slice(text, reader.position()).starts_with(closer) ? reader.position() : kNowhere;
}

}  // namespace vtc::js
