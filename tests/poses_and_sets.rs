//! The build's checker of poses and sets: what it accepts, and what it says about each kind of mistake.

#[path = "../build/data/mod.rs"]
mod data;

use data::{Scope, compile};
use std::error::Error;

const SHARED: &str = r##"
[types]
Mood = ["calm", "very-cross"]
Pose.hips = "vec2"
Pose.height = "size"
Pose.mood = "Mood"
Pose.face = "part"
Pose.tint = "colour"
Pose.hat = "(part, number)?"
Frames = "[Pose]"

[colour]
gold = "#F8C43E"

[Pose.rest]
hips = [0, -80.5]
height = 200
mood = "calm"
face = "face"
tint = "gold"
"##;

/// Compiles `text` as a file of a mode `lake`, whose sheet has a hat. Another mode, `cave`, has a sheet with a bat.
fn compile_in_a_mode(text: &str) -> Result<String, Box<dyn Error>> {
    let mut scope = Scope::default();
    scope.parts.extend([("face", "shared"), ("hat", "lake"), ("bat", "cave")].map(|(id, by)| (id.into(), by.into())));
    compile("shared.toml", SHARED, &mut scope).unwrap();
    scope.owner = "lake".into();
    let code = compile("lake.toml", text, &mut scope)?;
    Ok(code.replace("crate::engine::graphics::", ""))
}

#[test]
fn a_pose_takes_from_its_base_whatever_it_does_not_give() {
    let code = compile_in_a_mode("[Pose.hop-up]\nfrom = 'rest'\nmood = 'very-cross'\nhat = ['hat', 2]");
    let expected = "pub const HOP_UP: Pose = Pose { hips: glam::vec2(0.0, -80.5), height: 200.0, mood: Mood::VeryCross, \
         face: art::Part::FACE, tint: colour::Colour::hex(0xF8C43E), hat: Some((art::Part::HAT, 2.0)), };\n";
    assert_eq!(code.unwrap(), expected);
}

#[test]
fn key_frames_may_name_a_pose_or_change_one() {
    let text = "[Pose]\nhatted = { from = 'rest', hat = ['hat', 1] }\n\
         [Frames]\ndoff = ['hatted', { from = 'hatted', hat = false }]";
    let code = compile_in_a_mode(text).unwrap();
    let (first, second) = code.lines().last().unwrap().split_once("}, Pose").unwrap();
    assert!(first.contains("hat: Some(") && second.contains("hat: None"), "{code}");
}

#[test]
fn a_mistake_in_a_field_is_reported_at_its_line() {
    for (field, message) in [
        ("hisp = [0, 0]", "unknown field `hisp`: Pose has hips, height, mood, face, tint, hat"),
        ("hips = 3", "expected a list of 2, but found this integer"),
        ("hips = [1, 2, 3]", "expected a list of 2, but found 3"),
        ("hips = [1, 'two']", "expected a number, but found this string"),
        ("height = 0", "expected a number above zero"),
        ("height = nan", "this number is out of range"),
        ("height = 1e99", "this number is out of range"),
        ("mood = 'glum'", "expected one of: calm, very-cross"),
        ("face = 'fcae'", "unknown part `fcae`: no sheet has a top-level group with that id"),
        ("face = 'bat'", "the part `bat` is in assets/cave, which assets/lake may not use"),
        ("tint = 'glod'", "unknown colour `glod`: write #RRGGBB, or a name from the palette"),
        ("tint = '#12345'", "unknown colour `#12345`: write #RRGGBB, or a name from the palette"),
    ] {
        let error =
            compile_in_a_mode(&format!("# A comment.\n[Pose.hop]\nfrom = 'rest'\n{field}\n")).unwrap_err().to_string();
        assert_eq!(error, format!("lake.toml:4: {message}"));
    }
}

#[test]
fn a_mistake_in_a_definition_is_reported_at_its_line() {
    for (text, message) in [
        ("\n[Pose.hop]\nhips = [0, 0]", "2: this Pose is missing the field `height`"),
        ("[Pose.hop]\nfrom = 'rset'", "2: no Pose called `rset` is defined before this line"),
        ("[Pose.hop]\nfrom = 'hop'", "2: no Pose called `hop` is defined before this line"),
        ("[Frames]\nhop = [\n'rest',\n'gold',\n]", "4: no Pose called `gold` is defined before this line"),
        ("[Frames]\nhop = []", "2: expected a list that is not empty"),
        ("\n[Poes.hop]\nfrom = 'rest'", "2: unknown type `Poes`"),
        ("[Pose.Hop]\nfrom = 'rest'", "1: `Hop` is not a name like-this"),
        ("[size]\nhop = 1\n[Pose.hop]\nfrom = 'rest'", "3: this file already has something called `hop`"),
        ("[types]\nPose = 'number'", "2: an earlier file has already declared the type `Pose`"),
        ("[types]\nRow = '[nubmer; 3]'", "2: unknown type `nubmer`"),
        ("hop = 1", "1: expected a table, but found this integer"),
        ("[size]\nhop = 1\nhop = 2", "3: duplicate key"),
    ] {
        assert_eq!(compile_in_a_mode(text).unwrap_err().to_string(), format!("lake.toml:{message}"));
    }
}
