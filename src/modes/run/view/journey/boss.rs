//! A boss: how he drums, what his strokes send down the road, and how he takes each answer.

use glam::{Affine2, FloatExt, Vec2, vec2};

use super::foes::{Foes, RETURN_SECONDS, draw_spotlight};
use super::lane::{Lane, RING_X};
use super::look::{BossRig, GETAWAY_SCALE, Look};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_PLUM, WASHI};
use crate::engine::graphics::motion::{
    Placement, age, at, ease_in_out, ease_out, hump, phase, progress, scatter, wave,
};
use crate::engine::graphics::strings::Text;
use crate::engine::render::Ink;
use crate::modes::run::rules::Grade;
use crate::modes::run::rules::journey::{Answer, Foe, Journey, PULSES_PER_BAR, Placed, RoadName};
use crate::modes::run::view::perspective::GROUND;
use crate::modes::run::view::slash::BLADE_HEIGHT;
use crate::modes::run::view::staging::Staging;
use crate::modes::run::view::target;

const FEET: Vec2 = vec2(1330.0, 578.0);
/// On an upright screen he stands beyond this x of the road, so that the farthest foes come out of the mist at his feet.
const TOP_OF_THE_ROAD: f32 = 1700.0;
/// What he sends comes down over this x of it.
const FIRST_MARK: f32 = 1440.0;
const REACTION_SECONDS: f32 = 0.36;
const ROAR_SECONDS: f32 = 0.9;
/// How long he reels from the last blow before he is thrown.
pub const REELING_SECONDS: f32 = 0.42;
const FLIGHT_SECONDS: f32 = 1.5;
/// In each of the snow woman's phases, what she sends is lost in the snow this many beats before it is due.
const HIDDEN_BEATS: [f32; 3] = [1.0, 2.0, 3.0];

#[derive(Clone, Copy)]
enum Face {
    Smug,
    Calling,
    Hurt,
    Furious,
    Out,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reaction {
    /// What he sent has come back and hit him.
    Struck,
    /// It has been cut, but has gone wide.
    Annoyed,
    Gloating,
}

pub struct Boss {
    rig: &'static BossRig,
    hides_the_road: bool,
    /// The bars at which his second and third phases begin.
    phase_bars: [i32; 2],
    /// From 0 to 2.
    phase: usize,
    roared_at: f64,
    reaction: (Reaction, f64),
    beaten_at: Option<f64>,
}

impl Reaction {
    pub fn to(grade: Grade) -> Self {
        if grade.is_clean() { Self::Struck } else { Self::Annoyed }
    }
}

impl Boss {
    /// A stage has its road's boss if it has any call.
    pub fn of(game: &Journey) -> Option<Self> {
        let (chart, course) = (&game.setup().level, game.course());
        let thirds = [1, 2].map(|third| third * course.pulses.end / PULSES_PER_BAR / 3);
        let phase_bars = chart.phases.map_or(thirds, |bars| bars.map(|bar| i32::from(bar) - 1));
        chart.has(Foe::Call).then(|| Self {
            rig: Look::of(chart.road).boss,
            hides_the_road: chart.road == RoadName::Snow,
            phase_bars: if game.drill_cuts().is_some() { [i32::MAX; 2] } else { phase_bars.map(|bar| bar.max(1)) },
            phase: 0,
            roared_at: f64::MIN,
            reaction: (Reaction::Gloating, f64::MIN),
            beaten_at: None,
        })
    }

    pub fn missile(&self) -> Part {
        self.rig.missile
    }

    /// Carries him to his place, which on an upright screen is at the top of the road.
    pub fn placement(staging: Staging) -> Affine2 {
        let feet = staging.station(TOP_OF_THE_ROAD).centre + vec2(-40.0, -36.0);
        staging.choose(Affine2::IDENTITY, at(feet).scaled(0.9).moved(-FEET.x, -FEET.y))
    }

    pub fn brow(&self, staging: Staging) -> Vec2 {
        Self::placement(staging).transform_point2(FEET + self.rig.neck - vec2(40.0, 90.0))
    }

    /// An answer reaches him a moment after it is cut.
    pub fn react(&mut self, reaction: Reaction, time: f64) {
        self.reaction = (reaction, time + f64::from(RETURN_SECONDS));
    }

    pub fn defeat(&mut self, time: f64) {
        self.beaten_at = Some(time + f64::from(RETURN_SECONDS));
    }

