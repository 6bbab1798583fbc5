# Moderators' measures.

moderate-ask-reset = Reset this match? It is cancelled, and a new one starts with the same seats and options.
moderate-ask-cancel = End this match without a result?
moderate-ask-end = End this match with this result? { $result }
moderate-ask-replace = Replace { $player } with { $substitute }?
moderate-ask-pause = Pause this match? Its clocks stand, and no player can resume it. It goes on after `/moderate resume`, or by itself after { $time }.
moderate-ask-resume = End this match's pause?
moderate-ask-correct = Change this match's result? The players are told.
    - Now: { $from }
    - Instead: **{ $to }**
moderate-ask-ratings = Every rating that followed from this match is worked out again.
denied-not-a-player = That person is not playing in this match.
denied-not-one-substitute = Name one substitute: a person in `with:`, or a level in `computer:`.
moderate-done = Done, and noted in `/moderate log`.
moderate-done-reset = Match { $id } is cancelled, and match { $sequel } takes its place. It is noted in `/moderate log`.
