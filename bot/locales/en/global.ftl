## The global club, and play outside servers

trouble-outside-servers = I can write here only when one of you taps, and I can't ping you here.
global-club = the global club
game-in-several-clubs = You have a game #{ $game } in more than one club. Type the command again, and pick the game from the list that `game` offers.
command-admin-global = Choose whether /play here offers games with other servers' members
command-admin-global-enabled = On or off
admin-global-setting = Global club offered: **{ $offered }**
command-any-global = In the global club, where members of all servers meet
game-in-global-club = { $game } · 🌍
game-in-club = { $game } · { $club }
chat-game-has-no-clock = A game here has a clock and a rating only between two who have joined the global club, with `/play` in my direct messages.
global-club-off = This bot's host has turned the global club off. Play in a server that has me, or try the `/computer`.
global-club-off-here = This server doesn't offer the global club. You can use the same command in my direct messages.
global-join-first = Join the global club first, with `/play global:true`.
global-challenge-needs-chat = Here, `/play` finds you an opponent. To challenge a friend, use `/challenge` in a server or a chat that you share.
global-agree = 🌍 In the **global club** you play people from any server, and your games come by direct message. Others there will see your Discord name, ratings and games, and never your servers.
global-welcome = 🌍 Welcome to the global club! Your games will come here. Try `/play`, `/games`, `/leaderboard` and `/league standings` in this chat. There is an arena every Sunday: join it with `/tournament standings`.
global-dms-closed = I can't send you a direct message, so you haven't joined yet. In a server that we share, open **Privacy Settings** and turn on **Direct Messages**, and make sure that you haven't blocked me. Then tap Agree again.
global-dms-unchecked = Discord didn't take my direct message just now. Tap Agree again in a minute.
button-agree = Agree
lobby-global = 🌍 { $count ->
    [0] Nobody is waiting in the global club either, but you can wait there too.
    [one] 1 player is waiting in the global club.
   *[other] { $count } players are waiting in the global club.
}
lobby-global-too = 🌍 You're waiting in the global club too. The first game ends both waits.
button-play-globally = Play globally
button-block = Block { $name }
button-unblock = Unblock { $name }
button-bar = Bar { $name }
button-unbar = Unbar { $name }
blocked = You won't be paired with **{ $name }** again, or challenged by them. They aren't told. A running game goes on, and a league or a tournament may still pair you.
unblocked = You can be paired with **{ $name }** again.
privacy-global = In the global club, once you have joined it, other members see your Discord name, ratings and games there, and never your servers.
game-is-in-dms = 🌍 Its boards come to your direct messages.
