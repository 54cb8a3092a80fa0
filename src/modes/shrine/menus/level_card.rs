//! The card that describes one level, with the buttons that play, edit, copy or delete it.

use std::rc::Rc;

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::bestiary::draw_foe;
use super::campaign::Campaign;
use super::challenges;
use super::editor::EditorScreen;
use super::listing::{Listing, Origin};
use super::standing::Standing;
use super::stars::{draw_star, draw_stars};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, INDIGO, PINE, SUMI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::{Key, Phase, Touch};
use crate::engine::widgets::{Tone, panel, slow_icon};
use crate::modes::shrine::level_files::{describe_flaw, write};
use crate::modes::shrine::rules::{Challenge, FoeKind, Level, Restriction};
use crate::modes::shrine::setup::Defence;
use crate::modes::shrine::view::describe_restriction;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::launch::Launch;
use crate::shell::layout::shortened;
use crate::shell::mode_info::Board;
use crate::shell::screen::{Event, Route, Screen, Sharing, Style, Transition, boxed};
use crate::shell::screens::confirmation::Question;
use crate::shell::waiting::WaitingGame;

const SIZE: Vec2 = vec2(352.0, 222.0);
const MARGIN: f32 = 24.0;

const FLAW: TextStyle = TextStyle::book(13.0, SUMI);

pub struct LevelCard {
    campaign: Rc<Campaign>,
    listing: Listing,
    is_in_the_list: bool,
    challenge: Challenge,
    /// The level as the challenge changes it, and a trial's restriction.
    changed: Option<(Level, Option<Restriction>)>,
    /// The games of this level and challenge that are waiting, with the latest first.
    waiting: Vec<WaitingGame<Defence>>,
    /// Why the level cannot be played, broken into lines.
    flaw: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Continues the level's waiting game, or else starts a new one.
    Play,
    Choose(Challenge),
    AskToRestart,
    Restart,
    Edit,
    Copy,
    Share,
    AskToDelete,
    Delete,
}

impl LevelCard {
    pub fn on_the_map(listing: Listing, campaign: Rc<Campaign>) -> Self {
        Self {
            campaign,
            listing,
            is_in_the_list: false,
            challenge: Challenge::Classic,
            changed: None,
            waiting: Vec::new(),
            flaw: Vec::new(),
        }
    }

    pub fn in_the_list(listing: Listing, campaign: Rc<Campaign>) -> Self {
        Self { is_in_the_list: true, ..Self::on_the_map(listing, campaign) }
    }

    /// A built-in level is played only from the map, where it may be locked. A waiting game has its own copy of the
    /// level, so it can go on even if the level has since been edited into one that cannot be played.
    fn is_playable(&self) -> bool {
        (self.listing.flaw.is_none() || !self.waiting.is_empty())
            && self.is_in_the_list != self.listing.number().is_some()
    }

    fn board(&self) -> Board {
        self.campaign.board.mode.board(self.challenge.name()).unwrap_or(self.campaign.board)
    }

    /// A trial and an endless night are for a built-in level that has been won.
    fn is_open(&self, challenge: Challenge, context: &Context) -> bool {
        let is_won = |number| self.campaign.standing(context.profile()).stars_on(number) > 0;
        challenge == Challenge::Classic || self.listing.number().is_some_and(is_won)
    }

    fn refresh(&mut self, context: &mut Context) {
        self.waiting = self.campaign.waiting(context);
        self.waiting.retain(|game| self.listing.is_level_of(&game.setup));
        let board = self.board();
        self.waiting.retain(|game| game.board == board);
        self.changed = self.listing.setup().and_then(|Defence { mut battle, .. }| {
            let restriction = self.challenge.apply(&mut battle, &self.campaign.tuning).ok()?;
            Some((battle.level, restriction))
        });
        let wrap = |flaw| FLAW.wrap(&describe_flaw(flaw, context.language), SIZE.x - 2.0 * MARGIN);
        self.flaw = self.listing.flaw.as_ref().map(wrap).unwrap_or_default();
    }

