//! Teaches one thing at a time, until the hero has done each, and slows the clock for the two that need timing.

use glam::{Vec2, vec2};

use super::button_layout::{buttons, stick_home};
use crate::engine::controls::Controls;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::motion::{Placement, at, hump, phase};
use crate::engine::graphics::strings::Text;
use crate::engine::rules::Rules;
use crate::modes::keep::rules::{Command, Feat, KeepEvent, OniKeep, Phase, PhaseName, Press, State};
use crate::world::teaching::{draw_hand, point_at, time_rate};

/// The clock is slowest this long before a blow lands, which is within anyone's parry.
const MOMENT_SECONDS: f64 = 0.085;
/// For the first try in the first arena, the clock stops altogether rather than slowing to this rate.
const SLOWEST: f64 = 0.04;
/// The clock slows for a defence this many times in an arena. After that the lesson only gives advice.
const TRIES: u8 = 3;

#[derive(Default)]
pub struct Lesson {
    /// How often each `Feat` has been failed in this arena.
    failures: [u8; Feat::ALL.len()],
    is_first_arena: bool,
    topic: Option<Feat>,
    /// Seconds until the moment for a defence.
    wait: Option<f64>,
    /// Whether a defence has been tried against the blow that is coming.
    is_answered: bool,
}

impl Lesson {
    pub fn react(&mut self, event: &KeepEvent) {
        match (*event, self.topic) {
            (KeepEvent::Phase { name: PhaseName::Opening, .. }, _) => self.failures = Default::default(),
            (
                KeepEvent::Hit { target: who, .. } | KeepEvent::Guard { who, .. },
                Some(topic @ (Feat::Dodge | Feat::Parry)),
            ) if who.kind.is_hero() => {
                self.failures[topic as usize] = self.failures[topic as usize].saturating_add(1);
            }
            _ => {}
        }
    }

    /// The clock must run on after a command, or the tick that carries it out would never come.
    pub fn note_command(&mut self, command: Command) {
        if let Command::Press(Press::Dodge | Press::Guard) = command {
            (self.is_answered, self.wait) = (true, None);
        }
    }

    /// After the first stage, only a defence is taught while there is other advice to show.
    pub fn watch(&mut self, game: &OniKeep, has_other_advice: bool, time: f64) {
        let (battle, hero) = (game.battle(), game.battle().hero());
        let (place, girth) = (hero.position, hero.traits.radius);
        let blows = battle
            .threats()
            .filter(|mark| mark.zone.touches(place, girth) && !game.tuning_of(mark.strike.kind).breaks_guard);
        let blow = blows.map(|mark| mark.reaches(place, girth)).filter(|&lands| lands > game.now()).min();
        let awake = battle.foes().filter(|foe| foe.ai.is_alert).count();
        let can_afford = |press| game.move_for(press).is_some_and(|kind| hero.energy >= game.tuning_of(kind).energy);
        let has_sleeper = battle.foes().any(|foe| foe.state == State::Asleep);
        let is_free = game.stage_number() == 1 || !has_other_advice;
        let topics = [
            (Feat::Dodge, blow.is_some()),
            (Feat::Parry, blow.is_some()),
            (Feat::Walk, is_free),
            (Feat::Ambush, is_free && has_sleeper && awake == 0),
            (Feat::Chain, is_free && awake > 0),
            (Feat::Skill, is_free && awake > 1 && can_afford(Press::FirstSkill)),
            (Feat::Ambush, is_free && has_sleeper),
        ];
        let is_on = game.phase() == Phase::Fight && game.outcome().is_none();
        let is_due = |&(topic, applies): &(Feat, bool)| is_on && applies && !game.has_done(topic);
        self.topic = topics.into_iter().find(is_due).map(|(topic, _)| topic);
        self.is_first_arena = game.stage_number() == 1 && game.arena_number() == 1;
        self.is_answered &= blow.is_some();
        let is_waited_for = !self.is_answered
            && matches!(self.topic, Some(Feat::Dodge | Feat::Parry))
            && matches!(hero.state, State::Free | State::Attacking(_));
        // The rules run a little ahead of the picture, and it is their clock that must not pass the blow.
        let now = time.max(game.now().seconds());
        self.wait = blow.filter(|_| is_waited_for).map(|lands| lands.seconds() - MOMENT_SECONDS - now);
    }

    pub fn time_rate(&self) -> f64 {
        match self.topic.zip(self.wait) {
            Some((topic, wait)) if self.failures[topic as usize] < TRIES => {
                time_rate(wait, if self.is_first_arena && self.failures[topic as usize] == 0 { 0.0 } else { SLOWEST })
            }
            _ => 1.0,
        }
    }

    pub fn advice(&self, controls: Controls) -> Option<Text> {
        Some(match self.topic? {
            Feat::Walk if controls != Controls::Touch => Text::KEEP_LESSON_KEYS,
            Feat::Walk => Text::KEEP_LESSON_WALK,
            Feat::Ambush => Text::KEEP_LESSON_AMBUSH,
            Feat::Chain => Text::KEEP_LESSON_CHAIN,
            Feat::Dodge => Text::KEEP_LESSON_DODGE,
            Feat::Parry if self.wait > Some(0.0) => Text::KEEP_LESSON_WAIT,
            Feat::Parry => Text::KEEP_LESSON_PARRY,
            Feat::Skill => Text::KEEP_LESSON_SKILL,
        })
    }

    /// Draws a hand that shows where the thumb goes.
    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        let viewport = canvas.viewport;
        let press = match self.topic {
            None => return,
            Some(Feat::Parry) if self.wait > Some(0.0) => return,
            Some(Feat::Walk) if !canvas.controls.points() => return,
            Some(Feat::Walk) => {
                let drag: Vec2 = vec2(0.6, -0.8) * 36.0 * hump(phase(time, 0.7));
                return draw_hand(canvas, at(stick_home(viewport) + drag).scaled(0.4), 0.0, 1.0);
            }
            Some(Feat::Ambush | Feat::Chain) => Press::Attack,
            Some(Feat::Dodge) => Press::Dodge,
            Some(Feat::Parry) => Press::Guard,
            Some(Feat::Skill) => Press::FirstSkill,
        };
        for (_, button) in buttons(viewport).into_iter().filter(|&(other, _)| other == press) {
            point_at(canvas, button, time);
        }
    }
}
