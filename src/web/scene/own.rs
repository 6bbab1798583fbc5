//! One player's part of a board: their controls, and what only they or their team may know.

use serde::Serialize;

use super::control::Control;
use super::game::{Offer, Scenes};
use crate::games::Side;
use crate::locale::text::plain;
use crate::locale::{self, t};
use crate::play::{MatchContext, Style};
use crate::table::{PlayerId, Proposal, Status};
use crate::web::protocol::Tap;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct You<P> {
    side: Side,
    is_awaited: bool,
    advice: Option<String>,
    /// Takes the headline's place while an order is given ahead.
    planning: Option<String>,
    notices: Vec<String>,
    /// Why orders were dropped, and which. The page shows that until the player's next tap.
    lost: Vec<(String, Vec<String>)>,
    controls: Vec<Control>,
    private: Option<P>,
}

pub fn part<G: Scenes>(game: &G, context: &MatchContext, player: PlayerId, selected: Option<u8>) -> String {
    let MatchContext { ref table, lang, .. } = *context;
    let mut you = You {
        side: table.roster[player].side,
        is_awaited: table.awaited_people().contains(&player),
        advice: None,
        planning: None,
        notices: Vec::new(),
        lost: Vec::new(),
        controls: Vec::new(),
        private: None,
    };
    if table.is_live() {
        let view = game.view(table.secret_seat(player));
        let Offer { controls, notices, advice, planning, private } =
            G::offer(context, &view, player, selected);
        you = You { controls, notices, advice, planning, private: Some(private), ..you };
    }
    if table.may_take_back() == Some(player) {
        you.controls.push(Control::new(Tap::TakeBack, t!(lang, "button-take-back"), Style::Plain));
    }
    if table.status == Status::Running && table.paused && !table.paused_by_moderator {
        you.controls.push(Control::new(Tap::Resume, t!(lang, "button-resume"), Style::Success));
    }
    for lost in table.lost_orders().iter().filter(|lost| lost.player == player) {
        let words = t!(lang, "live-orders-lost", reason = locale::table::dropped(lang, lost.why));
        you.lost.push((words, lost.orders.iter().map(|order| order.action.clone()).collect()));
    }
    // A latecomer can cost a side its rating, which Discord's message explains.
    let offer =
        table.offer.filter(|offer| offer.proposal != Proposal::Join && table.judge_of(offer) == Some(player));
    if let Some(offer) = offer {
        if offer.proposal == Proposal::Undo {
            let name = |player| plain(&locale::table::name(lang, &table.roster[player].who));
            let names: Vec<String> =
                table.undo_would_cost(you.side.opponent()).into_iter().map(name).collect();
            you.notices.push(t!(lang, "offer-undo-costs", names = names.join(", ")));
        }
        // An offer comes unasked, perhaps under a finger, so its answers take two taps.
        let answer = |agrees, label| Control {
            mark: "answer",
            menu: Some(t!(lang, "live-answer")),
            ..Control::new(Tap::Answer { expires: offer.expires.0, agrees }, label, Style::Plain)
        };
        you.controls.push(answer(true, t!(lang, "live-agree", proposal = offer.proposal)));
        you.controls.push(answer(false, t!(lang, "button-decline")));
    }
    serde_json::to_string(&you).unwrap_or_default()
}
