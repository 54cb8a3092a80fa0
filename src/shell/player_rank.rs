//! The player's rank, which the marks of missions raise without end.

use std::fmt::{self, Display};

use glam::{Affine2, Vec2};

use crate::engine::graphics::canvas::Canvas;
use crate::engine::graphics::colour::{CEDAR, Colour, GOLD, INDIGO, PINE, SUMI, VERMILION, WASHI};
use crate::engine::graphics::rect::Rect;
use crate::engine::graphics::strings::{Language, Text};
use crate::engine::graphics::text::TextStyle;
use crate::engine::widgets;

/// Each named rank, with the character and the colour of its seal. The last goes on with a number.
const NAMED: [(Text, char, Colour); 12] = [
    (Text::RANK_WANDERER, '旅', CEDAR),
    (Text::RANK_APPRENTICE, '学', CEDAR),
    (Text::RANK_FOOT_SOLDIER, '足', PINE),
    (Text::RANK_SCOUT, '斥', PINE),
    (Text::RANK_RONIN, '浪', PINE),
    (Text::RANK_SWORDSMAN, '剑', INDIGO),
    (Text::RANK_SAMURAI, '武', INDIGO),
    (Text::RANK_CAPTAIN, '队', INDIGO),
    (Text::RANK_ONI_HUNTER, '鬼', VERMILION),
    (Text::RANK_GENERAL, '将', VERMILION),
    (Text::RANK_SWORD_SAINT, '圣', VERMILION),
    (Text::RANK_LEGEND, '传', SUMI),
];
/// The first rank takes this many marks to leave. Each later one takes one more, up to `MOST_MARKS`.
const FIRST_MARKS: u32 = 3;
const MOST_MARKS: u32 = 12;

/// Ranks count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlayerRank(pub u32);

impl PlayerRank {
    /// The rank that this many marks reach, and the marks that are left towards the next.
    pub fn of(mut marks: u32) -> (Self, u32) {
        let mut rank = Self(1);
        while rank.marks_to_leave() < MOST_MARKS && marks >= rank.marks_to_leave() {
            (marks, rank) = (marks - rank.marks_to_leave(), rank.next());
        }
        (Self(rank.0 + marks / MOST_MARKS), marks % MOST_MARKS)
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    pub fn marks_to_leave(self) -> u32 {
        (FIRST_MARKS + self.0 - 1).min(MOST_MARKS)
    }

    pub fn name(self, language: &Language) -> impl Display + use<> {
        let name = language.get(self.named().0);
        fmt::from_fn(move |out| match self.0.saturating_sub(NAMED.len() as u32) {
            0 => name.fmt(out),
            beyond => write!(out, "{name} {}", beyond + 1),
        })
    }

    /// The seal is 46 across. It is made of a tile and a glyph, so it takes no room in any scene's art.
    pub fn draw_seal(self, canvas: &mut Canvas, placement: Affine2) {
        let (_, character, colour) = self.named();
        let (face, ink) = (Rect::around(Vec2::ZERO, Vec2::splat(46.0)), if colour == SUMI { GOLD } else { WASHI });
        canvas.within(placement, |canvas| {
            for (inset, colour) in [(0.0, colour), (2.5, ink), (4.0, colour)] {
                widgets::tile(canvas, face.grown(-inset), colour);
            }
            canvas.text(character, Vec2::ZERO, TextStyle::book(30.0, ink));
        });
    }

    fn named(self) -> (Text, char, Colour) {
        NAMED[(self.0 as usize).clamp(1, NAMED.len()) - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::graphics::text::can_draw;

    #[test]
    fn every_mark_counts_towards_a_rank_and_the_ranks_never_end() {
        let (mut rank, mut towards) = (PlayerRank(1), 0);
        for marks in 0..400 {
            assert_eq!(PlayerRank::of(marks), (rank, towards));
            (rank, towards) = if towards + 1 == rank.marks_to_leave() { (rank.next(), 0) } else { (rank, towards + 1) };
        }
        let name = |marks| PlayerRank::of(marks).0.name(Language::english()).to_string();
        assert_eq!(
            [0, 3, 87, 99, u32::MAX].map(name),
            ["Wanderer", "Apprentice", "Legend", "Legend 2", "Legend 357913935"]
        );
    }

    #[test]
    fn each_named_rank_has_a_seal_of_its_own_that_the_font_can_draw() {
        for (index, (_, character, _)) in NAMED.iter().enumerate() {
            assert!(can_draw(*character) && NAMED[..index].iter().all(|other| other.1 != *character), "{character}");
        }
    }
}
