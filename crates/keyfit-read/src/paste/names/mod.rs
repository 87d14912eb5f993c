//! Gives each block the role that the words around it speak of. The first of these that has one counts:
//!
//! 1. the label before it, on its own line or just above;
//! 2. a remark of one word after it, as in `<- lock`, or a caption below each grid;
//! 3. the label before the brackets around it: `key = np.array(…)`;
//! 4. a header that lists both roles, if it shares its line with one other block.

mod label;
mod stated_size;

use label::{Piece, name_in, weight, words_of};
pub(super) use label::{first_of_both, role_of};

use super::block::{Block, Name};
use super::tokens::{Kind, Tokens, is_word_char};
use crate::error::Problem;
use crate::role::Role;

/// How far a label is looked for.
const MAX_LABEL_TOKENS: usize = 100;
const MAX_LABEL_LINES: usize = 3;

/// Above plain rows, so many lines are looked at whatever their length: a table's head is long.
const MAX_HEAD_LINES: usize = 10;

/// `blocks` are in order. Those beside the `key` and the `lock` of an object are dropped.
pub(super) fn give(blocks: Vec<Block>, tokens: &Tokens<'_>) -> Vec<Block> {
    let mut named: Vec<Block> = Vec::new();
    // For each open bracket: its position, how many blocks came before it, and the floor there.
    let mut open: Vec<(usize, usize, usize)> = Vec::new();
    // A label starts no earlier than the end of the last grid.
    let mut floor = 0;
    let mut blocks = blocks.into_iter().peekable();
    for (index, token) in tokens.list.iter().enumerate() {
        let is_in_braces = |open: &[(usize, usize, usize)]| {
            open.last().is_some_and(|bracket| tokens.text_of(bracket.0) == "{")
        };
        while let Some(mut block) = blocks.next_if(|block| block.span.start < token.end()) {
            if block.name == Name::None {
                block.name = name_before(tokens, index, floor, is_in_braces(&open), block.is_plain);
            }
            stated_size::check(&mut block, &tokens.text[floor.min(token.start())..token.start()]);
            // A name vouches for a field, and for sound rows. Flat lists have such names in code too.
            let is_sound_and_plain = block.is_plain && block.rows.is_ok();
            let has_a_role = block.name.role().is_some();
            if matches!(block.name, Name::Field(_)) || (has_a_role && is_sound_and_plain) {
                block.is_doubtful = false;
            }
            floor = if block.is_doubtful { floor } else { block.span.end };
            named.push(block);
        }
        if token.kind == Kind::Open {
            open.push((index, named.len(), floor));
        } else if token.kind == Kind::Close
            && let Some((opener, first, floor)) = open.pop()
            && first < named.len()
        {
            let name = name_before(tokens, opener, floor, is_in_braces(&open), false);
            let inside = named.split_off(first);
            named.extend(close_around(inside, name, tokens, opener));
        }
    }
    named.extend(blocks);
    name_by_remarks(&mut named, tokens.text);
    name_by_captions(&mut named, tokens.text);
    name_by_headers(&mut named, tokens.text);
    named
}

fn name_before(
    tokens: &Tokens<'_>,
    index: usize,
    floor: usize,
    is_in_braces: bool,
    is_plain: bool,
) -> Name {
    let (mut lines, is_cut) = lines_before(tokens, index, floor, is_plain);
    let same_line = lines.remove(0);
    let name = name_in(&same_line, is_in_braces);
    if name.role().is_some() {
        return name;
    }
    // The rest of the last grid's line is no label, unless it ends as one.
    lines.pop_if(|line| is_cut && !matches!(line.last(), Some(Piece::Assign(_))));
    if name != Name::None && !is_plain {
        // `# lock` says more than the `a =` under it.
        return match lines.first().map(Vec::as_slice) {
            Some([Piece::Word(word)]) if word.starts_with(['#', '/']) && weight(word) == 1 => {
                role_of(word).map_or(name, Name::Role)
            }
            _ => name,
        };
    }
    name_above(&lines, is_plain || weight(&words_of(&same_line)) == 0, is_in_braces, is_plain)
}

