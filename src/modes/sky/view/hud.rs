//! The score and its multiplier, the round and its progress, and a lantern for each life.

use glam::{Vec2, vec2};

use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, PERSIMMON, STONE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::{PAUSE_CORNER, banner, pill};
use crate::modes::sky::rules::Score;
use crate::world::characters::Puppet;
use crate::world::hud::{Counter, Row};

const STREAK_PIPS: u32 = 5;
const LANTERN_SPACING: f32 = 23.0;
const LANTERN_SCALE: f32 = 0.46;
/// A round's banner lets the last burst open first, and is gone before the next launch.
const BANNER_SECONDS: [f32; 2] = [0.25, 1.3];
/// An upright screen has the round and the lanterns this far below the score.
const SECOND_ROW: f32 = 42.0;

#[derive(Clone, Copy)]
pub struct Readings {
    pub score: Score,
    pub round: u32,
    pub progress: RoundProgress,
    /// Those that are left, and those that a game starts with.
    pub lives: (u8, u8),
}

#[derive(Clone, Copy)]
pub enum RoundProgress {
    /// How many have begun, of how many.
    Waves(u32, u32),
    ShipHealth(f32),
}

pub struct Hud {
    counter: Counter,
    round_at: f64,
    /// Whether nothing got away in the last round, and in this one so far.
    swept: bool,
    is_sweeping: bool,
    lost_life_at: f64,
}

impl Hud {
    pub fn new() -> Self {
        Self { counter: Counter::new(), round_at: f64::MIN, swept: false, is_sweeping: false, lost_life_at: f64::MIN }
    }

    pub fn begin_a_round(&mut self, time: f64) {
        (self.round_at, self.swept, self.is_sweeping) = (time, self.is_sweeping, true);
    }

    pub fn count_up(&mut self, score: Score, gain: u32, time: f64) {
        self.counter.count_up(score.points, gain, time);
    }

    pub fn lose_a_life(&mut self, time: f64) {
        (self.lost_life_at, self.is_sweeping) = (time, false);
    }

    /// All of it keeps to the top of the screen, so that no saucer has to fly under it.
    pub fn draw(&self, canvas: &mut Canvas, row: Row, Readings { score, round, progress, lives }: Readings, time: f64) {
        canvas.within(row.left, |canvas| {
            self.counter.draw(canvas, score.points, time);
            if score.streak > 0 {
                let swell = self.counter.excitement(time) * if score.has_just_risen() { 0.6 } else { 0.12 };
                let style = TextStyle::brush(24.0, if score.multiplier() > 1 { GOLD } else { WASHI }).outlined();
                let (place, pips) = (
                    vec2(Counter::end_of(score.points).max(90.0) + 30.0, -5.0),
                    ((score.progress() * STREAK_PIPS as f32 + 0.01) as u32, STREAK_PIPS),
                );
                canvas.within(at(place).turned(-4.0).scaled(1.0 + swell), |canvas| {
                    canvas.text(format_args!("×{}", score.multiplier()), Vec2::ZERO, style)
                });
                draw_pips(canvas, place + vec2(0.0, 18.0), 8.0, pips);
            }
        });
        let (middle, right) = match canvas.viewport.is_upright() {
            true => (row.left.moved(62.0, SECOND_ROW), row.right.moved(PAUSE_CORNER - 8.0, SECOND_ROW)),
            false => (row.middle, row.right),
        };
        canvas.within(middle, |canvas| {
            let words = canvas.language.fill(Text::SKY_ROUND, round);
            canvas.text(words, vec2(0.0, -7.0), TextStyle::brush(19.0, WASHI).outlined());
            match progress {
                RoundProgress::Waves(begun, all) => draw_pips(canvas, vec2(0.0, 11.0), 9.0, (begun, all)),
                RoundProgress::ShipHealth(share) => {
                    draw_bar(canvas, Rect::around(vec2(0.0, 12.0), vec2(116.0, 11.0)), share)
                }
            }
        });
        canvas.within(right, |canvas| self.draw_lanterns(canvas, lives, time));
    }

    /// `news` takes the place of any praise for the last round.
    pub fn draw_banner(&self, canvas: &mut Canvas, round: u32, news: Option<Text>, time: f64) {
        let [wait, life] = BANNER_SECONDS;
        let age = age(time, self.round_at) - wait;
        if !(0.0..life).contains(&age) {
            return;
        }
        banner(canvas, canvas.language.fill(Text::SKY_ROUND, round), age, life);
        if let Some(words) = news.or(self.swept.then_some(Text::SKY_CLEAN_SWEEP)) {
            let opacity = progress(age, 0.15, 0.3).min(progress(age, life, life - 0.15));
            let below = canvas.viewport.safe.at(0.5, 0.3) + vec2(0.0, 46.0);
            canvas.text(canvas.language.get(words), below, TextStyle::book(18.0, GOLD).outlined().fade(opacity));
        }
    }

    /// The lanterns go out from the left. The row's origin is its right end.
    fn draw_lanterns(&self, canvas: &mut Canvas, (lives, most): (u8, u8), time: f64) {
        let shock = 1.0 - ease_out(progress(age(time, self.lost_life_at), 0.0, 0.7));
        for life in 0..most {
            let sway = (3.0 + 20.0 * shock) * wave(phase(time, 0.5) + 0.13 * f32::from(life) + 2.0 * shock);
            let placement =
                at(vec2(-LANTERN_SPACING * (f32::from(life) + 0.6), 0.0)).turned(sway).scaled(LANTERN_SCALE);
            if life < lives {
                // The last lantern throbs.
                let throb = if lives == 1 { 0.1 + 0.1 * wave(phase(time, 1.5)) } else { 0.0 };
                canvas.part(Part::FX_GLOW, placement.scaled(1.3), Ink::from(PERSIMMON.fade(0.5)).glowing());
                Puppet::of(Part::LIFE_LANTERN).draw(canvas, placement.scaled(1.0 + throb));
            } else {
                let swell = if life == lives { 1.0 + 0.9 * shock } else { 1.0 };
                Puppet::of(Part::LIFE_LANTERN_OUT).draw(canvas, placement.scaled(swell));
            }
        }
    }
}

fn draw_bar(canvas: &mut Canvas, area: Rect, share: f32) {
    pill(canvas, area, SUMI);
    let inside = area.grown(-2.0);
    if share > 0.0 {
        let end = inside.at(share, 1.0).max(inside.min + inside.size().y);
        pill(canvas, Rect { max: end, ..inside }, VERMILION);
    }
}

/// Draws a row of dots around `centre`. Lit dots are larger as well as brighter.
fn draw_pips(canvas: &mut Canvas, centre: Vec2, spacing: f32, (lit, count): (u32, u32)) {
    const HALO_RADIUS: f32 = 125.0;
    for pip in 0..count {
        let (colour, radius) = if pip < lit { (GOLD, 0.32 * spacing) } else { (STONE, 0.2 * spacing) };
        let centre = at(centre + vec2(spacing * (pip as f32 - (count - 1) as f32 / 2.0), 0.0));
        canvas.part(Part::HALO, centre.scaled((radius + 1.2) / HALO_RADIUS), SUMI);
        canvas.part(Part::HALO, centre.scaled(radius / HALO_RADIUS), colour);
    }
}
