// ES2022, as the body, the parameters or a value of a function in a script.
//
// Patterns and parameters are read as expressions, and the builder checks them once their role is clear.
// The driver settles what depends on line ends or on the next token, and inserts semicolons.

%include {
#include "js/automaton_prelude.ipp"
}

%code {
#include "js/automaton.ipp"
}

%name Grammar
%token_prefix JS_
%token_type {Node}
%default_type {Node}
%extra_context {Builder* build}
%stack_size 1  // The automaton brings a stack that grows.
%start_symbol text

// lexer.hpp depends on this order: identifiers, keywords, the other starts of a key, comments.
%token NAME ACCESSOR ASYNC ASYNC_MODIFIER LET LET_BEFORE_BRACKET OF STATIC ESCAPED_OPERATOR YIELD AWAIT.
%token RESERVED BREAK CASE CATCH CLASS CONST CONSTANT CONTINUE DEBUGGER DEFAULT DELETE DO ELSE EXTENDS FINALLY
       FOR FUNCTION IF IMPORT IN INSTANCEOF NEW RETURN SUPER SWITCH THROW TRY TYPEOF VAR WHILE WITH.
%token STRING NUMBER PRIVATE_NAME LBRACKET.
%token BLOCK_COMMENT LINE_COMMENT HTML_COMMENT INVALID UNFINISHED.

// Where a word has no meaning of its own, it is a name or a key.
%fallback NAME ACCESSOR ASYNC ASYNC_MODIFIER LET LET_BEFORE_BRACKET OF STATIC.
%fallback RESERVED ESCAPED_OPERATOR YIELD AWAIT BREAK CASE CATCH CONST CONSTANT CONTINUE DEBUGGER DEFAULT
          DELETE DO ELSE EXTENDS FINALLY FOR IF IMPORT IN INSTANCEOF NEW RETURN SUPER SWITCH THROW TRY TYPEOF
          VAR WHILE WITH.

// These start an expression only where they cannot start a statement.
%fallback OBJECT_LBRACE LBRACE.
%fallback FUNCTION_VALUE FUNCTION.
%fallback CLASS_VALUE CLASS.

// Where nothing can be divided, the driver reads the slash again as the start of a regex.
%fallback REGEX_SLASH SLASH SLASH_ASSIGN.

%token_class semicolon SEMICOLON|INSERTED_SEMICOLON.
%token_class async ASYNC|ASYNC_MODIFIER.

%nonassoc UNFINISHED.  // For a rule that yields to any token that can extend it.
%nonassoc ELSE SEMICOLON.
%left COALESCE.
%left OR.
%left AND.
%left PIPE BITWISE.  // Their order among themselves changes no fact.
%left EQUALITY.
%left COMPARISON IN INSTANCEOF.
%left SHIFT.
%left SIGN.
%left STAR SLASH PERCENT.
%right POWER.
%right NOT.
%left DOT OPTIONAL LBRACKET LPAREN TEMPLATE TEMPLATE_HEAD.
%right NEW.

// ---- The whole text. The driver's first token names its role.

text ::= AS_VALUE.
text ::= AS_VALUE filtered(A).                                      { build->finish_value(A); }
text ::= AS_FUNCTION expression(A) semicolons.                      { build->finish_value(A); }
text ::= AS_PARAMETERS list(A).                                     { build->finish_parameters(A); }
text ::= AS_BODY body(A).                                           { build->finish_body(A); }

// The driver reads a filter's name, and passes a constant in its place if a call follows.
filtered(A) ::= expression(A).
filtered(A) ::= filtered(A) FILTER.
filtered(A) ::= filtered(A) FILTER expression.

semicolons ::= .
semicolons ::= semicolons SEMICOLON.

// ---- Expressions

expression(A) ::= assignment(A).
expression(A) ::= expression(A) COMMA assignment(B).                { A.become(Kind::Sequence, B.end); }

assignment(A) ::= operation(A).
assignment(A) ::= operation(A) QUESTION assignment COLON assignment(B).
                                                                    { A.become(Kind::Other, B.end); }
assignment(A) ::= operand(A) ASSIGN assignment(B).                  { build->assign(A, B); }
assignment(A) ::= operation(A) COMPOUND_ASSIGN|SLASH_ASSIGN assignment(B).
                                                                    { build->update(A, A, B); }
