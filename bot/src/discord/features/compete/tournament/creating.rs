//! Reading what an organiser asks for into a round-robin or an arena.

use attangle_rules::Variant;

use super::view;
use crate::{
    club::{Result, compete, refuse},
    discord::{
        features::{compete::dates, play::game_words},
        interaction::{Cx, command, option},
    },
    model::{
        Arena, Format, Opening, Period, Place, Repeat, Schedule, Terms, Thread, TimeControl,
        Tournament,
    },
    words::{Arg, BareDay, When},
};

command! {
    Create = "tournament create" => create {
        name: String = option::text("name", 60),
        is_arena: Option<bool> = option::is_arena("format"),
        starts: Option<String> = dates::option("starts"),
        minutes: Option<u32> = option::number::<u32>("minutes", (*Arena::MINUTES.start()).into(), (*Arena::MINUTES.end()).into()),
        period: Option<Period> = option::period("repeat"),
        variant: Option<Variant> = option::variant(),
        time_control: Option<TimeControl> = option::clock(|it| it != TimeControl::None),
        double: Option<bool> = option::flag("double"),
        division_size: Option<usize> = option::number::<usize>("division-size", 2, Tournament::MAX_DIVISION as u64),
        vacations: Option<bool> = option::flag("vacation"),
        rated: Option<bool> = option::flag("rated"),
        minimum: Option<usize> = option::number::<usize>("minimum", 2, Tournament::MAX_ENTRANTS as u64),
        opening: Option<Opening> = option::opening(),
    }
}

async fn create(cx: &Cx<'_>, wanted: Create) -> Result<()> {
    cx.caller.require_event_organiser()?;
    let format = wanted.format(cx)?;
    let when = dates::read(cx, wanted.starts.as_deref(), BareDay::Noon)?;
    // The thread is opened at the start, so that the sign-up itself is in the channel.
    let place = Place { thread: Thread::None, ..cx.place_in(cx.home_channel().await?, None) };
    let schedule = Schedule {
        starts_at: when.as_ref().and_then(When::certain),
        minimum: wanted.minimum.unwrap_or(0).max(Schedule::default().minimum),
    };
    let arena = wanted.is_arena().then(|| wanted.arena(cx, when.as_ref()));
    let tournament = compete::schedule_tournament(
        cx.app,
        &cx.caller,
        &wanted.name,
        format,
        schedule,
        arena,
        place,
    )
    .await?;
    let card = match when.filter(|when| when.certain().is_none()) {
        Some(when) => view::which_start(&tournament, &when, cx.lang),
        None => view::created(&tournament, cx.lang),
    };
    let remark = game_words::grand_is_level(format.terms.variant, wanted.opening, cx.lang);
    cx.out.reply_privately(card.lines(remark)).await
}

impl Create {
    /// Only an arena has a length, so giving one says as much.
    fn is_arena(&self) -> bool {
        self.is_arena.unwrap_or(self.minutes.is_some())
    }

    /// Refuses an option that the format has no use for.
    fn format(&self, cx: &Cx<'_>) -> Result<Format> {
        let settings = &cx.caller.club.settings;
        let first_given = |options: &[(&'static str, bool)]| {
            options.iter().find(|it| it.1).map(|it| Arg::ours(it.0))
        };
        let time_control = if self.is_arena() {
            let unused = [
                ("double", self.double.is_some()),
                ("division-size", self.division_size.is_some()),
                ("vacation", self.vacations.is_some()),
                ("minimum", self.minimum.is_some()),
            ];
            if let Some(option) = first_given(&unused) {
                refuse!("option-not-for-arenas", option = option);
            }
            self.time_control.unwrap_or(TimeControl::Quick)
        } else {
            if let Some(option) = first_given(&[
                ("minutes", self.minutes.is_some()),
                ("repeat", self.period.is_some()),
            ]) {
                refuse!("option-only-for-arenas", option = option);
            }
            let usual = Some(settings.time_control).filter(|it| it.is_day_scale());
            self.time_control.or(usual).unwrap_or(TimeControl::Standard)
        };
        if time_control == TimeControl::None || time_control.is_live() != self.is_arena() {
            refuse!("clock-does-not-suit-format");
        }
        let terms = Terms::new(
            self.variant.unwrap_or(settings.variant),
            time_control,
            self.rated.unwrap_or(true),
        )
        .with_opening(self.opening.unwrap_or(settings.opening));
        Ok(Format {
            terms: Terms { vacations: self.vacations.unwrap_or(terms.vacations), ..terms },
            double: self.double.unwrap_or(false),
            division_size: self
                .division_size
                .unwrap_or(Tournament::DEFAULT_DIVISION)
                .clamp(2, Tournament::MAX_DIVISION),
        })
    }

    /// A rule whose first date is still open gets it when that is settled.
    fn arena(&self, cx: &Cx<'_>, when: Option<&When>) -> Arena {
        let repeat = |period| match when.zip(when.and_then(|it| it.readings().next())) {
            Some((when, first)) => when.repeat(first, period),
            None => Repeat::new(period, dates::own_zone(cx).as_ref(), cx.app.now()),
        };
        let minutes = self.minutes.unwrap_or(Arena::DEFAULT_MINUTES);
        Arena::new(
            minutes.clamp(*Arena::MINUTES.start(), *Arena::MINUTES.end()),
            self.period.map(repeat),
        )
    }
}
