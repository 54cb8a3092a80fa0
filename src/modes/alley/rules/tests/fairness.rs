//! Measures how many ticks early or late each of `perfect`'s jumps could have been made.

use super::bots::{has_a_hold, share_a_hold};
use super::*;
use crate::engine::rules::Issued;

/// 120 ms is 14.4 ticks.
const LEAST_SPAN: usize = 15;
const FARTHEST_SHIFT: usize = 20;

struct Recording {
    game: BoneAlley,
    /// For each tick: the course before it, and its command.
    ticks: Vec<(Course, Option<Command>)>,
}

impl Recording {
    fn of(mut test: Alley, mut command: impl FnMut(&BoneAlley) -> Option<Command>) -> Self {
        let mut ticks = Vec::new();
        while test.game.outcome().is_none() {
            assert!(ticks.len() < 12_000 && test.game.course().death.is_none(), "it ended at {} m", test.x());
            ticks.push((test.game.course().clone(), command(&test.game)));
            test.give(ticks[ticks.len() - 1].1, Ticks(0));
        }
        Self { game: test.game, ticks }
    }

    /// For each jump, where it was made and the ticks from its earliest good moment to its latest.
    fn windows(&self) -> Vec<(f64, usize)> {
        let jumps =
            (0..self.ticks.len()).filter(|&tick| self.ticks[tick].1 == Some(Command::Jump) && !self.is_flying(tick));
        jumps.map(|jump| (self.ticks[jump].0.courier.place().x.0, self.window(jump))).collect()
    }

    fn window(&self, jump: usize) -> usize {
        let timely = self.jump_at(jump, jump).unwrap();
        let serves = |&tick: &usize| {
            self.jump_at(jump, tick).is_some_and(|other| {
                other.letters == timely.letters
                    && (other.is_over || share_a_hold(&other.courier, &timely.courier, self.game.town()))
            })
        };
        let earlier = (jump.saturating_sub(FARTHEST_SHIFT)..jump).rev().take_while(serves).count();
        earlier + (jump + 1..jump + FARTHEST_SHIFT).take_while(serves).count()
    }

    fn is_flying(&self, tick: usize) -> bool {
        self.ticks[tick].0.courier.is_flying()
    }

    /// Whether he still has his life and his letters half a second on, if one command alone is moved to `tick`.
    fn survives_with(&self, moved: usize, tick: usize) -> bool {
        let (begins, ends) = (moved.min(tick), (moved + 60).min(self.ticks.len() - 1));
        let mut course = self.ticks[begins].0.clone();
        for now in begins..ends {
            let commands = [self.ticks[now].1.filter(|_| now != moved), self.ticks[moved].1.filter(|_| now == tick)];
            let issued =
                Vec::from_iter(commands.into_iter().flatten().map(|command| Issued { command, age: Ticks(0) }));
            course.step(&issued, self.game.town(), self.game.tuning(), &mut Vec::new());
        }
        course.death.is_none() && course.letters >= self.ticks[ends].0.letters
    }

    /// The course at the next landing, if the jump at tick `jump` and the presses that followed it are moved to `tick`.
    fn jump_at(&self, jump: usize, tick: usize) -> Option<Course> {
        let (mut course, begins) = (self.ticks[jump.min(tick)].0.clone(), jump.min(tick));
        let in_the_air = self.ticks[jump + 1..].iter().take_while(|(course, _)| !has_a_hold(&course.courier));
        let mut thumbs = (begins..tick).map(|_| None).chain([Some(Command::Jump)]).chain(in_the_air.map(|(_, it)| *it));
        // If the run-up is cut short, the player would still have been holding the direction.
        course.input.push = self.ticks[jump].0.input.push;
        for now in begins.. {
            let issued = thumbs.next().flatten().map(|command| Issued { command, age: Ticks(0) });
            course.step(issued.as_slice(), self.game.town(), self.game.tuning(), &mut Vec::new());
            if course.death.is_some() || course.is_over || now > tick && has_a_hold(&course.courier) {
                break;
            }
        }
        course.death.is_none().then_some(course)
    }
}

#[test]
fn no_jump_on_the_way_to_every_letter_has_a_window_under_120_ms() {
    for number in 1..=BUILT_IN.len() {
        let mut bot = bot(Skill::Perfect, Seed(1));
        let windows = Recording::of(on_level(number), |game| bot.command(game)).windows();
        let tight: Vec<_> = windows.iter().filter(|(_, span)| *span < LEAST_SPAN).collect();
        assert!(windows.len() > 15 && tight.is_empty(), "level {number}: {tight:?}");
    }
}

#[test]
fn every_press_and_release_under_a_kite_has_a_window_of_120_ms_too() {
    for number in [8, 12] {
        let mut bot = bot(Skill::Perfect, Seed(1));
        let run = Recording::of(on_level(number), |game| bot.command(game));
        let steers =
            Vec::from_iter((0..run.ticks.len()).filter(|&tick| run.is_flying(tick) && run.ticks[tick].1.is_some()));
        let span = |&tick: &usize| {
            let serves = |&other: &usize| run.survives_with(tick, other);
            (tick - FARTHEST_SHIFT..tick).rev().take_while(serves).count()
                + (tick + 1..tick + FARTHEST_SHIFT).take_while(serves).count()
        };
        let tight = steers.iter().filter(|tick| span(tick) < LEAST_SPAN);
        let places = Vec::from_iter(tight.map(|&tick| run.ticks[tick].0.courier.place()));
        assert!(steers.len() > 3 && places.is_empty(), "level {number}: {places:?}");
    }
}

#[test]
fn a_gap_that_can_only_just_be_jumped_is_found_out_and_perfect_will_not_risk_it() {
    let gap = || on(&["@.................", "#########~~~~~~~~#"]);
    let at_the_last_moment = |game: &BoneAlley| match game.now().0 {
        0 => Some(Command::Right),
        tick => (tick == 138).then_some(Command::Jump),
    };
    let windows = Recording::of(gap(), at_the_last_moment).windows();
    assert!(windows.len() == 1 && windows[0].1 < LEAST_SPAN, "{windows:?}");
    let mut test = gap();
    test.hand_over(Skill::Perfect, 1, |test| test.game.course().death.is_some());
    assert_eq!(test.game.outcome(), None);
}
