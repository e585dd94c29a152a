//! What was made of a record.

use attangle_rules::record::{Reading, VariantChoice};

use crate::{
    club::learn::Replay,
    discord::{features::learn::replay, message::Card},
    model::Language,
    words::{Arg, markdown},
};

pub fn imported(imported: &Replay, reading: &Reading, lang: Language) -> Card {
    let variant = imported.record.variant();
    let mut lines = vec![markdown!(lang, "imported", game = imported.number)];
    match &reading.variant_choice {
        VariantChoice::Stated => {}
        VariantChoice::OnlyFit => lines.push(markdown!(lang, "import-only-fit", variant = variant)),
        VariantChoice::Assumed { also_fits } => {
            let others: Vec<_> = also_fits.iter().map(|&other| lang.markdown(other)).collect();
            lines.push(markdown!(
                lang,
                "import-assumed",
                variant = variant,
                others = Arg::ours(others.join(", "))
            ));
        }
    }
    if let Some(&first) = reading.skipped_prose.first() {
        let count = reading.skipped_prose.len();
        lines.push(markdown!(lang, "import-skipped-prose", count = count, first = first));
    }
    replay::view::step(imported, usize::MAX, lang).headed(lines.join("\n"))
}
