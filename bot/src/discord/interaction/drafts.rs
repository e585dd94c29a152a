//! Getting back the text that a command brought, when a control under its answer is used.

use super::Cx;
use crate::{
    club::{Result, drafts},
    discord::{api::Form, message::Control},
    words::plain,
};

impl Cx<'_> {
    /// `None` if it is gone, and the member has been asked for it again in a form.
    pub async fn draft(&self, control: Control) -> Result<Option<String>> {
        if let Some(command) = self.out.source().and_then(|source| source.answers)
            && let Some(text) = drafts::find(self.app, &self.caller, command).await?
        {
            return Ok(Some(text));
        }
        let (label, longest) = match control {
            Control::AddPlans(_) => (plain!(self.lang, "draft-plan"), 1000),
            _ => (plain!(self.lang, "draft-reason"), 300),
        };
        let form =
            Form { title: plain!(self.lang, "draft-title"), label, longest, ..Form::default() };
        self.out.ask_for_text(control, form).await.map(|()| None)
    }
}
