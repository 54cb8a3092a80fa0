//! The editor, judged by the levels that it saves.

use super::*;

impl Person {
    pub(super) fn editing(folder: &Path) -> Self {
        let mut person = Self::on_the_map(folder);
        person.choose("Editor");
        person.choose("New");
        person
    }

    /// Finds a cell of a map 13 cells wide by the dot that the editor draws at its lower right corner.
    fn point_in_the_editor(&self, Cell(column, row): Cell) -> Vec2 {
        let dots = self.finds(&[Part::FX_GLOW]);
        let dot = dots.iter().filter(|dot| dot.matrix2.y_axis.y < 0.1).nth((13 * row + column) as usize).unwrap();
        dot.transform_point2(Vec2::splat(-50.0 / 0.09))
    }

    pub(super) fn paint(&mut self, cell: Cell) {
        self.tap(self.point_in_the_editor(cell));
    }

    fn stroke(&mut self, from: Cell, to: Cell) {
        for (phase, cell) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.touch(Source::Finger(0), phase, self.point_in_the_editor(cell));
        }
    }
}

pub fn stored(folder: &Path, name: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join("levels").join(name)).unwrap()).unwrap()
}

pub fn saved(person: &mut Person, folder: &Path) -> Value {
    person.choose("Save");
    stored(folder, "level-1.json")
}

#[test]
fn cells_waypoints_and_rounds_are_saved_as_they_were_made() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    person.stroke(Cell(2, 0), Cell(6, 0));
    person.choose("Chest");
    person.paint(Cell(8, 0));
    person.choose("Routes");
    [Cell(3, 3), Cell(9, 1), Cell(3, 5), Cell(9, 1)].into_iter().for_each(|cell| person.paint(cell));
    for words in ["Rounds", "+10", "Add", "-1"] {
        person.choose(words);
    }
    person.tap_part(Part::FOE_SAUCER_BODY);
    person.choose("+1");

    let level = saved(&mut person, folder.path());
    assert_eq!(level["map"][0], "..~~~~~.C....");
    assert_eq!(level["routes"], json!([{"kind": "road", "gate": [0, 3], "waypoints": [[3, 3], [3, 5]]}]));
    let second = json!([{"kind": "oni", "count": 15}, {"kind": "saucer", "count": 1}]);
    assert_eq!(level["rounds"], json!([[{"kind": "oni", "count": 16}], second]));

    person.choose("Routes");
    person.choose("Clear");
    assert_eq!(saved(&mut person, folder.path())["routes"], json!([{"kind": "road", "gate": [0, 3]}]));
}

#[test]
fn a_reset_asks_first_and_undo_takes_back_that_or_a_whole_stroke() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    let blank = saved(&mut person, folder.path());
    person.stroke(Cell(0, 0), Cell(12, 1));
    let painted = saved(&mut person, folder.path());
    assert_ne!(painted, blank);
    person.choose("Level");
    let undo = &["Undo"][..];
    let steps = [(&["Blank map", "Cancel"][..], &painted), (&["Blank map", "Clear"], &blank), (undo, &painted)];
    for (choices, level) in steps.into_iter().chain([(undo, &blank); 2]) {
        choices.iter().for_each(|words| person.choose(words));
        assert_eq!(&saved(&mut person, folder.path()), level);
    }
}

#[test]
fn a_level_that_cannot_be_played_says_why_and_one_that_can_is_tested_without_being_scored_or_kept() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    person.stroke(Cell(6, 0), Cell(6, 5));
    for words in ["Routes", "Road", "Test"] {
        person.choose(words);
    }
    assert!(person.sees("Route 1 has no way to the shrine") && person.app().game().is_none());
    person.choose("Undo");
    person.choose("Test");
    person.key(Key::Confirm);
    person.wait(40.0);
    person.choose("Levels");
    assert!(person.sees("Undo") && *person.shrine_progress() == Progress::default());
    assert_eq!(*person.profile().mode("shrine"), Default::default());
    assert!(person.context().store.folder().waiting("shrine").is_empty());
}

