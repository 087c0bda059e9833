//! Shared terms. Equal terms have equal handles, and a term's arguments are older than it.
//!
//! Atoms are terms headed by a predicate. The sides of an equation are stored in a canonical
//! order, so `s = t` and `t = s` are one atom.

mod bank;
mod traversal;

pub use bank::TermBank;
pub use traversal::Subterms;

/// The number of a variable within its clause or formula.
pub type Variable = u32;

/// A variable, or a term of a [`TermBank`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Term(pub(crate) u32);

const VARIABLE_TAG: u32 = 1 << 31;

impl Term {
    /// Marks an empty slot in a table. It is not a term.
    pub const NONE: Self = Self(u32::MAX);

    /// The variable with this number.
    #[inline]
    pub fn variable(number: Variable) -> Self {
        Self(number | VARIABLE_TAG)
    }

    /// Whether the term is a variable.
    #[inline]
    pub fn is_variable(self) -> bool {
        self.0 & VARIABLE_TAG != 0
    }

    /// The variable that the term is, if it is one.
    #[inline]
    pub fn as_variable(self) -> Option<Variable> {
        self.is_variable().then_some(self.0 & !VARIABLE_TAG)
    }

    /// A dense and stable number, for tables indexed by non-variable term.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
