## Commands

command-leaderboard = See the ratings
command-profile = See a member's ratings and results
command-tournament = Round-robin tournaments
command-tournament-create = Open a tournament for sign-up (organisers)
command-tournament-create-name = What to call it
command-tournament-create-double = Play everyone twice, once with each colour
command-tournament-create-division-size = The most players in a division. 8 unless you say
command-tournament-create-vacation = Whether vacations pause clocks. They do unless you say no
command-tournament-start = Close the sign-up and start all the games (organisers)
command-tournament-standings = See the table, or join or leave
command-tournament-cancel = Call a tournament off (organisers)
command-admin-season-start = Start a season, with fresh ratings
command-admin-season-start-name = What to call it
command-admin-season-close = Close the season and announce its podium
command-admin-void = Strike a game from ratings and standings
command-admin-void-game = The game's number
command-admin-rule = Award a game to one player
command-admin-rule-game = The game's number
command-admin-rule-winner = Who wins
command-admin-export = Get a leaderboard, or a tournament's standings, as CSV

## Leaderboards

all-time = All time
established = established
provisional = provisional
inactive = inactive
ladder-heading = ### Leaderboard · { $variant } · { $span }
ladder-score = **{ $rating }** · { $wins }W { $losses }L
ladder-own = Your place: { $standing }
ladder-not-on = You aren't on it yet. Finish a rated game with `/challenge`.
ladder-empty = Nobody is on it yet. Be the first, with `/challenge`!
ladder-footnote = Page { $page } of { $pages }. Established players rank first: { $games } rated games, two opponents, and a game in the last { $days } days.
button-my-place = My place
button-share = Share

## Profiles

profile-bot = Bots have no profile. To play me, use `/computer`.
profile-unrated = No rated games yet.
profile-rating = **{ $variant }** #{ $rank } · { $score } · peak { $peak } · ±{ $deviation }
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

## Seasons

season-opened = 🌱 The season **{ $name }** has begun! Everyone starts level, and rated games accepted from now on count. Follow it with `/leaderboard`.
season-closed = ### 🏁 The season { $name } is over
season-no-games = No rated game was finished in it.
season-games-running = Its games still running: { $count }. They count, and the podium will be posted again after the last.
season-already-open = The season **{ $name }** is still open. Close it first, with `/admin season-close`.
season-none-open = No season is open. Start one with `/admin season-start`.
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
tournament-under-way = The games have begun!
tournament-started = { $players }: all your games have started, and the clocks are running. Good luck!
tournament-withdrawal = **{ $name }** has withdrawn.
tournament-cancelled = **{ $name }** has been cancelled. Finished games stand, and unfinished ones are void.
tournament-none = There's no tournament for that. An organiser can open one with `/tournament create`.
tournament-unknown = There's no tournament called "{ $name }". Pick one from the list.
tournament-has-started = That tournament has already started. See `/tournament standings`.
tournament-is-over = That tournament is over. See `/tournament standings`.
tournament-already-joined = You're already in. You'll get a ping when it starts.
tournament-not-joined = You aren't in that tournament.
tournament-full = That tournament is full, with { $limit } entrants.
tournament-too-few = A tournament needs at least two entrants. Wait for more to press Join.
too-many-tournaments = This server has { $limit } tournaments going, which is the limit. Finish or cancel one first.
which-tournament = Which tournament?
withdraw-question = Withdraw from **{ $name }**? Games in which you have both moved are resigned, and the rest are walkovers.
withdrawn = You have withdrawn from **{ $name }**.
call-off-question = Cancel **{ $name }**? Finished games stand, and unfinished ones become void.
division = Division { $number }
other-divisions = Other divisions
standings-final = **Final standings**
standings-row = **{ $number }.** { $name } · **{ $points }** · SB { $tie_break }
standings-withdrawn = withdrawn
standings-footnote = A win is a point. SB (Sonneborn-Berger) adds up the points of the opponents beaten. + and − are walkovers.
standings-running = **Still running: { $count }.** Furthest behind:
standings-hold-up = - #{ $game }, after { $moves ->
    [one] 1 move
   *[other] { $moves } moves
}: { $name }'s time runs out { $deadline } · { $link }
alt-crosstable = The crosstable. Its rows and columns are numbered as the players are in the message.
button-join = Join
button-leave = Leave
button-start = Start
button-standings = Standings
button-withdraw = Withdraw
button-call-off = Cancel it

## Organisers

admin-season-started = The season **{ $name }** has started.
admin-season-closed = The season **{ $name }** is closed. I'm announcing its podium.
admin-ruled = Your ruling on game #{ $game } is recorded and is being announced. Ratings and standings follow in a moment.
ruling-needs-reason = Give a reason. It is recorded and announced.
csv-ready = Here are the standings. Rows: { $count }.
csv-ladder = Rank, Name, Rating, Deviation, Wins, Losses, Status, Last game
csv-tournament = Division, Rank, Name, Points, Sonneborn-Berger, Note
