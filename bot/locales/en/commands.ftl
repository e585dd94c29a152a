# Descriptions of commands and options, at most 100 characters each.
# An option without a description of its own uses the command-any one.

command-any-game = The game's number. Leave it out in the game's thread
command-any-variant = Which rules
command-any-colour = Your colour. White moves first
command-any-clock = How much time each player has
command-any-season = A season. Leave it out for all time
command-any-tournament = The tournament's name
command-any-member = Who
command-any-reason = Why. It is recorded and announced
command-any-rated = Whether it counts for ratings. It does unless you say no

command-challenge = Challenge a member, or anyone, to a game of Attangle
command-challenge-opponent = Who to play. Leave it out to let anyone accept
command-move = Make your move
command-move-move = c3 places a piece. d1,d5-d3 captures d3 from d1 and d5
command-board = See a game's board
command-games = List your games, those waiting for you first
command-resign = Give a game up. You'll be asked to confirm
command-export = Get a game's record as a file
command-takeback = Ask to take back your last move
command-plan = Plan private answers to your opponent's next moves
command-plan-lines = Such as: if d1,d5-d3 then c3; if a1 then a2. Leave it out to see your plans
command-computer = Play the computer, right now
command-computer-level = How strong. Leave it out for the first level that you haven't beaten
command-leaderboard = See the ratings
command-profile = See a member's ratings and results
command-replay = Step through a game, try other moves, or post it as a GIF
command-review = Find out where a finished game was won and lost
command-import = Bring in a game's record to replay and review
command-import-record = The moves, pasted
command-import-file = A text record, or Abstract Play's JSON
command-import-variant = The rules, if the record doesn't say
command-puzzle = Solve today's puzzle, or practise
command-puzzle-move = Your answer to the puzzle you have open
command-puzzle-practice = A practice puzzle of this difficulty
command-vacation = Pause your clocks while you are away
command-vacation-days = How many days from now. 0 ends a vacation
command-rules = Learn Attangle in a minute
command-help = See what this bot can do

command-preferences = Choose how you move and how you are notified
command-preferences-previews = Preview typed moves before they are played
command-preferences-reminders = Get a reminder and a last warning before a deadline
command-preferences-dms = Get your pings by direct message
command-preferences-quiet = Hours without pings, such as 22-8, or off
command-preferences-timezone = Your time zone or nearest big city, for quiet hours
command-preferences-block = Refuse this member's challenges
command-preferences-unblock = Take this member's challenges again

command-privacy = Your data
command-privacy-show = See what is stored about you
command-privacy-export = Get everything stored about you as a file
command-privacy-erase = Erase yourself. You'll be asked to confirm

command-tournament = Round-robin tournaments
command-tournament-create = Open a tournament for sign-up (organisers)
command-tournament-create-name = What to call it
command-tournament-create-double = Play everyone twice, once with each colour
command-tournament-create-division-size = The most players in a division. 8 unless you say
command-tournament-create-vacation = Whether vacations pause clocks. They do unless you say no
command-tournament-start = Close the sign-up and start all the games (organisers)
command-tournament-standings = See the table, or join or leave
command-tournament-cancel = Call a tournament off (organisers)

command-admin = Run Attangle in this server
command-admin-language = Set the language of public messages
command-admin-language-language = The language
command-admin-defaults = Set the default variant and clock, or see all settings
command-admin-channel = Keep challenges and games in one channel
command-admin-channel-channel = The channel. Leave it out to allow any
command-admin-threads = Choose whether each game gets a thread
command-admin-threads-enabled = On or off
command-admin-puzzles = Post the daily puzzle in a channel
command-admin-puzzles-channel = The channel. Leave it out to stop posting
command-admin-season-start = Start a season, with fresh ratings
command-admin-season-start-name = What to call it
command-admin-season-close = Close the season and announce its podium
command-admin-void = Strike a game from ratings and standings
command-admin-void-game = The game's number
command-admin-rule = Award a game to one player
command-admin-rule-game = The game's number
command-admin-rule-winner = Who wins
command-admin-bar = Stop a member from starting games
command-admin-unbar = Let a barred member play again
command-admin-export = Get a leaderboard, or a tournament's standings, as CSV
