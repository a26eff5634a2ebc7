//! The solver and the puzzles, against searches that know nothing but the rules.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod plain;
mod properties;
mod verifier;