/// `lines` go upwards. `is_alone`: no other words stand before the grid on its own line.
fn name_above(
    lines: &[Vec<Piece<'_>>],
    is_alone: bool,
    is_in_braces: bool,
    is_plain: bool,
) -> Name {
    let with_words = lines.iter().filter(|line| weight(&words_of(line)) > 0);
    // A table that was copied from a page may have each cell on a line: `key`, `lock`, `result`.
    let mut lone_names =
        with_words.clone().take(MAX_LABEL_LINES).filter_map(|line| match line[..] {
            [Piece::Word(word)] if !word.starts_with(['#', '/']) => role_of(word),
            _ => None,
        });
    if let (Some(lower), Some(upper)) = (lone_names.next(), lone_names.next())
        && lower != upper
        && is_alone
    {
        return Name::Role(upper);
    }
    for (distance, line) in with_words.take(MAX_LABEL_LINES).enumerate() {
        let words = words_of(line);
        let ends_as_a_label = matches!(line.last(), Some(Piece::Assign(_)));
        let is_near = distance == 0 && (is_alone || ends_as_a_label);
        match name_in(line, is_in_braces) {
            name @ (Name::Role(_) | Name::Field(_))
                if is_near || (is_alone && weight(&words) == 1) =>
            {
                return name;
            }
            name @ (Name::Other | Name::OtherField) if is_near && ends_as_a_label && !is_plain => {
                return name;
            }
            // A caption that goes on: `Lock, 1 = bump`.
            _ if is_near && let Some(role) = Role::in_name(&words) => return Name::Role(role),
            _ if Role::mentions(&words) != [false; 2] => break,
            _ => {}
        }
    }
    Name::None
}

/// The pieces before a token, by lines from its own upwards, and whether `floor` cut the last short.
fn lines_before<'t>(
    tokens: &Tokens<'t>,
    index: usize,
    floor: usize,
    is_plain: bool,
) -> (Vec<Vec<Piece<'t>>>, bool) {
    let mut lines = vec![Vec::new()];
    let mut earlier = (0..index).rev();
    while let Some(position) = earlier.next() {
        let (text, count) = (tokens.text_of(position), lines.len());
        if index - position > MAX_LABEL_TOKENS && !(is_plain && count <= MAX_HEAD_LINES) {
            break;
        }
        if tokens.list[position].start() < floor {
            return (lines, count > 1);
        }
        let piece = match tokens.kind(position) {
            // The header `lock;key`.
            Kind::Semicolon
                if count > 1 && matches!(tokens.kind(position + 1), Kind::Word | Kind::Quoted) =>
            {
                Piece::Comma
            }
            // A label ends with its statement. Beside plain rows, these marks are mere text.
            Kind::Semicolon if !is_plain => break,
            Kind::Open if !is_plain || count > 1 => break,
            Kind::Newline => {
                // The head of a drawn table stands between a label and the rows.
                let is_in_a_table = tokens.text_of(position + 1) == "|";
                if is_in_a_table && Role::mentions(&words_of(&lines[count - 1])) == [false; 2] {
                    lines[count - 1].clear();
                }
                lines.push(Vec::new());
                continue;
            }
            // Of `case["lock"]` or `[lock]` the word counts, but not those of `solution(key, lock)`.
            Kind::Close => {
                let opener = tokens.partner(position);
                earlier.nth(position - opener - 1);
                if tokens.list[opener].start() < floor {
                    return (lines, count > 1);
                }
                if opener + 2 != position {
                    continue;
                }
                Piece::Word(tokens.text_of(opener + 1))
            }
            Kind::Comment if weight(text) <= 3 && !text.contains(['[', '{']) => Piece::Word(text),
            Kind::Word | Kind::Quoted => Piece::Word(text),
            Kind::Assign => Piece::Assign(text),
            Kind::Comma => Piece::Comma,
            _ => continue,
        };
        if lines[count - 1].len() < MAX_LABEL_TOKENS {
            lines[count - 1].insert(0, piece);
        }
    }
    (lines, false)
}

/// Closes a call, an object or a list of grids, which `name` stands before.
fn close_around(
    mut inside: Vec<Block>,
    name: Name,
    tokens: &Tokens<'_>,
    opener: usize,
) -> Vec<Block> {
    let is_call = tokens.text[..tokens.list[opener].start()].ends_with(is_word_char);
    let has_field = |role| inside.iter().any(|block| block.name == Name::Field(role));
    if has_field(Role::Key) && has_field(Role::Lock) {
        inside.retain(|block| matches!(block.name, Name::Field(_)));
        if inside.len() > 2 {
            let again = inside[if inside[0].name == inside[1].name { 1 } else { 2 }].span.start;
            inside.truncate(2);
            inside[0].spoil((again, Problem::ExtraField));
        }
    }
    // They are fields of this object only, and not of any object around it.
    for block in &mut inside {
        block.name = block.name.role().map_or(block.name, Name::Role);
    }
    let mut sure: Vec<&mut Block> = inside.iter_mut().filter(|block| !block.is_doubtful).collect();
    let are_unnamed = sure.iter().all(|block| block.name == Name::None && !block.is_bound_to_next);
    match &mut sure[..] {
        // `key = np.array([[…]])`, `"key": {"rows": [[…]]}`.
        [only]
            if only.name == Name::None || (only.name.role().is_none() && name.role().is_some()) =>
        {
            only.name = name
        }
        // `keys = [[[…]], [[…]]]`.
        all if are_unnamed
            && !is_call
            && name.role().is_some()
            && tokens.kind(opener - 1) == Kind::Assign =>
        {
            all.iter_mut().for_each(|block| block.name = name.role().map_or(name, Name::Role));
        }
        [first, _] if !first.is_plain => first.is_bound_to_next = true,
        _ => {}
    }
    inside
}

