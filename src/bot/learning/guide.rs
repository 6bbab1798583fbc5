//! A page of a game's guide, with the controls that turn it.

use serenity::all::ButtonStyle;

use super::link::{Book, Link, PREFIX};
use super::{Page, Reader, Teach, entrance};
use crate::bot::commands::help;
use crate::bot::message::{Message, button, menu, option};
use crate::bot::text::subtext;
use crate::locale::{game_name, t};

pub fn page<G: Teach>(index: usize, Reader { lang, in_server }: Reader) -> Option<Message> {
    let (page, count) = (G::GUIDE.get(index)?, G::GUIDE.len());
    let title = |page: &Page| t!(lang, &format!("guide-title-{}", page.id));
    let link = |index| Link::to(Book::Guide, G::NAME, index).to_string();
    let lines = [
        subtext(&t!(lang, "learn-page", game = game_name(lang, G::NAME), number = index + 1, count = count)),
        format!("### {} {}", G::EMOJI, title(page)),
        t!(lang, &format!("guide-text-{}", page.id)),
    ];

    let mut buttons =
        vec![button(link(index.saturating_sub(1)), t!(lang, "learn-back")).disabled(index == 0)];
    if index + 1 < count {
        buttons.push(button(link(index + 1), t!(lang, "learn-next")).style(ButtonStyle::Primary));
    } else {
        buttons.push(entrance(lang, Book::Tutorial, Some(G::NAME)));
        buttons.extend(in_server.then(|| help::first_match_button(G::NAME, t!(lang, "learn-play"))));
    }
    let contents = G::GUIDE.iter().enumerate().map(|(index, page)| option(link(index), title(page)));
    let contents = menu(format!("{PREFIX}:contents"), t!(lang, "learn-contents"), contents);
    Some((page.picture)(lang)?.under(lines).with_buttons(buttons).with_rows([contents]))
}