    pub fn beaten_at(&self) -> Option<f64> {
        self.beaten_at
    }

    /// Returns whether a new phase has just begun.
    pub fn advance(&mut self, lane: Lane, time: f64) -> bool {
        let phase = self.phase_bars.iter().filter(|&&bar| lane.course.bar_at(lane.time) >= bar).count();
        let is_new = phase > self.phase && self.beaten_at.is_none();
        if is_new {
            (self.phase, self.roared_at) = (phase, time);
        }
        is_new
    }

    /// In his first phase, a word over the ring says whether to listen or to answer.
    pub fn prompt(&self, lane: Lane) -> Option<Text> {
        let bar = lane.course.bar_at(lane.time + f64::from(lane.beat) / 2.0);
        let prompts = [(bar, Text::JOURNEY_LISTEN), (bar - 1, Text::YOUR_TURN)];
        prompts.into_iter().find(|&(bar, _)| self.phase == 0 && lane.course.only_calls_in(bar)).map(|(_, words)| words)
    }

    /// `away` is how far he has gone off to the right, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, lane: Lane, time: f64, away: f32) {
        let since_beaten = self.beaten_at.filter(|&beaten| time >= beaten).map(|beaten| age(time, beaten));
        let flown =
            since_beaten.map_or(0.0, |since| progress(since, REELING_SECONDS, REELING_SECONDS + FLIGHT_SECONDS));
        let is_dropped = self.rig.drops_the_drum && flown > 0.0;
        if let Some(drum) = self.rig.drum.filter(|_| is_dropped) {
            let (from, fall) = (FEET + self.rig.strike, progress(flown, 0.0, 0.7));
            let place = from.lerp(vec2(900.0, GROUND - 80.0), fall) - vec2(-1000.0 * away, 200.0 * hump(fall));
            canvas.part(drum, at(place).turned(-360.0 * fall), Ink::AS_DRAWN);
        }
        if let Some(since) = since_beaten.filter(|_| !self.rig.drops_the_drum) {
            draw_the_getaway(canvas, since);
        }
        if flown == 1.0 {
            return;
        }
        let entering = 1.0 - ease_out(progress(time as f32, 0.0, 0.9));
        let feet = FEET + vec2(640.0 * entering.max(away), 0.0);
        canvas.part(Part::FX_SHADOW, at(feet).stretched(4.6, 1.5), DEEP_PLUM.fade(0.3 * progress(flown, 0.1, 0.0)));
        let reacting =
            if time >= self.reaction.1 { progress(age(time, self.reaction.1), REACTION_SECONDS, 0.0) } else { 0.0 };
        let roaring = hump(progress(age(time, self.roared_at), 0.0, ROAR_SECONDS));
        let recoil = if self.reaction.0 == Reaction::Struck { reacting * reacting } else { 0.0 };
        let chuckle = if self.reaction.0 == Reaction::Gloating { reacting * wave(phase(time, 6.0)) } else { 0.0 };
        let (raised, struck) = self.arms(lane);
        let bounce = 1.0 - ease_out(progress(lane.through_the_beat(), 0.0, 0.6));
        let squash = (0.02 + 0.008 * self.phase as f32) * bounce + 0.03 * (struck + chuckle) - 0.05 * roaring;
        let hover = self.rig.hover * wave(phase(time, 0.5));
        let mut body = at(feet + vec2(26.0 * recoil, hover)).turned(4.0 * recoil).stretched(1.0 + squash, 1.0 - squash);
        if let Some(since) = since_beaten {
            // He shudders, and then is thrown over the horizon, turning about his middle.
            let way = vec2(9.0 * wave(14.0 * since) * f32::from(flown == 0.0), -240.0)
                + vec2(-330.0, -230.0) * ease_out(flown);
            body = at(feet + way).turned(620.0 * flown).scaled((1.0 - flown).powi(2)).moved(0.0, 240.0);
        }
        let face = match self.reaction.0 {
            _ if since_beaten.is_some() => Face::Out,
            Reaction::Struck if reacting > 0.0 => Face::Hurt,
            Reaction::Annoyed if reacting > 0.0 => Face::Furious,
            _ if roaring > 0.05 => Face::Furious,
            _ if struck > 0.0 || reacting > 0.0 => Face::Calling,
            _ if self.phase == 2 => Face::Furious,
            _ => Face::Smug,
        };
        let nod = 14.0 * recoil - 3.0 * bounce + 5.0 * chuckle + 3.0 * roaring * wave(phase(time, 9.0));
        self.draw_rig(canvas, body, (face, nod), raised, struck, self.rig.drum.filter(|_| !is_dropped));
        // Upright he has no verge to stand behind, so he rises out of the mist.
        if canvas.viewport.is_upright() {
            for (part, x, y) in [(Part::MIST_A, 60.0, 4.0), (Part::MIST_B, -170.0, 26.0), (Part::MIST_B, 190.0, -14.0)]
            {
                let bar = at(feet + vec2(x + 14.0 * wave(phase(time, 0.2) + x), y)).stretched(1.2, 1.5);
                canvas.part(part, bar, WASHI.fade(progress(flown, 0.2, 0.0)));
            }
        }
    }

