use std::fs;
use std::process::{Child, Command, ExitStatus};
use std::thread::sleep;
use std::time::Duration;

use super::window::wait_for;

/// A child process that is killed when this value is dropped.
pub struct Process(pub Child);

impl Process {
    /// Divides the process's CPU time by the real time, so a busy machine can only lower the result.
    pub fn share_of_a_core(&self) -> f64 {
        let before = self.cpu_seconds();
        sleep(Duration::from_secs(3));
        (self.cpu_seconds() - before) / 3.0
    }

    /// Takes a name such as `TERM`.
    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("sh").args(["-c", &format!("kill -s {name} {}", self.0.id())]).status().unwrap().success()
        );
    }

    pub fn wait_for_its_end(&mut self) -> ExitStatus {
        wait_for("the process to end", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }

    fn cpu_seconds(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.0.id())).unwrap();
        let user_and_system = stat.rsplit(')').next().unwrap().split(' ').skip(12).take(2);
        user_and_system.map(|hundredths| hundredths.parse::<f64>().unwrap() / 100.0).sum()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// Returns the same command, started through another program such as `nohup`.
pub fn by_way_of(starter: &[&str], command: &Command) -> Command {
    let mut whole = Command::new(starter[0]);
    whole.args(&starter[1..]).arg(command.get_program()).args(command.get_args());
    whole.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => whole.env(name, value),
            None => whole.env_remove(name),
        };
    }
    whole
}
