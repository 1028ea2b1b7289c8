// The types of TypeScript 5.9. There are no actions: TypeReader runs this ahead of js.y to learn where a type
// ends, and settles what depends on line ends or on later tokens.

%include {
#include "js/type_automaton.hpp"
#include "js/lemon_prelude.ipp"
}

%code {
#include "js/type_automaton.ipp"
}

%name TypeGrammar
%token_prefix TS_
%token_type {char}
%stack_size 1  // The automaton brings a stack that grows.
%start_symbol text

// Where a word has no meaning of its own, it is a name or a key.
%fallback NAME ABSTRACT ACCESSOR AS ASSERTS INFER IS OPERATOR OUT PRIMITIVE READONLY.
%fallback RESERVED CONST CONSTANT EXTENDS EXTENDS_ON_NEW_LINE IMPORT IN NEW THIS TYPEOF.

// What follows this parenthesis can only be parameters.
%fallback LPAREN PARAMETERS_LPAREN.

// On a new line, these three do not continue a type.
%token_class extends EXTENDS|EXTENDS_ON_NEW_LINE.
%token_class lbracket LBRACKET|LBRACKET_ON_NEW_LINE.
%token_class less LESS|LESS_ON_NEW_LINE.

%token_class word NAME|RESERVED.

%nonassoc UNFINISHED.  // For a rule that yields to any token that can extend it.
%nonassoc EXTENDS EXTENDS_ON_NEW_LINE QUESTION PIPE AMPERSAND.

// ---- The whole text. The reader's first token says what is wanted.

text ::= AS_TYPE type.
text ::= AS_CAST less type GREATER.
text ::= AS_RESULT result.
text ::= AS_ARGUMENTS less types GREATER.
text ::= AS_PARAMETERS type_parameters.
text ::= AS_INTERFACES interfaces.
text ::= AS_ALIAS NAME generics ASSIGN type.
text ::= AS_INTERFACE NAME generics object.
text ::= AS_INTERFACE NAME generics extends interfaces object.

interfaces ::= interface.
interfaces ::= interfaces COMMA interface.

interface ::= path.
interface ::= path less types GREATER.

// ---- Operators, from the loosest

type ::= unconditional.
type ::= union EXTENDS unconditional QUESTION type COLON type.
type ::= INFER NAME extends unconditional QUESTION type COLON type.

unconditional ::= union. [UNFINISHED]
unconditional ::= arrow_head result.

union ::= intersection. [UNFINISHED]
union ::= PIPE intersection. [UNFINISHED]
union ::= union PIPE intersection. [UNFINISHED]

intersection ::= operation.
intersection ::= AMPERSAND operation.
intersection ::= intersection AMPERSAND operation.

operation ::= operand.
operation ::= OPERATOR|READONLY operation.
operation ::= INFER NAME. [UNFINISHED]
operation ::= INFER NAME extends unconditional. [UNFINISHED]

operand ::= PRIMITIVE.
operand ::= THIS.
operand ::= CONSTANT|STRING|NUMBER|TEMPLATE.
operand ::= MINUS NUMBER.
operand ::= template_start type TEMPLATE_TAIL.
operand ::= path arguments.
operand ::= TYPEOF value arguments.
operand ::= import arguments.
operand ::= TYPEOF import arguments.
operand ::= object.
operand ::= tuple.
operand ::= LPAREN type RPAREN.
operand ::= operand LBRACKET RBRACKET.
operand ::= operand LBRACKET type RBRACKET.

template_start ::= TEMPLATE_HEAD.
template_start ::= template_start type TEMPLATE_MIDDLE.

// ---- Names

path ::= NAME.
path ::= CONST.  // As in `a as const`.
path ::= path DOT word.

value ::= NAME.
value ::= THIS.
value ::= value DOT word.
value ::= value DOT PRIVATE_NAME.

