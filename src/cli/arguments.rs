//! The grammar of the command line. Doc comments here are its `--help`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow};
use clap::{Args, Parser, Subcommand, ValueEnum};
use glam::{UVec2, uvec2};

use crate::engine::audio::SoundRoute;
use crate::engine::graphics::strings::{LANGUAGES, Language};
use crate::modes::MODES;
use crate::shell::any_mode::AnyMode;
use crate::shell::mode_info::ModeInfo;
use crate::shell::save::Replay;

/// A one-tap samurai game. With no command, opens the title screen.
#[derive(Parser)]
#[command(name = "onikiri", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub system: SystemOptions,
}

#[derive(Subcommand)]
pub enum Command {
    /// Open a window straight into a run
    Play {
        #[arg(value_parser = mode)]
        mode: &'static AnyMode,
        #[command(flatten)]
        run: RunOptions,
    },
    /// Play with no window or sound device, and print the events as JSON Lines
    Simulate {
        #[arg(value_parser = mode)]
        mode: &'static AnyMode,
        #[command(flatten)]
        run: RunOptions,
        /// Write the game's sound to this WAV file
        #[arg(long, value_name = "FILE")]
        wav: Option<PathBuf>,
        /// Play as through a sound device that is this late and says so. --wav is then what the ear gets
        #[arg(long, value_name = "MS", default_value = "0", value_parser = |text: &str| within(text, 0.0..=1000.0 * SoundRoute::LONGEST_DELAY))]
        sound_delay: f64,
    },
    /// Draw the frame at --seconds with the real renderer
    Screenshot(Screenshot),
    /// Show a replay
    Replay {
        file: PathBuf,
        /// Play it with no window and print its result. Exit 1 if that differs from the recorded one, or 3 if it
        /// differs and older rules recorded it
        #[arg(long)]
        check: bool,
    },
    /// Print the score boards
    Scores {
        /// As one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Say whether a level can be played. Exit 1 if it cannot, naming the cause
    Check { file: PathBuf },
    /// Print the code of a replay, a level or a chart
    Share { file: PathBuf },
    /// Play what a code holds: a friend's stage beside his ghost, or a level
    Open {
        /// A code, a link, or a whole message that has one. With -, it is read from standard input
        #[arg(required = true)]
        code: Vec<String>,
        /// Write it to this file as a replay, a level or a chart, and open no window
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Write all the scores, progress, best games and levels to one file
    Backup {
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Merge a backup into what is stored. No score is lowered, and no level is replaced
    Restore { file: PathBuf },
    /// Measure start-up and the heaviest scene of each mode
    Bench {
        /// As one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
pub struct Screenshot {
    #[arg(value_name = "MODE|SCREEN", value_parser = subject, help = format!("A mode, or one of: {}", screen_names()))]
    pub subject: Subject,
    /// The mode that a screen is shown for [default: the first that has it]
    #[arg(long, value_parser = mode)]
    pub mode: Option<&'static AnyMode>,
    /// The PNG file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Paste this text into the game at the start, such as a friend's code
    #[arg(long, value_name = "TEXT")]
    pub paste: Option<String>,
    #[command(flatten)]
    pub run: RunOptions,
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RunOptions {
    /// The random seed [default: today's date for the daily rules, a fresh one for play, else 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    #[arg(long, value_name = "R", help = rules_help())]
    pub rules: Option<String>,
    /// A built-in level's number or a level file, for a mode that has levels
    #[arg(long, value_name = "L")]
    pub level: Option<PathBuf>,
    /// Who plays [default: you for play, else idle]
    #[arg(long, value_name = "B", conflicts_with = "taps")]
    pub bot: Option<BotName>,
    /// Touches in place of a bot, one a line: SECONDS, SECONDS X Y, or SECONDS down|move|up ID X Y
    #[arg(long, value_name = "FILE")]
    pub taps: Option<PathBuf>,
    /// Deliver the touches of --taps this late, with their true times
    #[arg(long, value_name = "MS", default_value = "0", value_parser = |text: &str| within(text, 0.0..=1000.0))]
    pub touch_delay: f64,
    /// The frame rate at which simulate and screenshot deliver touches
    #[arg(long, value_name = "N", default_value = "60", value_parser = |text: &str| within(text, 1_u32..=1000))]
    pub fps: u32,
    /// Stop after this many seconds [default: 3600]
    #[arg(long, value_name = "S", value_parser = |text: &str| within(text, 0.0..=Replay::MOST_SECONDS))]
    pub seconds: Option<f64>,
    /// Write a replay to this file
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Screen, sound and storage")]
pub struct SystemOptions {
    /// The screen's size, in pixels
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
    /// Pixels per dp [default: the display's for a window, else 2]
    #[arg(long, global = true, value_name = "D", value_parser = |text: &str| within(text, 0.5_f32..=8.0))]
    pub density: Option<f32>,
    /// The width of each edge that controls must keep out of, in pixels
    #[arg(long, global = true, value_name = "L,T,R,B", default_value = "0,0,0,0", value_parser = insets)]
    pub insets: [f32; 4],
    /// The language: en or zh [default: the one in the settings, or else the system's for a window and en otherwise]
    #[arg(long, global = true, value_name = "L", value_parser = language)]
    pub lang: Option<&'static Language>,
    /// Open no sound device
    #[arg(long, global = true)]
    pub mute: bool,
    /// Where files are stored [default: onikiri in the system's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// On Linux, draw through EGL and OpenGL ES, as Android does
    #[arg(long, global = true)]
    pub egl: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BotName {
    Perfect,
    Human,
    Novice,
    Masher,
    Idle,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Mode(&'static AnyMode),
    Screen(ScreenName),
    /// A screen that only some modes have.
    NamedScreen(&'static str),
}

/// The screens that exist whichever modes are built in.
#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ScreenName {
    Title,
    Rules,
    Scores,
    Settings,
    Lesson,
    Pause,
    Results,
    Goals,
    Missions,
    Outfit,
    Timing,
    Device,
    Credits,
    Friends,
    Backup,
    Share,
    /// The picture that Share sends.
    Poster,
}

pub fn listed<T: Display>(names: impl IntoIterator<Item = T>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

fn mode(name: &str) -> Result<&'static AnyMode> {
    let names = || listed(MODES.iter().map(|mode| mode.info.name()));
    AnyMode::find(MODES, name).with_context(|| format!("the modes are: {}", names()))
}

fn subject(name: &str) -> Result<Subject> {
    let named = || named_screens().find(|&known| known == name).map(Subject::NamedScreen);
    match ScreenName::from_str(name, false).ok().map(Subject::Screen).or_else(named) {
        Some(screen) => Ok(screen),
        None => mode(name).map(Subject::Mode).map_err(|modes| anyhow!("{modes}; the screens are: {}", screen_names())),
    }
}

fn named_screens() -> impl Iterator<Item = &'static str> {
    MODES.iter().flat_map(|mode| mode.named_screens).map(|&(name, _)| name)
}

fn screen_names() -> String {
    let shared = ScreenName::value_variants().iter().filter_map(ValueEnum::to_possible_value);
    listed(shared.map(|screen| screen.get_name().to_owned()).chain(named_screens().map(String::from)))
}

pub fn rule_set_names(mode: &ModeInfo) -> String {
    listed(mode.rule_sets.iter().map(|rule_set| rule_set.name))
}

fn rules_help() -> String {
    let choices = MODES.iter().map(|mode| format!("{}: {}", mode.info.name(), rule_set_names(mode.info)));
    format!("The mode's rule set, of which the first is the default ({})", choices.collect::<Vec<_>>().join("; "))
}

fn language(tag: &str) -> Result<&'static Language> {
    Language::find(tag)
        .with_context(|| format!("the languages are: {}", listed(LANGUAGES.iter().map(|known| known.code))))
}

fn within<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.with_context(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

fn size(text: &str) -> Result<UVec2> {
    let (width, height) =
        text.split_once(['x', 'X', '×']).context("expected a width and a height, such as 1280x720")?;
    Ok(uvec2(within(width, 160..=8192)?, within(height, 160..=8192)?))
}

fn insets(text: &str) -> Result<[f32; 4]> {
    let edges = text.split(',').map(|edge| within(edge, 0.0..=8192.0)).collect::<Result<Vec<_>>>()?;
    edges.try_into().map_err(|_| anyhow!("expected four edges, such as 90,0,0,48"))
}
