//! The word tables and the trained model of tanbun. Each table explains its columns in its first lines.

/// Words that show whether a sentence ends at a mark.
pub const BOUNDARIES: &str = include_str!("../boundaries.tsv");
/// Semantic classes of nouns, titles and suffixes. They override [`JUMAN_CLASSES`].
pub const CLASSES: &str = include_str!("../classes.tsv");
/// The endings of each conjugation type.
pub const CONJUGATIONS: &str = include_str!("../conjugations.tsv");
/// Stand-ins for connectives that would be said twice.
pub const CONNECTIVES: &str = include_str!("../connectives.tsv");
/// Words that guards look for.
pub const CUES: &str = include_str!("../cues.tsv");
/// The clause endings after which a cut is possible.
pub const ENDINGS: &str = include_str!("../endings.tsv");
/// The frames that can be repeated on an earlier clause.
pub const FRAMES: &str = include_str!("../frames.tsv");
/// Semantic classes of nouns, from the JUMAN dictionary.
pub const JUMAN_CLASSES: &str = include_str!("../juman-classes.tsv");
/// What a lead modifies, and the connective that points back to it.
pub const LEADS: &str = include_str!("../leads.tsv");
/// Words that show whether a lead is a whole story.
pub const LEAD_WORDS: &str = include_str!("../lead-words.tsv");
/// Words that show whether a quotation is asserted speech.
pub const QUOTATIONS: &str = include_str!("../quotations.tsv");
/// The forms of the plain verbs of saying and writing.
pub const SAYINGS: &str = include_str!("../sayings.tsv");
/// Words by their grammatical function.
pub const WORDS: &str = include_str!("../words.tsv");
/// The model trained on news.
pub static NEWS_MODEL: &[u8] = include_bytes!("../models/news.tanbun");
/// Sources and licences of the tables and of the model's training data.
pub const NOTICE: &str = concat!(include_str!("../CREDITS.md"), "\n", include_str!("../JUMAN-NOTICE"));
