//! The sound device's buffer.

use crate::support::Sandbox;
use crate::support::phone_steps::*;

#[test]
#[ignore = "needs the harness: ./dev test --phone"]
fn the_buffer_starts_at_two_bursts_and_gains_one_at_each_underrun() {
    let sandbox = Sandbox::new();
    let mut phone = at_title(&sandbox, ANDROID_15);
    phone.wait_to_hear("the title's music");
    assert_eq!((phone.state.is_low_latency, phone.state.buffered_bursts), (true, 2));
    for bursts in [3, 4] {
        phone.order("underrun");
        phone.wait_for("a larger buffer", |phone| phone.state.buffered_bursts >= bursts);
        phone.wait_to_hear("the music going on");
        assert_eq!(phone.state.buffered_bursts, bursts);
    }
}
