//! Pausing one's clocks.

pub mod view;

use crate::{
    club::{Result, community},
    discord::interaction::{Cx, command, option},
    model::Vacation,
};

command! {
    TakeVacation = "vacation" => take_or_show {
        days: Option<u32> = option::number::<u32>("days", 0, Vacation::YEARLY.whole_days() as u64),
    }
}

pub async fn take_or_show(cx: &Cx<'_>, TakeVacation { days }: TakeVacation) -> Result<()> {
    match days {
        Some(days) => take(cx, days).await,
        None => {
            cx.out
                .reply_privately(view::vacation(cx.caller.me.vacation, cx.app.now(), cx.lang))
                .await
        }
    }
}

pub async fn take(cx: &Cx<'_>, days: u32) -> Result<()> {
    let vacation = community::set_vacation(cx.app, &cx.caller, days).await?.vacation;
    cx.out.reply_privately(view::vacation(vacation, cx.app.now(), cx.lang)).await
}
