//! Terms and formulas built in code. Any text is a valid name, and stays one name.
//!
//! ```
//! use clause_guide::build::{constant, for_all, predicate, variable};
//! use clause_guide::{Prover, Status, Theory};
//!
//! let (x, socrates) = (variable("x"), constant("Socrates"));
//! let mut theory = Theory::default();
//! theory.add_axiom("all die", for_all([&x], predicate("man", [&x]).implies(predicate("mortal", [&x]))))?;
//! theory.add_axiom("he is one", predicate("man", [&socrates]))?;
//! let outcome = Prover::default().ask(&theory, predicate("mortal", [&socrates]));
//! assert_eq!(outcome.status, Status::Theorem);
//! # Ok::<(), clause_guide::tptp::Error>(())
//! ```

use std::borrow::Borrow;
use std::fmt;

use crate::tptp::quote_name;

/// A term. It prints as TPTP.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Term(String);

/// A formula. It prints as TPTP's FOF, and `!`, `&` and `|` combine formulas.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula(String);

fn list(terms: impl IntoIterator<Item: Borrow<Term>>) -> String {
    terms.into_iter().map(|term| term.borrow().0.clone()).collect::<Vec<_>>().join(",")
}

fn application(name: &str, args: impl IntoIterator<Item: Borrow<Term>>) -> String {
    let args = list(args);
    if args.is_empty() { quote_name(name) } else { format!("{}({args})", quote_name(name)) }
}

/// A variable. One that no quantifier binds is universal.
pub fn variable(name: &str) -> Term {
    let mut word = String::from("V");
    for byte in name.bytes() {
        if byte.is_ascii_alphanumeric() {
            word.push(byte.into());
        } else {
            word += &format!("_{byte:02x}");
        }
    }
    Term(word)
}

/// A constant.
pub fn constant(name: &str) -> Term {
    Term(quote_name(name))
}

/// A function applied to terms.
pub fn function(name: &str, args: impl IntoIterator<Item: Borrow<Term>>) -> Term {
    Term(application(name, args))
}

/// A predicate applied to terms.
pub fn predicate(name: &str, args: impl IntoIterator<Item: Borrow<Term>>) -> Formula {
    Formula(application(name, args))
}

/// A predicate without arguments.
pub fn proposition(name: &str) -> Formula {
    Formula(quote_name(name))
}

fn quantified(quantifier: char, variables: String, body: Formula) -> Formula {
    if variables.is_empty() {
        body
    } else {
        Formula(format!("({quantifier}[{variables}]: {body})"))
    }
}

/// The body holds for all values of the variables.
pub fn for_all(variables: impl IntoIterator<Item: Borrow<Term>>, body: Formula) -> Formula {
    quantified('!', list(variables), body)
}

/// The body holds for some values of the variables.
pub fn exists(variables: impl IntoIterator<Item: Borrow<Term>>, body: Formula) -> Formula {
    quantified('?', list(variables), body)
}

impl Term {
    /// The two terms are equal.
    pub fn equals(&self, other: &Self) -> Formula {
        Formula(format!("({self} = {other})"))
    }
}

impl Formula {
    /// If this holds, so does the other.
    pub fn implies(self, other: Self) -> Self {
        Self(format!("({self} => {other})"))
    }

    /// Both hold or neither does.
    pub fn iff(self, other: Self) -> Self {
        Self(format!("({self} <=> {other})"))
    }
}

impl From<bool> for Formula {
    fn from(value: bool) -> Self {
        Self(format!("${value}"))
    }
}

impl std::ops::Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self(format!("(~{self})"))
    }
}

impl std::ops::BitAnd for Formula {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(format!("({self} & {other})"))
    }
}

impl std::ops::BitOr for Formula {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(format!("({self} | {other})"))
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
