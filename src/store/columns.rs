//! How the program's types become SQL values.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ToSql, ToSqlOutput, ValueRef};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::table::{ChannelId, ClubId, GuildId, MatchId, TournamentId, UserId};

macro_rules! integer_columns {
    ($($id:ident),*) => {$(
        impl ToSql for $id {
            fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
                Ok(self.0.cast_signed().into())
            }
        }

        impl FromSql for $id {
            fn column_result(value: ValueRef<'_>) -> FromSqlResult<$id> {
                value.as_i64().map(|number| $id(number.cast_unsigned()))
            }
        }
    )*};
}

integer_columns!(ClubId, MatchId, TournamentId, GuildId, ChannelId, UserId);

/// A value kept as JSON text.
pub(super) struct Json<T>(pub T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self) -> rusqlite::Result<ToSqlOutput<'_>> {
        let json = serde_json::to_string(&self.0);
        Ok(json.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.into())
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Json<T>> {
        serde_json::from_slice(value.as_bytes()?).map(Json).map_err(|error| FromSqlError::Other(error.into()))
    }
}

/// Reads a row whose first column is JSON.
pub(super) fn json<T: DeserializeOwned>(row: &rusqlite::Row<'_>) -> rusqlite::Result<T> {
    row.get::<_, Json<T>>(0).map(|json| json.0)
}

/// The same for what a match can do without: a damaged value must not hold it up for ever.
pub(super) fn json_or_default<T: DeserializeOwned + Default>(row: &rusqlite::Row<'_>) -> rusqlite::Result<T> {
    Ok(json(row).unwrap_or_else(|error| {
        tracing::error!(%error, "a stored value cannot be read, and its default is used");
        T::default()
    }))
}
