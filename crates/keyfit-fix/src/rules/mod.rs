//! The rules that propose edits. Each knows one slip, and mends it as a tutor would.
//!
//! A rule is a function that is called on each node of the learner's code. Its comment says what the
//! slip is and ends in an example, which is also its test: the lines with `-` become those with `+`.
//! An example is the body of a `solution(key, lock)` that has their sides in `m` and `n`.
//!
//! To add a rule, write that function and give it a line in [`RULES`]. `keyfit edits FILE` then
//! lists what it proposes, with no toolchain and no search.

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
    rule!(Commonest, conditions::assignment_for_comparison),
    rule!(Commonest, jumps::stray_semicolon),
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
    rule!(Commonest, javascript::counter_without_let, JavaScript),
    rule!(Common, names::swapped_parts),
    rule!(Common, results::test_not_returned),
    rule!(Common, results::decided_by_one_try),
    rule!(Common, bounds::unlike_the_next_loop),
    rule!(Common, conditions::inverted),
    rule!(Common, conditions::wrong_operator),
    rule!(Common, conditions::opposite_function),
    rule!(Common, jumps::wrong_jump),
    rule!(Common, jumps::case_falls_through),
    rule!(Common, moves::moved_out),
    rule!(Common, moves::moved_in),
    rule!(Common, copies::no_copy),
    rule!(Common, equality::compared_by_identity),
    rule!(Common, equality::no_equals),
    rule!(Common, conditions::cell_as_truth),
    rule!(Common, turns::list_turns_the_original),
    rule!(Common, turns::wrong_pivot),
    rule!(Common, python::missing_global, Python),
    rule!(Common, javascript::undefined_beyond_the_grid, JavaScript),
    rule!(Common, javascript::return_in_for_each, JavaScript),
    rule!(Common, cpp::unsigned_size, Cpp),
    rule!(Common, cpp::uninitialised, Cpp),
    rule!(Common, turns::turned_in_place),
    rule!(Common, results::constant_for_flag),
    rule!(Common, bounds::wrong_start),
    rule!(Common, numbers::wrong_sign),
    rule!(Common, state::never_called),
    rule!(Common, state::old_value_lost),
    rule!(Common, cpp::reference_for_copy, Cpp),
    rule!(Common, python::extra_reversal, Python),
    rule!(Common, jumps::exit_without_rejection),
    rule!(Occasional, guards::opposite_not_rejected),
    rule!(Occasional, state::cleared_and_not_undone),
    rule!(Occasional, python::summed_and_not_counted, Python),
    rule!(Occasional, jumps::rejects_and_should_skip),
    rule!(Occasional, names::wrong_variable),
    rule!(Occasional, names::wrong_field),
    rule!(Occasional, bounds::unlike_elsewhere),
    rule!(Occasional, bounds::wrong_end),
    rule!(Occasional, numbers::extra_term),
    rule!(Occasional, results::result_not_fed_back),
    rule!(Occasional, state::not_undone),
    rule!(Occasional, names::joined_coordinates),
    rule!(Occasional, javascript::reversal, JavaScript),
    rule!(Occasional, names::constant_for_side),
    rule!(Occasional, python::no_lower_bound, Python),
    rule!(Occasional, numbers::counted_from_the_other_end),
    rule!(Occasional, numbers::wrong_grouping),
    rule!(Occasional, copies::parameter_rebound),
    rule!(Occasional, bounds::wrong_range),
    rule!(Rare, names::swapped_names),
    rule!(Rare, names::wrong_function),
    rule!(Rare, python::zip_gives_tuples, Python),
    rule!(Rare, bounds::wrong_board_side),
    rule!(Rare, bounds::not_clipped),
    rule!(Rare, conditions::extra_condition),
    rule!(Rare, state::not_reset),
    rule!(Rare, moves::reordered),
    rule!(Rare, moves::extra_statement),
    rule!(Rare, moves::extra_special_case),
    rule!(Rare, moves::extra_choice),
    rule!(Rare, jumps::exit_without_a_flag),
    rule!(Rare, bounds::swaps_twice),
    rule!(Rare, bounds::fixed_size_too_small),
    rule!(Rare, jumps::leaves_one_loop),
    rule!(Rare, guards::no_range_check),
    rule!(FarFetched, guards::no_case_without_grooves),
    rule!(FarFetched, numbers::off_by_two),
    rule!(FarFetched, guards::missing_condition),
    rule!(FarFetched, jumps::missing_jump),
    rule!(FarFetched, turns::wrong_formula),
    rule!(FarFetched, guards::missing_rejection),
    rule!(FarFetched, numbers::missing_offsets),
    rule!(FarFetched, numbers::missing_term),
    rule!(FarFetched, guards::outside_not_skipped),
    rule!(FarFetched, conditions::needless_if),
    rule!(LastResort, turns::turn_replaced),
    rule!(LastResort, moves::debug_prints),
    rule!(LastResort, python::slow_deepcopy, Python),
];

pub fn rule_names() -> Vec<&'static str> {
    RULES.iter().map(|rule| rule.name).collect()
}

/// What all the rules propose for `nodes`, in the order of the rules.
pub(crate) fn propose(tree: &Tree, nodes: &[Node<'_>], dialect: &Dialect) -> Vec<Edit> {
    let applies = |rule: &&Rule| rule.language.is_none_or(|only| only == dialect.language);
    let mut edits = Vec::new();
    for rule in RULES.iter().filter(applies) {
        let mut proposals = Proposals { dialect, rule: rule.name, tier: rule.tier, edits };
        nodes.iter().for_each(|&node| (rule.propose)(node, &mut proposals));
        edits = proposals.edits;
    }
    // So a rule need not check that the code it writes differs from what is there.
    edits.retain(|edit| !edit.changes.iter().all(|change| change.changes_nothing(tree)));
    // Code after a jump never runs.
    let is_unreachable = |change: &Change| matches!(*change, Change::Insert { beside, side: Side::After, .. } if tree.node(beside).is_jump());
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