/// The blocks that aren't doubtful, in groups that share a line.
fn by_lines<'b>(blocks: &'b mut [Block], text: &str) -> Vec<Vec<&'b mut Block>> {
    let mut lines: Vec<Vec<&mut Block>> = Vec::new();
    for block in blocks.iter_mut().filter(|block| !block.is_doubtful) {
        let follows = |line: &&mut Vec<&mut Block>| {
            text.get(line[line.len() - 1].span.end..block.span.start)
                .is_some_and(|gap| !gap.contains('\n'))
        };
        match lines.last_mut().filter(follows) {
            Some(line) => line.push(block),
            None => lines.push(vec![block]),
        }
    }
    lines
}

/// A remark of one word names the grid that it follows: `[[…]] <- lock`.
fn name_by_remarks(blocks: &mut [Block], text: &str) {
    let role_in = |remark: &str| {
        role_of(remark).filter(|_| weight(remark) == 1 && !remark.contains([':', '=', '[']))
    };
    for mut line in by_lines(blocks, text) {
        if let [only] = &mut line[..]
            && only.name == Name::None
        {
            // Plain rows have their remarks within their span.
            let own_lines = text[only.span.clone()].lines().filter(|_| only.is_plain);
            let mut remarks = own_lines.chain(text[only.span.end..].lines().take(1));
            only.name = remarks.find_map(role_in).map_or(Name::None, Name::Role);
        }
    }
}

/// Names follow their grids if the first grid has none before it, and each has one after it: as a
/// caption, or as in `[[…]] is the lock and [[…]] the key`.
fn name_by_captions(blocks: &mut [Block], text: &str) {
    let may_count =
        |block: &&mut Block| !block.is_doubtful && (block.rows.is_ok() || !block.is_plain);
    let mut sure: Vec<&mut Block> = blocks.iter_mut().filter(may_count).collect();
    let caption = |index: usize| {
        let next = sure.get(index + 1).map_or(text.len(), |next| next.span.start);
        let mut after = text.get(sure[index].span.end..next)?.lines();
        let in_a_sentence = after.next().filter(|rest| !rest.contains([':', '=', '#', '/']));
        let below = after.next().filter(|line| !line.contains(['[', '{']));
        let is_followed_by_a_gap =
            after.next().map_or(next == text.len(), |line| line.trim().is_empty());
        in_a_sentence.and_then(role_of).or(below.filter(|_| is_followed_by_a_gap).and_then(role_of))
    };
    if sure.len() > 1
        && sure[0].name == Name::None
        && let Some(roles) = (0..sure.len()).map(caption).collect::<Option<Vec<_>>>()
    {
        sure.iter_mut().zip(roles).for_each(|(block, role)| block.name = Name::Role(role));
    }
}

/// Two grids alone on a line belong together, in the order of the last header if there is one.
fn name_by_headers(blocks: &mut [Block], text: &str) {
    let (mut header, mut floor) = (None, 0);
    for mut line in by_lines(blocks, text) {
        let before = text.get(floor..line[0].span.start).unwrap_or("");
        let (above, last_line) = before.rsplit_once('\n').unwrap_or(("", before));
        // pytest lists its parameters in a string.
        let in_a_string = |line: &str| {
            line.split(['"', '\''])
                .skip(1)
                .step_by(2)
                .filter(|string| string.contains(','))
                .find_map(first_of_both)
        };
        header = above
            .lines()
            .rev()
            .find_map(|line| first_of_both(line).or(in_a_string(line)))
            .or(header);
        floor = line[line.len() - 1].span.end;
        // In a row of CSV, one grid beside an empty field must not pair up with the next row's.
        let rest = text[floor..].lines().next().unwrap_or("");
        let edges = [last_line, rest].map(|edge| edge.trim_matches('"'));
        match (&mut line[..], header, edges) {
            ([only], Some(role), ["", "," | ";" | "\t"]) => only.name = Name::Role(role),
            ([only], Some(role), ["," | ";" | "\t", ""]) => only.name = Name::Role(role.other()),
            _ => {}
        }
        let [first, second] = &mut line[..] else { continue };
        // `lock, key = …` is its own header. The arguments of a call have none.
        let listed = last_line
            .rsplit_once(['=', ':'])
            .and_then(|(names, _)| first_of_both(names))
            .or(in_a_string(last_line));
        let is_call =
            last_line.split('(').rev().skip(1).any(|callee| callee.ends_with(is_word_char));
        let are_unnamed = first.name == Name::None && second.name == Name::None;
        if let Some(role) = listed
            .filter(|_| second.name == Name::None)
            .or(header.filter(|_| are_unnamed && !is_call))
        {
            (first.name, second.name) = (Name::Role(role), Name::Role(role.other()));
        }
        first.is_bound_to_next |=
            first.name.role().is_none() || first.name.role() != second.name.role();
    }
}