assignment(A) ::= arrow_head(A) assignment(B).                      { build->close_function(A, B); }
assignment(A) ::= arrow_head(A) function_body(B).                   { build->close_function(A, B); }
assignment(A) ::= YIELD(A).                                         { build->yield(A, A); }
assignment(A) ::= YIELD(A) LINE_END.                                { build->yield(A, A); }
assignment(A) ::= YIELD(A) assignment(B).                           { build->yield(A, B); }
assignment(A) ::= YIELD(A) STAR assignment(B).                      { build->yield(A, B); }

operation(A) ::= operand(A).
operation(A) ::= operation(A) COALESCE operation(B).                { build->logic(A, B, Kind::Coalescing); }
operation(A) ::= operation(A) OR operation(B).                      { build->logic(A, B, Kind::Logical); }
operation(A) ::= operation(A) AND operation(B).                     { build->logic(A, B, Kind::Logical); }
operation(A) ::= operation(A) PIPE|BITWISE operation(B).            { A.become(Kind::Other, B.end); }
operation(A) ::= operation(A) EQUALITY operation(B).                { A.become(Kind::Other, B.end); }
operation(A) ::= operation(A) COMPARISON|IN|INSTANCEOF operation(B).
                                                                    { build->operate(A, B); }
operation(A) ::= private_name(A) IN operation(B).                   { build->operate(A, B, Kind::PrivateIn); }
operation(A) ::= operation(A) SHIFT operation(B).                   { build->operate(A, B); }
operation(A) ::= operation(A) SIGN operation(B).                    { build->operate(A, B); }
operation(A) ::= operation(A) STAR|SLASH|PERCENT operation(B).      { build->operate(A, B); }
operation(A) ::= operation(A) POWER operation(B).                   { build->power(A, B); }
operation(A) ::= NOT|SIGN|TYPEOF(A) operation(B). [NOT]             { build->operate(A, B, Kind::Unary); }
operation(A) ::= DELETE(A) operation(B). [NOT]                      { build->remove(A, B); }
operation(A) ::= AWAIT(A) operation(B). [NOT]                       { build->await(A, B); }
operation(A) ::= INCREMENT|INCREMENT_ON_NEW_LINE(A) operation(B). [NOT]
                                                                    { build->update(A, B, B); }
operation(A) ::= operand(A) INCREMENT(B).                           { build->update(A, A, B); }

operand(A) ::= NAME(A).                                             { build->variable(A); }
operand(A) ::= CONSTANT|NUMBER|STRING(A).
operand(A) ::= regex_start REGEX(B).                                { A = B; }
operand(A) ::= template(A).                                         { build->untagged_template(A); }
operand(A) ::= array(A).
operand(A) ::= object(A).
operand(A) ::= function_value_head(A) parameters function_body(B).  { build->close_function(A, B); }
operand(A) ::= class_value_head(A) class_body(B).                   { build->close_class(A, B); }
operand(A) ::= LPAREN(A) list(B) RPAREN(C).                         { build->parenthesize(A, B, C); }
operand(A) ::= operand(A) DOT(B) NAME(C).                           { build->dot(A, B, C); }
operand(A) ::= operand(A) DOT private_name(B).                      { build->private_access(A, B, 0); }
operand(A) ::= operand(A) LBRACKET(B) expression(C) RBRACKET(D).    { build->index(A, B, C, D); }
operand(A) ::= operand(A) LPAREN list(B) RPAREN(C).                 { build->call(A, B, C); }
operand(A) ::= operand(A) template(B).                              { build->tagged_template(A, B); }
operand(A) ::= operand(A) OPTIONAL NAME(B).                         { build->optional_access(A, B, B); }
operand(A) ::= operand(A) OPTIONAL private_name(B).
                                                          { build->private_access(A, B, is::kOptionalChain); }
operand(A) ::= operand(A) OPTIONAL LBRACKET(B) expression RBRACKET(C).
                                                                    { build->optional_access(A, B, C); }
operand(A) ::= operand(A) OPTIONAL LPAREN list RPAREN(B).
                                                         { A.become(Kind::Other, B.end, is::kOptionalChain); }
