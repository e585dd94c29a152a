use attangle_sandbox::Sandbox;

use crate::{
    cli::failure,
    hosting::start_game,
    support::{Text, process::Host},
};

#[cfg(unix)]
#[tokio::test]
async fn sigterm_finishes_the_answer_and_the_announcement_in_flight() {
    use attangle_sandbox::{Fault, Route};

    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let mut bot = host.start(&sandbox).await;
    let [white, black] = start_game(&sandbox).await;
    let channel = sandbox.channel(white.channel()).unwrap().parent.unwrap();
    sandbox.inject(Fault::ServerError(502).on(Route::Callback).times(2));
    sandbox.inject(Fault::Delay(std::time::Duration::from_secs(1)).on(Route::CreateMessage));
    let terminate = async {
        sandbox.wait_until(|| sandbox.requests().iter().any(|it| it.status == 502)).await;
        bot.signal("TERM");
    };
    let (answer, ()) = tokio::join!(white.at(channel).command("/move c3").into_future(), terminate);
    answer.says("places on c3");

    let ended = async || bot.0.try_wait().unwrap();
    assert!(crate::support::eventually("the bot to end", ended).await.success());
    black.pings().last().unwrap().says("places on c3");
    let owed = super::storage::jobs_owed(&host.path("attangle.db")).await;
    assert_eq!(owed, 0, "the board's job tidies the earlier one too");
}

#[tokio::test]
async fn a_second_process_on_the_same_database_is_refused() {
    let sandbox = Sandbox::start().await;
    let host = Host::for_sandbox(&sandbox);
    let _bot = host.start(&sandbox).await;
    failure(&host, &["run"], "").await.says("another attangle is already using attangle.db");
    assert_eq!(sandbox.identifies(), 1);
    start_game(&sandbox).await[0].command("/move c3").await.says("places on c3");
}
