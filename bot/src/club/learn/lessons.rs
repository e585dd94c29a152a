//! A member's way through the lessons.

use attangle_engine::{Lesson, lessons};

use crate::club::{App, Caller, Result};

/// Whether the member has passed each lesson, in order.
pub async fn lessons_passed(app: &App, caller: &Caller) -> Result<Vec<bool>> {
    let passed = app.read().await?.learner(caller.actor.user).await?.lessons;
    Ok(lessons().iter().map(|lesson| passed.iter().any(|id| id == lesson.id)).collect())
}

pub async fn pass_lesson(app: &App, caller: &Caller, lesson: &Lesson) -> Result<()> {
    let (mut tx, _) = app.begin_as_member(caller).await?;
    let mut learner = tx.db.learner(caller.actor.user).await?;
    if !learner.lessons.iter().any(|id| id == lesson.id) {
        learner.lessons.push(lesson.id.to_owned());
        tx.db.save_learner(caller.actor.user, &learner).await?;
    }
    tx.commit().await
}
