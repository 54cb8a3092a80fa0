//! The level that is being edited, and what the editor's tools do to it.

use std::io;
use std::path::PathBuf;

use glam::Vec2;

use super::action::{Action, Tab, Tool};
use super::draft::{self, Edit};
use super::{layout, recall};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::input::gestures::{Gesture, Gestures};
use crate::engine::input::{Finger, Key, Phase};
use crate::modes::shrine::level_files;
use crate::modes::shrine::menus::listing::Listing;
use crate::modes::shrine::rules::{Cell, Field, Flaw, FoeKind, Level, Tile};
use crate::modes::shrine::view::{Camera, Projection, Terrain};
use crate::shell::save::Store;
use crate::shell::screen::{Cursor, CursorInput};

const MOST_UNDOS: usize = 100;

pub struct Editor {
    pub level: Level,
    /// `field`, `terrain` and `flaw` are worked out from `level` after each change.
    pub field: Field,
    pub terrain: Terrain,
    pub flaw: Option<Flaw>,
    pub history: Vec<Level>,
    /// Whether the current touch has changed the level yet. All of one touch's changes are undone together.
    is_in_a_stroke: bool,
    /// The level's file, and the level as that file was opened or last saved.
    file: Option<(PathBuf, Level)>,
    pub tab: Tab,
    pub tool: Tool,
    pub route: usize,
    pub round: usize,
    pub kind: FoeKind,
    camera: Camera,
    /// The cell that keys and a pad work on.
    cursor: Cell,
    gestures: Gestures,
}

impl Editor {
    /// A level's name is stored in its file, so a new name is English in every language.
    pub fn blank(others: &[Listing]) -> Self {
        let taken: Vec<_> = others.iter().map(|listing| listing.name(Language::english())).collect();
        let mut names = (1..).map(|number: usize| Language::english().fill(Text::EDITOR_NAME, number).to_string());
        Self::new(draft::blank(names.find(|name| !taken.contains(&name.as_str())).unwrap_or_default()), None)
    }

    pub fn on_copy(level: Level) -> Self {
        let name = Language::english().fill(Text::EDITOR_COPY_OF, &level.name).to_string();
        Self::new(Level { name: name.chars().take(Level::LONGEST_NAME).collect(), ..level }, None)
    }

    pub fn on_file(level: Level, path: PathBuf, history: Vec<Level>) -> Self {
        Self { history, ..Self::new(level, Some(path)) }
    }

    /// Returns the level's file and its undo history, to be kept for when that file is opened again.
    pub fn close(&mut self) -> Option<(PathBuf, Vec<Level>)> {
        self.file.as_ref().map(|(path, _)| (path.clone(), std::mem::take(&mut self.history)))
    }

    pub fn name(&self) -> &str {
        &self.level.name
    }

    pub fn playable(&self) -> Option<&Level> {
        self.flaw.is_none().then_some(&self.level)
    }

    /// A level with a flaw is saved too, to be finished later.
    pub fn save(&mut self, store: &Store) -> io::Result<()> {
        // If another window has changed the file, both versions are kept.
        let is_ours = |(path, saved): &&(PathBuf, Level)| {
            store
                .folder()
                .read_level(path)
                .is_ok_and(|text| level_files::read(&text).is_ok_and(|level| level == *saved))
        };
        let path = self.file.as_ref().filter(is_ours).map(|(path, _)| path.as_path());
        self.file = Some((
            store.folder().save_level(level_files::FOLDER, path, &level_files::write(&self.level))?,
            self.level.clone(),
        ));
        Ok(())
    }

    /// A new level or a copy has no file yet, so it is saved even if it has not been edited.
    pub fn save_changes(&mut self, store: &Store) -> io::Result<()> {
        if self.file.as_ref().is_some_and(|(_, saved)| *saved == self.level) { Ok(()) } else { self.save(store) }
    }

    /// `EditorScreen` handles saving, testing, naming and leaving, so those actions do nothing here.
    pub fn perform(&mut self, action: Action) {
        match action {
            Action::Show(tab) => {
                (self.tab, self.tool) =
                    (tab, if tab == Tab::Routes { Tool::Waypoint } else { Tool::Brush(Tile::Water) })
            }
            Action::Take(tool) => self.tool = tool,
            Action::Edit(edit) => {
                self.edit(edit, false);
                match edit {
                    Edit::AddRoute => (self.route, self.tool) = (self.level.routes.len().saturating_sub(1), Tool::Gate),
                    Edit::AddRound(_) => self.round += 1,
                    _ => {}
                }
            }
            Action::NextRoute => self.route = (self.route + 1) % self.level.routes.len().max(1),
            Action::TurnRound(rounds) => self.round = self.round.saturating_add_signed(rounds),
            Action::Choose(kind) => self.kind = kind,
            Action::Undo => {
                if let Some(earlier) = self.history.pop() {
                    self.level = earlier;
                }
            }
            Action::ReallyBlank => _ = self.edit(Edit::Blank, false),
            Action::Save | Action::Test | Action::Discard | Action::AskForAName | Action::Rename => {}
        }
        self.refresh();
    }

    pub fn rename(&mut self, name: &str) {
        let before = self.level.clone();
        self.level.name = name.into();
        if self.level != before {
            self.remember(before);
        }
    }

