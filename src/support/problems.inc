// Every diagnostic: PROBLEM(name, stable code, severity, what is wrong, how to fix it).
// {1} and {2} stand for details. docs/diagnostics.md lists them for users.
// clang-format off

// Limits
PROBLEM(InputTooLarge, "input-too-large", Error, "the input is larger than 64 MiB", "split it into smaller components")
PROBLEM(OutputTooLarge, "output-too-large", Error, "the output would be too large", "split the template into smaller components")
PROBLEM(TemplateTooLarge, "template-too-large", Error, "the template is too large: {1}", "split it into smaller components")
PROBLEM(ExpressionTooLarge, "expression-too-large", Error, "this expression has more than 1,000,000 tokens or 4,000,000 characters", "move it into a computed property or a method")
PROBLEM(TooManyErrors, "too-many-errors", Error, "there are more than 10,000 errors, and the rest are left out", "fix those that are shown first")
PROBLEM(TooManyTips, "too-many-tips", Tip, "there are more than 10,000 tips, and the rest are left out", "see to those that are shown first")
PROBLEM(NoThread, "no-thread", Error, "elements nested more than 64 deep need a thread, and the system refused to start one", "raise the limit on threads or memory, or move inner elements into a component")
PROBLEM(NestingTooDeep, "nesting-too-deep", Error, "elements are nested more than 2,000 deep", "close the open elements, or move inner ones into a component")
PROBLEM(ExpressionTooDeep, "expression-too-deep", Error, "this expression is nested more than 500 deep", "move it into a computed property or a method")
PROBLEM(ExpressionTooAmbiguous, "expression-too-ambiguous", Error, "too much of this expression could be either a type or a value", "add parentheses, or move it into a computed property or a method")
PROBLEM(TooManyOpenInterpolations, "too-many-open-interpolations", Error, "too many interpolations start a long expression that never ends", "close them, or put v-pre on elements that only show the delimiters")

// Options
PROBLEM(UnsupportedVue, "unsupported-vue-version", Error, "vtc compiles for Vue 2.6.10 to 2.7, and this Vue is another", "upgrade Vue to 2.6.14 or 2.7.16, or set vueVersion to the Vue that will run the code")

// Markup
PROBLEM(MalformedTag, "malformed-tag", Error, "this cannot stand in the tag <{1}>", "remove it, or put the whole attribute value in quotes")
PROBLEM(UnclosedTag, "unclosed-tag", Error, "the tag {1} has no closing >", "add the >, or write &lt; for a < that is text")
PROBLEM(UnclosedQuote, "unclosed-quote", Error, "the value of {1} has no closing quote", "add the quote")
PROBLEM(ExtraQuote, "extra-quote", Tip, "the value of {1} has a second closing quote", "remove it")
PROBLEM(UnclosedComment, "unclosed-comment", Error, "this {1} is never closed", "end it with {2}")
PROBLEM(MissingEndTag, "missing-end-tag", Error, "<{1}> is never closed", "add </{1}>, or write <{1} /> if it has no content")
PROBLEM(StrayEndTag, "stray-end-tag", Tip, "</{1}> closes nothing, because no <{1}> is open here", "remove it, or move the content that ended the element early")
PROBLEM(TextInEndTag, "text-in-end-tag", Tip, "text inside the end tag </{1}> is ignored", "remove it")
PROBLEM(CdataInHtml, "cdata-in-html", Tip, "outside SVG and MathML, a CDATA section is a comment", "write the text without it")
PROBLEM(DuplicateAttribute, "duplicate-attribute", Error, "{1} is set twice, so its first value is lost", "keep one of the two")
PROBLEM(RepeatedAttribute, "repeated-attribute", Tip, "{1} already stands on this element, with no value", "keep one of the two")
PROBLEM(MissingSemicolon, "missing-semicolon", Tip, "the style before \"{1}\" has no ; at its end", "add it")
PROBLEM(SideEffectTag, "side-effect-tag", Error, "a template cannot hold <{1}>, so it is left out", "move it to its own block of the component")
PROBLEM(InterpolationInAttribute, "interpolation-in-attribute", Error, "the attribute {1} holds an interpolation, which works only in text", "bind it: :{1}=\"expression\"")

// The root
PROBLEM(TextOutsideRoot, "text-outside-root", Error, "the text \"{1}\" is outside the root element and would be lost", "wrap the whole template in one element")
PROBLEM(MultipleRoots, "multiple-roots", Error, "<{1}> is a second root element and would be lost", "wrap the roots in one element, or chain them with v-if and v-else")
PROBLEM(FragmentRoot, "fragment-root", Error, "the root cannot be <{1}>, which stands for any number of nodes", "wrap it in an element")
PROBLEM(LoopOnRoot, "loop-on-root", Error, "v-for would give the component several roots", "wrap this element in another")
PROBLEM(InlineTemplateRoots, "inline-template-roots", Error, "an inline-template needs one element as its content, and nothing else", "wrap the content in one element")

