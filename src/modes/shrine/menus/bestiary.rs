//! A page for each foe that has been met.

use std::rc::Rc;

use glam::{Vec2, vec2};

use super::campaign::Campaign;
use super::standing::Standing;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_WASHI, GOLD, INDIGO, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, at};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::Shapes;
use crate::engine::input::Key;
use crate::engine::widgets::{self, panel};
use crate::modes::shrine::rules::FoeKind;
use crate::modes::shrine::view::{HasDescription, foe_portrait};
use crate::shell::button::{Button, Buttons, reading};
use crate::shell::context::Context;
use crate::shell::layout::{body, draw_heading, tiles};
use crate::shell::screen::{Event, Screen, Style, Transition};

const LARGEST: Vec2 = vec2(600.0, 260.0);

pub struct Bestiary {
    campaign: Rc<Campaign>,
    shown: FoeKind,
}

impl Bestiary {
    pub fn new(campaign: Rc<Campaign>) -> Self {
        Self { campaign, shown: FoeKind::ALL[0] }
    }
}

impl Screen for Bestiary {
    type Action = FoeKind;

    fn shapes(&self) -> Shapes {
        Shapes::OnlyWide
    }

    fn style(&self, context: &Context) -> Style<'_> {
        Style::menu(context, 96.0)
    }

    fn buttons(&self, context: &Context) -> Buttons<FoeKind> {
        let safe = context.viewport.safe;
        let tabs = tiles(spread(safe)[0], (3, 3), Vec2::splat(80.0)).zip(FoeKind::ALL);
        tabs.map(|(area, kind)| Button::custom(area, kind)).chain([Button::back(safe)]).collect()
    }

    fn handle(&mut self, event: Event<FoeKind>, _: &mut Context) -> Transition {
        match event {
            Event::Action(kind) => self.shown = kind,
            Event::Key(Key::Back, _) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn is_first_focus(&self, button: &Button<FoeKind>, _: &Context) -> bool {
        button.action == Some(self.shown)
    }

    fn focus(&mut self, kind: FoeKind, _: &Context) {
        self.shown = kind;
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (kind, standing, time) = (self.shown, self.campaign.standing(context.profile()), context.now);
        let (page, language) = (spread(canvas.viewport.safe)[1], canvas.language);
        draw_heading(canvas, Text::SHRINE_BESTIARY);
        panel(canvas, page);
        draw_foe(canvas, kind, standing, page.at(0.28, 0.5), 96.0, time);
        let (heading, foot) = (page.at(0.5, 0.0) + vec2(0.0, 36.0), page.at(0.5, 1.0) - vec2(0.0, 32.0));
        if !is_known(kind, standing) {
            canvas.text("?", page.at(0.7, 0.5), TextStyle::brush(64.0, DEEP_WASHI));
            return canvas.text(language.get(Text::SHRINE_NOT_MET), foot, TextStyle::book(13.0, CEDAR));
        }
        let ((name, about), breed) = (kind.words(), standing.tuning.foes[&kind]);
        canvas.text(language.get(name), heading, TextStyle::brush(24.0, INDIGO));
        canvas.text(language.get(about), foot, TextStyle::book(13.0, SUMI));
        let facts = [
            (Part::ICON_HEART, Text::SHRINE_HEALTH, reading(Grouped(breed.health))),
            (Part::ICON_SHIELD, Text::SHRINE_ARMOUR, reading(format_args!("{:.0}%", 100.0 * breed.armour))),
            (if breed.flies { Part::ICON_WING } else { Part::ICON_BOOT }, Text::SHRINE_SPEED, reading(breed.speed)),
            (Part::ICON_AIM_NEAREST, Text::SHRINE_COSTS, reading(breed.lives)),
            (Part::ICON_SELL, Text::SHRINE_BOUNTY, reading(breed.bounty)),
        ];
        for (row, (icon, label, value)) in (-2_i8..).zip(facts) {
            let left = page.at(0.53, 0.5) + vec2(0.0, 23.0 * f32::from(row));
            canvas.part(icon, at(left).scaled(0.34), INDIGO);
            canvas.text(language.get(label), left + vec2(14.0, 0.0), TextStyle::book(13.0, CEDAR).left());
            canvas.text(value, left.with_x(page.max.x - 24.0), TextStyle::book(14.0, SUMI).right());
        }
    }

    fn draw_button(&self, canvas: &mut Canvas, area: Rect, kind: FoeKind, context: &Context) {
        widgets::card(canvas, area, if kind == self.shown { GOLD } else { DEEP_WASHI });
        draw_foe(
            canvas,
            kind,
            self.campaign.standing(context.profile()),
            area.centre(),
            0.62 * area.size().min_element(),
            0.0,
        );
    }
}

fn is_known(kind: FoeKind, standing: Standing) -> bool {
    standing.progress.met.contains(kind.name())
}

/// A foe is drawn as a silhouette until it has been met.
pub fn draw_foe(canvas: &mut Canvas, kind: FoeKind, standing: Standing, centre: Vec2, height: f32, time: f64) {
    let (puppet, placement) = foe_portrait(kind, centre, height, time);
    if is_known(kind, standing) {
        puppet.draw(canvas, placement);
    } else {
        puppet.draw_inked(canvas, placement, INDIGO.mix(WASHI, 0.15).into());
    }
}

/// The area of the tabs, and the area of the page beside them.
fn spread(safe: Rect) -> [Rect; 2] {
    let whole = Rect::around(body(safe).centre(), body(safe).size().min(LARGEST));
    let fold = whole.at(0.37, 0.0).x;
    [Rect { max: whole.max.with_x(fold), ..whole }, Rect { min: whole.min.with_x(fold + 4.0), ..whole }]
}
