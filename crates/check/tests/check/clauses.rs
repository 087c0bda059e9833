//! The rules between clauses.

use crate::support::rule;

#[test]
fn resolution() {
    let (first, second) = ("p(X,a) | q(X,Y)", "~p(f(X),Y) | r(X,Y)");
    let right = ["q(f(X),Y) | r(X,a)", "r(b,a) | q(f(b),Y) | s"];
    let wrong = ["q(f(X),Y) | r(Y,a)", "q(X,Y) | r(X,a)", "q(f(X),Y)", "$false"];
    rule("resolution", &[first, second], &right, &wrong);
    rule("resolution", &[second, first], &right, &wrong);
    rule("resolution", &["p(X)", "~p(f(X))"], &["$false"], &[]);
    rule("resolution", &["p(X,X)", "~p(Y,f(Y))"], &[], &["$false"]);
    rule("resolution", &["p(X,f(X),X)", "~p(Y,Z,g(Z))"], &[], &["$false"]);
    rule("resolution", &["p", "p"], &[], &["$false"]);
    rule("resolution", &["p | q", "~p | ~q"], &["q | ~q"], &["$false"]);
    let either_way = ["p(a,b)", "p(b,a)"];
    rule("resolution", &["X = Y | p(X,Y)", "a != b"], &either_way, &["p(a,a)"]);
    rule("resolution", &["~p(X) | q(X)", "q(a) | p(a) | r"], &["q(a) | r"], &["r"]);
}

#[test]
fn factoring() {
    rule("factoring", &["p(X,a) | p(b,Y) | q(X,Y)"], &["p(b,a) | q(b,a)"], &["p(X,a) | q(X,Y)"]);
    rule("factoring", &["p(X) | p(a) | X != a"], &["p(a)"], &["$false"]);
    rule("factoring", &["p(X) | ~p(a)"], &[], &["p(a)"]);
    rule("factoring", &["f(X) = Y | a = f(b)"], &["f(b) = a"], &["f(X) = a"]);
}

#[test]
fn superposition() {
    rule(
        "superposition",
        &["f(X,a) = g(X) | q(X)", "p(f(b,X),X) | r(f(b,X))"],
        &["q(b) | p(g(b),a) | r(g(b))"],
        &["p(g(b),a) | r(g(b))", "q(b) | p(g(b),X) | r(g(b))", "q(X) | p(g(b),a) | r(g(b))"],
    );
    rule("superposition", &["f(a) = a", "p(f(f(a)))"], &["p(f(a))", "p(f(f(f(a))))"], &["p(b)"]);
    rule("superposition", &["f(X) = b", "f(a) != b"], &["b != b", "$false"], &[]);
    rule("superposition", &["a != b", "p(a)"], &[], &["p(b)"]);
    rule("superposition", &["f(X,X) = a", "p(f(Y,g(Y)))"], &[], &["p(a)"]);
}

#[test]
fn a_variable_side_never_replaces_an_atom() {
    for (name, parents) in [("superposition", ["X = Y", "p(a)"]), ("rewriting", ["p(a)", "X = Y"])]
    {
        rule(name, &parents, &["p(b)"], &["q", "$false"]);
    }
}

#[test]
fn equality_resolution() {
    let parent = ["f(X,a) != f(b,Y) | p(X,Y)"];
    rule("equality_resolution", &parent, &["p(b,a)"], &["p(X,a)", "$false"]);
    rule("equality_resolution", &["X != f(X)"], &[], &["$false"]);
    rule("equality_resolution", &["X = a | p(X)"], &[], &["p(a)"]);
}

#[test]
fn equality_factoring() {
    rule(
        "equality_factoring",
        &["f(X) = a | b = f(c) | p(X)"],
        &["a != b | f(c) = b | p(c)", "a != b | f(c) = a | p(c)"],
        &[
            "f(c) = b | p(c)",
            "a = b | f(c) = b | p(c)",
            "a != b | p(c)",
            "a != b | f(c) = b | p(X)",
        ],
    );
    rule("equality_factoring", &["f(X) != a | f(c) = b"], &[], &["a != b | f(c) = b"]);
}

#[test]
fn rewriting() {
    rule(
        "rewriting",
        &["p(f(f(X)),f(a)) | q(f(X))", "f(X) = X | ~n"],
        &["p(X,f(a)) | q(X) | ~n", "p(f(f(X)),a) | q(f(X)) | ~n"],
        &["p(X,f(a)) | q(X)", "p(X,a) | q(X) | ~n", "p(X,f(a)) | q(Y) | ~n"],
    );
    rule("rewriting", &["p(f(X))", "f(a) = b"], &[], &["p(b)"]);
    rule("rewriting", &["p(f(a))", "f(X) != b"], &[], &["p(b)"]);
    rule("rewriting", &["p(f(a))", "f(X) = b | q(X)"], &[], &["p(b) | q(X)"]);
    rule("rewriting", &["p(f(X,Y),X)", "f(X,Y) = f(Y,X)"], &["p(f(Y,X),X)"], &["p(f(X,X),Y)"]);
}

