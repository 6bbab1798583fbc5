//! How long a match lasts (H24), and the options that say so (H26).

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use crate::games::SetupError;

pub const PERIODS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    /// The first side with this many goals wins.
    Goals(u8),
    /// Three periods, each ended by the horn.
    Clock,
    /// Three periods of this many team turns.
    Turns(u16),
}

impl Length {
    pub const GOALS: RangeInclusive<u8> = 1..=99;
    pub const TURNS: RangeInclusive<u16> = 1..=999;
    const DEFAULT: Length = Length::Goals(2);

    pub(super) fn from_options(options: &Value) -> Result<Length, SetupError> {
        let bad = |why: &str| SetupError::Options(why.to_owned());
        if !options.is_object() && !options.is_null() {
            return Err(bad("`options` must be an object"));
        }
        match (options.get("goals"), options.get("period")) {
            (None, None) => Ok(Length::DEFAULT),
            (Some(_), Some(_)) => Err(bad("give `goals` or `period`, not both")),
            (Some(goals), None) => number_in(goals, Length::GOALS)
                .map(Length::Goals)
                .ok_or_else(|| bad("`goals` must be a whole number from 1 to 99")),
            (None, Some(period)) if period == "clock" => Ok(Length::Clock),
            (None, Some(period)) => number_in(period, Length::TURNS)
                .map(Length::Turns)
                .ok_or_else(|| bad("`period` must be \"clock\" or a whole number of turns from 1 to 999")),
        }
    }

    /// As a record's `options`.
    pub(super) fn options(self) -> Map<String, Value> {
        let (key, value) = match self {
            Length::Goals(goals) => ("goals", goals.into()),
            Length::Clock => ("period", "clock".into()),
            Length::Turns(turns) => ("period", turns.into()),
        };
        Map::from_iter([(key.into(), value)])
    }
}

fn number_in<T: TryFrom<u64> + PartialOrd>(value: &Value, range: RangeInclusive<T>) -> Option<T> {
    T::try_from(value.as_u64()?).ok().filter(|number| range.contains(number))
}
