//! The scene life cycle, without which an app that is built with Xcode 27 is killed at launch. miniquad makes its
//! window as the app finishes launching, and such a window is shown only once it has been given a scene.

use objc2::rc::Retained;
use objc2::runtime::{NSObject, NSObjectProtocol};
use objc2::{ClassType, MainThreadMarker, MainThreadOnly, define_class, msg_send};
use objc2_foundation::NSSet;
use objc2_ui_kit::{
    UIOpenURLContext, UIResponder, UIScene, UISceneConnectionOptions, UISceneDelegate, UISceneSession, UIView,
    UIWindowSceneDelegate,
};

use super::{controller, exchange};

define_class!(
    // SAFETY: UIResponder is made to be subclassed, and each method has the type that its protocol gives it.
    #[unsafe(super(UIResponder, NSObject))]
    #[thread_kind = MainThreadOnly]
    #[name = "OnikiriSceneDelegate"]
    struct SceneDelegate;

    unsafe impl NSObjectProtocol for SceneDelegate {}

    unsafe impl UISceneDelegate for SceneDelegate {
        // iOS may drop the scene of an app in the background, and then calls this again with a new one.
        #[unsafe(method(scene:willConnectToSession:options:))]
        fn will_connect(&self, scene: &UIScene, _: &UISceneSession, options: &UISceneConnectionOptions) {
            let gl_view = gl_view(self.mtm());
            let window = gl_view.window().expect("miniquad has put its view in a window");
            // miniquad's `apple_view_ctrl` is always null, so the controller is found through the window.
            window.rootViewController().into_iter().for_each(|root| controller::adopt(&root));
            window.setWindowScene(scene.downcast_ref());
            window.makeKeyAndVisible();
            // The first frame starts the game. miniquad would ask for it from a method that only apps with no scene get.
            gl_view.setNeedsDisplay();
            // SAFETY: this is the property's type. It is nil after an ordinary launch, which its binding does not allow.
            let files: Option<Retained<NSSet<UIOpenURLContext>>> = unsafe { msg_send![options, URLContexts] };
            files.into_iter().for_each(|files| exchange::open(&files));
        }

        #[unsafe(method(scene:openURLContexts:))]
        fn open(&self, _: &UIScene, files: &NSSet<UIOpenURLContext>) {
            exchange::open(files);
        }
    }

    unsafe impl UIWindowSceneDelegate for SceneDelegate {}
);

/// `Info.plist` names the delegate's class, which must exist before UIKit starts.
pub fn register() {
    SceneDelegate::class();
}

/// The view that miniquad draws in. It exists once the app has finished launching.
pub fn gl_view(_: MainThreadMarker) -> &'static UIView {
    // SAFETY: miniquad never frees the view, and this is the main thread.
    unsafe { &*miniquad::window::apple_view().cast() }
}
