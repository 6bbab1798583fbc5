//! Reading a text file as any editor may have saved it, up to a limit.

use std::io::{self, Read};

/// UTF-8 or UTF-16, with a byte order mark or without, and with any line endings.
pub fn read(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    source.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} KiB", limit >> 10)));
    }
    let text = match bytes[..] {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => utf16(&bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => utf16(&bytes, u16::from_be_bytes)?,
        // Outside UTF-8, only comments and names can differ from ASCII. The caller checks what it keeps.
        _ => String::from_utf8_lossy(&bytes).into_owned(),
    };
    Ok(text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}')
        .replace("\r\n", "\n")
        .replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> io::Result<String> {
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16(&units).map_err(|_| io::Error::other("it is neither UTF-8 nor UTF-16"))
}
