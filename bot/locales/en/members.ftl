## Help and rules

help =
    ### Attangle
    A short, sharp stacking game for two. `/rules` teaches it in a minute.
    { "**" }Play**
    `/challenge` a member or anyone, or play the `/computer`.
    Move by tapping under the board, or with `/move`.
    `/games` lists your games, and `/board` shows one.
    `/plan` answers in advance. `/takeback`, `/resign` and `/export` do what they say.
    { "**" }Compete**
    `/leaderboard` · `/profile` · `/tournament standings`
    { "**" }Improve**
    `/puzzle` · `/replay` · `/review` · `/import`
    { "**" }You**
    `/preferences` · `/vacation` · `/privacy show`
help-organiser =
    { "**" }Organise**
    `/admin` for settings, seasons and rulings · `/tournament create`
help-problems = Something wrong? Tell this server's organisers, who can reach the bot's host.
rules =
    ### Attangle · { $variant }
    Be the first to build **{ $towers } towers**, each { $height } high. White starts. On your turn, do one of these:
    - **Place** a piece on an empty point: `c3`
    - **Capture**: two of your stacks slide along straight lines onto one of your opponent's, and the three become one stack of yours: `b2,c1-c3`
    A stack belongs to the colour on top, and may never be more than { $height } high. A tower can't move or be captured. { $pieces }
rules-unlimited = You never run out of pieces.
rules-stock = You have { $stock } pieces, and each capture returns one from the new stack to your stock. Nothing stands on the void in the centre, but lines cross it.
rules-grand = You start with 3 pieces on the board and { $stock } in stock, and each capture returns one from the new stack to your stock. Nothing stands on a void, but lines cross it.
rules-blocking =
    Both paths must be **clear**: any stack in the way blocks the capture, even a tower. If you can't move, you lose. There are no draws.
    { "**" }Fair play:** in a game against a member, take no help from an engine or from anyone else.
    Ready? Try `/computer`.
rules-credit = Attangle is by Dieter Stein (spielstein.com). `/rules variant:` shows the other variants.
alt-captures = Three captures, before and after. Three singles make a stack of { $middle }. Two singles and a stack of { $middle }, whether it attacks or is captured, make a tower of { $height }.
alt-blocked = White's b2 and c1 can capture c3, but not once a black piece stands on c2, between c1 and c3.

## Pings and reminders

ping-turn = { $user }, it's your move in game #{ $game } against **{ $name }**.
ping-turn-until = { $user }, it's your move in game #{ $game } against **{ $name }**. Time runs out { $deadline }.
ping-answer = { $user }, game #{ $game } against **{ $name }** needs your answer.
ping-ended = { $user }, game #{ $game } against **{ $name }** has ended.
ping-challenge = { $user }, **{ $name }** has challenged you to Attangle.
ping-tournament = { $user }, **{ $name }** has started. See your games with `/games`.
reminder = 🔔 { $user }, { $count ->
    [one] a game is
   *[other] { $count } games are
} waiting for your move.
last-warning = ⏰ { $user }, time is nearly up! { $count ->
    [one] A game is
   *[other] { $count } games are
} waiting for your move.
reminder-deadline = - #{ $game } v { $name }: time runs out { $at }
reminder-closing = - #{ $game } v { $name }: closes unrated { $at } unless you move

## Preferences

preferences =
    { "**" }Your preferences in this server**
    Preview typed moves: **{ $previews }**
    Reminders before a deadline: **{ $reminders }**
    Pings by direct message: **{ $dms }**
    Quiet hours: **{ $quiet }**
    Challenges refused from: { $blocked }
preferences-footnote = For quiet hours, try `/preferences quiet:22-8 timezone:London`. The `block` and `unblock` options take a member.
zone-unknown = I don't know the time zone "{ $text }". Type your nearest big city and pick from the list.
quiet-needs-zone = Quiet hours need your time zone. Add the `timezone` option and try again.
quiet-unreadable = I can't read "{ $text }" as hours. Write them like `22-8` or `23:30-7:00`, or `off`.
quiet-too-long = Quiet hours can last up to { $limit } hours. For a longer break, use `/vacation`.
block-self = You can't block yourself.
block-too-many = You can block up to { $limit } members. Unblock someone first.
button-previews = Previews
button-reminders = Reminders
button-dms = DMs

## Vacation

vacation-on = 🏖️ You're on vacation, and back { $until }. Your clocks are paused, except in live games and in tournaments without vacations. Your next move ends it early.
vacation-off = You're not on vacation. To pause your clocks, choose how long for, or use `/vacation days:`.
vacation-left = Days left this year: { $left } of { $yearly }. If you come back early, the rest is returned.
vacation-too-long = That's more vacation than you have. Whole days left this year: { $days }.
vacation-ended-by-move = Welcome back! That move ended your vacation, and your clocks are running again.
button-end-vacation = End it now

## Privacy

privacy =
    { "**" }What I store about you**
    Your Discord id, display name and language; your games, ratings and tournament entries; your preferences, plans, vacations, imports and puzzle results. I can't read your messages.
    Servers where I know you: { $servers }. Your games in them: { $games }.
    `/privacy export` gives you all of it, and `/privacy erase` erases you. A server's data is deleted { $days } days after I am removed from it.
privacy-policy = The host's privacy policy: { $url }
privacy-exported = Here is everything that I store about you, in every server.
erase-question = Erase you from **every** server? Your running games are resigned, and your name, ratings and preferences are gone for good. Opponents keep their games, against "Former member". An organiser's bar and other members' blocks stay.
erased = You have been erased. If you play again, you start afresh.
button-erase = Erase me
