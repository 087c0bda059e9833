//! Problems as plain trees that owe nothing to the prover, and their TPTP text.

/// The name and arity of each function, then of each predicate.
pub const SYMBOLS: [(&str, usize); 13] = [
    ("a", 0),
    ("b", 0),
    ("c", 0),
    ("f", 1),
    ("g", 1),
    ("m", 2),
    ("p1", 0),
    ("p2", 0),
    ("p3", 0),
    ("p4", 0),
    ("q1", 1),
    ("q2", 1),
    ("r", 2),
];

/// A name for each of [`SYMBOLS`].
pub type Names<'a> = [&'a str; SYMBOLS.len()];

#[derive(Clone, Debug)]
pub enum Term {
    Variable(usize),
    Apply(usize, Vec<Term>),
}

#[derive(Clone, Debug)]
pub enum Formula {
    Constant(bool),
    Holds(Term),
    Equal(Term, Term),
    Not(Box<Formula>),
    Binary(&'static str, Box<[Formula; 2]>),
    Bind(char, usize, Box<Formula>),
}

/// Only clauses have free variables.
#[derive(Clone, Debug)]
pub struct Problem {
    pub axioms: Vec<Formula>,
    /// A negated conjecture among clauses, and otherwise a conjecture.
    pub goal: Option<Formula>,
    pub is_cnf: bool,
}

impl Term {
    fn text(&self, names: &Names) -> String {
        match self {
            Self::Variable(number) => format!("X{number}"),
            Self::Apply(symbol, args) if args.is_empty() => names[*symbol].to_owned(),
            Self::Apply(symbol, args) => {
                let args: Vec<String> = args.iter().map(|arg| arg.text(names)).collect();
                format!("{}({})", names[*symbol], args.join(","))
            }
        }
    }
}

impl std::ops::Not for Formula {
    type Output = Self;

    fn not(self) -> Self {
        Self::Not(self.into())
    }
}

impl Formula {
    pub fn binary(connective: &'static str, a: Self, b: Self) -> Self {
        Self::Binary(connective, [a, b].into())
    }

    fn text(&self, names: &Names, is_cnf: bool) -> String {
        let part = |part: &Self| match part.text(names, is_cnf) {
            text if is_cnf => text,
            text => format!("({text})"),
        };
        match self {
            Self::Constant(value) => format!("${value}"),
            Self::Holds(atom) => atom.text(names),
            Self::Equal(s, t) => format!("{} = {}", s.text(names), t.text(names)),
            Self::Not(body) => format!("~ {}", part(body)),
            Self::Binary(connective, parts) => {
                format!("{} {connective} {}", part(&parts[0]), part(&parts[1]))
            }
            Self::Bind(quantifier, variable, body) => {
                format!("{quantifier}[X{variable}]: {}", part(body))
            }
        }
    }
}

impl Problem {
    pub fn text(&self) -> String {
        self.text_with(&SYMBOLS.map(|(name, _)| name))
    }

    pub fn text_with(&self, names: &Names) -> String {
        let (language, goal_role) =
            if self.is_cnf { ("cnf", "negated_conjecture") } else { ("fof", "conjecture") };
        let axioms = self.axioms.iter().map(|axiom| ("axiom", axiom));
        let line = |(number, (role, formula)): (usize, (&str, &Formula))| {
            format!("{language}(n{number}, {role}, {}).\n", formula.text(names, self.is_cnf))
        };
        axioms.chain(self.goal.iter().map(|goal| (goal_role, goal))).enumerate().map(line).collect()
    }
}
