//! Finds each bracket's partner. One without a partner is an error if a grid depends on it, and
//! otherwise only a symbol: prose has its `1)`, and a paste may start or end within a block of code.

use super::text::Flaw;
use super::tokens::{Kind, Tokens};
use crate::error::Problem;

const MAX_DEPTH: usize = 64;

pub(super) fn match_up(tokens: &mut Tokens<'_>) -> Result<(), Flaw> {
    let mut open: Vec<usize> = Vec::new();
    for index in 0..tokens.list.len() {
        let at = tokens.list[index].start();
        match tokens.kind(index) {
            Kind::Open if open.len() == MAX_DEPTH => return Err((at, Problem::TooDeep(MAX_DEPTH))),
            Kind::Open => open.push(index),
            Kind::Close => {
                let closer = tokens.text_of(index);
                let closes = |&opener: &usize| {
                    matches!((tokens.text_of(opener), closer), ("[", "]") | ("{", "}") | ("(", ")"))
                };
                let Some(depth) = open.iter().rposition(closes) else {
                    let is_in_a_grid = open.iter().rev().take(2).any(|&opener| {
                        tokens.text_of(opener) != "(" && depth_of_cells(tokens, opener) == Some(2)
                    });
                    if is_in_a_grid || ends_a_grid(tokens, index) {
                        return Err((at, Problem::Unopened(closer.into())));
                    }
                    tokens.list[index].kind = Kind::Symbol;
                    continue;
                };
                give_up_on(tokens, &open[depth + 1..])?;
                (tokens.list[open[depth]].partner, tokens.list[index].partner) =
                    (index as u32, open[depth] as u32);
                open.truncate(depth);
            }
            _ => {}
        }
    }
    give_up_on(tokens, &open)
}

fn give_up_on(tokens: &mut Tokens<'_>, unclosed: &[usize]) -> Result<(), Flaw> {
    let depth = |&opener: &usize| depth_of_cells(tokens, opener);
    if unclosed.iter().any(|opener| depth(opener) >= Some(2))
        && let Some(&innermost) = unclosed.iter().rfind(|opener| depth(opener).is_some())
    {
        let problem = Problem::Unclosed(tokens.text_of(innermost).into());
        return Err((tokens.list[innermost].start(), problem));
    }
    unclosed.iter().for_each(|&opener| tokens.list[opener].kind = Kind::Symbol);
    Ok(())
}

/// If `opener` leads straight to a number, how many brackets deep that is: 2 for `[[1`.
fn depth_of_cells(tokens: &Tokens<'_>, opener: usize) -> Option<usize> {
    let mut depth = 0;
    for index in opener..tokens.list.len() {
        match tokens.kind(index) {
            Kind::Open => depth += 1,
            Kind::Numbers => return Some(depth),
            // The name of a field.
            Kind::Quoted | Kind::Word if tokens.text_of(index + 1) == ":" => {}
            Kind::Assign | Kind::Newline | Kind::Comment => {}
            _ => break,
        }
    }
    None
}

/// Whether `closer` stands as the last bracket of `[[1]]` does, or as one more after it.
fn ends_a_grid(tokens: &Tokens<'_>, closer: usize) -> bool {
    let mark = tokens.text_of(closer);
    let mut earlier = (0..closer)
        .rev()
        .filter(|&index| !tokens.list[index].is_filler() && tokens.kind(index) != Kind::Comma)
        .take(MAX_DEPTH);
    let follows_its_like =
        earlier.clone().next().is_some_and(|index| tokens.text_of(index) == mark);
    let follows_cells = earlier
        .find(|&index| tokens.text_of(index) != mark)
        .is_some_and(|index| tokens.kind(index) == Kind::Numbers);
    follows_cells && (mark == "]" || (mark == "}" && follows_its_like))
}
