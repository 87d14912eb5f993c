//! The rules that propose edits. Each mends one slip as a tutor would, and has all its parts in one file:
//!
//! - a function, which is called on each node of the learner's code;
//! - the [`Purpose`](crate::purpose::Purpose) of its edits, with what the learner is told in both languages;
//! - a comment that gives the reason for it, and ends in an example that is also its test.
//!
//! An example is the body of a `solution(key, lock)` that has their sides in `m` and `n`. The rule must
//! turn the lines with `-` into those with `+`. The lines with `!` are other code, for which it must
//! propose nothing.
//!
//! A new rule gets a line in [`RULES`]. It must win a file that no other does as well, since each of its
//! edits takes time from the rest. `bench/run corpus` counts the wins. To see whether another rule would do,
//! take its line out and check those files again.

mod bounds;
mod calls;
mod conditions;
mod copies;
mod cpp;
mod equality;
mod guards;
mod javascript;
mod jumps;
mod moves;
mod names;
mod numbers;
mod python;
mod results;
mod state;
#[cfg(test)]
mod tests;
mod turns;

use keyfit_source::Language;
use keyfit_source::syntax::{Node, Tree};

use crate::change::{Change, Side};
use crate::dialect::Dialect;
use crate::edit::{Edit, Tier};
use crate::proposals::Proposals;

struct Rule {
    name: &'static str,
    tier: Tier,
    /// The only language that has the slip.
    language: Option<Language>,
    propose: fn(Node<'_>, &mut Proposals<'_>),
    /// The file with its example.
    #[cfg(test)]
    source: &'static str,
}

macro_rules! rule {
    ($tier:ident, $module:ident::$name:ident $(, $language:ident)?) => {
        Rule {
            name: stringify!($name),
            tier: Tier::$tier,
            language: [$(Language::$language)?].first().copied(),
            propose: $module::$name,
            #[cfg(test)]
            source: include_str!(concat!(stringify!($module), ".rs")),
        }
    };
}

