//! The app around the modes: screens, settings, scores, goals and stored files. It is handed the list of modes, and
//! names none.

pub mod any_mode;
pub mod app;
pub mod atlas_request;
pub mod bench;
pub mod button;
pub mod context;
mod curtain;
mod curtain_picture;
pub mod either_view;
mod frame_log;
pub mod game;
pub mod goal;
pub mod goals;
pub mod headless;
mod hillside;
mod job_queue;
pub mod launch;
pub mod layout;
pub mod mission;
pub mod mode;
pub mod mode_info;
pub mod notice;
pub mod painter;
pub mod playback;
pub mod player_rank;
mod press;
mod ranks;
pub mod report;
mod rope;
pub mod save;
pub mod screen;
pub mod screens;
pub mod script;
pub mod setup;
pub mod simulation;
mod stack;
pub mod system;
mod tap_guard;
pub mod today;
mod turn_request;
pub mod view;
pub mod waiting;
#[cfg(not(web))]
pub mod worker;
