//! The grammar of the command line. Doc comments here are its `--help`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::{Args, Parser, Subcommand, ValueEnum};
use glam::{UVec2, uvec2};

use crate::engine::graphics::strings::{LANGUAGES, Language};
use crate::shell::save::Replay;
use crate::shell::{MODES, Mode};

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
        mode: &'static Mode,
        #[command(flatten)]
        run: RunOptions,
    },
    /// Play with no window or sound device, and print the events as JSON Lines
    Simulate {
        #[arg(value_parser = mode)]
        mode: &'static Mode,
        #[command(flatten)]
        run: RunOptions,
        /// Write the mix to this file
        #[arg(long, value_name = "FILE")]
        wav: Option<PathBuf>,
    },
    /// Draw the frame at --seconds with the real renderer
    Screenshot {
        /// A mode, or title, rules, scores, settings, lesson, pause, results, upgrades, bestiary, levels, editor, goals,
        /// outfit, timing or credits
        #[arg(value_name = "MODE|SCREEN", value_parser = subject)]
        subject: Subject,
        /// The mode that a screen is shown for [default: the first that has it]
        #[arg(long, value_parser = mode)]
        mode: Option<&'static Mode>,
        /// The PNG file to write
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
        #[command(flatten)]
        run: RunOptions,
    },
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
    /// Measure start-up and the heaviest scene of each mode
    Bench {
        /// As one JSON object
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args)]
#[command(allow_negative_numbers = true)]
pub struct RunOptions {
    /// Fix the run [default: today's for the daily run, a fresh one for play, else 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The mode's rule set: for run, classic (the default), festival, endless or daily; for keep, samurai (the default) or
    /// archer. The others have only classic
    #[arg(long, value_name = "R")]
    pub rules: Option<String>,
    /// A built-in level's number or a level file, for a mode that has levels [default: 1]. For keep, a stage to play
    /// alone
    #[arg(long, value_name = "L")]
    pub level: Option<PathBuf>,
    /// Who plays [default: you for play, else idle]
    #[arg(long, value_name = "B", conflicts_with = "taps")]
    pub bot: Option<BotName>,
    /// Touches in place of a bot, one a line: SECONDS, SECONDS X Y, or SECONDS down|move|up ID X Y
    #[arg(long, value_name = "FILE")]
    pub taps: Option<PathBuf>,
    /// Deliver those touches this late, with their true times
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
    /// The screen, in pixels
    #[arg(long, global = true, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    pub size: UVec2,
    /// Pixels per dp [default: the display's for a window, else 2]
    #[arg(long, global = true, value_name = "D", value_parser = |text: &str| within(text, 0.5_f32..=8.0))]
    pub density: Option<f32>,
    /// The unsafe edges, in pixels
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
    Masher,
    Idle,
}

#[derive(Clone, Copy)]
pub enum Subject {
    Mode(&'static Mode),
    Screen(ScreenName),
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum ScreenName {
    Title,
    Rules,
    Scores,
    Settings,
    Lesson,
    Pause,
    Results,
    Upgrades,
    Bestiary,
    Levels,
    Editor,
    Goals,
    Outfit,
    Timing,
    Credits,
}

pub fn listed<T: Display>(names: impl IntoIterator<Item = T>) -> String {
    names.into_iter().map(|name| name.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn mode(name: &str) -> Result<&'static Mode, String> {
    Mode::named(name).ok_or_else(|| format!("the modes are: {}", listed(MODES.iter().map(|mode| mode.name))))
}

fn subject(name: &str) -> Result<Subject, String> {
    ScreenName::from_str(name, false).map(Subject::Screen).or_else(|_| {
        let screens = ScreenName::value_variants().iter().filter_map(ValueEnum::to_possible_value);
        let screens = listed(screens.map(|screen| screen.get_name().to_owned()));
        mode(name).map(Subject::Mode).map_err(|modes| format!("{modes}; the screens are: {screens}"))
    })
}

fn language(tag: &str) -> Result<&'static Language, String> {
    Language::find(tag)
        .ok_or_else(|| format!("the languages are: {}", listed(LANGUAGES.iter().map(|known| known.code))))
}

fn within<T: FromStr + PartialOrd + Display>(text: &str, range: RangeInclusive<T>) -> Result<T, String> {
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| format!("expected a number from {} to {}", range.start(), range.end()))
}

fn size(text: &str) -> Result<UVec2, String> {
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or("expected a width and a height, such as 1280x720")?;
    Ok(uvec2(within(width, 160..=8192)?, within(height, 160..=8192)?))
}

fn insets(text: &str) -> Result<[f32; 4], String> {
    let edges = text.split(',').map(|edge| within(edge, 0.0..=8192.0)).collect::<Result<Vec<_>, _>>()?;
    edges.try_into().map_err(|_| "expected four edges, such as 90,0,0,48".into())
}
