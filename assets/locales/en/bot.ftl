# The bot's shared messages. A `$when` reads as "in 2 minutes"; `$names` are mentions.

## Buttons, at most 80 characters

button-accept = Accept
button-decline = Decline
button-join = { $side ->
    [red] Join red
   *[blue] Join blue
}
button-leave = Leave
button-add-computer = Add computer
button-computer-for = { $side ->
    [red] Red: { $level }
   *[blue] Blue: { $level }
}
button-remove-computer = { $side ->
    [red] Remove red computer
   *[blue] Remove blue computer
}
button-start = Start
button-go-to-match = Go to the match
button-how-to-play = How to play
button-my-cards = My cards
button-hint = Hint
button-play-it = Play it
button-take-back = Take back
button-more = More…
button-text-view = Board in words
button-log = Log
button-preferences = Preferences
button-undo = Ask to undo
button-pause = Ask to pause
button-draw = Offer a draw
button-team = Team
button-resign-or-leave = Resign or leave…
button-resign = Resign
button-leave-to-computer = Leave it to the computer
button-resume = Resume
button-take-seat = Take the seat
button-computer-steps-in = Computer steps in
button-claim = Claim the win
button-rematch = Rematch
button-confirm = Confirm
button-cancel = Cancel
button-erase = Erase me…
button-try = Try { $game }
button-open-lobby = Play with friends

## The card that announces a match

header-lobby = Pick a side to join. { $host } starts the match; if nothing happens, the lobby closes { $when }.
header-challenge = { $invited }, you are challenged! The challenge lapses { $when }.
header-running = The match is on.
header-running-in-thread = The match is on in { $room }.
header-latecomers = Others can still ask a captain for a place.
header-nobody = nobody yet
header-seat-open = the seat is open
header-turn-time = { $time } a turn
header-no-clock = no clock
header-period-time = { $time } a period
header-no-hints = no hints
header-practice = practice from match { $id }
header-set = set “{ $name }”
header-rated-set = rated set “{ $name }”
header-rated = rated
header-unrated = unrated

## The board, and the short messages beside it

board-time-limit = ⏱️ Time runs out { $when }
board-then = Then: { $names }
board-your-seats = { $name }, you play { $seats }.
board-practice = { $side ->
    [red] Practice from match { $id }: you play Red
   *[blue] Practice from match { $id }: you play Blue
}
board-rated = Rated match
congratulation = 🏆 Well played, { $names }!
board-met-too-often = Unrated: these opponents have had five rated matches in a day
board-unrated-set = Unrated: this set does not count towards ratings.
board-helped = { $side ->
    [red] Red had help, so a win earns it no points
   *[blue] Blue had help, so a win earns it no points
}
board-orders-lost = ⚠️ { $names }, **your queued orders were dropped:** { $reason }
board-paused = **The match is paused.** The clocks stand still until a player resumes it. Otherwise it goes on by itself { $when }.
board-suspended = **A moderator has paused the match.** The clocks stand still until a moderator resumes it. Otherwise it goes on by itself { $when }.
board-seat-open = { $side ->
    [red] **Red needs a player.** Anyone can take the seat. { $captain } can claim the win now, and otherwise gets it { $when }.
   *[blue] **Blue needs a player.** Anyone can take the seat. { $captain } can claim the win now, and otherwise gets it { $when }.
}
nudge = { $names }, it is your move: [go to the board]({ $url })
nudge-host = { $names }, **{ $title }** has both its sides: [start it]({ $url })
nudge-urgent = { $names }, your time runs out { $when }: [go to the board]({ $url })
offer = { $proposal ->
    [draw] { $judge }, { $name } offers a draw.
    [undo] { $judge }, { $name } asks to undo their last turn.
    [pause] { $judge }, { $name } asks for a pause.
   *[join] { $side ->
        [red] { $judge }, { $name } would like to join Red.
       *[blue] { $judge }, { $name } would like to join Blue.
    }
} This lapses { $when }.
offer-undo-costs = It would take back the latest moves of: { $names }.
summons = It is your move in **{ $title }**.
secret-called-off = **{ $title }** ended before this battle did.
summary-replay-alt = An animated replay of { $title }

## Private replies

