use clause_guide_clausify::Preprocessing;

use crate::{plain, preprocess, printed};

const NOTHING: Preprocessing = Preprocessing {
    sine: None,
    drop_unused: false,
    unfold_definitions: false,
    name_goal_terms: false,
};
const DROP: Preprocessing = Preprocessing { drop_unused: true, ..NOTHING };
const UNFOLD: Preprocessing = Preprocessing { unfold_definitions: true, ..NOTHING };
const NAME: Preprocessing = Preprocessing { name_goal_terms: true, ..NOTHING };

/// All three keep satisfiability, so none may make a search incomplete.
#[track_caller]
fn after(options: Preprocessing, formulas: &[&str]) -> Vec<String> {
    let set = preprocess(formulas, options);
    assert_eq!(set.incompleteness, None);
    printed(&set)
}

#[track_caller]
fn assert_unchanged(options: Preprocessing, formulas: &[&str]) {
    assert_eq!(after(options, formulas), printed(&plain(formulas)));
}

#[test]
fn dropping_a_pure_clause_can_make_others_pure() {
    assert_eq!(after(DROP, &["~r | s", "~q | r", "p | q", "s", "~s"]), ["s", "~s"]);
}

#[test]
fn equality_and_predicates_of_both_signs_are_not_pure() {
    assert_unchanged(DROP, &["a = b"]);
    assert_unchanged(DROP, &["a != b"]);
    assert_unchanged(DROP, &["p(a) | ~p(b)"]);
}

const DEFINITION: &str = "![X]: (d(X) <=> (X = a & X = b))";

#[test]
fn an_unused_definition_is_dropped_also_under_a_guard() {
    assert_eq!(after(DROP, &[DEFINITION, "a = b"]), ["b = a"]);
    assert_eq!(after(DROP, &["![X]: (X != a => (X = b <=> d(X)))", "a = b"]), ["b = a"]);
}

#[test]
fn a_definition_keeps_the_direction_that_is_used() {
    assert_eq!(after(DROP, &[DEFINITION, "d(c)"]), ["~d(X0) | a = X0", "~d(X0) | b = X0", "d(c)"]);
    assert_eq!(after(DROP, &[DEFINITION, "~d(c)"]), ["d(X0) | a != X0 | b != X0", "~d(c)"]);
    assert_unchanged(DROP, &[DEFINITION, "d(c)", "~d(e)"]);
}

#[test]
fn a_definition_that_only_an_unused_one_uses_is_dropped() {
    assert_eq!(after(DROP, &[DEFINITION, "e <=> d(c)", "a = b"]), ["b = a"]);
}

#[test]
fn equivalences_that_say_something_about_other_symbols_stay() {
    assert_unchanged(DROP, &["d <=> ~d"]);
    assert_unchanged(DROP, &["![X]: (d <=> X = a)"]);
    assert_unchanged(DROP, &["d <=> a = b", "d <=> a != b"]);
    assert_unchanged(DROP, &["d <=> ~e", "e <=> d"]);
    assert_unchanged(DROP, &["![X]: (d(f(X)) <=> X = a)"]);
    assert_unchanged(DROP, &["![X]: (d(a) => (d(X) <=> X != a))"]);
}

const DOUBLING: &str = "![X]: f(X) = g(X, X)";

#[test]
fn a_function_is_unfolded_everywhere_and_its_definition_dropped() {
    assert_eq!(
        after(UNFOLD, &["p(f(f(a)))", DOUBLING, "![Y]: ~q(f(Y))"]),
        ["p(g(g(a,a),g(a,a)))", "~q(g(X0,X0))"]
    );
}

#[test]
fn definitions_are_unfolded_into_each_other_in_either_order() {
    let outer = "![X]: h(X) = g(f(X), a)";
    for formulas in [[outer, DOUBLING, "p(h(b))"], [DOUBLING, outer, "p(h(b))"]] {
        assert_eq!(after(UNFOLD, &formulas), ["p(g(g(b,b),a))"]);
    }
}

#[test]
fn a_second_or_circular_definition_stays_as_an_axiom() {
    assert_eq!(after(UNFOLD, &[DOUBLING, "![X]: f(X) = h(X, X)"]), ["h(X0,X0) = g(X0,X0)"]);
    assert_eq!(after(UNFOLD, &["a = g(b, c)", "b = g(a, c)"]), ["g(g(b,c),c) = b"]);
}

#[test]
fn equations_that_define_nothing_are_not_unfolded() {
    for equation in [
        "![X]: f(X, X) = g(X, a)",
        "![X]: f(X, b) = g(X, a)",
        "![X, Y]: f(X, Y) = g(f(Y, X), a)",
        "![X, Y, Z]: f(X, Y) = g(Z, a)",
        "![X, Y]: f(X, Y) != g(X, a)",
        "![X, Y]: (f(X, Y) = g(X, a) | q)",
    ] {
        assert_unchanged(UNFOLD, &[equation, "p(f(b, b))"]);
    }
}

#[test]
fn unfolding_stops_short_of_large_growth() {
    let tower = |height| format!("{}a{}", "f(".repeat(height), ")".repeat(height));
    assert_unchanged(UNFOLD, &[&format!("c = {}", tower(11)), "p(c)"]);
    let deep = format!("p({})", tower(40));
    assert_eq!(
        after(UNFOLD, &[DOUBLING, &deep, "q(f(b))"]),
        ["g(X0,X0) = f(X0)", &deep, "q(g(b,b))"]
    );
}

#[test]
fn each_compound_ground_term_of_the_goal_is_named_once() {
    let formulas = ["q(h(b))", "conjecture; ?[X]: p(f(g(a)), g(a), h(X))"];
    let set = preprocess(&formulas, NAME);
    assert_eq!(printed(&set)[..2], printed(&plain(&formulas)));
    assert_eq!(printed(&set)[2..], ["goal1 = g(a)", "goal2 = f(g(a))"]);
    assert!(set.initial[2..].iter().all(|&clause| set.clauses[clause].lineage.from_goal()));
}
