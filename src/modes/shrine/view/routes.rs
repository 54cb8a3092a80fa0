//! Arrowheads that march along the way that the foes will take.

use glam::{Vec2, vec2};

use super::camera::Projection;
use super::ground::Ground;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_VERMILION, GOLD, SUMI, TEAL, WASHI};
use crate::engine::graphics::motion::{Placement, phase};
use crate::modes::shrine::rules::{Field, FlowField, Group, Level, ShrineDefence};

/// Between rounds this shows where the next round will go. A maze's route is always shown, and `trial` is the route
/// that the chosen build would cause.
pub fn draw_previews(canvas: &mut Canvas, game: &ShrineDefence, ground: &Ground, trial: Option<&FlowField>) {
    let (field, projection, time) = (ground.field, &ground.projection, ground.time);
    let coming =
        game.next_round().filter(|_| game.foes().is_empty() && game.call_bonus().is_some()).unwrap_or_default();
    for (index, way) in field.ways.iter().enumerate() {
        let takes_it = |group: &&Group| group.route.is_none_or(|route| route as usize == index + 1);
        let comes =
            |flying| coming.iter().filter(takes_it).any(|group| game.tuning().foes[&group.kind].flies == flying);
        match trial.filter(|trial| way.road.is_empty() && trial.steps_from(way.gate).is_some()) {
            Some(trial) => draw_route(canvas, projection, (field, trial), index, GOLD, time),
            None if comes(false) => draw_route(canvas, projection, (field, field.flow()), index, DEEP_VERMILION, time),
            None if way.road.is_empty() => {
                draw_route(canvas, projection, (field, field.flow()), index, ground.palette.chalk.fade(0.7), time)
            }
            None => {}
        }
        if comes(true) {
            let (from, to) = (way.gate.centre(), field.shrine.centre());
            let legs = (from.distance(to) / 0.8).ceil();
            for leg in 0..legs as u16 {
                let through = (f32::from(leg) + phase(time, 0.9)) / legs;
                let wing = projection.upright(from.lerp(to, through)).moved(0.0, -30.0).scaled(0.5);
                canvas.part(Part::ICON_WING, wing.moved(-2.0, 4.0), SUMI.fade(0.6));
                canvas.part(Part::ICON_WING, wing, TEAL.mix(WASHI, 0.4));
            }
        }
    }
}

/// An open route has no road, so it follows `flow`.
pub fn draw_route(
    canvas: &mut Canvas,
    projection: &Projection,
    (field, flow): (&Field, &FlowField),
    route: usize,
    colour: Colour,
    time: f64,
) {
    let way = &field.ways[route];
    let open = way.road.is_empty().then(|| flow.path(way.gate)).into_iter().flatten();
    let points = way.road.iter().copied().chain(open).map(|cell| cell.centre());
    let [min, max] = projection.reach(canvas.viewport.ui);
    // A road may go over the same cells hundreds of times. Each cell has a bit for each way out that has been drawn.
    let mut drawn = [[0_u8; *Level::SIDE.end()]; *Level::SIDE.end()];
    for (from, to) in points.clone().zip(points.skip(1)).filter(|&(_, to)| to.clamp(min, max) == to) {
        let (exits, exit) =
            (&mut drawn[from.y as usize][from.x as usize], 1 << (3.0 + (to - from).dot(vec2(1.0, 2.0))) as u8);
        if std::mem::replace(exits, *exits | exit) & exit != 0 {
            continue;
        }
        for half in [0.0, 0.5] {
            draw_arrowhead(canvas, projection, from.lerp(to, half + phase(time, 1.1) / 2.0), to - from, colour);
        }
    }
}

fn draw_arrowhead(canvas: &mut Canvas, projection: &Projection, point: Vec2, heading: Vec2, colour: Colour) {
    // Each arrowhead has a shadow, so that it shows on snow and gravel.
    for (drop, colour) in [(3.0, SUMI.fade(0.3)), (0.0, colour)] {
        canvas.part(
            Part::GROUND_CHEVRON,
            projection.flat(point).moved(0.0, drop).turned(heading.to_angle().to_degrees()),
            colour,
        );
    }
}
