//! A best-first search for a quick way forward.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::moves::{LEAD, Move};
use crate::engine::sim::Metres;
use crate::modes::alley::rules::ride::Ride;
use crate::modes::alley::rules::{BoneAlley, Course};

/// The search gives up after this many nodes, which takes a second or two.
const MOST_NODES: usize = 12_000;
/// A metre gained is worth a little more than the time that it takes, which keeps the search moving forward.
const DISTANCE_WEIGHT: f64 = 1.1;
/// A press costs this many seconds, so that the bot does not hop for no reason. Each metre a second of speed is worth
/// `SPEED_WORTH` seconds.
const PRESS_COST: f64 = 0.11;
const SPEED_WORTH: f64 = 0.05;
/// Each second that his lantern will still burn is worth this many, so that he goes out of his way for a lamp.
const LIGHT_WORTH: f64 = 0.12;
/// Under a kite he keeps this far below its ceiling, from where he can soon be over or under whatever comes. Each metre
/// away from there costs `HEIGHT_COST` seconds.
const CRUISING_DEPTH: Metres = Metres(2.0);
const HEIGHT_COST: f64 = 0.04;
/// A plan is accepted only if the courier can go on this far beyond its end.
const SAFE_MARGIN: Metres = Metres(6.0);
/// A letter that is this far behind the courier has been missed.
const MISSED: Metres = Metres(1.2);

#[derive(Clone, Copy)]
pub struct SearchGoal {
    /// The plan must take the courier this far along the level.
    pub x: Metres,
    pub needs_letters: bool,
    /// Whether every press must allow for being early or late.
    pub is_careful: bool,
}

struct Node {
    course: Course,
    /// The index of the parent node, and the move that led here from it.
    way: Option<(usize, Move)>,
    presses: u32,
    waits: u32,
}

/// Returns the moves that reach `aim`, with the first move last.
pub fn find(game: &BoneAlley, aim: SearchGoal) -> Option<Vec<Move>> {
    let mut nodes = vec![Node { course: game.course().clone(), way: None, presses: 0, waits: 0 }];
    // To save memory the queue holds no courses, so a move is played again when it is taken from the queue.
    let (mut open, mut seen) = (BinaryHeap::new(), BTreeSet::new());
    while nodes.len() < MOST_NODES {
        let (parent, last) = (nodes.len() - 1, nodes.last()?);
        let x_of = |node: usize| nodes[node].course.courier.place().x;
        let ways = std::iter::successors(last.way, |&(before, _)| nodes[before].way);
        // A long jump may land far past the goal, and `SAFE_MARGIN` must count from where it lands.
        let arrival = ways.clone().map(|(before, _)| x_of(before)).take_while(|&x| x >= aim.x).last();
        if last.course.is_over || arrival.is_some_and(|arrival| x_of(parent) >= arrival + SAFE_MARGIN) {
            return Some(ways.filter(|&(before, _)| x_of(before) < aim.x).map(|(_, taken)| taken).collect());
        }
        for choice in (0..Move::ALL.len()).filter(|&choice| Move::ALL[choice].suits(&last.course)) {
            let next = last.after(parent, Move::ALL[choice], game).filter(|next| !aim.is_missed_by(next, game));
            open.extend(next.map(|next| Reverse((next.cost(game), parent, choice, next.state_key()))));
        }
        let next = std::iter::from_fn(|| open.pop()).find_map(|Reverse((_, parent, choice, state_key))| {
            let (from, taken) = (Some(&nodes[parent]).filter(|_| !seen.contains(&state_key))?, Move::ALL[choice]);
            from.after(parent, taken, game)
                .filter(|next| !aim.is_careful || taken.is_forgiving(&from.course, &next.course, game))
        })?;
        seen.insert(next.state_key());
        nodes.push(next);
    }
    None
}

impl SearchGoal {
    fn is_missed_by(self, Node { course, .. }: &Node, game: &BoneAlley) -> bool {
        let passed = game.course().courier.place().x..course.courier.place().x - MISSED;
        let mut letters = game.town().letters.iter().zip(course.letters);
        self.needs_letters && letters.any(|(letter, is_his)| !is_his && passed.contains(&letter.x))
    }
}

impl Node {
    fn after(&self, index: usize, taken: Move, game: &BoneAlley) -> Option<Self> {
        Some(Self {
            course: taken.tried(LEAD, &self.course, game)?,
            way: Some((index, taken)),
            presses: self.presses + u32::from(taken.has_a_press()),
            waits: if taken == Move::Wait { self.waits + 1 } else { self.waits },
        })
    }

    /// The node's priority, in milliseconds. The lowest is the most promising.
    fn cost(&self, game: &BoneAlley) -> i64 {
        let courier = &self.course.courier;
        let gained = DISTANCE_WEIGHT * courier.place().x.0 / game.tuning().run.top.0 + SPEED_WORTH * courier.speed.0;
        let off_course = match courier.ride {
            Some(Ride::Kite { ceiling }) => (ceiling - CRUISING_DEPTH - courier.place().y).0.abs(),
            _ => 0.0,
        };
        let gained = gained + LIGHT_WORTH * self.course.light_left().0 - HEIGHT_COST * off_course;
        (1000.0 * (self.course.now.seconds() + PRESS_COST * f64::from(self.presses) - gained)) as i64
    }

    /// Of nodes that have the same key, only the first is expanded.
    fn state_key(&self) -> [i32; 9] {
        let Course { courier, .. } = &self.course;
        let (place, letters, light) = (courier.place(), self.course.letter_count(), self.course.light_left().0 as i32);
        let (x, y, speed) = ((3.0 * place.x.0) as i32, place.y.0 as i32, courier.speed.0.round() as i32);
        let [height, rise] =
            courier.ride.map_or([0; 2], |_| [(3.0 * place.y.0) as i32, (courier.rise.0 / 3.0).floor() as i32]);
        [x, y, speed, courier.is_sliding().into(), letters as i32, self.waits as i32, height, rise, light]
    }
}
