//! Which room is open, and what each of its buttons does.

use glam::Vec2;
use serde_json::json;

use super::editor::{self, Editor};
use super::files::{Listing, Origin};
use super::standing::{Lock, Standing};
use super::{bestiary, charms, level_card, level_list, map};
use crate::app::campaign::{Lobby, Request, Room, Stage};
use crate::app::controls::sunk;
use crate::app::furniture::Button;
use crate::app::launch::Launch;
use crate::app::registry::Board;
use crate::modes::Rules;
use crate::modes::shrine::{Charm, Figures, FoeKind, Level, ShrineDefence};
use crate::save::{Recording, Store};
use crate::view::canvas::Canvas;
use crate::view::rect::Rect;
use crate::view::strings::Text;
use crate::view::viewport::Viewport;
use crate::view::{Finger, Key};

#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    Back,
    Enter(Room),
    Resume,
    /// Opens the card of the built-in level with this number.
    Visit(u32),
    /// Likewise for this index of the list.
    Pick(usize),
    TurnTo(usize),
    Play,
    Edit,
    Copy,
    Delete,
    Buy(Charm),
    Refund,
    Study(FoeKind),
    Editor(editor::Deed),
}

struct ShrineLobby {
    board: Board,
    figures: Figures,
    built_in: Vec<Listing>,
    place: Place,
    /// It lies over the map or the list.
    card: Option<level_card::Card>,
}

enum Place {
    Map,
    Charms,
    Bestiary(FoeKind),
    List { listings: Vec<Listing>, page: usize },
    Editor(Box<Editor>),
}

pub fn open(board: Board, store: &Store, room: Room) -> Box<dyn Lobby> {
    let figures = serde_json::from_str(ShrineDefence::FIGURES).expect("tests read the built-in figures");
    let mut lobby =
        ShrineLobby { board, figures, built_in: Listing::built_in().collect(), place: Place::Map, card: None };
    lobby.enter(room, store);
    Box::new(lobby)
}

impl Lobby for ShrineLobby {
    fn controls(&self, viewport: &Viewport, store: &Store) -> Vec<Rect> {
        self.buttons(viewport.safe, store).iter().map(|button| button.area).collect()
    }

    fn press(&mut self, control: usize, viewport: &Viewport, store: &mut Store) -> Option<Request> {
        self.perform(self.buttons(viewport.safe, store).get(control)?.deed, store)
    }

    fn key(&mut self, key: Key, store: &mut Store) -> Option<Request> {
        if let Place::Editor(editor) = &mut self.place {
            editor.key(key);
        }
        let deed = match (key, &self.place) {
            (Key::Back, _) => Deed::Back,
            (Key::Confirm, _) if self.card.is_some() => self.card.as_ref()?.is_playable.then_some(Deed::Play)?,
            (Key::Confirm, Place::Map) if self.has_a_stored_game(store) => Deed::Resume,
            (Key::Confirm, Place::Map) => Deed::Visit(self.standing(store).next_level()?),
            _ => return None,
        };
        self.perform(deed, store)
    }

    fn finger(&mut self, finger: Finger, point: Vec2, viewport: &Viewport) {
        match &mut self.place {
            Place::Editor(editor) => editor.finger(finger, point, viewport.safe),
            _ => _ = self.card.take_if(|_| level_card::is_dismissed_by(finger, point, viewport.safe)),
        }
    }

    fn put_down(&mut self, store: &mut Store) -> Option<Request> {
        let Place::Editor(editor) = &mut self.place else { return None };
        editor.let_go();
        editor.save_changes(store).is_err().then_some(Request::Notice(Text::NOTICE_UNSAVED, None))
    }

    fn welcome_back(&mut self) {
        self.card = None;
    }

