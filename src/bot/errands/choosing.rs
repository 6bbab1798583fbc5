//! What each [`Choice`] does.

use super::looking_back::look_back;
use super::moving;
use crate::bot::call::Call;
use crate::bot::choice::Choice;
use crate::bot::commands::require_allowed_channel;
use crate::bot::easel::off_thread;
use crate::bot::message::Message;
use crate::bot::problem::Problem;
use crate::bot::scene::Scene;
use crate::bot::screens::replay::Look;
use crate::bot::screens::{history, panels};
use crate::locale::t;
use crate::table::{Change, PlayerId, Refusal, Table};

/// `prompt` is the button's; a command has none.
pub async fn choose(call: &Call, table: Table, prompt: Option<u32>, choice: Choice) -> Result<(), Problem> {
    let (user, person, is_moderator) = (call.user(), call.person.clone(), call.is_moderator());
    match choice {
        Choice::Join(side) => enter(call, &table, move |change| change.join(person, side)).await,
        Choice::Accept => enter(call, &table, move |change| change.accept(person)).await,
        Choice::Decline => commit(call, &table, "done", move |change| change.decline(user)).await,
        Choice::Start => commit(call, &table, "done", move |change| change.start(user, is_moderator)).await,
        Choice::AddComputer(side, level) => {
            commit(call, &table, "done", move |change| change.add_computer(user, side, level)).await
        }
        Choice::RemoveComputer(side) => {
            commit(call, &table, "done", move |change| change.remove_computer(user, side)).await
        }
        Choice::Leave(substitute) => {
            commit(call, &table, "done-left", move |change| change.leave(user, substitute)).await
        }
        Choice::Resign => commit(call, &table, "done-left", move |change| change.resign(user)).await,
        Choice::Claim => commit(call, &table, "done", move |change| change.claim(user)).await,
        Choice::Resume => commit(call, &table, "done", move |change| change.resume(user)).await,
        Choice::TakeBack => commit(call, &table, "done", move |change| change.take_back(user, prompt)).await,
        Choice::Propose(proposal) => {
            commit(call, &table, "done-offered", move |change| change.propose(user, proposal)).await
        }
        Choice::Answer { agrees } => {
            let offer = prompt.ok_or(Problem::Lapsed)?;
            commit(call, &table, "done", move |change| change.answer(user, offer, agrees)).await
        }
        Choice::Board => repost(call, table).await,
        Choice::Rematch => rematch(call, &table).await,
        Choice::Assign => assign(call, &table).await,

        Choice::Act(action) => moving::act(call, &table, prompt, action).await,
        Choice::Game(_) | Choice::Typed(_) => moving::respond(call, table, prompt, choice).await,
        Choice::Hint => moving::hint(call, &table).await,

        Choice::Computers => show(call, table, move |scene| panels::computers(scene, user)).await,
        Choice::HowToPlay => show(call, table, |scene| Ok(panels::how_to_play(scene))).await,
        Choice::TextView => show(call, table, |scene| Ok(panels::text_view(scene))).await,
        Choice::Secret => show(call, table, move |scene| panels::secret(scene, user)).await,
        Choice::More => show(call, table, move |scene| Ok(panels::more(scene, user))).await,
        Choice::Team => show(call, table, move |scene| panels::team(scene, user)).await,
        Choice::AskToResign => show(call, table, move |scene| panels::resignation(scene, user)).await,
        Choice::Replay => look_back(call, table, Look::Step(0)).await,
        Choice::Log | Choice::Export => {
            let id = table.id;
            let log = call.app.referee.read(move |db| db.log(id)).await?;
            let screen = if choice == Choice::Log { history::log } else { history::export };
            show(call, table, move |scene| screen(scene, &log)).await
        }
    }
}

/// Changes the match. `receipt` is the key of what to say if the caller sees nothing else happen.
pub(super) async fn commit(
    call: &Call,
    table: &Table,
    receipt: &str,
    edit: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal> + Send + 'static,
) -> Result<(), Problem> {
    let ruling = call.app.referee.change(table.id, edit).await?;
    let table = ruling.value.0.clone();
    call.confirm(ruling, &table, t!(call.lang, receipt)).await
}

/// Shows a private screen.
pub(super) async fn show(
    call: &Call,
    table: Table,
    screen: impl FnOnce(&Scene) -> Result<Message, Problem> + Send + 'static,
) -> Result<(), Problem> {
    let scene = call.scene(table).await?;
    call.show(off_thread(move || screen(&scene)).await??).await
}

/// Takes a seat, or asks for one.
async fn enter(
    call: &Call,
    table: &Table,
    seat: impl FnOnce(&mut Change<'_>) -> Result<(), Refusal> + Send + 'static,
) -> Result<(), Problem> {
    let (id, user) = (table.id, call.user());
    let ruling = call.app.referee.transact(move |desk| desk.enter(id, user, seat)).await?;
    let table = ruling.value.clone();
    if table.roster.player(user).is_err() {
        call.say(t!(call.lang, "done-asked-to-join")).await?;
    }
    call.confirm(ruling, &table, t!(call.lang, "done")).await
}

async fn repost(call: &Call, table: Table) -> Result<(), Problem> {
    if !table.status.is_open() {
        return show(call, table, |scene| Ok(panels::final_board(scene))).await;
    }
    let repost = |change: &mut Change<'_>| {
        change.repost();
        Ok(())
    };
    commit(call, &table, "done-board", repost).await
}

async fn rematch(call: &Call, table: &Table) -> Result<(), Problem> {
    require_allowed_channel(call)?;
    let (id, person) = (table.id, call.person.clone());
    let ruling = call.app.referee.transact(move |desk| desk.rematch(id, person)).await?;
    let sequel = ruling.value.clone();
    call.confirm(ruling, &sequel, t!(call.lang, "done")).await
}

/// The menu's value is `<seat index>:<player>`.
async fn assign(call: &Call, table: &Table) -> Result<(), Problem> {
    let parse = |value: &String| {
        let (index, player) = value.split_once(':')?;
        Some((index.parse().ok()?, PlayerId(player.parse().ok()?)))
    };
    let (user, (index, to)) = (call.user(), call.values.first().and_then(parse).ok_or(Problem::Lapsed)?);
    let ruling = call.app.referee.change(table.id, move |change| change.assign(user, index, to)).await?;
    show(call, ruling.value.0.clone(), move |scene| panels::team(scene, user)).await
}
