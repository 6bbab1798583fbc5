//! The small private panels behind a lobby's and a board's buttons. Each is for one user.

use crate::ai::Level;
use crate::bot::discord::{ButtonStyle, CustomId, Message, button, menu};
use crate::bot::screens::{header, links};
use crate::games::{Seat, Side, with_game};
use crate::locale::text::plain;
use crate::locale::{self, Lang, Wording, t};
use crate::play::{MatchContext, Panel, Problem, Request, TableRequest, Warning};
use crate::table::{Proposal, Status, UserId};

pub fn how_to_play(context: &MatchContext, _: UserId) -> Result<Message, Problem> {
    let rules = with_game!(&context.table.game, game => game.how_to_play(context.lang));
    Ok(Message::text(rules).with_buttons(links::learning(context.lang, Some(context.table.game.name()))))
}

pub fn text_view(context: &MatchContext, _: UserId) -> Result<Message, Problem> {
    fn words<G: Wording>(game: &G, lang: Lang) -> String {
        G::text_view(lang, &game.view(None))
    }
    Ok(Message::text(with_game!(&context.table.game, game => words(game, context.lang))))
}

/// Names the match, says what the request would do, and asks.
pub fn warning(context: &MatchContext, warnings: &[Warning], request: Request) -> Message {
    let lang = context.lang;
    let mut lines = vec![format!("**{}**", context.title()), header::teams(context)];
    lines.extend(warnings.iter().map(|warning| warning.words(lang)));
    let confirm = context.button(Request::Confirmed(Box::new(request)), t!(lang, "button-confirm"));
    let cancel = context.button(Panel::Dismissed, t!(lang, "button-cancel"));
    Message::text(lines.join("\n")).with_buttons([confirm.style(ButtonStyle::Danger), cancel])
}

pub fn more(context: &MatchContext, user: UserId) -> Result<Message, Problem> {
    let table = &context.table;
    let lang = context.lang;
    let mut message = Message::text(format!("**{}**\n{}", context.title(), header::teams(context)))
        .with_buttons([
            context.button(Panel::TextView, t!(lang, "button-text-view")),
            context.button(Panel::Log, t!(lang, "button-log")),
            button(CustomId::Preferences(None), t!(lang, "button-preferences")),
        ]);
    if let (Ok(player), Status::Running) = (table.roster.player(user), table.status) {
        if table.roster.captain(table.roster[player].side) == Some(player) {
            let pause = if table.paused {
                context.button(TableRequest::Resume, t!(lang, "button-resume"))
            } else {
                context.button(TableRequest::Propose(Proposal::Pause), t!(lang, "button-pause"))
            };
            message = message.with_buttons([
                context.button(TableRequest::Propose(Proposal::Undo), t!(lang, "button-undo")),
                pause,
                context.button(TableRequest::Propose(Proposal::Draw), t!(lang, "button-draw")),
            ]);
        }
        message = message.with_buttons([
            context.button(Panel::Team, t!(lang, "button-team")),
            context.button(Panel::Resignation, t!(lang, "button-resign-or-leave")).style(ButtonStyle::Danger),
        ]);
    }
    Ok(message)
}

pub fn resignation(context: &MatchContext, user: UserId) -> Result<Message, Problem> {
    let roster = &context.table.roster;
    let lang = context.lang;
    let player = roster.player(user)?;
    let others_play_on = roster.people().count() > 1 && context.table.is_casual();
    let buttons = [
        (roster.captain(roster[player].side) == Some(player)).then(|| {
            context.button(TableRequest::Resign, t!(lang, "button-resign")).style(ButtonStyle::Danger)
        }),
        Some(context.button(TableRequest::Leave(None), t!(lang, "button-leave"))),
        others_play_on.then(|| {
            context.button(TableRequest::Leave(Some(Level::Normal)), t!(lang, "button-leave-to-computer"))
        }),
        Some(context.button(Panel::More, t!(lang, "button-cancel"))),
    ];
    Ok(Message::text(t!(lang, "panel-resign")).with_buttons(buttons.into_iter().flatten()))
}

/// Who holds which seat, with the captain's controls for changing that.
pub fn team(context: &MatchContext, user: UserId) -> Result<Message, Problem> {
    let table = &context.table;
    let roster = &context.table.roster;
    let lang = context.lang;
    table.check_running()?;
    let player = roster.player(user)?;
    let side = roster[player].side;
    let name_of = |seat| with_game!(&table.game, <G> => G::seat_name(lang, seat));
    let lines = roster.team(side).map(|teammate| {
        let seats: Vec<String> = roster.seats_of(teammate).map(name_of).collect();
        format!("**{}:** {}", context.name(teammate), seats.join(", "))
    });
    let mut message = Message::text(lines.collect::<Vec<_>>().join("\n"));
    if roster.captain(side) != Some(player) {
        return Ok(message);
    }
    let handovers: Vec<_> = (table.game.seat_order().iter().map(|&index| Seat { side, index }))
        .flat_map(|seat| {
            roster.team(side).filter(move |&to| roster.holder(seat) != Some(to)).map(move |to| (seat, to))
        })
        .collect();
    // Six a side make 30 hand-overs, which is more than one menu holds. The prompt tells the menus apart.
    for (prompt, handovers) in (0..).zip(handovers.chunks(20)) {
        let option = |&(seat, to): &(Seat, _)| {
            let id = CustomId::Match {
                id: table.id,
                prompt,
                request: TableRequest::Assign(seat.index, to).into(),
            };
            (id, format!("{} → {}", name_of(seat), plain(&locale::table::name(lang, &roster[to].who))))
        };
        let options: Vec<_> = handovers.iter().map(option).collect();
        message = message.with_rows(menu(&t!(lang, "panel-assign"), &options, None));
    }
    let has_room = table.has_room(side) && table.is_casual();
    Ok(message
        .with_buttons(has_room.then(|| context.button(Panel::Computers, t!(lang, "button-add-computer")))))
}

pub fn computers(context: &MatchContext, user: UserId) -> Result<Message, Problem> {
    let table = &context.table;
    let lang = context.lang;
    let own_side = table.roster[table.roster.player(user)?].side;
    let mut message = Message::text(t!(lang, "panel-computers"));
    for side in Side::BOTH.into_iter().filter(|&side| side == own_side || !table.has_started()) {
        let computers = table.roster.computers(side);
        let add = Level::ALL.into_iter().filter(|_| table.has_room(side)).map(|level| {
            let label = t!(lang, "button-computer-for", side, level = locale::table::level(lang, level));
            context.button(TableRequest::AddComputer(side, level, Some(computers)), label)
        });
        let remove = (!table.has_started() && computers > 0).then(|| {
            context.button(
                TableRequest::RemoveComputer(side, Some(computers)),
                t!(lang, "button-remove-computer", side),
            )
        });
        message = message.with_buttons(add.chain(remove));
    }
    Ok(message)
}
