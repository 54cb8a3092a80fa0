//! Which room is open, and what each of its buttons does.

use std::collections::BTreeMap;
use std::path::PathBuf;

use glam::Vec2;
use serde_json::json;

use super::editor::{self, Editor};
use super::files::{Listing, Origin};
use super::standing::{Lock, Standing};
use super::{bestiary, charms, level_card, level_list, map};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::viewport::Viewport;
use crate::engine::input::{Finger, Key};
use crate::engine::rules::Rules;
use crate::modes::shrine::rules::{Charm, FoeKind, Level, ShrineDefence, Tuning};
use crate::shell::campaign::{Lobby, Request, Room, Stage};
use crate::shell::confirmation::Question;
use crate::shell::controls::sunk;
use crate::shell::furniture::Button;
use crate::shell::launch::Launch;
use crate::shell::notice::NoticeArea;
use crate::shell::registry::Board;
use crate::shell::save::{Progress, Store};
use crate::shell::waiting::{self, WaitingGame};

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
    Restart,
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
    tuning: Tuning,
    built_in: Vec<Listing>,
    place: Place,
    /// It lies over the map or the list.
    card: Option<level_card::Card>,
    /// With the one that was saved last first.
    waiting: Vec<WaitingGame>,
    /// What the confirmation on the screen is about.
    asked: Option<Deed>,
    /// The undo history of each level that has been edited, so that leaving the editor makes nothing final.
    histories: BTreeMap<PathBuf, Vec<Level>>,
}

enum Place {
    Map,
    Charms,
    Bestiary(FoeKind),
    List { listings: Vec<Listing>, page: usize },
    Editor(Box<Editor>),
}

pub fn open(board: Board, store: &Store, room: Room) -> Box<dyn Lobby> {
    let tuning = serde_json::from_str(ShrineDefence::TUNING).expect("tests read the built-in figures");
    let mut lobby = ShrineLobby {
        board,
        tuning,
        built_in: Listing::built_in().collect(),
        place: Place::Map,
        card: None,
        waiting: Vec::new(),
        asked: None,
        histories: BTreeMap::new(),
    };
    lobby.enter(room, store);
    Box::new(lobby)
}

impl Lobby for ShrineLobby {
    fn controls(&self, viewport: &Viewport, _: &Store) -> Vec<Rect> {
        self.buttons(viewport.safe).iter().map(|button| button.area).collect()
    }

    fn press(
        &mut self,
        control: usize,
        viewport: &Viewport,
        language: &Language,
        store: &mut Store,
    ) -> Option<Request> {
        self.perform(self.buttons(viewport.safe).get(control)?.deed, language, store)
    }

