#!/usr/bin/env python3
"""Write the example problems in examples/problems. Every run writes the same bytes.

Each conjecture is a theorem by construction:

- sets: a truth table confirms it;
- groups: it is a product of conjugates of its hypotheses, worked out in the free group;
- lattices, orders and relations: valid laws and its hypotheses lead from its left side up to its
  right side, and every operation is monotone.

The families share no symbols and each has a countably infinite model, named in its axiom file.
So the axioms and lemmas of all families together have a model too.
"""

from __future__ import annotations

import argparse
import re
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

SEED = 1
PROBLEMS_PER_FAMILY = 60
LEMMAS_PER_FAMILY = 12
LEMMA_SIZE = 2
PATIENCE = 5_000
LINE_WIDTH = 100

# Claims are about A, B, C and D. Laws use X, Y and Z, which stand for any term.
NAMES = "ABCD"
PLACEHOLDERS = "XYZ"


@dataclass(frozen=True)
class Term:
    """A term or an atom."""

    head: str
    args: tuple[Term, ...] = ()

    def __str__(self) -> str:
        if self.head == "=":
            return f"{self.args[0]} = {self.args[1]}"
        return f"{self.head}({','.join(map(str, self.args))})" if self.args else self.head

    def size(self) -> int:
        return 1 + sum(arg.size() for arg in self.args)

    def places(self) -> Iterator[tuple[tuple[int, ...], Term]]:
        """Every subterm, with the path that leads to it."""
        yield (), self
        for index, arg in enumerate(self.args):
            for path, subterm in arg.places():
                yield (index, *path), subterm

    def replace(self, path: Sequence[int], new: Term) -> Term:
        if not path:
            return new
        args = list(self.args)
        args[path[0]] = args[path[0]].replace(path[1:], new)
        return Term(self.head, tuple(args))

    def substitute(self, values: Mapping[str, Term]) -> Term:
        if self.head in values:
            return values[self.head]
        return Term(self.head, tuple(arg.substitute(values) for arg in self.args))


def apply(head: str, *args: Term) -> Term:
    return Term(head, args)


def parse(text: str) -> Term:
    """Read a term such as `f(X,g(Y))`."""
    open_args: list[list[Term]] = [[]]
    for token in re.findall(r"\w+|[()]", text):
        if token == "(":
            open_args.append([])
        elif token == ")":
            args = open_args.pop()
            open_args[-1].append(apply(open_args[-1].pop().head, *args))
        else:
            open_args[-1].append(Term(token))
    return open_args[0][0]


def random_term(rng: Random, arities: Mapping[str, int], names: str, operations: int) -> Term:
    if operations == 0:
        return Term(rng.choice(names))
    head = rng.choice(list(arities))
    shares = [0] * arities[head]
    for _ in range(operations - 1):
        shares[rng.randrange(len(shares))] += 1
    return apply(head, *(random_term(rng, arities, names, share) for share in shares))


@dataclass(frozen=True)
class Claim:
    """For all values of the variables, the hypotheses imply the conclusion."""

    hypotheses: tuple[Term, ...]
    conclusion: Term

    def __str__(self) -> str:
        """The formula. Claims that differ only in the names of variables read the same."""
        text = str(self.conclusion)
        if len(self.hypotheses) == 1:
            text = f"({self.hypotheses[0]} => {text})"
        elif self.hypotheses:
            text = f"(({' & '.join(map(str, self.hypotheses))}) => {text})"
        used = "".join(dict.fromkeys(letter for letter in text if letter in NAMES))
        renamed = NAMES[: len(used)]
        return f"![{','.join(renamed)}]: {text.translate(str.maketrans(used, renamed))}"


# Sets

SET_AXIOMS = {
    "subset": "![S,T]: (subset(S,T) <=> ![X]: (member(X,S) => member(X,T)))",
    "extensionality": "![S,T]: ((subset(S,T) & subset(T,S)) => S = T)",
    "union": "![X,S,T]: (member(X,union(S,T)) <=> (member(X,S) | member(X,T)))",
    "inter": "![X,S,T]: (member(X,inter(S,T)) <=> (member(X,S) & member(X,T)))",
    "minus": "![X,S,T]: (member(X,minus(S,T)) <=> (member(X,S) & ~member(X,T)))",
    "empty": "![X]: ~member(X,empty)",
    "powerset": "![S,T]: (member(S,powerset(T)) <=> subset(S,T))",
}
SET_OPERATIONS = {"union": 2, "inter": 2, "minus": 2}

