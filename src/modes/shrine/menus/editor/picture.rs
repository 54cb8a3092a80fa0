//! Draws the editor.

use glam::{Vec2, vec2};

use super::action::{Action, Tab, Tool};
use super::draft::{Edit, Setting, count_of, route_of};
use super::layout;
use super::state::Editor;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{Colour, DEEP_VERMILION, GOLD, INDIGO, NIGHT, STONE, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets::{self, disc, pill};
use crate::modes::shrine::menus::thumbnail::picture_of;
use crate::modes::shrine::rules::{PropKind, RouteKind, Season, Tile};
use crate::modes::shrine::view::{Ground, HasDescription, Palette, Projection, draw_route, foe_portrait};
use crate::shell::button::{Reading, reading};
use crate::shell::layout::{TOP_BAR, shortened};

/// What a square button shows above its label.
enum Emblem {
    Icon(Part),
    /// An upright picture that is drawn in its own colours.
    Picture(Part),
    Swatch(Colour),
    Words(Reading),
}

impl Editor {
    /// `flaw` is why the level cannot be played, in words.
    pub fn draw(&self, canvas: &mut Canvas, flaw: &str, time: f64) {
        let (viewport, projection) = (canvas.viewport, self.projection(canvas.viewport.safe));
        let ground = Ground {
            field: &self.field,
            terrain: &self.terrain,
            palette: Palette::of(self.level.season),
            projection,
            time,
        };
        ground.draw_floor(canvas);
        for route in 0..self.field.ways.len() {
            let colour = if self.tab == Tab::Routes && route == self.route { DEEP_VERMILION } else { WASHI.fade(0.6) };
            draw_route(canvas, &projection, (&self.field, self.field.flow()), route, colour, time);
        }
        for cell in ground.in_view(canvas) {
            // A dot at each corner shows the cells without drawing a grid.
            canvas.part(Part::FX_GLOW, projection.flat(cell.centre() + 0.5).scaled(0.09), SUMI.fade(0.6));
            ground.draw_upright(canvas, cell, 0.0);
        }
        if self.tab == Tab::Routes {
            self.draw_waypoints(canvas, &projection);
        }
        let under_the_bar = viewport.ui.max.with_y(viewport.safe.min.y + TOP_BAR);
        canvas.fill(Rect { max: under_the_bar, ..viewport.ui }, NIGHT.fade(0.55));
        let left = if matches!(self.tab, Tab::Map | Tab::Routes) {
            layout::toolbox(viewport.safe).0.min.x - 2.0
        } else {
            viewport.ui.min.x
        };
        canvas.fill(Rect { min: under_the_bar.with_x(left), ..viewport.ui }, NIGHT.fade(0.82));
        match self.tab {
            Tab::Rounds => self.draw_round(canvas),
            Tab::Level => self.draw_settings(canvas),
            Tab::Map | Tab::Routes => {}
        }
        self.draw_status(canvas, flaw);
    }

    pub fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action) {
        let is_chosen = [Action::Show(self.tab), Action::Take(self.tool), Action::Choose(self.kind)].contains(&action);
        let is_idle =
            action == Action::Undo && self.history.is_empty() || action == Action::Test && self.flaw.is_some();
        widgets::card(
            canvas,
            area,
            if is_chosen {
                GOLD
            } else if is_idle {
                STONE
            } else {
                WASHI
            },
        );
        let (emblem, word) = (area.centre() - vec2(0.0, 7.0), area.at(0.5, 1.0) - vec2(0.0, 12.0));
        if let Action::Choose(kind) = action {
            let (count, (puppet, placement)) =
                (count_of(&self.level.rounds[self.round], kind), foe_portrait(kind, emblem, 36.0, 0.0));
            puppet.draw_inked(canvas, placement, Ink::AS_DRAWN.fade(if count > 0 { 1.0 } else { 0.45 }));
            return canvas.text(count, word, TextStyle::book(15.0, if count > 0 { SUMI } else { STONE }));
        }
        if action == Action::AskForAName {
            let style = TextStyle::book(18.0, INDIGO);
            canvas.text(shortened(self.name(), style, area.size().x - 84.0), emblem, style);
            canvas.part(Part::ICON_BRUSH, at(area.at(1.0, 0.5) - vec2(24.0, 0.0)).scaled(0.5), INDIGO);
            return canvas.text(canvas.language.get(Text::NAME), word, TextStyle::book(12.0, SUMI));
        }
        let (face, label) = self.face_of(action);
        let emblem = if label.is_some() { emblem } else { area.centre() };
        match face {
            Emblem::Icon(icon) => canvas.part(
                icon,
                at(emblem).scaled(0.5),
                if action == Action::Test && !is_idle { DEEP_VERMILION } else { INDIGO },
            ),
            Emblem::Picture(picture) => canvas.part(picture, at(emblem + vec2(0.0, 7.0)).scaled(0.24), Ink::AS_DRAWN),
            Emblem::Swatch(colour) => canvas.part(Part::GROUND_DISC, at(emblem).stretched(0.3, 0.22), colour),
            Emblem::Words(words) => canvas.text(words, emblem, TextStyle::book(18.0, INDIGO)),
        }
        if let Some(label) = label {
            canvas.text(canvas.language.get(label), word, TextStyle::book(12.0, SUMI));
        }
    }

    fn face_of(&self, action: Action) -> (Emblem, Option<Text>) {
        use Emblem::{Icon, Picture, Swatch, Words};
        let (level, palette) = (&self.level, Palette::of(self.level.season));
        let is_open = level.routes.get(self.route).is_some_and(|route| route.kind == RouteKind::Open);
        let (emblem, label) = match action {
            Action::Show(Tab::Map) => (Icon(Part::ICON_BRUSH), Text::EDITOR_MAP),
            Action::Show(Tab::Routes) => (Icon(Part::ICON_ROAD), Text::EDITOR_ROUTES),
            Action::Show(Tab::Rounds) => (Icon(Part::ICON_ONI), Text::EDITOR_ROUNDS),
            Action::Show(Tab::Level) => (Icon(Part::ICON_SETTINGS), Text::SHRINE_LEVEL),
            Action::Undo => (Icon(Part::ICON_UNDO), Text::EDITOR_UNDO),
            Action::Save => (Icon(Part::ICON_SAVE), Text::EDITOR_SAVE),
            Action::Test => (Icon(Part::ICON_PLAY), Text::EDITOR_TEST),
            Action::Take(Tool::Brush(tile)) => {
                let (colour, name) = ground_of(tile, palette);
                (picture_of(tile, palette).map_or(Swatch(colour), Picture), name)
            }
            Action::Take(Tool::Waypoint) => (Icon(Part::ICON_FLAG), Text::EDITOR_POINTS),
            Action::Take(Tool::Gate) => (Picture(Part::PLACE_GATE), Text::EDITOR_GATE),
            Action::Take(Tool::Shrine) => (Picture(Part::PLACE_SHRINE), Text::EDITOR_SHRINE),
            Action::Take(Tool::Hand) => (Icon(Part::ICON_PAN), Text::EDITOR_MOVE),
            Action::NextRoute => (
                Words(reading(format_args!("{}/{}", (self.route + 1).min(level.routes.len()), level.routes.len()))),
                Text::EDITOR_ROUTE,
            ),
            Action::Edit(Edit::SwitchRoute(_)) if is_open => (Icon(Part::ICON_MAZE), Text::EDITOR_OPEN),
            Action::Edit(Edit::SwitchRoute(_)) => (Icon(Part::ICON_ROAD), Text::EDITOR_ROAD),
            Action::Edit(Edit::ClearWaypoints(_)) => (Icon(Part::ICON_CROSS), Text::EDITOR_CLEAR),
            Action::Edit(Edit::AddRoute | Edit::AddRound(_)) => (Icon(Part::ICON_PLUS), Text::EDITOR_ADD),
            Action::Edit(Edit::DeleteRoute(_) | Edit::DeleteRound(_)) => (Icon(Part::ICON_BIN), Text::EDITOR_DELETE),
            Action::Edit(Edit::Redirect(round, kind)) => match route_of(&level.rounds[round], kind) {
                Some(route) => (Words(reading(route)), Text::EDITOR_ROUTE),
                None => (Icon(Part::ICON_ROAD), Text::EDITOR_ALL_ROUTES),
            },
            Action::Edit(Edit::NextSeason) => (Swatch(palette.grass[1]), season_name(level.season)),
            Action::Edit(Edit::Count(.., change)) => return (Words(reading(format_args!("{change:+}"))), None),
            Action::Edit(Edit::Blank) => (Icon(Part::ICON_BLANK), Text::EDITOR_BLANK),
            // These actions have no square button. They come from round buttons, portraits or touches on the map.
            _ => return (Words(Reading::new()), None),
        };
        (emblem, Some(label))
    }

    fn draw_waypoints(&self, canvas: &mut Canvas, projection: &Projection) {
        for (number, cell) in
            (1_u32..).zip(self.level.routes.get(self.route).into_iter().flat_map(|route| &route.waypoints))
        {
            let place = projection.place(cell.centre());
            disc(canvas, at(place).scaled(0.6), GOLD);
            canvas.text(number, place, TextStyle::book(14.0, SUMI));
        }
    }

    fn draw_round(&self, canvas: &mut Canvas) {
        let ([heading, _, counts], language) = (layout::round_rows(canvas.viewport.safe), canvas.language);
        let place = format_args!("{}/{}", self.round + 1, self.level.rounds.len());
        canvas.text(language.fill(Text::SHRINE_ROUND, place), heading - vec2(110.0, 0.0), TextStyle::book(18.0, GOLD));
        canvas.text(language.get(self.kind.words().0), counts + vec2(-60.0, -14.0), TextStyle::book(14.0, WASHI));
        canvas.text(
            count_of(&self.level.rounds[self.round], self.kind),
            counts + vec2(-60.0, 10.0),
            TextStyle::brush(26.0, GOLD),
        );
    }

    fn draw_settings(&self, canvas: &mut Canvas) {
        for (setting, area) in Setting::ALL.into_iter().zip(layout::setting_areas(canvas.viewport.safe)) {
            let label = match setting {
                Setting::Purse => Text::EDITOR_PURSE,
                Setting::Lives => Text::EDITOR_LIVES,
                Setting::Growth => Text::EDITOR_GROWTH,
                Setting::Columns => Text::EDITOR_COLUMNS,
                Setting::Rows => Text::EDITOR_ROWS,
            };
            pill(canvas, area.grown(-4.0), INDIGO);
            canvas.text(canvas.language.get(label), area.centre() - vec2(0.0, 12.0), TextStyle::book(13.0, WASHI));
            canvas.text(setting.of(&self.level), area.centre() + vec2(0.0, 8.0), TextStyle::brush(22.0, GOLD));
        }
    }

    /// Draws the line that says what is wrong with the level, or else what the tool does.
    fn draw_status(&self, canvas: &mut Canvas, flaw: &str) {
        let language = canvas.language;
        let words = match (&self.flaw, self.tab, self.tool) {
            (Some(_), ..) => flaw,
            (None, Tab::Routes, Tool::Waypoint) => language.get(Text::EDITOR_HINT_POINTS),
            (None, Tab::Routes, Tool::Gate | Tool::Shrine) => language.get(Text::EDITOR_HINT_PLACE),
            (None, Tab::Map, Tool::Brush(_)) if self.history.is_empty() => language.get(Text::EDITOR_HINT_PAINT),
            _ => return,
        };
        let (style, window) = (TextStyle::book(13.0, WASHI), layout::window(canvas.viewport.safe));
        let bar = Rect::around(Vec2::new(window.centre().x, window.max.y - 4.0), vec2(style.width(words) + 22.0, 22.0));
        pill(canvas, bar, if self.flaw.is_some() { DEEP_VERMILION } else { SUMI.fade(0.8) });
        canvas.text(words, bar.centre(), style);
    }
}

/// The colour of a tile's ground, and its name.
fn ground_of(tile: Tile, palette: &Palette) -> (Colour, Text) {
    let name = match tile {
        Tile::Water => return (palette.water[1], Text::TILE_WATER),
        Tile::Gravel => return (palette.gravel[0], Text::TILE_GRAVEL),
        Tile::Grass => Text::TILE_GRASS,
        Tile::Thicket => Text::TILE_THICKET,
        Tile::Crag => Text::TILE_CRAG,
        Tile::Prop(PropKind::Rock) => Text::TILE_ROCK,
        Tile::Prop(PropKind::Tree) => Text::TILE_TREE,
        Tile::Prop(PropKind::Chest) => Text::TILE_CHEST,
    };
    (palette.grass[1], name)
}

fn season_name(season: Season) -> Text {
    match season {
        Season::Spring => Text::SEASON_SPRING,
        Season::Summer => Text::SEASON_SUMMER,
        Season::Autumn => Text::SEASON_AUTUMN,
        Season::Winter => Text::SEASON_WINTER,
        Season::Night => Text::SEASON_NIGHT,
    }
}
