//! The order of the modules, as `docs/architecture.md` draws it. An import that runs against it fails here.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// Each may use only those before it.
const ORDER: &[&str] = &[
    "text_file",
    "games",
    "ai",
    "table",
    "locale",
    "set_file",
    "render",
    "store",
    "referee",
    "config",
    "play::problem",
    "play::render_pool",
    "play::request",
    "play::staleness",
    "play::warning",
    "play::access",
    "play::keys",
    "play::lookup",
    "play::context",
    "play::inbox",
    "play::history",
    "play::export",
    "play::controls",
    "play::game",
    "play::capella",
    "play::hockey",
    "play::changes",
    "play::moves",
    "play",
    "bot::capacity",
    "bot::discord",
    "bot::screens",
    "bot::delivery",
    "bot::interaction",
    "bot::features",
    "bot::allowed_channels",
    "bot::removals",
    "bot::thread_titles",
    "bot::router",
    "bot::health",
    "bot::startup",
    "bot::diagnosis",
    "bot",
    "web",
    "playground",
    "cli",
    "workloads",
];

/// What a module must not name at all.
const FORBIDDEN: &[(&str, &[&str])] = &[
    ("play", &["serenity", "poise", "axum", "reqwest"]),
    ("bot::screens", &["Db", "Referee", "Responder", "poise"]),
    ("bot", &["rusqlite"]),
    ("web", &["rusqlite", "serenity", "poise", "bot"]),
];

/// Each module's path, such as `bot::router`, with the words of its code. Tests are left out.
struct Modules(BTreeMap<String, Vec<String>>);

