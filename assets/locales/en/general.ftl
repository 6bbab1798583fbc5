# Words that every game and command shares. A `$side` is `red` or `blue`.

language-name = English
side = { $side ->
    [red] Red
   *[blue] Blue
}
