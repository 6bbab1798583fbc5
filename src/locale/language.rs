//! The embedded languages, and looking a message up in one.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use fluent_templates::fluent_bundle::FluentValue;
use fluent_templates::{LanguageIdentifier, Loader, static_loader};

static_loader! {
    static LOCALES = {
        locales: "./assets/locales",
        fallback_language: "en",
        // Discord would show the isolation marks inside mentions and links.
        customise: |bundle| bundle.set_use_isolating(false),
    };
}

static LANGUAGES: LazyLock<Vec<Lang>> = LazyLock::new(|| {
    let mut all: Vec<Lang> = LOCALES.locales().map(Lang).collect();
    all.sort_by_key(|lang| (lang.code() != "en", lang.code()));
    all
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lang(&'static LanguageIdentifier);

impl Default for Lang {
    fn default() -> Lang {
        LANGUAGES[0]
    }
}

impl Lang {
    /// Every language, English first.
    pub fn all() -> &'static [Lang] {
        &LANGUAGES
    }

    /// The language of a locale as Discord spells it (`uk`, `en-GB`), if there is one.
    pub fn of_locale(locale: &str) -> Option<Lang> {
        let code = locale.split('-').next()?;
        Lang::all().iter().copied().find(|lang| lang.code().eq_ignore_ascii_case(code))
    }

    /// The language that was `chosen`, else that of `locale`, else English.
    pub fn choose(chosen: Option<&str>, locale: &str) -> Lang {
        chosen.and_then(Lang::of_locale).or_else(|| Lang::of_locale(locale)).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        self.0.language.as_str()
    }

    /// Prefer [`t!`].
    pub fn text<const N: usize>(self, key: &str, arguments: [(&'static str, FluentValue<'_>); N]) -> String {
        let arguments: HashMap<_, _> =
            arguments.into_iter().map(|(name, value)| (Cow::Borrowed(name), value)).collect();
        LOCALES.try_lookup_with_args(self.0, key, &arguments).unwrap_or_else(|| {
            debug_assert!(false, "the message {key} is missing, or lacks an argument");
            key.to_owned()
        })
    }
}

/// `t!(lang, "key", name = value, …)` is that message in that language. Each value is an
/// [`Argument`](super::argument::Argument), and `cell` alone is short for `cell = cell`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $key:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        let lang = $lang;
        lang.text($key, [$((stringify!($name), lang.argument(t!(@value $name $($value)?)))),*])
    }};
}
pub(crate) use t;
