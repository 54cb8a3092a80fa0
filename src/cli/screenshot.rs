//! `onikiri screenshot`.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::arguments::{RunOptions, ScreenName, Subject, SystemOptions};
use super::exit_if_failed;
use super::options::{cannot_write, write_replay};
use crate::engine::graphics::strings::Language;
use crate::engine::render::{Picture, Quads};
use crate::engine::sim::Seed;
use crate::platform::desktop;
use crate::shell::save::Store;
use crate::shell::{Headless, Launch, MODES, Mode, Player, Room, Screen};

/// When a game is paused, unless `--seconds` says: the first pack is on the road.
const PAUSE_SECONDS: f64 = 2.5;
/// Long enough for the last stamp to land.
const SETTLE_SECONDS: f64 = 8.0;

/// A screen is shown for `mode`.
pub fn run(
    subject: Subject,
    mode: Option<&'static Mode>,
    out: PathBuf,
    options: &RunOptions,
    system: &SystemOptions,
) -> Result<()> {
    let mut app = play_to_the_frame(subject, mode, options, system)?.app;
    let record = options.record.clone();
    desktop::with_renderer(system.egl, move |renderer| {
        let order = app.art_order();
        let (atlas, pages) = order.paint();
        renderer.replace_pages(&pages);
        app.dress(order, atlas);
        let mut frame = Quads::new();
        app.draw(&mut frame);
        let picture = renderer.capture(&frame, app.display().size);
        exit_if_failed(write_png(&picture, &out).with_context(|| cannot_write(&out)));
        app.end_run();
        exit_if_failed(write_replay(&mut app, record.as_deref()));
    })
}

/// Plays up to the frame that is wanted.
fn play_to_the_frame(
    subject: Subject,
    mode: Option<&'static Mode>,
    options: &RunOptions,
    system: &SystemOptions,
) -> Result<Headless> {
    let (mode, screen) = match subject {
        Subject::Mode(_) if mode.is_some() => bail!("--mode is for a screen, and this is a mode already"),
        Subject::Mode(mode) => (mode, None),
        Subject::Screen(screen) => {
            let has_it =
                |mode: &&Mode| room(screen).is_none_or(|room| mode.campaign.is_some_and(|it| it.rooms.contains(&room)));
            let mode = mode.or(MODES.iter().find(has_it)).filter(has_it).context("that mode has no such screen")?;
            (mode, Some(screen))
        }
    };
    let script = options.script()?;
    // The game is shown as it stands at `--seconds`, not stopped there.
    let launch = Launch { limit: None, ..options.repeatable_launch(mode)? };
    let mut app =
        system.app(Store::read_only(&system.data_folder()?), Seed(options.seed.unwrap_or(1)), Language::english())?;
    if options.taps.is_some() {
        app.expect_a_script();
    }
    let mut start = |launch| app.start(launch).map_err(anyhow::Error::msg);
    match screen {
        Some(ScreenName::Title) => {}
        Some(
            screen @ (ScreenName::Rules
            | ScreenName::Upgrades
            | ScreenName::Bestiary
            | ScreenName::Levels
            | ScreenName::Editor),
        ) => app.open_lobby(mode, room(screen).unwrap_or(Room::Map)),
        Some(ScreenName::Scores) => app.show(Screen::Scores(launch.board)),
        Some(ScreenName::Settings) => app.show(Screen::Settings),
        Some(ScreenName::Goals) => app.show(Screen::Goals),
        Some(ScreenName::Outfit) => app.show(Screen::Outfit),
        Some(ScreenName::Timing) => app.show(Screen::Timing),
        Some(ScreenName::Credits) => app.show(Screen::Credits { page: 0 }),
        Some(ScreenName::Lesson) => {
            start(Launch { board: mode.lesson_board(), lesson: true, player: Player::Touches, ..launch })?
        }
        Some(ScreenName::Results) => start(options.repeatable_launch(mode)?)?,
        Some(ScreenName::Pause) | None => start(launch)?,
    }

    let mut headless = Headless::new(app, script, options.fps);
    match screen {
        Some(ScreenName::Pause) => {
            headless.skip_to(options.seconds.unwrap_or(PAUSE_SECONDS));
            headless.app.set_suspended(true);
        }
        Some(ScreenName::Results) => {
            headless.play_out();
            headless.skip_to(headless.app.now() + SETTLE_SECONDS);
        }
        _ => headless.skip_to(options.seconds()),
    }
    Ok(headless)
}

/// The screens that only a lobby has.
fn room(screen: ScreenName) -> Option<Room> {
    match screen {
        ScreenName::Upgrades => Some(Room::Upgrades),
        ScreenName::Bestiary => Some(Room::Bestiary),
        ScreenName::Levels => Some(Room::Levels),
        ScreenName::Editor => Some(Room::Editor),
        _ => None,
    }
}

fn write_png(picture: &Picture, path: &Path) -> Result<()> {
    let mut encoder = png::Encoder::new(BufWriter::new(File::create(path)?), picture.size.x, picture.size.y);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.rgb)?;
    Ok(writer.finish()?)
}
