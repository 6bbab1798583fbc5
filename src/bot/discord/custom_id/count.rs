//! The count that ends some spellings, so that a second tap can be told from the first. Older ones have none.

/// `parts` is what follows the rest of the spelling. `None` if it is no count.
pub(super) fn parse(parts: &[&str]) -> Option<Option<u8>> {
    match parts {
        [] => Some(None),
        [count] => count.parse().ok().map(Some),
        _ => None,
    }
}

pub(super) fn spell(count: Option<u8>) -> String {
    count.map(|count| format!(":{count}")).unwrap_or_default()
}
