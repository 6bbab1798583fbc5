# Help, preferences and privacy.

help =
    ### Faceoff referees two board games
    🚀 **Alpha Capella** is capture the flag among the stars, with secret battle cards. For 2 to 4 players.
    🏒 **Team Hockey** is skating, passing and shooting on a grid. For 2 to 12 players.

    You need no rules to begin: every board says what to do, and offers only legal moves.
    - `/capella new` or `/hockey new` opens a lobby. Add `opponent:` to challenge someone, or `computer:` to play at once.
    - `/tutorial` teaches by playing, and `/rules` has pictures.
    - `/match` has the board, the list, undo, draw, pause, resign and replays.
    - `/puzzle`, `/stats`, `/leaderboard`, `/tournament`, `/club` and `/workshop` are for when you are hooked.
    - `/preferences`, `/away` and `/privacy` are about you, and `/moderate` is for moderators.
preferences =
    ### Your preferences
    They hold in every server. **Always intercept** and **always receive** take a hockey pass for you at once; without them you are asked each time. **Text view** adds the position in words to the boards of your matches.
preference-language = Language
preference-notify = On my turn
preference-intercept = Always intercept
preference-receive = Always receive
preference-text-view = Text view
privacy =
    ### What Faceoff stores
    - For each match that you join or are invited to: your Discord id, your name, your username and your app's language at the time, and your moves.
    - Your preferences, ratings, statistics, puzzle streak and tournament entries.
    - Your club, and for a week any invitation to one that you sent or got.
    - If you set them: your time zone, quiet hours, days away, and wish to hear of lobbies. Others can see when you are away, and can guess your quiet hours from your deadlines.
    - For each link to the live board: a fingerprint of it, and your roles and language when you asked for it.
    - For a day: whom you challenged, if they did not accept.
    - If you moderate: what you did, when, and the reason that you gave.

    Whoever can see a match can export it, with its players' names and ids. The bot reads no messages, and passes nothing on. The data stays with whoever hosts this bot.

    You can erase yourself at any time. Matches stay in the other players' histories, with “A former player” in your place.
privacy-ask =
    Erase yourself from Faceoff, in every server? You leave your open matches, tournaments and clubs, and lose your ratings, statistics and preferences. This cannot be undone.

    ### What stays
    - Your moves and results in other players' histories, under “A former player”.
    - The ratings that those results gave, under no name, since other people's were worked out from them.
    - The name of any club or tournament that you founded, and files that others have exported.
    - Your name in the messages and pictures that are already in Discord, which a server's moderators can delete. I take it out of my thread titles, which may take a while, except in threads that are locked or that I can no longer see.
    - For up to a day: your id, with any challenge of yours that was not accepted, and any invitation to a club that you sent.
    - Whatever a moderator wrote as the reason for an act.
    - The backups that this bot's host has already made.
privacy-erased = You are erased. Messages that were already posted stay in Discord, where a server's moderators can delete them.
