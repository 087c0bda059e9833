//! The values of settings, as text.

use clause_guide_clausify::Sine;
use clause_guide_logic::{LiteralSelection, OrderingKind, PrecedenceScheme, WeightScheme};
use clause_guide_saturation::{NewClauses, SetOfSupport, Splitting};
use strum::VariantArray;

/// A value of a [`Setting`](super::Setting).
pub(super) trait Value: Sized {
    fn show(&self) -> String;
    fn read(text: &str) -> Option<Self>;
    /// Every value or, for numbers, those worth trying.
    fn samples() -> Vec<Self>;
}

macro_rules! enumerated_values {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn show(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn samples() -> Vec<Self> {
                Self::VARIANTS.to_vec()
            }
        }
    )*};
}

enumerated_values!(
    LiteralSelection,
    OrderingKind,
    PrecedenceScheme,
    WeightScheme,
    Splitting,
    NewClauses,
    SetOfSupport
);

impl Value for bool {
    fn show(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "on" => Some(true),
            "off" => Some(false),
            _ => None,
        }
    }

    fn samples() -> Vec<Self> {
        vec![false, true]
    }
}

impl Value for u8 {
    fn show(&self) -> String {
        self.to_string()
    }

    fn read(text: &str) -> Option<Self> {
        text.parse().ok().filter(|&number| number > 0)
    }

    fn samples() -> Vec<Self> {
        vec![2, 4, 8, 24, 64]
    }
}

impl Value for Sine {
    fn show(&self) -> String {
        format!("{}:{}", self.depth, self.tolerance)
    }

    fn read(text: &str) -> Option<Self> {
        let (depth, tolerance) = text.split_once(':')?;
        Some(Self {
            depth: Value::read(depth)?,
            tolerance: tolerance.parse().ok().filter(|value| (1.0..=1e6).contains(value))?,
        })
    }

    fn samples() -> Vec<Self> {
        let tolerances = [1.0, 1.2, 1.5, 2.0, 3.0, 5.0];
        [1, 2, 3, 5, 50]
            .into_iter()
            .flat_map(|depth| tolerances.map(|tolerance| Self { depth, tolerance }))
            .collect()
    }
}

impl<T: Value> Value for Option<T> {
    fn show(&self) -> String {
        self.as_ref().map_or("off".to_owned(), T::show)
    }

    fn read(text: &str) -> Option<Self> {
        if text == "off" { Some(None) } else { T::read(text).map(Some) }
    }

    fn samples() -> Vec<Self> {
        [None].into_iter().chain(T::samples().into_iter().map(Some)).collect()
    }
}
