//! Seeded nonsense, on every screen.

use std::collections::BTreeSet;

use glam::{Vec2, uvec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::tour::tour;
use super::{DISPLAYS, PHONE, Person, effort};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::viewport::Display;
use crate::engine::input::{Arrow, Input, Key, PadKey, Phase, Source, Touch};
use crate::engine::render::Quads;
use crate::engine::sim::{Seed, Stream};
use crate::engine::storage::MemoryDisk;
use crate::modes::MODES;

const INPUTS_BETWEEN_ESCAPES: u32 = 250;

struct Monkey {
    person: Person,
    chance: Stream,
    frame: Quads,
    visited: BTreeSet<&'static str>,
}

impl Monkey {
    fn fidget(&mut self) {
        let (chance, person) = (&mut self.chance, &mut self.person);
        let (size, time) = (person.context().viewport.display.size.as_vec2(), person.now());
        let anywhere = size * Vec2::new(chance.random_range(-0.05..1.05), chance.random_range(-0.05..1.05));
        let source = *[Source::Mouse, Source::Finger(0), Source::Finger(1), Source::Finger(2)].choose(chance).unwrap();
        let [left, right, up] = [Arrow::Left, Arrow::Right, Arrow::Up].map(PadKey::Arrow);
        let is_playing = person.app().is_playing();
        match chance.random_range(0..1000) {
            0..3 => {
                let odd = Display { size: uvec2(chance.random_range(0..3000), chance.random_range(0..3000)), ..PHONE };
                person.input(Input::Resize(if chance.random() { odd } else { *DISPLAYS.choose(chance).unwrap() }));
            }
            3..8 => person.input(if chance.random() { Input::Suspend { may_be_killed: false } } else { Input::Resume }),
            8..10 => person.input(Input::Suspend { may_be_killed: true }),
            10..20 => person.key(*[Key::Back, Key::Confirm, Key::ZoomIn, Key::ZoomOut].choose(chance).unwrap()),
            20..100 => {
                let keys =
                    [left, right, up, PadKey::First, PadKey::Second, PadKey::Third, PadKey::Space, PadKey::Slot(0)];
                person.input(Input::Pad {
                    place: 0,
                    key: *keys.choose(chance).unwrap(),
                    is_down: chance.random(),
                    time,
                });
            }
            100..250 if !is_playing => {
                let button = person.buttons().choose(chance).map(|(area, _)| person.to_pixels(area.centre()));
                button.into_iter().for_each(|button| person.tap(button));
            }
            250..450 => person.tap(anywhere),
            _ => {
                let phase = *[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel].choose(chance).unwrap();
                let time = time - chance.random_range(0.0..0.3_f64).powi(2);
                person.input(Input::Touch(Touch { source, phase, position: anywhere, time }));
            }
        }
        person.headless.skip_to(time + if chance.random_ratio(1, 100) { 1.0 } else { chance.random_range(0.0..0.02) });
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
            let can_leave = !person.finds(&[Part::ICON_HOME]).is_empty();
            match person.screen() {
                "Confirmation" => person.confirm(),
                "Title" => return,
                "Pause" => person.press_icon(if can_leave { Part::ICON_HOME } else { Part::ICON_FLAG }),
                _ => person.key(Key::Back),
            }
        }
        panic!("a dead end, at {:?}", person.reads());
    }
}

#[test]
fn a_monkey_finds_every_screen_and_mode_and_no_panic_or_dead_end() {
    let (mut visited, (monkeys, inputs)) = (BTreeSet::new(), effort((2, 25_000), (10, 100_000)));
    for seed in 1..=monkeys {
        let person = Person::with_disk(MemoryDisk::leaked());
        let mut monkey = Monkey { person, chance: Seed(seed).stream("monkey"), frame: Quads::new(), visited };
        for input in 1..=inputs {
            monkey.fidget();
            if input % INPUTS_BETWEEN_ESCAPES == 0 {
                monkey.escape_to_the_title();
            }
        }
        visited = monkey.visited;
    }
    let screens = tour().iter().map(|visit| visit.make(PHONE).screen()).filter(|&screen| screen != "Play");
    let missed: BTreeSet<_> =
        screens.chain(MODES.iter().map(|mode| mode.info.name())).filter(|name| !visited.contains(name)).collect();
    assert!(missed.is_empty(), "{missed:?}");
}