operand(A) ::= NEW(A) operand(B). [UNFINISHED]                      { build->construct(A, B, B); }
operand(A) ::= NEW(A) operand(B) LPAREN list RPAREN(C). [NEW]       { build->construct(A, B, C); }
operand(A) ::= NEW(A) DOT NAME(B).                                  { build->new_target(A, B); }
operand(A) ::= SUPER(A) DOT NAME(B).                                { build->super_property(A, B); }
operand(A) ::= SUPER(A) LBRACKET expression RBRACKET(B).            { build->super_property(A, B); }
operand(A) ::= SUPER(A) LPAREN list RPAREN(B).                      { build->super_call(A, B); }
operand(A) ::= IMPORT(A) LPAREN import_arguments RPAREN(B).
                                                           { A.become(Kind::Other, B.end, is::kKeywordCall); }

import_arguments ::= assignment.
import_arguments ::= assignment COMMA.
import_arguments ::= assignment COMMA assignment.
import_arguments ::= assignment COMMA assignment COMMA.

regex_start ::= REGEX_SLASH.

variable(A) ::= NAME(A).                                            { build->variable(A); }
private_name(A) ::= PRIVATE_NAME(A).                                { build->use_private_name(A); }

template(A) ::= TEMPLATE(A).
template(A) ::= template_start(A) expression TEMPLATE_TAIL(B).      { Builder::extend_template(A, B); }
template_start(A) ::= TEMPLATE_HEAD(A).
template_start(A) ::= template_start(A) expression TEMPLATE_MIDDLE(B).
                                                                    { Builder::extend_template(A, B); }

// ---- Lists: arguments, parameters, and whatever stands in parentheses

list(A) ::= .                                                       { A = Builder::kEmptyList; }
list(A) ::= items(A).
list(A) ::= items(A) COMMA(B).                                      { Builder::end_with_comma(A, B); }

items(A) ::= assignment(A).
items(A) ::= spread(A).
items(A) ::= items(A) COMMA assignment(B).                          { Builder::append(A, B); }
items(A) ::= items(A) COMMA spread(B).                              { Builder::append(A, B); }

spread(A) ::= ELLIPSIS(A) assignment(B).                            { Builder::spread(A, B); }

array(A) ::= LBRACKET(A) holes RBRACKET(B).
                                                              { Builder::literal(A, Builder::kEmptyList, B); }
array(A) ::= LBRACKET(A) elements(B) RBRACKET(C).                   { Builder::literal(A, B, C); }
array(A) ::= LBRACKET(A) elements(B) COMMA holes RBRACKET(C).       { Builder::literal_with_comma(A, B, C); }

elements(A) ::= holes assignment(B).                                { A = B; }
elements(A) ::= holes spread(B).                                    { A = B; }
elements(A) ::= elements(A) COMMA holes assignment(B).              { Builder::append(A, B); }
elements(A) ::= elements(A) COMMA holes spread(B).                  { Builder::append(A, B); }

holes ::= .
holes ::= holes COMMA.

object(A) ::= OBJECT_LBRACE(A) RBRACE(B).
                                                              { Builder::literal(A, Builder::kEmptyList, B); }
object(A) ::= OBJECT_LBRACE(A) properties(B) RBRACE(C).             { Builder::literal(A, B, C); }
object(A) ::= OBJECT_LBRACE(A) properties(B) COMMA RBRACE(C).       { Builder::literal_with_comma(A, B, C); }

properties(A) ::= property(A).
properties(A) ::= properties(A) COMMA property(B).                  { build->append_property(A, B); }

property(A) ::= key(A) COLON assignment(B).                         { build->property(A, B); }
property(A) ::= shorthand(A).
property(A) ::= shorthand(A) ASSIGN(B) assignment(C).               { build->shorthand_default(A, B, C); }
property(A) ::= ELLIPSIS(A) assignment(B).                          { Builder::spread_properties(A, B); }
property(A) ::= method_head(A) parameters function_body(B).         { build->close_function(A, B); }

shorthand(A) ::= NAME(A).                                           { build->variable(A, true); }

key(A) ::= NAME(A).
key(A) ::= RESERVED|FUNCTION_VALUE|CLASS_VALUE|STRING|NUMBER|PRIVATE_NAME(A).
key(A) ::= LBRACKET(A) assignment RBRACKET(B).                      { build->computed_key(A, B); }

// ---- Functions. A head opens the function's scope.

arrow_head(A) ::= operand(A) ARROW.                                 { build->open_arrow(A); }
arrow_head(A) ::= ASYNC(A) variable(B) ARROW.                       { build->open_async_arrow(A, B); }

function_value_head(A) ::= function_value(A) star(B) function_name(C) LPAREN.
                                                                    { build->open_function_value(A, B, C); }
