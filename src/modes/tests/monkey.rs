//! Seeded nonsense, on every screen.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, uvec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::stored::write_file;
use super::tour::tour;
use super::{DISPLAYS, PHONE, Person, effort};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Arrow, GamepadButton, GamepadEvent, Input, Key, Phase, Source, ThumbKey, Touch};
use crate::engine::render::Quads;
use crate::engine::sim::{Seed, Stream};
use crate::engine::storage::MemoryDisk;
use crate::modes::MODES;
use crate::shell::launch::Player;

const INPUTS_BETWEEN_ESCAPES: u32 = 250;

struct Monkey {
    person: Person,
    chance: Stream,
    frame: Quads,
    visited: BTreeSet<&'static str>,
    audit: Audit,
}

/// Checks that no game is scored twice, by counting the games that are started.
struct Audit {
    /// The most runs that each mode's boards may hold.
    most_runs: BTreeMap<&'static str, usize>,
    /// The open game's address and time when it was last seen. A new game has another address or an earlier time.
    last_seen: Option<(usize, f64)>,
}

impl Audit {
    fn check(&mut self, person: &Person) {
        let game = person.headless.app.game();
        let seen = game.map(|game| (std::ptr::from_ref(&*game.session).addr(), game.session.result_so_far().t));
        let goes_on = self.last_seen.zip(seen).is_some_and(|(then, now)| now.0 == then.0 && now.1 >= then.1);
        self.last_seen = seen;
        if let Some(game) = game.filter(|game| !goes_on && matches!(game.launch.player, Player::Person)) {
            *self.most_runs.entry(game.launch.board.mode.name()).or_default() += 1;
        }
        for mode in MODES.iter().map(|mode| mode.info.name()) {
            assert!(runs(person, mode) <= *self.most_runs.entry(mode).or_default(), "{mode} scored a game twice");
        }
    }

    /// Many games end unscored, and each would hide a game that was scored twice. With no game open, only the stored
    /// ones can still be scored.
    fn forget_the_ended_games(&mut self, person: &Person) {
        for (&mode, most) in &mut self.most_runs {
            let unfinished = person.profile().unfinished.iter().filter(|game| game.mode == mode).count();
            *most = (runs(person, mode) + unfinished + person.context().store.folder().waiting(mode).len()).min(*most);
        }
    }
}

fn runs(person: &Person, mode: &str) -> usize {
    person.profile().mode(mode).boards.values().map(|board| board.runs as usize).sum()
}

impl Monkey {
    fn fidget(&mut self) {
        let (chance, person) = (&mut self.chance, &mut self.person);
        let (size, time) = (person.context().viewport.display.size.as_vec2(), person.now());
        let anywhere = size * Vec2::new(chance.random_range(-0.05..1.05), chance.random_range(-0.05..1.05));
        let source = *[Source::Mouse, Source::Finger(0), Source::Finger(1), Source::Finger(2)].choose(chance).unwrap();
        let [left, right, up] = [Arrow::Left, Arrow::Right, Arrow::Up].map(ThumbKey::Arrow);
        let is_playing = person.app().is_playing();
        match chance.random_range(0..1000) {
            0..3 => {
                let odd = Display { size: uvec2(chance.random_range(0..3000), chance.random_range(0..3000)), ..PHONE };
                person.input(Input::Resize(if chance.random() { odd } else { *DISPLAYS.choose(chance).unwrap() }));
            }
            3..8 => person.input(if chance.random() { Input::Suspend { may_be_killed: false } } else { Input::Resume }),
            8..10 => person.input(Input::Suspend { may_be_killed: true }),
            10..20 => person.key(*[Key::Back, Key::Confirm, Key::ZoomIn, Key::ZoomOut].choose(chance).unwrap()),
            20..60 => {
                use GamepadButton::{Down, East, Left, North, Right, RightBumper, South, Start, Up, West};
                let buttons = [South, South, East, West, North, RightBumper, Start, Left, Right, Up, Down];
                person.gamepad(match chance.random_range(0..20) {
                    0 => GamepadEvent::Unplugged,
                    1..5 => GamepadEvent::Stick(2.0 * anywhere / size - 1.0),
                    _ => GamepadEvent::Button(*buttons.choose(chance).unwrap(), chance.random()),
                });
            }
            60..100 => {
                let keys = [
                    left,
                    right,
                    up,
                    ThumbKey::First,
                    ThumbKey::Second,
                    ThumbKey::Third,
                    ThumbKey::Space,
                    ThumbKey::Slot(0),
                ];
                person.input(Input::ThumbKey {
                    place: 0,
                    key: *keys.choose(chance).unwrap(),
                    is_down: chance.random(),
                    time,
                });
            }
            100..250 if !is_playing => {
                let button = person.buttons().choose(chance).map(|(area, _)| person.to_pixels(area.centre()));
                // Some screens are reached only by pressing one chooser several times.
                let presses = if chance.random_ratio(1, 4) { chance.random_range(2..=MODES.len()) } else { 1 };
                for button in std::iter::repeat_n(button, presses).flatten() {
                    person.tap(button);
                    self.audit.check(person);
                }
            }
            250..450 => person.tap(anywhere),
            _ => {
                let phase = *[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel].choose(chance).unwrap();
                let time = time - chance.random_range(0.0..0.3_f64).powi(2);
                person.input(Input::Touch(Touch { source, phase, position: anywhere, time }));
            }
        }
        let seconds = match chance.random_range(0..100) {
            0 => 1.0,
            // Some screens come only after a game that has ended by itself.
            1 if is_playing => 8.0,
            _ => chance.random_range(0.0..0.02),
        };
        person.headless.skip_to(time + seconds);
        self.audit.check(person);
        let app = person.app();
        if chance.random_ratio(1, 8) {
            app.draw(&mut self.frame);
            assert!(self.frame.quads.iter().flatten().all(|vertex| vertex.position.is_finite()));
        }
        self.visited.insert(match app.game().filter(|_| app.is_playing()) {
            Some(game) => game.launch.board.mode.name(),
            None => app.top().name(),
        });
    }

