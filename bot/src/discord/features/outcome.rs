//! How a game ended, in words.

use attangle_rules::Colour;

use crate::{
    club::{Club, Result},
    discord::{card::Button, control::Control},
    model::{Ending, Game, Language},
    words::{Arg, Phrase, label, phrase, t},
};

/// The result, any ruling's reason, and the rating changes or why there are none.
pub async fn lines(club: &Club, game: &Game, lang: Language) -> Result<Vec<String>> {
    let Some(result) = &game.result else { return Ok(Vec::new()) };
    let mut lines = vec![lang.say(&headline(game, result.ending, result.winner))];
    lines.extend(
        result
            .reason
            .as_ref()
            .map(|reason| t!(lang, "ruling-reason", reason = Arg::theirs(reason))),
    );
    let mut ratings = vec![lang.show(game.unrated())];
    for change in club.rating_changes(game).await? {
        let Some(colour) = game.colour_of(change.member) else { continue };
        let [before, after] = [change.before, change.after].map(|rating| rating.round() as i64);
        let change = Arg::ours(format!("{:+}", after - before).replace('-', "−"));
        ratings.push(t!(
            lang,
            "rating-change",
            name = game.player(colour),
            rating = after,
            change = change
        ));
    }
    lines.push(ratings.join(" · "));
    Ok(lines)
}

fn headline(game: &Game, ending: Ending, winner: Option<Colour>) -> Phrase {
    let Some(colour) = winner else {
        return match ending {
            Ending::Abort => phrase!("ended-abort"),
            Ending::Silence => phrase!("ended-silence"),
            _ => phrase!("ended-void"),
        };
    };
    let (winner, loser) = (game.player(colour), game.player(!colour));
    match ending {
        Ending::Towers => {
            phrase!("ended-towers", winner = winner, towers = game.position.towers(colour))
        }
        Ending::NoMove => phrase!("ended-no-move", winner = winner, loser = loser),
        Ending::Resignation => phrase!("ended-resignation", winner = winner, loser = loser),
        Ending::Time | Ending::TimeUnannounced => {
            phrase!("ended-time", winner = winner, loser = loser)
        }
        Ending::Walkover => phrase!("ended-walkover", winner = winner, loser = loser),
        Ending::Ruling | Ending::Abort | Ending::Silence | Ending::Void => {
            phrase!("ended-ruling", winner = winner)
        }
    }
}

pub fn buttons(game: &Game, lang: Language) -> Vec<Button> {
    let (number, mut buttons) = (game.number, Vec::new());
    if game.tournament.is_none() {
        buttons
            .push(Button::new(label!(lang, "button-rematch"), Control::Rematch(number)).primary());
    }
    if game.both_have_moved() {
        buttons.push(Button::new(label!(lang, "button-review"), Control::Review(number, None)));
        buttons.push(Button::new(label!(lang, "button-replay"), Control::Replay(number, 0)));
    }
    buttons
}
