//! Sky Hunt on the command line.

use serde_json::json;

use crate::support::{Sandbox, events};

#[test]
fn sky_hunt_prints_its_trials_launches_hits_and_escapes() {
    let lines = Sandbox::new().json("simulate sky --bot human --seed 2");
    let fields = |event| {
        let mut names = Vec::from_iter(events(&lines, event).next().unwrap().as_object().unwrap().keys().cloned());
        names.sort();
        names.join(" ")
    };
    assert_eq!(
        ["trial", "launch", "hit", "escape", "result"].map(fields),
        [
            "event round t trial",
            "angle event kind speed t",
            "event kind points t",
            "event lives t",
            "event hash hits outcome rank round score shots t"
        ]
    );
    let points: Vec<_> = events(&lines, "hit").map(|hit| hit["points"].as_u64().unwrap()).collect();
    let (result, misses) = (lines.last().unwrap(), events(&lines, "miss").count());
    let expected = json!([points.iter().sum::<u64>(), points.len(), points.len() + misses, "lost"]);
    assert_eq!(json!([result["score"], result["hits"], result["shots"], result["outcome"]]), expected);
}

#[test]
fn invasion_prints_its_kinds_chains_rescues_and_mother_ships_and_only_when_it_is_asked_for() {
    let sandbox = Sandbox::new();
    let lines = sandbox.json("simulate sky --rules invasion --bot perfect --seconds 130 --record game.json");
    for kind in ["lantern", "shielded", "splitter", "abductor", "gold"] {
        assert!(events(&lines, "launch").any(|launch| launch["kind"] == kind), "{kind}");
    }
    let hits: Vec<_> =
        events(&lines, "hit").map(|hit| ["chain", "points"].map(|field| hit[field].as_u64().unwrap())).collect();
    assert!(hits[0][0] == 1 && hits.iter().any(|hit| hit[0] >= 5));
    let states: Vec<_> = events(&lines, "mothership").map(|line| line["state"].as_str().unwrap()).collect();
    assert_eq!([states[0], states[1], states[states.len() - 1]], ["arrives", "hit", "falls"]);
    let ships_points: u64 = events(&lines, "mothership").map(|line| line["points"].as_u64().unwrap()).sum();
    let (result, rescues) = (lines.last().unwrap(), events(&lines, "rescue").count());
    let expected = json!([hits.iter().map(|hit| hit[1]).sum::<u64>() + ships_points, hits.len(), rescues, 1]);
    assert!(rescues > 0);
    assert_eq!(json!([result["score"], result["hits"], result["rescues"], result["ships"]]), expected);
    assert_eq!(sandbox.result("replay game.json --check"), *result);

    let classic = ["", "--rules classic"].map(|rules| sandbox.result(&format!("simulate sky {rules} --bot human")));
    assert_eq!(classic[0], classic[1]);
}
