# Words that every game and command shares. A `$side` is `red` or `blue`.

language-name = English
side = { $side ->
    [red] Red
   *[blue] Blue
}
# As Discord spells this language's locale.
discord-locale = en-US
game-capella = Alpha Capella
game-hockey = Team Hockey
computer-name = Computer ({ $level })
erased-name = A former player
match-title = { $game } · match { $id }
match-title-of-clubs = { $title } · { $red } v { $blue }
# Also a thread's name, before which Discord puts a # of its own. It must start with the number.
match-label = { $id } · { $game }: { $red } v { $blue }
switch-on = on
switch-off = off

span-seconds = { $count ->
    [one] { $count } second
   *[other] { $count } seconds
}
span-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
span-hours = { $count ->
    [one] { $count } hour
   *[other] { $count } hours
}
span-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}

## What people may type, in lower case, separated by commas. Every language's words work everywhere.

typed-off = off, none, no, never, 0
typed-seconds = s, sec, secs, second, seconds
typed-minutes = m, min, mins, minute, minutes
typed-hours = h, hr, hrs, hour, hours
typed-days = d, day, days
typed-cities = london=Europe/London, kyiv=Europe/Kyiv, kiev=Europe/Kyiv, berlin=Europe/Berlin, new york=America/New_York, chicago=America/Chicago, denver=America/Denver, los angeles=America/Los_Angeles, san francisco=America/Los_Angeles, seattle=America/Los_Angeles, washington=America/New_York, boston=America/New_York, delhi=Asia/Kolkata, mumbai=Asia/Kolkata, beijing=Asia/Shanghai, sydney=Australia/Sydney

## Permissions, as Discord's settings call them

permission-view = View Channel
permission-send = Send Messages
permission-attach = Attach Files
permission-history = Read Message History
permission-create-threads = Create Public Threads
permission-send-in-threads = Send Messages in Threads