done = Done.
done-opened = The match is open.
done-played = Played.
done-joined = You are in.
done-joined-lobby = You are in. Whoever opened the lobby starts the match, and your board follows.
done-left = You are out of this match.
done-offered = I have asked the other captain. It happens if they agree.
done-paused = The match is paused.
done-resumed = The match goes on.
done-asked-to-join = I have asked the captain. If they agree, you are in.
done-rematch-accepted = You are in. The rematch starts once everyone is.
done-board = The board is up to date.
done-queued = { $count ->
    [one] One order is queued. The other side cannot see it, and it runs when its turn comes.
   *[other] { $count } orders are queued. The other side cannot see them, and they run when their turn comes.
}
done-queue-cleared = Your queue is empty.
nothing-changed = Nothing was changed.
which-match = Which match do you mean?
which-match-menu = Pick a match
warning-help = { $side ->
    [red] This match is rated. With this help, **a win for Red earns no points, and a loss still counts.**
   *[blue] This match is rated. With this help, **a win for Blue earns no points, and a loss still counts.**
}
warning-resigning = Resign this match, and give the other side the win?
warning-leaving = Leave this match?
warning-drawing = Propose a draw in this match?
warning-last-person = No person would be left, so **the match would end without a result.**
panel-resign = A captain who **resigns** gives the other side the win. If you **leave**, a teammate or a newcomer takes your place; with nobody left on your side, the other can claim the win. In a rated match, either loss counts.
panel-assign = Hand a piece to a teammate
panel-computers = How strong should the computer be?
log-empty = Nothing has happened yet.
log-file = The whole log of the match
export = Here is the record of **{ $title }**. It holds no card that was not played, and `faceoff replay` plays it back.
export-file = The record of the match, as JSON

## Problems

problem-lapsed = That is no longer available, so nothing was changed. Please run the command again.
problem-no-such-match = This server has no such match. `/match list` shows the open ones.
problem-no-such-set = This server has no set of that name. `/workshop list` shows those that it has.
problem-too-many-sets = A server can keep { $limit } sets, so this one was not added. Remove one with `/workshop remove` first.
denied-no-match-of-yours = You are not in any match that this could mean. `/help` shows how to start one.
denied-no-matches = This server has no match that this could mean.
problem-other-game = That is a match of { $game }, so use `/{ $command }` for it.
denied-needs-server = That works only in a server.
problem-user-busy = { $limit ->
    [one] You can be in only one open match in this server. Finish or leave it first; `/match list` shows it.
   *[other] You can be in at most { $limit } open matches in this server. Finish or leave one first; `/match list` shows them.
}
problem-server-busy = This server has reached its limit of open matches ({ $limit }). Try again once one has ended.
problem-challenged-too-often = Your last challenges to that player were not accepted, so I will send no more for now. They can still accept or challenge you, and you can open a lobby or try again tomorrow.
problem-challenged-too-many = Too many of your challenges in the last hour were not accepted. Open a lobby that anyone can join, or try again later.
problem-overloaded = I have too much to do just now, so nothing was changed. Please try again in a moment.
problem-database = I could not use my database, so nothing was changed. Please try again in a moment. If this goes on, tell whoever hosts me.
problem-unreadable = I cannot read match { $id }, so I have set it aside and reported it to my host. Other matches are not affected.
problem-bug = Something went wrong on my side. Please try again. If this goes on, tell whoever hosts me.
problem-no-secret = You hold no cards just now. They are dealt when your piece is in a battle.
problem-too-long = That is too long: a move has at most { $limit } characters.
denied-not-a-time = I cannot read “{ $typed }” as a length of time. Try `90s`, `2m`, `1 day` or `off`.
denied-time-out-of-range = “{ $typed }” is out of range: choose from { $shortest } to { $longest }.
denied-two-lengths = Choose only one of `goals:`, `period-time:` and `period-turns:`.
denied-two-opponents = Choose either `opponent:` or `computer:`, or neither to open a lobby.
denied-bot-opponent = Other bots cannot play. To play me, choose `computer:`.
denied-hints-off-here = This server has switched hints off.
denied-wrong-channel = In this server, matches are started in { $channels }.
denied-missing-permissions = I cannot referee here without these permissions: **{ $permissions }**. Someone who manages this channel can grant them.
denied-not-moderator = Only moderators can do that: those with Manage Messages, or with this server's moderator role for Faceoff.
denied-not-manager = Only those with Manage Server can change the settings.