// Expressions
PROBLEM(InvalidExpression, "invalid-expression", Error, "invalid JavaScript in \"{1}\"", "{2}")
PROBLEM(TypeScript, "typescript-in-template", Error, "\"{1}\" has TypeScript that a template cannot hold", "{2}")
PROBLEM(NotStrict, "not-strict-mode", Error, "\"{1}\" cannot stand in a module, which runs in strict mode", "{2}")
PROBLEM(NewerSyntax, "newer-syntax", Tip, "{1} stays as written, and Vue 2.6's toolchain expects {2} here", "move it into a computed property or a method")
PROBLEM(MissingExpression, "missing-expression", Error, "{1} has no expression", "give it one, or remove it")
PROBLEM(IgnoredEmptyValue, "empty-value", Tip, "{1} is empty and has no effect", "give it an expression, or remove it")
PROBLEM(InvalidFilter, "invalid-filter", Error, "\"{1}\" cannot be the name of a filter", "put the expression in parentheses if | means bitwise OR")
PROBLEM(DoubtfulFilter, "doubtful-filter", Tip, "| starts a filter here, and \"{1}\" does not look like the name of one", "put the expression in parentheses if | means bitwise OR")
PROBLEM(StrayComma, "stray-comma", Tip, "a comma outside all brackets splits \"{1}\", and only one part counts", "remove the other parts, or put the whole in brackets")
PROBLEM(TripleBraces, "triple-braces", Tip, "this shows an object as text, and does not insert HTML", "use v-html for HTML, or two braces for text")
PROBLEM(DeleteAsCall, "delete-as-call", Tip, "delete is an operator, so this removes a property and calls no method", "give the method another name, or drop the parentheses if you mean the operator")
PROBLEM(DynamicArgumentCharacters, "dynamic-argument-characters", Tip, "a browser cannot read {1} as one attribute name", "keep spaces, quotes and / out of the brackets, or use a computed property")

// Conditions and loops
PROBLEM(ElseWithoutIf, "else-without-if", Error, "{1} has no v-if before it", "move this element directly after the one with v-if")
PROBLEM(ElseAfterElse, "else-after-else", Tip, "this branch follows v-else and is never rendered", "make the earlier branch a v-else-if")
PROBLEM(IfWithElse, "if-with-else", Tip, "{1} does nothing on an element that has v-if", "use v-else-if for a branch with a condition")
PROBLEM(TextBetweenBranches, "text-between-branches", Error, "the text \"{1}\" stands between two branches of a v-if and would be lost", "move it into a branch, or out of the chain")
PROBLEM(CommentBetweenBranches, "comment-between-branches", Tip, "a comment between two branches of a v-if is not rendered", "move it into a branch")
PROBLEM(InvalidLoop, "invalid-v-for", Error, "v-for=\"{1}\" does not name an item and a list", "write it as \"item in list\" or \"(item, index) in list\"")
PROBLEM(LoopWithoutKey, "v-for-without-key", Tip, "the components <{1}> in this list have no key, so Vue may mix up their state", "add :key with a value that identifies the item")
PROBLEM(IndexAsTransitionKey, "index-as-transition-key", Tip, "<transition-group> cannot follow items that are keyed by their index", "use a key that identifies the item")
PROBLEM(UselessKey, "useless-key", Tip, "<{1}> renders no element, so its key does nothing", "put the key on the elements inside or around it")
PROBLEM(OnceWithoutKey, "once-without-key", Tip, "v-once does nothing inside a v-for that has no key", "add :key to the element with v-for")
PROBLEM(OnceInScope, "once-in-scope", Tip, "v-once does nothing here, because the element reads a variable of a slot or loop", "remove v-once, or move it outside the slot or loop")

// Listeners and v-model
PROBLEM(PassiveWithPrevent, "passive-with-prevent", Tip, "browsers ignore .prevent in a .passive listener", "remove one of the two modifiers")
PROBLEM(ListenerObjectModifiers, "v-on-object-modifiers", Tip, "modifiers do nothing on v-on with an object", "write a separate listener for each event that needs them")
PROBLEM(NotAssignable, "not-assignable", Error, "{1} cannot assign to \"{2}\"", "use a variable or a property, or a computed property with a setter")
PROBLEM(ReadOnlyTarget, "doubtful-target", Tip, "\"{2}\" is not a variable or a property, so {1} only reads it", "use a computed property with a setter")
PROBLEM(ModelOnAlias, "model-on-alias", Error, "{1} is a variable of v-for, so assigning to it does not change the list", "bind list[index], or a property of the item")
PROBLEM(ModelOnFileInput, "model-on-file-input", Error, "v-model cannot set the value of a file input", "listen to @change instead")
PROBLEM(ModelWithValue, "model-with-value", Error, "v-model sets the value of this element, so {1} would be lost", "remove one of the two")
PROBLEM(ModelOnElement, "model-on-element", Tip, "<{1}> is neither a form control nor a component, so v-model does nothing", "bind the content and listen to @input, or make it a component")

