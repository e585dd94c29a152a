## Commands

command-leaderboard = See the ratings
command-profile = See a member's ratings and results
command-tournament = Round-robins, arenas and seasons
command-tournament-create = Open a tournament for sign-up (organisers)
command-tournament-create-name = What to call it
command-tournament-create-format = A round-robin over days, unless you choose an arena of live games
command-tournament-create-minutes = How long an arena lasts. 60 unless you say
command-tournament-create-repeat = How often the arena repeats, at the same hour
command-tournament-create-double = Play everyone twice, once with each colour
command-tournament-create-division-size = The most players in a division. 8 unless you say
command-tournament-create-vacation = Whether vacations pause clocks. They do unless you say no
command-tournament-start = Close the sign-up and start all the games (organisers)
command-tournament-standings = See the table, or join or leave
command-tournament-cancel = Call a tournament off (organisers)
command-admin-void = Strike a game from ratings and standings
command-admin-void-game = The game's number
command-admin-rule = Award a game to one player
command-admin-rule-game = The game's number
command-admin-rule-winner = Who wins
command-admin-lift = Take back a ruling on a game
command-admin-lift-game = The game's number
command-admin-export = Get a leaderboard, or a tournament's standings, as CSV
command-tournament-create-starts = When it starts by itself, such as "Friday 19:00" or "in 3 days"
command-tournament-create-minimum = The fewest entrants. With fewer on its date, it is cancelled
command-tournament-start-at = Start it later instead, such as "Friday 19:00" or "in 3 days"
command-tournament-remove = Take an entrant off a sign-up (organisers)
command-tournament-season-start = Start a season, with fresh ratings (organisers)
command-tournament-season-start-name = What to call it
command-tournament-season-close = Close the season, now or on a date (organisers)
command-any-ends = When the season ends, such as "31 March" or "in 3 months"
command-any-repeat = How often a new season follows by itself
command-admin-organisers = Let a role run leagues, tournaments and seasons
command-admin-organisers-role = The role. Leave it out to allow none
command-admin-champion = Give champions a role that passes from winner to winner
command-admin-champion-of = Which title it goes with
command-admin-champion-role = A role without permissions. Leave it out to stop
command-admin-leaderboard = Place a leaderboard that keeps itself up to date
command-admin-leaderboard-channel = Where. Leave it out for here
command-admin-leaderboard-season = Show the latest season rather than all time
command-admin-digest = Post a digest of each week in a channel
command-admin-digest-channel = The channel. Leave it out to stop posting
command-any-league = The league's name, if there are several
command-any-division-size = The most players in a division. 8 at first
command-any-promote = How many go up from each division, and down. 2 at first
command-any-rest-days = Days between editions. 3 at first
command-any-days = The most days that an edition lasts. 28 with the standard clock
command-league = A league that runs itself, with promotion and relegation
command-league-create = Open a league for sign-up (organisers)
command-league-create-name = What to call it
command-league-standings = See your division and past editions, or join, sit out or leave
command-league-hall-of-fame = See who has won titles and medals here
command-league-start = Start a league, or resume a paused one (organisers)
command-league-pause = Begin no more editions for now (organisers)
command-league-end = End a league for good (organisers)
command-league-terms = See or change the terms of the next edition (organisers)
command-league-place = Choose a player's division in the next edition (organisers)
command-league-place-division = 1 is the top. Leave it out to let results decide
command-league-remove = Take a player out of a league (organisers)
command-league-table = Place a league table that keeps itself up to date (organisers)
command-league-table-channel = Where. Leave it out for here

## Leaderboards

all-time = All time
established = established
provisional = provisional
inactive = inactive
ladder-heading = ### Leaderboard · { $variant } · { $span }
ladder-score = **{ $rating }** · { $wins }W { $losses }L
ladder-own = Your place: { $standing }
ladder-not-on = You aren't on it yet. Finish a rated game with `/play`.
ladder-empty = Nobody is on it yet. Be the first, with `/play`!
ladder-footnote = Page { $page } of { $pages }. { $ranking }
ladder-ranking = Established players rank first: { $games } rated games, two opponents, and a game in the last { $days } days. Those without a win rank last.
button-my-place = My place
button-share = Share

## Profiles

