//! What only a phone asks of the app.

use super::game::App;
use super::view::Haptic;

impl App {
    /// The strongest since the last call.
    pub fn take_haptic(&mut self) -> Option<Haptic> {
        let haptic = self.run.as_mut().and_then(|run| run.session.take_haptic());
        haptic.max(self.sample_haptic.take()).filter(|_| self.settings.haptics)
    }

    /// The process may be killed without warning from now on. If it is, the next start scores the run as it stands.
    pub fn safeguard_run(&mut self) {
        if let Some(run) = &mut self.run {
            run.safeguard(&mut self.store, self.today);
        }
    }
}
