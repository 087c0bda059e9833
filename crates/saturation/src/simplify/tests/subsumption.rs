use super::*;

/// Checks the forward and the backward direction.
#[track_caller]
fn assert_subsumption(general: &str, specific: &str, expected: Outcome) {
    let mut forward = Fixture::new(&[general], &[specific]);
    let change = forward.subsume(1);
    forward.assert_change(change, expected);
    let mut backward = Fixture::new(&[specific], &[general]);
    let change = backward.subsume_backward(1);
    backward.assert_change(change, expected);
}

#[test]
fn subsumption_needs_one_substitution_for_all_literals() {
    assert_subsumption("p(X) | ~q(X)", "~q(a) | r | p(a)", Deleted);
    assert_subsumption("p(X) | ~q(Y)", "~q(X) | p(Y)", Deleted);
    assert_subsumption("p(X) | ~q(X)", "p(a) | ~q(b)", Kept);
    assert_subsumption("p(X) | ~q(X)", "p(X) | ~q(Y)", Kept);
}

#[test]
fn subsumption_is_of_multisets() {
    assert_subsumption("p(X) | p(Y)", "p(a) | p(b)", Deleted);
    assert_subsumption("p(X) | p(Y)", "p(a) | q", Kept);
    assert_subsumption("p(X) | p(Y)", "p(X)", Kept);
    assert_subsumption("p(X, a) | p(a, X)", "p(a, a) | p(a, b) | q", Kept);
}

#[test]
fn subsumption_backtracks_over_literals_and_sides() {
    assert_subsumption("p(X, Y) | p(Y, Z)", "p(b, c) | p(a, b)", Deleted);
    assert_subsumption("X = Y | p(X)", "a = b | p(a)", Deleted);
    assert_subsumption("X = Y | p(X)", "a = b | p(b)", Deleted);
    assert_subsumption("X = Y | p(X)", "a = b | p(c)", Kept);
}

#[test]
fn subsumption_resolution_cuts_one_opposite_literal() {
    assert_subsumption("p(X) | q(X)", "~p(a) | q(a) | r", Becomes("q(a) | r"));
    assert_subsumption("p(X) | q(X)", "p(b) | ~p(a) | q(a)", Becomes("p(b) | q(a)"));
    assert_subsumption("f(X) = X | q(X)", "a != f(a) | q(a)", Becomes("q(a)"));
    assert_subsumption("p(X) | q(X)", "~p(a) | q(b)", Kept);
    assert_subsumption("p(X) | q(X)", "~p(a) | ~q(a)", Kept);
    assert_subsumption("p(X) | q(X)", "~p(a) | ~q(a) | p(b) | q(c)", Kept);
}

#[test]
fn a_unit_subsumes_and_cuts_backward() {
    for (unit, outcome) in [("p(X)", Deleted), ("~p(X)", Becomes("q(Y)")), ("q(a)", Kept)] {
        let mut fixture = Fixture::new(&["p(a) | q(Y)"], &[unit]);
        let change = fixture.subsume_backward(1);
        fixture.assert_change(change, outcome);
    }
}

#[test]
fn a_removed_clause_neither_subsumes_nor_is_subsumed() {
    let mut fixture = Fixture::new(&["p(X) | q(X)"], &["p(X) | q(X)"]);
    fixture.remove(0);
    assert_eq!([fixture.subsume(1), fixture.subsume_backward(1)], [Change::None; 2]);
}
