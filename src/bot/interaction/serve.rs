//! Running a handler. Whatever it does, Discord gets its acknowledgement in time, and the user an answer.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::{Duration, Instant};

use serenity::futures::FutureExt;
use serenity::futures::future::BoxFuture;

use super::call::{App, Call, Context, Done};
use crate::bot::discord::{Incoming, Message, markup};
use crate::locale::Lang;
use crate::play::Problem;

/// Half of Discord's three seconds.
pub(super) const DEFER_AFTER: Duration = Duration::from_millis(1500);

/// Serves a slash command. It answers every problem itself, so poise is left with none.
pub async fn serve<'a, F>(ctx: Context<'a>, handler: impl FnOnce(Call) -> F + Send + 'a) -> Done
where
    F: Future<Output = Done> + Send + 'a,
{
    let incoming = Incoming::command(&ctx.data().discord, ctx.interaction);
    run(ctx.data(), incoming, Box::new(|call| handler(call).boxed())).await;
    Ok(())
}

/// Boxed, so that this is compiled once and not for each command.
type Handler<'a> = Box<dyn FnOnce(Call) -> BoxFuture<'a, Done> + Send + 'a>;

pub async fn run(app: &App, incoming: Incoming, handler: Handler<'_>) {
    let began = Instant::now();
    let kind = if incoming.clicked.is_some() { "click" } else { "command" };
    let responder = Arc::clone(&incoming.responder);
    let mut lang = Lang::choose(None, &incoming.person.locale);
    let work = async {
        let _place = app.capacity.admit().ok_or(Problem::Overloaded)?;
        let call = Call::load(app, incoming).await?;
        lang = call.lang;
        call.meet(&call.actor.person).await;
        handler(call).await
    };
    let (finished, is_finished) = tokio::sync::oneshot::channel::<()>();
    let work = async {
        let _until_done = finished;
        AssertUnwindSafe(work).catch_unwind().await
    };
    let watchdog = async {
        if tokio::time::timeout(DEFER_AFTER, is_finished).await.is_err() {
            responder.defer().await;
        }
    };
    let (result, ()) = tokio::join!(work, watchdog);

    if let Err(problem) = result.unwrap_or(Err(Problem::Bug)) {
        if problem.is_fault() {
            tracing::error!(kind, %problem, "an interaction failed");
        }
        let _ = responder.reply_privately(&Message::text(problem.words(lang, markup::escape))).await;
    }
    responder.defer().await;
    app.timings.get_or_create(&[("kind", kind)]).observe(began.elapsed().as_secs_f64());
}