fn is_within(module: &str, parent: &str) -> bool {
    module.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Identifiers, `::`, and single marks.
fn words(source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: Vec<&str> = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    let spaced =
        |c: char| if c.is_alphanumeric() || "_:".contains(c) { c.to_string() } else { format!(" {c} ") };
    let code: String = code.join("\n").replace("::", " :: ").chars().map(spaced).collect();
    code.split_whitespace().map(str::to_owned).collect()
}

/// Every path that a tree such as `a::{b, c::d}` spells, each after `prefix`.
fn expand(prefix: &str, words: &mut &[String], paths: &mut Vec<String>) {
    let [first, rest @ ..] = *words else { return };
    *words = rest;
    if first == "{" {
        while words[0] != "}" {
            expand(prefix, words, paths);
            let end = words.iter().position(|word| word == "," || word == "}").unwrap();
            *words = &words[end + usize::from(words[end] == ",")..];
        }
        *words = &words[1..];
        return;
    }
    let path = match first.as_str() {
        "crate" => String::new(),
        "super" => prefix.rsplit_once("::").map_or("", |(parent, _)| parent).to_owned(),
        name => format!("{prefix}::{name}").trim_start_matches("::").to_owned(),
    };
    if rest.first().is_some_and(|next| next == "::") {
        *words = &rest[1..];
        expand(&path, words, paths);
    } else {
        paths.push(path);
    }
}

fn is_in_a_cycle(start: &str, uses: &BTreeMap<&str, BTreeSet<&str>>) -> bool {
    let mut reached = BTreeSet::new();
    let mut unvisited = vec![start];
    while let Some(module) = unvisited.pop() {
        unvisited.extend(uses[module].iter().copied().filter(|&used| reached.insert(used)));
    }
    reached.contains(start)
}

impl Modules {
    fn of_the_crate() -> Modules {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let module = |file: PathBuf| {
            let parts = file.strip_prefix(&root).unwrap().with_extension("");
            let parts: Vec<&str> = parts.iter().map(|part| part.to_str().unwrap()).collect();
            let name = parts.strip_suffix(&["mod"]).unwrap_or(&parts).join("::");
            (name, words(&std::fs::read_to_string(&file).unwrap()))
        };
        let sources = files(&root).into_iter().filter(|file| file.extension().is_some_and(|it| it == "rs"));
        let mut modules: BTreeMap<_, _> = sources.map(module).collect();
        let declarations = modules.clone();
        modules.retain(|name, _| {
            let (parent, own) = name.rsplit_once("::").unwrap_or(("lib", name));
            let test_only = format!("# [ cfg ( test ) ] mod {own} ;");
            let is_test = name.contains("::tests") || declarations[parent].join(" ").contains(&test_only);
            !is_test && name != "lib" && name != "main"
        });
        Modules(modules)
    }

    fn with(mut self, module: &str, line: &str) -> Modules {
        self.0.get_mut(module).unwrap().extend(words(line));
        self
    }

    /// The modules that one names by a path. A parent counts as using its children.
    fn used_by(&self, module: &str) -> BTreeSet<&str> {
        let words = &self.0[module];
        let mut paths = Vec::new();
        for at in 1..words.len() - 1 {
            if ["crate", "super"].contains(&&*words[at])
                && words[at + 1] == "::"
                && !["::", "in"].contains(&&*words[at - 1])
            {
                expand(module, &mut &words[at..], &mut paths);
            }
        }
        let modules = || self.0.keys().map(String::as_str);
        let innermost =
            |path: &String| modules().filter(|module| is_within(path, module)).max_by_key(|it| it.len());
        let children =
            modules().filter(|child| child.rsplit_once("::").is_some_and(|(parent, _)| parent == module));
        paths.iter().filter_map(innermost).chain(children).filter(|used| *used != module).collect()
    }

    fn violations(&self) -> Vec<String> {
        let rank = |module: &str| {
            let listed = ORDER.iter().position(|&layer| {
                layer == module || is_within(module, layer) && !["play", "bot"].contains(&layer)
            });
            listed.unwrap_or_else(|| panic!("{module} has no place in ORDER"))
        };
        let feature =
            |module: &str| Some(module.strip_prefix("bot::features::")?.split("::").next()?.to_owned());
        let uses: BTreeMap<&str, _> = self.0.keys().map(|module| (&**module, self.used_by(module))).collect();
        let mut found = Vec::new();
        for (module, words) in &self.0 {
            for &used in &uses[&**module] {
                if rank(used) > rank(module) {
                    found.push(format!("{module} uses {used}, which comes later"));
                } else if feature(module).zip(feature(used)).is_some_and(|(own, other)| own != other) {
                    found.push(format!("{module} uses {used}, another feature"));
                } else if is_within(module, "playground") && !is_within(used, "playground") {
                    found.push(format!("{module} uses {used}, and so no longer stands in for Discord alone"));
                }
            }
            let forbidden =
                FORBIDDEN.iter().filter(|(layer, _)| is_within(module, layer)).flat_map(|(_, names)| *names);
            let named = forbidden.filter(|name| words.iter().any(|word| word == *name));
            found.extend(named.map(|name| format!("{module} names {name}")));
            if ["bot", "play", "web"].iter().any(|layer| is_within(module, layer))
                && is_in_a_cycle(module, &uses)
            {
                found.push(format!("{module} is in a cycle"));
            }
        }
        found
    }
}

#[test]
fn every_import_follows_the_order_and_no_file_of_play_or_a_front_end_is_in_a_cycle() {
    assert_eq!(Modules::of_the_crate().violations(), [""; 0]);
}

#[test]
fn each_kind_of_wrong_import_is_noticed() {
    for (module, line, violation) in [
        ("table::lobby", "use crate::store::Db;", "table::lobby uses store, which comes later"),
        ("play::moves", "use serenity::all::User;", "play::moves names serenity"),
        (
            "bot::features::help",
            "use super::{privacy::on_click};",
            "bot::features::help uses bot::features::privacy, another feature",
        ),
        (
            "bot::delivery::transport",
            "fn f() { super::room::deliver() }",
            "bot::delivery::room is in a cycle",
        ),
    ] {
        let found = Modules::of_the_crate().with(module, line).violations();
        assert!(found.iter().any(|found| found == violation), "{found:?}");
    }
}