// Slots
PROBLEM(ScopeAttribute, "scope-attribute", Tip, "scope is the old name of slot-scope", "use v-slot")
PROBLEM(SlotScopeWithLoop, "slot-scope-with-v-for", Tip, "v-for repeats this whole slot and cannot read its slot-scope", "put the slot on a <template> around the element")
PROBLEM(MixedSlotSyntax, "mixed-slot-syntax", Error, "{1} overrides the slot or slot-scope on the same element", "keep only v-slot")
PROBLEM(SlotOutsideComponent, "slot-outside-component", Error, "this slot is not a direct child of a component and would be lost", "move it directly inside the component that renders it")
PROBLEM(SlotOnElement, "slot-on-element", Error, "<{1}> takes no slots, so its content would be lost", "put v-slot on a component, or on a <template> inside one")
PROBLEM(SlotAroundSlots, "slot-around-slots", Error, "v-slot on a component cannot be combined with other slots inside it", "give this slot a <template> of its own")
PROBLEM(MissingSlotName, "missing-slot-name", Error, "# has no slot name", "write #default or another name")
PROBLEM(OverriddenSlot, "overridden-slot", Tip, "a later slot of the same name always replaces this one", "rename one of the two, or give the later one a v-if")
PROBLEM(ContentBesideDefaultSlot, "content-beside-default-slot", Tip, "the default slot has a <template> of its own, so <slot> does not render this content", "move it into that <template>")
PROBLEM(ConditionReadsSlotProp, "condition-reads-slot-prop", Tip, "this condition is tested outside the slot, so {1} is not the slot's prop", "move the condition onto a <template> inside the slot")
PROBLEM(SlotInPlainBranch, "slot-in-plain-branch", Tip, "this branch is a slot, but the v-if before it is not, so it is not passed as one", "make every branch a slot, or put the branches inside one slot")

// Hooks and other compilers
PROBLEM(UnsupportedChange, "unsupported-hook-change", Error, "a hook changed \"{1}\" on <{2}>, which vtc cannot apply", "change another field, or change the attributes in preTransformNode")
PROBLEM(InvalidGeneratedCode, "invalid-generated-code", Error, "a hook or custom compiler gave invalid JavaScript near \"{1}\"", "{2}")

// .vue files
PROBLEM(UnclosedBlock, "unclosed-block", Error, "the block <{1}> is never closed", "add </{1}>")

// Whole files and calls of the libraries. docs/cli.md lists these, and all below. A code may have several wordings.
PROBLEM(InvalidOption, "invalid-option", Error, "{1}", "change the options")
PROBLEM(NotUtf8, "not-utf8", Error, "the file is not UTF-8: {1}", "save the file as UTF-8")
PROBLEM(EmptyTemplate, "empty-template", Tip, "the template is empty, so it renders an empty <div>", "give it a root element")
PROBLEM(NoTemplate, "no-template", Tip, "this component has no <template> block, so there is nothing to compile", "put its markup inside <template>, unless its script has a render function")
PROBLEM(ReplacedTemplate, "replaced-template", Tip, "a later <template> block replaces this one", "keep one of the two")
PROBLEM(ExternalTemplate, "external-template", Error, "the template is in another file", "read that file and compile it")
PROBLEM(ContentBesideSrc, "content-beside-src", Tip, "src replaces the content of this block", "remove one of the two")
PROBLEM(TemplateLanguage, "template-language", Error, "this template is not HTML, and needs a preprocessor", "turn it into HTML first, or use compileTemplate with preprocessLang in Node, as vue-loader and Vite do")
PROBLEM(ScriptSetup, "script-setup", Error, "the template's code depends on the names that <script setup> declares", "build this file with vue-loader or Vite, or pass the bindings from compileScript (--bindings)")
PROBLEM(MissingScopeId, "missing-scope-id", Tip, "the server code lacks the attribute that these scoped styles select", "pass the component's scope ID (--scope-id)")
PROBLEM(RequireInModule, "require-in-es-module", Tip, "an ES module has no require, unless webpack bundles it", "use the format cjs, or import assets (--assets) and give require one string literal")

// The command's files
PROBLEM(NoInput, "no-input", Error, "this folder holds no .vue or .html file", "check the path")
PROBLEM(CannotRead, "cannot-read", Error, "cannot read it: {1}", "check the path and its permissions")
PROBLEM(CannotWrite, "cannot-write", Error, "cannot write {1}: {2}", "check the output folder, its permissions and its free space")
PROBLEM(UnreadableSrc, "template-src", Error, "cannot read {1}: {2}", "correct the path")
PROBLEM(AliasInSrc, "template-src", Error, "only a bundler can resolve the alias in {1}", "write a relative path, or build this file with vue-loader or Vite")
PROBLEM(SrcIsNoTemplate, "template-src", Error, "{1} is not a template file", "name an .html file")
PROBLEM(SharedOutput, "output-conflict", Error, "{1} would also be the output of {2}", "name a folder that holds both, or build them into separate folders")
PROBLEM(OutputOverInput, "output-conflict", Error, "writing {1} would replace the input {2}", "choose another output folder")
