-- What each restore of a backup undid: the time from the backup to the next start, in Unix milliseconds.
-- `is_pending` holds until every open match and tournament has been shown afresh.
CREATE TABLE restores (
    id INTEGER PRIMARY KEY,
    lost_from INTEGER NOT NULL,
    lost_until INTEGER NOT NULL,
    is_pending INTEGER NOT NULL
) STRICT;

-- The last day's challenges that their recipients have not taken up.
CREATE TABLE challenges (
    sender INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    recipient INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (sender, guild, match_id, recipient)
) STRICT, WITHOUT ROWID;
CREATE INDEX challenges_by_recipient ON challenges (recipient);
CREATE INDEX challenges_by_time ON challenges (at);

-- Threads whose titles are behind their matches by this many `changes`, and when to look at each.
CREATE TABLE stale_titles (thread INTEGER PRIMARY KEY, changes INTEGER NOT NULL, due INTEGER NOT NULL) STRICT;
CREATE INDEX stale_titles_by_time ON stale_titles (due);

-- The last day, counted from 1970 in UTC, whose puzzle a person solved, and how many in a row that made.
CREATE TABLE puzzle_streaks (
    user INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (user, game)
) STRICT, WITHOUT ROWID;

-- Links to the live board: one for each person and match. The key itself is never stored, only its SHA-256.
-- Those of spectators expire, in Unix milliseconds.
CREATE TABLE board_keys (
    hash BLOB PRIMARY KEY,
    match_id INTEGER NOT NULL,
    user INTEGER NOT NULL,
    expires INTEGER,
    rights TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX board_keys_by_match ON board_keys (match_id, user);
CREATE INDEX board_keys_by_user ON board_keys (user);
CREATE INDEX board_keys_by_time ON board_keys (expires) WHERE expires IS NOT NULL;

-- A server's own sets for Alpha Capella. `key` is the name in lower case, and `file` the text as it was uploaded.
-- `start` is a new match on the set, and `balance` its report, once that is made.
CREATE TABLE sets (
    guild INTEGER NOT NULL,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    is_rated INTEGER NOT NULL,
    start TEXT NOT NULL,
    file TEXT NOT NULL,
    balance TEXT,
    PRIMARY KEY (guild, key)
) STRICT;