profile-bot = Bots have no profile. To play me, use `/computer`.
profile-unrated = No rated games yet.
profile-rating = **{ $variant }** #{ $rank } · { $score } · peak { $peak } · ±{ $deviation }
profile-rating-unlisted = **{ $variant }** { $score } · peak { $peak } · ±{ $deviation }
profile-honours = **Honours** { $counts }
profile-colour = { $colour }: { $wins }W { $losses }L
profile-winning = Streak: { $count ->
    [one] 1 win
   *[other] { $count } wins
}
profile-losing = Streak: { $count ->
    [one] 1 loss
   *[other] { $count } losses
}
profile-head-to-head = Head to head: you { $yours }, { $name } { $theirs }
profile-computer = Best win against the computer: { $level }
profile-recent = **Recent games**
profile-won = { $link } won against { $name }
profile-lost = { $link } lost to { $name }
profile-undecided = { $link } no result against { $name }
alt-rating-chart = A chart of the { $variant } rating after each game. Games: { $games }. It now stands at { $rating }.
button-chart = { $variant } chart
button-our-games = Our games

## Seasons

season-opened = 🌱 The season **{ $name }** has begun! Everyone starts level, and rated games accepted from now on count. Follow it with `/leaderboard`.
season-ends = It ends { $at }.
season-ends-and-repeats = It ends { $at }, and the next begins then.
season-named = The season **{ $name }** is open.
season-is-closed = The season **{ $name }** is over. See `/leaderboard`.
season-end-later = Until you choose, it has no new end. You can also use `/tournament season-close` with `ends`.
period-weekly = Every week
period-monthly = Every month
period-quarterly = Every three months
period-yearly = Every year
season-closed = ### 🏁 The season { $name } is over
season-score = **{ $score }** ({ $rating } ±{ $deviation }) · { $wins }W { $losses }L
season-ranking = A season is ranked by rating less twice the deviation (±), which shrinks as you play. Those without a win rank last.
season-more-level = …and more who are level. See `/leaderboard`.
season-no-games = There are no medals, as nobody on its leaderboard has a win.
season-games-running = Its games still running: { $count }. They count, and the podium will be posted again after the last.
season-already-open = The season **{ $name }** is still open. Close it first, with `/tournament season-close`.
season-none-open = No season is open. Start one with `/tournament season-start`.
season-unknown = There's no season called "{ $name }". Pick one from the list.
name-empty = That name is blank. Choose another.
name-taken = The name **{ $name }** has been used. Choose another.

## Tournaments

tournament-single = Round-robin in divisions of up to { $size }
tournament-double = Double round-robin in divisions of up to { $size }
tournament-vacations = Vacations apply
tournament-no-vacations = No vacations
tournament-entrants = Entrants ({ $count }): { $names }
tournament-created = **{ $name }** is open for sign-up in { $channel }. Press Start there when everyone has joined.
tournament-created-with-date = **{ $name }** is open for sign-up in { $channel }, and starts by itself { $at }.
tournament-open = **{ $name }** is open for sign-up in { $channel }.
tournament-date-later = Until you choose, it has no new date. You can also use `/tournament start` with `at`.
tournament-starts = Starts { $at }
tournament-minimum = Needs at least { $count } entrants
tournament-below-minimum = This tournament needs at least { $minimum } entrants, and has { $count }. Wait for more to press Join.
tournament-fell-short = **{ $name }** has been cancelled, as it had fewer than { $minimum } entrants on its date.
tournament-not-an-entrant = { $user } isn't an entrant of **{ $name }**.
tournament-entrant-removed = { $user } is off the sign-up for **{ $name }**. To keep them from joining again, use `/admin bar`.
name-the-tournament = There are several sign-ups. Name one with the `tournament` option.
nobody-yet = nobody yet
name-list-footnote = In all: { $count }. Page { $page } of { $pages }.
button-everyone = Everyone
tournament-under-way = The games have begun!
tournament-finished = The tournament is over.
tournament-started = { $players }: your games are starting! Each one's clock starts when its first board is posted here. Good luck!
tournament-withdrawal = **{ $name }** has withdrawn.
tournament-cancelled = **{ $name }** has been cancelled. Any finished games stand, and unfinished ones are void.
tournament-lapsed = **{ $name }** has been cancelled, as nobody started it within { $days } days.
tournament-winners = ### 🏆 { $name } is over
tournament-winners-corrected = ### ⚖️ { $name }: the winners after a ruling
tournament-no-winner = No medals.
tournament-reopened = ⚖️ **{ $name }** isn't over after all: a ruling was lifted, and that game goes on. I'll announce the winners again when it ends.
ping-tournament-over = { $user }, **{ $name }** is over. See `/tournament standings`.
tournament-none = There's no tournament for that. An organiser can open one with `/tournament create`.
tournament-unknown = There's no tournament called "{ $name }". Pick one from the list.
tournament-has-started = That tournament has already started. See `/tournament standings`.
tournament-is-over = That tournament is over. See `/tournament standings`.
tournament-already-joined = You're in! See `/tournament standings`.
tournament-not-joined = You aren't on the list of entrants, so there's nothing more to do.
tournament-no-games-left = You have no games left in that tournament, so your results stand.
tournament-full = That tournament is full, with { $limit } entrants.
tournament-too-few = A tournament needs at least two entrants. Wait for more to press Join.
too-many-tournaments = This server has { $limit } tournaments going, which is the limit. Finish or cancel one first.
which-tournament = Which tournament?
withdraw-question = Withdraw from **{ $name }**? You will rank last, with no medal. Games in which you have both moved are resigned, and the rest are walkovers.
withdrawn = You have withdrawn from **{ $name }**.
call-off-question = Cancel **{ $name }**? Finished games stand, and unfinished ones become void.
division = Division { $number }
other-divisions = Other divisions
standings-final = **Final standings**
standings-row = **{ $place }.** { $name } · **{ $points }** · SB { $tie_break }
standings-row-number = row { $number }
standings-withdrawn = withdrawn
standings-no-show = never moved
standings-footnote = A win is a point. SB (Sonneborn-Berger) adds up the points of the opponents beaten. + and − are walkovers.
standings-running = **Still running: { $count }.** Furthest behind:
standings-hold-up = - #{ $game }, after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}: { $name }'s time runs out { $deadline } · { $link }
standings-not-posted = - #{ $game }: { $name }'s clock starts when the first board is posted
alt-crosstable = The crosstable. Its rows and columns are numbered in the order in which the message lists the players.
button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-withdraw = Withdraw
button-call-off = Cancel it

