//! What holds for a user in every club.

use sqlx::{query, query_scalar, types::Json};

use crate::{
    model::{ChannelId, Member, UserId},
    store::{Db, Result, Tx},
};

impl Db {
    pub async fn direct_channel(&mut self, user: UserId) -> Result<Option<ChannelId>> {
        let channel = query_scalar("SELECT direct_channel FROM people WHERE user = +?").bind(user);
        Ok(channel.fetch_optional(self.sql()).await?.flatten())
    }
}

impl Tx {
    /// Saves the preferences and the vacation that all of this user's members share.
    pub async fn save_person(&mut self, member: &Member) -> Result<()> {
        let save = query("UPDATE people SET preferences = ?, vacation = ? WHERE user = +?");
        let save = save.bind(Json(&member.preferences)).bind(Json(member.vacation));
        save.bind(member.user).execute(self.sql()).await?;
        Ok(())
    }

    pub async fn save_direct_channel(&mut self, user: UserId, channel: ChannelId) -> Result<()> {
        let save = query("UPDATE people SET direct_channel = ? WHERE user = +?");
        save.bind(channel).bind(user).execute(self.sql()).await?;
        Ok(())
    }

    /// Their puzzles go with them.
    pub async fn erase_person(&mut self, user: UserId) -> Result<()> {
        query("DELETE FROM people WHERE user = +?").bind(user).execute(self.sql()).await?;
        Ok(())
    }
}
