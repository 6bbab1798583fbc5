//! A person's time zone and quiet hours: reading them as they are typed, and saying what they are.

use jiff::tz::{self, TimeZone};
use serenity::all::CreateAutocompleteResponse;

use crate::bot::discord::markup::{escape, relative_time, subtext};
use crate::bot::interaction::completion::suggest;
use crate::bot::interaction::{Call, CommandRefusal, Context, Done};
use crate::locale::typing::{is_off, latinise, tidy};
use crate::locale::{Lang, t};
use crate::play::Suggestion;
use crate::store::wall_time;
use crate::table::{Availability, QuietHours, Routine, WallTime};

/// What is not typed stays as it is.
pub async fn change(call: &Call, zone: Option<String>, hours: Option<String>) -> Done {
    let mut routine = call.preferences.availability.chosen_routine().clone();
    if let Some(typed) = hours {
        routine.quiet_hours = if is_off(&typed) { None } else { Some(read_hours(&typed)?) };
    }
    match zone {
        Some(typed) if is_off(&typed) => routine = Routine::default(),
        Some(typed) => routine.zone = Some(read_zone(&typed).ok_or(CommandRefusal::NotAZone(typed))?),
        None => {}
    }
    if routine.quiet_hours.is_some() && routine.zone.is_none() {
        return Err(CommandRefusal::HoursNeedAZone.into());
    }
    let user = call.user();
    call.referee
        .transact(move |tx| tx.change_availability(user, |it, now| it.choose_routine(routine, now)))
        .await?;
    Ok(())
}

pub fn describe(lang: Lang, availability: &Availability) -> String {
    let now = WallTime(wall_time());
    let words = |routine: &Routine| {
        let hours = routine.quiet_hours.map_or_else(|| t!(lang, "switch-off"), |hours| hours.to_string());
        routine.zone.as_ref().map_or(hours.clone(), |zone| format!("{hours} ({})", escape(&zone_name(zone))))
    };
    let present = availability.routine(now);
    let chosen = availability.chosen_routine();
    let mut lines =
        Vec::from_iter(present.quiet_hours.map(|_| t!(lang, "routine-present", hours = words(present))));
    if present.quiet_hours.or(chosen.quiet_hours).is_none() {
        lines.extend(
            chosen.zone.as_ref().map(|zone| t!(lang, "routine-zone", zone = escape(&zone_name(zone)))),
        );
    } else if let Some((from, _)) = availability.coming_routine(now) {
        lines.push(t!(lang, "routine-coming", hours = words(chosen), when = relative_time(*from)));
    }
    lines.push(subtext(&t!(lang, "routine-explained")));
    lines.join("\n")
}

/// The database's name for a fixed offset has the opposite sign.
fn zone_name(zone: &str) -> String {
    let hours = zone.strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i16>().ok());
    hours.map_or_else(|| zone.to_owned(), |hours| format!("UTC{:+}", -hours))
}

pub async fn complete_zone(ctx: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let wanted = tidy(typed);
    suggest(ctx, "", |call| async move {
        let now = WallTime(wall_time()).timestamp();
        let cities =
            cities(call.lang).into_iter().filter(|(city, _)| city.contains(&wanted)).map(|(_, zone)| zone);
        let mut others: Vec<String> = zones().filter(|zone| spoken(zone).contains(&wanted)).collect();
        others.sort_unstable();
        let mut found: Vec<String> = Vec::new();
        for zone in read_zone(&wanted).into_iter().chain(cities).chain(others).take(50) {
            found.extend(Some(zone).filter(|zone| !found.contains(zone)));
        }
        // The time there is what tells someone that it is theirs.
        let suggestion = |zone: String| {
            let time = now.to_zoned_datetime(TimeZone::get(&zone).ok()?);
            Some(Suggestion {
                label: format!("{} · {:02}:{:02}", zone_name(&zone), time.hour(), time.minute()),
                value: zone,
            })
        };
        Ok(found.into_iter().filter_map(suggestion).collect())
    })
    .await
}

/// A zone's name, its city, a suggestion's label, or whole hours from UTC.
fn read_zone(typed: &str) -> Option<String> {
    let typed = tidy(typed);
    let typed = typed.split(" · ").next()?;
    if let Some((_, zone)) = Lang::all().iter().flat_map(|&lang| cities(lang)).find(|(city, _)| city == typed)
    {
        return Some(zone);
    }
    let typed = spoken(&latinise(typed));
    let offset = typed.trim_start_matches("utc").trim_start_matches("gmt").replace(' ', "").replace('−', "-");
    let offset = offset.trim_end_matches(":00").parse::<i8>().ok().filter(|_| offset.starts_with(['+', '-']));
    // The database counts these the other way round.
    let typed = offset.map_or(typed, |hours| format!("etc/gmt{:+}", -i16::from(hours)));
    let whole = zones().find(|zone| spoken(zone) == typed);
    whole.or_else(|| zones().filter(|zone| spoken(zone).rsplit('/').next() == Some(&typed)).min())
}