## Organisers

admin-season-started = The season **{ $name }** has started.
admin-season-closed = The season **{ $name }** is closed. I'm announcing its podium.
admin-ruled = Your ruling on game #{ $game } is recorded and is being announced. If it was a mistake, use `/admin lift`.
admin-lifted = The ruling on game #{ $game } is lifted.
ruling-needs-reason = Give a reason. It is recorded and announced.
ruling-running = Still running after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}, with { $name } to move.
ruling-game-changed = The game has changed since I asked. Here is how it stands now.
award-question = **Award this game to { $name }?**
void-question = **Void this game?**
lift-question-result = **Lift this ruling?** The result will again be:
lift-question-running = **Lift this ruling?** The game will go on, with its clocks and plans as they stood. A player who has left since forfeits it, and in a cancelled tournament it is void.
lift-no-ruling = Game #{ $game } has no ruling to lift.
ruling-applied = ⚖️ The ruling on game #{ $game } now counts in the ratings.
ruling-lifted = ⚖️ An organiser has lifted the ruling on game #{ $game }.
ruling-lifted-running = ⚖️ An organiser has lifted the ruling on game #{ $game }, and the game goes on.
ruling-ratings = Ratings now: { $changes }
ruling-ratings-stay = Both ratings stay as they were.
button-award = Award it
button-void = Void it
button-lift = Lift it
csv-ready = Here are the standings. Rows: { $count }.
csv-ladder = Rank, Name, Rating, Deviation, Wins, Losses, Status, Last game
csv-season = Rank, Name, Rating, Deviation, Wins, Losses, Status, Last game, Score
csv-tournament = Division, Rank, Name, Points, Sonneborn-Berger, Note

## Dates

date-unreadable = I can't read "{ $text }" as a date. Try `in 3 days`, `Friday 19:00` or `23 April 6pm London`.
date-past = "{ $text }" is in the past. Choose a time to come.
date-too-far = "{ $text }" is more than two years away. Choose an earlier time.
date-is-this = **Is this the date that you mean?**
date-which = **Which do you mean?**
date-which-zone = **Do you mean UTC?** I don't know your time zone. If not, add a city to the date, or set your `timezone` in `/preferences`.

## Leagues

