//! Giving commands and their options names and descriptions in every language.
//!
//! `/capella new` is described by `command-capella-new` and named by `command-capella-new-name`; an
//! option `map`, wherever it stands, by `option-map` and `option-map-name`.

use std::borrow::Cow;

use super::call::Command;
use crate::locale::{Lang, t};

type Localizations = Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]>;

/// A top-level command's `parent_key` is `command`.
pub fn translate(mut command: Command, parent_key: &str) -> Command {
    let key = format!("{parent_key}-{}", command.name);
    command.description = Some(t!(Lang::default(), &key).into());
    command.description_localizations = translations(|lang| t!(lang, &key));
    command.name_localizations = translations(|lang| t!(lang, &format!("{key}-name")));
    for option in &mut command.parameters {
        let key = format!("option-{}", option.name);
        option.description = Some(t!(Lang::default(), &key).into());
        option.description_localizations = translations(|lang| t!(lang, &key));
        option.name_localizations = translations(|lang| t!(lang, &format!("{key}-name")));
    }
    command.subcommands =
        std::mem::take(&mut command.subcommands).into_iter().map(|sub| translate(sub, &key)).collect();
    command
}

/// A text in each language but English, by Discord's name for the locale.
pub(super) fn translations(text: impl Fn(Lang) -> String) -> Localizations {
    Lang::all()[1..].iter().map(|&lang| (t!(lang, "discord-locale").into(), text(lang).into())).collect()
}
