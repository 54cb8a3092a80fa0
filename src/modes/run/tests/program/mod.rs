//! Run on the command line.

mod charts;
mod journey;
mod sharing;
#[cfg(target_os = "linux")]
mod web;
#[cfg(target_os = "linux")]
mod window;

use serde_json::json;

use crate::support::{Sandbox, events};

#[test]
fn with_no_options_idle_falls_at_the_first_pack_and_nothing_is_stored() {
    let sandbox = Sandbox::new();
    let mut lines = sandbox.json("simulate run");
    let hash = lines[2].as_object_mut().unwrap().remove("hash").unwrap();
    assert!(hash.as_str().is_some_and(|hash| hash.len() == 16 && u64::from_str_radix(hash, 16).is_ok()));
    let expected = [
        json!({"t": 209.0 / 120.0, "event": "spawn", "pattern": "normal", "count": 1, "speed": 10.0}),
        json!({"t": 383.0 / 120.0, "event": "collision"}),
        json!({"t": 383.0 / 120.0, "event": "result", "score": 0, "kills": 0, "timing": 0, "rank": "fail", "outcome": "lost"}),
    ];
    assert_eq!(lines, expected);
    assert_eq!(std::fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn the_result_is_the_sum_of_its_cuts_and_saucers() {
    let lines = Sandbox::new().json("simulate run --bot human --rules festival --seed 9");
    let (mut score, mut kills, mut timing) = (0, 0, 0);
    for cut in events(&lines, "cut") {
        let count = cut["count"].as_u64().unwrap();
        let points =
            ["okay", "good", "great"].iter().position(|&grade| cut["grade"] == grade).map(|index| 1 << index).unwrap();
        assert_eq!(cut["blowout"].as_array().unwrap().len() as u64, count);
        (score, kills, timing) = (score + points * count, kills + count, timing + points);
    }
    let bonus: u64 = events(&lines, "hit").map(|hit| hit["points"].as_u64().unwrap()).sum();
    assert!(bonus > 0);
    let (result, score) = (lines.last().unwrap(), score + bonus);
    assert_eq!(json!([result["t"], result["outcome"]]), json!([90.0, "won"]));
    assert_eq!(json!([result["score"], result["kills"], result["timing"]]), json!([score, kills, timing]));
}
