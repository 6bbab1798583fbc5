//! Showing a club, and the list of all.

use crate::bot::discord::markup::{escape, subtext};
use crate::bot::discord::{Button, ButtonStyle, CustomId, Message, button};
use crate::bot::interaction::{Call, Choices, Done};
use crate::bot::screens::pages::Page;
use crate::locale::text::plain;
use crate::locale::{Lang, t};
use crate::play::render_pool;
use crate::render::banner;
use crate::store::Db;
use crate::table::{Club, Crest};

/// Privately, under `news` if there is any. Someone who is invited can answer there too.
pub async fn show(call: &Call, club: Club, news: Option<String>) -> Done {
    let lang = call.lang;
    let id = club.id;
    let user = call.user();
    let is_invited = call.referee.read(move |db| db.is_invited(id, user)).await?;
    let mut lines = Vec::from_iter(news);
    lines.extend([format!("### {}", escape(&club.name)), members(lang, &club)]);
    lines.extend(club.is_led_by(user).then(|| subtext(&t!(lang, "club-for-the-captain"))));
    lines.extend((banner(lang, &club).name != club.name).then(|| subtext(&t!(lang, "club-name-not-drawn"))));
    let buttons = is_invited.then(|| answers(lang, &club)).into_iter().flatten();
    let message = Message::text(lines.join("\n")).with_buttons(buttons);
    call.show(render_pool::run(move || with_crest(message, &club, lang)).await?).await
}

/// Draws, so keep it off the async threads.
pub fn with_crest(message: Message, club: &Club, lang: Lang) -> Message {
    let Crest { colour, emblem } = club.crest;
    let colour = colour.label(colour.into(), lang);
    let emblem = emblem.label(emblem.into(), lang);
    let alt_text = t!(lang, "club-crest-alt", name = plain(&club.name), colour, emblem);
    message.with_picture("crest", &banner(lang, club).picture(), alt_text)
}

pub fn answers(lang: Lang, club: &Club) -> [Button; 2] {
    let answer = |accepts, key| button(CustomId::Invitation { club: club.id, accepts }, t!(lang, key));
    [answer(true, "button-accept").style(ButtonStyle::Success), answer(false, "button-decline")]
}

pub async fn show_clubs(call: &Call, skipped: usize) -> Done {
    let guild = call.guild()?;
    let read = move |db: &Db| {
        let all = db.club_names(guild)?;
        let skipped = if skipped < all.len() { skipped } else { 0 };
        let ids = all.iter().skip(skipped).take(Page::MOST_LINES).map(|&(id, _)| id);
        Ok((db.clubs(ids)?, skipped, all.len()))
    };
    let (clubs, skipped, total) = call.referee.read(read).await?;
    if clubs.is_empty() {
        return call.say(t!(call.lang, "club-list-empty")).await;
    }
    let line = |club: &Club| {
        let words = t!(
            call.lang,
            "club-list-line",
            name = escape(&club.name),
            captain = captain(club),
            count = club.members.len()
        );
        format!("- {words}")
    };
    let page = Page {
        heading: Some(t!(call.lang, "club-list-heading")),
        lines: clubs.iter().map(line).collect(),
        skipped,
        total,
    };
    call.show(page.message(call.lang, |skipped| CustomId::ClubList { skipped })).await
}

fn captain(club: &Club) -> String {
    club.captain().map(|captain| escape(&captain.name)).unwrap_or_default()
}

fn members(lang: Lang, club: &Club) -> String {
    let names = club.members.iter().map(|member| escape(&member.name)).collect::<Vec<_>>().join(", ");
    t!(
        lang,
        "club-members",
        captain = captain(club),
        count = club.members.len(),
        most = Club::MOST_MEMBERS,
        names
    )
}