    /// The first level comes with the lesson until the lesson has been done or the level has been won.
    fn new_game(&self, context: &Context) -> Option<Launch> {
        let (board, profile) = (self.board(), context.profile());
        let is_taught = profile.mode(board.mode.name()).lesson_done || self.campaign.standing(profile).stars_on(1) > 0;
        Some(Launch {
            lesson: self.listing.number() == Some(1) && !is_taught,
            ..Launch::new(board).with_setup(self.listing.setup()?)
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Transition> {
        let (campaign, level) = (self.campaign.clone(), self.listing.level.as_ref().map(|(level, _)| level.clone()));
        let route = match (action, self.waiting.first(), &self.listing.origin) {
            (Action::Play, Some(game), _) => Route::Play(game.launch(context)?),
            (Action::Play, None, _) => Route::Play(self.new_game(context)?),
            (Action::Choose(challenge), ..) => {
                if self.is_open(challenge, context) {
                    self.challenge = challenge;
                } else {
                    context.notify(Text::SHRINE_WIN_IT_FIRST);
                }
                return None;
            }
            (Action::AskToRestart, game, _) => return Some(game?.question(context).ask(Action::Restart, context)),
            (Action::Restart, game, _) => {
                game?.give_up(context);
                Route::Play(self.new_game(context)?)
            }
            (Action::Edit, _, Origin::File(path)) => {
                Route::Screen(boxed(EditorScreen::on_file(campaign, level?, path.clone())))
            }
            (Action::Copy, ..) => Route::Screen(boxed(EditorScreen::on_copy(campaign, level?))),
            (Action::Share, ..) => {
                return Some(Transition::Push(Route::Sharing(Sharing::Level(campaign.board.mode, write(&level?)))));
            }
            (Action::AskToDelete, game, _) => {
                let question = Question {
                    heading: Text::EDITOR_DELETE_QUESTION,
                    subject: self.listing.name(context.language).into(),
                    consequence: if game.is_some() {
                        Text::EDITOR_DELETE_WITH_GAME
                    } else {
                        Text::EDITOR_DELETE_WARNING
                    },
                    answer: (Part::ICON_BIN, Text::EDITOR_DELETE),
                };
                return Some(question.ask(Action::Delete, context));
            }
            (Action::Delete, _, Origin::File(path)) => {
                context.store.folder().delete_level(path).map_err(|_| context.notify(Text::NOTICE_UNSAVED)).ok()?;
                campaign.histories.borrow_mut().remove(path);
                self.waiting.iter().for_each(|game| game.give_up(context));
                return Some(Transition::Pop);
            }
            (Action::Edit | Action::Delete, _, Origin::BuiltIn(_)) => return None,
        };
        Some(Transition::Replace(route))
    }

    fn draw_facts(&self, canvas: &mut Canvas, inside: Rect, level: &Level, standing: Standing, time: f64) {
        if let Origin::BuiltIn(number) = self.listing.origin {
            let badge = inside.at(0.85, 0.22);
            match self.challenge {
                Challenge::Classic => draw_stars(canvas, badge, 26.0, standing.stars_on(number)),
                Challenge::Trial => draw_star(canvas, badge, 30.0, standing.has_won_the_trial_of(number)),
                Challenge::Endless => canvas.part(Part::ICON_MOON, at(badge).scaled(0.65), INDIGO),
            }
            let (records, speeds) = standing.progress.records(self.challenge);
            if let Some(&best) = records.get(&number) {
                let label = if self.challenge == Challenge::Endless { Text::SHRINE_ROUNDS_HELD } else { Text::BEST };
                let words = canvas.language.fill(label, Grouped(best));
                let (mut centre, style) = (inside.at(0.85, 0.36), TextStyle::book(13.0, INDIGO));
                if speeds.contains_key(&number) {
                    centre.x -= 10.0;
                    slow_icon(canvas, centre + vec2(style.width(&words) / 2.0 + 3.0, 0.0), PINE);
                }
                canvas.text(words, centre, style);
            }
        }
        let (level, restriction) = self.changed.as_ref().map_or((level, None), |(level, it)| (level, *it));
        let facts = [
            (Text::SHRINE_ROUNDS, level.rounds.len() as u32),
            (Text::SHRINE_LIVES_GIVEN, level.lives),
            (Text::SHRINE_COINS, standing.tuning.purse(level, &standing.progress.upgrades)),
        ];
        for (height, (label, count)) in
            [0.47, 0.57, 0.67].into_iter().zip(facts).skip((self.challenge == Challenge::Endless).into())
        {
            canvas.text(canvas.language.fill(label, count), inside.at(0.85, height), TextStyle::book(13.0, CEDAR));
        }
        if self.challenge != Challenge::Classic {
            let (language, style) = (canvas.language, TextStyle::book(13.0, SUMI));
            let about = self.board().rule_set().about;
            let Some(restriction) = restriction else {
                return canvas.text(language.get(about), inside.at(0.5, 0.83), style);
            };
            let rule = describe_restriction(restriction, language);
            canvas.text(rule, inside.at(0.5, 0.79), TextStyle::book(15.0, DEEP_VERMILION));
            let is_won = self.listing.number().is_some_and(|number| standing.has_won_the_trial_of(number));
            let words = if is_won { Text::SHRINE_TRIAL_WON } else { about };
            return canvas.text(language.get(words), inside.at(0.5, 0.895), style);
        }
        let comes = |kind: &FoeKind| level.rounds.iter().flatten().any(|group| group.kind == *kind);
        let kinds: ArrayVec<_, { FoeKind::ALL.len() }> = FoeKind::ALL.into_iter().filter(comes).collect();
        for (place, &kind) in kinds.iter().enumerate() {
            let offset = 34.0 * (place as f32 - (kinds.len() - 1) as f32 / 2.0);
            draw_foe(canvas, kind, standing, inside.at(0.5, 0.83) + vec2(offset, 0.0), 31.0, time);
        }
    }
}

impl Screen for LevelCard {
    type Action = Action;

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 64.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let (row, mut buttons) = (area(safe).at(0.0, 1.0) + vec2(0.0, 28.0), Buttons::from_iter([Button::back(safe)]));
        let plaque = |x, width, face, action| {
            Button::plaque(Rect::around(row + vec2(x, 0.0), vec2(width, TARGET)), face, action)
        };
        let round = |x, icon, name, action| Button::round(row + vec2(x, -1.0), icon, Some(name), action);
        if self.is_playable() {
            let (x, restart_x) =
                if self.is_in_the_list { (SIZE.x - 80.0, SIZE.x + 30.0) } else { (SIZE.x / 2.0, SIZE.x / 2.0 + 116.0) };
            let label = if self.waiting.is_empty() { Text::PLAY } else { Text::CONTINUE };
            buttons.push(plaque(x, 160.0, (Part::ICON_PLAY, label, Tone::Primary), Action::Play));
            if !self.waiting.is_empty() && self.listing.flaw.is_none() {
                buttons.push(round(restart_x, Part::ICON_RETRY, Text::RESTART, Action::AskToRestart));
            }
        }
        if self.listing.number().is_none() {
            let edits = [
                round(86.0, Part::ICON_BLANK, Text::EDITOR_COPY, Action::Copy),
                round(144.0, Part::ICON_BRUSH, Text::EDITOR_EDIT, Action::Edit),
            ];
            buttons.extend(edits.into_iter().filter(|_| self.listing.level.is_some()));
            let share = Button::round(
                area(safe).at(1.0, 0.0) + vec2(30.0, 28.0),
                Part::ICON_SHARE,
                Some(Text::SHARE),
                Action::Share,
            );
            buttons.extend(self.listing.flaw.is_none().then_some(share));
            buttons.push(round(28.0, Part::ICON_BIN, Text::EDITOR_DELETE, Action::AskToDelete));
        } else if !self.is_in_the_list {
            buttons
                .extend(Challenge::ALL.map(|it| Button::custom(challenges::tab(area(safe), it), Action::Choose(it))));
        } else {
            buttons.push(plaque(
                SIZE.x / 2.0,
                220.0,
                (Part::ICON_BRUSH, Text::EDITOR_EDIT_A_COPY, Tone::Secondary),
                Action::Copy,
            ));
        }
        buttons
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(action) => match self.act(action, context) {
                Some(transition) => return transition,
                None => self.refresh(context),
            },
            Event::Key(Key::Confirm, _) if self.is_playable() => {
                return self.handle(Event::Action(Action::Play), context);
            }
            // A tap beside the card and its buttons closes the card.
            Event::Touch(Touch { phase: Phase::Down, position, .. }) => {
                let card = area(context.viewport.safe);
                if !(Rect { max: card.max + vec2(0.0, 70.0), ..card }).contains(context.viewport.pixels_to_ui(position))
                {
                    return Transition::Pop;
                }
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, context: &Context) {
        if let Action::Choose(challenge) = action {
            challenges::draw_tab(
                canvas,
                area,
                challenge,
                challenge == self.challenge,
                self.is_open(challenge, context),
            );
        }
    }

    /// The focus never starts on Delete.
    fn is_first_focus(&self, button: &Button<Action>, _: &Context) -> bool {
        button.action
            == match (self.is_playable(), self.listing.number()) {
                (true, _) => Some(Action::Play),
                (false, Some(_)) => Some(Action::Copy),
                (false, None) => self.listing.level.as_ref().map(|_| Action::Edit),
            }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (area, language) = (area(canvas.viewport.safe), canvas.language);
        panel(canvas, area);
        let (inside, style) = (area.grown(-MARGIN), TextStyle::book(20.0, INDIGO));
        canvas.text(shortened(self.listing.name(language), style, inside.size().x), inside.at(0.5, 0.06), style);
        let (summary, top) = match (&self.listing.level, &self.listing.flaw) {
            (Some((level, thumbnail)), None) => {
                if let Some(game) = self.waiting.first().filter(|_| self.is_playable()) {
                    let round = language.fill(Text::SHRINE_WAITING, game.tally().count("round").max(1));
                    canvas.text(round, inside.at(0.5, 0.99), TextStyle::book(12.0, DEEP_VERMILION));
                }
                thumbnail.draw(canvas, Rect { min: inside.at(0.0, 0.17), max: inside.at(0.66, 0.7) });
                return self.draw_facts(canvas, inside, level, self.campaign.standing(context.profile()), context.now);
            }
            (Some((_, thumbnail)), Some(_)) => {
                thumbnail.draw(canvas, Rect { min: inside.at(0.15, 0.17), max: inside.at(0.85, 0.68) });
                (Text::EDITOR_UNFINISHED, inside.at(0.5, 0.8))
            }
            (None, _) => (Text::EDITOR_UNREADABLE, inside.at(0.5, 0.26)),
        };
        canvas.text(language.get(summary), top, TextStyle::book(15.0, DEEP_VERMILION));
        for (row, line) in (1..7_u8).zip(&self.flaw) {
            canvas.text(line, top + vec2(0.0, 4.0 + 17.0 * f32::from(row)), FLAW);
        }
    }
}

fn area(safe: Rect) -> Rect {
    Rect::around(safe.centre() - vec2(0.0, 34.0), SIZE)
}
