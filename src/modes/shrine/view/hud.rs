//! The row along the top: the lives, the coins, the round, the button that calls the next round, and the pace.

use arrayvec::ArrayVec;
use glam::{Vec2, vec2};

use super::foes;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, INDIGO, SUMI, VERMILION, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, ease_out, phase, progress, wave};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::graphics::viewport::ART_TO_UI;
use crate::engine::input::ThumbKey;
use crate::engine::input::names::name_of;
use crate::engine::render::Ink;
use crate::engine::widgets::{PAUSE_CORNER, disc, key_cap, pill};
use crate::modes::shrine::rules::{Command, FoeKind, Pace, Phase, Power, ShrineDefence, ShrineEvent};
use crate::world::hud::Row;

const BUTTON: f32 = 50.0;
const PURSE_WIDTH: f32 = 146.0;
/// The room on the call button for its word, and for each kind of foe.
const CALL_WIDTH: f32 = 84.0;
const KIND_WIDTH: f32 = 42.0;
const NARROWEST_KIND: f32 = 24.0;
/// The width of the call button's round end, which holds nothing.
const CALL_END: f32 = 14.0;
/// Kinds of foe that do not all fit on the call button are shown a few at a time, for this long.
const PAGE_SECONDS: f64 = 2.0;
/// The front of the tray shows beneath the map.
const TRAY: f32 = 10.0;

/// Where the powers' buttons go. Each place leaves a built-in map as large as it can be on some shape of screen.
#[derive(Clone, Copy, PartialEq)]
enum PowersPlace {
    BesideTheMap,
    InTheRow,
    UnderThePurse,
}

