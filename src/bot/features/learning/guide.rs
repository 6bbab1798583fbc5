//! A page of a game's guide, with the controls that turn it.

use super::teach::{Page, Reader, Teach};
use crate::bot::discord::custom_id::{Book, LearningPage};
use crate::bot::discord::markup::subtext;
use crate::bot::discord::{ButtonStyle, CustomId, Message, button, menu};
use crate::bot::screens::links;
use crate::locale::{game_name, t};

pub fn page<G: Teach>(index: usize, Reader { lang, in_server, rules_of }: Reader) -> Option<Message> {
    let page = G::GUIDE.get(index)?;
    let count = G::GUIDE.len();
    let title = |page: &Page| t!(lang, &format!("guide-title-{}", page.id));
    let link = |index| CustomId::Learn(LearningPage::new(Book::Guide, Some(G::NAME), index));
    let mut lines = vec![
        subtext(&t!(lang, "learn-page", game = game_name(lang, G::NAME), number = index + 1, count)),
        format!("### {} {}", G::EMOJI, title(page)),
        t!(lang, &format!("guide-text-{}", page.id)),
    ];
    let game = rules_of.and_then(|game| game.downcast::<G>());
    lines.extend(game.as_ref().and_then(|game| game.guide_note(lang, page.id)));

    let mut buttons =
        vec![button(link(index.saturating_sub(1)), t!(lang, "learn-back")).disabled(index == 0)];
    if index + 1 < count {
        buttons.push(button(link(index + 1), t!(lang, "learn-next")).style(ButtonStyle::Primary));
    } else {
        let [tutorial, _] = links::learning(lang, Some(G::NAME));
        buttons.push(tutorial);
        buttons.extend(in_server.then(|| links::first_match(G::NAME, t!(lang, "learn-play"))));
    }
    let contents: Vec<_> = (0..).zip(G::GUIDE).map(|(index, page)| (link(index), title(page))).collect();
    let contents = menu(&t!(lang, "learn-contents"), &contents, None);
    let picture = game.and_then(|game| game.own_picture(page.id, lang)).or_else(|| (page.picture)(lang))?;
    Some(picture.under(lines).with_buttons(buttons).with_rows(contents))
}
