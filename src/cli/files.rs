//! The files that a command names. `-` is standard input.

use std::path::Path;

use super::Failure;
use crate::text_file;

pub(super) fn read(file: &Path, most_bytes: u64) -> Result<String, Failure> {
    let text = if file == Path::new("-") {
        text_file::read(std::io::stdin(), most_bytes)
    } else {
        std::fs::File::open(file).and_then(|file| text_file::read(file, most_bytes))
    };
    text.map_err(|error| Failure::bad_input(format!("cannot read {}: {error}", name(file))))
}

pub(super) fn name(file: &Path) -> String {
    if file == Path::new("-") { "standard input".into() } else { file.display().to_string() }
}

pub(super) fn write(out: &Path, bytes: &[u8]) -> Result<(), Failure> {
    std::fs::write(out, bytes)
        .map_err(|error| Failure::bad_input(format!("cannot write {}: {error}", out.display())))
}
