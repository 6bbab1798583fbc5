//! Schema 1 kept only rounded points for past matches, and a correction needs the exact ratings to go on from.
//!
//! Replaying the results gives them, except after a match against someone whose rating has been erased. There
//! the stored points overrule the replay, so that no history or rating changes.

use std::collections::HashMap;

use rusqlite::{Transaction, params};
use rusqlite_migration::HookResult;

use crate::games::{Outcome, Side};
use crate::store::columns::Json;
use crate::table::{Form, Rating};

/// Their place, side, user and points.
type Player = (u8, Json<Side>, Option<i64>, Option<i32>);

pub fn fill_in(db: &Transaction<'_>) -> HookResult {
    let mut results = db.prepare("SELECT number, guild, game, outcome FROM results ORDER BY number")?;
    let mut players =
        db.prepare("SELECT place, side, user, points_after FROM rating_changes WHERE result = ?")?;
    let mut store = db.prepare(
        "UPDATE rating_changes SET skill = ?, uncertainty = ?, best_points = ? WHERE result = ? AND place = ?",
    )?;
    let mut latest: HashMap<(Option<i64>, i64, String), Form> = HashMap::new();
    for result in results.query_map([], |row| row.try_into())? {
        let (number, guild, game, outcome): (i64, i64, String, Option<Json<Outcome>>) = result?;
        let players: Vec<Player> =
            players.query_map([number], |row| row.try_into())?.collect::<Result<_, _>>()?;
        let career = |user| (user, guild, game.clone());
        let before = players
            .iter()
            .map(|(_, side, user, _)| (side.0, latest.get(&career(*user)).copied().unwrap_or_default()));
        let before: Vec<(Side, Form)> = before.collect();
        let replayed = Form::after(&before, outcome.map(|outcome| outcome.0));
        for (((place, _, user, points), (_, before)), Form { rating, .. }) in
            players.into_iter().zip(before).zip(replayed)
        {
            let form = before.moved_to(points.map_or(rating, |points| rating.rounding_to(points)));
            let Rating { skill, uncertainty } = form.rating;
            store.execute(params![skill, uncertainty, form.best_points, number, place])?;
            latest.extend(user.map(|_| (career(user), form)));
        }
    }
    // A person's last rating is known exactly.
    Ok(db.execute_batch(
        "UPDATE rating_changes AS change
         SET (skill, uncertainty, best_points) = (careers.skill, careers.uncertainty, careers.best_points)
         FROM careers WHERE (change.user, change.guild, change.game) = (careers.user, careers.guild, careers.game)
         AND careers.skill IS NOT NULL AND change.result = (SELECT max(result) FROM rating_changes
             WHERE (user, guild, game) = (careers.user, careers.guild, careers.game))",
    )?)
}
