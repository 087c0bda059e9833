//! Random sequences of insertions, removals and queries.

use clause_guide_logic::{Literal, Matcher, Orientation, Signature, SymbolKind, Term, TermBank};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const VARIABLES: usize = 3;

pub fn config() -> Config {
    Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

#[derive(Clone, Debug)]
pub enum Tree {
    Var(usize),
    App(&'static str, Vec<Tree>),
}

impl Tree {
    fn substitute(&self, values: &[Self]) -> Self {
        match self {
            Self::Var(variable) => values[*variable].clone(),
            Self::App(f, args) => {
                Self::App(f, args.iter().map(|arg| arg.substitute(values)).collect())
            }
        }
    }

    fn intern(&self, signature: &mut Signature, terms: &mut TermBank) -> Term {
        match self {
            Self::Var(variable) => Term::variable(*variable as u32),
            Self::App(name, args) => {
                let args: Vec<_> = args.iter().map(|arg| arg.intern(signature, terms)).collect();
                let is_predicate = ["=", "p", "q"].contains(name);
                let kind = if is_predicate { SymbolKind::Predicate } else { SymbolKind::Function };
                terms.apply(signature.intern(name, args.len(), kind), &args)
            }
        }
    }
}

fn applications(
    symbols: &'static [(&'static str, usize)],
    argument: BoxedStrategy<Tree>,
) -> BoxedStrategy<Tree> {
    (select(symbols), prop::collection::vec(argument, 4))
        .prop_map(|((name, arity), args)| Tree::App(name, args[..arity].to_vec()))
        .boxed()
}

/// Four arguments reach the last position that a fingerprint samples.
pub fn terms(depth: u32) -> BoxedStrategy<Tree> {
    let leaf = prop_oneof![
        3 => (0..VARIABLES).prop_map(Tree::Var),
        1 => select(&["a", "b"][..]).prop_map(|name| Tree::App(name, Vec::new())),
    ];
    leaf.prop_recursive(depth, 12, 2, |term| applications(&[("f", 1), ("g", 2), ("h", 4)], term))
        .boxed()
}

pub fn atoms() -> BoxedStrategy<Tree> {
    applications(&[("=", 2), ("=", 2), ("p", 1), ("q", 2)], terms(2))
}

/// Trees, each with a flag: the sign of a literal, or whether a pattern is flipped.
type Item = Vec<(Tree, bool)>;

#[derive(Clone, Debug)]
pub enum Step<T> {
    Insert(T),
    Remove(Index),
    Query(T),
}

/// Steps on items of up to `width` trees. Unrelated trees seldom match, so all the trees of a
/// script are instances of a few.
pub fn scripts(tree: BoxedStrategy<Tree>, width: usize) -> BoxedStrategy<Vec<Step<Item>>> {
    let part = (any::<Index>(), prop::collection::vec(terms(1), VARIABLES), any::<bool>());
    let step = (0..6_u8, any::<Index>(), prop::collection::vec(part, 1..=width));
    (prop::collection::vec(tree, 1..6), prop::collection::vec(step, 1..200))
        .prop_map(|(pool, steps)| {
            let instance = |(base, values, flag): (Index, Vec<Tree>, bool)| {
                (base.get(&pool).substitute(&values), flag)
            };
            let step = |(kind, victim, parts): (u8, Index, Vec<_>)| {
                let item = parts.into_iter().map(instance).collect();
                match kind {
                    0 => Step::Remove(victim),
                    1 | 2 => Step::Query(item),
                    _ => Step::Insert(item),
                }
            };
            steps.into_iter().map(step).collect()
        })
        .boxed()
}

/// An item in a term bank. Entries are numbered from 1 in the order of insertion.
#[derive(Clone, Debug)]
pub struct Entry {
    pub number: u32,
    parts: Vec<(Term, bool)>,
}

impl Entry {
    pub fn term(&self) -> Term {
        self.parts[0].0
    }

    pub fn orientation(&self) -> Orientation {
        if self.parts[0].1 { Orientation::Flipped } else { Orientation::Straight }
    }

    pub fn literals(&self) -> Vec<Literal> {
        self.parts.iter().map(|&(atom, positive)| Literal::new(atom, positive)).collect()
    }
}

/// An index under test.
pub trait Subject: Default {
    fn add(&mut self, terms: &TermBank, entry: &Entry);
    fn delete(&mut self, terms: &TermBank, entry: &Entry);
    /// Compares the answer to a query with a scan of `stored`, which is oldest first.
    fn check(&mut self, terms: &TermBank, query: &Entry, stored: &[Entry]);
}

pub fn run<S: Subject>(script: &[Step<Item>]) {
    let (mut signature, mut terms) = (Signature::default(), TermBank::default());
    let (mut subject, mut stored) = (S::default(), Vec::new());
    for (number, step) in (1..).zip(script) {
        let mut entry = |item: &Item| {
            let parts =
                item.iter().map(|(tree, flag)| (tree.intern(&mut signature, &mut terms), *flag));
            Entry { number, parts: parts.collect() }
        };
        match step {
            Step::Insert(item) => {
                let entry = entry(item);
                subject.add(&terms, &entry);
                stored.push(entry);
            }
            Step::Remove(_) if stored.is_empty() => {}
            Step::Remove(victim) => {
                subject.delete(&terms, &stored.remove(victim.index(stored.len())))
            }
            Step::Query(item) => {
                let query = entry(item);
                subject.check(&terms, &query, &stored);
            }
        }
    }
}

/// Whether `target` is an instance of `pattern`, whose arguments are reversed if it is flipped.
pub fn matches(terms: &TermBank, pattern: Term, orientation: Orientation, target: Term) -> bool {
    let mut args = terms.args(pattern).to_vec();
    if orientation == Orientation::Flipped {
        args.reverse();
    }
    let mut matcher = Matcher::default();
    pattern.is_variable()
        || terms.head(pattern) == terms.head(target)
            && args.iter().zip(terms.args(target)).all(|(&s, &t)| matcher.extend(terms, s, t))
}

/// The numbers of the entries that meet a condition.
pub fn scan(stored: &[Entry], mut condition: impl FnMut(&Entry) -> bool) -> Vec<u32> {
    stored.iter().filter(|entry| condition(entry)).map(|entry| entry.number).collect()
}

/// Asserts that `found` has each of `required`, nothing outside `allowed`, and nothing twice.
#[track_caller]
pub fn assert_between(required: &[u32], found: &[u32], allowed: &[u32]) {
    assert!(required.iter().all(|n| found.contains(n)), "{found:?} misses some of {required:?}");
    assert!(found.iter().all(|n| allowed.contains(n)), "{found:?} goes beyond {allowed:?}");
    assert!((0..found.len()).all(|at| !found[..at].contains(&found[at])), "{found:?} repeats");
}
