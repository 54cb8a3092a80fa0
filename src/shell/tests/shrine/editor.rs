//! The editor, judged by the files that it saves.

use super::*;
use crate::engine::input::{Key, Phase, Source};

impl Person {
    fn editing(folder: &Path) -> Self {
        let mut person = Self::on_the_map(folder);
        person.choose("Editor");
        person.choose("New");
        person
    }

    /// By the dots at the corners of a blank map's cells, each of which is at its cell's lower right.
    fn point_in_the_editor(&self, Cell(column, row): Cell) -> Vec2 {
        let dots = self.finds(&[Part::FX_GLOW]);
        let dot = dots.iter().filter(|dot| dot.matrix2.y_axis.y < 0.1).nth((13 * row + column) as usize).unwrap();
        dot.transform_point2(Vec2::splat(-50.0 / 0.09))
    }

    fn paint(&mut self, cell: Cell) {
        self.tap(self.point_in_the_editor(cell));
    }

    fn stroke(&mut self, from: Cell, to: Cell) {
        for (phase, cell) in [(Phase::Down, from), (Phase::Move, to), (Phase::Up, to)] {
            self.touch(Source::Finger(0), phase, self.point_in_the_editor(cell));
        }
    }
}

fn stored(folder: &Path, name: &str) -> Value {
    serde_json::from_slice(&fs::read(folder.join("levels").join(name)).unwrap()).unwrap()
}

fn saved(person: &mut Person, folder: &Path) -> Value {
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
    assert!(person.sees("Route 1 has no way to the shrine") && person.app().run.is_none());
    person.choose("Undo");
    person.choose("Test");
    person.key(Key::Confirm);
    person.wait(40.0);
    person.choose("Levels");
    assert!(person.sees("Undo") && *person.progress() == Progress::default());
    assert!(person.app().store.folder.waiting("shrine").is_empty());
}

#[test]
fn work_is_kept_on_leaving_and_a_copy_never_touches_its_original_or_follows_its_name() {
    let mut original = ford();
    original["name"] = json!("../../Up");
    let folder = folder_with(&[("level-1.json", original.to_string())]);
    let ways_out: [fn(&mut Person); 2] = [|person| person.key(Key::Back), |person| person.app().set_suspended(true)];
    for (leave, name) in ways_out.into_iter().zip(["level-2.json", "level-3.json"]) {
        let mut person = Person::on_the_map(folder.path());
        for words in ["Editor", "../../Up", "Copy"] {
            person.choose(words);
        }
        person.paint(Cell(0, 0));
        leave(&mut person);
        let copy = stored(folder.path(), name);
        assert_eq!(json!([copy["name"], copy["map"][0]]), json!(["../../Up copy", "~.....~......"]));
    }
    assert_eq!(stored(folder.path(), "level-1.json"), original);
}

#[test]
fn a_level_is_deleted_only_once_that_is_confirmed() {
    let folder = folder_with(&[("ford.json", ford().to_string())]);
    let mut person = Person::on_the_map(folder.path());
    ["Editor", "Ford"].into_iter().for_each(|words| person.choose(words));
    person.taps_twice_on(person.place_of("Delete") - Vec2::Y * 60.0);
    assert!(person.sees("Delete this level? Ford") && folder.path().join("levels/ford.json").exists());
    person.confirm();
    assert!(!folder.path().join("levels/ford.json").exists());
}

/// With a road that has bends and a pond in the last column.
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
fn new_and_copy_make_a_level_even_if_it_is_not_touched_and_the_list_counts_in_order() {
    let folder = tempdir().unwrap();
    let mut person = Person::on_the_map(folder.path());
    person.choose("Editor");
    for _ in 0..10 {
        person.choose("New");
        person.key(Key::Back);
    }
    let names =
        |person: &Person| Vec::from_iter(person.reads().into_iter().map(|it| it.0).filter(|it| it.starts_with("My")));
    assert_eq!(names(&person), ["My level 7", "My level 8", "My level 9", "My level 10"]);
    ["My level 8", "Copy"].into_iter().for_each(|words| person.choose(words));
    person.key(Key::Back);
    assert_eq!(names(&person)[1..3], ["My level 8", "My level 8 copy"]);
}

#[test]
fn two_windows_that_edit_one_level_keep_both_versions() {
    let folder = folder_with(&[("level-1.json", ford().to_string())]);
    let windows = [(); 2].map(|()| {
        let mut person = Person::on_the_map(folder.path());
        ["Editor", "Ford", "Edit"].into_iter().for_each(|words| person.choose(words));
        person
    });
    for (column, mut person) in (0..).zip(windows) {
        person.paint(Cell(column, 0));
        person.key(Key::Back);
    }
    let first_rows = ["level-1.json", "level-2.json"].map(|name| stored(folder.path(), name)["map"][0].clone());
    assert_eq!(first_rows, ["~.....~......", ".~....~......"]);
}

#[test]
fn a_level_with_no_routes_and_a_name_that_the_font_lacks_is_found_and_mended() {
    let mut level = ford();
    (level["name"], level["routes"], level["rounds"][0][0]["route"]) = (json!("Дорога 2"), json!([]), json!(2));
    let folder = folder_with(&[("level-1.json", level.to_string())]);
    let mut person = Person::on_the_map(folder.path());
    for words in ["Editor", "level-1.json", "Edit", "Routes", "Add"] {
        person.choose(words);
    }
    let mended = saved(&mut person, folder.path());
    assert_eq!((shrine().mode.campaign.unwrap().read)(&mended.to_string()).unwrap()["name"], "Дорога 2");
}
