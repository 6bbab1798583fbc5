//! Private screens that a board's buttons open.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use serenity::all::ButtonStyle;

use super::board::{Medium, board};
use crate::ai::Level;
use crate::bot::choice::Choice;
use crate::bot::commands::preferences;
use crate::bot::learning;
use crate::bot::message::{Message, menu, option, rows};
use crate::bot::present::Present;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::text::plain;
use crate::games::{Seat, Side, public_events, with_game};
use crate::locale::{self, Lang, Wording, t};
use crate::table::{Proposal, Status, UserId};

pub fn how_to_play(scene: &Scene) -> Message {
    let rules = with_game!(&scene.table.game, <G> => G::how_to_play(scene.lang));
    Message::text(rules).with_buttons(learning::buttons(scene.lang, Some(scene.table.game.name())))
}

pub fn text_view(scene: &Scene) -> Message {
    fn words<G: Wording>(game: &G, lang: Lang) -> String {
        G::text_view(lang, &game.view(None))
    }
    Message::text(with_game!(&scene.table.game, game => words(game, scene.lang)))
}

pub fn final_board(scene: &Scene) -> Message {
    board(scene, Medium::Picture).message
}

/// The user's own live secret.
pub fn secret(scene: &Scene, user: UserId) -> Result<Message, Problem> {
    fn show<G: Present>(game: &G, scene: &Scene, seat: Seat) -> Option<Message> {
        G::secret(scene, &game.view(Some(seat)))
    }
    let seat = scene.table.secret_seat(scene.table.roster.player(user)?);
    seat.and_then(|seat| with_game!(&scene.table.game, game => show(game, scene, seat)))
        .ok_or_else(|| Problem::Said(t!(scene.lang, "problem-no-secret")))
}

pub fn hint(scene: &Scene, seat: Seat) -> Message {
    fn advise<G: Present>(game: &G, scene: &Scene, seat: Seat) -> Message {
        let (lang, view) = (scene.lang, game.view(Some(seat)));
        // Drawn afresh each time: a card from a seed that others could guess would be no secret.
        let (action, reason) = G::hint(&view, seat, &mut ChaCha8Rng::from_rng(&mut rand::rng()));
        let advice = G::advice(lang, &view, &action);
        let message = Message::text(format!("💡 **{advice}**\n{}", G::reason(lang, reason)));
        // What a secret action would lead to depends on the other side's secret.
        if G::side_of(&action).is_some() {
            return message.with_buttons([scene.button(Choice::Secret, t!(lang, "button-my-cards"))]);
        }
        let play = scene
            .button(Choice::Act(action.to_string()), t!(lang, "button-play-it"))
            .style(ButtonStyle::Success);
        let picture = G::proposal(&view, &public_events(&mut game.clone(), &[action]), lang);
        message.with_picture("hint", &picture, advice).with_buttons([play])
    }
    with_game!(&scene.table.game, game => advise(game, scene, seat))
}

pub fn more(scene: &Scene, user: UserId) -> Message {
    let (table, lang) = (&scene.table, scene.lang);
    let mut message = Message::text(format!("**{}**\n{}", scene.title(), super::header::teams(scene)))
        .with_buttons([
            scene.button(Choice::TextView, t!(lang, "button-text-view")),
            scene.button(Choice::Log, t!(lang, "button-log")),
            preferences::open_button(lang),
        ]);
    if let (Ok(player), Status::Running) = (table.roster.player(user), table.status) {
        if table.roster.captain(table.roster[player].side) == Some(player) {
            message = message.with_buttons([
                scene.button(Choice::Propose(Proposal::Undo), t!(lang, "button-undo")),
                scene.button(Choice::Propose(Proposal::Pause), t!(lang, "button-pause")),
                scene.button(Choice::Propose(Proposal::Draw), t!(lang, "button-draw")),
            ]);
        }
        message = message.with_buttons([
            scene.button(Choice::Team, t!(lang, "button-team")),
            scene.button(Choice::AskToResign, t!(lang, "button-resign-or-leave")).style(ButtonStyle::Danger),
        ]);
    }
    message
}

