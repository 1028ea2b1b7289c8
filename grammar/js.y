// ES2022, as the body, the parameters or a value of a function in a script.
//
// `add` makes the phrase a node of the tree (src/js/tree.hpp); the other actions find early errors and scopes.
// Patterns and parameters are read as expressions, and the actions check them once their role is clear.
// The driver settles what depends on line ends or on the next token, and inserts semicolons.
// When it reads TypeScript, it passes each type as one token; only the last section has rules for those.

%include {
#include "js/actions.hpp"
#include "js/automaton.hpp"
#include "js/lemon_prelude.ipp"

using enum Syntax;
}

%code {
#include "js/automaton.ipp"
}

%name Grammar
%token_prefix JS_
%token_type {Phrase}
%default_type {Phrase}
%extra_context {Actions* build}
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
%left PIPE.
%left CARET.
%left AMPERSAND.
%left EQUALITY.
%left COMPARISON IN INSTANCEOF ASSERTION.
%left SHIFT.
%left SIGN.
%left STAR SLASH PERCENT.
%right POWER.
%right NOT.
%left DOT OPTIONAL LBRACKET LPAREN TEMPLATE TEMPLATE_HEAD NON_NULL TYPE_ARGUMENTS.
%right NEW.

// ---- The whole text. The driver's first token names its role.

text ::= AS_VALUE.                                                  { build->finish_value(); }
text ::= AS_VALUE filtered.                                         { build->finish_value(); }
text ::= AS_FUNCTION expression semicolons.                         { build->finish_value(); }
text ::= AS_PARAMETERS outer_parameters.                            { build->finish(); }
text ::= AS_BODY body.                                              { build->finish_body(); }
text ::= AS_LOOP loop_parameters LOOP_KEYWORD(A) expression.    { build->add(Iteration, A); build->finish(); }

outer_parameters ::= list(A).                                       { build->outer_parameters(A); }

// In `v-for`, either parenthesis may be missing.
loop_parameters ::= outer_parameters.
loop_parameters ::= outer_parameters RPAREN.
loop_parameters ::= LOOP_LPAREN outer_parameters.
loop_parameters ::= LOOP_LPAREN outer_parameters RPAREN.

// The driver reads a filter's name, and passes a constant in its place if a call follows.
filtered ::= expression.
filtered ::= filtered FILTER.
filtered ::= filtered FILTER expression.

semicolons ::= .
semicolons ::= semicolons SEMICOLON.

// ---- Expressions

expression(A) ::= assignment(A).
expression(A) ::= expression(A) COMMA(O) assignment.          { build->join(A, Sequence, O, Kind::Sequence); }

assignment(A) ::= operation(A).
assignment(A) ::= operation(A) QUESTION(O) assignment COLON assignment.
                                                                    { build->join(A, Conditional, O); }
assignment(A) ::= operand(A) ASSIGN(O) assignment(B).               { build->assign(A, O, B); }
assignment(A) ::= operation(A) COMPOUND_ASSIGN|SLASH_ASSIGN(O) assignment.
                                                               { build->update(A, A, CompoundAssignment, O); }
assignment(A) ::= arrow_head(A) assignment.                         { build->close_function(A, Arrow); }
assignment(A) ::= arrow_head(A) function_body.                      { build->close_function(A, Arrow); }
assignment(A) ::= YIELD(A).                                         { build->yield(A); }
assignment(A) ::= YIELD(A) LINE_END.                                { build->yield(A); }
assignment(A) ::= YIELD(A) assignment.                              { build->yield(A); }
assignment(A) ::= YIELD(A) STAR assignment.                         { build->yield(A); }

operation(A) ::= operand(A).
operation(A) ::= operation(A) COALESCE(O) operation(B).             { build->coalesce(A, O, B); }
operation(A) ::= operation(A) OR(O) operation.                      { build->join(A, Or, O, Kind::Logical); }
operation(A) ::= operation(A) AND(O) operation.                     { build->join(A, And, O, Kind::Logical); }
operation(A) ::= operation(A) PIPE(O) operation.                    { build->join(A, Binary, O); }
operation(A) ::= operation(A) CARET(O) operation.                   { build->join(A, Binary, O); }
operation(A) ::= operation(A) AMPERSAND(O) operation.               { build->join(A, Binary, O); }
operation(A) ::= operation(A) EQUALITY(O) operation.                { build->join(A, Binary, O); }
operation(A) ::= operation(A) COMPARISON|IN|INSTANCEOF(O) operation(B).
                                                                    { build->operate(A, Binary, O, B); }
