//! Controls the simulated phone that `./dev test` builds from `tests/phone`.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use serde::Deserialize;

use super::Sandbox;
use super::picture::Picture;
use super::process::Process;

/// This timeout is long enough for a phone that runs under qemu.
const PATIENCE: Duration = Duration::from_secs(300);
/// The milliseconds by which the clock moves while a test waits for something.
const STEP: u32 = 250;
const PANEL: [u32; 2] = [640, 360];

/// Drawing in software takes every core, so these tests take turns.
static TURN: Mutex<()> = Mutex::new(());

/// The state that the phone reports after each order, which is a command sent to `Phone.java`.
#[derive(Debug, Default, Deserialize)]
pub struct State {
    /// Whether the Activity exists.
    pub open: bool,
    pub frames: u32,
    /// Whether the latest surface was put on the screen with no frame on it.
    pub flashed: bool,
    /// The orientation that the Activity asks for, as Android's constant.
    pub orientation: u8,
    pub screen_on: bool,
    /// The vibrations since the Activity was made, as Android's constants.
    pub haptics: Vec<u8>,
    pub system_ui: u32,
    pub display_mode: u32,
    pub frame_rate: f32,
    /// Whether the game holds the audio focus.
    pub focus: bool,
    pub streams: u32,
    pub surface: [u32; 2],
    /// The uptime at which the game drew the frame that is on the screen, on a display that queues frames.
    pub shown_drawn_at: u32,
    /// The nanoseconds of CPU that the last frame took, outside GL.
    pub frame_cpu: u32,
    pub is_low_latency: bool,
    pub buffered_bursts: u32,
    /// The loudest sample since the previous order.
    pub peak: f32,
    pub uptime: u32,
    /// Whether a device that has a delay is playing.
    pub is_delayed: bool,
    /// The uptime at which the latest sound begins at the ear, on a device that has a delay.
    pub last_onset: u32,
    /// What is in front of the game: `keyboard`, the end of an action's name such as `CHOOSER`, or nothing.
    pub front: String,
    pub answer: String,
}

/// A simulated phone. Dropping it kills the process without warning, as Android does.
pub struct Phone {
    pub state: State,
    pub process: Process,
    panel: [u32; 2],
    answers: Receiver<String>,
    photograph: PathBuf,
    logcat: PathBuf,
    _turn: MutexGuard<'static, ()>,
}

impl Phone {
    /// The sandbox is the app's files folder.
    pub fn boot(sandbox: &Sandbox, api_level: u8) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let (photograph, logcat) = (sandbox.path("photograph"), sandbox.path("logcat"));
        let mut command = Command::new(std::env::var_os("ONIKIRI_PHONE").expect("run this by ./dev test --phone"));
        command.arg(sandbox.path("")).args([api_level.into(), PANEL[0], PANEL[1], 1].map(|number| number.to_string()));
        command.current_dir(sandbox.path("")).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = Process(command.stderr(File::create(&logcat).unwrap()).spawn().unwrap());
        let (lines, (sender, answers)) = (BufReader::new(process.0.stdout.take().unwrap()).lines(), mpsc::channel());
        thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { state: State::default(), process, panel: PANEL, answers, photograph, logcat, _turn: turn }
    }

    /// Sends one of the orders that `Phone.java` and `OtherApps.java` list. `-Xcheck:jni` prints its warnings among the answers, so a
    /// warning fails the test.
    pub fn order(&mut self, order: &str) -> &State {
        self.state = self.try_order(order).unwrap_or_else(|fault| panic!("{order}: {fault}\n{}", self.logcat()));
        &self.state
    }

    pub fn try_order(&mut self, order: &str) -> Result<State, String> {
        writeln!(self.process.0.stdin.as_mut().unwrap(), "{order}").map_err(|error| error.to_string())?;
        let answer = self.answers.recv_timeout(PATIENCE).map_err(|error| error.to_string())?;
        serde_json::from_str(&answer).map_err(|_| answer)
    }

    pub fn logcat(&self) -> String {
        fs::read_to_string(&self.logcat).unwrap()
    }

    /// Advances the game's clock, which no other order does.
    pub fn wait(&mut self, milliseconds: u32) -> &State {
        self.order(&format!("wait {milliseconds}"))
    }

    /// From now on the display refreshes by the clock, at this rate at most, and frames wait in its queue. The GPU
    /// takes this many milliseconds over a frame at full size.
    pub fn queue_frames(&mut self, fastest_rate: u32, gpu_time: u32) {
        self.order(&format!("queue {fastest_rate} {gpu_time}"));
        self.wait(100);
    }

    /// Lets the display refresh, and returns how old the frame that it then shows is, in milliseconds.
    pub fn next_frame(&mut self) -> u32 {
        let shown = self.state.shown_drawn_at;
        assert!((0..1000).any(|_| self.wait(1).shown_drawn_at != shown), "no frame came");
        self.state.uptime - self.state.shown_drawn_at
    }

    /// Turns the phone by a quarter.
    pub fn turn(&mut self) {
        self.panel.reverse();
        self.order("turn");
    }

    pub fn touch(&mut self, what: &str, finger: u8, [x, y]: [u32; 2]) {
        self.order(&format!("touch {what} {finger} {x} {y} 0"));
    }

    pub fn tap(&mut self, point: [u32; 2]) {
        self.touch("down", 0, point);
        self.touch("up", 0, point);
    }

    /// Returns a picture of the whole screen. A smaller window is at the bottom left of it.
    pub fn look(&mut self) -> Picture {
        self.order(&format!("look {}", self.photograph.display()));
        let rgba = fs::read(&self.photograph).unwrap();
        let pixels = rgba.chunks(4 * self.panel[0] as usize).rev().flat_map(|row| row.chunks(4));
        Picture { size: self.panel, rgb: pixels.flat_map(|pixel| &pixel[..3]).copied().collect() }
    }

    /// Advances the clock until `has_happened`. Use it for work that also takes real time, such as painting the art or
    /// opening a sound device.
    pub fn wait_for(&mut self, what: &str, has_happened: impl Fn(&mut Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !has_happened(self) {
            assert!(Instant::now() < deadline, "gave up waiting for {what}: {:?}\n{}", self.state, self.logcat());
            self.wait(STEP);
        }
    }

    pub fn wait_to_see(&mut self, what: &str, is_there: impl Fn(&Picture) -> bool) {
        self.wait_for(what, |phone| is_there(&phone.look()));
    }

    pub fn wait_to_hear(&mut self, what: &str) {
        self.wait(0);
        self.wait_for(what, |phone| {
            // A sound device opens in real time. If the clock ran ahead of it, the sound would be over by then.
            thread::sleep(Duration::from_millis(STEP.into()));
            phone.state.peak > 0.02
        });
    }
}