#[test]
fn rewriting_with_a_constant_for_extra_variables() {
    rule("rewriting", &["p(f(X),X)", "f(X) = g(Y)"], &["p(g(c),X)"], &["p(c,X)"]);
    rule("rewriting", &["p(f(f(c)))", "f(X) = Y"], &["p(c)"], &[]);
    rule("rewriting", &["f(f(c)) != c", "f(X) = Y"], &["$false"], &[]);
}

#[test]
fn unit_deletion() {
    rule(
        "unit_deletion",
        &["p(a) | p(X) | b != X | m | q(X)", "~p(X) | ~n", "X = b", "~m | k"],
        &["q(X) | ~n | k"],
        &["q(X) | k", "q(X) | ~n", "~n | k"],
    );
    rule("unit_deletion", &["p(X)", "~p(a)"], &[], &["$false"]);
    rule("unit_deletion", &["p(a)", "p(a)"], &[], &["$false"]);
    rule("unit_deletion", &["p(a)", "~p(X) | q(X)"], &[], &["q(b)"]);
    rule("unit_deletion", &["p(a) | p(a)"], &["p(a)"], &["$false"]);
}

#[test]
fn trivial_literals() {
    rule("trivial_literals", &["p(X) | X != X | p(X)"], &["p(Y)"], &["$false"]);
    rule("trivial_literals", &["p | a = a | a != b"], &[], &["p | a = a", "p | a != b"]);
    rule("trivial_literals", &["p(X) | p(Y)"], &["p(X)"], &["~p(X)"]);
}

/// Compares subsumption between graphs on three vertices with a trial of every mapping.
#[test]
fn subsumption_agrees_with_enumeration() {
    let edges =
        |graph: usize| (0..9).filter(move |bit| graph >> bit & 1 == 1).map(|b| [b / 3, b % 3]);
    let clause = |graph| {
        edges(graph).map(|[from, to]| format!("e(X{from},X{to})")).collect::<Vec<_>>().join(" | ")
    };
    for (pattern, target) in
        (1..512).step_by(5).flat_map(|a| (1..256).step_by(4).map(move |b| (a, 2 * b)))
    {
        let maps = (0..27).map(|map| [map % 3, map / 3 % 3, map / 9]).any(|map| {
            edges(pattern).all(|[from, to]| target >> (3 * map[from] + map[to]) & 1 == 1)
        });
        let (parent, conclusion) = (clause(pattern), clause(target));
        let (right, wrong): (&[&str], &[&str]) =
            if maps { (&[&conclusion], &[]) } else { (&[], &[&conclusion]) };
        rule("trivial_literals", &[&parent], right, wrong);
    }
}

#[test]
fn components() {
    rule(
        "component",
        &["def n <=> ![X]: (p(X) | q(X))"],
        &["p(X) | q(X) | ~n"],
        &["p(X) | q(Y) | ~n", "p(X) | q(X) | n", "p(X) | q(X)"],
    );
    rule("component", &["def n <=> p(a)"], &["p(a) | ~n", "~p(a) | n"], &["p(a) | n"]);
    rule("component", &["def n <=> ![X]: p(X)"], &["p(X) | ~n"], &["~p(X) | n", "~p(a) | n"]);
    rule("component", &["def n <=> ?[X]: p(X)"], &[], &["p(X) | ~n"]);
}

#[test]
fn splits() {
    let [n, m, k] = ["def n <=> ![X]: p(X)", "def m <=> ![X,Y]: (q(X) | Y = X)", "def k <=> r(a)"];
    rule(
        "split",
        &["q(Y) | p(X) | ~r(a) | Z = Y | ~g", n, m, k],
        &["m | n | ~k | ~g"],
        &["m | n | k | ~g", "m | n | ~k", "m | ~k | ~g", "m | ~n | ~k | ~g"],
    );
    rule("split", &["p(X) | q(X) | Z = X", n, m], &[], &["n | m"]);
    rule("split", &["p(X) | p(Y) | r(a)", n, k], &["n | k"], &["n"]);
    rule("split", &["p(a) | r(a)", n, k], &[], &["n | k"]);
    rule("split", &["p(X) | r(a)", "def ![Y]: (n(Y) <=> p(Y))", k], &[], &["n(a) | k"]);
}

#[test]
fn propagation() {
    let parents = ["~b | ~c | d", "~a | b | b", "~a | c"];
    rule("propagation", &parents, &["~a | d"], &["~a", "d", "a | d", "$false"]);
    rule("propagation", &["a", "~a | b", "~b"], &["$false"], &[]);
    rule("propagation", &["a | b", "~a | b", "a | ~b", "~a | ~b"], &["a"], &["$false"]);
    rule("propagation", &[], &[], &["$false", "a"]);
}
