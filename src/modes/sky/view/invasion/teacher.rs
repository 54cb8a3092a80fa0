//! Teaches each thing as it first appears: the clock slows, a ring shows the thing, and a line says what to do. In the
//! lesson, the clock stops for the first three until they are tapped.

use glam::{Vec2, vec2};

use super::pointer;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::TEAL;
use crate::engine::graphics::motion::{Placement, age, at, ease_out, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::render::Ink;
use crate::modes::sky::rules::invasion::{Invasion, Kind, Raider};
use crate::modes::sky::topics::{Topic, Topics};
use crate::modes::sky::view::camera::FIELD;
use crate::world::sim::Shot;
use crate::world::teaching;

/// The clock comes to its slowest this long after the thing is first in place.
const APPROACH_SECONDS: f64 = 0.12;
/// Outside the lesson, it runs at this rate for this long, and the words stay for a while more.
const SLOWEST: f64 = 0.3;
const SLOW_SECONDS: f32 = 0.75;
const WORDS_SECONDS: f32 = 2.6;
/// While the clock is stopped, a tap within this many metres of the ring's middle hits.
const REACH: f32 = 2.2;
/// A tap this near to the lantern that is being explained is forgiven.
const FORGIVEN: f32 = 1.2;
/// Nothing is pointed out until it is this many metres from the side of the sky.
const EDGE: f32 = 2.5;

pub struct Teacher {
    untaught: Topics,
    is_the_lesson: bool,
    current: Option<Teaching>,
    finished_at: Option<f64>,
}

struct Teaching {
    topic: Topic,
    began: f64,
    /// Where the ring is, in metres, and when it first had a place.
    focus: Option<Vec2>,
    focused_at: Option<f64>,
    held_back: u32,
}

impl Teacher {
    pub fn new(untaught: Topics, is_the_lesson: bool) -> Self {
        Self { untaught, is_the_lesson, current: None, finished_at: None }
    }

    pub fn has_finished_the_lesson(&self) -> bool {
        self.finished_at.is_some()
    }

    pub fn watch(&mut self, game: &Invasion, time: f64) {
        // A new thing may cut short the words of an earlier one, once there has been time to read them.
        let is_free = self
            .current
            .as_ref()
            .is_none_or(|it| !self.holds(it.topic) && age(time, it.focused_at.unwrap_or(it.began)) > SLOW_SECONDS);
        if let Some(&topic) = self.untaught.iter().filter(|_| is_free).find(|&&topic| appears(topic, game, time)) {
            self.untaught.remove(&topic);
            self.current = Some(Teaching { topic, began: time, focus: None, focused_at: None, held_back: 0 });
        }
        if self.is_the_lesson && game.round() > 1 {
            self.finished_at.get_or_insert(f64::MIN);
        }
        let Some(current) = &mut self.current else { return };
        let holds = self.is_the_lesson && current.topic.is_basic();
        current.focus = focus(current.topic, game, time);
        current.focused_at = current.focused_at.or(current.focus.map(|_| time));
        let is_over = match current.focused_at {
            Some(_) if holds => current.focus.is_none(),
            Some(at) => age(time, at) > WORDS_SECONDS,
            None => {
                age(time, current.began) > WORDS_SECONDS
                    && (!current.topic.is_basic() || !appears(current.topic, game, time))
            }
        };
        if is_over {
            // If the player shot the thing before it could be shown, the lesson waits for the next.
            self.untaught.extend((holds && game.round() == 1).then_some(current.topic));
            self.current = None;
        }
    }

    /// While the lesson waits for a tap, any tap in the ring hits and any other is ignored. So is a tap on the lantern
    /// that is being explained.
    pub fn help(&mut self, shot: Shot, game: &Invasion, time: f64) -> Option<Shot> {
        if let Some(Teaching { topic: Topic::Lantern, focus: Some(lantern), .. }) = self.current
            && lantern.distance(shot.point()) < FORGIVEN
            && !game.raiders().any(|raider| raider.position(time).distance(shot.point()) < REACH)
        {
            return None;
        }
        let is_the_lesson = self.is_the_lesson;
        let Some(current) = self.current.as_mut().filter(|it| is_the_lesson && it.topic.is_basic()) else {
            return Some(shot);
        };
        let Some(focus) = current.focus else { return Some(shot) };
        if focus.distance(shot.point()) > REACH {
            current.held_back += 1;
            return None;
        }
        if self.current.take().is_some_and(|it| it.topic == Topic::Waiting) {
            self.finished_at = Some(time + 1.1);
        }
        Some(shot.moved_to(focus))
    }

    pub fn time_rate(&self, time: f64) -> f64 {
        match self.current {
            Some(Teaching { topic, focus: Some(_), focused_at: Some(at), .. }) if self.holds(topic) => {
                teaching::time_rate(at + APPROACH_SECONDS - time, 0.0)
            }
            Some(Teaching { focus: Some(_), focused_at: Some(at), .. }) if age(time, at) < SLOW_SECONDS => SLOWEST,
            _ => 1.0,
        }
    }

    /// `stray_sight` is the place of a sight that has still to be moved to a target.
    pub fn draw(&self, canvas: &mut Canvas, game: &Invasion, time: f64, stray_sight: Option<Vec2>) {
        let Some(Teaching { topic, focus: Some(focus), focused_at: Some(since), held_back, .. }) = self.current else {
            return;
        };
        let (centre, near) = (FIELD.place(focus), progress(age(time, since), 0.0, APPROACH_SECONDS as f32));
        if self.holds(topic) {
            return pointer::point_at(canvas, game.field(), centre, near, held_back, stray_sight);
        }
        let shown = near * progress(age(time, since), 2.0 * SLOW_SECONDS, SLOW_SECONDS);
        if topic == Topic::Lantern {
            // A ring would say to shoot it.
            let beside = at(centre + vec2(52.0, -46.0)).scaled(0.9 * ease_out(near));
            return canvas.part(
                Part::LIFE_CROSS,
                beside,
                Ink::AS_DRAWN.fade(progress(age(time, since), WORDS_SECONDS, 2.0)),
            );
        }
        for size in [1.5, 1.62] {
            canvas.part(
                Part::FX_REACH,
                at(centre).turned(200.0 * size).scaled(size * (2.0 - ease_out(near))),
                TEAL.fade(shown),
            );
        }
    }

    pub fn draw_words(&self, canvas: &mut Canvas, game: &Invasion, time: f64) {
        if let Some(current) = &self.current {
            pointer::advise(canvas, game.field(), advice(current.topic));
        }
        if let Some(at) = self.finished_at.filter(|&at| time > at) {
            teaching::draw_farewell(canvas, 1.4 * age(time, at));
        }
    }

    fn holds(&self, topic: Topic) -> bool {
        self.is_the_lesson && topic.is_basic()
    }
}

fn appears(topic: Topic, game: &Invasion, time: f64) -> bool {
    let headings = || flying(game, time).map(|raider| raider.heading());
    let are_opposed = || headings().any(|one| headings().any(|other| one.dot(other) < 0.0));
    match topic {
        Topic::Tapping => flying(game, time).next().is_some(),
        Topic::Chains => flying(game, time).count() > 1 && !are_opposed(),
        Topic::Waiting => game.ship().is_none() && are_opposed(),
        Topic::Abductor => flying(game, time).any(|raider| raider.saucer.kind == Kind::Abductor),
        Topic::Wreckage => game.ship().is_some() && flying(game, time).any(|raider| raider.wave.is_some()),
        Topic::Lives => game.waves().0 > 3,
        Topic::Streak => game.round() > 2 || game.round() == 2 && game.waves().0 > 3,
        _ => focus(topic, game, time).is_some(),
    }
}

/// The thing to point at, once it is well in view.
fn focus(topic: Topic, game: &Invasion, time: f64) -> Option<Vec2> {
    let is_open = |place: &Vec2| game.layout().open.contains(*place);
    let is_in_view = |place: &Vec2| place.x.abs() < game.layout().sky.half_width - EDGE;
    let is_central =
        |place: &Vec2| is_open(place) && game.field().turned(*place - Vec2::Y * game.layout().middle).x.abs() < 7.0;
    let places = |wanted: &dyn Fn(&Raider) -> bool| {
        flying(game, time).filter(|it| wanted(it)).map(|it| it.position(time)).find(is_in_view)
    };
    match topic {
        Topic::Tapping => places(&|_| true).filter(is_central),
        Topic::Chains | Topic::Waiting => {
            let chains = game.chains(time);
            let whole = chains.best().next().filter(|links| links.len() > 2 && links.len() == chains.nodes.len());
            whole
                .map(|links| chains.nodes[links[0].node].wedge.apex)
                .filter(|place| is_open(place) && (topic == Topic::Waiting || is_central(place)))
        }
        Topic::Lives | Topic::Streak => None,
        Topic::Lantern => {
            game.lanterns().filter(|it| time < it.leaves.seconds()).map(|it| it.position(time)).find(is_open)
        }
        Topic::Shielded => places(&|it| it.has_a_shield),
        Topic::Splitter => places(&|it| it.saucer.kind == Kind::Splitter),
        Topic::Abductor => places(&|it| it.lift(time).is_some()),
        Topic::Gold => places(&|it| it.saucer.kind == Kind::Gold),
        Topic::Mounts => game.ship()?.targets(time).next().map(|(_, mount)| mount.flight.from),
        Topic::Wreckage => {
            let ship = game.ship()?;
            game.chains(time).nodes.iter().find(|node| ship.is_in(node.wedge, time)).map(|node| node.wedge.apex)
        }
    }
}

fn flying(game: &Invasion, time: f64) -> impl Iterator<Item = &Raider> {
    game.raiders().filter(move |raider| raider.is_flying(time))
}

fn advice(topic: Topic) -> Text {
    match topic {
        Topic::Tapping => Text::SKY_HINT_TAP,
        Topic::Chains => Text::INVASION_HINT_CHAINS,
        Topic::Waiting => Text::INVASION_HINT_WAITING,
        Topic::Lives => Text::INVASION_HINT_LIVES,
        Topic::Streak => Text::SKY_HINT_STREAK,
        Topic::Lantern => Text::INVASION_HINT_LANTERN,
        Topic::Shielded => Text::INVASION_HINT_SHIELDED,
        Topic::Splitter => Text::INVASION_HINT_SPLITTER,
        Topic::Abductor => Text::INVASION_HINT_ABDUCTOR,
        Topic::Gold => Text::INVASION_HINT_GOLD,
        Topic::Mounts => Text::INVASION_HINT_MOUNTS,
        Topic::Wreckage => Text::INVASION_HINT_WRECKAGE,
    }
}