impl PowersPlace {
    fn on(safe: Rect) -> Self {
        match safe.size().into() {
            (600.0..720.0, _) => Self::InTheRow,
            (..600.0, 360.0..) => Self::UnderThePurse,
            _ => Self::BesideTheMap,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Button {
    /// This button shows the next round, and calls it.
    Call,
    Hold,
    Hurry,
}

pub struct Hud {
    paid_at: f64,
    leaked_at: f64,
    /// The pace that the battle goes back to after it has been held.
    running: Pace,
}

/// The part of the safe area that the HUD leaves free.
pub fn below(safe: Rect) -> Rect {
    Rect { min: safe.min + vec2(0.0, PAUSE_CORNER), ..safe }
}

/// The area of the lives and the coins, which a large map can lie under.
pub fn purse(safe: Rect) -> Rect {
    Rect::from_corner(safe.min, vec2(PURSE_WIDTH + 12.0, BUTTON + 4.0))
}

/// Where the map goes.
pub fn window(safe: Rect) -> Rect {
    let margin = match PowersPlace::on(safe) {
        PowersPlace::BesideTheMap => vec2(BUTTON + 8.0, 2.0),
        PowersPlace::InTheRow => vec2(4.0, 2.0),
        PowersPlace::UnderThePurse => vec2(4.0, BUTTON + 4.0),
    };
    Rect { min: below(safe).min + margin, max: safe.max - vec2(4.0, TRAY) }
}

pub fn power_button(power: Power, safe: Rect) -> Rect {
    let place = f32::from(power as u8);
    let corner = match PowersPlace::on(safe) {
        PowersPlace::BesideTheMap => vec2(safe.min.x + 3.0, safe.max.y - 40.0 - (BUTTON + 8.0) * (2.0 - place)),
        PowersPlace::InTheRow => vec2(purse(safe).max.x + BUTTON * place, safe.min.y + 4.0),
        PowersPlace::UnderThePurse => below(safe).min + vec2(4.0 + (BUTTON + 4.0) * place, 0.0),
    };
    Rect::from_corner(corner, Vec2::splat(BUTTON))
}

const KEYS: [(Button, ThumbKey); 3] =
    [(Button::Call, ThumbKey::Slot(0)), (Button::Hold, ThumbKey::Third), (Button::Hurry, ThumbKey::Slot(1))];

impl Button {
    pub fn of(key: ThumbKey) -> Option<Self> {
        KEYS.into_iter().find(|&(_, its_key)| its_key == key).map(|(button, _)| button)
    }

    pub fn area(self, safe: Rect, game: &ShrineDefence) -> Rect {
        let beside_pause = |places: f32| safe.max.x - PAUSE_CORNER - BUTTON * places;
        let [left, right] = match self {
            Self::Hurry => [beside_pause(1.0), beside_pause(0.0)],
            Self::Hold => [beside_pause(2.0), beside_pause(1.0)],
            Self::Call => {
                let neighbour = if PowersPlace::on(safe) == PowersPlace::InTheRow {
                    power_button(Power::Ward, safe).grown(3.0)
                } else {
                    purse(safe)
                };
                let [left, right] = [neighbour.max.x, beside_pause(2.0) - 2.0];
                let wanted = CALL_WIDTH + KIND_WIDTH * coming(game).len() as f32 + CALL_END;
                let spare = (right - left - wanted).max(0.0) / 2.0;
                [left + spare, right - spare]
            }
        };
        Rect { min: vec2(left, safe.min.y + 4.0), max: vec2(right, safe.min.y + 4.0 + BUTTON) }
    }

    pub fn at(point: Vec2, safe: Rect, game: &ShrineDefence) -> Option<Self> {
        let call_button = game.next_round().map(|_| Self::Call);
        call_button.into_iter().chain([Self::Hold, Self::Hurry]).find(|button| button.area(safe, game).contains(point))
    }
}

impl Hud {
    pub fn new() -> Self {
        Self { paid_at: f64::MIN, leaked_at: f64::MIN, running: Pace::Normal }
    }

    pub fn press(&mut self, button: Button, game: &ShrineDefence) -> Option<Command> {
        let pace = match (button, game.pace()) {
            (Button::Call, _) => return game.call_bonus().map(|_| Command::Call),
            (Button::Hold, Pace::Held) => self.running,
            (Button::Hold, running) => {
                self.running = running;
                Pace::Held
            }
            (Button::Hurry, Pace::Double) => Pace::Normal,
            (Button::Hurry, _) => Pace::Double,
        };
        Some(Command::Pace(pace))
    }

    pub fn react(&mut self, event: &ShrineEvent, time: f64) {
        match event {
            ShrineEvent::Leak { .. } => self.leaked_at = time,
            ShrineEvent::Kill { .. } | ShrineEvent::Clear { .. } | ShrineEvent::Sell { .. } => self.paid_at = time,
            ShrineEvent::Round { coins: 1.., .. } => self.paid_at = time,
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, row: Row, game: &ShrineDefence, time: f64) {
        let safe = canvas.viewport.safe;
        canvas.within(row.left, |canvas| self.draw_purse(canvas, game, time));
        let call_button = Button::Call.area(safe, game);
        let slide = row.middle.translation.y - call_button.centre().y;
        canvas.within(at(vec2(0.0, slide)), |canvas| {
            draw_call_button(canvas, call_button, game, time);
            let is_held = game.pace() == Pace::Held;
            for (button, icon, is_on) in [
                (Button::Hold, if is_held { Part::ICON_PLAY } else { Part::ICON_PAUSE }, is_held),
                (Button::Hurry, Part::ICON_FAST, game.pace() == Pace::Double),
            ] {
                let centre = at(button.area(safe, game).centre());
                disc(canvas, centre, if is_on { GOLD } else { WASHI });
                canvas.part(icon, centre.scaled(ART_TO_UI), if is_on { DEEP_VERMILION } else { INDIGO });
            }
            for (button, key) in KEYS.into_iter().filter(|&(it, _)| it != Button::Call || game.next_round().is_some()) {
                if let Some(name) = name_of(key, canvas.controls).filter(|_| !canvas.controls.points()) {
                    key_cap(canvas, button.area(safe, game).at(0.0, 1.0) + vec2(9.0, -6.0), name, 1.0);
                }
            }
        });
    }

    fn draw_purse(&self, canvas: &mut Canvas, game: &ShrineDefence, time: f64) {
        let [hurt, paid] =
            [self.leaked_at, self.paid_at].map(|since| 1.0 - ease_out(progress(age(time, since), 0.0, 0.5)));
        canvas.part(Part::BRUSH_BAR, at(vec2(-6.0, -9.0)).stretched((PURSE_WIDTH + 14.0) / 270.0, 0.44), SUMI);
        canvas.part(Part::BADGE_HEART, at(vec2(11.0, -9.0)).scaled(0.36 + 0.25 * hurt), Ink::AS_DRAWN);
        canvas.text(game.lives(), vec2(25.0, -9.0), TextStyle::brush(21.0, WASHI.mix(VERMILION, hurt)).left());
        canvas.part(Part::COIN, at(vec2(70.0, -9.0)).turned(14.0).scaled(0.38 + 0.12 * paid), Ink::AS_DRAWN);
        // A large number of coins is written smaller, so that it stays clear of the call button.
        let (coins, style) = (Grouped(game.coins()), |size| TextStyle::brush(size, WASHI.mix(GOLD, paid)).left());
        let fit = ((PURSE_WIDTH - 86.0) / style(21.0).width(&coins)).clamp(0.6, 1.0);
        canvas.text(coins, vec2(82.0, -9.0), style(21.0 * fit));

        let (language, rounds) = (canvas.language, game.level().rounds.len());
        let (phase, round) = match game.phase() {
            Phase::Build { .. } => (Text::SHRINE_BUILD, 1),
            Phase::Defend => (Text::SHRINE_DEFEND, game.round()),
            Phase::Repair { .. } => (Text::SHRINE_MEND, game.round()),
            Phase::Celebrate => (Text::SHRINE_CELEBRATE, game.round()),
        };
        let count = std::fmt::from_fn(|out| match game.endless() {
            Some(_) => write!(out, "{round}"),
            None => write!(out, "{round}/{rounds}"),
        });
        let count = language.fill(Text::SHRINE_ROUND, count);
        let style = TextStyle::book(13.0, WASHI).outlined().left();
        canvas.text(&count, vec2(0.0, 16.0), style);
        canvas.text(
            language.get(phase),
            vec2(style.width(&count) + 9.0, 16.0),
            TextStyle::book(13.0, GOLD).outlined().left(),
        );
    }
}

/// Each kind in the next round, and how many of it.
fn coming(game: &ShrineDefence) -> ArrayVec<(FoeKind, u32), { FoeKind::ALL.len() }> {
    let mut kinds = ArrayVec::<(FoeKind, u32), { FoeKind::ALL.len() }>::new();
    for group in game.next_round().unwrap_or_default() {
        match kinds.iter_mut().find(|(kind, _)| *kind == group.kind) {
            Some((_, count)) => *count += group.count,
            None => kinds.push((group.kind, group.count)),
        }
    }
    kinds
}

fn draw_call_button(canvas: &mut Canvas, area: Rect, game: &ShrineDefence, time: f64) {
    if game.next_round().is_none() {
        return;
    }
    let (bonus, bar) = (game.call_bonus(), Rect::around(area.centre(), area.size().with_y(42.0)));
    let urge = if bonus.is_some() && game.foes().is_empty() { 0.5 + 0.5 * wave(phase(time, 1.0)) } else { 0.0 };
    pill(canvas, bar.grown(2.0 + urge), if bonus.is_some() { GOLD } else { SUMI });
    pill(canvas, bar, if bonus.is_some() { DEEP_VERMILION.mix(VERMILION, urge) } else { INDIGO });
    canvas.part(Part::ICON_CALL, at(bar.at(0.0, 0.5) + vec2(22.0, -1.0)).scaled(0.5), WASHI);

    let (word, middle) =
        (if game.round() == 0 { Text::SHRINE_START } else { Text::SHRINE_NEXT }, bar.at(0.0, 0.5) + vec2(60.0, 0.0));
    let pay = bonus.filter(|&bonus| bonus > 0);
    let word = canvas.language.get(word);
    let style = TextStyle::book(15.0, WASHI).fitted(word, CALL_WIDTH - 44.0);
    canvas.text(word, middle - vec2(0.0, if pay.is_some() { 8.0 } else { 1.0 }), style);
    if let Some(pay) = pay {
        canvas.text(format_args!("+{pay}"), middle + vec2(0.0, 7.0), TextStyle::book(14.0, GOLD));
    }
    if let Some(left) = game.wait_left() {
        let [start, end] = [bar.at(0.0, 1.0) + vec2(18.0, -4.0), bar.at(0.0, 1.0) + vec2(CALL_WIDTH - 4.0, -4.0)];
        canvas.line(start, end, 3.0, SUMI.fade(0.6));
        canvas.line(start, start.lerp(end, left), 3.0, GOLD);
    }
    let room = Rect { min: bar.min + vec2(CALL_WIDTH, 0.0), max: bar.max - vec2(CALL_END, 0.0) };
    draw_kinds(canvas, room, &coming(game), time);
}

fn draw_kinds(canvas: &mut Canvas, room: Rect, kinds: &[(FoeKind, u32)], time: f64) {
    let style = TextStyle::book(13.0, WASHI).outlined();
    let least = kinds.iter().map(|&(_, count)| style.width(count) + 6.0).fold(NARROWEST_KIND, f32::max);
    let pages = kinds.len().div_ceil(((room.size().x / least) as usize).max(1));
    let page = (time / PAGE_SECONDS) as usize % pages;
    let shown = &kinds[page * kinds.len() / pages..(page + 1) * kinds.len() / pages];
    let spacing = room.size().x / shown.len() as f32;
    let centre = |place: u8| room.at(0.0, 0.5) + vec2(spacing * (f32::from(place) + 0.5), -3.0);
    // With room to spare, a count stands to one side of its portrait.
    let aside = ((spacing - least) / 2.0).min(KIND_WIDTH / 5.0);
    for (place, &(kind, _)) in (0..).zip(shown) {
        let (puppet, placement) = foes::portrait(kind, centre(place) - vec2(aside / 2.0, 0.0), 30.0, 0.0);
        puppet.draw(canvas, placement);
    }
    for (place, &(_, count)) in (0..).zip(shown) {
        canvas.text(count, centre(place) + vec2(aside, 14.0), style);
    }
    for dash in (0..pages).filter(|_| pages > 1) {
        let left = room.at(0.5, 1.0) + vec2(8.0 * (dash as f32 - pages as f32 / 2.0) + 1.0, 5.5);
        canvas.line(left, left + vec2(6.0, 0.0), 3.0, if dash == page { WASHI } else { SUMI });
    }
}
