//! What people and scripts were written against: slash commands, flags and settings.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{read, read_json};
use crate::harness::{Setup, World};

/// For each subcommand, and for none: the flags and the listed values that its `--help` names.
pub async fn flags(world: &World) -> BTreeMap<String, Vec<String>> {
    let help = async |arguments: &[&str]| String::from_utf8(world.cli(arguments).await.stdout).unwrap();
    let overview = help(&["--help"]).await;
    let listed = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let mut flags = BTreeMap::from([(String::new(), named_in(&overview))]);
    for name in names {
        flags.insert(name.to_owned(), named_in(&help(&[name, "-h"]).await));
    }
    flags
}

fn named_in(help: &str) -> Vec<String> {
    let entries = help.lines().map(str::trim).filter(|line| line.starts_with(['-', '<']));
    let flags = entries.flat_map(|line| line.split("  ").next().unwrap().split(", "));
    let unwrapped = help.split_whitespace().collect::<Vec<_>>().join(" ");
    let lists = unwrapped.split("[possible values: ").skip(1).map(|rest| rest.split(']').next().unwrap());
    flags.chain(lists.flat_map(|list| list.split(", "))).map(str::to_owned).collect()
}

/// What a user could type against `released` and cannot against `current`.
fn breaks(path: &str, released: &Value, current: &Value) -> Vec<String> {
    let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
    let mut found = Vec::new();
    for old in list(released) {
        let path = format!("{path} {}", old["name"].as_str().unwrap());
        let Some(new) = list(current).into_iter().find(|new| new["name"] == old["name"]) else {
            found.push(format!("{path} is gone"));
            continue;
        };
        for field in ["type", "name_localizations", "default_member_permissions"] {
            found.extend((new[field] != old[field]).then(|| format!("{path} has another {field}")));
        }
        let is_looser = |field: &str, sign: f64| match (old[field].as_f64(), new[field].as_f64()) {
            (_, None) => true,
            (old, Some(new)) => old.is_some_and(|old| sign * new >= sign * old),
        };
        if !(is_looser("min_value", -1.0) && is_looser("max_value", 1.0) && is_looser("max_length", 1.0)) {
            found.push(format!("{path} has a tighter limit"));
        }
        let values = |option: &Value| list(&option["choices"]).iter().map(|it| it["value"].clone()).collect();
        let [old_values, new_values]: [Vec<Value>; 2] = [&old, &new].map(values);
        let lost = old_values.iter().filter(|value| !new_values.is_empty() && !new_values.contains(value));
        found.extend(lost.map(|value| format!("{path} lost the choice {value}")));
        found.extend(breaks(&path, &old["options"], &new["options"]));
    }
    for new in list(current).iter().filter(|new| new["required"] == true) {
        let was_required =
            list(released).iter().any(|old| old["name"] == new["name"] && old["required"] == true);
        found.extend((!was_required).then(|| format!("{path} now requires {}", new["name"])));
    }
    found
}

#[tokio::test]
async fn every_released_slash_command_can_still_be_typed() {
    let world = World::start().await;
    assert_eq!(breaks("", &read_json("commands.json"), &world.discord.commands()), [""; 0]);
    world.finish();
}

#[test]
fn a_lost_option_a_lost_choice_and_a_tighter_limit_are_breaks() {
    let changed = read("commands.json")
        .replace("\"name\": \"starts-in\"", "\"name\": \"start\"")
        .replace("\"value\": \"play-again\"", "\"value\": \"again\"")
        .replace("\"max_value\": 999", "\"max_value\": 998");
    assert_eq!(
        breaks("", &read_json("commands.json"), &serde_json::from_str(&changed).unwrap()),
        [
            " hockey new period-turns has a tighter limit",
            " tournament new starts-in is gone",
            " tournament new period-turns has a tighter limit",
            " tournament correct result lost the choice \"play-again\"",
        ]
    );
}

#[tokio::test]
async fn every_released_subcommand_keeps_its_flags() {
    let current = flags(&World::prepare(Setup::default()).await).await;
    for (subcommand, released) in read_json::<BTreeMap<String, Vec<String>>>("flags.json") {
        let lost: Vec<_> = released.iter().filter(|flag| !current[&subcommand].contains(flag)).collect();
        assert!(lost.is_empty(), "faceoff {subcommand} lost {lost:?}");
    }
}

#[tokio::test]
async fn every_released_setting_is_read_from_the_file_and_from_its_variable() {
    let config = read("config.toml");
    let world = World::prepare(Setup { config: Some(&config), ..Setup::default() }).await;
    assert_eq!(world.cli_json(&["matches", "--json"]).await, serde_json::json!([]));

    // A value that is no text is refused by name, which shows that the name is still looked up.
    for line in config.lines().filter(|line| !line.starts_with('#')) {
        let variable = line.rsplit_once("# ").unwrap().1;
        let world =
            World::prepare(Setup { environment: &[(variable, "\u{fffd}")], ..Setup::default() }).await;
        let complaint = String::from_utf8(world.cli(&["matches"]).await.stderr).unwrap();
        assert!(complaint.contains(&format!("{variable}: it is not UTF-8")), "{variable}: {complaint}");
    }
}
