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

-- `key` is the name as it is looked up, and null once the club is disbanded. Its row stays for its results.
CREATE TABLE clubs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    key TEXT,
    name TEXT NOT NULL,
    crest TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX clubs_by_name ON clubs (guild, key);

-- A person is in one club in a server. Place 0 is the captain's.
CREATE TABLE club_members (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    club INTEGER NOT NULL,
    place INTEGER NOT NULL,
    person TEXT NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_members_by_club ON club_members (club, place);

-- The last week's. One that is answered loses its `club`, and for a day keeps its sender from pestering.
CREATE TABLE club_invitations (
    recipient INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    sender INTEGER NOT NULL,
    club INTEGER,
    at INTEGER NOT NULL,
    PRIMARY KEY (recipient, guild, sender)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_invitations_by_sender ON club_invitations (sender, at);
CREATE INDEX club_invitations_by_time ON club_invitations (at);

-- Only the open ones.
CREATE TABLE club_matches (
    match_id INTEGER NOT NULL,
    club INTEGER NOT NULL,
    PRIMARY KEY (match_id, club)
) STRICT, WITHOUT ROWID;
CREATE INDEX club_matches_by_club ON club_matches (club);

-- Who asked to hear of a server's open lobbies: of one game, or with null of any.
CREATE TABLE lobby_alerts (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT,
    alerted_at INTEGER NOT NULL,
    PRIMARY KEY (user, guild)
) STRICT, WITHOUT ROWID;
CREATE INDEX lobby_alerts_by_guild ON lobby_alerts (guild, alerted_at);

-- When its next round begins, in Unix milliseconds.
ALTER TABLE tournaments ADD COLUMN next_date INTEGER;
CREATE INDEX tournaments_by_date ON tournaments (next_date) WHERE next_date IS NOT NULL;

ALTER TABLE matches ADD COLUMN tournament INTEGER;
UPDATE matches SET tournament = state ->> 'tournament' WHERE json_valid(state) AND state ->> 'tournament';
CREATE INDEX matches_by_tournament ON matches (tournament, id) WHERE tournament IS NOT NULL;
CREATE INDEX matches_waiting ON matches (guild, game, id) WHERE status = 'lobby';

-- The matches that count towards ratings, or would with another result, in the order in which they ended.
-- `outcome` is null while one does not count. One `is_stale` while its rating changes must be worked out again.
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    match_id INTEGER NOT NULL UNIQUE,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    outcome TEXT,
    is_stale INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX results_stale ON results (number) WHERE is_stale;
INSERT INTO results (match_id, guild, game, outcome)
SELECT id, guild, game, iif(json_valid(state), state -> '$.status.finished.outcome', NULL) FROM matches
WHERE id IN (SELECT match_id FROM rating_changes)
ORDER BY (SELECT max(at) FROM log WHERE match_id = id), id;
-- Schema 1 rated a match even if a side had not moved. So does a correction of such a match.
UPDATE matches SET state = json_set(state, '$.counts_unplayed', json('true'))
WHERE id IN (SELECT match_id FROM results WHERE outcome IS NOT NULL) AND 2 > (
    SELECT count(DISTINCT value ->> 'side') FROM json_each(state, '$.roster.players') WHERE value ->> 'has_moved'
);

-- A row for each player of a result, with their rating after it. The points are null if it does not count.
-- `user` is null for someone who was erased before it, and a random negative number for someone erased since.
ALTER TABLE rating_changes RENAME TO old_rating_changes;
CREATE TABLE rating_changes (
    result INTEGER NOT NULL,
    place INTEGER NOT NULL,
    side TEXT NOT NULL,
    user INTEGER,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    points_before INTEGER,
    points_after INTEGER,
    skill REAL,
    uncertainty REAL,
    best_points INTEGER,
    PRIMARY KEY (result, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX rating_changes_by_user ON rating_changes (user, guild, game, result);
INSERT INTO rating_changes (result, place, side, user, guild, game, points_before, points_after)
SELECT results.number, player.key, player.value -> 'side', old.user, results.guild, results.game,
    old.points_before, old.points_after
FROM results CROSS JOIN matches ON matches.id = results.match_id
CROSS JOIN json_each(iif(json_valid(state), state, '{}'), '$.roster.players') AS player
LEFT JOIN old_rating_changes AS old INDEXED BY rating_changes_by_match
    ON old.match_id = results.match_id AND old.user = player.value ->> '$.who.person.user'
WHERE player.value ->> 'presence' != 'outside';
-- A match that cannot be read keeps its changes too, past any roster's places.
INSERT INTO rating_changes (result, place, side, user, guild, game, points_before, points_after)
SELECT results.number, 64 + row_number() OVER (PARTITION BY results.number), '"red"', old.user, old.guild, old.game,
    old.points_before, old.points_after
FROM old_rating_changes AS old CROSS JOIN results USING (match_id)
WHERE NOT EXISTS (SELECT 1 FROM rating_changes WHERE result = results.number AND user = old.user);
DROP TABLE old_rating_changes;
-- `exact_ratings.rs` fills in the last three columns.