operation(A) ::= private_name(A) IN(O) operation(B).     { build->operate(A, Binary, O, B, Kind::PrivateIn); }
operation(A) ::= operation(A) SHIFT(O) operation(B).                { build->operate(A, Binary, O, B); }
operation(A) ::= operation(A) SIGN(O) operation(B).                 { build->operate(A, Binary, O, B); }
operation(A) ::= operation(A) STAR|SLASH|PERCENT(O) operation(B).   { build->operate(A, Binary, O, B); }
operation(A) ::= operation(A) POWER(O) operation(B).                { build->power(A, O, B); }
operation(A) ::= NOT|SIGN|TYPEOF(A) operation(B). [NOT]       { build->operate(A, Unary, A, B, Kind::Unary); }
operation(A) ::= DELETE(A) operation(B). [NOT]                      { build->remove(A, B); }
operation(A) ::= AWAIT(A) operation(B). [NOT]                       { build->await(A, B); }
operation(A) ::= INCREMENT|INCREMENT_ON_NEW_LINE(A) operation(B). [NOT]
                                                                    { build->update(A, B, Update, A); }
operation(A) ::= operand(A) INCREMENT(O).                           { build->update(A, A, Update, O); }

operand(A) ::= NAME(A).                                             { build->variable(A); }
operand(A) ::= CONSTANT(A).                                         { build->constant(A); }
operand(A) ::= NUMBER(A).                                           { build->add_leaf(Number, A); }
operand(A) ::= STRING(A).                                           { build->add_leaf(String, A); }
operand(A) ::= regex_start REGEX(B).                                { build->add_leaf(Regex, A = B); }
operand(A) ::= template(A).                                         { build->untagged_template(A); }
operand(A) ::= array(A).
operand(A) ::= object(A).
operand(A) ::= function_value_head(A) parameters function_body.     { build->close_function(A, Function); }
operand(A) ::= class_value_head(A) class_body.             { build->close_class(); build->join(A, Class, A); }
operand(A) ::= LPAREN(A) list(B) RPAREN.                            { build->parenthesize(A, B); }
operand(A) ::= operand(A) DOT(O) NAME(B).                           { build->member(A, O, B); }
operand(A) ::= operand(A) DOT(O) private_name.              { build->access(A, Dot, O, Kind::PrivateAccess); }
operand(A) ::= operand(A) LBRACKET(O) expression RBRACKET.          { build->access(A, Index, O); }
operand(A) ::= operand(A) LPAREN(O) list(B) RPAREN.                 { build->call(A, O, B); }
operand(A) ::= operand(A) template(B).                              { build->tagged_template(A, B); }
operand(A) ::= operand(A) OPTIONAL(O) NAME(B).                      { build->member(A, O, B); }
operand(A) ::= operand(A) OPTIONAL(O) private_name.         { build->access(A, Dot, O, Kind::PrivateAccess); }
operand(A) ::= operand(A) OPTIONAL(O) LBRACKET expression RBRACKET. { build->access(A, Index, O); }
operand(A) ::= operand(A) OPTIONAL(O) LPAREN list(B) RPAREN.        { build->call(A, O, B); }
operand(A) ::= NEW(A) operand(B). [UNFINISHED]                      { build->construct(A, B, A); }
operand(A) ::= NEW(A) operand(B) LPAREN(O) list RPAREN. [NEW]       { build->construct(A, B, O); }
operand(A) ::= NEW(A) DOT NAME(B).                                  { build->new_target(A, B); }
operand(A) ::= SUPER(A) DOT NAME.                                   { build->super_property(A); }
operand(A) ::= SUPER(A) LBRACKET expression RBRACKET.               { build->super_property(A); }
operand(A) ::= SUPER(A) LPAREN list RPAREN.                         { build->super_call(A); }
operand(A) ::= IMPORT(A) LPAREN import_arguments RPAREN.
                                                { build->join(A, Special, A, Kind::Other, is::kKeywordCall); }

import_arguments ::= assignment.
import_arguments ::= assignment COMMA.
import_arguments ::= assignment COMMA assignment.
import_arguments ::= assignment COMMA assignment COMMA.

regex_start ::= REGEX_SLASH.

variable(A) ::= NAME(A).                                            { build->variable(A); }
private_name(A) ::= PRIVATE_NAME(A).                                { build->use_private_name(A); }

template(A) ::= TEMPLATE(A).                       { build->add_leaf(TemplateText, A); build->add(Template); }
template(A) ::= template_start(A) expression TEMPLATE_TAIL(B).
                                                       { build->extend_template(A, B); build->add(Template); }