import ::= IMPORT LPAREN STRING RPAREN.
import ::= IMPORT LPAREN STRING COMMA object RPAREN.
import ::= import DOT word.

arguments ::= .
arguments ::= LESS types GREATER.

types ::= type.
types ::= types COMMA type.

// ---- Tuples

tuple ::= lbracket RBRACKET.
tuple ::= lbracket elements comma RBRACKET.

elements ::= element.
elements ::= elements COMMA element.

element ::= type optional.
element ::= ELLIPSIS type.
element ::= LABEL optional COLON type.
element ::= ELLIPSIS LABEL COLON type.

// ---- Objects

object ::= LBRACE members RBRACE.
object ::= LBRACE members member RBRACE.

members ::= .
members ::= members member SEMICOLON|COMMA|LINE_END.

member ::= signature.
member ::= NEW signature.
member ::= ACCESSOR key signature.
member ::= key optional signature.
member ::= property.
member ::= READONLY property.
member ::= PLUS|MINUS READONLY mapping.

property ::= key optional annotation.
property ::= lbracket NAME COLON type comma RBRACKET annotation.
property ::= mapping.

mapping ::= lbracket NAME IN type renaming RBRACKET optional annotation.
mapping ::= lbracket NAME IN type renaming RBRACKET PLUS|MINUS QUESTION annotation.

renaming ::= .
renaming ::= AS type.

key ::= NAME|RESERVED|STRING|NUMBER.
key ::= ACCESSOR.
key ::= READONLY.
key ::= lbracket value RBRACKET.
key ::= lbracket STRING|NUMBER|TEMPLATE RBRACKET.

// ---- Functions

arrow_head ::= PARAMETERS_LPAREN parameters RPAREN ARROW.
arrow_head ::= type_parameters LPAREN parameters RPAREN ARROW.
arrow_head ::= NEW generics LPAREN parameters RPAREN ARROW.
arrow_head ::= ABSTRACT NEW generics LPAREN parameters RPAREN ARROW.

signature ::= generics LPAREN parameters RPAREN.
signature ::= generics LPAREN parameters RPAREN COLON result.

result ::= type.
result ::= subject IS type.
result ::= ASSERTS subject.
result ::= ASSERTS subject IS type.

subject ::= NAME.
subject ::= PRIMITIVE.
subject ::= THIS.

parameters ::= leading_parameters.
parameters ::= leading_parameters parameter.
parameters ::= leading_parameters ELLIPSIS binding annotation.

leading_parameters ::= .
leading_parameters ::= leading_parameters parameter COMMA.

parameter ::= THIS annotation.
parameter ::= binding optional annotation.

binding ::= NAME.
binding ::= LBRACE bound_keys RBRACE.
binding ::= LBRACE bound_keys bound_key RBRACE.
binding ::= LBRACE bound_keys ELLIPSIS NAME RBRACE.
binding ::= lbracket bound_items RBRACKET.
binding ::= lbracket bound_items binding RBRACKET.
binding ::= lbracket bound_items ELLIPSIS binding RBRACKET.

bound_keys ::= .
bound_keys ::= bound_keys bound_key COMMA.

bound_key ::= NAME.
bound_key ::= NAME COLON binding.
bound_key ::= RESERVED|STRING|NUMBER COLON binding.

bound_items ::= .
bound_items ::= bound_items COMMA.
bound_items ::= bound_items binding COMMA.

generics ::= .
generics ::= type_parameters.

type_parameters ::= less type_parameter_list comma GREATER.

type_parameter_list ::= type_parameter.
type_parameter_list ::= type_parameter_list COMMA type_parameter.

type_parameter ::= NAME constraint default.
type_parameter ::= CONST|IN|OUT type_parameter.

constraint ::= .
constraint ::= extends type.

default ::= .
default ::= ASSIGN type.

// ---- Parts that may be absent

annotation ::= .
annotation ::= COLON type.

optional ::= .
optional ::= QUESTION.

comma ::= .
comma ::= COMMA.
