//! The level editor: its state, and what its buttons and fingers do.

mod draft;
mod layout;
mod picture;
mod recall;

use std::io;
use std::path::PathBuf;

use glam::Vec2;

use super::files::{self, Listing};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::input::gestures::{Gesture, Gestures};
use crate::engine::input::{Finger, Key, Phase};
use crate::modes::shrine::rules::{Cell, Field, Flaw, FoeKind, Level, Tile};
use crate::modes::shrine::view::{Camera, Lens};
use crate::shell::save::Store;
use draft::Edit;

const MOST_UNDOS: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Show(Tab),
    Take(Tool),
    Edit(Edit),
    /// Moves on to the next route.
    NextRoute,
    /// By this many rounds.
    Leaf(isize),
    Choose(FoeKind),
    Undo,
    Save,
    Test,
}

impl Deed {
    pub const BLANK: Self = Self::Edit(Edit::Blank);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tab {
    Map,
    Routes,
    Rounds,
    Level,
}

/// What a finger does to the map.
#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush(Tile),
    Waypoint,
    Gate,
    Shrine,
    Hand,
}

pub struct Editor {
    level: Level,
    /// Both follow from the level.
    field: Field,
    flaw: Option<Flaw>,
    history: Vec<Level>,
    /// A stroke of the brush is undone as one.
    is_in_a_stroke: bool,
    /// Its file, and the level as that was opened or last saved.
    file: Option<(PathBuf, Level)>,
    tab: Tab,
    tool: Tool,
    route: usize,
    round: usize,
    kind: FoeKind,
    camera: Camera,
    gestures: Gestures,
}

impl Editor {
    /// Names are stored, so they do not follow the language.
    pub fn blank(others: &[Listing]) -> Self {
        let taken: Vec<_> = others.iter().map(|listing| listing.name(Language::english())).collect();
        let mut names = (1..).map(|number: usize| Language::english().fill(Text::EDITOR_NAME, number).to_string());
        Self::new(draft::blank(names.find(|name| !taken.contains(name)).unwrap_or_default()), None)
    }

    pub fn on_copy(level: Level) -> Self {
        let name = Language::english().fill(Text::EDITOR_COPY_OF, &level.name).to_string();
        Self::new(Level { name: name.chars().take(Level::LONGEST_NAME).collect(), ..level }, None)
    }

    pub fn on_file(level: Level, path: PathBuf, history: Vec<Level>) -> Self {
        Self { history, ..Self::new(level, Some(path)) }
    }

    /// Its file and its undo history, for when that file is opened again.
    pub fn close(self) -> Option<(PathBuf, Vec<Level>)> {
        self.file.map(|(path, _)| (path, self.history))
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
            store.folder.read_level(path).is_ok_and(|text| files::read_editable(&text).as_ref() == Ok(saved))
        };
        let path = self.file.as_ref().filter(is_ours).map(|(path, _)| path.as_path());
        self.file = Some((store.folder.keep_level(path, &files::write(&self.level))?, self.level.clone()));
        Ok(())
    }

    /// A new level or a copy is a change even if it has not been touched.
    pub fn save_changes(&mut self, store: &Store) -> io::Result<()> {
        if self.file.as_ref().is_some_and(|(_, saved)| *saved == self.level) { Ok(()) } else { self.save(store) }
    }

    /// Saving and testing are the lobby's business.
    pub fn perform(&mut self, deed: Deed) {
        match deed {
            Deed::Show(tab) => {
                (self.tab, self.tool) =
                    (tab, if tab == Tab::Routes { Tool::Waypoint } else { Tool::Brush(Tile::Water) })
            }
            Deed::Take(tool) => self.tool = tool,
            Deed::Edit(edit) => {
                self.edit(edit, false);
                match edit {
                    Edit::AddRoute => (self.route, self.tool) = (self.level.routes.len().saturating_sub(1), Tool::Gate),
                    Edit::AddRound(_) => self.round += 1,
                    _ => {}
                }
            }
            Deed::NextRoute => self.route = (self.route + 1) % self.level.routes.len().max(1),
            Deed::Leaf(rounds) => self.round = self.round.saturating_add_signed(rounds),
            Deed::Choose(kind) => self.kind = kind,
            Deed::Undo => {
                if let Some(earlier) = self.history.pop() {
                    self.level = earlier;
                }
            }
            Deed::Save | Deed::Test => {}
        }
        self.refresh();
    }

    pub fn key(&mut self, key: Key) {
        self.camera.key(key);
    }

    /// One finger uses the tool, and two move the map.
    pub fn finger(&mut self, finger: Finger, point: Vec2, safe: Rect) {
        let (lens, window) = (self.lens(safe), layout::window(safe));
        if finger.phase == Phase::Down {
            self.is_in_a_stroke = false;
            if !window.contains(point) || !matches!(self.tab, Tab::Map | Tab::Routes) {
                return;
            }
        }
        match (self.gestures.follow(finger, point), self.tool) {
            (Some(Gesture::Tap(point)), _) => self.use_tool(Cell::at(lens.point(point))),
            (Some(Gesture::Drag { from, to }), Tool::Brush(_)) if window.contains(to) => {
                let [from, to] = [from, to].map(|place| lens.point(place));
                let dabs = (3.0 * from.distance(to)).ceil().max(1.0);
                (0..=dabs as u16).for_each(|dab| self.use_tool(Cell::at(from.lerp(to, f32::from(dab) / dabs))));
            }
            (Some(Gesture::Drag { .. }), Tool::Brush(_)) | (None, _) => {}
            (Some(gesture), _) => self.camera.follow(gesture, lens, self.field.plots().size()),
        }
    }

    pub fn let_go(&mut self) {
        self.gestures.let_go();
    }

    fn new(level: Level, path: Option<PathBuf>) -> Self {
        Self {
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
            gestures: Gestures::default(),
            level,
        }
    }

    fn lens(&self, safe: Rect) -> Lens {
        self.camera.lens(layout::window(safe), self.field.plots().size())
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

    /// Says whether it changed anything.
    fn edit(&mut self, edit: Edit, joins_the_last: bool) -> bool {
        let before = self.level.clone();
        let has_changed = edit.apply(&mut self.level).is_some() && self.level != before;
        if has_changed {
            recall::restore(edit, &before, &mut self.level, &self.history);
        }
        if has_changed && !joins_the_last {
            self.history.push(before);
            self.history.drain(..self.history.len().saturating_sub(MOST_UNDOS));
        }
        has_changed
    }

    fn refresh(&mut self) {
        self.route = self.route.min(self.level.routes.len().saturating_sub(1));
        self.round = self.round.min(self.level.rounds.len() - 1);
        (self.field, self.flaw) = (Field::new(&self.level), self.level.check().err());
    }
}