template_start(A) ::= TEMPLATE_HEAD(A).                             { build->add_leaf(TemplateText, A); }
template_start(A) ::= template_start(A) expression TEMPLATE_MIDDLE(B).
                                                                    { build->extend_template(A, B); }

// ---- Lists: arguments, parameters, and whatever stands in parentheses

list(A) ::= .                                                       { A = Actions::kEmptyList; }
list(A) ::= items(A).
list(A) ::= items(A) COMMA(B).                                      { Actions::end_with_comma(A, B); }

items(A) ::= assignment(A).
items(A) ::= spread(A).
items(A) ::= items(A) COMMA assignment(B).                          { Actions::append(A, B); }
items(A) ::= items(A) COMMA spread(B).                              { Actions::append(A, B); }

spread(A) ::= ELLIPSIS(A) assignment(B).                            { build->spread(A, B); }

array(A) ::= LBRACKET(A) holes RBRACKET.                    { build->literal(A, Array, Actions::kEmptyList); }
array(A) ::= LBRACKET(A) elements(B) RBRACKET.                      { build->literal(A, Array, B); }
array(A) ::= LBRACKET(A) elements(B) COMMA(C) holes RBRACKET.
                                               { Actions::end_with_comma(B, C); build->literal(A, Array, B); }

elements(A) ::= holes assignment(B).                                { A = B; }
elements(A) ::= holes spread(B).                                    { A = B; }
elements(A) ::= elements(A) COMMA holes assignment(B).              { Actions::append(A, B); }
elements(A) ::= elements(A) COMMA holes spread(B).                  { Actions::append(A, B); }

holes ::= .
holes ::= holes COMMA(A).                                           { build->add_leaf(Absent, A); }

object(A) ::= OBJECT_LBRACE(A) RBRACE.                     { build->literal(A, Object, Actions::kEmptyList); }
object(A) ::= OBJECT_LBRACE(A) properties(B) RBRACE.                { build->literal(A, Object, B); }
object(A) ::= OBJECT_LBRACE(A) properties(B) COMMA(C) RBRACE.
                                              { Actions::end_with_comma(B, C); build->literal(A, Object, B); }

properties(A) ::= property(A).
properties(A) ::= properties(A) COMMA property(B).                  { build->append_property(A, B); }

property(A) ::= key(A) COLON(O) assignment(B).                      { build->property(A, O, B); }
property(A) ::= shorthand(A).                                       { build->add(Shorthand); }
property(A) ::= shorthand(A) ASSIGN(B) assignment(C).               { build->shorthand_default(A, B, C); }
property(A) ::= ELLIPSIS(A) assignment(B).                          { build->spread_properties(A, B); }
property(A) ::= method_head(A) parameters function_body.            { build->close_function(A, Method); }

shorthand(A) ::= NAME(A).                                           { build->variable(A, true); }

key(A) ::= NAME(A).                                                 { build->add_leaf(Key, A); }
key(A) ::= RESERVED|FUNCTION_VALUE|CLASS_VALUE(A).                  { build->add_leaf(Key, A); }
key(A) ::= STRING(A).                                               { build->add_leaf(String, A); }
key(A) ::= NUMBER(A).                                               { build->add_leaf(Number, A); }
key(A) ::= PRIVATE_NAME(A).                                         { build->add_leaf(PrivateName, A); }
key(A) ::= LBRACKET(A) assignment RBRACKET.                         { build->computed_key(A); }

// ---- Functions. A head opens the function's scope.

arrow_head(A) ::= operand(A) ARROW.                                 { build->open_arrow(A); }
arrow_head(A) ::= ASYNC(A) variable(B) ARROW.                       { build->open_async_arrow(A, B); }

function_value_head(A) ::= function_value(A) star(B) function_name(C) parameters_start.
                                                                    { build->open_function_value(A, B, C); }
function_value(A) ::= FUNCTION_VALUE(A).
function_value(A) ::= ASYNC(A) FUNCTION_VALUE.                      { A.flags = trait::kAsync; }

function_head(A) ::= function(A) star(B) function_name(C) parameters_start(D).
                                                             { build->open_function_declaration(A, B, C, D); }
function(A) ::= FUNCTION(A).
function(A) ::= ASYNC(A) FUNCTION.                                  { A.flags = trait::kAsync; }

star(A) ::= .                                                       { A = kAbsent; }
star(A) ::= STAR(A).                                                { A.flags = trait::kGenerator; }

function_name(A) ::= .                                              { A = kAbsent; }
function_name(A) ::= NAME|YIELD|AWAIT|ESCAPED_OPERATOR(A).          { build->add_leaf(Key, A); }

