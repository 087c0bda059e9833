use super::*;

#[test]
fn a_unit_deletes_clauses_with_an_instance_and_cuts_opposite_instances() {
    assert_normalises(&["p(X)"], "q | p(a)", Deleted);
    assert_normalises(&["p(X)"], "~p(a) | q | ~p(f(X))", Becomes("q"));
    assert_normalises(&["~p(X)"], "p(a)", Becomes("$false"));
    assert_normalises(&["p(b)", "f(a) = b"], "~p(f(a)) | q", Becomes("q"));
    assert_normalises(&["p(a)"], "~p(X) | p(Y)", Kept);
}

#[test]
fn a_unit_equation_matches_either_way_round() {
    assert_normalises(&["f(X) != g(Y)"], "f(a) = g(a) | g(b) = f(b) | q", Becomes("q"));
    assert_normalises(&[COMMUTATIVITY], "h(X, Y) != h(Y, X) | q", Becomes("q"));
}
