//! The users' own account of their moves, to hold against the bot's log.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::time::{Duration, UNIX_EPOCH};

use faceoff::playground::{Answer, InteractionId, Message, MessageId, UserId};

use super::stored::{Alias, Stored};
use crate::harness::World;

const DISCORDS_DEADLINE: Duration = Duration::from_secs(3);

pub struct Move {
    pub id: u64,
    pub user: UserId,
    /// `None` for a suggested order, which only the game can read.
    pub action: Option<String>,
    pub means: Means,
    /// When it was sent, in Unix milliseconds.
    pub at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Means {
    Button {
        message: MessageId,
        prompt: u32,
        drawn_at: i64,
    },
    Page {
        prompt: u32,
    },
    TypedMove,
    /// Hockey's, which goes through the queue.
    TypedOrder,
}

impl Move {
    fn prompt(&self) -> Option<u32> {
        if let Means::Button { prompt, .. } | Means::Page { prompt } = self.means {
            Some(prompt)
        } else {
            None
        }
    }
}

pub fn now() -> i64 {
    UNIX_EPOCH.elapsed().unwrap().as_millis() as i64
}

#[derive(Clone, Copy)]
enum Answered {
    Never,
    Through(InteractionId),
    OnThePage { is_done: bool },
}

#[derive(Default)]
pub struct Ledger {
    moves: RefCell<Vec<(Move, Answered)>>,
    answered: Cell<usize>,
    late: Cell<usize>,
    restores: RefCell<Vec<i64>>,
}

#[derive(Default)]
pub struct Totals {
    acts: usize,
    late: usize,
    pub acknowledged: usize,
    orders: usize,
    pub on_the_page: usize,
    refused: usize,
    in_doubt: usize,
}

/// What the user saw of a move.
#[derive(PartialEq)]
enum Outcome {
    Acknowledged,
    Refused,
    /// Nothing, or only a spinner. It may have been played, once.
    InDoubt,
}

/// One user's attempts at one action in one match.
#[derive(Default, Debug)]
struct Account {
    logged: usize,
    acknowledged: usize,
    typed_in_doubt: usize,
    prompts_in_doubt: HashSet<u32>,
}

impl Ledger {
    /// How many acts the bot has answered.
    pub fn acts(&self) -> usize {
        self.answered.get()
    }

    pub fn write(&self, played: Option<Move>, answer: Option<&Answer>) {
        self.answered.update(|count| count + usize::from(answer.is_some()));
        self.late
            .update(|count| count + usize::from(answer.is_some_and(|it| it.latency > DISCORDS_DEADLINE)));
        self.moves.borrow_mut().extend(
            played.map(|played| {
                (played, answer.map_or(Answered::Never, |it| Answered::Through(it.interaction)))
            }),
        );
    }

    pub fn write_tap(&self, played: Move, is_done: Option<bool>) {
        let answered = is_done.map_or(Answered::Never, |is_done| Answered::OnThePage { is_done });
        self.moves.borrow_mut().push((played, answered));
    }

    /// A backup from that time has just been restored.
    pub fn go_back_to(&self, backed_up_at: i64) {
        self.moves.borrow_mut().retain(|(played, _)| played.at < backed_up_at);
        self.restores.borrow_mut().push(now());
    }

    fn has_outlived_a_restore(&self, played: &Move) -> bool {
        let Means::Button { drawn_at, .. } = played.means else { return false };
        self.restores.borrow().iter().any(|restore| (drawn_at..played.at).contains(restore))
    }