    fn key(&mut self, key: Key, language: &Language, store: &mut Store) -> Option<Request> {
        if let Place::Editor(editor) = &mut self.place {
            editor.key(key);
        }
        let deed = match (key, &self.place) {
            (Key::Back, _) => Deed::Back,
            (Key::Confirm, _) if self.card.is_some() => self.card.as_ref()?.is_playable.then_some(Deed::Play)?,
            (Key::Confirm, Place::Map) if !self.waiting.is_empty() => Deed::Resume,
            (Key::Confirm, Place::Map) => Deed::Visit(self.standing(store).next_level()?),
            _ => return None,
        };
        self.perform(deed, language, store)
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

    fn offer(&mut self, mut games: Vec<WaitingGame>, store: &Store) {
        let files = store.folder.levels();
        let exists = |name: &String| files.iter().any(|path| path.file_name().is_some_and(|it| it == name.as_str()));
        games.retain(|game| game.launch.level_file.as_ref().is_none_or(exists));
        if let Some(card) = &mut self.card {
            card.waiting = games.iter().find(|game| card.listing.is_level_of(game)).cloned();
        }
        self.waiting = games;
    }

    fn confirm(&mut self, store: &mut Store) -> Option<Request> {
        match (self.asked.take()?, &mut self.place) {
            (Deed::Delete, _) => return self.delete_level(store),
            (Deed::Editor(deed), Place::Editor(editor)) => editor.perform(deed),
            _ => self.leave_editor(store),
        }
        None
    }

    fn notice_area(&self, safe: Rect) -> NoticeArea {
        match self.place {
            _ if self.card.is_some() => NoticeArea::heading(safe, 64.0),
            Place::Editor(_) => NoticeArea::foot(safe),
            Place::List { .. } => NoticeArea::heading(safe, 146.0),
            _ => NoticeArea::heading(safe, 96.0),
        }
    }

    fn draw(&self, canvas: &mut Canvas, store: &Store, pressed: Option<usize>, time: f64) {
        let standing = self.standing(store);
        match &self.place {
            Place::Editor(editor) => editor.draw(canvas, time),
            Place::Map if self.card.is_none() => {
                let name = self.waiting.first().map(|it| waiting::describe(&it.launch, it.tally(), canvas.language));
                map::draw(canvas, standing, name)
            }
            _ => map::draw_dimmed(canvas),
        }
        match (&self.card, &self.place) {
            (Some(card), _) => card.draw(canvas, standing, time),
            (None, Place::Charms) => charms::draw(canvas, standing),
            (None, &Place::Bestiary(kind)) => bestiary::draw(canvas, kind, standing, time),
            (None, Place::List { listings, page }) => level_list::draw(canvas, listings.len(), *page),
            (None, Place::Map | Place::Editor(_)) => {}
        }
        for (index, Button { area, look, deed }) in self.buttons(canvas.viewport.safe).into_iter().enumerate() {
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
        Standing { tuning: &self.tuning, progress: store.profile().progress(ShrineDefence::NAME) }
    }

    fn buttons(&self, safe: Rect) -> Vec<Button<Deed>> {
        let mut buttons = match (&self.card, &self.place) {
            (Some(card), _) => card.buttons(safe),
            (None, Place::Map) => map::buttons(safe, !self.waiting.is_empty()),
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
                let listings = Listing::own(&store.folder).into_iter().chain(self.built_in.iter().cloned());
                Place::List { listings: listings.collect(), page: 0 }
            }
            Room::Editor => Place::Editor(Editor::blank(&Listing::own(&store.folder)).into()),
        };
    }

    fn perform(&mut self, deed: Deed, language: &Language, store: &mut Store) -> Option<Request> {
        match (deed, &mut self.place) {
            (Deed::Back, _) => return self.go_back(store),
            (Deed::Enter(room), _) => self.enter(room, store),
            (Deed::Resume, _) => return self.waiting.first().cloned().map(Request::Resume),
            (Deed::Visit(number), _) => match self.standing(store).lock_on(number) {
                Some(Lock::Unreached) => return Some(Request::Notice(Text::SHRINE_LOCKED, None)),
                Some(Lock::Stars(stars)) => return Some(Request::Notice(Text::SHRINE_NEEDS_STARS, Some(stars))),
                None => {
                    self.card =
                        Some(level_card::Card::on_the_map(self.built_in[number as usize - 1].clone(), &self.waiting))
                }
            },
            (Deed::Pick(index), Place::List { listings, .. }) => {
                self.card = Some(level_card::Card::in_the_list(listings[index].clone(), &self.waiting))
            }
            (Deed::TurnTo(wanted), Place::List { page, .. }) => *page = wanted,
            (Deed::Play | Deed::Restart | Deed::Edit | Deed::Copy, _) => return self.use_card(deed, store),
            (Deed::Delete, _) => {
                let listing = &self.card.as_ref()?.listing;
                let has_a_game = self.waiting.iter().any(|game| listing.has_begun(game));
                let consequence = if has_a_game { Text::EDITOR_DELETE_WITH_GAME } else { Text::EDITOR_DELETE_WARNING };
                let (subject, answer) = (listing.name(language), (Part::ICON_BIN, Text::EDITOR_DELETE));
                return self
                    .ask(deed, Question { heading: Text::EDITOR_DELETE_QUESTION, subject, consequence, answer });
            }
            (Deed::Buy(charm), _) => {
                let tuning = self.tuning.clone();
                return self.change_upgrades(store, move |progress| {
                    if (Standing { tuning: &tuning, progress }).can_buy(charm) {
                        *progress.upgrades.entry(charm.name().into()).or_default() += 1;
                    }
                });
            }
            (Deed::Refund, _) => return self.change_upgrades(store, |progress| progress.upgrades.clear()),
            (Deed::Editor(editor::Deed::BLANK), Place::Editor(editor)) => {
                let question = Question {
                    heading: Text::EDITOR_BLANK_QUESTION,
                    subject: editor.name().into(),
                    consequence: Text::EDITOR_BLANK_WARNING,
                    answer: (Part::ICON_BLANK, Text::EDITOR_CLEAR),
                };
                return self.ask(deed, question);
            }
            (Deed::Study(kind), place) => *place = Place::Bestiary(kind),
            (Deed::Editor(editor::Deed::Save), Place::Editor(editor)) => {
                let saved =
                    if editor.playable().is_some() { Text::EDITOR_SAVED } else { Text::EDITOR_SAVED_UNPLAYABLE };
                return Some(Request::Notice(editor.save(store).map_or(Text::NOTICE_UNSAVED, |()| saved), None));
            }
            (Deed::Editor(editor::Deed::Test), Place::Editor(editor)) => {
                let level = editor.playable()?.clone();
                return Some(Request::Play(self.launch(&level, None, true, store)));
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
                if editor.save_changes(store).is_err() {
                    let question = Question {
                        heading: Text::EDITOR_DISCARD_QUESTION,
                        subject: editor.name().into(),
                        consequence: Text::EDITOR_DISCARD_WARNING,
                        answer: (Part::ICON_HOME, Text::LEAVE),
                    };
                    return self.ask(Deed::Back, question);
                }
                self.leave_editor(store);
            }
            _ => self.enter(Room::Map, store),
        }
        None
    }

    fn ask(&mut self, deed: Deed, question: Question) -> Option<Request> {
        self.asked = Some(deed);
        Some(Request::Confirm(question))
    }

    fn change_upgrades(&self, store: &mut Store, change: impl Fn(&mut Progress) + 'static) -> Option<Request> {
        store.update(move |profile| change(profile.progress_mut(ShrineDefence::NAME)));
        (!self.waiting.is_empty()).then_some(Request::Notice(Text::SHRINE_UPGRADES_WAIT, None))
    }

    /// The list opens at the page that has the level.
    fn leave_editor(&mut self, store: &Store) {
        let Place::Editor(editor) = std::mem::replace(&mut self.place, Place::Map) else { return };
        self.enter(Room::Levels, store);
        if let (Some((path, history)), Place::List { listings, page }) = (editor.close(), &mut self.place) {
            let index = listings.iter().position(|listing| matches!(&listing.origin, Origin::File(it) if *it == path));
            *page = index.unwrap_or(0) / level_list::PAGE;
            self.histories.insert(path, history);
        }
    }

    fn delete_level(&mut self, store: &mut Store) -> Option<Request> {
        let listing = self.card.take()?.listing;
        let Origin::File(path) = &listing.origin else { return None };
        if store.folder.delete_level(path).is_err() {
            return Some(Request::Notice(Text::NOTICE_UNSAVED, None));
        }
        self.histories.remove(path);
        for game in self.waiting.extract_if(.., |game| listing.has_begun(game)) {
            store.end_waiting(ShrineDefence::NAME, game.revision());
        }
        store.save();
        self.enter(Room::Levels, store);
        None
    }

    fn use_card(&mut self, deed: Deed, store: &mut Store) -> Option<Request> {
        let card = self.card.as_ref()?;
        let level = card.listing.level.clone().ok()?;
        let launch = || match card.listing.origin {
            Origin::BuiltIn(number) => self.launch(&level, Some(number), false, store),
            Origin::File(_) => {
                Launch { level_file: Some(card.listing.file_name()), ..self.launch(&level, None, false, store) }
            }
        };
        let editor = match (deed, &card.listing.origin, card.waiting.clone()) {
            (Deed::Play, _, None) => return Some(Request::Play(launch())),
            (Deed::Play, _, Some(game)) => return Some(Request::Resume(game)),
            (Deed::Restart, _, Some(game)) => return Some(Request::Replace(game, launch().into())),
            (Deed::Edit, Origin::File(path), _) => {
                Editor::on_file(level, path.clone(), self.histories.remove(path).unwrap_or_default())
            }
            (Deed::Copy, ..) => Editor::on_copy(level),
            _ => return None,
        };
        (self.place, self.card) = (Place::Editor(editor.into()), None);
        None
    }

    /// The first level teaches itself until its lesson has been done or it has been won.
    fn launch(&self, level: &Level, number: Option<u32>, is_trial: bool, store: &Store) -> Launch {
        let standing = self.standing(store);
        let lesson = number == Some(1) && standing.stars_on(1) == 0 && !standing.progress.lesson_done;
        let stage = Stage { level: json!(level).into(), number, is_trial };
        Launch { stage: Some(stage), lesson, ..Launch::new(self.board) }
    }
}
