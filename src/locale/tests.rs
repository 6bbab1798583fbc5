//! The languages, checked against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use strum::VariantNames;

use super::Lang;
use crate::ai::{capella, hockey};
use crate::table::{self, tournament};

/// What a test needs to know of a message.
#[derive(Debug, Default)]
struct Message {
    variables: BTreeSet<String>,
    /// The length of its longest variant, without what is filled in.
    length: usize,
    /// The variant names of each selector.
    selectors: Vec<BTreeSet<String>>,
    text: String,
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

fn messages(lang: Lang) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in files(&Path::new("assets/locales").join(lang.code())) {
        let source = std::fs::read_to_string(&file).unwrap();
        let parsed = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{file:?}: {errors:?}"));
        for entry in parsed.body {
            let Entry::Message(entry) = entry else { continue };
            let mut message = Message::default();
            message.length = measure(&entry.value.unwrap(), &mut message);
            assert!(
                messages.insert(entry.id.name.to_owned(), message).is_none(),
                "{} is there twice",
                entry.id.name
            );
        }
    }
    messages
}

fn measure(pattern: &Pattern<&str>, message: &mut Message) -> usize {
    let mut length = 0;
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { value } => {
                message.text.push_str(value);
                length += value.encode_utf16().count();
                continue;
            }
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        if let InlineExpression::VariableReference { id } = inline {
            message.variables.insert(id.name.to_owned());
        }
        let name = |key: &VariantKey<&str>| match key {
            VariantKey::Identifier { name: text } | VariantKey::NumberLiteral { value: text } => {
                (*text).to_owned()
            }
        };
        message.selectors.push(variants.iter().map(|variant| name(&variant.key)).collect());
        length += variants.iter().map(|variant| measure(&variant.value, message)).max().unwrap_or(0);
    }
    length
}

/// The program's source, without its test files.
fn source() -> String {
    let files = files(Path::new("src")).into_iter().filter(|file| !file.to_string_lossy().contains("/tests"));
    files.map(|file| std::fs::read_to_string(file).unwrap()).collect()
}

#[test]
fn every_language_has_the_same_keys_and_asks_for_no_variable_that_english_lacks() {
    let english = messages(Lang::default());
    for &lang in Lang::all() {
        let own = messages(lang);
        let missing: Vec<_> = english.keys().filter(|key| !own.contains_key(*key)).collect();
        let surplus: Vec<_> = own.keys().filter(|key| !english.contains_key(*key)).collect();
        assert!(
            missing.is_empty() && surplus.is_empty(),
            "{}: missing {missing:?}, surplus {surplus:?}",
            lang.code()
        );
        for (key, message) in &own {
            assert!(message.variables.is_subset(&english[key].variables), "{}: {key}", lang.code());
        }
    }
}

#[test]
fn every_key_that_the_code_names_exists_and_every_key_is_used() {
    let english = messages(Lang::default());
    let source = source();
    let squeezed: String = source.split_whitespace().collect();
    for call in squeezed
        .split("t!(")
        .zip(squeezed.split("t!(").skip(1))
        .filter(|(before, _)| !before.ends_with(char::is_alphabetic))
    {
        let key = call.1.split_once(',').and_then(|(_, rest)| rest.strip_prefix('"')?.split('"').next());
        assert!(key.is_none_or(|key| key == "key" || english.contains_key(key)), "no message {key:?}");
    }
    let commands = crate::bot::command_keys();
    let is_used = |key: &&String| match key.split('-').next() {
        Some("command" | "option") => commands.contains(*key),
        _ => {
            let is_built =
                key.match_indices('-').any(|(at, _)| source.contains(&format!("\"{}{{", &key[..=at])));
            is_built || source.contains(&format!("\"{key}\""))
        }
    };
    assert_eq!(english.keys().filter(|key| !is_used(key)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn keys_that_are_built_from_variants_match_them() {
    let english = messages(Lang::default());
    let source = source();
    for (prefix, variants) in [
        ("refused-", table::Refusal::VARIANTS),
        ("denied-", crate::bot::CommandRefusal::VARIANTS),
        ("summary-unrated-", table::Unrated::VARIANTS),
        ("cancelled-", table::Cancellation::VARIANTS),
        ("tournament-refused-", tournament::Refusal::VARIANTS),
        ("club-refused-", table::ClubRefusal::VARIANTS),
        ("flaw-", crate::games::capella::Flaw::VARIANTS),
        ("audit-set-", crate::store::SetChange::VARIANTS),
        ("hockey-hint-", hockey::Reason::VARIANTS),
        ("capella-motive-", capella::Motive::VARIANTS),
    ] {
        let built = english.keys().filter(|key| !source.contains(&format!("\"{key}\"")));
        let worded: BTreeSet<&str> = built.filter_map(|key| key.strip_prefix(prefix)).collect();
        // Each game words its illegal actions itself.
        assert_eq!(worded, variants.iter().copied().filter(|&name| name != "illegal").collect(), "{prefix}");
    }
}

#[test]
fn no_text_is_over_discords_limits() {
    for &lang in Lang::all() {
        for (key, message) in messages(lang) {
            let is_name = key
                .strip_suffix("-name")
                .is_some_and(|of| of.starts_with("command-") || of.starts_with("option-"));
            let limit = match key.split('-').next() {
                _ if is_name => 32,
                Some("command" | "option" | "choice") => 100,
                _ if key.contains("button") => 80,
                // Room is left for what is filled in.
                _ => 1700,
            };
            assert!(message.length <= limit, "{}: {key} has {} characters", lang.code(), message.length);
            let fits_a_name = |c: char| (c.is_alphanumeric() && !c.is_uppercase()) || c == '-';
            assert!(!is_name || message.text.chars().all(fits_a_name), "{}: {key} is no name", lang.code());
        }
    }
}

#[test]
fn slavic_plurals_have_all_their_forms() {
    for lang in ["uk", "ru"].map(|code| Lang::of_locale(code).unwrap()) {
        for (key, message) in messages(lang) {
            for variants in message.selectors.iter().filter(|variants| variants.contains("one")) {
                assert!(
                    variants.contains("few") && (variants.contains("many") || variants.contains("other")),
                    "{}: {key}",
                    lang.code()
                );
            }
        }
    }
}
