## Setting a server up, and its welcome
command-admin-setup = Set Attangle up in this server, with one tap
greeting = Hello! I host Attangle, a short stacking game for two. An organiser can get it going with `/admin setup`.
setup-heading = **Set Attangle up.** Change what you like, then press Save.
setup-needs-channel = Use `/admin setup` in the text channel where members will play, outside any thread.
setup-summary =
    Channel: { $channel }
    Language: **{ $language }**
    Daily puzzle: **{ $puzzle }**
    Weekly digest: **{ $digest }**
    Weekly crowd game, played by voting: **{ $crowd }**
    Even opening, for level chances: **{ $opening }**
    Weekly arena of live games: **{ $arena }**
    Pinged when someone wants a game: { $role }
setup-arena-new = Fridays at 19:00 ({ $zone })
setup-arena-next = on, next { $next }
button-weekly-arena = Arena
setup-no-role = whoever presses Ping me. Or choose a role.
setup-zone-tip = For an arena in your own evening, give `/preferences` your `timezone`, then open this again.
setup-choose-channel = The channel for games
setup-choose-role = A role to ping for games
setup-saved = ✅ **Saved.** The welcome panel is on its way to { $channel }. To change anything, use `/admin setup` again.
setup-not-saved = **Nothing is saved yet**, as I can't post in { $channel }. Mend that or choose another channel, then press Save.
button-digest = Digest
button-crowd-game = Crowd game
button-save = Save
welcome =
    ### Play Attangle here
    { $what }
welcome-footnote = This server plays { $variant }. To play a friend, use `/challenge`.
button-todays-puzzle = Today's puzzle
button-ping-me = Ping me
button-stop-pings = Stop pinging me
ping-me-on = 🔔 I'll ping you when someone here wants a game, at most once an hour and never in your quiet hours.
ping-me-off = 🔕 I won't ping you when someone wants a game.
ping-me-joined = 🔔 You have { $role } now, so I'll ping you when someone wants a game, at most once an hour.
ping-me-left = 🔕 You no longer have { $role }, so I won't ping you when someone wants a game.
ping-me-unavailable = I can't give or take that role just now. Ask an organiser to save `/admin setup` again, which says what is in the way.
ping-me-later = Discord didn't answer. Try again in a minute.
lobby-role-closed = ⚠️ I'll ping { $role }, but offer no Ping me for it. Members can take a role that way only if it has no permissions, isn't the organiser role, and is one that you may assign with **Manage Roles**.
lobby-role-out-of-reach = ⚠️ For Ping me to work, my role needs **Manage Roles**, and must be above { $role }.
lobby-role-unchecked = ⚠️ Discord didn't show me this server's roles, so there is no Ping me yet. Try again in a minute.
