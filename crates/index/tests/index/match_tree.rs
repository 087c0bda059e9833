use std::cmp::Reverse;

use clause_guide_index::{MatchTree, Matches};
use clause_guide_logic::{Term, TermBank};
use proptest::prelude::*;

use crate::script::{
    Entry, Subject, assert_between, atoms, config, matches, run, scan, scripts, terms,
};

/// A tree in which each entry's date is its number.
#[derive(Default)]
struct Dated {
    tree: MatchTree<u32>,
    /// Shared by all queries, so that what one leaves behind would show in the next.
    state: Matches,
}

impl Dated {
    fn answers(&mut self, terms: &TermBank, query: Term, since: u32) -> Vec<u32> {
        self.tree.query(terms, query, since, &mut self.state);
        std::iter::from_fn(|| self.tree.next(terms, &mut self.state)).collect()
    }
}

impl Subject for Dated {
    fn add(&mut self, terms: &TermBank, entry: &Entry) {
        self.tree.insert(terms, entry.term(), entry.orientation(), entry.number, entry.number);
    }

    fn delete(&mut self, terms: &TermBank, entry: &Entry) {
        self.tree.remove(terms, entry.term(), entry.orientation(), entry.number);
    }

    fn check(&mut self, terms: &TermBank, query: &Entry, stored: &[Entry]) {
        let (now, query) = (query.number, query.term());
        let all = scan(stored, |entry| matches(terms, entry.term(), entry.orientation(), query));
        for since in [0, now / 2].into_iter().chain(all.last().map(|newest| newest - 1)) {
            let newer: Vec<u32> = all.iter().copied().filter(|&date| date > since).collect();
            assert_between(&newer, &self.answers(terms, query, since), &all);
        }
        assert_eq!(self.answers(terms, query, now), [], "nothing is newer than the query");

        // Proofs replay rewriting in a rebuilt tree, and must meet the same rule first. Variants
        // have one size, so they keep their order here while the others change theirs.
        let mut reordered = stored.to_vec();
        reordered.sort_by_key(|entry| Reverse(terms.size(entry.term())));
        let mut rebuilt = Self::default();
        reordered.iter().for_each(|entry| rebuilt.add(terms, entry));
        assert_eq!(self.answers(terms, query, 0), rebuilt.answers(terms, query, 0));

        // Rewriting abandons a query at the first answer that suits it.
        self.tree.query(terms, query, 0, &mut self.state);
        assert_eq!(self.tree.next(terms, &mut self.state).is_none(), all.is_empty());
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn finds_exactly_the_matching_terms(script in scripts(terms(3), 1)) {
        run::<Dated>(&script);
    }

    #[test]
    fn finds_exactly_the_matching_atoms_and_flipped_equations(script in scripts(atoms(), 1)) {
        run::<Dated>(&script);
    }
}
