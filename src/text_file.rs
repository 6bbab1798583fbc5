//! Reading a text file as any editor may have saved it, up to a limit.

use std::io::{self, Read};

/// UTF-8, or what a byte order mark names, with any line endings. Bytes that are no text become U+FFFD.
pub fn read(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} KiB", limit >> 10)));
    }
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}