    fn draw(&self, canvas: &mut Canvas, store: &Store, pressed: Option<usize>, time: f64) {
        let standing = self.standing(store);
        match &self.place {
            Place::Editor(editor) => editor.draw(canvas, time),
            Place::Map if self.card.is_none() => map::draw(canvas, standing),
            _ => map::draw_dimmed(canvas),
        }
        match (&self.card, &self.place) {
            (Some(card), _) => card.draw(canvas, standing, self.has_a_stored_game(store), time),
            (None, Place::Charms) => charms::draw(canvas, standing),
            (None, &Place::Bestiary(kind)) => bestiary::draw(canvas, kind, standing, time),
            (None, Place::List { listings, page }) => level_list::draw(canvas, listings.len(), *page),
            (None, Place::Map | Place::Editor(_)) => {}
        }
        for (index, Button { area, look, deed }) in self.buttons(canvas.viewport.safe, store).into_iter().enumerate() {
            canvas.within(sunk(area, pressed == Some(index)), |canvas| match (deed, &self.place) {
                (Deed::Visit(number), _) => map::draw_stop(
                    canvas,
                    area,
                    number,
                    &self.built_in[number as usize - 1].name(canvas.language),
                    standing,
                    time,
                ),
                (Deed::Pick(index), Place::List { listings, .. }) => {
                    level_list::draw_listing(canvas, area, &listings[index])
                }
                (Deed::Buy(charm), _) => charms::draw_charm(canvas, area, charm, standing, time),
                (Deed::Study(kind), &Place::Bestiary(shown)) => {
                    bestiary::draw_tab(canvas, area, kind, kind == shown, standing)
                }
                (Deed::Editor(deed), Place::Editor(editor)) => {
                    editor.draw_button(canvas, Button { area, look, deed }, time)
                }
                _ => look.draw(canvas, area, time),
            });
        }
    }
}

impl ShrineLobby {
    fn standing<'a>(&'a self, store: &'a Store) -> Standing<'a> {
        Standing { figures: &self.figures, progress: store.profile().progress(ShrineDefence::NAME) }
    }

    fn has_a_stored_game(&self, store: &Store) -> bool {
        store.shelf.has(Recording::Waiting(ShrineDefence::NAME))
    }

    fn buttons(&self, safe: Rect, store: &Store) -> Vec<Button<Deed>> {
        let mut buttons = match (&self.card, &self.place) {
            (Some(card), _) => card.buttons(safe),
            (None, Place::Map) => map::buttons(safe, self.has_a_stored_game(store)),
            (None, Place::Charms) => charms::buttons(safe),
            (None, Place::Bestiary(_)) => bestiary::buttons(safe),
            (None, Place::List { listings, page }) => level_list::buttons(safe, listings.len(), *page),
            (None, Place::Editor(editor)) => {
                editor.buttons(safe).into_iter().map(|button| button.map(Deed::Editor)).collect()
            }
        };
        buttons.push(Button::back(safe, Deed::Back));
        buttons
    }

    fn enter(&mut self, room: Room, store: &Store) {
        self.card = None;
        self.place = match room {
            Room::Map => Place::Map,
            Room::Upgrades => Place::Charms,
            Room::Bestiary => Place::Bestiary(FoeKind::ALL[0]),
            Room::Levels => {
                let own = store.shelf.levels().into_iter().map(|path| Listing::of_file(&store.shelf, &path));
                Place::List { listings: own.chain(self.built_in.iter().cloned()).collect(), page: 0 }
            }
            Room::Editor => Place::Editor(Editor::blank(store.shelf.levels().len() + 1).into()),
        };
    }

