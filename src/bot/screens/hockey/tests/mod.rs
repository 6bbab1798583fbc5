//! Hockey's controls on a real table, without Discord. Red is users 0 and up, and wins every toss.

mod controls;
mod guidance;
mod orders;

use serde_json::Value;

use crate::bot::discord::{CustomId, Message, Row, autocomplete, markup};
use crate::bot::screens::GameScreens;
use crate::games::hockey::{Figure, Hockey};
use crate::games::{AnyGame, Side};
use crate::locale::Lang;
use crate::play::request::hockey::HockeyRequest;
use crate::play::{MatchContext, Move, Play, Problem, Request, Response, interpret};
use crate::table::{
    Change, ChannelId, Entry, GuildId, Person, Preferences, Settings, Surroundings, Table, Time, UserId,
    Venue, Who,
};

const ANN: UserId = UserId(0);
const BEN: UserId = UserId(1);
const BLUE: UserId = UserId(9);

struct Stillness;

impl Surroundings for Stillness {
    fn now(&self) -> Time {
        Time(0)
    }

    fn roll(&mut self, _sides: u32) -> u32 {
        0
    }

    fn preferences(&self, _user: UserId) -> Preferences {
        Preferences::default()
    }
}

#[derive(Clone)]
struct Match {
    table: Table,
    /// The actions since the last typed text or click.
    played: Vec<String>,
}

impl Match {
    fn at_faceoff(reds: u64) -> Match {
        let venue = Venue::plain(GuildId(1), ChannelId(1));
        let table = Table::new(AnyGame::named("hockey").unwrap(), venue, Settings::plain(None), Time(0));
        let mut new = Match { table, played: Vec::new() };
        new.change(|change| {
            for (user, side) in (0..reds).map(|user| (UserId(user), Side::Red)).chain([(BLUE, Side::Blue)]) {
                change
                    .sit(
                        Who::Person(Person {
                            user,
                            name: user.to_string(),
                            username: String::new(),
                            locale: String::new(),
                        }),
                        side,
                    )
                    .unwrap();
            }
            change.begin().unwrap();
        });
        new
    }

    /// Red's 1 to 5 stand on k12, c12, j9, d9 and g12, where 5 has the puck. Blue's mirror them.
    fn opening(reds: u64) -> Match {
        Match::at_faceoff(reds).after(&[(ANN, "balanced"), (BLUE, "balanced")])
    }

    fn after(mut self, orders: &[(UserId, &str)]) -> Match {
        for &(user, typed) in orders {
            self.say(user, typed).unwrap();
        }
        self
    }

    fn change(&mut self, edit: impl FnOnce(&mut Change<'_>)) {
        let mut world = Stillness;
        let mut change = Change::new(&mut self.table, &mut world);
        edit(&mut change);
        let action = |entry| if let Entry::Action { action, .. } = entry { Some(action) } else { None };
        self.played.extend(change.finish().entries.into_iter().filter_map(action));
    }

    fn game(&self) -> Hockey {
        self.table.game.downcast().unwrap()
    }

    fn context(&self) -> MatchContext {
        MatchContext::of(self.table.clone())
    }

    fn point_of(&self, figure: &str) -> String {
        self.game().point_of(figure.parse::<Figure>().unwrap()).unwrap().to_string()
    }

    fn queue(&self, user: UserId) -> Vec<&str> {
        self.table
            .plan(self.table.roster.find(user).unwrap())
            .iter()
            .map(|order| order.action.as_str())
            .collect()
    }

    fn say(&mut self, user: UserId, typed: &str) -> Result<Option<Message>, String> {
        self.played.clear();
        self.respond(user, None, Move::Typed(typed.to_owned()))
    }

    fn click(&mut self, user: UserId, rows: &[Row], label: &str) -> Result<Option<Message>, String> {
        let button = buttons(rows).into_iter().find(|button| button.label == label);
        let Button { prompt, request, .. } = button.unwrap_or_else(|| panic!("no {label} in {rows:?}"));
        self.played.clear();
        self.respond(user, Some(prompt), request)
    }

    fn respond(
        &mut self,
        user: UserId,
        prompt: Option<u32>,
        request: Move,
    ) -> Result<Option<Message>, String> {
        self.carry_out(user, prompt, request)
            .map_err(|problem| problem.words(Lang::default(), markup::escape))
    }

    /// What the bot does with a request, and the private message that it shows.
    fn carry_out(
        &mut self,
        user: UserId,
        prompt: Option<u32>,
        request: Move,
    ) -> Result<Option<Message>, Problem> {
        let response = interpret::<Hockey>(&self.table, user, prompt, request.clone())?;
        let panel = match response {
            Response::Act(action) => {
                let mut result = Ok(None);
                self.change(|change| result = change.act(user, None, &action).map(|()| None));
                result?
            }
            Response::Queue { orders, then } => {
                self.change(|change| change.queue(user, orders).unwrap());
                then.filter(|_| self.table.is_live())
            }
            Response::Menu => return Ok(Some(Message::controls(self.controls(Some(&request))))),
            Response::Show(panel) | Response::Coach(panel) => Some(panel),
        };
        panel.map(|panel| Hockey::panel(&self.context(), &self.game(), user, panel)).transpose()
    }

    fn controls(&self, menu: Option<&Move>) -> Vec<Row> {
        self.context().rows(Hockey::controls(&self.context(), &self.game(), menu))
    }

    /// Clicks each label in what the click before it showed, starting from the board.
    fn tap(&mut self, user: UserId, labels: &[&str]) -> Message {
        let board = Message::controls(self.controls(None));
        labels
            .iter()
            .fold(board, |shown, label| self.click(user, &shown.rows, label).unwrap().unwrap_or_default())
    }
}

struct Button {
    /// Or its emoji, if it has none.
    label: String,
    prompt: u32,
    request: Move,
}

/// The enabled buttons, after checking the rows against Discord's limits.
fn buttons(rows: &[Row]) -> Vec<Button> {
    let rows = serde_json::to_value(rows).unwrap();
    let rows: Vec<&Vec<Value>> =
        rows.as_array().unwrap().iter().map(|row| row["components"].as_array().unwrap()).collect();
    assert!(rows.len() <= 5 && rows.iter().all(|row| (1..=5).contains(&row.len())), "{rows:?}");
    let mut ids = Vec::new();
    let mut enabled = Vec::new();
    for button in rows.into_iter().flatten() {
        let id = button["custom_id"].as_str().unwrap();
        assert!(id.len() <= 100 && !ids.contains(&id), "{id}");
        ids.push(id);
        if button["disabled"] != true {
            let label = button["label"].as_str().or(button["emoji"]["name"].as_str()).unwrap().to_owned();
            let (prompt, request) = parse_move(id).unwrap();
            enabled.push(Button { label, prompt, request });
        }
    }
    enabled
}

fn parse_move(custom_id: &str) -> Option<(u32, Move)> {
    match CustomId::parse(custom_id, None)? {
        CustomId::Match { prompt, request: Request::Move(request), .. } => Some((prompt, request)),
        _ => None,
    }
}
