//! From an empty profile to the second stage, and from the last stage to the ending.

use super::*;
use crate::engine::graphics::art::Part;
use crate::engine::input::Input;
use crate::engine::storage::MemoryDisk;
use crate::modes::run::choice;
use crate::modes::run::rules::journey::{Foe, Purpose};

impl Person {
    fn plays(&self) -> (u32, Purpose) {
        assert_eq!(self.screen(), "Play");
        (self.setup().number.unwrap(), self.setup().purpose)
    }

    fn skip_to_the_first_drill(&mut self) {
        ["Play", "Skip"].into_iter().for_each(|words| self.choose(words));
        assert_eq!(self.plays(), (1, Purpose::Drill(Foe::Pack)));
    }

    /// Makes the first ten cuts, or tries to, and waits for the stage.
    fn go_through_the_drill(&mut self, late: f64) {
        self.tap_for(&self.dues()[..10], late);
        let limit = self.now() + 60.0;
        while self.setup().purpose != Purpose::Stage && self.now() < limit {
            self.wait(0.1);
        }
        self.wait(0.5);
    }

    fn has_done_the_lesson(&self) -> bool {
        self.profile().mode("run").lesson_done
    }
}

#[test]
fn play_leads_a_newcomer_through_the_opening_the_drill_and_the_first_stage_to_the_second() {
    let disk = MemoryDisk::leaked();
    let mut person = Person::with_disk(disk);
    person.choose("Play");
    assert_eq!(person.screen(), "Story");
    person.wait(7.0);
    assert_eq!(person.plays(), (1, Purpose::Drill(Foe::Pack)));
    assert!(!person.has_done_the_lesson());
    person.go_through_the_drill(0.0);
    assert_eq!(person.plays(), (1, Purpose::Stage));
    assert_eq!(&person.setup().level, stages::chart(1));
    assert!(!person.has_done_the_lesson() && person.journey().stages.is_empty());
    assert_eq!(person.context().settings.delay(), 0);

    person.finish(0.0);
    person.choose("Next");
    assert_eq!(person.plays(), (2, Purpose::Stage));
    person.wait_for_the_results();
    person.press_icon(Part::ICON_HOME);
    person.wait(2.0);
    assert!(person.screen() == "Scroll" && person.sees("Festival Clap"));

    let mut person = Person::with_disk(disk);
    person.choose("Play");
    assert!(person.screen() == "Scroll" && person.sees("Festival Clap"));
    person.choose("Play");
    assert_eq!(person.plays(), (2, Purpose::Stage));
}

#[test]
fn a_tap_anywhere_skips_the_opening_but_a_double_tap_on_play_does_not() {
    let mut person = at_the_title();
    person.press_icon(Part::ICON_PLAY);
    while person.screen() != "Story" {
        person.wait(0.02);
    }
    person.tap(CENTRE);
    person.wait(1.5);
    assert_eq!(person.screen(), "Story");
    person.tap(CENTRE);
    person.wait(1.0);
    assert_eq!(person.plays(), (1, Purpose::Drill(Foe::Pack)));
}

#[test]
fn the_first_drill_sets_the_timing_from_the_mean_error_in_real_time() {
    for (speed, late, delay) in [(100.0, 0.08, 80), (100.0, -0.04, -40), (100.0, 0.2, 150), (50.0, 0.1, 100)] {
        let disk = MemoryDisk::leaked();
        let mut person = Person::with_disk(disk);
        person.set_speed(speed);
        person.skip_to_the_first_drill();
        person.go_through_the_drill(late);
        assert_eq!(Person::with_disk(disk).context().settings.delay(), delay, "{late} s late at {speed}%");
    }
}

#[test]
fn a_new_foe_has_a_drill_before_its_stage_until_that_has_been_tried_and_it_leaves_the_timing_alone() {
    let mut person = at_the_title();
    person.has_come_through(14, one_star());
    ["Play", "Play"].into_iter().for_each(|words| person.choose(words));
    assert_eq!(person.plays(), (15, Purpose::Drill(Foe::Daruma)));
    person.go_through_the_drill(0.06);
    assert_eq!((person.plays(), person.context().settings.delay()), ((15, Purpose::Stage), 0));
    person.tap_for(&person.dues()[..1], 0.0);
    person.wait_for_the_results();
    person.key(Key::Back);
    person.wait(2.0);
    assert!(person.sees("Drill"));
    person.choose("Play");
    assert_eq!(person.plays(), (15, Purpose::Stage));
}

#[test]
fn next_goes_to_the_drill_of_a_stage_that_has_one() {
    let mut person = Person::launching(stage(3));
    person.finish(0.0);
    person.choose("Next");
    assert_eq!(person.plays(), (4, Purpose::Drill(Foe::Ironclad)));
}

#[test]
fn the_last_stage_leads_to_the_ending_which_ends_by_itself_or_is_skipped() {
    let mut person = at_the_title();
    person.has_come_through(29, one_star());
    person.begin(stage(30));
    person.finish(0.0);
    person.choose("Ending");
    assert_eq!(person.screen(), "Story");
    person.wait(14.0);
    assert!(person.screen() == "Scroll" && person.sees("The Thunder God"));
    person.choose("Ending");
    assert_eq!(person.screen(), "Story");
    person.choose("Skip");
    assert_eq!(person.screen(), "Scroll");
}

#[test]
fn a_player_who_comes_from_the_journey_gets_the_menu_and_then_classics_own_lesson() {
    let mut person = at_the_title();
    person.begin(stage(1));
    person.finish(0.0);
    assert!(!person.profile().goals.contains("timing_120"));
    person.app().open([]);
    person.wait(1.0);
    person.choose("Oni Run");
    assert_eq!(person.screen(), "RuleChoice");
    person.choose("Classic");
    assert!(person.game().session.terms().lesson);
}

#[test]
fn the_card_of_one_of_its_goals_opens_the_journey() {
    let mut person = at_the_title();
    person.choose("Goals");
    person.choose("Finish a stage");
    assert_eq!(person.screen(), "Story");
}

#[test]
fn the_opening_waits_while_the_game_is_in_the_background() {
    let mut person = at_the_title();
    person.choose("Play");
    person.input(Input::Suspend { may_be_killed: true });
    person.wait(30.0);
    person.input(Input::Resume);
    person.wait(1.0);
    assert_eq!(person.screen(), "Story");
}

#[test]
fn a_drill_that_is_skipped_leads_to_its_stage_and_sets_no_timing() {
    let mut person = at_the_title();
    person.begin(choice::start(INFO.main_board(), 1, true));
    person.tap_for(&person.dues()[..9], 0.06);
    person.key(Key::Back);
    person.wait(1.0);
    person.choose("Skip");
    assert_eq!((person.setup().purpose, person.context().settings.delay()), (Purpose::Stage, 0));
}

#[test]
fn a_drill_with_no_cut_goes_round_again() {
    let mut person = at_the_title();
    person.skip_to_the_first_drill();
    person.wait(60.0);
    assert!(person.plays() == (1, Purpose::Drill(Foe::Pack)) && person.game_time() < 20.0);
}

#[test]
fn a_player_who_is_too_late_to_cut_anything_is_offered_the_correction() {
    let mut person = at_the_title();
    person.begin(stage(1));
    person.finish(0.18);
    assert!(person.sees("ms late") && person.sees("Reached"));
    person.choose("Fix timing");
    assert_eq!(person.context().settings.delay(), 150);
}
