# The guides (`/rules`) and the tutorials. Each page and lesson stands above a picture, and should fit a phone.
# The pupil always plays Red. Where a text names a button, use that button's label.

learn-tutorial = Tutorial
learn-guide = Rules in pictures
learn-which-tutorial = Which game would you like to learn? It takes about two minutes, and only you see it.
learn-which-guide = Which game's rules would you like to see?
learn-page = { $game } · page { $number } of { $count }
learn-back = Back
learn-next = Next
learn-contents = Go to a page…
learn-lesson = { $game } · lesson { $number } of { $count }
learn-right = ✅ Well played
learn-wrong = ❌ Not quite
learn-finished = 🏆 You are ready
learn-again = Try again
learn-next-lesson = Next lesson
learn-play = Play the easy computer
learn-play-in-a-server = Matches are played in servers. Go to one that has Faceoff, and use `/{ $command } new computer:easy`.

## Alpha Capella's guide

guide-title-capella-aim = Capture their flag
guide-text-capella-aim =
    The planets of Capella, the brightest star in Auriga, play for the right to represent their system in the galactic games. Exilon (red) is the long-standing champion, and young Liridan (blue) means to unseat it.
    Fly to their planet, take their flag, and **carry it into your own territory**. That wins, wherever your own flag is.
    - It wins even if an enemy stands on that cell. There is no battle: the flag has already arrived.
    - Red's territory is at the bottom left, and Blue's at the top right. The cells on the grey line are neutral.
    - Each side has two ships. You fly both, or one each in a team.
    - If the last round ends with no winner, it is a draw.
guide-title-capella-moving = Moving
guide-text-capella-moving =
    The four ships take turns. The one in the ring **must move along one line**, to a gold cell.
    - Landing on their base takes their flag.
    - Moving onto an enemy starts a battle, as on d3 here.
    - You cannot enter a teammate's cell (c3), or a base that someone is on (e1).
guide-title-capella-battles = Battles
guide-text-capella-battles =
    Each fighter gets three fresh cards in private, and plays one. Both are shown at once, and **the higher score wins**.
    - A card is an attack, a defence or a maneuver.
    - It scores its big number, unless it meets the kind named at the bottom of the card. Then it scores the number there.
guide-title-capella-cards = The cards
guide-text-capella-cards = What each card scores, and how often it is drawn.
# `$rule` is a `capella-rule`.
learn-card = - { $card }: { $rule } ({ $percent }%)
learn-deck-alt = Every battle card, with its scores and its chance of being drawn. The message lists them all in words.
guide-note-own-cards = This match has cards of its own: see the next page. The picture shows two of the usual ones.
guide-note-own-map = This match has a map of its own, shown on the first page. The other pictures, and all directions and cells that these pages name, are of the Skirmish map.
guide-title-capella-pushing = Winning a battle
guide-text-capella-pushing =
    The winner stays, and **pushes the loser along two lines** to an empty cell.
    - A flag that the loser carried goes back to its base. The winner keeps theirs.
    - A pushed ship takes a flag as if it had moved there, so never push an enemy onto your base!
guide-title-capella-ties = Ties and dropped flags
guide-text-capella-ties =
    On equal scores, both fighters **drop any flag and retreat one cell**, the attacker first.
    - Land on their dropped flag to take it.
    - Land on your own to send it back to your base.

## Alpha Capella's tutorial. Xantira, a woman, welcomes Exilon's new players: warm and dry-witted.

learn-xantira = ✨ **Xantira:** { $words }
lesson-title-capella-flag = Take the flag
lesson-task-capella-flag =
    Welcome to Exilon, pilot, the long-standing champion of the star Capella. Young Liridan, in blue, wants our place in the galactic games.
    You fly **Red 1**, the ship in the ring. It moves along one line, to any gold cell. Their base, the blue planet, is unguarded: they are young. **Tap the cell with the blue flag.**
lesson-praise-capella-flag = Ours! The flag now travels with your ship. Now for the run home… ah. Here comes their defender.
miss-capella-needless-battle = Brave, but moving onto an enemy starts a battle, and we came for the flag. It is on their base, in the top right corner.
miss-capella-not-the-base = A lovely view, and no flag. You have to land on their base itself, in the top right corner.
lesson-title-capella-card = Read a card
lesson-task-capella-card =
    Blue 1 has caught us, so it is a battle: one secret card each. A card scores its big number, unless it meets the kind named at the bottom. Then it scores the number there.
    This is training, so they show their card. They are playing **Laser Lance, an attack that scores 3**. **Which card beats it?**
