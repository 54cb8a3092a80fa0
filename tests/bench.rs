//! Tests `onikiri bench`. Its times vary between machines and are not checked, but its counts are exact.
#![cfg(target_os = "linux")]

mod support;

use support::window::{Desktop, SMALL};
use support::{Sandbox, json_lines};

#[test]
fn every_mode_keeps_within_its_budgets_of_draws_allocations_and_memory() {
    let (Some(desktop), sandbox) = (Desktop::start(), Sandbox::new()) else { return };
    let mut command = desktop.command(&sandbox, &format!("bench --json --egl {SMALL}"));
    let bench = json_lines(&command.env("MESA_GLES_VERSION_OVERRIDE", "3.0").output().unwrap()).remove(0);
    assert!(bench["driver"].as_str().unwrap().starts_with("OpenGL ES 3.0"), "{bench}");
    assert!(support::screens::modes().into_iter().all(|mode| bench["scenes"][mode].is_object()), "{bench}");
    assert!(bench["scenes"].as_object().unwrap().values().any(|scene| scene["last_frame_ms"].is_f64()), "{bench}");
    for figures in bench["scenes"].as_object().unwrap().values() {
        let scene = |name: &str| figures[name].as_f64().unwrap();
        assert!(
            scene("draw_calls") <= 8.0 && scene("overdraw") <= 4.0 && scene("allocations_per_frame") == 0.0,
            "{bench}"
        );
        assert!(scene("heap_mb") + scene("texture_mb") <= 50.0, "{bench}");
    }
}