    /// Every acknowledged move is in the log, and the log has no move that nobody could have made.
    pub fn check(&self, world: &World, matches: &[Stored], shown: &[Message]) -> Totals {
        let mut answers: HashMap<InteractionId, Vec<&Message>> = HashMap::new();
        for message in shown.iter().filter(|message| !message.thinking) {
            message.via.inspect(|&via| answers.entry(via).or_default().push(message));
        }
        let mut totals = Totals { acts: self.acts(), late: self.late.get(), ..Totals::default() };
        let moves = self.moves.borrow();
        for stored in matches {
            let own = moves.iter().filter(|(played, _)| played.id == stored.id);
            let mut own: Vec<_> = own
                .map(|(played, answered)| match answered {
                    Answered::Never => (played, Outcome::InDoubt),
                    Answered::Through(via) => (played, outcome(played, answers.get(via))),
                    Answered::OnThePage { is_done: true } => (played, Outcome::Acknowledged),
                    Answered::OnThePage { is_done: false } => (played, Outcome::Refused),
                })
                .collect();
            own.sort_by_key(|(_, outcome)| *outcome != Outcome::Acknowledged);
            for (played, outcome) in own.iter().filter(|(played, _)| played.action.is_some()) {
                match outcome {
                    Outcome::Acknowledged if self.has_outlived_a_restore(played) => {
                        world.fail(&format!("Match {} took a button from before a restore.", stored.id));
                    }
                    Outcome::Acknowledged => {
                        totals.acknowledged += 1;
                        totals.on_the_page += usize::from(matches!(played.means, Means::Page { .. }));
                        totals.orders += usize::from(played.means == Means::TypedOrder);
                    }
                    Outcome::Refused => totals.refused += 1,
                    Outcome::InDoubt => totals.in_doubt += 1,
                }
            }
            check_moves(world, stored, &own);
            check_orders(world, stored, &own);
        }
        totals
    }
}

fn check_moves(world: &World, stored: &Stored, own: &[(&Move, Outcome)]) {
    // A cell or a card is typed, or labelled, without its verb.
    let key = |action: &str| match action.rsplit_once(' ') {
        Some((_, object)) if stored.game() == "capella" => object.to_owned(),
        _ => action.to_owned(),
    };
    let mut accounts: HashMap<(Alias, String), Account> = HashMap::new();
    let (mut unread_orders, mut answered_prompts) = (HashMap::<Alias, usize>::new(), HashSet::new());
    for (alias, action) in stored.actions("chosen") {
        accounts.entry((alias, key(action))).or_default().logged += 1;
    }
    for (played, outcome) in own.iter().filter(|(_, outcome)| *outcome != Outcome::Refused) {
        let alias = Alias::of(world, played.user);
        let Some(action) = played.action.as_ref().filter(|_| played.means != Means::TypedOrder) else {
            *unread_orders.entry(alias).or_default() += usize::from(played.action.is_none());
            continue;
        };
        let account = accounts.entry((alias, key(action))).or_default();
        let prompt = played.prompt();
        if *outcome == Outcome::Acknowledged {
            account.acknowledged += 1;
            if prompt.is_some_and(|prompt| !answered_prompts.insert((alias, prompt))) {
                world.fail(&format!("Match {} took two answers to prompt {prompt:?}.", stored.id));
            }
        } else {
            account.typed_in_doubt += usize::from(prompt.is_none());
            account.prompts_in_doubt.extend(prompt.filter(|&it| !answered_prompts.contains(&(alias, it))));
        }
    }
    for ((alias, action), account) in accounts {
        let most = account.acknowledged + account.typed_in_doubt + account.prompts_in_doubt.len();
        // Typed orders are logged as planned, except for a line-up.
        let unread =
            if action.starts_with("place") { unread_orders.entry(alias).or_default() } else { &mut 0 };
        match unread.checked_sub(account.logged.saturating_sub(most)) {
            Some(left) if account.logged >= account.acknowledged => *unread = left,
            _ => world.fail(&format!("Match {}, {action:?} by {alias:?}: {account:?}", stored.id)),
        }
    }
}

/// Plans and the coach add to the log too, so it can only be shown to lack none.
fn check_orders(world: &World, stored: &Stored, own: &[(&Move, Outcome)]) {
    let mut logged: Vec<_> = stored.actions("planned").collect();
    for (played, outcome) in own.iter().filter(|(played, _)| played.means == Means::TypedOrder) {
        let (Some(action), Outcome::Acknowledged) = (&played.action, outcome) else { continue };
        match logged.iter().position(|&it| it == (Alias::of(world, played.user), action)) {
            Some(place) => drop(logged.swap_remove(place)),
            None => world.fail(&format!("Match {} lacks {}'s order {action:?}.", stored.id, played.user)),
        }
    }
}

/// A refusal is a new private message. A move changes the clicked message, or brings a public one.
fn outcome(played: &Move, answers: Option<&Vec<&Message>>) -> Outcome {
    let Some(answers) = answers else { return Outcome::InDoubt };
    let confirms = |answer: &&Message| {
        let is_the_clicked = matches!(played.means, Means::Button { message, .. } if message == answer.id);
        is_the_clicked || !answer.is_private() || answer.content == "Played."
    };
    // An order that only joined the queue gets a panel first, and whatever follows is not about it.
    let telling = if played.means == Means::TypedOrder { &answers[..1] } else { answers };
    if telling.iter().any(confirms) { Outcome::Acknowledged } else { Outcome::Refused }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Totals { acts, late, acknowledged, orders, on_the_page, refused, in_doubt } = self;
        writeln!(f, "{acts} clicks and commands answered, {late} of them after more than 3 s")?;
        writeln!(
            f,
            "{acknowledged} moves acknowledged, {orders} of them typed orders and {on_the_page} on the live board; none lost or doubled"
        )?;
        write!(f, "{refused} refused or only queued; {in_doubt} in doubt")
    }
}