/// Of two edits that cost the same, that of the earlier rule is tried first.
const RULES: &[Rule] = &[
    rule!(Commonest, calls::wrong_arguments),
    rule!(Commonest, calls::out_of_scope),
    rule!(Commonest, calls::misspelt),
    rule!(Commonest, conditions::wrong_test_of_a_cell),
    rule!(Commonest, conditions::wrong_comparison),
    rule!(Commonest, numbers::off_by_one),
    rule!(Commonest, python::one_row_multiplied, Python),
    rule!(Commonest, javascript::one_row_filled_in, JavaScript),
    rule!(Commonest, results::result_dropped),
    rule!(Commonest, state::counter_not_advanced),
    rule!(Commonest, copies::shallow_copy),
    rule!(Commonest, names::other_side),
    rule!(Commonest, results::missing_return),
    rule!(Commonest, results::return_of_no_boolean),
    rule!(Commonest, names::declared_again),
    rule!(Commonest, cpp::copy_for_reference, Cpp),
    rule!(Commonest, cpp::wrong_byte_count, Cpp),
    rule!(Commonest, python::iterator_kept, Python),
    rule!(Commonest, python::zip_without_reversal, Python),
    rule!(Commonest, javascript::in_for_of, JavaScript),
    rule!(Commonest, conditions::cell_for_a_truth),
    rule!(Common, names::swapped_parts),
    rule!(Common, results::test_not_returned),
    rule!(Common, results::decided_by_one_try),
    rule!(Common, numbers::unlike_its_fellow),
    rule!(Common, conditions::only_one_flaw_looked_for),
    rule!(Common, conditions::some_for_all),
    rule!(Common, python::covering_is_enough, Python),
    rule!(Common, python::only_a_slice, Python),
    rule!(Common, javascript::list_for_a_truth, JavaScript),
    rule!(Common, jumps::skips_what_must_follow),
    rule!(Common, conditions::summed_and_not_counted),
    rule!(Common, conditions::inverted),
    rule!(Common, conditions::wrong_operator),
    rule!(Common, conditions::opposite_function),
    rule!(Common, jumps::wrong_jump),
    rule!(Common, jumps::flag_not_heeded),
    rule!(Common, jumps::case_falls_through),
    rule!(Common, moves::moved_out),
    rule!(Common, moves::moved_in),
    rule!(Common, equality::no_equals),
    rule!(Common, turns::list_turns_the_original),
    rule!(Common, turns::wrong_pivot),
    rule!(Common, javascript::undefined_beyond_the_grid, JavaScript),
    rule!(Common, javascript::return_in_for_each, JavaScript),
    rule!(Common, bounds::wrong_start),
    rule!(Common, state::old_value_lost),
    rule!(Occasional, guards::grooves_beside_the_key),
    rule!(Occasional, moves::in_the_wrong_order),
    rule!(Occasional, results::yes_before_the_end),
    rule!(Occasional, bounds::first_item_only),
    rule!(Occasional, state::cleared_and_not_undone),
    rule!(Occasional, jumps::rejects_and_should_skip),
    rule!(Occasional, names::wrong_variable),
    rule!(Occasional, names::wrong_field),
    rule!(Occasional, bounds::wrong_end),
    rule!(Occasional, results::result_not_fed_back),
    rule!(Occasional, state::not_undone),
    rule!(Occasional, state::not_reset),
    rule!(Occasional, names::joined_coordinates),
    rule!(Occasional, numbers::counted_from_the_other_end),
    rule!(Occasional, numbers::wrong_grouping),
    rule!(Occasional, copies::parameter_rebound),
    rule!(Occasional, bounds::wrong_range),
    rule!(Occasional, guards::no_case_without_grooves),
    rule!(Rare, bounds::wrong_board_side),
    rule!(Rare, moves::extra_statement),
    rule!(Rare, moves::extra_special_case),
    rule!(Rare, moves::extra_choice),
    rule!(Rare, jumps::exit_without_a_flag),
    rule!(Rare, bounds::fixed_size_too_small),
    rule!(Rare, guards::no_range_check),
    rule!(Rare, guards::own_test_not_used),
    rule!(FarFetched, guards::missing_rejection),
    rule!(FarFetched, numbers::missing_term),
    rule!(FarFetched, guards::outside_not_skipped),
    rule!(LastResort, turns::turn_replaced),
    rule!(LastResort, moves::debug_prints),
    rule!(LastResort, python::slow_deepcopy, Python),
];

/// What all the rules propose for `nodes`, in the order of the rules.
pub(crate) fn propose(tree: &Tree, nodes: &[Node<'_>], dialect: &Dialect) -> Vec<Edit> {
    let applies = |rule: &&Rule| rule.language.is_none_or(|only| only == dialect.language);
    let mut proposals = Proposals::new(dialect);
    for rule in RULES.iter().filter(applies) {
        (proposals.rule, proposals.tier) = (rule.name, rule.tier);
        nodes.iter().for_each(|&node| (rule.propose)(node, &mut proposals));
    }
    let mut edits = proposals.edits;
    // So a rule need not check that the code it writes differs from what is there.
    edits.retain(|edit| !edit.changes.iter().all(|change| change.changes_nothing(tree)));
    // Code after a jump never runs.
    let is_unreachable = |change: &Change| match *change {
        Change::Insert { beside, side: Side::After, .. } => tree.node(beside).is_jump(),
        _ => false,
    };
    edits.retain(|edit| !edit.changes.iter().any(is_unreachable));
    for function in tree.functions_to_leave_alone() {
        let names_it = |change: &Change| {
            let splices = change.splices(tree, dialect);
            splices.iter().any(|splice| splice.text.contains(function))
        };
        edits.retain(|edit| !edit.changes.iter().any(names_it));
    }
    edits
}