    pub fn key(&mut self, key: Key) {
        self.camera.key(key);
    }

    /// One finger uses the tool, and two move the map.
    pub fn finger(&mut self, finger: Finger, point: Vec2, safe: Rect) {
        let (projection, window) = (self.projection(safe), layout::window(safe));
        if finger.phase == Phase::Down {
            self.is_in_a_stroke = false;
            if !window.contains(point) || !matches!(self.tab, Tab::Map | Tab::Routes) {
                return;
            }
        }
        match (self.gestures.follow(finger, point), self.tool) {
            (Some(Gesture::Tap(point)), _) => self.use_tool(Cell::at(projection.point(point))),
            (Some(Gesture::Drag { from, to }), Tool::Brush(_)) if window.contains(to) => {
                let [from, to] = [from, to].map(|place| projection.point(place));
                let dabs = (3.0 * from.distance(to)).ceil().max(1.0);
                (0..=dabs as u16).for_each(|dab| self.use_tool(Cell::at(from.lerp(to, f32::from(dab) / dabs))));
            }
            (Some(Gesture::Drag { .. }), Tool::Brush(_)) | (None, _) => {}
            (Some(gesture), _) => self.camera.follow(gesture, projection, self.field.plots().size()),
        }
    }

    pub fn cursor(&self, safe: Rect) -> Option<Cursor> {
        let cursor = Cursor { area: layout::window(safe), mark: self.projection(safe).area_of(self.cursor_cell()) };
        matches!(self.tab, Tab::Map | Tab::Routes).then_some(cursor)
    }

    /// A brush paints as it moves while it `is_held_down`. Returns false for a step off the map.
    pub fn use_cursor(&mut self, input: CursorInput, is_held_down: bool, safe: Rect) -> bool {
        self.cursor = match input {
            CursorInput::Step(arrow) => Cell::at(self.cursor_cell().centre() + arrow.direction()),
            CursorInput::Arrive | CursorInput::Press => self.cursor_cell(),
        };
        let paints = is_held_down && matches!((input, self.tool), (CursorInput::Step(_), Tool::Brush(_)));
        self.is_in_a_stroke &= paints;
        if paints || matches!(input, CursorInput::Press) {
            self.use_tool(self.cursor);
        }
        self.camera.reveal(self.cursor_cell(), self.projection(safe), self.field.plots().size());
        self.field.plots().contains(self.cursor)
    }

    /// The cursor is kept on the map, which may have shrunk.
    fn cursor_cell(&self) -> Cell {
        let (columns, rows) = self.field.plots().size();
        Cell(self.cursor.0.min(columns - 1).max(0), self.cursor.1.min(rows - 1).max(0))
    }

    pub fn let_go(&mut self) {
        self.gestures.let_go();
    }

    fn new(level: Level, path: Option<PathBuf>) -> Self {
        Self {
            terrain: Terrain::of(&level, &Field::new(&level)),
            field: Field::new(&level),
            flaw: level.check().err(),
            history: Vec::new(),
            is_in_a_stroke: false,
            file: path.map(|path| (path, level.clone())),
            tab: Tab::Map,
            tool: Tool::Brush(Tile::Water),
            route: 0,
            round: 0,
            kind: FoeKind::ALL[0],
            camera: Camera::on(Cell(0, 0)),
            cursor: Cell(3, 3),
            gestures: Gestures::default(),
            level,
        }
    }

    pub fn projection(&self, safe: Rect) -> Projection {
        self.camera.projection(layout::window(safe), self.field.plots().size())
    }

    fn use_tool(&mut self, cell: Cell) {
        let edit = match self.tool {
            _ if !self.field.plots().contains(cell) => return,
            // It would not be seen until the road was moved.
            Tool::Brush(Tile::Thicket | Tile::Crag | Tile::Prop(_)) if self.field.plots()[cell].is_road => return,
            Tool::Brush(tile) => Edit::Paint(cell, tile),
            Tool::Waypoint => Edit::Waypoint(self.route, cell),
            Tool::Gate => Edit::MoveGate(self.route, cell),
            Tool::Shrine => Edit::MoveShrine(cell),
            Tool::Hand => return,
        };
        if self.edit(edit, self.is_in_a_stroke) {
            self.is_in_a_stroke = true;
            self.refresh();
        }
    }

    /// Returns whether the edit changed the level.
    fn edit(&mut self, edit: Edit, joins_the_last: bool) -> bool {
        let before = self.level.clone();
        let has_changed = edit.apply(&mut self.level).is_some() && self.level != before;
        if has_changed {
            recall::restore(edit, &before, &mut self.level, &self.history);
        }
        if has_changed && !joins_the_last {
            self.remember(before);
        }
        has_changed
    }

    fn remember(&mut self, before: Level) {
        self.history.push(before);
        self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
    }

    fn refresh(&mut self) {
        self.route = self.route.min(self.level.routes.len().saturating_sub(1));
        self.round = self.round.min(self.level.rounds.len() - 1);
        (self.field, self.flaw) = (Field::new(&self.level), self.level.check().err());
        self.terrain = Terrain::of(&self.level, &self.field);
    }
}
