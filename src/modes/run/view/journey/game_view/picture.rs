//! Draws the pieces of a stage in order.

use glam::vec2;

use super::JourneyView;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{GOLD, WASHI};
use crate::engine::graphics::motion::{age, at, progress};
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::rules::{Outcome, Rules};
use crate::engine::widgets::banner;
use crate::modes::run::rules::journey::{Journey, Purpose};
use crate::modes::run::view::camera::Camera;
use crate::modes::run::view::journey::boss::Boss;
use crate::modes::run::view::journey::cuts::IMPACT;
use crate::modes::run::view::journey::foes::Foes;
use crate::modes::run::view::journey::lane::RING_X;
use crate::modes::run::view::journey::{drill, hud, title};
use crate::modes::run::view::perspective::GROUND;
use crate::modes::run::view::slash;
use crate::modes::run::view::target::Ring;
use crate::shell::view::DrawOptions;
use crate::world::hud::Row;

/// Grades come thick and fast here, so they are smaller than in Classic.
const CALLOUT_SCALE: f32 = 0.78;

impl JourneyView {
    pub(super) fn draw_all(
        &self,
        game: &Journey,
        DrawOptions { calm, shows_results, hides_the_hud, .. }: DrawOptions,
        canvas: &mut Canvas,
    ) {
        let (camera, lane, time) = (self.camera(), self.lane(game), self.time());
        canvas.in_scene(|canvas| {
            canvas.within(self.shake.camera(time, calm), |canvas| {
                self.backdrop
                    .draw(canvas, &camera, lane.through(), calm, |canvas| self.draw_road(canvas, &camera, game, calm));
            });
            self.callout.iter().for_each(|callout| callout.draw(canvas, &camera, CALLOUT_SCALE));
            drill::draw_hand(canvas, game, lane, self.staging);
            self.draw_prompt(canvas, game);
        });
        if hides_the_hud {
            return;
        }
        if let Purpose::Drill(foe) = game.setup().purpose {
            drill::draw_words(canvas, game, foe);
            self.cleared_at
                .filter(|_| game.outcome().is_none())
                .into_iter()
                .for_each(|cleared| banner(canvas, canvas.language.get(Text::JOURNEY_GOT_IT), age(time, cleared), 1.1));
        } else if let Some(row) = Row::new(canvas.viewport.safe, self.since_end()) {
            hud::draw(
                canvas,
                row,
                &self.counter,
                game,
                lane,
                time,
                [self.heart_changed_at, self.tempo_changed.0].map(|then| age(time, then)),
            );
            title::draw(canvas, game, time as f32);
            if game.outcome().is_none() {
                self.introductions.draw(canvas, lane);
            }
        }
        if game.outcome() == Some(Outcome::Won) && game.drill_cuts().is_none() {
            banner(canvas, canvas.language.get(Text::JOURNEY_CLEARED), self.since_end(), 0.85);
        }
        if game.outcome() == Some(Outcome::Lost) {
            banner(canvas, canvas.language.get(Text::JOURNEY_LOST), self.since_end(), 0.85);
        }
        if shows_results {
            hud::draw_plot(canvas, game, &self.whiffs, self.since_end());
        }
    }

    /// Counts down a run-up's beats, or says whose turn it is.
    fn draw_prompt(&self, canvas: &mut Canvas, game: &Journey) {
        let lane = self.lane(game);
        let beats_left = (game.now().seconds() - self.song_time) as f32 / lane.beat;
        if beats_left > 0.0 {
            canvas.text(beats_left.ceil(), vec2(RING_X, 450.0), TextStyle::brush(110.0, WASHI).outlined());
        } else if let Some(words) =
            self.boss.as_ref().and_then(|boss| boss.prompt(lane)).filter(|_| game.is_under_way())
        {
            let colour = if words == Text::YOUR_TURN { GOLD } else { WASHI };
            canvas.text(
                canvas.language.get(words),
                vec2(RING_X, GROUND) + self.staging.choose(vec2(290.0, -72.0), vec2(0.0, 140.0)),
                TextStyle::brush(56.0, colour).outlined(),
            );
        }
    }

    fn draw_road(&self, canvas: &mut Canvas, camera: &Camera, game: &Journey, calm: bool) {
        let (lane, time) = (self.lane(game), self.time());
        // Foes that are left when the game ends run off along the road.
        let fled = self.cleared_at.map_or(0.0, |cleared| progress(age(time, cleared), 0.15, 1.0).powi(2));
        let staging = self.staging;
        let foes = Foes { game, lane, time, startled: self.startled, staging, fled: 1900.0 * fled };
        if let Some(age) = self.flash.age(time, calm) {
            slash::draw_rays(canvas, staging, IMPACT + vec2(-110.0, 50.0), age);
        }
        self.cuts.bursts.draw_far(canvas, time);
        // A boss who has been beaten flies in front of his followers.
        let draw_boss = |canvas: &mut Canvas, is_beaten| {
            let boss = self.boss.iter().filter(|boss| boss.beaten_at().is_some() == is_beaten);
            canvas.within(Boss::placement(staging), |canvas| boss.for_each(|boss| boss.draw(canvas, lane, time, fled)));
        };
        draw_boss(canvas, false);
        self.ending.iter().for_each(|ending| ending.draw(canvas, camera));
        self.slash.iter().for_each(|slash| slash.draw_stroke(canvas, camera));
        let since_drum = lane.through_the_beat() * lane.beat;
        Ring { x: RING_X, since_drum, lock: None, opacity: progress(self.since_end(), 0.3, 0.0) }.draw(canvas);
        // The burst goes behind the foes, so that it never hides the next one.
        self.cuts.draw(canvas, time);
        draw_boss(canvas, true);
        self.slash.iter().for_each(|slash| slash.draw_spark(canvas, time, IMPACT - vec2(30.0, 10.0)));
        if fled < 1.0 {
            foes.draw_marks(canvas);
            foes.draw(canvas);
            canvas.within(at(vec2(foes.fled, 0.0)), |canvas| {
                self.boss.iter().for_each(|boss| boss.draw_missiles(canvas, &foes));
            });
        }
        self.ghost.iter().for_each(|ghost| ghost.draw(canvas, camera, self.song_time, self.since_end()));
        self.hero.draw(canvas, camera, self.footing(game));
    }
}
