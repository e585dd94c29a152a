use attangle_rules::{
    Variant,
    record::{Reading, Record},
};

use crate::{
    club::{Club, Replay, Result, Visit},
    model::Notebook,
    words::{shorten, tidy},
};

/// A member's oldest import makes way for each one beyond this.
const MAX_IMPORTS: usize = 100;
const KEPT_TAGS: [&str; 4] = ["White", "Black", "Date", "Termination"];

impl Club {
    /// The member's own, newest first.
    pub async fn imports(&self, visit: &Visit) -> Result<Vec<Replay>> {
        let imports = self.browse().await?.imports(visit.me.id).await?;
        imports.into_iter().map(|(number, text)| Replay::imported(number, &text)).collect()
    }

    /// Keeps a record for the member alone to replay and review, and says how it was read.
    pub async fn import(
        &self,
        visit: &Visit,
        bytes: &[u8],
        variant: Option<Variant>,
    ) -> Result<(Replay, Reading)> {
        let reading = Record::read(bytes, variant)?;
        let brought = &reading.record;
        let mut record =
            Record::new(brought.start(), brought.moves().iter().copied())?.won_by(brought.winner());
        for name in KEPT_TAGS {
            if let Some(value) = brought.tag_value(name).map(tidy).filter(|it| !it.is_empty()) {
                record = record.tag(name, shorten(&value, 40));
            }
        }
        let (mut change, me) = self.change_as_member(visit).await?;
        let number =
            change.tx.add_import(visit.server.id, me.id, &record.to_string(), change.now).await?;
        for (old, _) in change.tx.imports(me.id).await?.into_iter().skip(MAX_IMPORTS) {
            change.tx.delete_import(visit.server.id, old).await?;
            change.tx.save_notebook(me.id, old, &Notebook::default()).await?;
        }
        change.commit().await?;
        Ok((Replay { number, record, game: None }, reading))
    }
}
