//! Starts a private X display, and controls its mouse and keyboard.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::Sandbox;
use super::picture::Picture;
use super::process::Process;
use super::screens::{END_RUN, ROAD, plaque, says_tap, shows_pause, shows_results, shows_title};

/// At this size a pixel is one interface unit.
pub const SMALL: &str = "--size 640x360 --density 1";

/// Drawing in software takes every core, so these tests take turns.
pub(super) static TURN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    pub display: String,
    _server: Process,
    _turn: MutexGuard<'static, ()>,
}

/// Returns whether the tools are installed. If one is missing the test is skipped, except under `./dev test`, which
/// installs them and so treats that as a failure.
pub fn has_tools(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| Command::new(tool).arg("-help").output().is_err()) else {
        return true;
    };
    assert!(std::env::var_os("ONIKIRI_REQUIRE_WINDOW").is_none(), "{missing} is missing");
    eprintln!("skipped: this test needs {missing}");
    false
}

impl Desktop {
    /// Starts the display, or returns `None` if a tool is missing.
    pub fn start() -> Option<Self> {
        has_tools(&["Xvfb", "xdotool", "import", "setxkbmap"]).then_some(())?;
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let mut server =
            Process(Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Some(Self { display: format!(":{number}"), _server: server, _turn: turn })
    }

    pub fn command(&self, sandbox: &Sandbox, arguments: &str) -> Command {
        let mut command = sandbox.command(arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    /// Starts the game, and gives it the focus as a window manager would.
    pub fn open(&self, sandbox: &Sandbox, arguments: &str) -> Process {
        self.launch(self.command(sandbox, arguments))
    }

    pub fn launch(&self, mut command: Command) -> Process {
        let game = Process(command.spawn().unwrap());
        self.xdotool("search --sync --onlyvisible --name Onikiri windowmove 0 0 windowfocus --sync");
        game
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("timeout");
        xdotool.args(["30", "xdotool"]).args(arguments.split(' ')).env("DISPLAY", &self.display);
        assert!(xdotool.output().unwrap().status.success(), "xdotool {arguments}");
    }

    pub fn set_layout(&self, layout: &str) {
        assert!(Command::new("setxkbmap").args(["-display", &self.display, layout]).status().unwrap().success());
    }

    pub fn click(&self, [x, y]: [u32; 2]) {
        self.xdotool(&format!("mousemove {x} {y} click 1"));
    }

    /// What is on the display now.
    pub fn look(&self) -> Picture {
        let mut import = Command::new("import");
        Picture::decode(
            &import.args(["-display", &self.display, "-silent", "-window", "root", "png24:-"]).output().unwrap().stdout,
        )
    }

    pub fn wait_to_see(&self, what: &str, is_there: impl Fn(&Picture) -> bool) {
        wait_for(what, || is_there(&self.look()));
    }

    /// From the title into a newcomer's lesson, as far as its second prompt.
    pub fn make_the_first_cut(&self) {
        self.wait_to_see("the title", shows_title);
        self.click(plaque("run"));
        self.wait_to_see("the lesson's prompt", says_tap);
        self.click(ROAD);
        self.wait_to_see("the cut", |picture| !says_tap(picture));
        self.wait_to_see("the second prompt", says_tap);
    }

    pub fn end_the_paused_game(&self) {
        wait_for("End game to answer", || {
            self.click(END_RUN);
            !shows_pause(&self.look())
        });
        self.wait_to_see("the results", shows_results);
    }
}

pub fn wait_for(what: &str, mut has_happened: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !has_happened() {
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        sleep(Duration::from_millis(100));
    }
}
