//! What a reader tells the player that it left out or guessed.

use crate::game::Note;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Remark {
    Variations,
    MoreGames,
    SkippedText,
    FinalPasses,
    Interrupted,
    ColoursGuessed,
    SizeAssumed,
    RuleGuessed,
    EndingGuessed,
    ResultLeftOut,
    EncodingGuessed,
    ProtocolGuessed,
    OffersUnknown,
    OpeningLeftOut,
}

const NOTES: [(Remark, &str, &str); 14] = [
    (Remark::Variations, "variations", "The record holds variations; the main line was loaded."),
    (Remark::MoreGames, "more-games", "The record holds several games; the first was loaded."),
    (Remark::SkippedText, "skipped-text", "A point named in a title or a remark was not played."),
    (Remark::FinalPasses, "final-passes", "The passes after the last stone were left out."),
    (Remark::Interrupted, "interrupted", "The game stops at a pass or a change of the stones."),
    (Remark::ColoursGuessed, "colours-guessed", "Who had which colour was guessed."),
    (Remark::SizeAssumed, "size-assumed", "The record gives no board size; one was assumed."),
    (Remark::RuleGuessed, "rule-guessed", "The record gives no rule; it was told from the moves."),
    (Remark::EndingGuessed, "ending-guessed", "The record names only the winner; a resignation was assumed."),
    (Remark::ResultLeftOut, "result-left-out", "The moves do not lead to the stated result."),
    (Remark::EncodingGuessed, "encoding-guessed", "The file is not in UTF-8; its encoding was guessed."),
    (Remark::ProtocolGuessed, "protocol-guessed", "The opening protocol was told from the swaps."),
    (
        Remark::OffersUnknown,
        "offers-unknown",
        "The record gives no offers; only the fifth move played is shown.",
    ),
    (
        Remark::OpeningLeftOut,
        "opening-left-out",
        "The swaps and offers do not fit; only the stones were read.",
    ),
];

/// A set, with one bit for each remark.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Remarks(u16);

impl Remarks {
    pub fn add(&mut self, remark: Remark) {
        self.0 |= 1 << remark as u16;
    }

    pub fn notes(self) -> Vec<Note> {
        let made = NOTES.iter().filter(|&&(remark, ..)| self.0 & (1 << remark as u16) != 0);
        made.map(|&(_, code, message)| Note { code: code.into(), message: message.into() }).collect()
    }
}