lesson-praise-capella-card = The worst card in the deck, until it meets an attack. In a real battle both cards are secret, so you will have to guess their kind. Your cards will come by DM, and under **My cards**.
miss-capella-weak-card = Ouch. That would have cost us the flag. Never mind the big numbers: find the card that says **against attack**.
lesson-title-capella-push = Push the loser
lesson-task-capella-push =
    Now my favourite part. The winner pushes the loser along two lines, to any gold cell.
    I want Blue 1 far from our own flag. **Push it back into blue territory**, at the top right.
lesson-praise-capella-push = And stay there! A good push costs them turns. Had the cards tied, we would have dropped the flag, and both ships would have backed away.
miss-capella-gave-the-flag = Pilot. That is our base. A pushed ship takes a flag just as if it had flown there. Try the other end of the map.
miss-capella-pushed-to-us = That is our own territory, one step from our flag. They will send a thank-you note. Push them the other way.
miss-capella-pushed-aside = That cell is neutral, and only one step from our territory. Send them all the way back, into the blue area.
lesson-title-capella-home = Bring it home
lesson-task-capella-home = One move left. We need not reach our base: any cell of our own will do. **Carry the flag into red territory.**
lesson-praise-capella-home = Home, with their flag and most of our paint. That is how Exilon stays champion, pilot. Now fly a real match, and remember that they want our flag too.
miss-capella-neutral = So close! That cell is neutral, and neutral is not enough. Ours is the red area, at the bottom left.
miss-capella-wrong-way = Are we giving it back? That is their territory. Ours is the red area, at the bottom left.

## Team Hockey's guide

guide-title-hockey-aim = Score goals
guide-text-hockey-aim =
    { "" }**Shoot the puck into their goal.** Red attacks to the right, and Blue to the left. The red and blue lines mark off each team's **zone**.
    - A team has five skaters and a goalie. You play all six, or share them with friends.
    - In your team's turn **each figure acts once**: the one with the puck, then 5 down to 1, then the goalie.
    - A match goes to a number of goals, or lasts three periods.
guide-title-hockey-skating = Skating
guide-text-hockey-skating =
    A figure skates in one straight line, never through another. The distance becomes his **speed**.
    - He can go **up to 2 more than last turn**: 2, 4, 6, and 8 at most.
    - He can turn or slow down freely. Holding ✋ drops his speed to 0.
    Red 5 skates at 2 here, so he reaches any gold dot. Speeds are shown under the rink, after the » signs.
guide-title-hockey-passing = Passing
guide-text-hockey-passing =
    Instead of skating, pass to a teammate on a **straight or diagonal line**, up to 9 points away.
    - Any skater on that line may take the puck, as Blue 5 could here.
    - A receiver who has not acted goes next, and can pass on or shoot at once.
guide-title-hockey-shooting = Shooting
guide-text-hockey-shooting =
    Instead of skating, shoot: the puck flies **9 points**, past skaters and off the boards.
    - The goalie **catches** what comes straight at him, and then passes, clears or stops play.
    - He **turns away** what passes next to him, as here.
    - No goal counts while an attacker is in the crease, the box in front of the goal.
guide-title-hockey-loose-puck = A loose puck
guide-text-hockey-loose-puck =
    { "" }**Skate onto or next to** a loose puck to pick it up. If your skate ends there, you may pass at once.
    - Left alone, it slides on whenever the sender's team starts a turn: 8 points, then 7, and so on.
    - The dashed arrow shows its next slide. A slide can score.
guide-title-hockey-defending = Defending
guide-text-hockey-defending =
    - **Poke:** end next to their carrier, and the puck flies 9 points directly away from you, as here. **A poke can score**, so do not carry the puck in line with your own goal.
    - **Check:** skate onto an opponent to push him back a point. He keeps the puck.
    - **Foul:** knock down an opponent. Play stops, and you sit out three turns.
guide-title-hockey-whistles = Face-offs
guide-text-hockey-whistles =
    Play starts and restarts with a **face-off**: both teams line up, and a coin gives one the puck. The gold marks show where Blue may stand, but one tap picks a ready formation.
    Besides goals and fouls, play stops for:
    - **Icing:** the puck runs untouched from your zone to their end, while the teams are even.
    - **Ten turns** with the puck and no shot on goal. The other team gets it.

## Team Hockey's tutorial

