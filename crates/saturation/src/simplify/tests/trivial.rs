use super::*;

#[test]
fn tautologies_are_deleted() {
    assert_normalises(&[], "p(X) | q | ~p(X)", Deleted);
    assert_normalises(&[], "q | f(X) = f(X)", Deleted);
    assert_normalises(&[], "a = b | b != a", Deleted);
    assert_normalises(&["f(a) = b"], "p(f(a)) | ~p(b)", Deleted);
    assert_normalises(&[], "p(X) | ~p(Y) | X = Y", Kept);
}

#[test]
fn repeated_and_false_literals_are_dropped() {
    assert_normalises(&[], "p | a = b | p | b = a", Becomes("p | a = b"));
    assert_normalises(&[], "f(X) != f(X) | q", Becomes("q"));
}

#[test]
fn long_clauses_lose_repeated_literals_and_can_be_tautologies() {
    let long = "p | q | ".repeat(50);
    assert_normalises(&[], &format!("{long} r"), Becomes("p | q | r"));
    assert_normalises(&[], &format!("{long} ~q"), Deleted);
}