/// Saves a level that has a road with bends, and a pond in the last column.
fn with_a_winding_road(folder: &Path) -> (Person, Value) {
    let mut person = Person::editing(folder);
    person.paint(Cell(12, 0));
    person.choose("Routes");
    [Cell(3, 5), Cell(12, 5)].into_iter().for_each(|cell| person.paint(cell));
    let level = saved(&mut person, folder);
    (person, level)
}

#[test]
fn a_route_survives_open_and_back_and_a_narrower_map_and_back() {
    let folder = tempdir().unwrap();
    let (mut person, level) = with_a_winding_road(folder.path());
    ["Road", "Open"].into_iter().for_each(|words| person.choose(words));
    assert_eq!(saved(&mut person, folder.path()), level);

    person.choose("Level");
    for (label, steps) in [("Width", 3), ("Height", 2)] {
        for side in [-1.0, 1.0] {
            let button = person.place_of(label) + Vec2::new(170.0 * side, 24.0);
            (0..steps).for_each(|_| person.tap(button));
            assert_eq!(saved(&mut person, folder.path()) == level, side > 0.0, "{label}");
        }
    }
}

#[test]
fn undo_takes_back_what_leaving_the_editor_saved() {
    let folder = tempdir().unwrap();
    let (mut person, level) = with_a_winding_road(folder.path());
    person.choose("Clear");
    person.key(Key::Back);
    assert_ne!(stored(folder.path(), "level-1.json"), level);
    ["My level 1", "Edit", "Undo"].into_iter().for_each(|words| person.choose(words));
    assert_eq!(saved(&mut person, folder.path()), level);
}

#[test]
fn a_map_that_is_shrunk_on_both_axes_regrows_whole_in_any_order() {
    let orders = [["Width", "Height"], ["Height", "Width"]].map(|[a, b]| [[a, a, b, b], [a, b, a, b], [a, b, b, a]]);
    let orders = orders.as_flattened();
    let folder = tempdir().unwrap();
    let (mut person, _) = with_a_winding_road(folder.path());
    person.choose("Map");
    // These cells are cut off by the width alone, by the height alone, and by both.
    [Cell(11, 1), Cell(1, 4), Cell(11, 4)].into_iter().for_each(|cell| person.paint(cell));
    let level = saved(&mut person, folder.path());
    assert_eq!([&level["map"][1], &level["map"][4]], ["...........~.", ".~.........~."]);
    person.choose("Level");
    for (shrinking, growing) in orders.iter().flat_map(|first| orders.iter().map(move |second| (first, second))) {
        for (labels, side) in [(shrinking, -1.0), (growing, 1.0)] {
            labels.iter().for_each(|label| person.tap(person.place_of(label) + Vec2::new(170.0 * side, 24.0)));
            person.tap(person.place_of("Save"));
            let now = stored(folder.path(), "level-1.json");
            if side < 0.0 {
                assert_eq!(now["map"], json!(vec!["..........."; 4]));
            } else {
                assert_eq!(now, level, "{shrinking:?} and then {growing:?}");
            }
        }
    }
}

#[test]
fn a_level_is_saved_before_it_is_tested() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    person.stroke(Cell(2, 0), Cell(6, 0));
    person.choose("Test");
    assert_eq!(person.screen(), "Play");
    assert_eq!(stored(folder.path(), "level-1.json")["map"][0], "..~~~~~......");
}

#[test]
fn a_finger_that_lifts_during_a_test_does_not_turn_the_next_stroke_into_a_pinch() {
    let folder = tempdir().unwrap();
    let mut person = Person::editing(folder.path());
    let resting = person.point_in_the_editor(Cell(9, 5));
    person.touch(Source::Finger(1), Phase::Down, resting);
    person.choose("Test");
    person.touch(Source::Finger(1), Phase::Up, resting);
    person.app().end_game();
    person.wait(1.0);
    person.key(Key::Back);
    person.wait(1.0);
    person.stroke(Cell(2, 0), Cell(6, 0));
    assert_eq!(saved(&mut person, folder.path())["map"][0], "..~~~~~......");
}
