//! The root view controller, which says how the screen may turn and how the system's edge gestures behave.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use objc2::runtime::AnyObject;
use objc2::{ClassType, MainThreadOnly, available, define_class};
use objc2_ui_kit::{UIInterfaceOrientationMask, UIRectEdge, UIViewController};

static IS_KEPT_WIDE: AtomicBool = AtomicBool::new(false);

define_class!(
    // SAFETY: UIViewController is made to be subclassed, and each method has the type of the one that it overrides.
    #[unsafe(super(UIViewController))]
    #[thread_kind = MainThreadOnly]
    #[name = "OnikiriController"]
    struct Controller;

    impl Controller {
        #[unsafe(method(supportedInterfaceOrientations))]
        fn orientations(&self) -> UIInterfaceOrientationMask {
            match IS_KEPT_WIDE.load(Relaxed) {
                true => UIInterfaceOrientationMask::Landscape,
                false => UIInterfaceOrientationMask::AllButUpsideDown,
            }
        }

        // An edge gesture takes two swipes, so that a tap near an edge is neither delayed nor stolen.
        #[unsafe(method(preferredScreenEdgesDeferringSystemGestures))]
        fn deferred_edges(&self) -> UIRectEdge {
            UIRectEdge::All
        }
    }
);

/// Changes the class of `root` to `Controller`. miniquad makes a plain `UIViewController`, and offers no way to use a
/// subclass.
pub fn adopt(root: &UIViewController) {
    // SAFETY: `Controller` is a direct subclass with no fields, so the object's layout is the same.
    unsafe { AnyObject::set_class(root, Controller::class()) };
    root.setNeedsUpdateOfScreenEdgesDeferringSystemGestures();
}

/// iOS 15 cannot be asked to turn the screen, and does so only when the phone is next turned.
pub fn keep_wide(root: &UIViewController, wide: bool) {
    IS_KEPT_WIDE.store(wide, Relaxed);
    if available!(ios = 16.0) {
        root.setNeedsUpdateOfSupportedInterfaceOrientations();
    }
}
