//! State and events in, sprites and sound cues out. Nothing here flows back into the rules.

pub mod alley;
pub mod art;
pub mod canvas;
pub mod cast;
pub mod colour;
pub mod conductor;
pub mod curtain;
pub mod gestures;
mod hud;
mod hush;
pub mod keep;
mod landscape;
mod mode;
pub mod motion;
pub mod outfit;
mod pad;
mod particles;
mod popups;
pub mod rect;
pub mod run;
mod saucers;
mod shake;
pub mod shrine;
pub mod sky;
mod stage;
pub mod strings;
mod tap;
mod teaching;
pub mod text;
pub mod title;
pub mod viewport;
pub mod widgets;

pub use mode::{BoardCard, Haptic, ModeCard, ModeView, Report, ReportStamp, Summary};
pub use tap::{Arrow, Finger, Key, PadKey, Phase, Source, Tap};
