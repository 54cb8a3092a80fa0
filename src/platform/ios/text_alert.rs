//! The alert that asks for one line of text.

use block2::RcBlock;
use objc2::MainThreadMarker;
use objc2::rc::{Retained, Weak};
use objc2_foundation::NSString;
use objc2_ui_kit::{UIAlertAction, UIAlertActionStyle, UIAlertController, UIAlertControllerStyle};

use crate::shell::system::{SystemReply, TextField};

pub fn new(field: TextField, reply: fn(SystemReply), main: MainThreadMarker) -> Retained<UIAlertController> {
    let (title, style) = (NSString::from_str(field.title), UIAlertControllerStyle::Alert);
    let alert = UIAlertController::alertControllerWithTitle_message_preferredStyle(Some(&title), None, style, main);
    alert.addTextFieldWithConfigurationHandler(None);
    let input = alert.textFields().and_then(|inputs| inputs.firstObject()).expect("it has just been added");
    input.setText(Some(&NSString::from_str(&field.text)));

    for (label, style) in [(field.cancel, UIAlertActionStyle::Cancel), (field.done, UIAlertActionStyle::Default)] {
        let (input, is_done) = (Weak::from_retained(&input), style == UIAlertActionStyle::Default);
        let answer = RcBlock::new(move |_| {
            let text = input.load().filter(|_| is_done).and_then(|input| input.text());
            reply(SystemReply::Typed(text.map(|text| text.to_string().chars().take(field.most_characters).collect())));
        });
        let action =
            UIAlertAction::actionWithTitle_style_handler(Some(&NSString::from_str(label)), style, Some(&answer), main);
        alert.addAction(&action);
        // The keyboard's Return key takes the preferred action.
        alert.setPreferredAction(is_done.then_some(&action));
    }
    alert
}
