//! The build for Windows, under Wine.

use std::fs;
use std::process::{Command, Stdio};

use crate::SPEAKER;
use crate::support::screens::*;
use crate::support::window::{Desktop, SMALL, wait_for};
use crate::support::{Sandbox, json_lines, replay_fixtures};

const GAME: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/target/phone/x86_64-pc-windows-gnu/phone/onikiri.exe");

/// A new Windows installation, in a temporary folder.
struct Wine {
    sandbox: Sandbox,
    desktop: Desktop,
}

impl Wine {
    fn start() -> Self {
        let wine = Self { sandbox: Sandbox::new(), desktop: Desktop::start().expect("run ./dev test --everywhere") };
        assert!(wine.command("wineboot").arg("--init").stderr(Stdio::null()).status().unwrap().success());
        wine
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.sandbox.path("")).env("WINEPREFIX", self.sandbox.path("wine"));
        // Wine would otherwise offer to download .NET and a browser, and add entries to the user's menus.
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command.env("DISPLAY", &self.desktop.display).env("WINEDEBUG", "-all").env("USER", "player");
        command.env("ALSA_CONFIG_PATH", SPEAKER);
        command
    }

    fn game(&self, arguments: &str) -> Command {
        let mut command = self.command("wine");
        command.arg(GAME).args(arguments.split_whitespace());
        command
    }
}

impl Drop for Wine {
    /// Ends this installation's background programs, which would go on writing to its folder.
    fn drop(&mut self) {
        self.command("wineserver").arg("--kill").status().ok();
    }
}

#[test]
#[ignore = "needs the build for Windows and Wine: ./dev test --everywhere"]
fn a_run_is_played_to_its_results_and_stored_in_the_users_folder() {
    let wine @ Wine { sandbox, desktop } = &Wine::start();
    let mut game = desktop.launch(wine.game(SMALL));
    desktop.make_the_first_cut();
    desktop.click(PAUSE);
    desktop.wait_to_see("the pause", shows_pause);
    desktop.end_the_paused_game();
    wait_for("Escape to leave", || {
        desktop.xdotool("key Escape");
        game.0.try_wait().unwrap().is_some_and(|status| status.success())
    });

    let scores = json_lines(&wine.game("scores --json").output().unwrap()).remove(0);
    assert_eq!(scores["run/festival"]["top"][0]["kills"], 1);
    let profile = sandbox.path("wine/drive_c/users/player/AppData/Roaming/onikiri/profile.json");
    fs::copy(profile, sandbox.path("profile.json")).unwrap();
    assert_eq!(sandbox.result("scores --json"), scores);
}

#[test]
#[ignore = "needs the build for Windows and Wine: ./dev test --everywhere"]
fn recorded_games_give_the_same_results_as_on_linux() {
    let (wine, check) = (Wine::start(), "replay game.json --check");
    for name in replay_fixtures() {
        wine.sandbox.copy_fixture(&name, "game.json");
        assert_eq!(json_lines(&wine.game(check).output().unwrap()), wine.sandbox.json(check), "{name}");
    }
}
