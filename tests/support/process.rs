use std::fs;
use std::process::Child;
use std::thread::sleep;
use std::time::Duration;

/// It is killed when it is dropped.
pub struct Process(pub Child);

impl Process {
    /// Counts the process's own time against the clock, so a busy machine can only lower it.
    pub fn share_of_a_core(&self) -> f64 {
        let before = self.cpu_seconds();
        sleep(Duration::from_secs(3));
        (self.cpu_seconds() - before) / 3.0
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