# A row says which of the named sets an element belongs to.
ROWS = frozenset(range(2 ** len(NAMES)))
COLUMNS = {name: frozenset(row for row in ROWS if row >> bit & 1) for bit, name in enumerate(NAMES)}


def truth_table(term: Term) -> frozenset[int]:
    """The rows in which an element belongs to a set, or agrees with an inclusion or equation."""
    if not term.args:
        return COLUMNS[term.head]
    left, right = map(truth_table, term.args)
    return {
        "union": left | right,
        "inter": left & right,
        "minus": left - right,
        "subset": ROWS - (left - right),
        "=": ROWS - (left ^ right),
    }[term.head]


def set_claim(rng: Random, size: int) -> Claim | None:
    def term(operations: int) -> Term:
        return random_term(rng, SET_OPERATIONS, NAMES[: 3 if size < 7 else 4], operations)

    count = rng.randint(0, min(2, size // 3))
    hypotheses = tuple(apply("subset", term(rng.randint(0, 1)), term(1)) for _ in range(count))
    left, right = term(size - size // 2), term(size // 2)
    conclusion = apply("subset" if size < 5 else "=", left, right)

    def rows(assumed: Sequence[Term]) -> frozenset[int]:
        return ROWS.intersection(*map(truth_table, assumed))

    def follows(assumed: Sequence[Term]) -> bool:
        return rows(assumed) <= truth_table(conclusion)

    if left == right or not follows(hypotheses) or not truth_table(left) & rows(hypotheses):
        return None
    if any(follows(hypotheses[:index] + hypotheses[index + 1 :]) for index in range(count)):
        return None
    return Claim(hypotheses, conclusion)


# Groups

GROUP_AXIOMS = {
    "associative": "![X,Y,Z]: mul(mul(X,Y),Z) = mul(X,mul(Y,Z))",
    "left_unit": "![X]: mul(unit,X) = X",
    "left_inverse": "![X]: mul(inv(X),X) = unit",
    "conjugate": "![X,Y]: conj(X,Y) = mul(inv(Y),mul(X,Y))",
    "commutator": "![X,Y]: comm(X,Y) = mul(inv(X),conj(X,Y))",
}
GROUP_OPERATIONS = {"mul": 2, "inv": 1, "conj": 2}

# An element of the free group is a string, in which `a` is the inverse of `A`.


def inverse(word: str) -> str:
    return word[::-1].swapcase()


def product(*words: str) -> str:
    letters: list[str] = []
    for letter in "".join(words):
        if letters and letters[-1] == letter.swapcase():
            letters.pop()
        else:
            letters.append(letter)
    return "".join(letters)


def word_of(term: Term) -> str:
    match term.head, [word_of(arg) for arg in term.args]:
        case "mul", [x, y]:
            return product(x, y)
        case "inv", [x]:
            return inverse(x)
        case "conj", [x, y]:
            return product(inverse(y), x, y)
        case _:
            return term.head


def term_of(rng: Random, word: str) -> Term:
    """A nonempty word as a term, with brackets at random."""
    if len(word) == 1:
        return Term(word) if word.isupper() else apply("inv", Term(word.upper()))
    if len(word) == 4 and word[:2].swapcase() == word[2:]:
        return apply("comm", term_of(rng, word[2]), term_of(rng, word[3]))
    if len(word) > 2 and word[0].swapcase() == word[-1]:
        return apply("conj", term_of(rng, word[1:-1]), term_of(rng, word[-1]))
    cut = rng.randrange(1, len(word))
    return apply("mul", term_of(rng, word[:cut]), term_of(rng, word[cut:]))


def group_claim(rng: Random, size: int) -> Claim | None:
    def term(operations: int) -> Term:
        return random_term(rng, GROUP_OPERATIONS, NAMES[:3], operations)

    if size <= LEMMA_SIZE:
        left = term(size + 1)
        if not word_of(left):
            return None
        right = term_of(rng, word_of(left))
        return None if left == right else Claim((), apply("=", left, right))

    equations = [(term(2), term(1 + size // 4)) for _ in range(1 if size < 5 else 2)]
    relators = [product(word_of(left), inverse(word_of(right))) for left, right in equations]
    # A name that occurs once in a relator could be solved for, which makes the problem trivial.
    if any(len(r) < 4 or any(r.upper().count(name) == 1 for name in NAMES) for r in relators):
        return None

    # Putting a rotated relator anywhere in a word multiplies the word by one of its conjugates.
    words = [""]
    for step in range(size - 2):
        word, relator = words[-1], relators[step % len(relators)]
        candidates = [
            product(word[:cut], r[turn:], r[:turn], word[cut:])
            for r in (relator, inverse(relator))
            for turn in range(len(r))
            for cut in range(len(word) + 1)
        ]
        fresh = [new for new in dict.fromkeys(candidates) if new not in words and len(new) >= 2]
        words.append(rng.choice(sorted(fresh, key=len)[:8]))
    word = words[-1]
    cut = len(word) // 2
    conclusion = apply("=", term_of(rng, word[:cut]), term_of(rng, inverse(word[cut:])))
    return Claim(tuple(apply("=", left, right) for left, right in equations), conclusion)


# Inequalities, for lattices, orders and relations


def matches(pattern: Term, term: Term, values: dict[str, Term]) -> bool:
    """Extend `values` so that they turn the pattern into the term, if that can be done."""
    if pattern.head in PLACEHOLDERS:
        return values.setdefault(pattern.head, term) == term
    pairs = zip(pattern.args, term.args, strict=True)
    return pattern.head == term.head and all(matches(p, t, values) for p, t in pairs)


@dataclass(frozen=True)
class Inequalities:
    """A partial order with monotone operations, and laws `s <= t` or `s = t` that hold in it."""

    predicate: str
    operations: Mapping[str, int]
    laws: Sequence[str]

    def rules(self) -> Iterator[tuple[Term, Term]]:
        """Pairs of patterns, the first at most the second."""
        for law in self.laws:
            left, sign, right = law.split()
            yield parse(left), parse(right)
            if sign == "=":
                yield parse(right), parse(left)

    def apply_law(self, rng: Random, term: Term) -> Term:
        """A term at least as great. Laws that need more structure to apply are preferred."""
        results, weights = [], []
        for lower, upper in self.rules():
            for path, subterm in term.places():
                values: dict[str, Term] = {}
                if matches(lower, subterm, values):
                    spare = {name: Term(rng.choice(NAMES)) for name in PLACEHOLDERS}
                    results.append(term.replace(path, upper.substitute(spare | values)))
                    weights.append(lower.size() ** 2)
        return rng.choices(results, weights)[0] if results else term

    def claim(self, rng: Random, size: int) -> Claim | None:
        """Climb `size` steps from a random term, each by a law or by a new hypothesis."""
        chain = [random_term(rng, self.operations, NAMES, 1 + size // 2)]
        hypotheses: list[Term] = []
        for _ in range(size):
            term = chain[-1]
            if len(hypotheses) < size // 3 and rng.random() < 0.3:
                path, lower = rng.choice([at for at in term.places() if at[1].size() <= 3])
                upper = random_term(rng, self.operations, NAMES, 1)
                hypotheses.append(apply(self.predicate, lower, upper))
                term = term.replace(path, upper)
            else:
                term = self.apply_law(rng, term)
            if term in chain or not chain[0].size() - 2 <= term.size() <= chain[0].size() + 6:
                return None
            chain.append(term)
        return Claim(tuple(dict.fromkeys(hypotheses)), apply(self.predicate, chain[0], chain[-1]))


LATTICE_AXIOMS = {
    "meet_commutes": "![X,Y]: meet(X,Y) = meet(Y,X)",
    "join_commutes": "![X,Y]: join(X,Y) = join(Y,X)",
    "meet_associates": "![X,Y,Z]: meet(meet(X,Y),Z) = meet(X,meet(Y,Z))",
    "join_associates": "![X,Y,Z]: join(join(X,Y),Z) = join(X,join(Y,Z))",
    "meet_absorbs": "![X,Y]: meet(X,join(X,Y)) = X",
    "join_absorbs": "![X,Y]: join(X,meet(X,Y)) = X",
    "below": "![X,Y]: (below(X,Y) <=> meet(X,Y) = X)",
}
LATTICES = Inequalities(
    "below",
    {"meet": 2, "join": 2},
    [
        "meet(X,Y) <= X",
        "X <= join(X,Y)",
        "meet(X,Y) <= meet(Y,X)",
        "join(X,Y) <= join(Y,X)",
        "meet(meet(X,Y),Z) = meet(X,meet(Y,Z))",
        "join(join(X,Y),Z) = join(X,join(Y,Z))",
        "join(X,meet(Y,Z)) <= meet(join(X,Y),join(X,Z))",
        "join(meet(X,Y),meet(X,Z)) <= meet(X,join(Y,Z))",
        "join(meet(X,Y),Z) <= meet(join(X,Z),join(Y,Z))",
    ],
)

ORDER_AXIOMS = {
    "reflexive": "![X]: leq(X,X)",
    "antisymmetric": "![X,Y]: ((leq(X,Y) & leq(Y,X)) => X = Y)",
    "transitive": "![X,Y,Z]: ((leq(X,Y) & leq(Y,Z)) => leq(X,Z))",
    "adjoint": "![X,Y]: (leq(lower(X),Y) <=> leq(X,upper(Y)))",
    "closure": "![X,Y]: (leq(X,hull(Y)) <=> leq(hull(X),hull(Y)))",
    "interior": "![X,Y]: (leq(core(X),Y) <=> leq(core(X),core(Y)))",
    "supremum": "![X,Y,Z]: (leq(sup(X,Y),Z) <=> (leq(X,Z) & leq(Y,Z)))",
}
ORDERS = Inequalities(
    "leq",
    {"lower": 1, "upper": 1, "hull": 1, "core": 1, "sup": 2},
    [
        "X <= upper(lower(X))",
        "lower(upper(X)) <= X",
        "X <= hull(X)",
        "hull(hull(X)) <= hull(X)",
        "core(X) <= X",
        "core(X) <= core(core(X))",
        "X <= sup(X,Y)",
        "sup(X,Y) <= sup(Y,X)",
        "lower(sup(X,Y)) = sup(lower(X),lower(Y))",
        "sup(upper(X),upper(Y)) <= upper(sup(X,Y))",
        "sup(hull(X),Y) <= hull(sup(X,Y))",
        "hull(sup(hull(X),Y)) <= hull(sup(X,Y))",
    ],
)

RELATION_AXIOMS = {
    "within_reflexive": "![R]: within(R,R)",
    "within_transitive": "![R,S,T]: ((within(R,S) & within(S,T)) => within(R,T))",
    "both": "![R,S,T]: (within(R,both(S,T)) <=> (within(R,S) & within(R,T)))",
    "compose_associates": "![R,S,T]: compose(compose(R,S),T) = compose(R,compose(S,T))",
    "compose_left": "![R,S,T]: (within(R,S) => within(compose(R,T),compose(S,T)))",
    "compose_right": "![R,S,T]: (within(R,S) => within(compose(T,R),compose(T,S)))",
    "converse_twice": "![R]: converse(converse(R)) = R",
    "converse_compose": "![R,S]: converse(compose(R,S)) = compose(converse(S),converse(R))",
    "converse_monotone": "![R,S]: (within(R,S) => within(converse(R),converse(S)))",
    "modular": "![R,S,T]: within(both(compose(R,S),T), compose(R,both(S,compose(converse(R),T))))",
}
RELATIONS = Inequalities(
    "within",
    {"compose": 2, "converse": 1, "both": 2},
    [
        "both(X,Y) <= X",
        "both(X,Y) <= both(Y,X)",
        "converse(converse(X)) <= X",
        "converse(compose(X,Y)) = compose(converse(Y),converse(X))",
        "converse(both(X,Y)) = both(converse(X),converse(Y))",
        "compose(compose(X,Y),Z) = compose(X,compose(Y,Z))",
        "compose(both(X,Y),Z) <= both(compose(X,Z),compose(Y,Z))",
        "both(compose(X,Y),Z) <= compose(X,both(Y,compose(converse(X),Z)))",
    ],
)


# Files


@dataclass(frozen=True)
class Family:
    """Problems over one set of axioms."""

    name: str
    subject: str
    model: str
    axioms: Mapping[str, str]
    # One attempt at a true claim of a given size.
    attempt: Callable[[Random, int], Claim | None]
    # Each problem draws its size from these. They set the spread of difficulty.
    sizes: Sequence[int]

    def new_claim(self, rng: Random, size: int, seen: set[str]) -> Claim:
        """A claim not seen before. The size grows if the claims of that size seem used up."""
        failures = 0
        while True:
            claim = self.attempt(rng, size + failures // PATIENCE)
            if claim is not None and str(claim) not in seen:
                seen.add(str(claim))
                return claim
            failures += 1


FAMILIES = [
    Family(
        "sets",
        "unions, intersections and differences of sets",
        "the hereditarily finite sets",
        SET_AXIOMS,
        set_claim,
        sizes=[1, 2, 3, 4, 5, 6, 7],
    ),
    Family(
        "relations",
        "compositions and converses of binary relations",
        "the finite relations on the natural numbers",
        RELATION_AXIOMS,
        RELATIONS.claim,
        sizes=[1, 2, 3, 4, 5, 6, 7, 8],
    ),
    Family(
        "groups",
        "products, conjugates and commutators in a group",
        "the integers under addition",
        GROUP_AXIOMS,
        group_claim,
        sizes=[3, 4, 6, 8, 10, 12, 14, 16],
    ),
    Family(
        "lattices",
        "meets and joins in a lattice",
        "the integers with minimum and maximum",
        LATTICE_AXIOMS,
        LATTICES.claim,
        sizes=[2, 4, 6, 8, 10, 12, 14],
    ),
    Family(
        "orders",
        "adjoint maps, closures and interiors on a partial order",
        "the integers, with sup as the maximum and every unary map as the identity",
        ORDER_AXIOMS,
        ORDERS.claim,
        sizes=[1, 2, 4, 5, 6, 7, 8, 9],
    ),
]


def statement(name: str, role: str, formula: str) -> str:
    line = f"fof({name}, {role}, {formula})."
    if len(line) <= LINE_WIDTH:
        return line
    body = textwrap.wrap(formula + ").", LINE_WIDTH - 4, break_long_words=False)
    return "\n    ".join([f"fof({name}, {role},", *body])


def include(file: str, names: Sequence[str] = ()) -> str:
    selection = f", [{', '.join(names)}]" if names else ""
    return f"include('axioms/{file}.ax'{selection})."


def some(rng: Random, names: Sequence[str], least: int, most: int) -> list[str]:
    return sorted(rng.sample(names, rng.randint(least, most)), key=names.index)


def family_files(family: Family) -> Iterator[tuple[str, list[str]]]:
    """The path and the lines of each file of a family."""
    rng = Random(f"{SEED} {family.name}")
    seen: set[str] = set()

    header = [f"% Axioms for {family.subject}.", f"% Model: {family.model}."]
    axioms = [statement(name, "axiom", formula) for name, formula in family.axioms.items()]
    yield f"axioms/{family.name}.ax", header + axioms

    lemma_names = [f"{family.name}_{number + 1}" for number in range(LEMMAS_PER_FAMILY)]
    header = [f"% Consequences of {family.name}.ax, which no proof needs."]
    lemmas = [
        statement(name, "lemma", str(family.new_claim(rng, LEMMA_SIZE, seen)))
        for name in lemma_names
    ]
    yield f"axioms/{family.name}-lemmas.ax", header + lemmas

    others = [other for other in FAMILIES if other is not family]
    for number in range(1, PROBLEMS_PER_FAMILY + 1):
        claim = family.new_claim(rng, rng.choice(family.sizes), seen)
        kind = "An equation" if claim.conclusion.head == "=" else "An inequality"
        given = ["", ", given one hypothesis", ", given several hypotheses"]
        lines = [
            f"% {kind} about {family.subject}{given[min(2, len(claim.hypotheses))]}.",
            "% Status : Theorem",
            include(family.name),
            include(f"{family.name}-lemmas", some(rng, lemma_names, 1, 4)),
        ]
        for other in rng.sample(others, rng.randint(1, 2)):
            lines.append(include(other.name, some(rng, list(other.axioms), 2, 4)))
        lines.append(statement("goal", "conjecture", str(claim)))
        yield f"{family.name}-{number:03}.p", lines


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the example problems.")
    default = Path(__file__).resolve().parent.parent / "examples" / "problems"
    parser.add_argument("folder", nargs="?", type=Path, default=default, help="where to write")
    folder: Path = parser.parse_args().folder
    (folder / "axioms").mkdir(parents=True, exist_ok=True)
    for family in FAMILIES:
        for path, lines in family_files(family):
            (folder / path).write_text("\n".join(lines) + "\n", encoding="ascii", newline="\n")


if __name__ == "__main__":
    main()
