//! One level, looked at before it is played or edited.

use glam::{Vec2, vec2};

use super::bestiary::draw_foe;
use super::files::{Listing, Origin, describe_flaw};
use super::lobby::Deed;
use super::standing::Standing;
use super::stars::draw_stars;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, DEEP_VERMILION, INDIGO, PINE, SUMI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Grouped, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::input::{Finger, Phase};
use crate::engine::widgets::{Tone, panel, tortoise};
use crate::modes::shrine::rules::{FoeKind, Level};
use crate::shell::furniture::Button;
use crate::shell::waiting::WaitingGame;

const SIZE: Vec2 = vec2(352.0, 222.0);
const MARGIN: f32 = 24.0;

pub struct Card {
    pub listing: Listing,
    pub is_playable: bool,
    /// A game of this level.
    pub waiting: Option<WaitingGame>,
    is_in_the_list: bool,
}

impl Card {
    pub fn on_the_map(listing: Listing, games: &[WaitingGame]) -> Self {
        Self { is_playable: true, is_in_the_list: false, ..Self::in_the_list(listing, games) }
    }

    /// A built-in level is played from the map, where it may be locked.
    pub fn in_the_list(listing: Listing, games: &[WaitingGame]) -> Self {
        let is_playable = listing.fault.is_none() && matches!(listing.origin, Origin::File(_));
        let waiting = games.iter().find(|game| listing.is_level_of(game)).cloned();
        Self { listing, is_playable, waiting, is_in_the_list: true }
    }

    pub fn buttons(&self, safe: Rect) -> Vec<Button<Deed>> {
        let row = area(safe).at(0.0, 1.0) + vec2(0.0, 28.0);
        let label = if self.waiting.is_some() { Text::CONTINUE } else { Text::PLAY };
        let play = |x, restart_x| {
            let restart =
                Button::round(row + vec2(restart_x, -1.0), Part::ICON_RETRY, Some(Text::RESTART), Deed::Restart);
            let play = Button::plaque(row + vec2(x, 0.0), 160.0, (Part::ICON_PLAY, label, Tone::Primary), Deed::Play);
            [play].into_iter().chain(self.waiting.as_ref().map(|_| restart))
        };
        if !self.is_in_the_list {
            return play(SIZE.x / 2.0, SIZE.x / 2.0 + 116.0).collect();
        }
        if let Origin::BuiltIn(_) = self.listing.origin {
            let face = (Part::ICON_BRUSH, Text::EDITOR_EDIT_A_COPY, Tone::Secondary);
            return vec![Button::plaque(row + vec2(SIZE.x / 2.0, 0.0), 220.0, face, Deed::Copy)];
        }
        let round =
            |place: f32, icon, name, deed| Button::round(row + vec2(28.0 + 58.0 * place, -1.0), icon, Some(name), deed);
        let edits = [
            round(1.0, Part::ICON_BLANK, Text::EDITOR_COPY, Deed::Copy),
            round(2.0, Part::ICON_BRUSH, Text::EDITOR_EDIT, Deed::Edit),
        ];
        let delete = round(0.0, Part::ICON_BIN, Text::EDITOR_DELETE, Deed::Delete);
        let edits = edits.into_iter().filter(|_| self.listing.level.is_ok());
        edits.chain([delete]).chain(play(SIZE.x - 80.0, SIZE.x + 30.0).filter(|_| self.is_playable)).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, standing: Standing, time: f64) {
        let (area, language) = (area(canvas.viewport.safe), canvas.language);
        panel(canvas, area);
        let (inside, style) = (area.grown(-MARGIN), TextStyle::book(20.0, INDIGO));
        canvas.text(style.shorten(&self.listing.name(language), inside.size().x), inside.at(0.5, 0.06), style);
        if let Some(game) = self.waiting.as_ref().filter(|_| self.is_playable) {
            let round =
                language.fill(Text::SHRINE_WAITING, game.tally().counts.get("round").map_or(1, |&it| it.max(1)));
            canvas.text(round, inside.at(0.5, 0.99), TextStyle::book(12.0, DEEP_VERMILION));
        }
        if let Some(fault) = &self.listing.fault {
            let (summary, top) = match &self.listing.thumbnail {
                Some(thumbnail) => {
                    thumbnail.draw(canvas, Rect { min: inside.at(0.15, 0.17), max: inside.at(0.85, 0.68) });
                    (Text::EDITOR_UNFINISHED, inside.at(0.5, 0.8))
                }
                None => (Text::EDITOR_UNREADABLE, inside.at(0.5, 0.26)),
            };
            canvas.text(language.get(summary), top, TextStyle::book(15.0, DEEP_VERMILION));
            let style = TextStyle::book(13.0, SUMI);
            for (row, line) in (1..7_u8).zip(style.wrap(&describe_flaw(fault, language), inside.size().x)) {
                canvas.text(line, top + vec2(0.0, 4.0 + 17.0 * f32::from(row)), style);
            }
        } else if let (Ok(level), Some(thumbnail)) = (&self.listing.level, &self.listing.thumbnail) {
            thumbnail.draw(canvas, Rect { min: inside.at(0.0, 0.17), max: inside.at(0.66, 0.7) });
            self.draw_facts(canvas, inside, level, standing, time);
        }
    }

    fn draw_facts(&self, canvas: &mut Canvas, inside: Rect, level: &Level, standing: Standing, time: f64) {
        if let Origin::BuiltIn(number) = self.listing.origin {
            draw_stars(canvas, inside.at(0.85, 0.22), 26.0, standing.stars_on(number));
            if let Some(&best) = standing.progress.best.get(&number) {
                let words = canvas.language.fill(Text::BEST, Grouped(best));
                let (mut centre, style) = (inside.at(0.85, 0.36), TextStyle::book(13.0, INDIGO));
                if standing.progress.slowed.contains_key(&number) {
                    centre.x -= 10.0;
                    tortoise(canvas, centre + vec2(style.width(&words) / 2.0 + 3.0, 0.0), PINE);
                }
                canvas.text(words, centre, style);
            }
        }
        let facts = [
            (Text::SHRINE_ROUNDS, level.rounds.len() as u32),
            (Text::SHRINE_LIVES_GIVEN, level.lives),
            (Text::SHRINE_COINS, standing.tuning.purse(level, &standing.progress.upgrades)),
        ];
        for (height, (label, count)) in [0.47, 0.57, 0.67].into_iter().zip(facts) {
            canvas.text(canvas.language.fill(label, count), inside.at(0.85, height), TextStyle::book(13.0, CEDAR));
        }
        let comes = |kind: &FoeKind| level.rounds.iter().flatten().any(|group| group.kind == *kind);
        let kinds: Vec<_> = FoeKind::ALL.into_iter().filter(comes).collect();
        for (place, &kind) in kinds.iter().enumerate() {
            let offset = 34.0 * (place as f32 - (kinds.len() - 1) as f32 / 2.0);
            draw_foe(canvas, kind, standing, inside.at(0.5, 0.83) + vec2(offset, 0.0), 31.0, time);
        }
    }
}

/// A tap beside a card puts it away.
pub fn is_dismissed_by(finger: Finger, point: Vec2, safe: Rect) -> bool {
    let with_its_buttons = Rect { max: area(safe).max + vec2(0.0, 70.0), ..area(safe) };
    finger.phase == Phase::Down && !with_its_buttons.contains(point)
}

fn area(safe: Rect) -> Rect {
    Rect::around(safe.centre() - vec2(0.0, 34.0), SIZE)
}
