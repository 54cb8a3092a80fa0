//! Makes the system's edge gestures take two swipes, so that a tap near an edge is neither delayed nor stolen.

use objc2::runtime::AnyObject;
use objc2::{ClassType, MainThreadOnly, define_class};
use objc2_ui_kit::{UIRectEdge, UIViewController};

define_class!(
    // SAFETY: UIViewController is made to be subclassed, and the method has the type of the one that it overrides.
    #[unsafe(super(UIViewController))]
    #[thread_kind = MainThreadOnly]
    #[name = "OnikiriController"]
    struct Controller;

    impl Controller {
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
