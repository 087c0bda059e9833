//! Each index against a linear scan, while entries come and go.

mod clauses;
mod fingerprint;
mod match_tree;
mod script;
