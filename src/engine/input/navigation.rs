//! Decides where an arrow takes the focus. Whatever the layout, every stop can be reached from every other.

use arrayvec::ArrayVec;

use super::Arrow;
use crate::engine::graphics::rect::Rect;

pub const MOST_STOPS: usize = 40;
/// Moving up or down, a stop that is not in line counts as this much farther away, in interface units.
const OUT_OF_LINE: f32 = 30.0;

/// Something that can have the focus.
#[derive(Clone, Copy)]
pub struct Stop {
    pub area: Rect,
    /// A slider uses left and right itself, so the focus leaves it only up or down.
    pub is_a_slider: bool,
}

type Rule = fn(&[Stop], usize, Arrow) -> Option<usize>;

/// The index of the stop that an arrow leads to. The most natural rule that leaves no stop out is used.
pub fn next_stop(stops: &[Stop], from: usize, arrow: Arrow) -> Option<usize> {
    let rules: [Rule; 2] = [nearest_in_line, nearest_in_a_cone];
    rules.into_iter().find(|&rule| connects(stops, rule)).unwrap_or(in_reading_order)(stops, from, arrow)
}

fn nearest_in_line(stops: &[Stop], from: usize, arrow: Arrow) -> Option<usize> {
    let (here, ahead) = (stops[from].area, arrow.direction());
    let (along, across) = (ahead.abs(), ahead.perp().abs());
    cheapest(stops, from, |there| {
        let offset = there.centre() - here.centre();
        let gap = offset.abs() - (here.size() + there.size()) / 2.0;
        let detour = match gap.dot(across) {
            ..-1.0 => 0.0,
            // Sideways, anything in the same row comes first, however far away it is.
            aside => 2.0 * aside + OUT_OF_LINE * if arrow.is_sideways() { 100.0 } else { 1.0 },
        };
        let is_ahead = offset.dot(ahead) >= here.size().max(there.size()).dot(along) / 2.0;
        is_ahead.then(|| gap.dot(along) + detour + 0.1 * offset.abs().dot(across))
    })
}

/// The four cones cover the plane, so this rule leaves a stop out only where a slider is in the way.
fn nearest_in_a_cone(stops: &[Stop], from: usize, arrow: Arrow) -> Option<usize> {
    let in_the_cone = cheapest(stops, from, |there| {
        let offset = there.centre() - stops[from].area.centre();
        (offset.dot(arrow.direction()) >= offset.abs().max_element()).then(|| offset.abs().element_sum())
    });
    in_the_cone.or_else(|| nearest_in_line(stops, from, arrow))
}

/// Up and down go round all the stops.
fn in_reading_order(stops: &[Stop], from: usize, arrow: Arrow) -> Option<usize> {
    if arrow.is_sideways() {
        return nearest_in_line(stops, from, arrow);
    }
    let mut order: ArrayVec<usize, MOST_STOPS> = (0..stops.len()).collect();
    order.sort_unstable_by_key(|&index| {
        let centre = stops[index].area.centre().round().as_ivec2();
        (centre.y, centre.x, index)
    });
    let step = if arrow == Arrow::Down { 1 } else { order.len() - 1 };
    Some(order[(order.iter().position(|&index| index == from)? + step) % order.len()])
}

fn cheapest(stops: &[Stop], from: usize, cost: impl Fn(Rect) -> Option<f32>) -> Option<usize> {
    let others = (0..stops.len()).filter(|&index| index != from);
    let costs = others.filter_map(|index| Some((index, cost(stops[index].area)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// Whether a rule leads from each stop to every other. This is Warshall's algorithm, with a bit for each stop.
fn connects(stops: &[Stop], rule: Rule) -> bool {
    let neighbours = |from: usize| {
        let arrows = Arrow::ALL.into_iter().filter(|arrow| !(stops[from].is_a_slider && arrow.is_sideways()));
        arrows.filter_map(|arrow| rule(stops, from, arrow)).fold(1_u64 << from, |set, to| set | 1 << to)
    };
    let mut reach: ArrayVec<u64, MOST_STOPS> = (0..stops.len()).map(neighbours).collect();
    for via in 0..stops.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    reach.iter().all(|set| set.count_ones() as usize == stops.len())
}

#[cfg(test)]
mod tests {
    use glam::vec2;
    use rand::RngExt;

    use super::*;
    use crate::engine::sim::Seed;

    #[test]
    fn a_grid_is_walked_by_its_rows_and_columns_and_stops_at_its_edges() {
        let cell = |(x, y)| Stop { area: Rect::around(vec2(x, y), vec2(280.0, 50.0)), is_a_slider: false };
        let stops = [(300.0, 55.0), (0.0, 0.0), (0.0, 55.0), (300.0, 0.0)].map(cell);
        assert_eq!(Arrow::ALL.map(|arrow| next_stop(&stops, 1, arrow)), [None, Some(3), None, Some(2)]);
        assert_eq!(Arrow::ALL.map(|arrow| next_stop(&stops, 0, arrow)), [Some(2), None, Some(3), None]);
    }

    #[test]
    fn no_scatter_of_buttons_and_sliders_leaves_one_out() {
        let mut chance = Seed(1).stream("layouts");
        for count in (1..12).cycle().take(110) {
            let mut stop = |_| {
                let [x, y, width, height] = [800.0, 400.0, 300.0, 100.0].map(|most| chance.random_range(9.0..most));
                Stop { area: Rect::around(vec2(x, y), vec2(width, height)), is_a_slider: chance.random_bool(0.3) }
            };
            let stops: Vec<_> = (0..count).map(&mut stop).collect();
            assert!(connects(&stops, next_stop));
        }
    }
}
