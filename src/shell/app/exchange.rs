//! Passes the screens' requests to the system, and acts on what the system sends.

use super::App;
use crate::shell::system::{SystemReply, SystemRequest};

impl App {
    pub fn take_requests(&mut self) -> Vec<SystemRequest> {
        std::mem::take(&mut self.context.requests)
    }

    pub fn reply(&mut self, _reply: SystemReply) {}
}