fn zones() -> impl Iterator<Item = String> {
    tz::db().available().map(|name| name.to_string())
}

fn spoken(zone: &str) -> String {
    zone.to_lowercase().replace('_', " ")
}

/// Those that speakers of a language are likely to type, each with its zone.
fn cities(lang: Lang) -> Vec<(String, String)> {
    let listed = t!(lang, "typed-cities");
    let pairs = listed.split(',').filter_map(|pair| pair.split_once('='));
    pairs.map(|(city, zone)| (city.trim().to_owned(), zone.trim().to_owned())).collect()
}

/// Such as `23-7`, `22:30 – 07:00` or `11pm to 7am`.
fn read_hours(typed: &str) -> Result<QuietHours, CommandRefusal> {
    let text = tidy(typed);
    let starts = text.char_indices().filter(|&(at, c)| {
        c.is_ascii_digit()
            && !text[..at].ends_with(|before: char| before.is_ascii_digit() || ":.".contains(before))
    });
    let times: Option<Vec<u16>> = starts.map(|(at, _)| read_time(&text[at..])).collect();
    let Some(&[from, until]) = times.as_deref() else {
        return Err(CommandRefusal::NotHours(typed.to_owned()));
    };
    QuietHours::new(from, until).ok_or(CommandRefusal::HoursTooLong { most: QuietHours::MOST })
}

/// The time of day that a text begins with, in minutes.
fn read_time(text: &str) -> Option<u16> {
    let (number, rest) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit() && !":.".contains(c)).unwrap_or(text.len()));
    let number = number.trim_end_matches('.');
    let (hours, minutes) = number.split_once([':', '.']).unwrap_or((number, "0"));
    let (hours, minutes): (u16, u16) = (hours.parse().ok()?, minutes.parse().ok()?);
    let half_days = ["am", "pm"].iter().position(|half| rest.trim_start().starts_with(half));
    let is_a_time = minutes < 60 && hours <= if half_days.is_some() { 12 } else { 24 };
    is_a_time.then(|| half_days.map_or(hours, |halves| hours % 12 + 12 * halves as u16) * 60 + minutes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn zones_are_read_as_people_write_them() {
        for (typed, zone) in [
            (" europe/KYIV ", "Europe/Kyiv"),
            ("Київ", "Europe/Kyiv"),
            ("москва", "Europe/Moscow"),
            ("new york", "America/New_York"),
            ("Тokyо", "Asia/Tokyo"),
            ("Asia/Kolkata · 09:30", "Asia/Kolkata"),
            ("UTC", "UTC"),
            ("utc+2", "Etc/GMT-2"),
            ("GMT -05:00", "Etc/GMT+5"),
        ] {
            assert_eq!(read_zone(typed).as_deref(), Some(zone), "{typed}");
        }
        assert_eq!(zone_name(&read_zone("utc+2").unwrap()), "UTC+2");
        for typed in ["", "Atlantis", "+99", "../../etc/passwd", "5"] {
            assert_eq!(read_zone(typed), None, "{typed}");
        }
        for (city, zone) in Lang::all().iter().flat_map(|&lang| cities(lang)) {
            assert!(TimeZone::get(&zone).is_ok() && tidy(&city) == city, "{city}");
        }
    }

    #[test]
    fn hours_are_read_as_people_write_them() {
        for (typed, hours) in [
            ("23-7", "23:00–07:00"),
            ("22:30 – 08:30", "22:30–08:30"),
            ("11pm to 7.15 AM", "23:00–07:15"),
            ("12am-8am", "00:00–08:00"),
            ("з 24 до 9", "00:00–09:00"),
        ] {
            assert_eq!(read_hours(typed).unwrap().to_string(), hours);
        }
        for typed in ["", "night", "23", "25-7", "23:60-7", "13pm-7am", "1-2-3", "99999999-1"] {
            assert!(matches!(read_hours(typed), Err(CommandRefusal::NotHours(_))), "{typed}");
        }
        for typed in ["22-8:01", "7-23", "7-7"] {
            assert!(matches!(read_hours(typed), Err(CommandRefusal::HoursTooLong { most: 10 })), "{typed}");
        }
    }
}