function_value(A) ::= FUNCTION_VALUE(A).
function_value(A) ::= ASYNC(A) FUNCTION_VALUE.                      { A.flags = trait::kAsync; }

function_head(A) ::= function(A) star(B) function_name(C) LPAREN(D).
                                                             { build->open_function_declaration(A, B, C, D); }
function(A) ::= FUNCTION(A).
function(A) ::= ASYNC(A) FUNCTION.                                  { A.flags = trait::kAsync; }

star(A) ::= .                                                       { A = kAbsent; }
star(A) ::= STAR(A).                                                { A.flags = trait::kGenerator; }

function_name(A) ::= .                                              { A = kAbsent; }
function_name(A) ::= NAME|YIELD|AWAIT|ESCAPED_OPERATOR(A).

method_head(A) ::= signature(A).                                    { build->open_method(A); }

signature(A) ::= key(A) LPAREN.                                     { A.flags = 0; }
signature(A) ::= modifier(B) key(C) LPAREN.                         { A = Builder::with_traits(C, B); }

modifier(A) ::= ACCESSOR(A).                                        { build->accessor(A); }
modifier(A) ::= STAR(A).                                            { A.flags = trait::kGenerator; }
modifier(A) ::= async(A).                                           { A.flags = trait::kAsync; }
modifier(A) ::= async(A) STAR.
                                                              { A.flags = trait::kAsync | trait::kGenerator; }

parameters ::= list(A) RPAREN(B).                                   { build->parameters(A, B); }

function_body(A) ::= body_start body RBRACE(B).                     { A = build->close_body(B); }
body_start ::= LBRACE(A).                                           { build->open_body(A); }

body(A) ::= .                                                       { A = kAbsent; }
body(A) ::= body(A) item(B).                                        { build->extend_body(A, B); }

// ---- Classes

class_value_head(A) ::= CLASS_VALUE(A).                             { build->open_class(A, kAbsent); }
class_value_head(A) ::= CLASS_VALUE(A) NAME(B).                     { build->open_class(A, B); }
class_head(A) ::= CLASS(B) NAME(C).
                                                                  { A = build->open_class_declaration(B, C); }

class_body(A) ::= members RBRACE(B).                                { A = B; }

members ::= LBRACE(A).                                              { build->open_members(A, false); }
members ::= EXTENDS operand LBRACE(A).                              { build->open_members(A, true); }
members ::= members SEMICOLON.
members ::= members class_method_head parameters function_body.     { build->close_function(); }
members ::= members placement(A) key(B) semicolon.                  { build->field(A, B); }
members ::= members field_head assignment semicolon.                { build->close_function(); }
members ::= members static_block_head statements RBRACE.            { build->close_static_block(); }

class_method_head ::= placement(A) signature(B).                    { build->open_class_method(A, B); }
field_head ::= placement(A) key(B) ASSIGN.                          { build->open_field_value(A, B); }
static_block_head ::= STATIC LBRACE(A).                             { build->open_static_block(A); }

placement(A) ::= .                                                  { A = kAbsent; }
placement(A) ::= STATIC(A).                                         { A.flags = trait::kStatic; }

// ---- Statements

statements ::= .
statements ::= statements item.

item(A) ::= statement(A).                                           { build->declare_item(A); }
item(A) ::= let_declarations(A) semicolon.                          { build->declaration_statement(A); }

// Declarations count as statements, since otherwise `if (a) class b {}` would fall back to an expression.
statement(A) ::= expression(A) semicolon.
statement(A) ::= SEMICOLON(A).                                      { A.kind = Kind::EmptyStatement; }
statement(A) ::= block(A).
statement(A) ::= declarations(A) semicolon.                         { build->declaration_statement(A); }
statement(A) ::= function_head(A) parameters function_body.         { build->close_function(); }
statement(A) ::= class_head(A) class_body.                          { build->close_class(); }
statement(A) ::= label(A) statement(B).                             { build->close_label(A, B); }
statement(A) ::= IF(A) condition statement(B). [UNFINISHED]         { build->branch(A, B, kAbsent); }
statement(A) ::= IF(A) condition statement(B) ELSE statement(C).    { build->branch(A, B, C); }
statement(A) ::= loop_head(A) statement(B).                         { build->close_loop(A, B); }
statement(A) ::= do(A) statement(B) WHILE condition. [UNFINISHED]   { build->close_loop(A, B); }
statement(A) ::= do(A) statement(B) WHILE condition SEMICOLON.      { build->close_loop(A, B); }
statement(A) ::= cases(A) RBRACE.                                   { build->close_switch(A); }
statement(A) ::= with_head(A) statement(B).                         { build->close_with(A, B); }
statement(A) ::= TRY(A) block handlers.                             { A.kind = Kind::Statement; }
statement(A) ::= BREAK(A) jump_target(B) semicolon.                 { build->break_out(A, B); }
statement(A) ::= CONTINUE(A) jump_target(B) semicolon.              { build->continue_loop(A, B); }
statement(A) ::= RETURN(A) optional_expression semicolon.           { build->leave_function(A); }
statement(A) ::= THROW(A) expression semicolon.                     { A.kind = Kind::Statement; }
statement(A) ::= DEBUGGER(A) semicolon.                             { A.kind = Kind::Statement; }

