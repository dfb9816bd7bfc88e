//! Turns the catalog's tables into static arrays, so that nothing is parsed at start.
//!
//! The arrays refer to text by offset. Pointers would each need relocating when the program loads.

mod battle;
#[allow(dead_code)]
#[path = "../src/game/pokemon/fold.rs"]
mod fold;
mod generated;
mod go;
#[allow(dead_code)]
#[path = "../src/store/group.rs"]
mod group;
mod leagues;
mod main_series;
mod table;

use std::path::Path;
use std::{env, fs};

use generated::Generated;

fn main() {
    println!("cargo::rerun-if-changed={}", table::DATA);
    let mut generated = Generated::default();
    generated.main_series();
    generated.battle();
    generated.go();
    generated.leagues();
    let out = Path::new(&env::var_os("OUT_DIR").unwrap()).join("catalog.rs");
    fs::write(out, generated.finish()).unwrap();
}
