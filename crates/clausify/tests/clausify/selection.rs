use clause_guide_clausify::{Preprocessing, Sine};
use clause_guide_logic::{ClauseSet, Incompleteness, Lineage};

use crate::{plain, preprocess, printed};

/// `c` is twice as common as `d`, so it triggers the third axiom only from a tolerance of 2 on.
const CHAIN: &[&str] = &["b => a", "c => b", "d => c", "conjecture; a"];

fn select(formulas: &[&str], depth: u8, tolerance: f32) -> ClauseSet {
    let sine = Some(Sine { depth, tolerance });
    preprocess(formulas, Preprocessing { sine, ..Preprocessing::default() })
}

#[test]
fn depth_limits_the_steps_from_the_goal() {
    assert_eq!(printed(&select(CHAIN, 1, 2.0)), ["~b | a", "~a"]);
    assert_eq!(printed(&select(CHAIN, 2, 2.0)), ["~b | a", "~c | b", "~a"]);
    assert_eq!(printed(&select(CHAIN, 3, 2.0)), ["~b | a", "~c | b", "~d | c", "~a"]);
}

#[test]
fn tolerance_limits_how_common_a_trigger_may_be() {
    assert_eq!(printed(&select(CHAIN, 9, 1.9)), ["~b | a", "~c | b", "~a"]);
}

#[test]
fn the_selection_is_incomplete_only_if_it_leaves_something_out() {
    assert_eq!(select(CHAIN, 2, 2.0).incompleteness, Some(Incompleteness::AxiomSelection));
    assert_eq!(select(CHAIN, 3, 2.0).incompleteness, None);
}

#[test]
fn hypotheses_and_axioms_without_symbols_are_always_selected() {
    let formulas = ["hypothesis; h", "h => g", "![X, Y]: X = Y", "z", "conjecture; a"];
    assert_eq!(printed(&select(&formulas, 1, 2.0)), ["h", "~h | g", "X0 = X1", "~a"]);
}

#[test]
fn equality_triggers_nothing() {
    assert_eq!(printed(&select(&["c = d", "conjecture; a = b"], 9, 9.0)), ["b != a"]);
}

#[test]
fn without_a_goal_everything_is_selected() {
    assert_eq!(printed(&select(&["p", "q"], 1, 1.0)), ["p", "q"]);
}

#[test]
fn clauses_know_their_distance_from_the_goal() {
    let set = plain(CHAIN);
    let distances = set.initial.iter().map(|&clause| set.clauses[clause].lineage.goal_distance);
    assert_eq!(distances.collect::<Vec<_>>(), [1, 2, Lineage::UNREACHED, 0]);
}
