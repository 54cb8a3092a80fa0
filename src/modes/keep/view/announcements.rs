//! Headlines, and a word of advice the first time that each thing is met.

use std::fmt;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::button_layout::buttons;
use super::entrance::ROARS;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::WASHI;
use crate::engine::graphics::motion::{age, at, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::{banner, banner_area, banner_clear_of, bordered_caption, clear_of, covers};
use crate::modes::keep::rules::{FeatureKind, Feedback, FighterKind, Goal, KeepEvent, OniKeep, Phase, PhaseName, Stun};

const STAGES: [Text; 5] =
    [Text::KEEP_STAGE_1, Text::KEEP_STAGE_2, Text::KEEP_STAGE_3, Text::KEEP_STAGE_4, Text::KEEP_STAGE_5];
const HEADLINE_SECONDS: f32 = 1.8;
const TIP_SECONDS: f32 = 4.5;
/// Advice goes at the foot of the screen, beside the buttons. If there is no room or the hero is there, it goes this
/// far from the top.
const ADVICE_ROW: f32 = 84.0;
const STYLE: TextStyle = TextStyle::book(15.0, WASHI);

#[derive(Default)]
pub struct Announcements {
    /// The headline and the tip are each kept with the time at which they began.
    headline: Option<(Text, f64)>,
    tip: Option<(Text, f64)>,
    /// Whether the bell has been rung in this phase of the fight with the lord.
    has_rung: bool,
    told: ArrayVec<Text, 16>,
}

impl Announcements {
    pub fn react(&mut self, event: &KeepEvent, game: &OniKeep, time: f64) {
        match *event {
            KeepEvent::Phase { name: PhaseName::Rage, .. } => self.has_rung = false,
            KeepEvent::Phase { name: PhaseName::Cleared, stage, .. } => {
                let is_last = stage == game.stage_count();
                self.headline = Some((if is_last { Text::KEEP_WON } else { Text::KEEP_CLEARED }, time + 0.3));
            }
            KeepEvent::Phase { name: PhaseName::TrialWon, .. } => self.headline = Some((Text::KEEP_TRIAL_WON, time)),
            KeepEvent::Phase { name: PhaseName::TimeUp, .. } => self.headline = Some((Text::TIME_UP, time)),
            KeepEvent::Phase { name: PhaseName::Fight, .. } => self.tip = mission(game).map(|text| (text, time)),
            KeepEvent::Bell { .. } => self.has_rung = true,
            KeepEvent::Feedback(Feedback::NoEnergy) => self.tip = Some((Text::KEEP_TIP_ENERGY, time - 2.5)),
            _ => {}
        }
    }

    /// Looks for a tip that applies and has not been shown yet.
    pub fn watch(&mut self, game: &OniKeep, time: f64) {
        self.tip.take_if(|&mut (_, since)| age(time, since) > TIP_SECONDS || game.phase() != Phase::Fight);
        if self.tip.is_some() || game.phase() != Phase::Fight || game.goal() == Goal::Boss {
            return;
        }
        let battle = game.battle();
        let meets = |kind| battle.foes().any(|foe| foe.kind == kind && foe.ai.is_alert);
        let has = |kind| battle.ground.of_kind(kind).next().is_some();
        let tips = [
            (Text::KEEP_TIP_TEETH, battle.threats().any(|mark| game.tuning_of(mark.strike.kind).breaks_guard)),
            (Text::KEEP_TIP_SHIELD, meets(FighterKind::Shield)),
            (Text::KEEP_TIP_CHARGER, meets(FighterKind::Charger)),
            (Text::KEEP_TIP_ELITE, meets(FighterKind::Elite)),
            (Text::KEEP_TIP_PIT, has(FeatureKind::Pit)),
            (Text::KEEP_TIP_GRATE, has(FeatureKind::Grate)),
            (Text::KEEP_TIP_SPRING, has(FeatureKind::Spring) && battle.hero().vitals.share() < 0.7),
        ];
        if let Some((tip, _)) = tips.into_iter().find(|(tip, applies)| *applies && !self.told.contains(tip)) {
            self.told.try_push(tip).ok();
            self.tip = Some((tip, time));
        }
    }

    /// An arrow points at the bell until it has been rung.
    pub fn points_to_the_bell(&self, game: &OniKeep) -> bool {
        game.boss().is_some_and(|boss| boss.kind == FighterKind::Lord) && game.phase() == Phase::Fight && !self.has_rung
    }

    pub fn advice(&self, game: &OniKeep) -> Option<Text> {
        let mut foes = game.battle().foes();
        match game.phase() {
            Phase::Onward if game.gates().len() > 1 => Some(Text::KEEP_TIP_GATES),
            Phase::Onward => Some(Text::KEEP_TIP_ONWARD),
            Phase::Fight if foes.clone().any(|foe| foe.stun() == Some(Stun::Dazed)) => Some(Text::KEEP_TIP_WEAK_POINT),
            Phase::Fight if self.points_to_the_bell(game) => {
                Some(if foes.any(|foe| foe.ai.rage > 0) { Text::KEEP_TIP_WARY } else { Text::KEEP_TIP_BELL })
            }
            Phase::Fight => self.tip.map(|(text, _)| text),
            Phase::Opening { .. } | Phase::Cleared { .. } | Phase::Choosing(_) | Phase::Ending { .. } => None,
        }
    }

    /// The `lesson`'s advice, if there is any, replaces the usual advice. Nothing is drawn over the `hero`.
    pub fn draw(&self, canvas: &mut Canvas, game: &OniKeep, hero: Rect, lesson: Option<Text>, time: f64) {
        let (language, phase_age) = (canvas.language, age(time, game.phase_began().seconds()));
        if let Some((text, since)) = self.headline.filter(|&(_, since)| time >= since) {
            banner_clear_of(canvas, hero, language.get(text), age(time, since), HEADLINE_SECONDS);
        }
        if let Phase::Opening { .. } = game.phase() {
            draw_title(canvas, game, hero, phase_age);
        } else if let Some(text) = lesson.or_else(|| self.advice(game)) {
            draw_advice(canvas, hero, language.get(text));
        }
    }
}

fn draw_advice(canvas: &mut Canvas, hero: Rect, words: &str) {
    let (viewport, safe, size) = (canvas.viewport, canvas.viewport.safe, line_size(words));
    let half = size.x / 2.0 + 4.0;
    let edges = buttons(viewport).map(|(_, button)| viewport.handed(button.centre).x - button.radius);
    let foot = vec2(edges.into_iter().fold(safe.centre().x + half, f32::min) - half, safe.max.y - 16.0);
    let has_room = foot.x - half >= safe.min.x && !covers(Rect::around(viewport.handed(foot), size), hero);
    let centre = if has_room { viewport.handed(foot) } else { safe.at(0.5, 0.0) + vec2(0.0, ADVICE_ROW) };
    clear_of(canvas, hero, Rect::around(centre, size), |canvas| bordered_caption(canvas, centre, words, STYLE, 1.0));
}

/// The size of a line of advice, with its rim.
fn line_size(words: &str) -> Vec2 {
    vec2(STYLE.width(words) + 28.0, 28.0)
}

/// Explains a goal for which the HUD's two words are not enough.
fn mission(game: &OniKeep) -> Option<Text> {
    match game.goal() {
        Goal::Survive(_) => Some(Text::KEEP_TIP_SURVIVE),
        Goal::Spawners => Some(Text::KEEP_TIP_SPAWNERS),
        Goal::Free(_) => Some(Text::KEEP_TIP_FREE),
        Goal::Defeat(_) => None,
        Goal::Boss => match game.boss()?.kind {
            FighterKind::Tengu => Some(Text::KEEP_TIP_TENGU),
            FighterKind::Jailer => Some(Text::KEEP_TIP_JAILER),
            _ => None,
        },
    }
}

pub fn name_of_the_boss(kind: FighterKind) -> Text {
    match kind {
        FighterKind::Tengu => Text::KEEP_TENGU,
        FighterKind::Jailer => Text::KEEP_JAILER,
        _ => Text::KEEP_LORD,
    }
}

fn draw_title(canvas: &mut Canvas, game: &OniKeep, hero: Rect, age: f32) {
    let (language, safe, stage) = (canvas.language, canvas.viewport.safe, game.stage_number());
    if let Some(boss) = game.boss().filter(|_| age >= ROARS) {
        // The boss's name goes below him, so that it does not hide him.
        let (name, drop) = (language.get(name_of_the_boss(boss.kind)), vec2(0.0, 0.42 * safe.size().y));
        let area = banner_area(safe, name);
        clear_of(canvas, hero, Rect::around(area.centre() + drop, area.size()), |canvas| {
            canvas.within(at(drop), |canvas| banner(canvas, name, age - ROARS, 2.0))
        });
    } else if game.goal() != Goal::Boss && game.arena_number() == 1 {
        let name = language.get(STAGES[(stage as usize - 1) % STAGES.len()]);
        let (area, below) = (banner_area(safe, name), safe.at(0.5, 0.3) + vec2(0.0, 48.0));
        let opacity = progress(age, 0.2, 0.4).min(progress(age, HEADLINE_SECONDS, HEADLINE_SECONDS - 0.15));
        clear_of(canvas, hero, Rect { max: area.max.with_y(below.y + 14.0), ..area }, |canvas| {
            banner(canvas, name, age, HEADLINE_SECONDS);
            let words = fmt::from_fn(|out| {
                write!(out, "{}", language.fill(Text::KEEP_STAGE, stage))?;
                let rank = language.fill(Text::KEEP_RANK, game.rank() + 1);
                if game.rank() > 0 { write!(out, "{}{rank}", language.get(Text::COMMA)) } else { Ok(()) }
            });
            bordered_caption(canvas, below, words, STYLE, opacity);
        });
    } else if game.goal() != Goal::Boss && game.is_a_trial() {
        draw_advice(canvas, hero, language.get(Text::KEEP_TRIAL));
    }
}
