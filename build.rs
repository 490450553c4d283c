//! Rebuilds the program when a file is added to or changed in the embedded assets.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
