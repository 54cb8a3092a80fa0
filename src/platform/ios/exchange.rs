//! Answers the app's requests for the share sheet, the file pickers and the clipboard, and opens the files that iOS
//! hands to the game.

use std::cell::{Cell, RefCell};
use std::fs;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject, NSObjectProtocol, ProtocolObject};
use objc2::{DefinedClass, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::{NSArray, NSSet, NSString, NSURL};
use objc2_ui_kit::{
    UIActivityViewController, UIAlertController, UIDocumentPickerDelegate, UIDocumentPickerViewController,
    UIOpenURLContext, UIPasteboard, UIPopoverArrowDirection, UIView, UIViewController,
};
use objc2_uniform_type_identifiers::UTTypeData;

use super::text_alert;
use crate::platform::received;
use crate::shell::system::{NamedFile, SystemReply, SystemRequest};

// Replies wait here for the next frame, because a file may come before the game has started.
thread_local!(static REPLIES: RefCell<Vec<SystemReply>> = const { RefCell::new(Vec::new()) });

fn reply(reply: SystemReply) {
    REPLIES.with_borrow_mut(|replies| replies.push(reply));
}

pub fn take_replies() -> Vec<SystemReply> {
    REPLIES.take()
}

/// Takes the files that another app has sent to the game.
pub fn open(files: &NSSet<UIOpenURLContext>) {
    files.iter().for_each(|file| receive(&file.URL(), !file.options().openInPlace()));
}

/// A copy that iOS has made for the game is deleted once it has been read.
fn receive(url: &NSURL, is_a_copy: bool) {
    let Some(path) = url.to_file_path() else { return reply(SystemReply::Unreadable) };
    reply(received::file(&path));
    if is_a_copy {
        fs::remove_file(path).ok();
    }
}

define_class!(
    // SAFETY: NSObject is made to be subclassed, and the method has the type that its protocol gives it.
    #[unsafe(super(NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "OnikiriExchange"]
    // Whether the latest picker saves a file. Otherwise it opens one.
    #[ivars = Cell<bool>]
    pub struct Exchange;

    unsafe impl NSObjectProtocol for Exchange {}

    unsafe impl UIDocumentPickerDelegate for Exchange {
        #[unsafe(method(documentPicker:didPickDocumentsAtURLs:))]
        fn did_pick(&self, _: &UIDocumentPickerViewController, urls: &NSArray<NSURL>) {
            match self.ivars().get() {
                true => reply(SystemReply::Saved),
                false => urls.iter().for_each(|url| receive(&url, true)),
            }
        }
    }
);

impl Exchange {
    pub fn new(main: MainThreadMarker) -> Retained<Self> {
        // SAFETY: this is NSObject's designated initialiser.
        unsafe { msg_send![super(Self::alloc(main).set_ivars(Cell::new(false))), init] }
    }

    pub fn ask(&self, request: SystemRequest, view: &UIView) {
        let Some(root) = view.window().and_then(|window| window.rootViewController()) else { return };
        let main = self.mtm();
        let sheet = match request {
            SystemRequest::Share { text, files } => share_sheet(&text, &files, view),
            SystemRequest::SaveFile(file) => write(&file).map(|url| {
                let urls = NSArray::from_retained_slice(&[url]);
                self.listen_to(
                    UIDocumentPickerViewController::initForExportingURLs_asCopy(main.alloc(), &urls, true),
                    true,
                )
            }),
            SystemRequest::OpenFile => {
                // SAFETY: this is the framework's constant.
                let types = NSArray::from_slice(&[unsafe { UTTypeData }]);
                let picker =
                    UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(main.alloc(), &types, true);
                Some(self.listen_to(picker, false))
            }
            SystemRequest::Paste => {
                // SAFETY: this is the main thread.
                let text = unsafe { UIPasteboard::generalPasteboard().string() };
                return reply(received::text(&text.unwrap_or_default().to_string()));
            }
            SystemRequest::EditText(field) => Some(text_alert::new(field, reply, main).into_super()),
            SystemRequest::StopEditing => {
                if root
                    .presentedViewController()
                    .is_some_and(|shown| shown.downcast_ref::<UIAlertController>().is_some())
                {
                    root.dismissViewControllerAnimated_completion(false, None);
                }
                return;
            }
        };
        match sheet {
            Some(sheet) => root.presentViewController_animated_completion(&sheet, true, None),
            None => reply(SystemReply::NotSaved),
        }
    }

    fn listen_to(&self, picker: Retained<UIDocumentPickerViewController>, saves: bool) -> Retained<UIViewController> {
        self.ivars().set(saves);
        picker.setDelegate(Some(ProtocolObject::from_ref(self)));
        picker.into_super()
    }
}

fn share_sheet(text: &str, files: &[NamedFile], view: &UIView) -> Option<Retained<UIViewController>> {
    let mut items: Vec<Retained<AnyObject>> = vec![NSString::from_str(text).into()];
    for file in files {
        items.push(write(file)?.into());
    }
    let items = NSArray::from_retained_slice(&items);
    // SAFETY: strings and the addresses of files are among the items that a share sheet takes.
    let sheet = unsafe {
        UIActivityViewController::initWithActivityItems_applicationActivities(view.mtm().alloc(), &items, None)
    };
    // An iPad shows the sheet as a popover, and ends an app that has not said where.
    if let Some(popover) = sheet.popoverPresentationController() {
        let mut middle = view.bounds();
        (middle.origin, middle.size) = (view.center(), Default::default());
        popover.setSourceView(Some(view));
        popover.setSourceRect(middle);
        popover.setPermittedArrowDirections(UIPopoverArrowDirection::empty());
    }
    Some(sheet.into_super())
}

/// Writes to the app's temporary folder, which iOS clears.
fn write(file: &NamedFile) -> Option<Retained<NSURL>> {
    let path = std::env::temp_dir().join(&file.name);
    fs::write(&path, &file.bytes).ok()?;
    NSURL::from_file_path(path)
}
