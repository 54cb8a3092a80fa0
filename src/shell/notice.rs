//! Messages that need no answer, and announcements of goals, missions, ranks and prizes. Each screen says where they may go.

use glam::{Vec2, vec2};

use super::goals::Award;
use super::save::Trouble;
use crate::engine::audio::{Cue, Sound};
use crate::engine::graphics::art::Part;
use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{DEEP_VERMILION, GOLD, SUMI, WASHI};
use crate::engine::graphics::motion::{Placement, age, at, progress};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::render::Ink;
use crate::engine::widgets;

const MESSAGE_SECONDS: f32 = 7.0;
const AWARD_SECONDS: f32 = 4.0;
/// An award makes way this soon for one that is waiting, so that a player who goes straight on has seen them all.
const HURRIED_SECONDS: f32 = 1.8;
const STYLE: TextStyle = TextStyle::book(13.0, WASHI);
const LINE: f32 = 16.0;
const PADDING: Vec2 = vec2(11.0, 4.0);
/// The width of an award's picture.
const PICTURE: f32 = 26.0;
const GAP: f32 = 4.0;

/// The part of a screen that notices may cover. The first always shows, and others wait until they fit.
#[derive(Clone, Copy)]
pub struct NoticeArea {
    pub area: Rect,
    /// Whether notices stack up from the bottom of the area, and not down from its top.
    pub is_from_the_foot: bool,
    /// The smallest size of a notice, which is enough to hide any heading behind it.
    pub least_size: Vec2,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

struct Notice {
    words: String,
    /// An award's picture and sound.
    award: Option<(Part, Sound)>,
    /// The words broken into lines, and the width that they were broken for.
    wrapped: (Vec<String>, f32),
    /// When the notice was first shown.
    since: Option<f64>,
    place: Option<Rect>,
    seconds: f32,
    /// A mission or a rank is shown in red, and before other awards.
    is_foremost: bool,
}

impl Notices {
    /// A message answers what has just happened, so it goes before those that are waiting.
    pub fn say(&mut self, words: String) {
        self.0.retain(|notice| notice.words != words);
        self.0.insert(0, Notice::new(words, None));
    }

    pub fn report(&mut self, trouble: &Trouble, language: &Language) {
        self.say(match trouble {
            Trouble::Restored => language.get(Text::NOTICE_RESTORED).into(),
            Trouble::Lost => language.get(Text::NOTICE_LOST).into(),
            Trouble::Mended(name) => language.fill(Text::NOTICE_MENDED, name).to_string(),
            Trouble::Newer => language.get(Text::NOTICE_NEWER).into(),
            Trouble::Unreadable => language.get(Text::NOTICE_UNREADABLE).into(),
            Trouble::Unsaved => language.get(Text::NOTICE_UNSAVED).into(),
        });
    }

    pub fn announce(&mut self, award: Award, language: &'static Language) {
        let is_foremost = matches!(award, Award::Mission(_) | Award::Rank(_));
        let can_wait =
            |other: &Notice| is_foremost && other.award.is_some() && !other.is_foremost && other.since.is_none();
        let place = self.0.iter().position(can_wait).unwrap_or(self.0.len());
        let notice = match award {
            Award::Goal(goal) => Notice::new(
                language.fill(Text::GOAL_MET, goal.words(language)).to_string(),
                Some((Part::DARUMA_DONE, Sound::STAMP)),
            ),
            Award::Mission(mission) => Notice::new(
                language.fill(Text::MISSION_DONE, mission.template.words(mission.target, language)).to_string(),
                Some((Part::ICON_FLAG, Sound::STAMP)),
            ),
            Award::Rank(rank) => Notice::new(
                language.fill(Text::RANK_REACHED, rank.name(language)).to_string(),
                Some((Part::ICON_CROWN, Sound::NEW_BEST)),
            ),
            Award::Prize(piece) => Notice::new(
                language.fill(Text::OUTFIT_UNLOCKED, language.get(piece.name)).to_string(),
                Some((Part::FX_STAR, Sound::NEW_BEST)),
            ),
        };
        self.0.insert(place, Notice { is_foremost, ..notice });
    }

    /// Takes away the messages that have been seen.
    pub fn dismiss(&mut self) {
        self.0.retain(|notice| notice.since.is_none() || notice.award.is_some());
    }

    #[cfg(test)]
    pub fn places(&self) -> impl Iterator<Item = Rect> {
        self.0.iter().filter_map(|notice| notice.place)
    }

