use super::*;

#[test]
fn an_instance_of_an_equation_in_a_common_context_is_deleted() {
    assert_normalises(&[COMMUTATIVITY], "g(h(X, Y), X) = g(h(Y, X), X) | q", Deleted);
    assert_normalises(&[COMMUTATIVITY], "g(h(X, Y), X) = g(h(Y, X), Y) | q", Kept);
    assert_normalises(&[COMMUTATIVITY], "g(h(X, Y), X) != g(h(Y, X), X) | q", Kept);
}
