//! What some words say of a grid's role.

use crate::paste::block::Name;
use crate::paste::tokens::is_word_char;
use crate::role::Role;

/// Words that say nothing in a label.
const FILLERS: &str = "a an the this that is my our grid array matrix tensor np out rows new int vector arrayOf 이 가 은 는 배열";

/// One piece of the text before a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'t> {
    /// A string keeps its quotes.
    Word(&'t str),
    Assign(&'t str),
    Comma,
}

/// The role that a text speaks of, unless it speaks of both. A string may have JSON's escapes.
pub(in crate::paste) fn role_of(text: &str) -> Option<Role> {
    Role::in_name(&unquoted(text))
}

fn unquoted(text: &str) -> String {
    serde_json::from_str(text)
        .unwrap_or_else(|_| text.trim_matches(['"', '\'', '*', '`', ' ']).to_owned())
}

fn is_exact(word: &str) -> bool {
    ["key", "lock", "열쇠", "자물쇠"].iter().any(|name| unquoted(word).eq_ignore_ascii_case(name))
}

/// How many words it has, without numbers and fillers.
pub(super) fn weight(text: &str) -> usize {
    let words =
        text.split(|c| !is_word_char(c)).filter(|word| word.starts_with(char::is_alphabetic));
    words
        .filter(|word| {
            word.len() > 1 && !FILLERS.split(' ').any(|filler| filler.eq_ignore_ascii_case(word))
        })
        .count()
}

pub(super) fn words_of(pieces: &[Piece<'_>]) -> String {
    let word =
        |piece: &Piece<'_>| if let Piece::Word(word) = piece { Some(unquoted(word)) } else { None };
    pieces.iter().filter_map(word).collect::<Vec<_>>().join(" ")
}

/// The name that `pieces` give to a grid right after them.
pub(super) fn name_in(pieces: &[Piece<'_>], is_in_braces: bool) -> Name {
    let is_mark = |piece: &Piece<'_>| !matches!(piece, Piece::Word(_));
    let last_mark = pieces.iter().rposition(is_mark);
    let Some((position, Piece::Assign(sign))) =
        last_mark.map(|position| (position, pieces[position]))
    else {
        // `for dy, dx in [(0, 1), (1, 0)]` is no case.
        let is_code = matches!(pieces.last(), Some(Piece::Word("in" | "return")));
        let after_values = pieces.iter().rposition(|piece| matches!(piece, Piece::Assign(_)));
        let words = words_of(&pieces[after_values.and(last_mark).unwrap_or(0)..]);
        return if is_code {
            Name::Other
        } else {
            Role::in_name(&words).map_or(Name::None, Name::Role)
        };
    };
    let start = pieces[..position].iter().rposition(is_mark).map_or(0, |mark| mark + 1);
    let target = &pieces[start..position];
    let last_word = if let Some(Piece::Word(word)) = target.last() { word } else { "" };
    let is_field = sign == ":" && (is_in_braces || last_word.starts_with(['"', '\'']));
    let is_binding = sign != ":" || is_field;
    // After a title that has both roles, as in `Lock and Key  key =`, the last word decides.
    let role = Role::in_name(&words_of(target)).or(role_of(last_word).filter(|_| is_binding));
    match role {
        Some(role) if is_field && is_exact(last_word) => Name::Field(role),
        Some(role) => Name::Role(role),
        // The `=` of `val key: Array<IntArray> =`.
        None if !is_field
            && start > 0
            && pieces[start - 1] == Piece::Assign(":")
            && let name @ (Name::Role(_) | Name::Field(_)) = name_in(&pieces[..start], false) =>
        {
            name
        }
        None if is_field => Name::OtherField,
        None if is_binding => Name::Other,
        // A caption such as `Input:` names nothing.
        None => name_in(&pieces[position + 1..], false),
    }
}

/// If a line lists both roles, as a table's header or `lock, key` does, the one that comes first.
pub(in crate::paste) fn first_of_both(line: &str) -> Option<Role> {
    if line.len() > 300 || Role::mentions(line) != [true; 2] || line.contains(['=', ':']) {
        return None;
    }
    let delimited: Vec<&str> =
        line.split([',', '\t', '|', ';']).flat_map(|field| field.split("  ")).collect();
    let is_a_title = |field: &&str| Role::mentions(field) == [true; 2];
    let fields = if delimited.iter().any(is_a_title) {
        // Only spaces part the names. "Lock and Key" and "자물쇠와 열쇠" are no header.
        let words: Vec<&str> = line.split_whitespace().filter(|&word| word != "#").collect();
        let is_prose = |word: &&str| {
            matches!(&*word.to_lowercase(), "and" | "or" | "&" | "the" | "with" | "및")
                || (role_of(word).is_some() && !is_exact(word))
        };
        (words.len() <= 5 && !words.iter().any(is_prose)).then_some(words)?
    } else {
        delimited
    };
    let is_a_name = |field: &&str| {
        field.split_whitespace().count() <= 3 && field.contains('(') == field.contains(')')
    };
    let named: Vec<&str> =
        fields.into_iter().filter(is_a_name).filter(|field| role_of(field).is_some()).collect();
    // `lock_size, key, lock`.
    let position = |role| {
        let has_role = |field: &&str| role_of(field) == Some(role);
        let exact = named.iter().position(|field| has_role(field) && is_exact(field));
        exact.or(named.iter().rposition(has_role))
    };
    Some(if position(Role::Key)? < position(Role::Lock)? { Role::Key } else { Role::Lock })
}
