//! What lies over a game: advice must not cover its hero, nor the results' buttons its thumb buttons.

use super::Person;
use crate::engine::graphics::art::Part;
use crate::engine::graphics::strings::LANGUAGES;
use crate::engine::graphics::viewport::Display;
use crate::engine::widgets::ThumbButton;
use crate::shell::save::Location;

impl Person {
    pub fn holding(display: Display, is_left_handed: bool) -> Self {
        let mut person = Self::at_title(display, Location::Nowhere);
        person.app().context_mut().change_setting(move |settings| settings.left_handed = is_left_handed);
        person
    }

    /// Whether a line that begins with any of these words is shown. It fails if one lies on any of the hero's `parts`.
    #[track_caller]
    pub fn sees_clear_of(&self, words: &[&str], parts: &[Part]) -> bool {
        let (display, hero) = (self.context().viewport.display, self.finds(parts));
        assert!(!hero.is_empty());
        let english = self.reads();
        let wanted = (0..english.len()).filter(|&line| words.iter().any(|words| english[line].0.starts_with(words)));
        let screens: Vec<_> = LANGUAGES.iter().map(|language| self.look(language, |canvas| canvas.lines)).collect();
        for line in wanted.clone().flat_map(|line| screens.iter().map(move |lines| &lines[line])) {
            let band = line.1.grown(5.0 * display.density);
            assert!(!hero.iter().any(|part| band.contains(part.translation)), "{line:?} covers him on {display:?}");
        }
        wanted.count() > 0
    }

    /// A thumb's button answers a little beyond its edge, so that is where thumbs have been landing.
    #[track_caller]
    pub fn finds_the_results_clear_of(&mut self, thumb_buttons: &[ThumbButton]) {
        let viewport = self.context().viewport;
        assert!(
            self.screen() == "Results"
                && self.buttons().len() == 3 + usize::from(self.game().session.setup().can_be_raced())
        );
        assert!(self.finds(&[Part::PAD_BUTTON]).is_empty());
        for (area, _) in self.buttons() {
            for &button in thumb_buttons {
                let nearest = button.centre.clamp(area.min, area.max);
                assert!(ThumbButton::under([((), button)], nearest).is_none(), "{viewport:?}");
            }
        }
        for button in thumb_buttons {
            self.tap(viewport.ui_to_pixels().transform_point2(button.centre));
            self.wait(0.7);
            assert!(self.screen() == "Results", "{viewport:?}");
        }
    }
}
