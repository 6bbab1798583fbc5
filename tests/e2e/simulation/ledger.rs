//! The users' own account of their moves, to hold against the bot's log.

use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::fmt;
use std::time::Duration;

use faceoff::playground::{Answer, InteractionId, Message, MessageId, UserId};

use super::stored::Stored;
use crate::harness::World;

const DISCORDS_DEADLINE: Duration = Duration::from_secs(3);

pub struct Move {
    pub id: u64,
    pub user: UserId,
    /// `None` for typed orders, which only the game can read.
    pub action: Option<String>,
    /// The message and the prompt, unless it was typed.
    pub button: Option<(MessageId, u32)>,
}

#[derive(Default)]
pub struct Ledger {
    moves: RefCell<Vec<(Move, Option<InteractionId>)>>,
    answered: Cell<usize>,
    late: Cell<usize>,
}

#[derive(Default)]
pub struct Totals {
    acts: usize,
    late: usize,
    pub acknowledged: usize,
    refused: usize,
    in_doubt: usize,
}

/// What the user saw of a move.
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
        self.moves
            .borrow_mut()
            .extend(played.map(|played| (played, answer.map(|answer| answer.interaction))));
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
            // A cell or a card is typed, or labelled, without its verb.
            let key = |action: &str| match action.rsplit_once(' ') {
                Some((_, object)) if stored.game() == "capella" => object.to_owned(),
                _ => action.to_owned(),
            };
            let mut accounts: HashMap<(UserId, String), Account> = HashMap::new();
            let (mut unread_orders, mut answered_prompts) = (HashMap::<UserId, usize>::new(), HashSet::new());
            for (user, action) in stored.actions("chosen") {
                accounts.entry((user, key(action))).or_default().logged += 1;
            }
            let own = moves.iter().filter(|(played, _)| played.id == stored.id);
            let mut own: Vec<_> = own
                .map(|(played, via)| (played, outcome(played, via.and_then(|via| answers.get(&via)))))
                .collect();
            own.sort_by_key(|(_, outcome)| !matches!(outcome, Outcome::Acknowledged));

            for (played, outcome) in own {
                let Some(action) = &played.action else {
                    *unread_orders.entry(played.user).or_default() +=
                        usize::from(!matches!(outcome, Outcome::Refused));
                    continue;
                };
                let account = accounts.entry((played.user, key(action))).or_default();
                let prompt = played.button.map(|(_, prompt)| prompt);
                match outcome {
                    Outcome::Acknowledged => {
                        (account.acknowledged, totals.acknowledged) =
                            (account.acknowledged + 1, totals.acknowledged + 1);
                        if prompt.is_some_and(|prompt| !answered_prompts.insert((played.user, prompt))) {
                            world
                                .fail(&format!("Match {} took two answers to prompt {prompt:?}.", stored.id));
                        }
                    }
                    Outcome::Refused => totals.refused += 1,
                    Outcome::InDoubt => {
                        totals.in_doubt += 1;
                        account.typed_in_doubt += usize::from(prompt.is_none());
                        let still_open = |prompt: &u32| !answered_prompts.contains(&(played.user, *prompt));
                        account.prompts_in_doubt.extend(prompt.filter(still_open));
                    }
                }
            }

            for ((user, action), account) in accounts {
                let most = account.acknowledged + account.typed_in_doubt + account.prompts_in_doubt.len();
                // Typed orders are logged as planned, except for a line-up.
                let unread =
                    if action.starts_with("place") { unread_orders.entry(user).or_default() } else { &mut 0 };
                match unread.checked_sub(account.logged.saturating_sub(most)) {
                    Some(left) if account.logged >= account.acknowledged => *unread = left,
                    _ => world.fail(&format!("Match {}, {action:?} by {user}: {account:?}", stored.id)),
                }
            }
        }
        totals
    }
}

/// A refusal is a new private message. A move changes the clicked message, or brings a public one.
fn outcome(played: &Move, answers: Option<&Vec<&Message>>) -> Outcome {
    let confirms = |answer: &&Message| {
        let is_the_clicked = played.button.is_some_and(|(clicked, _)| clicked == answer.id);
        is_the_clicked || !answer.is_private() || answer.content == "Played."
    };
    match answers {
        Some(answers) if answers.iter().any(confirms) => Outcome::Acknowledged,
        Some(_) => Outcome::Refused,
        None => Outcome::InDoubt,
    }
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Totals { acts, late, acknowledged, refused, in_doubt } = self;
        writeln!(f, "{acts} clicks and commands answered, {late} of them after more than 3 s")?;
        write!(
            f,
            "{acknowledged} moves acknowledged, none lost or doubled; {refused} refused; {in_doubt} in doubt"
        )
    }
}
