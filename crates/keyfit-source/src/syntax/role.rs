//! What nodes and values are, in terms that hold for every language.

/// What a node is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Class,
    Function,
    Lambda,
    Parameters,
    Parameter,
    Type,
    /// Statements. Every body and every branch is one, with or without braces.
    Block(Fence),
    /// `for (start; condition; step)`.
    CountingLoop,
    /// `for x in xs`.
    EachLoop,
    While,
    If,
    /// `else` or `elif`, in the grammars that have a node for it.
    Else,
    Case,
    Return,
    Break,
    Continue,
    ExpressionStatement,
    Declaration,
    /// One variable of a declaration, with its first value.
    Declarator,
    /// What surrounds the names that are being bound: `&row`, `[r, c]`.
    Pattern,
    Assignment,
    /// `i++`.
    Step,
    Comprehension,
    /// The `for x in xs` of a comprehension.
    ForClause,
    Ternary,
    Binary,
    Unary,
    Parentheses,
    Call,
    Arguments,
    Subscript,
    Slice,
    Member,
    /// A tuple or a list, written out.
    Sequence,
    /// A variable.
    Name,
    /// Any other name: of a function, a field or a keyword argument.
    Label,
    Number,
    Boolean,
    Text,
    /// A keyword, an operator or a bracket.
    Token,
    Other,
}

/// What holds the statements of a block together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fence {
    Braces,
    /// Indentation, a `case` label, or the braces of a lambda.
    Surroundings,
    /// Nothing: a second statement would need braces, or in Python a line of its own.
    None,
}

/// What kind of value an expression has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Boolean,
    /// Rows of numbers.
    Grid,
    /// Any other collection.
    List,
    Text,
    Unknown,
}
