//! What the game announces: rounds, new foes, refusals and its end.

use glam::vec2;

use super::foes;
use super::words::{self, HasDescription, reason};
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{age, at, ease_out, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets::{banner, caption, pill, toast};
use crate::modes::shrine::rules::{Command, Feedback, FoeKind, Pace, Phase, Refusal, ShrineDefence, ShrineEvent};

const HEADLINE_SECONDS: f32 = 1.2;
const REFUSAL_SECONDS: f32 = 2.2;
const INTRODUCTION_SECONDS: f32 = 6.0;

/// Each announcement is kept with the time at which it began.
#[derive(Default)]
pub struct Announcements {
    headline: Option<(Text, f64)>,
    refusal: Option<(Text, f64)>,
    newcomer: Option<(FoeKind, f64)>,
}

impl Announcements {
    pub fn react(&mut self, event: &ShrineEvent, game: &ShrineDefence, time: f64) {
        match *event {
            ShrineEvent::Round { .. } if game.next_round().is_none() => {
                self.headline = Some((Text::SHRINE_LAST_ROUND, time))
            }
            ShrineEvent::Round { .. } => self.headline = Some((Text::SHRINE_ROUND, time)),
            ShrineEvent::Feedback(Feedback::RoundOver) => self.headline = Some((Text::SHRINE_HELD, time + 0.3)),
            ShrineEvent::Feedback(Feedback::Refused(refusal)) => self.refuse(refusal, time),
            ShrineEvent::Feedback(Feedback::Arrival { kind, is_new, .. }) => {
                if is_new {
                    self.newcomer = Some((kind, time));
                }
                if kind == FoeKind::Giant {
                    self.headline = Some((Text::SHRINE_BOSS, time));
                }
            }
            _ => {}
        }
    }

    pub fn refuse(&mut self, refusal: Refusal, time: f64) {
        self.refusal = reason(refusal).map(|text| (text, time));
    }

    pub fn is_introducing(&self, time: f64) -> bool {
        self.newcomer.is_some_and(|(_, since)| age(time, since) < INTRODUCTION_SECONDS)
    }

    /// The foot of the screen holds one line at a time. `advice` is a hint's line, and an open ring may need the
    /// room.
    pub fn draw(&self, canvas: &mut Canvas, game: &ShrineDefence, advice: Option<Text>, has_a_ring: bool, time: f64) {
        let language = canvas.language;
        match self.headline.filter(|&(_, since)| time >= since) {
            Some((Text::SHRINE_ROUND, since)) => {
                banner(canvas, language.fill(Text::SHRINE_ROUND, game.round()), age(time, since), HEADLINE_SECONDS)
            }
            Some((text, since)) => banner(canvas, language.get(text), age(time, since), HEADLINE_SECONDS),
            None => {}
        }
        let refusal = self.refusal.filter(|&(_, since)| age(time, since) < REFUSAL_SECONDS);
        let newcomer = self.newcomer.filter(|_| self.is_introducing(time));
        if let Some((text, since)) = refusal {
            toast(canvas, language.get(text), progress(age(time, since), REFUSAL_SECONDS, REFUSAL_SECONDS - 0.3));
        } else if let Some(advice) = advice {
            caption(canvas, language.get(advice));
        } else if let Some((kind, since)) = newcomer {
            introduce(canvas, kind, age(time, since), time);
        } else if !has_a_ring {
            draw_standing_hint(canvas, game);
        }
    }
}

fn draw_standing_hint(canvas: &mut Canvas, game: &ShrineDefence) {
    let is_maze = game.field().open_gates().next().is_some();
    let hint = match game.phase() {
        _ if game.pace() == Pace::Held => Text::SHRINE_PAUSED,
        Phase::Build { .. } if let Some(restriction) = game.restriction().filter(|_| game.towers().is_empty()) => {
            return toast(canvas, words::restriction(restriction, canvas.language), 1.0);
        }
        Phase::Build { until: Some(until) } if !is_maze || !game.towers().is_empty() => {
            let seconds = until.since(game.clock()).seconds().ceil();
            return toast(canvas, canvas.language.fill(Text::SHRINE_COUNTDOWN, seconds), 1.0);
        }
        Phase::Build { .. } if is_maze => Text::SHRINE_HINT_MAZE,
        Phase::Repair { .. }
            if game.towers().iter().any(|it| it.vitals.share() < 0.5 && game.allows(Command::Repair(it.cell))) =>
        {
            Text::SHRINE_HINT_REPAIR
        }
        _ => return,
    };
    toast(canvas, canvas.language.get(hint), 1.0);
}

fn introduce(canvas: &mut Canvas, kind: FoeKind, age: f32, time: f64) {
    let ((name, about), language, viewport) = (kind.words(), canvas.language, canvas.viewport);
    let style = TextStyle::book(13.0, WASHI).left();
    let bar =
        Rect::around(viewport.safe.at(0.5, 1.0) - vec2(0.0, 24.0), vec2(style.width(language.get(about)) + 84.0, 40.0));
    let risen = ease_out(progress(age, 0.0, 0.3).min(progress(age, INTRODUCTION_SECONDS, INTRODUCTION_SECONDS - 0.3)));
    canvas.within(at(vec2(0.0, (1.0 - risen) * (viewport.ui.max.y - bar.min.y + 12.0))), |canvas| {
        pill(canvas, bar.grown(1.5), GOLD);
        pill(canvas, bar, SUMI);
        let (puppet, placement) = foes::portrait(kind, bar.at(0.0, 0.4) + vec2(32.0, 0.0), 42.0, time);
        puppet.draw(canvas, placement);
        canvas.text(
            language.fill(Text::SHRINE_NEW, language.get(name)),
            bar.min + vec2(66.0, 12.0),
            TextStyle::book(14.0, GOLD).left(),
        );
        canvas.text(language.get(about), bar.min + vec2(66.0, 28.0), style);
    });
}
