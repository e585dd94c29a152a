//! A member's way through the lessons.

use attangle_engine::{Lesson, lessons};

use crate::club::{Club, Result, Visit};

impl Club {
    /// Whether the member has passed each lesson, in order.
    pub async fn lessons_passed(&self, visit: &Visit) -> Result<Vec<bool>> {
        let me = self.member_now(visit).await?;
        let passed = self.read().await?.learner(me.id).await?.lessons;
        Ok(lessons().iter().map(|lesson| passed.iter().any(|id| id == lesson.id)).collect())
    }

    pub async fn pass_lesson(&self, visit: &Visit, lesson: &Lesson) -> Result<()> {
        let (mut change, me) = self.change_as_member(visit).await?;
        let mut learner = change.tx.learner(me.id).await?;
        if !learner.lessons.iter().any(|id| id == lesson.id) {
            learner.lessons.push(lesson.id.to_owned());
            change.tx.save_learner(me.id, &learner).await?;
        }
        change.commit().await
    }
}
