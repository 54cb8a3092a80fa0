//! The two moments of a person's game that involve its files: continuing it, and ending it.

use std::time::{Duration, Instant};

use anyhow::Result;

use super::phone::{FRAMES_PER_SECOND, PHONE, app_on};
use super::times::percentile;
use crate::engine::render::Quads;
use crate::engine::sim::Tick;
use crate::engine::storage::FileSystem;
use crate::platform::desktop::LOADING_SLICE;
use crate::platform::scheduling::make_this_thread_a_batch_thread;
use crate::shell::headless::Headless;
use crate::shell::launch::{Launch, Player};
use crate::shell::save::{Location, Replay};
use crate::shell::screen::Route;
use crate::shell::script::Script;

const TRIES: usize = 5;

pub struct StoredGame {
    /// How long the closed curtain waits for the game, on a display of 60 Hz.
    pub continuing: Duration,
    pub longest_frame_of_that: Duration,
    pub last_frame: Duration,
}

/// Continues a bot's game as a person would, from a second before its end, and then ends it on a real disk. Each time is
/// the median of several tries, each with an empty profile.
pub fn measure(launch: Launch) -> Result<StoredGame> {
    let limit = Some(Tick::nearest(record(launch.clone())?.result.t - 1.0));
    let player = Player::Continuing(record(Launch { limit, ..launch.clone() })?.into());
    let launch = Launch { player, limit: None, ..launch };
    let tries = (0..TRIES).map(|_| try_once(launch.clone())).collect::<Result<Vec<_>>>()?;
    let median = |time: fn(&StoredGame) -> Duration| percentile(tries.iter().map(time).collect(), 50);
    Ok(StoredGame {
        continuing: median(|it| it.continuing),
        longest_frame_of_that: median(|it| it.longest_frame_of_that),
        last_frame: median(|it| it.last_frame),
    })
}

fn try_once(launch: Launch) -> Result<StoredGame> {
    let folder = tempfile::tempdir()?;
    let app = app_on(PHONE, Location::On(&FileSystem, folder.path().into()));
    let mut app = app.saving_on_a_thread(make_this_thread_a_batch_thread);
    app.skip_the_curtain();
    app.go_to(Route::Play(launch));

    let (period, mut frame) = (Duration::from_secs(1) / FRAMES_PER_SECOND, Quads::new());
    let mut loading = Vec::new();
    while app.game().is_none() {
        let began = Instant::now();
        // The curtain has closed by the first of these frames.
        app.advance(1.0 + (period * loading.len() as u32).as_secs_f64());
        let slice = Instant::now();
        app.load(|| slice.elapsed() < LOADING_SLICE);
        app.draw(&mut frame);
        loading.push(began.elapsed());
    }

    let request = app.art_needed();
    let atlas = request.paint().0;
    app.set_atlas(request, atlas);
    for _ in 0..FRAMES_PER_SECOND {
        app.advance(app.context().now + period.as_secs_f64());
        app.draw(&mut frame);
    }
    let began = Instant::now();
    app.end_game();
    app.advance(app.context().now + period.as_secs_f64());
    app.draw(&mut frame);
    let last_frame = began.elapsed();
    app.context_mut().store.wait();
    Ok(StoredGame {
        continuing: loading.iter().map(|took| period.mul_f64(took.div_duration_f64(period).ceil())).sum(),
        longest_frame_of_that: loading.into_iter().max().unwrap_or_default(),
        last_frame,
    })
}

fn record(launch: Launch) -> Result<Replay> {
    let mut app = app_on(PHONE, Location::Nowhere);
    app.start(Launch { record: true, ..launch })?;
    let mut headless = Headless::new(app, Script::default(), FRAMES_PER_SECOND);
    headless.play_out();
    Ok(headless.app.game().expect("it has just been played").replay())
}
