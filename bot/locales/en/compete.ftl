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
command-admin-lift = Take back a ruling on a game
command-admin-lift-game = The game's number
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
ladder-footnote = Page { $page } of { $pages }. { $ranking }
ladder-ranking = Established players rank first: { $games } rated games, two opponents, and a game in the last { $days } days. Those without a win rank last.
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
season-score = **{ $score }** ({ $rating } ±{ $deviation }) · { $wins }W { $losses }L
season-ranking = A season is ranked by rating less twice the deviation (±), which shrinks as you play. Those without a win rank last.
season-more-level = …and more who are level. See `/leaderboard`.
season-no-games = There are no medals, as nobody on its leaderboard has a win.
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
lift-question-unknown = **Lift this ruling?** I have no record of how the game stood before it, so it will go on from its last move with fresh clocks. If it had ended, use `/admin rule` instead.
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