    fn perform(&mut self, deed: Deed, store: &mut Store) -> Option<Request> {
        match (deed, &mut self.place) {
            (Deed::Back, _) => return self.go_back(store),
            (Deed::Enter(room), _) => self.enter(room, store),
            (Deed::Resume, _) => return Some(Request::Resume),
            (Deed::Visit(number), _) => match self.standing(store).lock_on(number) {
                Some(Lock::Unreached) => return Some(Request::Notice(Text::SHRINE_LOCKED, None)),
                Some(Lock::Stars(stars)) => return Some(Request::Notice(Text::SHRINE_NEEDS_STARS, Some(stars))),
                None => self.card = Some(level_card::Card::on_the_map(self.built_in[number as usize - 1].clone())),
            },
            (Deed::Pick(index), Place::List { listings, .. }) => {
                self.card = Some(level_card::Card::in_the_list(listings[index].clone()))
            }
            (Deed::TurnTo(wanted), Place::List { page, .. }) => *page = wanted,
            (Deed::Play | Deed::Edit | Deed::Copy | Deed::Delete, _) => return self.use_card(deed, store),
            (Deed::Buy(charm), _) => store.update(|profile| {
                let progress = profile.progress_mut(ShrineDefence::NAME);
                if (Standing { figures: &self.figures, progress }).can_buy(charm) {
                    *progress.upgrades.entry(charm.name().into()).or_default() += 1;
                }
            }),
            (Deed::Refund, _) => store.update(|profile| profile.progress_mut(ShrineDefence::NAME).upgrades.clear()),
            (Deed::Study(kind), place) => *place = Place::Bestiary(kind),
            (Deed::Editor(editor::Deed::Save), Place::Editor(editor)) => {
                let saved =
                    if editor.playable().is_some() { Text::EDITOR_SAVED } else { Text::EDITOR_SAVED_UNPLAYABLE };
                return Some(Request::Notice(editor.save(store).map_or(Text::NOTICE_UNSAVED, |()| saved), None));
            }
            (Deed::Editor(editor::Deed::Test), Place::Editor(editor)) => {
                let level = editor.playable()?.clone();
                return Some(self.play(&level, None, true, store));
            }
            (Deed::Editor(deed), Place::Editor(editor)) => editor.perform(deed),
            (Deed::Pick(_) | Deed::TurnTo(_) | Deed::Editor(_), _) => {}
        }
        None
    }

    fn go_back(&mut self, store: &mut Store) -> Option<Request> {
        match &mut self.place {
            _ if self.card.is_some() => self.card = None,
            Place::Map => return Some(Request::Leave),
            Place::Editor(editor) => {
                // Work that cannot be stored is given up only by someone who has been told so.
                if editor.save_changes(store).is_err() && !std::mem::replace(&mut editor.has_been_warned, true) {
                    return Some(Request::Notice(Text::EDITOR_UNSAVED, None));
                }
                self.enter(Room::Levels, store);
            }
            _ => self.enter(Room::Map, store),
        }
        None
    }

    fn use_card(&mut self, deed: Deed, store: &mut Store) -> Option<Request> {
        let card = self.card.as_mut()?;
        let Listing { origin, level, .. } = card.listing.clone();
        let editor = match (deed, origin) {
            (Deed::Delete, Origin::File(path)) if std::mem::replace(&mut card.is_deleting, true) => {
                let deleted = store.shelf.delete_level(&path);
                self.enter(Room::Levels, store);
                return deleted.is_err().then_some(Request::Notice(Text::NOTICE_UNSAVED, None));
            }
            (Deed::Play, Origin::BuiltIn(number)) => return Some(self.play(&level.ok()?, Some(number), false, store)),
            (Deed::Play, Origin::File(_)) => return Some(self.play(&level.ok()?, None, false, store)),
            (Deed::Edit, Origin::File(path)) => Editor::on_file(level.ok()?, path),
            (Deed::Copy, _) => Editor::on_copy(level.ok()?),
            _ => return None,
        };
        (self.place, self.card) = (Place::Editor(editor.into()), None);
        None
    }

    /// The first level teaches itself until it has been won.
    fn play(&self, level: &Level, number: Option<u32>, is_trial: bool, store: &Store) -> Request {
        let lesson = number == Some(1) && self.standing(store).stars_on(1) == 0;
        let stage = Stage { level: json!(level).into(), number, is_trial };
        Request::Play(Launch { stage: Some(stage), lesson, ..Launch::new(self.board) })
    }
}