    /// Draws what the strokes have sent. Each flies in one arc from the drum to the ring, over its mark.
    pub fn draw_missiles(&self, canvas: &mut Canvas, &Foes { game, lane, time, staging, .. }: &Foes) {
        let drum = self.drum_over_the_road(staging);
        let off_the_road =
            Self::placement(staging).transform_point2(FEET + self.rig.strike) - staging.over_the_road(drum);
        if self.hides_the_road && self.beaten_at.is_none() {
            self.draw_blizzard(canvas, lane, time, staging);
        }
        for note in calls(lane).filter(|placed| lane.wait(placed.slot) <= 0.0).flat_map(Placed::notes) {
            let (wait, fate) = (lane.wait(note.pulse), game.fate(note));
            let through = progress(wait, 4.0 * lane.beat, 0.0);
            let x = drum.x.lerp(lane.x_of_a_foe(wait.min(0.0), fate == Answer::Missed), through);
            let hidden_from = if self.hides_the_road { HIDDEN_BEATS[self.phase] } else { -1.0 };
            let opacity = match fate {
                Answer::Tapped { .. } => 0.3 * f32::from(wait > 0.0),
                _ if wait <= 0.0 => 1.0,
                Answer::Missed => 0.3,
                Answer::Awaited => progress(wait / lane.beat, hidden_from - 0.1, hidden_from + 0.3),
            };
            target::draw_mark(
                canvas,
                staging,
                x,
                0.4 + 0.4 * through,
                opacity * f32::from(fate != Answer::Missed),
                time,
            );
            let rise = staging.choose(1150.0, 300.0) * through * (1.0 - through);
            let centre = staging.over_the_road(vec2(x, drum.y.lerp(BLADE_HEIGHT + 50.0, through) - rise))
                + off_the_road * progress(through, 0.35, 0.0).powi(2);
            let size = 0.5 + 0.5 * ease_out(progress(through, 0.0, 0.1)) + 0.2 * progress(wait, 0.07, 0.0);
            draw_spotlight(canvas, centre, 50.0 * size, opacity);
            canvas.part(
                self.rig.missile,
                at(centre).turned(-360.0 * through).scaled(size),
                Ink::AS_DRAWN.fade(opacity),
            );
        }
    }

    /// Where the flight of what he sends begins, over the straight road.
    fn drum_over_the_road(&self, staging: Staging) -> Vec2 {
        let drum = FEET + self.rig.strike;
        drum.with_x(staging.choose(drum.x, FIRST_MARK))
    }

    /// How far each arm is raised, and how lately the drum was struck, each from 0 to 1. The arms take turns.
    fn arms(&self, lane: Lane) -> ([f32; 2], f32) {
        let (mut raised, mut struck) = ([0.82 + 0.1 * wave(lane.through_the_beat()); 2], 0.0_f32);
        for placed in calls(lane).filter(|_| self.beaten_at.is_none()) {
            let (wait, arm) = (lane.wait(placed.slot), lane.course.foes_in(0..placed.slot).len() % 2);
            let height = if wait > 0.0 { progress(wait, 0.0, 0.09) } else { ease_in_out(progress(-wait, 0.05, 0.26)) };
            raised[arm] = raised[arm].min(height);
            struck = struck.max(if wait <= 0.0 { progress(-wait, 0.25, 0.0) } else { 0.0 });
        }
        (raised, struck)
    }

