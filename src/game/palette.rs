//! The colours of each theme, shared by the board and the overlay.

use bevy::color::Color;
use bevy_egui::egui::Color32;

use crate::store::Theme;

/// Every colour on screen, by what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Palette {
    pub surround: Color32,
    pub panel: Color32,
    pub control: Color32,
    pub outline: Color32,
    pub text: Color32,
    pub faint: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub bad: Color32,
    pub star: Color32,
    pub floor: Color32,
    pub wall: Color32,
    pub mud: Color32,
    pub unseen: Color32,
    /// Marks and numbers on the floor.
    pub ink: Color32,
    pub exit: Color32,
    pub path: Color32,
    /// Tiles that a search still holds.
    pub open: Color32,
    /// Tiles that a search is done with.
    pub closed: Color32,
    /// The best route, a hint, and whatever is pointed at.
    pub guide: Color32,
}

pub(super) const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

const DARK: Palette = Palette {
    surround: rgb(0x12_161F),
    panel: rgb(0x1A_202D),
    control: rgb(0x28_3144),
    outline: rgb(0x3A_465F),
    text: rgb(0xF0_F3F9),
    faint: rgb(0xA6_B1C7),
    accent: rgb(0x2F_62D9),
    good: rgb(0x52_D996),
    bad: rgb(0xFF_8585),
    star: rgb(0xFF_C83D),
    floor: rgb(0xF2_F4F8),
    wall: rgb(0x2F_62D9),
    mud: rgb(0xB9_8A58),
    unseen: rgb(0x1B_212E),
    ink: rgb(0x22_2A3B),
    exit: rgb(0x17_A567),
    path: rgb(0xE5_383B),
    open: rgb(0xFF_D98A),
    closed: rgb(0x8A_93A6),
    guide: rgb(0x0C_9F8E),
};

const LIGHT: Palette = Palette {
    surround: rgb(0xD3_DAE7),
    panel: rgb(0xF5_F7FB),
    control: rgb(0xE1_E6F0),
    outline: rgb(0xB4_BED1),
    text: rgb(0x14_1A27),
    faint: rgb(0x4D_5870),
    good: rgb(0x0B_7545),
    bad: rgb(0xB8_1F24),
    star: rgb(0xC9_8400),
    floor: rgb(0xFF_FFFF),
    unseen: rgb(0xBF_C8D9),
    closed: rgb(0xA3_ABBC),
    ..DARK
};

const HIGH_CONTRAST: Palette = Palette {
    surround: rgb(0x00_0000),
    panel: rgb(0x00_0000),
    control: rgb(0x26_2626),
    outline: rgb(0xFF_FFFF),
    text: rgb(0xFF_FFFF),
    faint: rgb(0xE3_E3E3),
    accent: rgb(0x00_38E0),
    floor: rgb(0xFF_FFFF),
    wall: rgb(0x00_2FD1),
    unseen: rgb(0x1C_1C1C),
    ink: rgb(0x00_0000),
    exit: rgb(0x00_803C),
    path: rgb(0xD1_0000),
    open: rgb(0xFF_E600),
    guide: rgb(0x00_7568),
    ..DARK
};

/// Nothing here sets red against green: the pairs differ along blue-orange and in lightness.
const COLOUR_BLIND: Palette = Palette {
    accent: rgb(0x00_68A8),
    good: rgb(0x7C_C8F5),
    bad: rgb(0xFF_B23E),
    wall: rgb(0x00_68A8),
    mud: rgb(0xB5_A27F),
    exit: rgb(0x3A_2A5E),
    path: rgb(0xD5_5E00),
    open: rgb(0xF5_E960),
    guide: rgb(0x2B_8FD6),
    ..DARK
};

impl Palette {
    pub const fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::HighContrast => &HIGH_CONTRAST,
            Theme::ColourBlind => &COLOUR_BLIND,
        }
    }
}

pub(super) fn to_bevy(colour: Color32) -> Color {
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    Color::srgba_u8(red, green, blue, alpha)
}

#[cfg(test)]
mod tests {
    use bevy::color::Luminance;

    use super::*;

    #[test]
    fn text_and_walls_meet_the_usual_contrast_ratios_in_every_theme() {
        let contrast = |a, b| {
            let [a, b] = [a, b].map(|colour| to_bevy(colour).luminance() + 0.05);
            a.max(b) / a.min(b)
        };
        for theme in Theme::ALL {
            let p = Palette::of(theme);
            for text in [p.text, p.faint, p.good, p.bad] {
                assert!(contrast(text, p.panel) >= 4.5, "{theme:?} {text:?}");
            }
            assert!(contrast(Color32::WHITE, p.accent) >= 4.5, "{theme:?}");
            assert!(contrast(p.wall, p.floor) >= 4.5, "{theme:?}");
        }
    }
}