block(A) ::= block_start(A) statements RBRACE(B).                   { build->close_block(A, B); }
block_start(A) ::= LBRACE(A).                                       { build->open_block(A); }

condition ::= LPAREN expression RPAREN.

optional_expression ::= .
optional_expression ::= expression.

label(A) ::= NAME(A) COLON.                                         { build->open_label(A); }

jump_target(A) ::= .                                                { A = kAbsent; }
jump_target(A) ::= NAME(A).

declarations(A) ::= VAR|CONST|LET_BEFORE_BRACKET(A) binding(B) initializer(C).
                                                                    { build->declare_first(A, B, C); }
declarations(A) ::= declarations(A) COMMA binding(B) initializer(C).
                                                                    { build->declare_next(A, B, C); }

// Where only a statement may stand, `let` is a name, and a line end may part it from the next one.
let_declarations(A) ::= LET(A) binding(B) initializer(C).           { build->declare_first(A, B, C); }
let_declarations(A) ::= let_declarations(A) COMMA binding(B) initializer(C).
                                                                    { build->declare_next(A, B, C); }

any_declarations(A) ::= declarations(A).
any_declarations(A) ::= let_declarations(A).

binding(A) ::= variable(A).
binding(A) ::= array(A).
binding(A) ::= object(A).

initializer(A) ::= .                                                { A = kAbsent; }
initializer(A) ::= ASSIGN assignment(B).                            { A = B; }

// The driver turns an `in` that ends the first part of a `for` head into FOR_IN.
loop_head(A) ::= while(A) condition.
loop_head(A) ::= for(A) for_start SEMICOLON optional_expression SEMICOLON optional_expression RPAREN.
                                                                    { build->refuse_await(A); }
loop_head(A) ::= for(A) operand(B) FOR_IN expression(C) RPAREN.     { build->assign_keys(A, B, C); }
loop_head(A) ::= for(A) operand(B) OF assignment(C) RPAREN.         { build->assign_values(A, B, C); }
loop_head(A) ::= for(A) any_declarations(B) FOR_IN expression RPAREN.
                                                                    { build->declare_keys(A, B); }
loop_head(A) ::= for(A) any_declarations(B) OF assignment RPAREN.   { build->declare_values(B); }

for_start ::= optional_expression.
for_start ::= any_declarations(A).                                  { build->declaration_statement(A); }

do(A) ::= DO(A).                                                    { build->open_loop(A, 0); }
while(A) ::= WHILE(A).                                              { build->open_loop(A, 0); }
for(A) ::= FOR(A) LPAREN.                                           { build->open_loop(A, 0); }
for(A) ::= FOR(A) AWAIT LPAREN.                                     { build->open_loop(A, trait::kAsync); }

switch_head(A) ::= SWITCH(A) condition LBRACE(B).                   { build->open_switch(B); }
cases(A) ::= switch_head(A).
cases(A) ::= cases(A) CASE expression COLON statements.
cases(A) ::= cases(A) DEFAULT(B) COLON statements.                  { build->default_case(A, B); }

with_head(A) ::= WITH(A) LPAREN expression(B) RPAREN.               { build->open_with(A, B); }

handlers ::= catch.
handlers ::= catch FINALLY block.
handlers ::= FINALLY block.

catch ::= CATCH block.
catch ::= catch_head statements RBRACE.                             { build->close_catch(); }
catch_head ::= CATCH LPAREN binding(A) RPAREN LBRACE(B).            { build->open_catch(A, B); }
