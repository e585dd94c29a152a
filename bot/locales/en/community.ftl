## Commands

command-vacation = Pause your clocks while you are away
command-vacation-days = How many days from now. 0 ends a vacation
command-preferences = Choose how you move and how you are notified
command-preferences-previews = Preview every move, and play it only when you press Confirm
command-preferences-reminders = Get a reminder and a last warning before a deadline
command-preferences-dms = Get your pings by direct message
command-preferences-quiet = Hours without pings, such as 22-8, or off
command-preferences-timezone = Your city, country, time zone or the time where you are, for quiet hours
command-preferences-block = Refuse this member's challenges, and don't meet them in /play or arenas
command-preferences-unblock = Stop blocking this member
command-privacy = Your data
command-privacy-show = See what is stored about you
command-privacy-export = Get everything stored about you as a file
command-privacy-erase = Erase yourself. You'll be asked to confirm
command-admin = Run Attangle in this server
command-admin-language = Set the language of public messages
command-admin-language-language = The language
command-admin-defaults = Set the default variant, clock and opening, or see all settings
command-admin-channel = Keep challenges and games in one channel
command-admin-channel-channel = The channel. Leave it out to allow any
command-admin-threads = Choose whether games get threads. Live and crowd games never do
command-admin-threads-enabled = On or off
command-admin-puzzles = Post the daily puzzle in a channel
command-admin-puzzles-channel = The channel. Leave it out to stop posting
command-admin-lobby = Ping a role when someone is waiting for a game, at most once an hour
command-admin-lobby-role = The role. Leave it out to ping nobody
command-admin-bar = Stop a member from starting games
command-admin-unbar = Let a barred member play again
command-admin-check = Try out everything that I need to do in this channel

## A member whose name shows nothing

nameless = Unnamed member

## Organisers

no-channel = not set
admin-settings =
    { "**" }This server's settings**
    Language: **{ $language }**
    Default variant: **{ $variant }**
    Default clock: **{ $clock }**
    Default opening: **{ $opening }**
    Game channel: { $channel }
    Threads: **{ $threads }**
    Daily puzzle channel: { $puzzles }
    Pinged when someone waits: { $role }
admin-barred = { $user } can't start games or join tournaments or leagues here. Running games go on, unless you use `/admin void` or `/admin rule`.
admin-bar-bot = Bots start no games, so there's no need to bar one.
admin-not-barred = { $user } isn't barred, so nothing has changed.
admin-unbarred = { $user } may play again.
lobby-role-everyone = I never ping everyone. Choose a role that members can opt in to.
lobby-role-silent = ⚠️ That role can't be pinged yet. In its settings, turn on **Allow anyone to @​mention this role**.
check-notice = A test, which I'll remove in a moment.
check-picture = An empty Attangle board
check-notice-edited = An edited test, which I'll remove in a moment.
check-thread-name = Attangle test
check-title = { "**" }What I can do in { $channel }**
check-post = Post a message
check-attach = Attach a picture
check-edit = Edit a message
check-open-thread = Open a thread
check-post-in-thread = Post in the thread
check-remove = Remove the messages
check-passed = Everything works. Start a game with `/challenge` or `/computer`.
check-passed-without-threads = Games work here, but no thread can be opened. To try threads, run `/admin check` in a text channel.
check-failed = Mend what failed, then run `/admin check` again.
check-thread-left = -# I can't delete threads, so the empty test thread is only closed. You may delete it.
check-needs-view = Give my role **View Channel** in that channel's permissions.
check-needs-send = Give my role **Send Messages** in that channel's permissions, or **Send Messages in Threads** if this is a thread.
check-needs-attach = Give my role **Attach Files** in that channel's permissions.
check-needs-threads = Give my role **Create Public Threads** in that channel's permissions, or use `/admin threads enabled:false`.
check-needs-send-in-threads = Give my role **Send Messages in Threads** in that channel's permissions.
check-uploads-restricted = Discord has limited uploads in this server. Only Discord can lift that.
check-too-many-threads = This server has too many open threads. Close some.
check-channel-deleted = That channel has been deleted. Choose another with `/admin channel`.
check-thread-locked = That thread is locked. Unlock it.
check-rate-limited = Discord wants me to wait. Try again in five minutes.
check-unreachable = Discord didn't answer. If that lasts, ask my host to run `attangle doctor`.
check-refused = Discord refused: { $reason }

## Preferences

preferences =
    { "**" }Your preferences, in every server**
    Preview and confirm every move: **{ $previews }**
    Reminders before a deadline: **{ $reminders }**
    Pings by direct message: **{ $dms }**
    Quiet hours: **{ $quiet }**
    Time zone: { $zone }
    Blocked: { $blocked }
preferences-footnote = For quiet hours, try `/preferences quiet:22-8 timezone:London`. The `block` and `unblock` options take a member.
zone-unknown = I don't know the time zone "{ $text }". Type your country, a big city or the time where you are, and pick from the list. These work too: { $zones }
zone-which = Which time zone do you mean by "{ $text }"? Try again with one such as: { $zones }
zone-now = **{ $zone }**, where it is { $time }
zone-none = not set
quiet-needs-zone = Quiet hours need your time zone. Add the `timezone` option and try again.
quiet-unreadable = I can't read "{ $text }" as hours. Write them like `22-8` or `23:30-7:00`, or `off`.
quiet-too-long = Quiet hours can last up to { $limit } hours. For a longer break, use `/vacation`.
block-self = You can't block yourself.
block-too-many = You can block up to { $limit } members. Unblock someone first.
button-previews = Previews
button-reminders = Reminders
button-dms = DMs

## Vacation

vacation-on = 🏖️ You're on vacation, and back { $until }. Your clocks are paused everywhere, except in live games, crowd games and tournaments without vacations. Your next move ends it early.
vacation-off = You're not on vacation. To pause your clocks, choose how long for, or use `/vacation days:`.
vacation-left = Days left this year: { $left } of { $yearly }. If you come back early, the rest is returned.
vacation-too-long = That's more vacation than you have. Whole days left this year: { $days }.
vacation-ended-by-move = Welcome back! That move ended your vacation, and your clocks are running again.
button-end-vacation = End it now

## Privacy

privacy =
    { "**" }What I store about you**
    Your Discord id, display name and language; your games, votes, ratings, tournament entries, league places and honours; your preferences, vacations and waits for a game; your plans, lines, notes, imports, lessons and puzzle results. I can't read your messages.
    Servers where I know you: { $servers }. Your games in all: { $games }.
    `/privacy export` gives you all of it, and `/privacy erase` erases you. A server's data is deleted { $days } days after I am removed from it.
privacy-policy = The host's privacy policy: { $url }
privacy-exported = Here is what I store about you.
privacy-exported-compressed = Here is what I store about you. It is large, so it is compressed with gzip.
privacy-exported-part = Part { $part } of { $parts } of everything that I store about you. Join the parts in order, or open the first with 7-Zip.
privacy-exported-here = Other servers are left out here. For all of them, use `/privacy export` in my direct messages.
erase-question = Erase you from **every** server and the global club? Your running games are resigned, and your name, ratings, league places, honours and preferences are gone for good. Opponents keep their games, against "Former member", and I take your name off their latest threads, sign-ups and live tables. Older boards, results and thread titles keep it until a moderator deletes them. An organiser's bar and other members' blocks stay too.
erased = You have been erased. If you play again, you start afresh.
button-erase = Erase me