lesson-title-hockey-speed = Build speed
lesson-task-hockey-speed =
    You are Red, attacking to the right. A skater can go **up to 2 points more than last turn**. Red 5 has the puck and last skated 2, so now he reaches any gold dot.
    { "" }**Carry the puck over the blue line on the right.** Tap ➡️, then a distance.
lesson-praise-hockey-speed = His speed is now 4, so next turn he can go 6, and then 8. In a match your other figures would act next, once each, or **Hold all** would end the turn.
miss-hockey-short = The right way, but short of the line. He skated 2 last turn, so he can go 4 now: use it all.
miss-hockey-wrong-way = Blue's goal is on the right. Tap ➡️, and go as far as he can.
miss-hockey-held = Holding drops his speed to 0, and he has to build it up again. Tap ➡️ to keep going.
miss-hockey-let-go = That lets go of the puck. Keep it on his stick this time: tap ➡️ to skate.
lesson-title-hockey-pass = Pass
lesson-task-hockey-pass =
    A pass runs up to 9 points along a straight or diagonal line, and any opponent on that line can take it. The dashed red lines are Red 5's passes.
    { "" }**Pass to the teammate who is open.**
lesson-praise-hockey-pass = A receiver who has not acted goes next, so Red 4 can skate, pass on or shoot in this same turn. That is how most attacks begin.
miss-hockey-intercepted = Blue 5 stood on that line, and took the puck. Choose the line with nobody on it.
miss-hockey-no-pass = That is legal, but it gets the puck to nobody. Use one of the pass buttons under the arrows.
lesson-title-hockey-bank = Bank a shot
lesson-task-hockey-bank =
    A shot flies 9 points, past skaters, and **bounces off the boards**. Blue's goalie has come out to block the straight one.
    { "" }**Score off the boards.** Tap Shoot, then a direction.
lesson-praise-hockey-bank = Off the boards and in! A skater shoots instead of skating, never after it. In a match too, each button says where its shot would end.
miss-hockey-caught = A goalie catches whatever comes straight at him. Go around him: aim at the top boards.
miss-hockey-wide = Wide, and now the puck is anyone's. Aim up and to the right: it comes off the top boards at the same angle.
miss-hockey-no-shot = That was his one action for this turn, so the chance is gone. Shoot from where he stands.
lesson-title-hockey-poke = Poke
lesson-task-hockey-poke =
    Now defend: Blue 3 has the puck near your goal. End a skate next to him and poke, and the puck flies 9 points **directly away from you**.
    { "" }**Knock it out of your zone, over the red line.** Tap Poke, then where Red 5 should stand.
lesson-praise-hockey-poke = Cleared! Whoever skates next to the loose puck picks it up. That is all you need for a first match: the first goal wins, and only legal moves are offered.
miss-hockey-still-in-zone = Blue 3 lost the puck, but it is still in your zone. It flies away from Red 5, so stop him to the left of Blue 3, in column 7.
miss-hockey-checked = A check pushes him back a point, but he keeps the puck. Use Poke to knock it away.
miss-hockey-fouled = A foul stops him, but Red 5 sits out three turns. A poke costs nothing.
miss-hockey-no-poke = Blue 3 still has the puck, and shoots next turn. Use Poke, under the arrows.

## Puzzles

puzzle-which = Today's puzzle of which game?
puzzle-title = { $extra ->
    [0] { $game } · the puzzle of the day
   *[other] { $game } · extra puzzle { $extra }
}
puzzle-streak = 🔥 days in a row: { $days }
puzzle-task-hockey = ### 🧩 Score this turn
    You are Red, attacking to the right. Only 5, 4 and 3 have yet to act, and Blue may intercept a pass or let it through.
puzzle-task-capella = ### 🧩 Win in three moves
    You are Red, and your ships take turns. Bring Blue's flag to a red cell, whatever Blue does and however the cards fall.
puzzle-go-on = ✅ Right so far. Go on.
puzzle-go-on-with-help = That is the way. Go on, but after a shown move this try adds nothing to a streak.
puzzle-failed-hockey = ### ❌ Not that way
    From here Blue can keep the puck out for the rest of the turn.
puzzle-failed-capella = ### ❌ Not that way
    From here Blue, or bad luck with the cards, can keep you from winning in time.
puzzle-solved = ### 🎉 Solved!
    A new puzzle of the day comes at midnight UTC.
puzzle-solved-with-help = ### That is how it is done
    A move was shown, so this try adds nothing to a streak.
puzzle-again = Try again
puzzle-show-move = Show the move
puzzle-another = Another