    /// If `room` is `None`, notices are hidden and no new one starts.
    pub fn advance(&mut self, time: f64, room: Option<NoticeArea>, cues: &mut Vec<Cue>) {
        self.0.retain(|notice| notice.since.is_none_or(|since| age(time, since) < notice.seconds));
        self.0.iter_mut().for_each(|notice| notice.place = None);
        let Some(NoticeArea { area, is_from_the_foot, least_size }) = room else { return };
        let (mut used, mut sound) = (0.0, None);
        for notice in &mut self.0 {
            let size = notice.size_within(area.size().x).max(least_size.min(area.size()));
            if used > 0.0 && used + size.y > area.size().y {
                break;
            }
            let y = if is_from_the_foot { area.max.y - used - size.y } else { area.min.y + used };
            notice.place = Some(Rect::from_corner(vec2(area.centre().x - size.x / 2.0, y), size));
            used += size.y + GAP;
            if notice.since.is_none() {
                (notice.since, sound) = (Some(time), sound.or(notice.award.map(|(_, sound)| sound)));
            }
        }
        if self.0.iter().any(|notice| notice.since.is_none()) {
            let awards = self.0.iter_mut().filter(|notice| notice.since == Some(time) && notice.award.is_some());
            awards.for_each(|notice| notice.seconds = HURRIED_SECONDS);
        }
        cues.extend(sound.map(Cue::from));
    }

    pub fn draw(&self, canvas: &mut Canvas, time: f64) {
        for notice in &self.0 {
            let (Some(place), Some(since)) = (notice.place, notice.since) else { continue };
            let opacity = progress(age(time, since), notice.seconds, notice.seconds - 0.4);
            widgets::tile(canvas, place.grown(1.3), GOLD.fade(opacity * opacity));
            widgets::tile(canvas, place, if notice.is_foremost { DEEP_VERMILION } else { SUMI }.fade(opacity));
            if let Some((picture, _)) = notice.award {
                let centre = place.at(0.0, 0.5) + vec2(PADDING.x + PICTURE / 2.0 - 4.0, 0.0);
                let scale = match picture {
                    Part::DARUMA_DONE => 0.3,
                    Part::FX_STAR => 0.6,
                    _ => 0.36,
                };
                canvas.part(picture, at(centre).scaled(scale), Ink::AS_DRAWN.fade(opacity));
            }
            let lines = &notice.wrapped.0;
            let first = place.centre() + vec2(notice.picture_width() / 2.0, LINE * (1.0 - lines.len() as f32) / 2.0);
            for (row, line) in (0_u8..).zip(lines) {
                canvas.text(line, first + vec2(0.0, LINE * f32::from(row)), STYLE.fade(opacity));
            }
        }
    }
}

impl Notice {
    fn new(words: String, award: Option<(Part, Sound)>) -> Self {
        let seconds = if award.is_some() { AWARD_SECONDS } else { MESSAGE_SECONDS };
        Self { words, award, wrapped: (Vec::new(), 0.0), since: None, place: None, seconds, is_foremost: false }
    }

    fn picture_width(&self) -> f32 {
        if self.award.is_some() { PICTURE } else { 0.0 }
    }

    fn size_within(&mut self, width: f32) -> Vec2 {
        let margins = 2.0 * PADDING + vec2(self.picture_width(), 0.0);
        if self.wrapped.1 != width {
            self.wrapped = (STYLE.wrap(&self.words, width - margins.x), width);
        }
        let lines = &self.wrapped.0;
        vec2(lines.iter().map(|line| STYLE.width(line)).fold(0.0, f32::max), LINE * lines.len() as f32) + margins
    }
}

impl NoticeArea {
    pub fn foot(safe: Rect) -> Self {
        let area = Rect { min: safe.at(0.0, 1.0) + vec2(8.0, -32.0), max: safe.max - vec2(8.0, 5.0) };
        Self { area, is_from_the_foot: true, least_size: Vec2::ZERO }
    }

    /// Over a menu's heading, between Back and whatever takes this much of the right corner.
    pub fn heading(safe: Rect, corner: f32) -> Self {
        Self::heading_between(safe, 64.0, corner)
    }

    /// The same, for a bar whose buttons take this much of each end.
    pub fn heading_between(safe: Rect, left: f32, right: f32) -> Self {
        let [left, right] = if safe.is_upright() { [8.0; 2] } else { [left, right] };
        let area = Rect { min: safe.min + vec2(left, 8.0), max: safe.at(1.0, 0.0) + vec2(-right, 52.0) };
        // The heading is centred on the screen, which this area may not be.
        let least_size = vec2(270.0 + 2.0 * (safe.centre().x - area.centre().x).abs(), 42.0);
        Self { area, is_from_the_foot: false, least_size }
    }
}
