//! Matching against its recursive definition.

use clause_guide_logic::{Matcher, Orientation, Term};
use proptest::prelude::*;

use crate::tree::{App, Bank, Substitution, Var, pairs, substitutions, trees};

fn bindings(bank: &Bank, matcher: &Matcher) -> Substitution {
    (0..64).filter_map(|v| Some((v, bank.tree(matcher.binding(v)?)))).collect()
}

proptest! {
    #![proptest_config(crate::config())]

    #[test]
    fn extends_and_backtracks_like_the_oracle(problems in prop::collection::vec(pairs(), 1..4)) {
        let (mut bank, mut matcher) = (Bank::default(), Matcher::default());
        let (mut expected, mut history) = (Substitution::new(), Vec::new());
        for (pattern, target) in problems {
            history.push((matcher.mark(), expected.clone()));
            let mut extended = expected.clone();
            let matches = pattern.matches(&target, &mut extended);
            if matches {
                expected = extended;
            }
            let (pattern, target) = (bank.term(&pattern), bank.term(&target));
            prop_assert_eq!(matcher.extend(&bank.0.terms, pattern, target), matches);
            prop_assert_eq!(&bindings(&bank, &matcher), &expected);
        }
        for (mark, expected) in history.into_iter().rev() {
            matcher.backtrack(mark);
            prop_assert_eq!(bindings(&bank, &matcher), expected);
        }
    }

    #[test]
    fn a_pattern_matches_its_instances(tree in trees(3), substitution in substitutions()) {
        let (mut bank, mut matcher) = (Bank::default(), Matcher::default());
        let instance = tree.substitute(&substitution);
        let (pattern, target) = (bank.term(&tree), bank.term(&instance));
        prop_assert!(matcher.extend(&bank.0.terms, pattern, target));
        prop_assert_eq!(matcher.instantiate(&mut bank.0.terms, pattern, Term::variable(99)), target);
        prop_assert_eq!(matcher.is_renaming(), instance.generalises(&tree));
    }

    #[test]
    fn equations_match_in_one_direction_or_the_other((p, s) in pairs(), q in trees(0), t in trees(1)) {
        let equation = |left: &_, right: &_| App('=', vec![Clone::clone(left), Clone::clone(right)]);
        let pattern = equation(&p, &q);
        let expected = pattern.generalises(&equation(&s, &t)) || pattern.generalises(&equation(&t, &s));
        let mut bank = Bank::default();
        let (pattern, target) = (bank.term(&pattern), bank.term(&equation(&s, &t)));
        let matches = |way| Matcher::default().extend_atom(&bank.0.terms, pattern, target, way);
        prop_assert_eq!(matches(Orientation::Straight) || matches(Orientation::Flipped), expected);
    }
}

#[test]
fn only_equations_can_be_flipped() {
    let mut bank = Bank::default();
    let atom = bank.term(&App('q', vec![Var(0), Var(1)]));
    assert!(!Matcher::default().extend_atom(&bank.0.terms, atom, atom, Orientation::Flipped));
}
