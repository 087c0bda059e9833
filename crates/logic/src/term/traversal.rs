//! Walks over a term, with an explicit stack. A shared subterm is visited once for each occurrence.

use smallvec::SmallVec;

use super::{Term, TermBank, Variable};
use crate::Symbol;

impl TermBank {
    /// Every occurrence of a subterm, in pre-order, starting with the term itself.
    #[inline]
    pub fn subterms(&self, term: Term) -> Subterms<'_> {
        Subterms { terms: self, root: Some(term), arguments: &[], pending: SmallVec::new() }
    }

    /// Every occurrence of a variable, from left to right.
    pub fn variables(&self, term: Term) -> impl Iterator<Item = Variable> {
        let mut subterms = self.subterms(term);
        std::iter::from_fn(move || {
            loop {
                let subterm = subterms.next()?;
                if subterm.is_variable() {
                    return subterm.as_variable();
                } else if self.is_ground(subterm) {
                    subterms.skip_arguments();
                }
            }
        })
    }

    /// Every occurrence of a symbol, in pre-order.
    pub fn symbols(&self, term: Term) -> impl Iterator<Item = Symbol> {
        self.subterms(term).filter_map(|subterm| self.head(subterm))
    }

    /// Whether `part` occurs in `term`, or is `term`.
    pub fn contains(&self, term: Term, part: Term) -> bool {
        let (size, mask) = (self.size(part), self.variable_mask(part));
        let mut subterms = self.subterms(term);
        while let Some(subterm) = subterms.next() {
            if subterm == part {
                return true;
            } else if self.size(subterm) <= size || mask & !self.variable_mask(subterm) != 0 {
                subterms.skip_arguments();
            }
        }
        false
    }

    /// The distinct non-variable subterms of some terms, oldest first.
    pub fn distinct_subterms(&self, roots: impl IntoIterator<Item = Term>) -> Vec<Term> {
        let mut found = Vec::new();
        for root in roots {
            found.extend(self.subterms(root).filter(|subterm| !subterm.is_variable()));
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}

/// The iterator of [`TermBank::subterms`].
#[derive(Debug)]
pub struct Subterms<'a> {
    terms: &'a TermBank,
    /// The whole term, until it has been returned.
    root: Option<Term>,
    /// The arguments of the subterm that was returned last.
    arguments: &'a [Term],
    pending: SmallVec<[Term; 24]>,
}

impl Subterms<'_> {
    /// Passes over everything below the subterm that was returned last.
    #[inline]
    pub fn skip_arguments(&mut self) {
        self.arguments = &[];
    }
}

impl Iterator for Subterms<'_> {
    type Item = Term;

    #[inline]
    fn next(&mut self) -> Option<Term> {
        let term = if let [first, rest @ ..] = self.arguments {
            for &arg in rest.iter().rev() {
                self.pending.push(arg);
            }
            *first
        } else {
            self.pending.pop().or_else(|| self.root.take())?
        };
        self.arguments = self.terms.args(term);
        Some(term)
    }
}