league-created = **{ $name }** is open for sign-up in { $channel }. Press Start there once, and it runs itself from then on.
league-invitation = Join at any time, and stay in until you leave.
league-one-division = Everyone plays everyone. With more than { $size } players, there will be divisions.
league-divisions = Everyone plays everyone in divisions of up to { $size }. Then { $promote ->
    [one] the winner goes up and the last goes down
   *[other] the top { $promote } go up and the bottom { $promote } go down
}.
league-length = An edition lasts up to { $days } days, { $rest ->
    [0] and the next follows at once
    [one] with a day's rest after it
   *[other] with { $rest } days' rest after it
}.
league-players = Players ({ $count }): { $names }
league-last-day-rule = A game that isn't over when the edition ends goes to the player with more time left, unrated. Being on vacation on your turn counts as having none.
league-ends-at = This edition ends { $at }, plus any time that I am offline.
league-signing-up = The first edition begins when an organiser presses Start.
league-playing = Edition { $number } is being played, and ends { $at }.
league-resting = Edition { $number } begins { $at }.
league-short = The next edition is waiting for at least { $count } players.
league-paused = The league is paused, so no new edition begins.
league-how-to-resume = To go on, use `/league start`.
league-ending = It is the last.
league-ended = The league has ended.
league-next-terms = **Terms for edition { $number }**
league-waits = 🏟️ **{ $name }** needs at least { $count } players for its next edition. It begins an hour after there are enough.
league-leavers-dropped = Out of **{ $name }** after leaving the server: { $names }. Anyone who comes back can press Join.
league-goes-on = Newcomers can join at any time, and start in the next edition.
league-you-are-in = You're in **{ $name }**, and stay in until you leave. You'll get a ping when each edition begins.
league-you-are-new = You're in **{ $name }**! You start at the bottom in edition { $number }, and will get a ping then.
league-you-sit-out = You'll sit out edition { $number } of **{ $name }**, and keep your place for the one after. To play after all, press Join.
league-you-are-out = You aren't in **{ $name }**. Any games of yours that have begun go on.
league-you-play-next = You're in for edition { $number }.
league-leave-question = Leave **{ $name }**? Games that have begun go on. If you come back later, you start at the bottom. To keep your place, sit one edition out instead.
league-end-question = End **{ $name }** for good? An edition that has begun is played out, and tables and honours stay. For a break, use `/league pause`.
league-placed = { $user } will play their next edition in division { $number }.
league-unplaced = Results decide the next division of { $user }.
league-removed = { $user } is out of **{ $name }**, though games that have begun go on. To keep them from joining again, use `/admin bar`.
league-none = There's no league here yet. An organiser can open one with `/league create`.
league-unknown = There's no league called "{ $name }". Pick one from the list.
league-has-ended = **{ $name }** has ended. Its tables are in `/league standings`.
league-not-started = That league hasn't started, so there's nothing to pause.
league-full = That league is full, with { $limit } players. Try again after this edition.
league-not-joined = You aren't in **{ $name }**. To play, press Join.
league-not-a-player = { $user } isn't in **{ $name }**. They can join from `/league standings`.
league-no-such-division = The next edition has no such division. As things stand, its last is division { $count }.
league-edition-has-begun = Edition { $number } has already begun. To give its games up, press Withdraw in `/league standings`.
league-sat-out-last = You can't sit out two editions in a row. Play the next, or leave and join again later.
league-promotes-too-many = { $promote } can't go both up and down from a division of { $size }. Set `promote` to { $most } at most.
too-many-leagues = This server has { $limit } leagues, which is the limit. End one first, with `/league end`.
which-league = Which league?
name-the-league = There are several leagues. Name one with the `league` option.
league-edition = Edition { $number }
other-editions = Other editions
league-arrows = As things stand, 🔼 goes up, with at least a point, and 🔽 goes down.
league-ties = Ties: SB (the points of those beaten), then the games between those tied, then the higher seed.
league-mark-stays = stays in division { $number }
league-mark-sits-out = sits out, then division { $number }
league-mark-out = out of the league
league-how-to-return = Who makes no move in an edition is dropped. To come back, press Join: you'll start at the bottom.
league-evened-out = Divisions are evened out again if players join or leave before the next edition.
league-own-result = { $user }, **{ $name }** is over. Your place in division { $number }: **{ $place }**.
league-own-next = Next you play in division { $number }.
league-own-kept = You sit the next edition out, and then play in division { $number }.
league-own-out = You are out of the league, as is anyone who makes no move. To come back, press Join in `/league standings`.
league-more-divisions = More divisions under Standings: { $count }.
button-sit-out = Sit out #{ $number }
button-end-league = End it

## Honours

