use attangle_rules::{
    Variant,
    record::{Reading, Record},
};

use crate::{
    club::{App, Caller, Result, learn::Replay},
    model::Notebook,
    words::{shorten, tidy},
};

/// A member's oldest import makes way for each one beyond this.
const MAX_IMPORTS: usize = 100;
const KEPT_TAGS: [&str; 4] = ["White", "Black", "Date", "Termination"];

/// The member's own, newest first.
pub async fn imports(app: &App, caller: &Caller) -> Result<Vec<Replay>> {
    let imports = app.browse().await?.imports(caller.me.id).await?;
    imports.into_iter().map(|(number, text)| Replay::imported(number, &text)).collect()
}

/// Keeps a record for the member alone to replay and review, and says how it was read.
pub async fn import(
    app: &App,
    caller: &Caller,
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
    let (mut tx, me) = app.begin_as_member(caller).await?;
    let number = tx.db.add_import(caller.club.id, me.id, &record.to_string(), tx.now).await?;
    for (old, _) in tx.db.imports(me.id).await?.into_iter().skip(MAX_IMPORTS) {
        tx.db.delete_import(caller.club.id, old).await?;
        tx.db.save_notebook(me.id, old, &Notebook::default()).await?;
    }
    tx.commit().await?;
    Ok((Replay { number, record, game: None }, reading))
}
