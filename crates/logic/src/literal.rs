//! Literals.

use crate::Term;

/// An atom with a sign, in four bytes. Complementary literals sort next to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Literal(u32);

impl Literal {
    /// The atom if `positive`, otherwise its negation.
    #[inline]
    pub fn new(atom: Term, positive: bool) -> Self {
        Self(atom.0 << 1 | u32::from(positive))
    }

    /// The atom as a literal.
    #[inline]
    pub fn positive(atom: Term) -> Self {
        Self::new(atom, true)
    }

    /// The negation of the atom.
    #[inline]
    pub fn negative(atom: Term) -> Self {
        Self::new(atom, false)
    }

    /// The literal without its sign.
    #[inline]
    pub fn atom(self) -> Term {
        Term(self.0 >> 1)
    }

    /// Whether the atom is asserted.
    #[inline]
    pub fn is_positive(self) -> bool {
        self.0 & 1 == 1
    }

    /// Whether the atom is denied.
    #[inline]
    pub fn is_negative(self) -> bool {
        !self.is_positive()
    }

    /// A number that identifies the literal within its bank.
    #[inline]
    pub fn to_bits(self) -> u32 {
        self.0
    }

    /// The literal that [`Self::to_bits`] gave this number for.
    #[inline]
    pub fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    /// Another atom under the same sign.
    #[inline]
    pub fn with_atom(self, atom: Term) -> Self {
        Self::new(atom, self.is_positive())
    }
}

impl std::ops::Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}