method_head(A) ::= signature(A).                                    { build->open_method(A); }

signature(A) ::= key(A) parameters_start.                           { A.flags = 0; }
signature(A) ::= modifier(B) key(C) parameters_start.               { A = Actions::with_traits(C, B); }

modifier(A) ::= ACCESSOR(A).                                        { build->accessor(A); }
modifier(A) ::= STAR(A).                                            { A.flags = trait::kGenerator; }
modifier(A) ::= async(A).                                           { A.flags = trait::kAsync; }
modifier(A) ::= async(A) STAR.                                { A.flags = trait::kAsync | trait::kGenerator; }

parameters_start(A) ::= LPAREN(A).
parameters ::= list(A) RPAREN(B).                                   { build->parameters(A, B); }

function_body ::= body_start body RBRACE.                           { build->close_body(); }
body_start ::= LBRACE(A).                                           { build->open_body(A); }

body ::= .
body ::= body item(A).                                              { build->extend_body(A); }

// ---- Classes

class_value_head(A) ::= CLASS_VALUE(A).                             { build->open_class(A, kAbsent); }
class_value_head(A) ::= CLASS_VALUE(A) NAME(B).                     { build->open_class(A, B); }
class_head(A) ::= CLASS(B) NAME(C).                               { A = build->open_class_declaration(B, C); }

class_body ::= members RBRACE.

members ::= LBRACE(A).                                              { build->open_members(A, false); }
members ::= EXTENDS operand LBRACE(A).                              { build->open_members(A, true); }
members ::= members SEMICOLON.
members ::= members member.

member ::= class_method_head parameters function_body.              { build->close_function(Method); }
member ::= placement(A) key(B) semicolon.                           { build->field(A, B); build->add(Field); }
member ::= field_head assignment semicolon.                         { build->close_function(Field); }
member ::= static_block_head statements RBRACE.                     { build->close_static_block(); }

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
statement(A) ::= expression(A) semicolon.                           { build->add(ExpressionStatement); }
statement(A) ::= SEMICOLON(A).                                      { build->statement(A, EmptyStatement); }
statement(A) ::= block(A).
statement(A) ::= declarations(A) semicolon.                         { build->declaration_statement(A); }
statement(A) ::= function_head(A) parameters function_body.    { build->close_function(FunctionDeclaration); }
statement(A) ::= class_head(A) class_body.             { build->close_class(); build->add(ClassDeclaration); }
statement(A) ::= label(A) statement(B).                             { build->close_label(A, B); }
statement(A) ::= IF(A) condition statement(B). [UNFINISHED]         { build->branch(A, B, kAbsent); }
statement(A) ::= IF(A) condition statement(B) ELSE statement(C).    { build->branch(A, B, C); }
statement(A) ::= loop_head(A) statement(B).                         { build->close_loop(A, Loop, B); }
statement(A) ::= do(A) statement(B) WHILE condition. [UNFINISHED]   { build->close_loop(A, DoWhile, B); }
statement(A) ::= do(A) statement(B) WHILE condition SEMICOLON.      { build->close_loop(A, DoWhile, B); }
statement(A) ::= cases(A) RBRACE.                                   { build->close_switch(A); }
statement(A) ::= with_head(A) statement(B).                         { build->close_with(A, B); }
statement(A) ::= TRY(A) block handlers.                             { build->statement(A, Try); }
statement(A) ::= BREAK(A) jump_target(B) semicolon.                 { build->break_out(A, B); }
statement(A) ::= CONTINUE(A) jump_target(B) semicolon.              { build->continue_loop(A, B); }
statement(A) ::= RETURN(A) semicolon.                               { build->leave_function(A); }
statement(A) ::= RETURN(A) expression semicolon.                    { build->leave_function(A); }
statement(A) ::= THROW(A) expression semicolon.                     { build->statement(A, Throw); }
statement(A) ::= DEBUGGER(A) semicolon.                             { build->statement(A, Jump); }

block(A) ::= block_start(A) statements RBRACE.                      { build->close_block(A); }
block_start(A) ::= LBRACE(A).                                       { build->open_block(A); }

condition ::= LPAREN expression RPAREN.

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

any_declarations(A) ::= declarations(A).                            { build->add_declarations(A); }
any_declarations(A) ::= let_declarations(A).                        { build->add_declarations(A); }

binding(A) ::= variable(A).
binding(A) ::= array(A).
binding(A) ::= object(A).

