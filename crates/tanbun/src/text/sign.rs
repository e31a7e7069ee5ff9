//! The characters that open, close or end something.

use strum::EnumCount;

use super::{is_kana_or_kanji, is_separator};

#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub(super) enum Bracket {
    Round,
    DoubleRound,
    Lenticular,
    Square,
    Shell,
    Corner,
    DoubleCorner,
    SingleQuote,
    DoubleQuote,
    StraightQuote,
    Angle,
    DoubleAngle,
    Curly,
}

impl Bracket {
    pub(super) fn is_aside(self) -> bool {
        matches!(self, Self::Round | Self::DoubleRound | Self::Lenticular | Self::Square | Self::Shell)
    }

    pub(super) fn quotes(self) -> bool {
        matches!(self, Self::Corner | Self::DoubleCorner | Self::SingleQuote | Self::DoubleQuote)
    }
}

pub(super) enum Sign {
    Opens(Bracket),
    Closes(Bracket),
    Toggles,
    Stops,
}

pub(super) fn sign(c: char) -> Option<Sign> {
    Some(match c {
        _ if is_kana_or_kanji(c) => return None,
        '(' | '（' => Sign::Opens(Bracket::Round),
        ')' | '）' => Sign::Closes(Bracket::Round),
        '⦅' => Sign::Opens(Bracket::DoubleRound),
        '⦆' => Sign::Closes(Bracket::DoubleRound),
        '【' => Sign::Opens(Bracket::Lenticular),
        '】' => Sign::Closes(Bracket::Lenticular),
        '[' | '［' => Sign::Opens(Bracket::Square),
        ']' | '］' => Sign::Closes(Bracket::Square),
        '〔' => Sign::Opens(Bracket::Shell),
        '〕' => Sign::Closes(Bracket::Shell),
        '「' | '｢' => Sign::Opens(Bracket::Corner),
        '」' | '｣' => Sign::Closes(Bracket::Corner),
        '『' => Sign::Opens(Bracket::DoubleCorner),
        '』' => Sign::Closes(Bracket::DoubleCorner),
        '‘' => Sign::Opens(Bracket::SingleQuote),
        '’' => Sign::Closes(Bracket::SingleQuote),
        '“' | '〝' => Sign::Opens(Bracket::DoubleQuote),
        '”' | '〟' | '〞' => Sign::Closes(Bracket::DoubleQuote),
        '〈' | '＜' => Sign::Opens(Bracket::Angle),
        '〉' | '＞' => Sign::Closes(Bracket::Angle),
        '《' | '≪' | '«' => Sign::Opens(Bracket::DoubleAngle),
        '》' | '≫' | '»' => Sign::Closes(Bracket::DoubleAngle),
        '｛' => Sign::Opens(Bracket::Curly),
        '｝' => Sign::Closes(Bracket::Curly),
        '"' | '＂' => Sign::Toggles,
        '。' | '｡' | '．' | '.' | '！' | '!' | '？' | '?' | '▼' | '◆' => Sign::Stops,
        _ if is_separator(c) => Sign::Stops,
        _ => return None,
    })
}
