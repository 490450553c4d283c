//! The formats that can be written.

use std::path::Path;

use crate::text::{Message, msg};

/// A format that a maze can be saved in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Format {
    /// 0 and 1 between spaces
    #[default]
    #[value(alias = "01", alias = "txt", alias = "digits")]
    Text,
    /// # and . with S and E
    #[value(alias = "#", alias = "ascii")]
    Hash,
    /// 0 and 1 between commas
    Csv,
    /// JSON with the ends and the move rule
    Json,
    /// A Moving AI map
    #[value(name = "map", alias = "movingai", alias = "moving-ai")]
    MovingAi,
    /// A picture that reads back
    Png,
    /// A drawing to look at or print
    Svg,
}

impl Format {
    pub const ALL: &[Self] = &[
        Self::Text,
        Self::Hash,
        Self::Csv,
        Self::Json,
        Self::MovingAi,
        Self::Png,
        Self::Svg,
    ];
    /// Those that can hold a rice board.
    pub const FOR_RICE: &[Self] = &[Self::Text, Self::Csv, Self::Json];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Text | Self::Hash => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::MovingAi => "map",
            Self::Png => "png",
            Self::Svg => "svg",
        }
    }

    /// The name to show in a menu.
    pub fn title(self) -> Message {
        match self {
            Self::Text => msg!("format-text"),
            Self::Hash => msg!("format-hash"),
            Self::Csv => msg!("format-csv"),
            Self::Json => msg!("format-json"),
            Self::MovingAi => msg!("format-moving-ai"),
            Self::Png => msg!("format-png"),
            Self::Svg => msg!("format-svg"),
        }
    }

    /// The format that a file of this name should be written in, if its extension says.
    pub fn for_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        let mut formats = Self::ALL.iter().copied();
        formats.find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