    /// By what a player has: Back, and from a pause whichever button leaves.
    fn escape_to_the_title(&mut self) {
        let person = &mut self.person;
        person.input(Input::Resize(PHONE));
        person.input(Input::Resume);
        for _ in 0..20 {
            person.headless.skip_to(person.now() + 1.0);
            self.audit.check(person);
            let can_leave = !person.finds(&[Part::ICON_HOME]).is_empty();
            match person.screen() {
                "Confirmation" => person.confirm(),
                "Title" => return self.audit.forget_the_ended_games(person),
                "Pause" => person.press_icon(if can_leave { Part::ICON_HOME } else { Part::ICON_FLAG }),
                _ => person.key(Key::Back),
            }
        }
        panic!("a dead end, at {:?}", person.reads());
    }
}

#[test]
fn a_monkey_finds_every_screen_and_mode_and_no_panic_dead_end_or_game_scored_twice() {
    let (mut visited, (monkeys, inputs)) = (BTreeSet::new(), effort((2, 25_000), (10, 100_000)));
    for seed in 1..=monkeys {
        let disk = MemoryDisk::leaked();
        // Every other monkey is past a story's first drill, which takes longer than a monkey stays in a game.
        if seed % 2 == 0 {
            write_file(disk, "profile.json", include_str!("../../../tests/fixtures/profile-4-journey.json"));
        }
        let person = Person::with_disk(disk);
        let most_runs = MODES.iter().map(|mode| (mode.info.name(), runs(&person, mode.info.name()))).collect();
        let audit = Audit { most_runs, last_seen: None };
        let mut monkey = Monkey { person, chance: Seed(seed).stream("monkey"), frame: Quads::new(), visited, audit };
        for input in 1..=inputs {
            monkey.fidget();
            if input % INPUTS_BETWEEN_ESCAPES == 0 {
                monkey.escape_to_the_title();
            }
            // A monkey never stays through a count-in to tap out a stage, nor wins a last level, so now and then it is
            // handed the screens that those lead to.
            for (name, turn) in [("maker", 0), ("morning", 12)] {
                let is_due = input % (25 * INPUTS_BETWEEN_ESCAPES) == turn * INPUTS_BETWEEN_ESCAPES;
                if let Some(open) = MODES.iter().find_map(|mode| mode.named_screen(name).filter(|_| is_due)) {
                    let screens = open(monkey.person.context());
                    monkey.person.app().open(screens);
                }
            }
        }
        visited = monkey.visited;
    }
    let screens = tour().iter().map(|visit| visit.make(PHONE).screen()).filter(|&screen| screen != "Play");
    let missed: BTreeSet<_> =
        screens.chain(MODES.iter().map(|mode| mode.info.name())).filter(|name| !visited.contains(name)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
