//! For each language, the role of each kind of node in its grammar.

use super::Fence;
use super::Role::{self, *};
use crate::Language;

/// Roles, each with the kinds of node that play it, separated by spaces.
type Table = &'static [(Role, &'static str)];

/// The kinds that mean the same in every grammar that has them.
const COMMON: Table = &[
    (
        Class,
        "class_declaration class_definition object_declaration struct_specifier class_specifier",
    ),
    (Function, "function_definition function_declaration"),
    (Lambda, "lambda_expression"),
    (Parameters, "formal_parameters lambda_parameters"),
    (Block(Fence::Braces), "block"),
    (CountingLoop, "for_statement"),
    (While, "while_statement do_statement"),
    (If, "if_statement"),
    (Else, "else_clause"),
    (Return, "return_statement"),
    (Break, "break_statement"),
    (Continue, "continue_statement"),
    (ExpressionStatement, "expression_statement"),
    (Declarator, "variable_declarator"),
    (Assignment, "assignment assignment_expression"),
    (Step, "update_expression"),
    (Ternary, "conditional_expression ternary_expression"),
    (Binary, "binary_expression"),
    (Unary, "unary_expression"),
    (Parentheses, "parenthesized_expression"),
    (Call, "call_expression"),
    (Arguments, "argument_list"),
    (Subscript, "subscript_expression"),
    (Name, "identifier"),
    (Number, "number_literal"),
    (Boolean, "true false"),
    (Text, "string string_literal"),
];

const PYTHON: Table = &[
    (Lambda, "lambda"),
    (Parameters, "parameters"),
    (Parameter, "typed_parameter default_parameter typed_default_parameter"),
    (Type, "type"),
    (Block(Fence::Surroundings), "block"),
    (EachLoop, "for_statement"),
    (Else, "elif_clause"),
    (Pattern, "pattern_list tuple_pattern list_pattern"),
    (Assignment, "augmented_assignment"),
    (
        Comprehension,
        "list_comprehension set_comprehension dictionary_comprehension generator_expression",
    ),
    (ForClause, "for_in_clause"),
    (Binary, "binary_operator boolean_operator comparison_operator"),
    (Unary, "unary_operator not_operator"),
    (Call, "call"),
    (Subscript, "subscript"),
    (Slice, "slice"),
    (Member, "attribute"),
    (Sequence, "tuple list expression_list"),
    (Number, "integer"),
];

const JAVASCRIPT: Table = &[
    (Function, "method_definition generator_function_declaration"),
    (Lambda, "arrow_function function_expression"),
    (Parameter, "assignment_pattern"),
    (Block(Fence::Braces), "statement_block"),
    (EachLoop, "for_in_statement"),
    (Case, "switch_case switch_default"),
    (Declaration, "lexical_declaration variable_declaration"),
    (Pattern, "array_pattern object_pattern"),
    (Assignment, "augmented_assignment_expression"),
    (Call, "new_expression"),
    (Arguments, "arguments"),
    (Member, "member_expression"),
    (Sequence, "array"),
    (Name, "shorthand_property_identifier_pattern"),
    (Label, "property_identifier"),
    (Number, "number"),
    (Text, "template_string"),
];

const CPP: Table = &[
    (Parameters, "parameter_list"),
    (Parameter, "parameter_declaration optional_parameter_declaration"),
    (Type, "template_argument_list sizeof_expression"),
    (Block(Fence::Braces), "compound_statement"),
    (EachLoop, "for_range_loop"),
    (Case, "case_statement"),
    (Declaration, "declaration"),
    (Declarator, "init_declarator"),
    (
        Pattern,
        "reference_declarator pointer_declarator array_declarator function_declarator \
         structured_binding_declarator",
    ),
    (Parentheses, "condition_clause"),
    (Member, "field_expression qualified_identifier"),
    (Sequence, "initializer_list"),
    (Label, "field_identifier"),
];

const JAVA: Table = &[
    (Function, "method_declaration constructor_declaration"),
    (Parameters, "inferred_parameters"),
    (Parameter, "formal_parameter"),
    (Block(Fence::Braces), "constructor_body"),
    (EachLoop, "enhanced_for_statement"),
    (Case, "switch_block_statement_group"),
    (Declaration, "local_variable_declaration field_declaration"),
    (Call, "method_invocation object_creation_expression"),
    (Subscript, "array_access"),
    (Member, "field_access"),
    (Sequence, "array_initializer"),
    (Number, "decimal_integer_literal"),
];

const KOTLIN: Table = &[
    (Lambda, "lambda_literal"),
    (Parameters, "function_value_parameters"),
    (Parameter, "parameter"),
    (Type, "user_type nullable_type"),
    (EachLoop, "for_statement"),
    (While, "do_while_statement"),
    (If, "if_expression"),
    (Case, "when_entry"),
    (Return, "return_expression"),
    (Declaration, "property_declaration"),
    (Pattern, "variable_declaration multi_variable_declaration"),
    (Binary, "infix_expression range_expression in_expression"),
    (Arguments, "value_arguments"),
    (Subscript, "index_expression"),
    (Member, "navigation_expression"),
];

/// Wrappers whose children take their place.
pub(super) const WRAPPERS: [&str; 4] =
    ["value_argument", "function_body", "annotated_lambda", "subscript_argument_list"];

pub(super) fn role_of(language: Language, kind: &str) -> Role {
    let own = match language {
        Language::Python => PYTHON,
        Language::JavaScript => JAVASCRIPT,
        Language::Cpp => CPP,
        Language::Java => JAVA,
        Language::Kotlin => KOTLIN,
    };
    let mut rows = own.iter().chain(COMMON);
    let row = rows.find(|(_, kinds)| kinds.split_whitespace().any(|own| own == kind));
    row.map_or(Other, |&(role, _)| role)
}
