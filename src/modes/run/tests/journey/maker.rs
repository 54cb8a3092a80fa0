//! Making a stage by tapping.

use serde_json::Value;

use super::*;
use crate::engine::audio::Cue;
use crate::engine::input::Input;
use crate::engine::storage::MemoryDisk;
use crate::modes::run::maker::editor::{Action, StageEditor};
use crate::modes::tests::layout::check_layout;
use crate::modes::tests::wide_and_upright;

/// The tune Snow has 120 beats a minute.
const SLOT: f64 = 0.25;

impl Person {
    /// Starts to tap along, and gives the time at which the tune's first beat is sent to be heard.
    fn starts_the_tune(&mut self) -> f64 {
        ["Friends", "Make a stage", "Snow", "Start"].into_iter().for_each(|words| self.choose(words));
        loop {
            self.headless.frame();
            let first =
                self.app().take_cues().find_map(|cue| if let Cue::Music(step) = cue { Some(step) } else { None });
            if let Some(step) = first {
                assert_eq!(step.index, 0);
                return self.now() + f64::from(step.delay);
            }
        }
    }

    /// Each tap is given in slots, from the first beat.
    fn taps_along(&mut self, first_beat: f64, taps: &[f64]) {
        for slots in taps {
            self.wait_until(first_beat + SLOT * slots);
            self.tap(self.context().viewport.frame.at(0.5, 0.7));
        }
    }

    fn own_charts(&self) -> Vec<Value> {
        let folder = self.context().store.folder();
        let texts = folder.levels(stages::FOLDER).into_iter().map(|path| folder.read_level(&path).unwrap());
        texts.map(|text| serde_json::from_str(&text).unwrap()).collect()
    }
}

#[test]
fn taps_are_snapped_to_the_beat_and_the_stage_is_changed_tried_named_shared_and_deleted() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    let first_beat = person.starts_the_tune();
    person.taps_along(first_beat, &[0.3, 1.7, 2.2, 3.1, 7.6, 12.0]);
    person.choose("Done");
    assert_eq!(person.own_charts()[0]["bars"], json!(["o.oo....", "o...o..."]));

    person.press::<StageEditor>(Action::Choose(0));
    person.choose("Ironclad");
    assert!(person.sees("too close to another tap"));
    person.choose("Rest");
    person.press::<StageEditor>(Action::Choose(8));
    person.choose("Ironclad");
    person.press::<StageEditor>(Action::AskForAName);
    assert_eq!(person.types(Some(" Snow\nday 龘 ")), "My stage 1");
    let [chart] = &person.own_charts()[..] else { panic!("there is not one file") };
    assert_eq!(json!([chart["name"], chart["bars"]]), json!(["Snow day 龘", ["..oo....", "I...o..."]]));

    person.choose("Try");
    person.finish(0.0);
    assert_eq!(person.game().replay().result.tally.count("stars"), 3);
    person.key(Key::Back);
    person.wait(1.0);
    let mut friend = Person::with_disk(MemoryDisk::leaked());
    friend.receives(&person.shares().0);
    assert_eq!(friend.own_charts(), std::slice::from_ref(chart));

    friend.key(Key::Back);
    ["Friends", "My stages", "Snow day", "Edit"].into_iter().for_each(|words| friend.choose(words));
    friend.press::<StageEditor>(Action::Choose(2));
    friend.choose("Ghost");
    assert_eq!(Vec::from_iter(friend.own_charts().iter().map(|chart| &chart["bars"][0])), ["..go...."]);
    friend.key(Key::Back);
    friend.wait(1.0);
    ["Snow day", "Delete"].into_iter().for_each(|words| friend.choose(words));
    friend.confirm();
    assert!(friend.own_charts().is_empty() && friend.sees("Stages that you make"));
}

#[test]
fn taps_on_the_beat_that_is_heard_land_on_it_however_late_the_sound_and_the_screen_are() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    person
        .app()
        .context_mut()
        .change_setting(|settings| (settings.sound_delay, settings.chosen_delay) = (300, Some(140)));
    let heard_at = person.starts_the_tune() + 0.3;
    person.taps_along(heard_at, &[0.0, 3.0, 4.0]);
    person.input(Input::Suspend { may_be_killed: true });
    assert_eq!(person.own_charts()[0]["bars"], json!(["o..oo..."]));
}

#[test]
fn the_tune_ends_by_itself_and_with_no_tap_nothing_is_kept() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    person.starts_the_tune();
    person.headless.skip_to(person.now() + 65.0);
    assert!(person.sees("Tap to begin") && person.own_charts().is_empty());
    person.tap(CENTRE);
    person.wait(4.0);
    person.tap(CENTRE);
    person.headless.skip_to(person.now() + 65.0);
    assert_eq!((person.screen(), person.own_charts().len()), ("StageEditor", 1));
}

#[test]
fn tapping_and_the_list_of_stages_fit_every_display() {
    for display in wide_and_upright() {
        let mut person = Person::at_title(display, Location::On(MemoryDisk::leaked(), "data".into()));
        let first_beat = person.starts_the_tune();
        person.taps_along(first_beat, &[1.0]);
        check_layout(&person, "Tapping");
        for _ in 0..2 {
            person.key(Key::Back);
            person.wait(1.0);
        }
        person.app().context_mut().notices = Default::default();
        for words in ["My stages", "My stage 1"] {
            person.choose(words);
            check_layout(&person, person.screen());
        }
    }
}

#[test]
fn tapping_on_past_the_tunes_end_does_not_edit_the_stage() {
    let mut person = Person::with_disk(MemoryDisk::leaked());
    let first_beat = person.starts_the_tune();
    person.taps_along(first_beat, &Vec::from_iter((125..136).map(|beat| 2.0 * f64::from(beat))));
    person.wait(2.0);
    assert_eq!(person.screen(), "StageEditor");
    assert_eq!(person.own_charts()[0]["bars"].to_string().replace(['.', ',', '"'], ""), "[ooo]");
}
