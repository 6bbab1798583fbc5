//! `/match alerts`: asking to hear of open lobbies.

use crate::bot::interaction::{Choices, Context, Done, Pick, serve};
use crate::games::AnyGame;
use crate::locale::{game_name, t};

#[derive(Clone, Copy)]
enum Lobbies {
    /// Of one game, or of any.
    Wanted(Option<&'static str>),
    Off,
}

impl Choices for Lobbies {
    fn all() -> Vec<(&'static str, Lobbies)> {
        let games = AnyGame::NAMES.map(|game| (game, Lobbies::Wanted(Some(game))));
        [("any", Lobbies::Wanted(None))].into_iter().chain(games).chain([("off", Lobbies::Off)]).collect()
    }
}

#[poise::command(slash_command)]
pub async fn alerts(ctx: Context<'_>, lobbies: Pick<Lobbies>) -> Done {
    serve(ctx, |call| async move {
        let guild = call.guild()?;
        let user = call.user();
        let Pick(Lobbies::Wanted(game)) = lobbies else {
            call.referee.transact(move |tx| tx.stop_lobby_alerts(user, guild)).await?;
            return call.say(t!(call.lang, "alerts-off")).await;
        };
        call.referee.transact(move |tx| tx.ask_for_lobby_alerts(user, guild, game)).await?;
        let game = game.map_or_else(|| t!(call.lang, "choice-any"), |game| game_name(call.lang, game));
        call.say(t!(call.lang, "alerts-on", game)).await
    })
    .await
}
