//! Everything that a key can be bound to, with its default key and its name.

use crate::{
    maze::Direction,
    text::{Message, msg},
};

/// Declares [`Command`] from one table, so that none can lack a key, a name or a line in the help.
macro_rules! commands {
    ($($name:ident $chord:literal $label:expr;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(in crate::game) enum Command {
            Move(Direction),
            $($name,)*
        }

        impl Command {
            pub fn all() -> impl Iterator<Item = Self> {
                Direction::ALL.map(Self::Move).into_iter().chain([$(Self::$name),*])
            }

            pub(super) fn default_chord(self) -> &'static str {
                match self {
                    Self::Move(direction) => RING[direction.index()],
                    $(Self::$name => $chord,)*
                }
            }

            pub fn label(self) -> Message {
                match self {
                    Self::Move(direction) => direction.name(),
                    $(Self::$name => $label,)*
                }
            }
        }
    };
}

/// Physical keys, clockwise from East, so that they form a ring on every layout.
const RING: [&str; 8] = [
    "KeyD", "KeyC", "KeyX", "KeyZ", "KeyA", "KeyQ", "KeyW", "KeyE",
];

commands! {
    Auto "Space" msg!("do-auto");
    Blind "KeyB" msg!("do-blind");
    BlindKind "Shift+KeyB" msg!("do-blind-kind");
    Rice "KeyG" msg!("do-rice");
    Confirm "Enter" msg!("do-confirm");
    Back "Escape" msg!("do-back");
    New "KeyN" msg!("do-new");
    Retry "KeyR" msg!("do-retry");
    Undo "KeyU" msg!("do-undo");
    Redo "KeyY" msg!("do-redo");
    Hint "KeyH" msg!("do-hint");
    Flare "KeyF" msg!("do-flare");
    Solution "KeyV" msg!("do-solution");
    Corridors "KeyJ" msg!("do-corridors");
    Pause "KeyP" msg!("do-pause");
    Reverse "Shift+KeyP" msg!("do-reverse");
    StepForward "Period" msg!("do-step-forward");
    StepBack "Comma" msg!("do-step-back");
    NextBacktrack "Slash" msg!("do-next-backtrack");
    ToStart "Home" msg!("do-to-start");
    ToEnd "End" msg!("do-to-end");
    Slower "BracketLeft" msg!("do-slower");
    Faster "BracketRight" msg!("do-faster");
    FromExit "KeyT" msg!("do-from-exit");
    Lab "KeyI" msg!("do-lab");
    Predict "KeyO" msg!("do-predict");
    CopySteps "Ctrl+KeyC" msg!("do-copy-steps");
    CopyGrid "Ctrl+Shift+KeyC" msg!("do-copy-grid");
    Levels "KeyL" msg!("do-levels");
    Daily "Ctrl+KeyD" msg!("do-daily");
    Design "Ctrl+KeyN" msg!("do-design");
    Share "Ctrl+KeyK" msg!("do-share");
    Menu "KeyM" msg!("do-menu");
    Open "Ctrl+KeyO" msg!("do-open");
    Paste "Ctrl+KeyV" msg!("do-paste");
    Save "Ctrl+KeyS" msg!("do-save");
    Reload "F5" msg!("do-reload");
    Reread "Ctrl+KeyI" msg!("do-reread");
    Worksheet "Ctrl+KeyP" msg!("do-worksheet");
    Gif "Ctrl+KeyG" msg!("do-gif");
    Trace "Ctrl+KeyT" msg!("do-trace");
    Edit "F2" msg!("do-edit");
    Race "F3" msg!("do-race");
    Build "F4" msg!("do-build");
    Check "KeyK" msg!("do-check");
    ToolWall "Digit1" msg!("do-tool-wall");
    ToolFloor "Digit2" msg!("do-tool-floor");
    ToolMud "Digit3" msg!("do-tool-mud");
    ToolEntrance "Digit4" msg!("do-tool-entrance");
    ToolExit "Digit5" msg!("do-tool-exit");
    ToolMoreExits "Digit6" msg!("do-tool-more-exits");
    ZoomIn "Equal" msg!("do-zoom-in");
    ZoomOut "Minus" msg!("do-zoom-out");
    Fit "Digit0" msg!("do-fit");
    Panel "Backslash" msg!("do-panel");
    Fullscreen "F11" msg!("do-fullscreen");
    Settings "Ctrl+Comma" msg!("do-settings");
    Help "F1" msg!("do-help");
    Quit "Ctrl+KeyQ" msg!("do-quit");
}

impl Command {
    /// The name under which a rebinding is stored. Renaming a command would lose it.
    pub(super) fn id(self) -> String {
        format!("{self:?}")
    }

    /// Whether holding the key does it again and again.
    pub(super) fn repeats(self) -> bool {
        use Command::{Move, Redo, StepBack, StepForward, Undo, ZoomIn, ZoomOut};
        matches!(
            self,
            Move(_) | Undo | Redo | StepForward | StepBack | ZoomIn | ZoomOut
        )
    }
}