initializer(A) ::= .                                                { A = kAbsent; }
initializer(A) ::= ASSIGN assignment(B).                            { A = B; }

// The driver turns an `in` that ends the first part of a `for` head into FOR_IN.
loop_head(A) ::= while(A) condition.                                { build->add(WhileHead); }
loop_head(A) ::= for(A) for_start SEMICOLON for_part SEMICOLON for_part RPAREN.
                                                              { build->refuse_await(A); build->add(ForHead); }
loop_head(A) ::= for(A) operand(B) FOR_IN expression(C) RPAREN.     { build->assign_keys(A, B, C); }
loop_head(A) ::= for(A) operand(B) OF assignment(C) RPAREN.         { build->assign_values(A, B, C); }
loop_head(A) ::= for(A) any_declarations(B) FOR_IN expression RPAREN.
                                                                    { build->declare_keys(A, B); }
loop_head(A) ::= for(A) any_declarations(B) OF assignment RPAREN.   { build->declare_values(A, B); }

for_start ::= for_part.
for_start ::= any_declarations(A).                                  { build->require_values(A); }

for_part ::= .                                                      { build->add(Absent); }
for_part ::= expression.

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

catch ::= CATCH block.                                              { build->add(Catch); }
catch ::= catch_head(A) statements RBRACE.                          { build->close_catch(A); }
catch_head(A) ::= CATCH LPAREN binding(B) RPAREN LBRACE(C).         { build->open_catch(B, A = C); }

// ---- TypeScript. These rules decide where a type may stand and what its erasure needs. They add no node:
// the text is parsed again once its types are gone.

%token_class field_type ANNOTATION|OPTIONAL_ANNOTATION|DEFINITE_ANNOTATION.

operation(A) ::= operation(A) ASSERTION(B).                         { build->assertion(A, B); }
operation(A) ::= ANGLES(A) operation(B). [NOT]                      { build->cast(A, B); }
operand(A) ::= operand(A) NON_NULL.                                 { build->qualify(A); }
operand(A) ::= operand(A) TYPE_ARGUMENTS.                           { build->instantiate(A); }
operand(A) ::= operand(A) OPTIONAL(O) TYPE_ARGUMENTS LPAREN list(B) RPAREN.
                                                                    { build->call(A, O, B); }

items(A) ::= typed_parameter(A).
items(A) ::= items(A) COMMA typed_parameter(B).                     { Actions::append(A, B); }

typed_parameter(A) ::= operand(A) ANNOTATION(T).                    { build->annotate(A, T); }
typed_parameter(A) ::= operand(A) OPTIONAL_ANNOTATION(T).           { build->annotate(A, T); }
typed_parameter(A) ::= operand(A) ANNOTATION(T) ASSIGN(O) assignment(B).
                                                            { build->assign(A, O, B); build->annotate(A, T); }
typed_parameter(A) ::= ELLIPSIS(A) operand(B) ANNOTATION(T).   { build->spread(A, B); build->annotate(A, T); }

arrow_head(A) ::= operand(A) ARROW_RESULT ARROW.                    { build->open_arrow(A); }
arrow_head(A) ::= ANGLES(A) operand(B) ARROW.                       { build->open_generic_arrow(A, B); }
arrow_head(A) ::= ANGLES(A) operand(B) ARROW_RESULT ARROW.          { build->open_generic_arrow(A, B); }

parameters_start(A) ::= TYPE_PARAMETERS LPAREN(B).                  { A = B; }
parameters ::= THIS_PARAMETER list(A) RPAREN(B).                    { build->parameters(A, B); }
parameters ::= parameters RESULT.

class_value_head(A) ::= class_value_head(A) TYPE_PARAMETERS.
class_head(A) ::= class_head(A) TYPE_PARAMETERS.
members ::= IMPLEMENTS LBRACE(A).                                   { build->open_members(A, false); }
members ::= EXTENDS operand IMPLEMENTS LBRACE(A).                   { build->open_members(A, true); }
placement(A) ::= placement(A) TYPE_MODIFIER.
placement(A) ::= ACCESS_MODIFIER.                                   { A = kAbsent; }
placement(A) ::= ACCESS_MODIFIER STATIC(B).                         { A = B; A.flags = trait::kStatic; }
member ::= placement(A) key(B) field_type semicolon.                { build->field(A, B); }
field_head ::= placement(A) key(B) field_type ASSIGN.               { build->open_field_value(A, B); }

binding(A) ::= binding(A) ANNOTATION|DEFINITE_ANNOTATION.
item(A) ::= TYPE_ALIAS(A) semicolon.
item(A) ::= INTERFACE(A).
