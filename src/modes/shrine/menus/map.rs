//! The road of eight levels, and the buttons that lead to the other screens.

use std::rc::Rc;

use glam::{Affine2, Vec2, vec2};

use super::bestiary::Bestiary;
use super::campaign::{Campaign, SHEETS};
use super::level_card::LevelCard;
use super::level_list::LevelList;
use super::standing::{Lock, Standing};
use super::stars::{draw_star, draw_star_count, draw_stars};
use super::upgrades::Upgrades;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_WASHI, GOLD, INDIGO, NIGHT, STONE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, at, phase, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::Text;
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::render::Ink;
use crate::engine::widgets::{Tone, disc};
use crate::modes::shrine::rules::Charm;
use crate::modes::shrine::setup::Defence;
use crate::shell::button::{Button, Buttons, TARGET};
use crate::shell::context::Context;
use crate::shell::layout::{draw_heading, shortened};
use crate::shell::screen::{Event, Layer, Screen, Style, Transition};
use crate::shell::waiting::WaitingGame;

/// Where each level's button goes, in art units from the centre of the background picture.
const STOPS: [[f32; 2]; 8] =
    [[-520., 120.], [-380., -70.], [-220., 110.], [-70., -80.], [80., 110.], [230., -80.], [380., 110.], [520., -70.]];
/// The smallest part of the background picture that must be on the screen.
const SMALLEST_VIEW: Vec2 = vec2(1260.0, 690.0);

pub struct Map {
    campaign: Rc<Campaign>,
    /// The game that the Continue button resumes, and its description.
    waiting: Option<(WaitingGame<Defence>, String)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// Opens the card of the level with this number.
    Level(u32),
    Upgrades,
    Bestiary,
    Editor,
    Continue,
}

impl Map {
    pub fn new(campaign: Rc<Campaign>) -> Self {
        Self { campaign, waiting: None }
    }

    fn refresh(&mut self, context: &mut Context) {
        let latest = self.campaign.waiting(context).into_iter().next();
        self.waiting = latest.map(|game| (game.clone(), game.describe(context.language)));
    }

    fn next_action(&self, context: &Context) -> Option<Action> {
        let next = self.campaign.standing(context.profile()).next_level().map(Action::Level);
        self.waiting.as_ref().map(|_| Action::Continue).or(next)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Transition {
        let campaign = self.campaign.clone();
        context.notices.dismiss();
        match action {
            Action::Level(number) => match campaign.standing(context.profile()).lock_on(number) {
                Some(Lock::Unreached) => context.notify(Text::SHRINE_LOCKED),
                Some(Lock::Stars(stars)) => context.notify_of(Text::SHRINE_NEEDS_STARS, stars),
                None => {
                    return Transition::push(LevelCard::on_the_map(
                        campaign.built_in[number as usize - 1].clone(),
                        campaign,
                    ));
                }
            },
            Action::Upgrades => return Transition::push(Upgrades::new(campaign)),
            Action::Bestiary => return Transition::push(Bestiary::new(campaign)),
            Action::Editor => return Transition::push(LevelList::new(campaign)),
            Action::Continue => match self.waiting.as_ref().and_then(|(game, _)| game.launch(context)) {
                Some(launch) => return Transition::play(launch),
                None => self.refresh(context),
            },
        }
        Transition::Stay
    }
}

impl Screen for Map {
    type Action = Action;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style { layer: Layer::Scene(SHEETS), ..Style::menu(context, 96.0) }
    }

