//! Seeded nonsense, on every screen.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::layout::DISPLAYS;
use super::*;
use crate::engine::input::pointers::Touch;
use crate::engine::input::{Arrow, Key, PadKey, Phase, Source};
use crate::engine::sim::Stream;

const INPUTS_BETWEEN_ESCAPES: u32 = 500;

struct Monkey {
    person: Person,
    chance: Stream,
    frame: Quads,
    visited: BTreeSet<String>,
}

impl Monkey {
    fn fidget(&mut self) {
        let (chance, person) = (&mut self.chance, &mut self.person);
        let (size, time) = (person.app().display().size.as_vec2(), person.now());
        let anywhere = size * Vec2::new(chance.random_range(-0.05..1.05), chance.random_range(-0.05..1.05));
        let source = *[Source::Mouse, Source::Finger(0), Source::Finger(1), Source::Finger(2)].choose(chance).unwrap();
        let [left, right, up] = [Arrow::Left, Arrow::Right, Arrow::Up].map(PadKey::Arrow);
        let is_playing = person.app().is_playing();
        match chance.random_range(0..1000) {
            0..3 => {
                let odd = Display { size: uvec2(chance.random_range(0..3000), chance.random_range(0..3000)), ..PHONE };
                person.app().resize(if chance.random() { odd } else { *DISPLAYS.choose(chance).unwrap() });
            }
            3..8 => person.app().set_suspended(chance.random()),
            8..10 => person.app().safeguard_run(),
            10..20 => person.key(*[Key::Back, Key::Confirm, Key::ZoomIn, Key::ZoomOut].choose(chance).unwrap()),
            20..100 => {
                let keys =
                    [left, right, up, PadKey::First, PadKey::Second, PadKey::Third, PadKey::Space, PadKey::Slot(0)];
                person.app().pad_key(*keys.choose(chance).unwrap(), chance.random(), time);
            }
            100..250 if !is_playing => {
                let action = person.app().controls().choose(chance).map(|control| control.action);
                action.into_iter().for_each(|action| person.press(action));
            }
            250..450 => person.tap(anywhere),
            _ => {
                let phase = *[Phase::Down, Phase::Move, Phase::Move, Phase::Up, Phase::Cancel].choose(chance).unwrap();
                let time = time - chance.random_range(0.0..0.3_f64).powi(2);
                person.app().touch(Touch { source, phase, position: anywhere, time });
            }
        }
        person.headless.skip_to(time + if chance.random_ratio(1, 100) { 1.0 } else { chance.random_range(0.0..0.02) });
        let app = person.app();
        if chance.random_ratio(1, 8) {
            app.draw(&mut self.frame);
            assert!(self.frame.quads.iter().flatten().all(|vertex| vertex.position.is_finite()));
        }
        self.visited.insert(match (app.screen, &app.run) {
            (Screen::Playing, Some(run)) => run.launch.board.mode.name.into(),
            (screen, _) => format!("{:?}", std::mem::discriminant(&screen)),
        });
    }

    /// By what a player has: Back, and from a pause whichever button leaves.
    fn escape_to_the_title(&mut self) {
        let person = &mut self.person;
        person.app().resize(PHONE);
        person.app().set_suspended(false);
        for _ in 0..20 {
            person.headless.skip_to(person.now() + 1.0);
            let can_leave = person.app().controls().iter().any(|control| control.action == Action::Leave);
            match person.screen() {
                _ if person.app().confirmation.is_some() => person.press(Action::Confirm),
                Screen::Title => return,
                Screen::Paused => person.press(if can_leave { Action::Leave } else { Action::EndRun }),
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
        let person = Person::at_title(PHONE, Store::open_on(MemoryDisk::leaked(), "data".into()));
        let mut monkey = Monkey { person, chance: Seed(seed).stream("monkey"), frame: Quads::new(), visited };
        for input in 1..=inputs {
            monkey.fidget();
            if input % INPUTS_BETWEEN_ESCAPES == 0 {
                monkey.escape_to_the_title();
            }
        }
        visited = monkey.visited;
    }
    // Eleven screens besides play, and the five modes.
    assert_eq!(visited.len(), 11 + MODES.len(), "{visited:?}");
}