hall-heading = ### 🏛️ Hall of fame
hall-empty = Nobody has a medal yet. They are won in leagues, tournaments, arenas and seasons.
hall-latest = **Latest champions**
hall-footnote = 🏆 is first place in a season, an arena or a top division, and 🥇 in a lower division.
button-hall-of-fame = Hall of fame
event-league = A league
event-tournament = The latest tournament
event-season = The latest season
champion-role-set = { $role } goes to the champion, and passes on to each new one.
champion-role-none = That title has no role now. I'm taking it from anyone I gave it to.
champion-role-not-yours = You can't give { $role } to members, so you can't choose it. That takes **Manage Roles**, and a role above it.
champion-role-unchecked = Discord didn't show me this server's roles, so nothing has changed. Try again in a minute.
champion-role-gone = The champion's role has been deleted. Choose another with `/admin champion`.
champion-role-automatic = Discord gives that role by itself, so it can't be passed on. Make a new one.
champion-role-has-permissions = { $role } grants permissions, which a prize must not. Clear them in the role's settings, or choose another.
champion-role-needs-permission = To pass { $role } on, my role needs **Manage Roles**. Give me that, then run `/admin check`.
champion-role-above-me = To pass { $role } on, my role must be above it. Move it in the server's settings, then run `/admin check`.

## Live tables and the digest

live-table = This table keeps itself up to date.
live-table-placed = The table is on its way to { $channel }, in place of any earlier one. I pin it if I have **Pin Messages** there. To stop it, delete the message.
live-table-cannot-post = I can't post here by myself, so I couldn't keep a table up to date. Choose another `channel`, or see `/admin check`.
live-table-needs-channel = A table can only be kept up to date in a text channel. Choose one with the `channel` option.
check-pin = Pin the live table in { $channel }
check-update-table = Update the live table in { $channel }
check-table-deleted = It has been deleted. Post another with `/admin leaderboard` or `/league table`.
check-needs-pin = Optional: to pin the live table, give my role **Pin Messages** in that channel's permissions.
check-champion-role = Pass on a champion's role
digest-heading = ### 📰 The week in Attangle
digest-games = **Games finished: { $count }**
digest-result = - #{ $game } { $winner } beat { $loser }
digest-climbers = **Climbers**
digest-climb = - { $name } **+{ $gain }** · { $variant }
digest-waiting = **Waiting for a game:** { $names }. Take them on with `/play`.
digest-nobody-waiting = Fancy a game? Use `/play`.
event-organisers-only = That needs the { $role } role, or the Manage Server permission.
organiser-role-everyone = That would let everyone run events. Choose a role that you give to helpers.
admin-event-settings =
    Organiser role: { $role }
    Weekly digest channel: { $digest }

## Arenas

format-round-robin = Round-robin
format-arena = Arena
option-not-for-arenas = An arena has no use for `{ $option }`. Leave it out.
option-only-for-arenas = `{ $option }` is for arenas. Add `format:Arena`, or leave it out. For round-robins that repeat, use `/league create`.
clock-does-not-suit-format = An arena needs the quick or the live clock, and a round-robin one counted in days. Change `clock` or `format`.
arena-weekly-name = Weekly arena
arena-kind = Arena, { $length }
arena-invitation = Play as many live games as you can. Come and go as you like.
arena-scoring = A win is 2 points, and 4 after two wins running 🔥
arena-awaits-start = It begins when an organiser presses Start.
arena-ends = **Ends { $at }**
arena-players = Players in all: { $count }
arena-needs-players = Games begin as soon as two are here. Press Join!
arena-games = **Being played: { $count }**
arena-game = - #{ $game } { $white } v { $black }
arena-watch = Watch a game
arena-mark-waiting = waiting
arena-mark-paused = paused
arena-mark-left = left
arena-you-are-out = You aren't in this arena. To play, press Join.
arena-you-are-reminded = I'll ping you when it's time. You won't be paired until you press Join.
arena-you-are-in = You're in! I'll ping you when it's time, and with each game.
arena-you-are-paused = You're paused, and keep your points. For another game, press Join.
arena-you-wait = You're in! I'll ping you as soon as you have an opponent. Meanwhile you can play the computer, for no points.
arena-your-game = Your game #{ $game } is running.
arena-you-go-on = You'll be paired again after it.
arena-reminder = ⚔️ The start of **{ $name }**: { $at }. If you can't come, press Leave.
arena-has-begun = ⚔️ **{ $name }** has begun. To play, press Join.
arena-odd-one = { $user }, nobody in **{ $name }** was free to play you. I'll ping you when someone is. Meanwhile you can play the computer, for no points.
arena-no-show = { $user }, you missed a game in **{ $name }**, so I paused you. To play on, press Join.
arena-late-games = Games unfinished at the end give no points, but can be played out as usual.
arena-own-result = { $user }, your place: **{ $place }**. Points: **{ $points }**.
arena-was-quiet = No games were played this time.
arena-none-will-follow = No other arena will follow it.
button-remind-me = Remind me
button-pause = Pause
button-pause-after = Pause after this
