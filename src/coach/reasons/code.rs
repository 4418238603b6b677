//! The kinds of reason. Their names are in the command line's JSON, so they never change.

use crate::message::{Message, message};

/// Gives each code its name, and the string `word-NAME` from the language files.
macro_rules! codes {
    ($($code:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
        pub enum Code {
            $($code,)*
        }

        impl Code {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$code,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$code => $name,)*
                }
            }

            pub(super) fn word(self) -> Message {
                match self {
                    $(Self::$code => message!(concat!("word-", $name)),)*
                }
            }
        }
    };
}

codes! {
    // Against a move.
    RisksTheEnd = "risks-the-end",
    LeavesCorner = "leaves-corner",
    MissesCorner = "misses-corner",
    StraysFromCorner = "strays-from-corner",
    LiftsHomeRow = "lifts-home-row",
    OpensHomeRow = "opens-home-row",
    ForcesBadMove = "forces-bad-move",
    TrapsTile = "traps-tile",
    BreaksChain = "breaks-chain",
    MissesChain = "misses-chain",
    MissesMerge = "misses-merge",
    MissesPair = "misses-pair",
    CoversTile = "covers-tile",
    StarvesHomeRow = "starves-home-row",
    MergesTooSoon = "merges-too-soon",
    TooTight = "too-tight",
    FewerPairs = "fewer-pairs",
    StrandsNewTile = "strands-new-tile",
    LosesRoom = "loses-room",
    CostsSafety = "costs-safety",
    CostsPoints = "costs-points",
    // In favour of a move.
    OnlyMove = "only-move",
    AvoidsTheEnd = "avoids-the-end",
    KeepsCorner = "keeps-corner",
    TakesCorner = "takes-corner",
    FillsHomeRow = "fills-home-row",
    KeepsHomeRow = "keeps-home-row",
    AvoidsBadMove = "avoids-bad-move",
    FreesTile = "frees-tile",
    KeepsChain = "keeps-chain",
    BuildsChain = "builds-chain",
    Merges = "merges",
    MakesPair = "makes-pair",
    MakesRoom = "makes-room",
    AvoidsHarm = "avoids-harm",
    NearsCorner = "nears-corner",
    LooksAhead = "looks-ahead",
}
