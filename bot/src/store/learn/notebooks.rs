//! Members' private lines and notes.

use sqlx::{query, query_as, query_scalar, types::Json};

use crate::{
    model::{GameNumber, MemberId, Notebook},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn notebook(&mut self, member: MemberId, number: GameNumber) -> Result<Notebook> {
        let notebook =
            query_scalar("SELECT notebook FROM notebooks WHERE member = +? AND number = +?");
        let notebook = notebook.bind(member).bind(number).fetch_optional(self.sql()).await?;
        Ok(notebook.map(|Json(it)| it).unwrap_or_default())
    }

    pub async fn notebooks(&mut self, member: MemberId) -> Result<Vec<(GameNumber, Notebook)>> {
        let all = query_as("SELECT number, notebook FROM notebooks WHERE member = +?").bind(member);
        Ok(all
            .fetch_all(self.sql())
            .await?
            .into_iter()
            .map(|(number, Json(it))| (number, it))
            .collect())
    }
}

impl Tx {
    /// An empty one leaves no row.
    pub async fn save_notebook(
        &mut self,
        member: MemberId,
        number: GameNumber,
        notebook: &Notebook,
    ) -> Result<()> {
        let save = if *notebook == Notebook::default() {
            query("DELETE FROM notebooks WHERE member = +? AND number = +?")
                .bind(member)
                .bind(number)
        } else {
            query("REPLACE INTO notebooks VALUES (?, ?, ?)")
                .bind(member)
                .bind(number)
                .bind(Json(notebook))
        };
        save.execute(self.sql()).await?;
        Ok(())
    }
}