    fn draw_rig(
        &self,
        canvas: &mut Canvas,
        body: Affine2,
        (face, nod): (Face, f32),
        raised: [f32; 2],
        struck: f32,
        drum: Option<Part>,
    ) {
        let (rig, joint) = (self.rig, |point: Vec2| body.moved(point.x, point.y));
        let head = joint(rig.neck).turned(nod);
        let on_the_head =
            [rig.head, rig.faces[face as usize]].into_iter().chain(rig.wounds.into_iter().take(self.phase));
        rig.back.into_iter().chain([rig.body]).for_each(|part| canvas.part(part, body, Ink::AS_DRAWN));
        on_the_head.for_each(|part| canvas.part(part, head, Ink::AS_DRAWN));
        let throb = joint(rig.strike).stretched(1.0 + 0.08 * struck, 1.0 - 0.06 * struck);
        drum.into_iter().for_each(|part| canvas.part(part, throb, Ink::AS_DRAWN));
        for (arm, raised) in raised.into_iter().enumerate() {
            let angle = rig.struck[arm].lerp(rig.raised[arm], raised);
            canvas.part(rig.arms[arm], joint(rig.shoulders[arm]).turned(angle), Ink::AS_DRAWN);
        }
        if struck > 0.0 {
            canvas.part(
                Part::JOURNEY_SHOCKWAVE,
                joint(rig.strike).scaled(1.3 - struck),
                rig.aura.mix(WASHI, 0.5).fade(struck),
            );
        }
    }

    /// A squall over the stretch of road in which what she sends is hidden.
    fn draw_blizzard(&self, canvas: &mut Canvas, lane: Lane, time: f64, staging: Staging) {
        let end = RING_X.lerp(self.drum_over_the_road(staging).x, HIDDEN_BEATS[self.phase] / 4.0) + 30.0;
        let opacity = progress(lane.time as f32, 0.5, 1.5);
        let (thick, clear) = (WASHI.fade(0.85 * opacity), WASHI.fade(0.0));
        let column = |x: f32, colour| [(vec2(x, 250.0), clear), (vec2(x, GROUND + 90.0), colour)];
        let columns = [
            column(RING_X + 40.0, clear),
            column(RING_X + 110.0, thick),
            column(end, thick),
            column(end + 130.0, clear),
        ];
        if staging.is_upright() {
            // A wall of snow would be seen from its end on the winding road, so it is made of clouds.
            for cloud in 1..=((end - RING_X) / 130.0) as u8 {
                let centre = staging.over_the_road(vec2(RING_X + 60.0 + 130.0 * f32::from(cloud), GROUND - 30.0));
                canvas.part(Part::FX_GLOW, at(centre).scaled(3.0), thick);
            }
        } else {
            columns.windows(2).for_each(|pair| canvas.shaded([pair[0][0], pair[1][0], pair[1][1], pair[0][1]]));
        }
        for gust in 0..4 + 2 * self.phase as u32 {
            let through = (phase(time, 0.8) + scatter(gust, 1)).fract();
            let place = at(staging.over_the_road(vec2(
                (end + 60.0).lerp(RING_X + 60.0, through),
                (GROUND + 20.0) - 430.0 * (gust as f32 * 0.618).fract(),
            )));
            canvas.part(Part::FX_DUST, place.scaled(1.8), WASHI.fade(0.6 * opacity * hump(through)));
            canvas.part(Part::WIND_CURL, place.moved(-40.0, 0.0).scaled(0.8), WASHI.fade(opacity * hump(through)));
        }
    }
}

/// The great drum was behind the boss, and the night parade's cloud carries it on to the next road.
fn draw_the_getaway(canvas: &mut Canvas, since_beaten: f32) {
    let (risen, gone) = (ease_out(progress(since_beaten, 1.1, 1.6)), progress(since_beaten, 2.2, 3.0).powi(2));
    let cloud =
        at(vec2(1250.0 + 700.0 * gone, 440.0 - 200.0 * risen + 8.0 * wave(since_beaten))).scaled(GETAWAY_SCALE * risen);
    canvas.part(Part::GREAT_DRUM, cloud.moved(0.0, 170.0).turned(14.0 * wave(1.5 * since_beaten)), Ink::AS_DRAWN);
    canvas.part(Part::PARADE_CLOUD, cloud, Ink::AS_DRAWN);
}

fn calls(lane: Lane<'_>) -> impl Iterator<Item = Placed> {
    lane.foes().filter(|placed| placed.foe == Foe::Call)
}
