//! The first stage teaches one thing at a time, and slows the clock for the two that need timing.

use glam::{Vec2, vec2};

use super::thumbs::{buttons, stick_home};
use crate::modes::Rules;
use crate::modes::keep::{Command, KeepEvent, OniKeep, Phase, Press, Sign, State};
use crate::view::canvas::Canvas;
use crate::view::motion::{Placement, at, hump, phase};
use crate::view::strings::Text;
use crate::view::teaching::{draw_hand, point_at, time_rate};

const METRES_TO_LEARN_WALKING: f32 = 2.0;
/// The clock is slowest this long before a blow lands, which is within anyone's parry.
const MOMENT_SECONDS: f64 = 0.085;
/// The first time it stops altogether.
const SLOWEST: f64 = 0.04;
/// A defence is taught this many times at most.
const TRIES: u8 = 3;

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Walk,
    Ambush,
    Chain,
    Dodge,
    Parry,
    Skill,
}

#[derive(Default)]
pub struct Lesson {
    /// By `Topic`: how many chances each has had. A success takes them all.
    tries: [u8; 6],
    topic: Option<Topic>,
    /// Seconds until the moment for a defence.
    wait: Option<f64>,
    /// One has been tried against the blow that is coming.
    is_answered: bool,
}

impl Lesson {
    pub fn react(&mut self, event: &KeepEvent, game: &OniKeep) {
        let (topic, tries) = match (*event, self.topic) {
            (KeepEvent::Sign(Sign::Roll(who)), Some(Topic::Dodge)) if who.kind.is_hero() => (Topic::Dodge, TRIES),
            (KeepEvent::Parry { .. }, _) => (Topic::Parry, TRIES),
            (
                KeepEvent::Hit { target: who, .. } | KeepEvent::Guard { who, .. },
                Some(topic @ (Topic::Dodge | Topic::Parry)),
            ) if who.kind.is_hero() => (topic, 1),
            (KeepEvent::Defeat { .. }, Some(Topic::Skill)) => (Topic::Skill, 1),
            (KeepEvent::Defeat { .. }, _) => (Topic::Ambush, TRIES),
            (KeepEvent::Windup { who: Some(who), kind }, _) if who.kind.is_hero() => match game.figures_of(kind) {
                figures if figures.energy > 0.0 => (Topic::Skill, TRIES),
                figures if figures.next.is_none() => (Topic::Chain, TRIES),
                _ => return,
            },
            _ => return,
        };
        self.tries[topic as usize] = self.tries[topic as usize].saturating_add(tries);
    }

    /// A command that is waiting for its tick must let the clock get there.
    pub fn hear(&mut self, command: Command) {
        if let Command::Press(Press::Dodge | Press::Guard) = command {
            (self.is_answered, self.wait) = (true, None);
        }
    }

    pub fn watch(&mut self, game: &OniKeep, time: f64) {
        let (battle, hero) = (game.battle(), game.battle().hero());
        let (place, girth) = (hero.position, hero.traits.radius);
        let blows = battle
            .threats()
            .filter(|mark| mark.zone.touches(place, girth) && !game.figures_of(mark.strike.kind).breaks_guard);
        let blow = blows.map(|mark| mark.reaches(place, girth)).filter(|&lands| lands > game.now()).min();
        let awake = battle.foes().filter(|foe| foe.mind.is_alert).count();
        let can_afford = |press| game.move_for(press).is_some_and(|kind| hero.energy >= game.figures_of(kind).energy);
        let topics = [
            (Topic::Dodge, blow.is_some()),
            (Topic::Parry, blow.is_some()),
            (Topic::Walk, hero.walked < METRES_TO_LEARN_WALKING),
            (Topic::Ambush, awake == 0),
            (Topic::Chain, awake > 0),
            (Topic::Skill, awake > 1 && can_afford(Press::FirstSkill)),
        ];
        let is_on = game.phase() == Phase::Fight && game.stage_number() == 1 && game.outcome().is_none();
        let is_due = |&(topic, applies): &(Topic, bool)| is_on && applies && self.tries[topic as usize] < TRIES;
        self.topic = topics.into_iter().find(is_due).map(|(topic, _)| topic);
        self.is_answered &= blow.is_some();
        let is_waited_for = !self.is_answered
            && matches!(self.topic, Some(Topic::Dodge | Topic::Parry))
            && matches!(hero.state, State::Free | State::Attacking(_));
        // The rules run a little ahead of the picture, and it is their clock that must not pass the blow.
        let now = time.max(game.now().seconds());
        self.wait = blow.filter(|_| is_waited_for).map(|lands| lands.seconds() - MOMENT_SECONDS - now);
    }

    pub fn time_rate(&self) -> f64 {
        let is_new = self.topic.is_some_and(|topic| self.tries[topic as usize] == 0);
        self.wait.map_or(1.0, |wait| time_rate(wait, if is_new { 0.0 } else { SLOWEST }))
    }

    pub fn advice(&self, has_keys: bool) -> Option<Text> {
        Some(match self.topic? {
            Topic::Walk if has_keys => Text::KEEP_LESSON_KEYS,
            Topic::Walk => Text::KEEP_LESSON_WALK,
            Topic::Ambush => Text::KEEP_LESSON_AMBUSH,
            Topic::Chain => Text::KEEP_LESSON_CHAIN,
            Topic::Dodge => Text::KEEP_LESSON_DODGE,
            Topic::Parry if self.wait > Some(0.0) => Text::KEEP_LESSON_WAIT,
            Topic::Parry => Text::KEEP_LESSON_PARRY,
            Topic::Skill => Text::KEEP_LESSON_SKILL,
        })
    }

    /// A hand shows where the thumb goes.
    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        let viewport = canvas.viewport;
        let press = match self.topic {
            None => return,
            Some(Topic::Parry) if self.wait > Some(0.0) => return,
            Some(Topic::Walk) => {
                let drag: Vec2 = vec2(0.6, -0.8) * 36.0 * hump(phase(time, 0.7));
                return draw_hand(canvas, at(stick_home(viewport) + drag).scaled(0.4), 0.0, 1.0);
            }
            Some(Topic::Ambush | Topic::Chain) => Press::Attack,
            Some(Topic::Dodge) => Press::Dodge,
            Some(Topic::Parry) => Press::Guard,
            Some(Topic::Skill) => Press::FirstSkill,
        };
        for (_, button) in buttons(viewport).into_iter().filter(|&(other, _)| other == press) {
            point_at(canvas, button, time);
        }
    }
}
