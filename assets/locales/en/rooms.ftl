# When a match's thread or channel fails.

board-cannot-attach = ⚠️ I cannot show the picture. Someone who manages this channel can give me the **Attach Files** permission.
blocked = { $obstacle ->
    [cannot_view] I cannot show **{ $title }** in { $channel }: I lack the **View Channel** permission there. Someone who manages that channel can grant it.
    [locked] I cannot show **{ $title }** in { $channel }: the thread is locked. Someone who manages threads can unlock it.
    [cannot_send_in_threads] I cannot show **{ $title }** in { $channel }: I lack the **Send Messages in Threads** permission there. Someone who manages that channel can grant it.
    [refused] I cannot show **{ $title }** in { $channel }: Discord refuses my messages there. Someone who manages the server can check its AutoMod rules.
   *[cannot_send] I cannot show **{ $title }** in { $channel }: I lack the **Send Messages** permission there. Someone who manages that channel can grant it.
} The match and its clocks wait, and `/match board` brings the board back.
denied-out-of-sight = A seat can be taken only in the channel or thread where the match is played.
denied-opponent-shut-out = That person cannot see this channel, so they could never accept. Challenge them in one that you share.
thread-permissions = This match stays in the channel. To give each match a thread of its own, I need: **{ $permissions }**.
entry-left-thread = { $obstacle ->
    [deleted] The match's thread was deleted, so it goes on here.
    [locked] The match's thread was locked, so it goes on here.
    [cannot_view] I lack the View Channel permission for the match's thread, so it goes on here.
    [refused] Discord refuses my messages in the match's thread, so it goes on here.
   *[cannot_send] I lack the Send Messages in Threads permission, so the match goes on here.
}
cancelled-channel-deleted = The match ended without a result, because its thread or its channel was deleted.
cancelled-bot-removed = The match ended without a result, because Faceoff was removed from its server.
