//! What wandering members type.

use attangle::model::UserId;
use attangle_sandbox::Member;
use fastrand::Rng;

use super::audit;
use crate::support::World;

/// `@` stands for a member, `#` for a game's number, and `a|b` for either.
const LINES: &[&str] = &[
    "/challenge",
    "/challenge opponent:@ clock:quick|live|fast|standard|none",
    "/challenge opponent:@ variant:classic|modern|grand rated:true|false",
    "/challenge opponent:@ opening:even|handicap:2",
    "/computer level:0|1|2",
    "/play",
    "/play clock:live|standard variant:classic|modern",
    "/play keep:0|1|3",
    "/play global:true clock:quick|standard",
    "/leaderboard|/profile global:true",
    "/games show:running|finished|imported|server",
    "/games member:@ opponent:@",
    "/help|/learn",
    "/move move:d4|c3|a1|zz",
    "/board|/games|/resign|/takeback|/export|/replay|/plan|/puzzle|/leaderboard|/profile",
    "/board|/resign|/takeback|/replay|/review game:#",
    "/takeback",
    "/plan if a1|c3|any then b2|c4",
    "/puzzle practice:1",
    "/import record:d3 d4",
    "/vacation days:0|1|5",
    "/preferences dms:true|false previews:true|false",
    "/preferences quiet:22-8|9-15|off timezone:London",
    "/preferences block:@|unblock:@",
    "/privacy show|export|erase",
    "/tournament create name:Cup|Open|League",
    "/tournament create name:Blitz format:arena minutes:10|180 repeat:weekly",
    "/tournament start|standings|cancel",
    "/admin void game:# reason:why",
    "/admin rule game:# winner:white|black reason:why",
    "/admin lift game:#",
    "/admin threads enabled:true|false",
    "/admin language language:en|pl",
    "/tournament season-start name:Spring|Autumn",
    "/tournament season-close",
    "/league create name:Club division-size:2|4 rest-days:0|1",
    "/league standings|standings|start|start|pause|table|hall-of-fame",
    "/league place|remove member:@",
    "/tournament start at:tomorrow|3/4",
    "/tournament season-close repeat:weekly",
    "/admin bar|unbar|unbar member:@",
];

pub fn any(members: &[Member], rng: &mut Rng) -> String {
    let word = |word: &str, rng: &mut Rng| {
        let (name, values) = match word.split_once(':') {
            Some((name, values)) if !values.contains(':') => (format!("{name}:"), values),
            _ => (String::new(), word),
        };
        let value = rng.choice(values.split('|').collect::<Vec<_>>()).unwrap();
        let value = value.replace('@', &rng.choice(members).unwrap().mention());
        name + &value.replace('#', &rng.u8(1..12).to_string())
    };
    let line = rng.choice(LINES).unwrap();
    line.split(' ').map(|it| word(it, rng)).collect::<Vec<_>>().join(" ")
}

/// A move in some running game, a capture if there is one, and who is to type it.
pub async fn legal_move(
    world: &World,
    members: &[Member],
    rng: &mut Rng,
) -> Option<(usize, String)> {
    let games: Vec<_> =
        audit::games(world).await.into_iter().filter(|it| it.is_running()).collect();
    let game = rng.choice(games)?;
    let mover = game.to_move().user()?;
    let who = members.iter().position(|it| UserId(it.id().get() as i64) == mover)?;
    let moves = game.position.legal_moves();
    let mv = moves.iter().find(|it| it.is_capture()).or_else(|| rng.choice(moves.iter()))?;
    Some((who, format!("/move move:{mv} game:{} @{}", game.number, game.club)))
}
