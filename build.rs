fn main() {
    // `include_dir!` does not tell Cargo what it embeds.
    println!("cargo::rerun-if-changed=headers");
    println!("cargo::rerun-if-changed=include");
    println!("cargo::rerun-if-changed=rules");
}
