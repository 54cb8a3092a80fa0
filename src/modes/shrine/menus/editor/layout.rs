//! Where the editor's buttons are.

use glam::{Vec2, vec2};

use super::action::{Action, Tab, Tool};
use super::draft::{Edit, Setting};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::rect::Rect;
use crate::modes::shrine::rules::{FoeKind, Tile};
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::layout::{TOP_BAR, body, tiles};

const TOOL: Vec2 = vec2(56.0, 56.0);
const TOOLS: u8 = 9;

/// The area of the tools beside the map, and their columns and rows. They take as few columns as possible.
pub fn toolbox(safe: Rect) -> (Rect, (u8, u8)) {
    let rows = ((body(safe).size().y / TOOL.y) as u8).clamp(1, 5);
    let columns = TOOLS.div_ceil(rows);
    (Rect { min: body(safe).min.with_x(body(safe).max.x - TOOL.x * f32::from(columns)), ..body(safe) }, (columns, rows))
}

/// The area in which the map is drawn.
pub fn window(safe: Rect) -> Rect {
    Rect { min: body(safe).min, max: vec2(toolbox(safe).0.min.x - 5.0, safe.max.y - 9.0) }
}

/// The middles of the three rows of the Rounds tab.
pub fn round_rows(safe: Rect) -> [Vec2; 3] {
    [-76.0, -8.0, 60.0].map(|down| body(safe).centre() + vec2(0.0, down))
}

/// A place for each of `Setting::ALL`, and then one for the season and the blank map.
pub fn setting_areas(safe: Rect) -> impl Iterator<Item = Rect> {
    level_tiles(safe).skip(2)
}

/// The level's name takes the first two.
fn level_tiles(safe: Rect) -> impl Iterator<Item = Rect> {
    let room = Rect { max: body(safe).max - vec2(0.0, 18.0), ..body(safe) };
    let spare = (room.size().y / 4.0 - TARGET - 2.0).clamp(0.0, 12.0);
    tiles(room, (2, 4), vec2(232.0, 66.0)).map(move |area| Rect::around(area.centre(), area.size() - vec2(12.0, spare)))
}

/// The buttons of a tab, for the route, the round and the kind of foe that are chosen.
pub fn buttons(safe: Rect, tab: Tab, route: usize, round: usize, kind: FoeKind) -> Buttons<Action> {
    let mut buttons = match tab {
        Tab::Map => in_the_toolbox(safe, Tile::SYMBOLS.map(|(_, tile)| Action::Take(Tool::Brush(tile)))),
        Tab::Routes => {
            let tools = [Tool::Waypoint, Tool::Gate, Tool::Shrine].map(Action::Take);
            let edits =
                [Edit::SwitchRoute(route), Edit::ClearWaypoints(route), Edit::AddRoute, Edit::DeleteRoute(route)];
            in_the_toolbox(safe, [Action::NextRoute].into_iter().chain(tools).chain(edits.map(Action::Edit)))
        }
        Tab::Rounds => round_buttons(safe, round, kind),
        Tab::Level => level_buttons(safe),
    };
    let bar = Rect { min: safe.min + vec2(60.0, 0.0), max: vec2(safe.max.x - 3.0, safe.min.y + TOP_BAR) };
    let size = vec2((bar.size().x / 7.0).min(68.0), TARGET + 2.0);
    let slot = |left: f32, place: u8| Rect::from_corner(vec2(left + size.x * f32::from(place), bar.min.y + 3.0), size);
    let tabs = [Tab::Map, Tab::Routes, Tab::Rounds, Tab::Level].map(Action::Show);
    buttons.extend((0..).zip(tabs).map(|(place, action)| Button::custom(slot(bar.min.x, place), action)));
    let chores = [Action::Undo, Action::Save, Action::Test];
    buttons
        .extend((0..).zip(chores).map(|(place, action)| Button::custom(slot(bar.max.x - 3.0 * size.x, place), action)));
    buttons
}

fn round_buttons(safe: Rect, round: usize, kind: FoeKind) -> Buttons<Action> {
    let [heading, foes, counts] = round_rows(safe);
    let tile = |row: Vec2, x: f32, action| Button::custom(Rect::around(row + vec2(x, 0.0), TOOL), action);
    let leaves = [(-204.0, Part::ICON_PREVIOUS, -1), (-16.0, Part::ICON_NEXT, 1)];
    let mut buttons = leaves
        .map(|(x, icon, by)| Button::round(heading + vec2(x, 0.0), icon, None, Action::TurnRound(by)))
        .into_iter()
        .collect::<Buttons<_>>();
    buttons.extend([
        tile(heading, 140.0, Action::Edit(Edit::AddRound(round))),
        tile(heading, 200.0, Action::Edit(Edit::DeleteRound(round))),
    ]);
    let row = Rect::around(foes, vec2(body(safe).size().x, 68.0));
    let kinds = tiles(row, (FoeKind::ALL.len() as u8, 1), vec2(64.0, 68.0)).zip(FoeKind::ALL);
    buttons.extend(kinds.map(|(area, kind)| Button::custom(area, Action::Choose(kind))));
    let changes = [(-204.0, -10), (-146.0, -1), (26.0, 1), (84.0, 10)];
    buttons.extend(changes.map(|(x, change)| tile(counts, x, Action::Edit(Edit::Count(round, kind, change)))));
    buttons.push(Button::custom(
        Rect::around(counts + vec2(186.0, 0.0), vec2(84.0, TOOL.y)),
        Action::Edit(Edit::Redirect(round, kind)),
    ));
    buttons
}

/// The tool that moves the map comes last in every toolbox.
fn in_the_toolbox(safe: Rect, actions: impl IntoIterator<Item = Action>) -> Buttons<Action> {
    let (area, shape) = toolbox(safe);
    tiles(area, shape, TOOL)
        .zip(actions.into_iter().chain([Action::Take(Tool::Hand)]))
        .map(|(area, action)| Button::custom(area, action))
        .collect()
}

fn level_buttons(safe: Rect) -> Buttons<Action> {
    let mut areas = setting_areas(safe);
    let name = level_tiles(safe).take(2).reduce(|left, right| Rect { max: right.max, ..left });
    let mut buttons = Buttons::from_iter(name.map(|area| Button::custom(area, Action::AskForAName)));
    for (setting, area) in Setting::ALL.into_iter().zip(&mut areas) {
        for (side, icon) in [(-1, Part::ICON_MINUS), (1, Part::ICON_PLUS)] {
            let centre = area.centre() + vec2(side as f32 * (area.size().x - TARGET) / 2.0, 0.0);
            buttons.push(Button::round(centre, icon, None, Action::Edit(Edit::Step(setting, side))));
        }
    }
    let halves = areas.flat_map(|area| tiles(area, (2, 1), Vec2::INFINITY));
    buttons.extend(
        halves.zip([Edit::NextSeason, Edit::Blank]).map(|(area, edit)| Button::custom(area, Action::Edit(edit))),
    );
    buttons
}
