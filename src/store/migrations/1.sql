-- `state` is the match as JSON. The other columns repeat parts of it, for look-ups.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    thread INTEGER,
    game TEXT NOT NULL,
    status TEXT NOT NULL,
    open INTEGER NOT NULL,
    -- Why the state could not be read, while that is so.
    set_aside TEXT,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX matches_by_guild ON matches (guild, open, id);
CREATE INDEX matches_open ON matches (guild) WHERE open = 1;
CREATE INDEX matches_by_thread ON matches (thread, id) WHERE thread IS NOT NULL;
CREATE INDEX matches_set_aside ON matches (id) WHERE set_aside IS NOT NULL;

-- Everyone whom a match names. `playing` holds while they are seated and it is open.
CREATE TABLE participants (
    user INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    playing INTEGER NOT NULL,
    PRIMARY KEY (user, match_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX participants_playing ON participants (user, guild, match_id) WHERE playing;

-- Append-only. Times other than deadlines are Unix milliseconds.
CREATE TABLE log (
    match_id INTEGER NOT NULL,
    number INTEGER NOT NULL,
    at INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (match_id, number)
) STRICT, WITHOUT ROWID;

-- `subject` and `audience` spell a lane: see outbox.rs.
CREATE TABLE outbox (
    subject INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    key TEXT NOT NULL,
    dispatch INTEGER NOT NULL,
    intent TEXT NOT NULL,
    PRIMARY KEY (subject, audience, key)
) STRICT, WITHOUT ROWID;

-- The messages that a lane may still have to edit or delete, as JSON.
CREATE TABLE posts (
    subject INTEGER NOT NULL,
    audience INTEGER NOT NULL,
    posts TEXT NOT NULL,
    PRIMARY KEY (subject, audience)
) STRICT, WITHOUT ROWID;

-- `at` is match time, which stands still while the bot is down.
CREATE TABLE deadlines (
    match_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (match_id, kind)
) STRICT, WITHOUT ROWID;
CREATE INDEX deadlines_by_time ON deadlines (at);

CREATE TABLE heartbeat (
    only INTEGER PRIMARY KEY CHECK (only = 1),
    match_time INTEGER NOT NULL,
    wall_time INTEGER NOT NULL
) STRICT;

-- The Discord application that first ran on this database.
CREATE TABLE application (only INTEGER PRIMARY KEY CHECK (only = 1), id INTEGER NOT NULL) STRICT;

CREATE TABLE servers (guild INTEGER PRIMARY KEY, settings TEXT NOT NULL) STRICT;
CREATE TABLE preferences (user INTEGER PRIMARY KEY, preferences TEXT NOT NULL) STRICT;

-- A command that waits for its user to pick a match or to confirm.
CREATE TABLE errands (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    user INTEGER NOT NULL,
    expires INTEGER NOT NULL,
    errand TEXT NOT NULL
) STRICT;

CREATE TABLE audit (
    id INTEGER PRIMARY KEY,
    guild INTEGER NOT NULL,
    -- Null once the moderator has asked to be forgotten.
    moderator INTEGER,
    at INTEGER NOT NULL,
    match_id INTEGER,
    act TEXT NOT NULL,
    reason TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_guild ON audit (guild, id);

-- `state` is the tournament as JSON. `deadline` is the match time at which its sign-up closes.
CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild INTEGER NOT NULL,
    open INTEGER NOT NULL,
    deadline INTEGER,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX tournaments_by_guild ON tournaments (guild, open, id);
CREATE INDEX tournaments_by_deadline ON tournaments (deadline) WHERE deadline IS NOT NULL;

-- Everyone whom a tournament names, its creator included.
CREATE TABLE entrants (
    tournament INTEGER NOT NULL,
    user INTEGER NOT NULL,
    PRIMARY KEY (tournament, user)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_user ON entrants (user);

-- Running totals, kept as matches end, so that no look-up reads a server's history.
-- `wins`, `draws` and `losses` are of rated matches. The rating is null until the first of those.
CREATE TABLE careers (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    unrated_wins INTEGER NOT NULL,
    unrated_draws INTEGER NOT NULL,
    unrated_losses INTEGER NOT NULL,
    skill REAL,
    uncertainty REAL,
    points INTEGER,
    best_points INTEGER,
    PRIMARY KEY (user, guild, game)
) STRICT, WITHOUT ROWID;
CREATE INDEX careers_by_points ON careers (guild, game, points DESC, user) WHERE points IS NOT NULL;

CREATE TABLE feats (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    feat TEXT NOT NULL,
    count INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, feat)
) STRICT, WITHOUT ROWID;

-- Each pair of opponents has two rows, one from either side.
CREATE TABLE rivalries (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    opponent INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, opponent)
) STRICT, WITHOUT ROWID;
CREATE INDEX rivalries_by_matches ON rivalries (user, guild, game, wins + draws + losses);
CREATE INDEX rivalries_by_opponent ON rivalries (opponent);

-- `number` counts a career's rated matches in the order in which they ended.
CREATE TABLE rating_changes (
    user INTEGER NOT NULL,
    guild INTEGER NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    match_id INTEGER NOT NULL,
    points_before INTEGER NOT NULL,
    points_after INTEGER NOT NULL,
    PRIMARY KEY (user, guild, game, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX rating_changes_by_match ON rating_changes (match_id);

-- What the coach found in a match, as JSON. It names nobody, and can be worked out again.
CREATE TABLE reviews (match_id INTEGER PRIMARY KEY, findings TEXT NOT NULL) STRICT;
