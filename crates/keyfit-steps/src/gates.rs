//! Writes the copy of the code in which only chosen rounds run.
//!
//! ```text
//! for (…) { BODY }     for (…) { if (keyfit_round()) { BODY } else { CARRIED } }
//! ```
//!
//! The harness counts each call of `keyfit_round`, and answers true for those within the window of
//! the request. Two kinds of switch come with it: one leaves out the turn, and one for each shortcut
//! makes its condition false.

use keyfit_check::protocol::FIRST_FREE_SITE;
use keyfit_source::Language;
use keyfit_source::languages::fill;
use keyfit_source::splice::{self, Splice};
use keyfit_source::syntax::{Fence, Node, Role, Tree};

use crate::anatomy::{Anatomy, Round, runs_for_each, tail};

pub(crate) const NO_TURN: usize = FIRST_FREE_SITE;

pub(crate) fn site_of_shortcut(number: usize) -> usize {
    NO_TURN + 1 + number
}

pub(crate) struct Gated {
    pub(crate) text: String,
    /// For each of its lines from the first, the line of the learner's code that it is or follows.
    origins: Vec<u32>,
}

impl Gated {
    pub(crate) fn write(language: Language, tree: &Tree, anatomy: &Anatomy<'_>) -> Option<Self> {
        let writer = Writer { language, anatomy };
        let mut splices: Vec<Splice> =
            anatomy.rounds.iter().flat_map(|round| writer.gate(round)).collect();
        splices.extend(anatomy.turns.iter().flat_map(|&turn| writer.switched(turn)));
        for (number, shortcut) in anatomy.shortcuts.iter().enumerate() {
            splices.extend(
                writer.only_if(&writer.is_unset(site_of_shortcut(number)), shortcut.condition),
            );
        }
        let sites = site_of_shortcut(anatomy.shortcuts.len()).to_string();
        let [before, after] = language.trials().helpers.map(|helper| fill(helper, &sites));
        splices.insert(0, Splice::at(0, before));
        splices.push(Splice::at(tree.text.len(), after));

        let mut origins: Vec<u32> = (1..=tree.line_of(tree.text.len())).collect();
        for splice in &splices {
            let line = tree.line_of(splice.range.start);
            origins.extend(splice.text.matches('\n').map(|_| line));
        }
        origins.sort_unstable();
        Some(Self { text: splice::apply(&tree.text, 0..tree.text.len(), splices)?, origins })
    }

    pub(crate) fn original_line(&self, line: u32) -> Option<u32> {
        self.origins.get(line.checked_sub(1)? as usize).copied()
    }
}

struct Writer<'a, 't> {
    language: Language,
    anatomy: &'a Anatomy<'t>,
}

impl<'t> Writer<'_, 't> {
    fn is_unset(&self, site: usize) -> String {
        format!("{} == 0", fill(self.language.trials().switch, &site.to_string()))
    }

    fn only_if(&self, condition: &str, expression: Node<'t>) -> Vec<Splice> {
        around(expression, format!("{condition}{}(", self.language.spelling().and), ")".into())
    }

    /// A turn that runs only while its switch is unset.
    fn switched(&self, turn: Node<'t>) -> Vec<Splice> {
        let condition = self.is_unset(NO_TURN);
        if self.language.spelling().has_braces {
            around(turn, format!("if ({condition}) {{ "), " }".into())
        } else if turn.walk().any(Node::is_block) || !starts_its_line(turn) {
            Vec::new()
        } else {
            vec![Splice::at(turn.start(), format!("if {condition}: "))]
        }
    }

    fn copy_of(&self, statement: Node<'t>) -> String {
        let splices = if self.anatomy.turns.contains(&statement) {
            self.switched(statement)
        } else {
            Vec::new()
        };
        splice::apply(&statement.tree.text, statement.range(), splices).unwrap_or_default()
    }

    fn gate(&self, Round { repeater, carried, tests }: &Round<'t>) -> Vec<Splice> {
        let (is_open, spelling) = (self.language.trials().round, self.language.spelling());
        if tests.len() > 1 {
            return tests.iter().flat_map(|&test| self.only_if(is_open, test)).collect();
        }
        let block = repeater.children().find(|child| child.is_block());
        let value = tail(*repeater).filter(|_| !repeater.is_loop());
        let Some(block) = block else {
            return value.map(|value| self.only_if(is_open, value)).unwrap_or_default();
        };
        let copies = carried.iter().map(|&statement| self.copy_of(statement));
        if !spelling.has_braces {
            return indented_gate(is_open, block, copies.collect());
        }
        let no = spelling.false_and_true[0];
        let asks_for_any = repeater.is(Role::Lambda) && !runs_for_each(*repeater);
        let ending = match value {
            Some(_) => no.to_owned(),
            None if asks_for_any => format!("return {no};"),
            None => String::new(),
        };
        let otherwise: String = copies.map(|copy| copy + "\n").chain([ending]).collect();
        // The lambda's own braces are all that such a block has, and all that it may have.
        let [open, close] =
            if block.is(Role::Block(Fence::Surroundings)) { ["", ""] } else { ["{ ", " }"] };
        let [inner_open, inner_close] =
            if block.is(Role::Block(Fence::Braces)) { ["", ""] } else { ["{ ", " }"] };
        vec![
            Splice::at(block.start(), format!("{open}if ({is_open}) {inner_open}")),
            Splice::at(
                value.unwrap_or(block).end(),
                format!("{inner_close} else {{ {otherwise} }}{close}"),
            ),
        ]
    }
}

/// `if not keyfit_round(): CARRIED; continue`, as the first statement of the block.
fn indented_gate(is_open: &str, block: Node<'_>, copies: Vec<String>) -> Vec<Splice> {
    let line_so_far = line_before(block);
    let outer = &line_so_far[..line_so_far.len() - line_so_far.trim_start().len()];
    // A body on the line of its loop gets lines of its own.
    let (start, indent) = if starts_its_line(block) {
        (String::new(), outer.to_owned())
    } else {
        (format!("\n{outer} "), format!("{outer} "))
    };
    let deeper = |code: String| {
        format!("\n{indent} {}", code.replace(&format!("\n{indent}"), &format!("\n{indent} ")))
    };
    let skipping: String = copies.into_iter().chain(["continue".into()]).map(deeper).collect();
    vec![Splice::at(block.start(), format!("{start}if not {is_open}:{skipping}\n{indent}"))]
}

fn around(node: Node<'_>, before: String, after: String) -> Vec<Splice> {
    vec![Splice::at(node.start(), before), Splice::at(node.end(), after)]
}

fn line_before(node: Node<'_>) -> &str {
    node.tree.text[..node.start()].rsplit('\n').next().unwrap_or("")
}

fn starts_its_line(node: Node<'_>) -> bool {
    line_before(node).trim().is_empty()
}
