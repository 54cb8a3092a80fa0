//! Two windows on one disk play, save, fail to save and are killed, in any order.

use std::collections::BTreeMap;

use rand::RngExt;

use super::keep::keep;
use super::*;
use crate::engine::input::Key;
use crate::engine::rules::Finish;
use crate::engine::sim::Stream;
use crate::shell::save::{Best, Replay, Revision};

/// The best of each kind, where higher is better. A climb's merit is how long it has lasted.
type Bests = BTreeMap<String, i64>;

/// Its name says whether it was slowed, since neither kind may replace the other.
fn kind(name: &str, speed: GameSpeed) -> String {
    format!("{name} at full speed: {}", speed.is_full())
}

fn raise(bests: &mut Bests, name: String, merit: i64) {
    bests.entry(name).and_modify(|best| *best = merit.max(*best)).or_insert(merit);
}

fn raise_climb(bests: &mut Bests, game: &Replay) {
    raise(bests, format!("climb {}", Revision::of(game).id.0), (game.result.t * 1000.0) as i64);
}

/// What a new start would find. A climb that has been scored is as good as any that waits.
fn on_disk(disk: &'static MemoryDisk) -> Bests {
    let (store, mut bests) = (Store::open_on(disk, "data".into()), Bests::new());
    let profile = store.profile();
    let rows = profile.board("run", "classic").top.iter().chain(profile.unfinished.iter().map(|game| &game.entry));
    rows.for_each(|row| raise(&mut bests, "score".into(), row.tally.score.into()));
    profile
        .progress("alley")
        .finishes
        .values()
        .for_each(|it| raise(&mut bests, "time".into(), -i64::from(it.milliseconds)));
    for (name, best) in [("replay", Best::Score("run", "classic")), ("ghost", Best::Ghost("alley", 1))] {
        store
            .folder
            .best(best)
            .map(Result::unwrap)
            .for_each(|it| raise(&mut bests, kind(name, it.speed), best.merit(&it)));
    }
    store.folder.waiting("keep").into_iter().for_each(|(_, game)| raise_climb(&mut bests, &game.unwrap()));
    let scored = serde_json::json!(profile)["scored"].as_array().cloned().unwrap_or_default();
    let climbs: Vec<_> = scored.iter().filter(|game| game["mode"] == "keep").collect();
    climbs.iter().for_each(|game| raise(&mut bests, format!("climb {}", game["id"]), i64::MAX));
    assert_eq!(keep("archer").scores(profile).runs as usize, climbs.len(), "a climb was scored twice");
    bests
}

struct Window {
    person: Person,
    /// What it has earned, which must be on the disk once a save has worked.
    earned: Bests,
}

impl Window {
    fn open(disk: &'static MemoryDisk) -> Self {
        Self { person: Person::with_disk(disk), earned: Bests::new() }
    }

    fn is_climbing(&mut self) -> bool {
        self.person.app().run.as_ref().is_some_and(|run| run.launch.is_kept() && run.results.is_none())
    }

    fn act(&mut self, chance: &mut Stream) {
        if self.is_climbing() {
            return self.climb(chance);
        }
        let person = &mut self.person;
        match chance.random_range(0..6) {
            0 => person.choose_speed(chance.random()),
            1 => {
                person.run_with_cuts(chance.random_range(1..=2));
                let replay = person.app().replay().unwrap();
                raise(&mut self.earned, "score".into(), replay.result.tally.score.into());
                let best = board("classic").scores(person.app().store.profile()).best_at(replay.speed);
                if best.is_none_or(|best| best.tally == replay.result.tally) {
                    raise(&mut self.earned, kind("replay", replay.speed), replay.result.tally.score.into());
                }
            }
            2 => {
                person.app().start(alley::short_street()).unwrap();
                person.deliver(chance.random_range(0.0..2.0));
                let replay = person.app().replay().unwrap();
                let merit = -i64::from(replay.result.tally.counts[Finish::MILLISECONDS]);
                raise(&mut self.earned, "time".into(), merit);
                raise(&mut self.earned, kind("ghost", replay.speed), merit);
            }
            3 => person.app().start(Launch::new(keep("archer"))).unwrap(),
            _ => {
                person.app().run = None;
                person.app().show(Screen::Choice(keep("archer").mode));
                // One that has earned nothing leaves no trace when it is given up.
                let has_a_score = person.app().waiting.first().is_some_and(|game| game.tally().score > 0);
                if has_a_score && chance.random_ratio(1, 3) {
                    person.press(Action::Start(keep("archer")));
                    person.confirm();
                } else if person.sees("Continue") {
                    person.press(Action::Continue(0));
                    person.wait(3.0);
                }
            }
        }
    }

    fn climb(&mut self, chance: &mut Stream) {
        let person = &mut self.person;
        if person.screen() == Screen::Paused {
            person.press(Action::Resume);
            person.wait(1.6);
        }
        person.key(Key::Confirm);
        person.wait(chance.random_range(0.1..0.5));
        person.app().pause();
        let game = person.app().run.as_ref().unwrap().replay();
        if person.sees("will wait") {
            raise_climb(&mut self.earned, &game);
        }
        match chance.random_range(0..3) {
            0 => person.app().end_run(),
            1 if person.sees("will wait") => person.choose("Leave"),
            _ => {}
        }
    }
}

fn assert_holds(now: &Bests, owed: &Bests, story: &str) {
    for (name, merit) in owed {
        assert!(now.get(name) >= Some(merit), "{story}: {name} was {merit}, and is {:?}", now.get(name));
    }
}

#[test]
fn no_best_score_ghost_replay_or_waiting_game_is_lost() {
    for seed in 0..effort(16, 400) {
        let (disk, mut chance) = (storage::with_a_waiting_climb(), Seed(seed).stream("two windows"));
        let (mut windows, mut stored) = ([(); 2].map(|()| Window::open(disk)), on_disk(disk));
        for step in 0..30 {
            let (story, window) = (format!("seed {seed}, step {step}"), &mut windows[chance.random_range(0..2)]);
            let fate = chance.random_range(0..6);
            match fate {
                0 | 1 => disk.fill_after(chance.random_range(0..3)),
                2 => disk.freeze_after(chance.random_range(0..5)),
                _ => {}
            }
            window.act(&mut chance);
            disk.recover();
            if fate == 2 {
                *window = Window::open(disk);
            } else if fate == 3 {
                window.person.app().close();
                assert_holds(&on_disk(disk), &window.earned, &story);
                *window = Window::open(disk);
            }
            let now = on_disk(disk);
            assert_holds(&now, &stored, &story);
            stored = now;
        }
    }
}
