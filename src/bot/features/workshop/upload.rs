//! From an attached file to a set, or to a list of its mistakes.

use serenity::all::Attachment;

use super::screens;
use crate::bot::discord::DownloadError;
use crate::bot::interaction::{Call, CommandRefusal};
use crate::play::{Problem, render_pool};
use crate::set_file::{self, MOST_BYTES, Set};
use crate::text_file;

/// The set and its text. `None` once the caller has been shown the file's mistakes.
pub async fn read(call: &Call, file: &Attachment) -> Result<Option<(Set, String)>, Problem> {
    let bytes = call.app.discord.download(file, MOST_BYTES).await.map_err(|error| match error {
        DownloadError::TooLarge => CommandRefusal::FileTooLarge { kibibytes: MOST_BYTES >> 10 },
        DownloadError::Failed => CommandRefusal::FileNotFetched,
    })?;
    let text = text_file::read(&bytes[..], MOST_BYTES).or(Err(Problem::Bug))?;
    match render_pool::run(move || set_file::read(&text).map(|set| (set, text))).await? {
        Ok(read) => Ok(Some(read)),
        Err(mistakes) => call.show(screens::mistakes(&mistakes, call.lang)).await.map(|()| None),
    }
}
