# Clubs. A `$name` is a club's, and a `$when` reads as "in 2 minutes".

## The club's own messages

club-founded = Your club is founded, and you are its captain.
club-members = **Captain:** { $captain }
    {""}**Members ({ $count } of at most { $most }):** { $names }
club-for-the-captain = `/club invite` brings people in, `/club challenge` starts a match, and **Join** enters a tournament for clubs.
club-name-not-drawn = I cannot draw the letters of this name, so pictures show the club by its number. Messages have its name.
club-crest-alt = The crest of { $name }. Colour: { $colour }. Emblem: { $emblem }.
club-list-heading = **Clubs**
club-list-line = **{ $name }** · captain { $captain } · members: { $count }
club-list-empty = This server has no clubs yet. `/club new` founds one.
club-invitation = { $user }, { $captain } invites you to join the club **{ $name }**.
club-invitation-means = Members can play its matches, and are mentioned when it has one in a tournament. The invitation stands for a week.
club-joined = { $user } has joined the club **{ $name }**.
club-new-captain = { $user } is now the captain of the club **{ $name }**.
club-declined = { $user } declined the invitation to the club **{ $name }**.
club-ask-leave = Leave **{ $name }**? You can still finish the matches that you are playing for it.
club-ask-leave-captain = Leave **{ $name }**? { $heir } becomes its captain. To choose someone else, use `/club captain` first.
club-ask-leave-last = You are the last member of **{ $name }**, so leaving disbands it, and withdraws it from its tournaments. Leave?
club-left = You have left **{ $name }**.
club-ask-disband = Disband **{ $name }**? It is withdrawn from its tournaments, and loses its running matches there. Its past results keep its name, so if that is the trouble, use `/club rename` first.

## A match between clubs. A `$side` is `red` or `blue`.

button-play-for = Play for { $club }
button-ready = We are ready
button-call-off = Call it off
header-ready = ✅ ready
header-gathering = Members, take your seats. The match begins when both captains tap **We are ready**, or { $when } with whoever has come.
header-gathering-for-tournament = It counts for tournament { $id }. A club for which nobody comes loses it.
header-gathering-for-challenge = This is a challenge from { $challenger }. Until it begins, either captain can call it off at no cost.
header-called = Waiting for: { $names }
header-substitutes = Other members of the clubs can still ask their side's captain for a place.
nudge-gathering = { $names }, **{ $title }** begins { $when }: [take your seats]({ $url })
board-club-seat-open = { $side ->
    [red] **Red needs a player.** Any member of its club can take the seat. { $captain } can claim the win now, and otherwise gets it { $when }.
   *[blue] **Blue needs a player.** Any member of its club can take the seat. { $captain } can claim the win now, and otherwise gets it { $when }.
}

## Refusals

refused-not-a-member = That seat is only for members of the club that plays there.
refused-not-a-club-captain = Only the captain of one of the two clubs can do that.
refused-no-member-seated = Nobody has a seat for your club yet. Tap **Play for …** first, or wait until a member has.
refused-club-match = A match between clubs is played by their members alone, and arranged by their captains.
denied-not-a-name = A name needs a letter or a digit, and has at most { $longest } characters.
denied-bot-member = Bots cannot join a club.
club-refused-unknown = This server has no such club. `/club list` shows those that it has.
club-refused-name-taken = Another club here has that name, or one that looks like it.
club-refused-too-many = This server has reached its limit of clubs ({ $limit }).
club-refused-full = That club is full: it has room for { $limit }.
club-refused-in-none = You are in no club here. `/club new` founds one, and `/club list` shows the others and their captains.
club-refused-in-one-already = You can be in only one club in a server. Use `/club leave` first.
club-refused-not-captain = Only your club's captain can do that.
club-refused-not-a-member = That person is not in your club.
club-refused-a-member-already = That person is in your club already.
club-refused-taken-elsewhere = That person is in a club already, and can be in only one in a server.
club-refused-invited-today = You have invited that person in the last day. If they have yet to answer, they can do so under `/club show` with your club's name.
club-refused-oneself = Name another member. To go yourself, use `/club leave`.
club-refused-invited-too-many = You have sent as many invitations as one person may in a day. Try again tomorrow.
club-refused-not-invited = You have no open invitation to this club: it is for someone else, was answered, or has lapsed.
club-refused-own-opponent = A club cannot challenge itself.
club-refused-too-many-challenges = Your club has as many open challenges as it may ({ $limit }). Call one off, or wait for one to begin.
