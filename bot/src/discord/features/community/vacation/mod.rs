//! Pausing one's clocks.

pub mod view;

use crate::{
    club::Result,
    discord::interaction::{Cx, command, option},
    model::Vacation,
};

command! {
    TakeVacation = "vacation" {
        days: Option<u32> = option::number::<u32>("days", 0, Vacation::YEARLY.whole_days() as u64),
    }
}

pub async fn take_or_show(cx: &Cx<'_>, TakeVacation { days }: TakeVacation) -> Result<()> {
    match days {
        Some(days) => take(cx, days).await,
        None => {
            cx.out
                .reply_privately(view::vacation(cx.visit.me.vacation, cx.club.now(), cx.lang))
                .await
        }
    }
}

pub async fn take(cx: &Cx<'_>, days: u32) -> Result<()> {
    let vacation = cx.club.set_vacation(&cx.visit, days).await?.vacation;
    cx.out.reply_privately(view::vacation(vacation, cx.club.now(), cx.lang)).await
}
