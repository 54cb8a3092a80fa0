//! `onikiri screenshot`.

use std::fs;

use anyhow::{Context, Result, bail};

use super::arguments::{ScreenName, Screenshot, Subject, SystemOptions};
use super::exit::{cannot_write, exit_if_failed};
use super::options::write_replay;
use crate::engine::graphics::strings::Language;
use crate::engine::input::{Input, Key};
use crate::engine::render::Quads;
use crate::engine::sim::Seed;
use crate::modes::MODES;
use crate::platform::desktop;
use crate::shell::any_mode::AnyMode;
use crate::shell::headless::Headless;
use crate::shell::launch::{Launch, Player};
use crate::shell::save::Location;
use crate::shell::screen::{Route, Sharing, boxed};
use crate::shell::screens::credits::Credits;
use crate::shell::screens::device::DevicePage;
use crate::shell::screens::goals::GoalList;
use crate::shell::screens::missions::MissionList;
use crate::shell::screens::outfit::OutfitMenu;
use crate::shell::screens::settings::SettingsMenu;
use crate::shell::screens::timing::Timing;
use crate::shell::system::{SystemReply, SystemRequest};

/// The default time at which the pause screen is shown. By then the game has something to see.
const PAUSE_SECONDS: f64 = 2.5;
/// The default time for a mode's own screen, which may be a scene that ends by itself after a few seconds.
const NAMED_SCREEN_SECONDS: f64 = 3.0;
/// The results screen runs for this long, so that its last rank stamp has appeared.
const SETTLE_SECONDS: f64 = 8.0;

pub fn run(shot: Screenshot, system: &SystemOptions) -> Result<()> {
    let mut app = play_to_the_frame(&shot, system)?.app;
    desktop::with_renderer(system.egl, move |renderer| {
        let request = app.art_needed();
        let (atlas, pages) = request.paint();
        renderer.replace_pages(pages);
        app.set_atlas(request, atlas);
        let mut frame = Quads::new();
        app.take_a_picture(&mut frame, |frame, size| renderer.capture(frame, size));
        let png = match app.take_requests().pop() {
            Some(SystemRequest::Share { mut files, .. }) => files.remove(0).bytes,
            _ => {
                app.draw(&mut frame);
                renderer.capture(&frame, app.context().viewport.display.size).to_png()
            }
        };
        exit_if_failed(fs::write(&shot.out, png).with_context(|| cannot_write(&shot.out)));
        app.end_game();
        exit_if_failed(write_replay(&mut app, shot.run.record.as_deref()));
    })
}

/// Plays up to the frame that is wanted. If the subject is a screen, it is shown for the mode.
fn play_to_the_frame(shot: &Screenshot, system: &SystemOptions) -> Result<Headless> {
    let Screenshot { subject, mode, run: ref options, .. } = *shot;
    let has_it = |mode: &&AnyMode| match subject {
        Subject::NamedScreen(name) => mode.named_screen(name).is_some(),
        Subject::Mode(_) | Subject::Screen(_) => true,
    };
    let mode = match subject {
        Subject::Mode(_) if mode.is_some() => bail!("--mode is for a screen, and this is a mode already"),
        Subject::Mode(mode) => mode,
        _ => mode.or(MODES.iter().find(has_it)).filter(has_it).context("that mode has no such screen")?,
    };
    let script = options.script()?;
    // The game gets no time limit, so that at `--seconds` it is drawn still in play.
    let launch = Launch { limit: None, ..options.repeatable_launch(mode)? };
    let (storage, entropy) = (Location::ReadOnly(system.data_folder()?), Seed(options.seed.unwrap_or(1)));
    let mut app = system.app(storage, entropy, Language::english())?;
    if options.taps.is_some() {
        app.context_mut().expect_a_script();
    }
    match subject {
        Subject::Mode(_) => app.start(launch)?,
        Subject::NamedScreen(name) => {
            let screens = mode.named_screen(name).map(|open| open(app.context()));
            app.open([(mode.menu)(launch.board)].into_iter().chain(screens.into_iter().flatten()));
        }
        Subject::Screen(screen) => match screen {
            ScreenName::Title => {}
            ScreenName::Rules => app.open([(mode.menu)(launch.board)]),
            ScreenName::Scores => app.open([(mode.scores)(launch.board, None)]),
            ScreenName::Settings => app.open([boxed(SettingsMenu)]),
            ScreenName::Goals => app.open([boxed(GoalList)]),
            ScreenName::Outfit => app.open([boxed(OutfitMenu::default())]),
            ScreenName::Missions => app.open([boxed(MissionList::default())]),
            ScreenName::Timing => app.open([boxed(SettingsMenu), boxed(Timing::new(0.0))]),
            ScreenName::Device => app.open([boxed(SettingsMenu), boxed(DevicePage::new(app.context()))]),
            ScreenName::Credits => app.open([boxed(SettingsMenu), boxed(Credits::default())]),
            ScreenName::Lesson => {
                app.start(Launch { board: mode.info.lesson_board(), lesson: true, player: Player::Person, ..launch })?
            }
            ScreenName::Friends => app.go_to(Route::Sharing(Sharing::Friends)),
            ScreenName::Backup => app.go_to(Route::Sharing(Sharing::Backup)),
            ScreenName::Results | ScreenName::Share | ScreenName::Poster => {
                app.start(Launch { record: true, ..options.repeatable_launch(mode)? })?
            }
            ScreenName::Pause => app.start(launch)?,
        },
    }

    shot.paste.iter().for_each(|text| app.reply(SystemReply::Received(text.clone())));

    let mut headless = Headless::new(app, script, options.fps);
    match subject {
        Subject::Screen(ScreenName::Pause) => {
            headless.skip_to(options.seconds.unwrap_or(PAUSE_SECONDS));
            headless.app.input(Input::Suspend { may_be_killed: false });
        }
        Subject::Screen(ScreenName::Results) => {
            headless.play_out();
            headless.skip_to(headless.app.context().now + SETTLE_SECONDS);
        }
        Subject::Screen(screen @ (ScreenName::Share | ScreenName::Poster)) => {
            headless.play_out();
            headless.app.go_to(Route::Sharing(Sharing::Game));
            headless.skip_to(headless.app.context().now + SETTLE_SECONDS);
            if screen == ScreenName::Poster {
                headless.app.input(Input::Key(Key::Confirm, headless.app.context().now));
            }
        }
        Subject::NamedScreen(_) if options.taps.is_none() => {
            headless.skip_to(options.seconds.unwrap_or(NAMED_SCREEN_SECONDS));
        }
        _ => headless.skip_to(options.seconds()),
    }
    Ok(headless)
}