pub fn resignation(scene: &Scene, user: UserId) -> Result<Message, Problem> {
    let (roster, lang) = (&scene.table.roster, scene.lang);
    let player = roster.player(user)?;
    let others_play_on = roster.people().count() > 1 && scene.table.tournament.is_none();
    let buttons = [
        (roster.captain(roster[player].side) == Some(player))
            .then(|| scene.button(Choice::Resign, t!(lang, "button-resign")).style(ButtonStyle::Danger)),
        Some(scene.button(Choice::Leave(None), t!(lang, "button-leave"))),
        others_play_on
            .then(|| scene.button(Choice::Leave(Some(Level::Normal)), t!(lang, "button-leave-to-computer"))),
        Some(scene.button(Choice::More, t!(lang, "button-cancel"))),
    ];
    Ok(Message::text(t!(lang, "panel-resign")).with_buttons(buttons.into_iter().flatten()))
}

/// Who holds which seat, with the captain's controls for changing that.
pub fn team(scene: &Scene, user: UserId) -> Result<Message, Problem> {
    let (table, roster, lang) = (&scene.table, &scene.table.roster, scene.lang);
    table.check_running()?;
    let player = roster.player(user)?;
    let side = roster[player].side;
    let name_of = |seat| with_game!(&table.game, <G> => G::seat_name(lang, seat));
    let lines = roster.team(side).map(|teammate| {
        format!(
            "**{}:** {}",
            scene.name(teammate),
            roster.seats_of(teammate).map(name_of).collect::<Vec<_>>().join(", ")
        )
    });
    let mut message = Message::text(lines.collect::<Vec<_>>().join("\n"));
    if roster.captain(side) != Some(player) {
        return Ok(message);
    }
    let handovers: Vec<_> = (table.game.seat_order().iter().map(|&index| Seat { side, index }))
        .flat_map(|seat| {
            roster.team(side).filter(move |&to| roster.holder(seat) != Some(to)).map(move |to| (seat, to))
        })
        .map(|(seat, to)| {
            let label = format!("{} → {}", name_of(seat), plain(&locale::table::name(lang, &roster[to].who)));
            option(format!("{}:{to}", seat.index), label)
        })
        .collect();
    // Six a side make 30 hand-overs, which is more than one menu holds. The number tells the menus apart.
    for (number, options) in (0..).zip(handovers.chunks(20)) {
        let id = crate::bot::choice::MatchButton { id: table.id, prompt: number, choice: Choice::Assign };
        message = message.with_rows([menu(id.to_string(), t!(lang, "panel-assign"), options.to_vec())]);
    }
    let has_room = table.has_room(side) && table.tournament.is_none();
    Ok(message
        .with_buttons(has_room.then(|| scene.button(Choice::Computers, t!(lang, "button-add-computer")))))
}

pub fn computers(scene: &Scene, user: UserId) -> Result<Message, Problem> {
    let (table, lang) = (&scene.table, scene.lang);
    let own_side = table.roster[table.roster.player(user)?].side;
    let mut message = Message::text(t!(lang, "panel-computers"));
    for side in Side::BOTH.into_iter().filter(|&side| side == own_side || !table.has_started()) {
        let add = Level::ALL.into_iter().filter(|_| table.has_room(side)).map(|level| {
            let label =
                t!(lang, "button-computer-for", side = side.id(), level = locale::table::level(lang, level));
            scene.button(Choice::AddComputer(side, level), label)
        });
        let has_one = !table.has_started()
            && table.roster.team(side).any(|player| table.roster[player].level().is_some());
        let remove = has_one.then(|| {
            scene.button(Choice::RemoveComputer(side), t!(lang, "button-remove-computer", side = side.id()))
        });
        message = message.with_rows(rows(add.chain(remove)));
    }
    Ok(message)
}