    fn buttons(&self, context: &Context) -> Buttons<Action> {
        let safe = context.viewport.safe;
        let stops = (1..).zip(STOPS).map(|(number, stop)| {
            Button::custom(
                Rect::around(painting(safe).transform_point2(stop.into()), Vec2::splat(TARGET)),
                Action::Level(number),
            )
        });
        let others = [
            (Part::ICON_CHARM, Text::SHRINE_UPGRADES, Action::Upgrades),
            (Part::ICON_BOOK, Text::SHRINE_BESTIARY, Action::Bestiary),
            (Part::ICON_BRUSH, Text::EDITOR, Action::Editor),
        ];
        let others = (0..)
            .zip(others)
            .map(|(place, (icon, name, action))| Button::round(corner_place(safe, place), icon, Some(name), action));
        let area = Rect::around(continue_centre(safe), vec2(204.0, TARGET));
        let resume = Button::plaque(area, (Part::ICON_PLAY, Text::CONTINUE, Tone::Primary), Action::Continue);
        stops.chain(others).chain(self.waiting.as_ref().map(|_| resume)).chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<Action>, context: &mut Context) -> Transition {
        match event {
            Event::Entered => self.refresh(context),
            Event::Action(action) => return self.act(action, context),
            Event::Key(Key::Confirm, _) => {
                return self.next_action(context).map_or(Transition::Stay, |action| self.act(action, context));
            }
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<Action>, context: &Context) -> bool {
        button.action.is_some() && button.action == self.next_action(context)
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let standing = self.campaign.standing(context.profile());
        if let Some((_, name)) = &self.waiting {
            let (style, centre) = (TextStyle::book(13.0, GOLD).outlined(), continue_centre(canvas.viewport.safe));
            canvas.text(shortened(name, style, 204.0), centre + vec2(0.0, 33.0), style);
        }
        draw_heading(canvas, Text::SHRINE);
        draw_star_count(canvas, format_args!("{}/{}", standing.stars(), 4 * STOPS.len()));
        if Charm::ALL.into_iter().any(|charm| standing.can_buy(charm)) {
            let badge = at(corner_place(canvas.viewport.safe, 0) + vec2(21.0, -19.0));
            canvas.part(Part::BADGE_STAR, badge.turned(15.0).scaled(0.42), Ink::AS_DRAWN);
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, action: Action, context: &Context) {
        if let Action::Level(number) = action {
            let name = self.campaign.built_in[number as usize - 1].name(canvas.language);
            draw_stop(canvas, area, number, name, self.campaign.standing(context.profile()), context.now);
        }
    }

    /// The map is dimmed behind the other screens.
    fn draw_scene(&self, canvas: &mut Canvas, top: Layer, _: &Context) {
        let ink = if matches!(top, Layer::Menu) { Ink::AS_DRAWN.fade(0.3) } else { Ink::AS_DRAWN };
        canvas.fill(canvas.viewport.ui, NIGHT);
        canvas.part(Part::PILGRIMAGE, painting(canvas.viewport.safe), ink);
    }
}

fn draw_stop(canvas: &mut Canvas, area: Rect, number: u32, name: &str, standing: Standing, time: f64) {
    let (centre, is_locked, is_next) =
        (area.centre(), standing.lock_on(number).is_some(), standing.next_level() == Some(number));
    let beat = if is_next { wave(phase(time, 0.9)) } else { 0.0 };
    let face = at(centre).scaled(1.06 + 0.05 * beat);
    if is_next {
        canvas.part(Part::FX_GLOW, face.scaled(0.8), Ink::from(GOLD).glowing());
    }
    disc(
        canvas,
        face,
        if is_locked {
            STONE
        } else if is_next {
            VERMILION
        } else {
            WASHI
        },
    );
    if is_locked {
        canvas.part(Part::ICON_LOCK, face.scaled(0.45), SUMI.fade(0.7));
    } else {
        canvas.text(number, centre, TextStyle::brush(28.0, if is_next { WASHI } else { INDIGO }));
    }
    if standing.stars_on(number) > 0 {
        draw_stars(canvas, centre - vec2(0.0, 24.0), 17.0, standing.stars_on(number));
        draw_star(canvas, centre - vec2(0.0, 41.0), 21.0, standing.has_won_the_trial_of(number));
    } else if is_next {
        canvas.part(Part::FX_POINTER, at(centre - vec2(0.0, 28.0 + 3.0 * beat)).scaled(0.6), Ink::AS_DRAWN);
    }
    let style = TextStyle::book(13.0, if is_locked { DEEP_WASHI } else { WASHI }).outlined();
    let rightmost = canvas.viewport.safe.max.x - style.width(name) / 2.0 - 4.0;
    // A name that has to move in from the edge drops below its neighbour's.
    canvas.text(name, vec2(centre.x.min(rightmost), centre.y + if centre.x > rightmost { 43.0 } else { 31.0 }), style);
}

fn painting(safe: Rect) -> Affine2 {
    at(safe.centre() - vec2(0.0, 14.0)).scaled((safe.size() / SMALLEST_VIEW).min_element())
}

fn continue_centre(safe: Rect) -> Vec2 {
    safe.max - vec2(108.0, 46.0)
}

fn corner_place(safe: Rect, place: u8) -> Vec2 {
    safe.at(0.0, 1.0) + vec2(40.0 + 68.0 * f32::from(place), -46.0)
}
