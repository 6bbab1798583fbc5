//! The parser under fuzzing, and the page's files against what the server has for them.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use super::protocol::{Hello, PageRequest};
use super::{files, taps, words};
use crate::games::{AnyGame, with_game};
use crate::play::{self, Request};
use crate::table::{
    ChannelId, GuildId, Person, Preferences, Settings, Surroundings, Table, Time, UserId, Venue,
};

fn requests() -> Vec<String> {
    let order = json!({ "order": { "figure": "red4", "action": "skate e 2", "premise": "d9" } });
    let taps = [
        json!({ "act": "skate e 1" }),
        json!({ "act": "move b1" }),
        json!({ "card": 2 }),
        order,
        json!({ "withdraw": "blueg" }),
        json!({ "line_up": ["k12", "c12", "j9", "d9", "g12", "g2"] }),
        json!({ "answer": { "expires": 300_000, "agrees": true } }),
        json!("hold_the_rest"),
        json!("cancel_plan"),
        json!("take_back"),
        json!("resume"),
    ];
    let taps = taps
        .into_iter()
        .flat_map(|tap| [2, 4].map(|prompt| json!({ "tap": { "prompt": prompt, "tap": tap } })));
    let others = [
        json!({ "select": 5 }),
        json!({ "describe": true }),
        json!({ "seek": 3 }),
        json!("replay"),
        json!("ping"),
    ];
    taps.chain(others).map(|request| request.to_string()).collect()
}

/// A real request, with up to four stretches replaced.
fn mutated() -> impl Strategy<Value = String> {
    let tokens = [
        "",
        "0",
        "9",
        "255",
        "-1",
        "1e99",
        "18446744073709551615",
        "null",
        "[",
        "\"",
        "\\ud800",
        "g",
        "red",
        " ",
    ];
    let filling = prop_oneof![4 => select(tokens.to_vec()).prop_map(String::from), 1 => ".{0,4}"];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, filling), 0..5);
    (select(requests()), edits).prop_map(|(text, edits)| {
        let mut text: Vec<char> = text.chars().collect();
        for (place, length, filling) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), filling.chars());
        }
        text.into_iter().collect()
    })
}

struct Still;

impl Surroundings for Still {
    fn now(&self) -> Time {
        Time(0)
    }

    fn roll(&mut self, _: u32) -> u32 {
        0
    }

    fn preferences(&self, _: UserId) -> Preferences {
        Preferences::default()
    }
}

/// A duel of each game at its first decision, and two decisions later.
fn tables() -> Vec<Table> {
    let person =
        |id| Person { user: UserId(id), name: "Ann".into(), username: String::new(), locale: String::new() };
    let duel = |game, decisions| {
        let mut table =
            Table::new(game, Venue::plain(GuildId(1), ChannelId(1)), Settings::plain(None), Time(0));
        let mut world = Still;
        let mut change = crate::table::Change::new(&mut table, &mut world);
        crate::games::Side::BOTH
            .into_iter()
            .zip(1..)
            .for_each(|(side, id)| change.join(person(id), side).unwrap());
        change.start(UserId(1), true).unwrap();
        change.finish();
        for _ in 0..decisions {
            let decider = table.deciders()[0];
            let user = table.roster[decider.player].user().unwrap();
            let action = table.game.default_action(decider.seat).unwrap();
            let mut change = crate::table::Change::new(&mut table, &mut world);
            change.act(user, None, &action).unwrap();
            change.finish();
        }
        table
    };
    AnyGame::all().flat_map(|game| [duel(game.clone(), 0), duel(game, 2)]).collect()
}

#[test]
fn no_message_panics_the_parser_or_whatever_reads_its_result() {
    let tables = tables();
    let parsed = std::cell::Cell::new(0);
    let mut runner = proptest::test_runner::TestRunner::new(crate::seeded::cases(20_000));
    let check = |text: String| {
        prop_assert!(serde_json::from_str::<Hello>(&text).is_err());
        let Ok(PageRequest::Tap { prompt, tap }) = serde_json::from_str(&text) else { return Ok(()) };
        parsed.update(|count| count + 1);
        for (table, (player, person)) in
            tables.iter().flat_map(|table| table.roster.people().map(move |it| (table, it)))
        {
            if let Ok((prompt, Request::Move(request))) = taps::read(table, player, prompt, tap.clone()) {
                with_game!(table.game, <G> => drop(play::interpret::<G>(table, person.user, Some(prompt), request)));
            }
        }
        Ok(())
    };
    runner.run(&mutated(), check).unwrap();
    assert!(parsed.get() > 3000, "only {} got past the parser", parsed.get());
    assert!(requests().iter().all(|text| serde_json::from_str::<PageRequest>(text).is_ok()));
}

#[test]
fn the_scripts_use_exactly_the_words_that_they_are_sent() {
    let scripts: String = files::FILES.iter().map(|(_, text)| *text).collect();
    let built = ["live-offline", "live-replaced"];
    for key in words::OF_THE_PAGE.into_iter().filter(|key| !built.contains(key)) {
        assert!(scripts.contains(&format!("\"{key}\"")), "{key} is not used");
    }
    for key in scripts.split("words[\"").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(words::OF_THE_PAGE.contains(&key), "{key} is not sent");
    }
    assert!(files::INDEX.contains(files::MARK));
}
