# A server's settings and its audit log.

audit-empty = No moderator has done anything yet.
audit-empty-for-match = No moderator has done anything to match { $id }.
audit-reset = reset match { $id }, which became match { $sequel }.
audit-cancelled = ended match { $id } without a result.
audit-ended = ended match { $id }. { $result }
audit-replaced = replaced { $player } with { $substitute } in match { $id }.
audit-paused = paused match { $id }.
audit-resumed = resumed match { $id }.
audit-corrected = corrected match { $id }. Before: { $from } Now: { $to }
audit-club-renamed = renamed the club { $from } to { $to }.
audit-club-disbanded = disbanded the club { $name }.
audit-settings = changed the settings: { $changes }.
audit-set-added = added the set { $name }.
audit-set-replaced = replaced the set { $name }.
audit-set-removed = removed the set { $name }.
audit-set-rated = made the set { $name } rated.
audit-set-unrated = made the set { $name } unrated.
audit-channel-gone = An allowed channel was deleted, so I took it off the list.
audit-last-channel-gone = The only allowed channel was deleted, so matches can now be started in any.
audit-reason = Reason: { $reason }
audit-no-reason = No reason was given.
settings =
    ### Faceoff in this server
    - **Channels:** { $channels }
    - **Moderator role:** { $role }
    - **Default clocks:** { $clocks }
    - **Threads:** { $threads }
    - **Hints:** { $hints }
    - **Hockey's rules:** { $rules }
    - **Open matches:** at most { $user } for a person, and { $server } in all
    - **Language:** { $language }
    -# The command's options change these.
settings-any-channel = any
settings-no-role = none; Manage Messages is enough
denied-too-many-channels = At most { $limit } channels can be listed. Remove one first.
denied-category-allowed = That is a category, so nothing was changed. Allow its channels one by one.
denied-every-channel-allowed = Every channel is allowed, so there is no list to remove one from, and nothing was changed. To keep matches to some channels, name each with `allow-channel:`.
denied-channel-not-listed = That channel is not among the allowed ones, so nothing was changed.
denied-game-without-clock = `game:` only says whose clock `turn-time:` sets, so nothing was changed. Give both.

## After the host has restored a backup

entry-restored = My host restored a backup, so the match goes on from this position.
denied-from-lost-time = My host has since restored a backup, so that button no longer works, and nothing was changed. `/match list` shows the matches that go on.
denied-no-live-board = My host has switched the live board off. Everything can be played here.
denied-map-and-set = Choose either a map or a set: a set brings its own map.
denied-file-too-large = That file is too large. A set is a text file of at most { $kibibytes } KiB.
denied-file-not-fetched = Discord did not hand over that file. Attach it again.
denied-reports-busy = Other sets are being measured just now, so nothing was changed. Try again in a minute.
denied-trial-needs-dms = A set is tried in your DMs, and I cannot write to you there. Allow direct messages in this server's privacy settings, and try again.
