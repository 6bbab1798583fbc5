fn main() {
    // The macro that embeds the languages does not notice a new file or folder by itself.
    println!("cargo::rerun-if-changed=assets/locales");
}
