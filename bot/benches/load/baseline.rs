//! How a move is tapped out in release 0.1.0, which is the baseline.

use attangle_rules::Move;
use attangle_sandbox::{Action, Member, Message, Reply};

/// Picks a row or a capture, and then the move, as far as its preview.
pub async fn tap(
    member: &Member,
    board: &Message,
    mv: Move,
    act: impl AsyncFn(Action) -> Reply,
) -> Reply {
    let name = mv.to_string();
    let target = mv.target().to_string();
    let first = if mv.is_capture() { "Capture".to_owned() } else { format!("{}…", &name[..1]) };
    let mut step = act(member.press(board, &first)).await;
    if !step.message().menus().is_empty() {
        step = act(member.select(step.message(), "", &target)).await;
    } else if step.message().button(&name).is_none() {
        step = act(member.press(step.message(), &target)).await;
    }
    act(member.press(step.message(), &name)).await
}
