//! A transparent view over miniquad's view, which receives the touches and the system's notifications in its place.
//! miniquad's view reports every finger with each event's phase, has no timestamps, never hears of a cancelled touch,
//! and does not pass on a pause.

use std::cell::{OnceCell, RefCell};
use std::ptr;
use std::time::{Duration, Instant};

use glam::vec2;
use objc2::rc::Retained;
use objc2::runtime::AnyObject;
use objc2::{DefinedClass, MainThreadOnly, define_class, msg_send, sel};
use objc2_avf_audio::{AVAudioSessionRouteChangeNotification, AVAudioSessionSilenceSecondaryAudioHintNotification};
use objc2_foundation::{NSLocale, NSNotificationCenter, NSProcessInfo, NSRunLoop, NSRunLoopCommonModes, NSSet};
use objc2_quartz_core::{CADisplayLink, CAFrameRateRange};
use objc2_ui_kit::{
    UIApplication, UIApplicationDidBecomeActiveNotification, UIApplicationState,
    UIApplicationWillResignActiveNotification, UIImpactFeedbackGenerator, UITouch, UIView, UIViewAutoresizing,
};

use super::exchange::{self, Exchange};
use super::{audio, controller};
use crate::engine::input::Haptic;
use crate::engine::input::Phase;
use crate::platform::phone::{FrameRate, PhoneApp, PhoneEvent, Request};

const FASTEST_REFRESH: f32 = 120.0;

pub struct Fields {
    phone_app: RefCell<PhoneApp>,
    haptics: Retained<UIImpactFeedbackGenerator>,
    exchange: Retained<Exchange>,
    link: OnceCell<Retained<CADisplayLink>>,
}

define_class!(
    // SAFETY: UIView is made to be subclassed, and each method has the type that UIKit calls it with.
    #[unsafe(super(UIView))]
    #[thread_kind = MainThreadOnly]
    #[name = "OnikiriTouchView"]
    #[ivars = Fields]
    pub struct TouchView;

    impl TouchView {
        #[unsafe(method(touchesBegan:withEvent:))]
        fn touches_began(&self, touches: &NSSet<UITouch>, _: Option<&AnyObject>) {
            self.touch(touches, Phase::Down);
        }

        #[unsafe(method(touchesMoved:withEvent:))]
        fn touches_moved(&self, touches: &NSSet<UITouch>, _: Option<&AnyObject>) {
            self.touch(touches, Phase::Move);
        }

        #[unsafe(method(touchesEnded:withEvent:))]
        fn touches_ended(&self, touches: &NSSet<UITouch>, _: Option<&AnyObject>) {
            self.touch(touches, Phase::Up);
        }

        #[unsafe(method(touchesCancelled:withEvent:))]
        fn touches_cancelled(&self, touches: &NSSet<UITouch>, _: Option<&AnyObject>) {
            self.touch(touches, Phase::Cancel);
        }

        #[unsafe(method(refresh:))]
        fn refresh(&self, _: &AnyObject) {
            if let Some(gl_view) = self.superview() {
                // SAFETY: the view is a GLKView, whose `display` draws a frame through miniquad at once.
                unsafe { msg_send![&gl_view, display] }
            }
        }

        #[unsafe(method(becameActive:))]
        fn became_active(&self, _: &AnyObject) {
            self.enter_foreground();
        }

        #[unsafe(method(willResignActive:))]
        fn will_resign_active(&self, _: &AnyObject) {
            self.advance([PhoneEvent::Foreground(false)]);
        }

        #[unsafe(method(audioChanged:))]
        fn audio_changed(&self, _: &AnyObject) {
            self.advance(audio::state());
        }

        // iOS announces a change of route on a thread of its own.
        #[unsafe(method(routeChanged:))]
        fn route_changed(&self, notification: &AnyObject) {
            // SAFETY: any thread may send this message, and the selector is defined above and takes one object.
            let () = unsafe {
                msg_send![self, performSelectorOnMainThread: sel!(audioChanged:), withObject: notification, waitUntilDone: false]
            };
        }
    }
);

impl TouchView {
    pub fn cover(gl_view: &UIView, phone_app: PhoneApp) -> Retained<Self> {
        let main = gl_view.mtm();
        let fields = Fields {
            phone_app: phone_app.into(),
            haptics: UIImpactFeedbackGenerator::new(main),
            exchange: Exchange::new(main),
            link: OnceCell::new(),
        };
        // SAFETY: this is UIView's designated initialiser.
        let view: Retained<Self> =
            unsafe { msg_send![super(Self::alloc(main).set_ivars(fields)), initWithFrame: gl_view.bounds()] };
        view.setAutoresizingMask(UIViewAutoresizing::FlexibleWidth | UIViewAutoresizing::FlexibleHeight);
        view.setMultipleTouchEnabled(true);
        gl_view.addSubview(&view);
        view.subscribe();
        if UIApplication::sharedApplication(main).applicationState() == UIApplicationState::Active {
            view.enter_foreground();
        }
        view
    }

    pub fn advance(&self, events: impl IntoIterator<Item = PhoneEvent>) {
        let (insets, scale) = (self.safeAreaInsets(), self.scale());
        let insets = [insets.left, insets.top, insets.right, insets.bottom].map(|points| (points * scale) as f32);
        let screen = PhoneEvent::Screen { density: scale as f32, insets };
        let period = self.ivars().link.get().and_then(|link| Duration::try_from_secs_f64(link.duration()).ok());
        let events = [screen].into_iter().chain(period.map(PhoneEvent::RefreshPeriod)).chain(events);
        let events = events.chain(exchange::take_replies().into_iter().map(PhoneEvent::Reply));
        let mut phone_app = self.ivars().phone_app.borrow_mut();
        phone_app.advance(Instant::now(), events, |request| self.grant(request));
        self.pace(phone_app.frame_rate());
        let requests = phone_app.take_requests();
        // UIKit may call this view while it shows a sheet, or asks whether the game may paste.
        drop(phone_app);
        requests.into_iter().for_each(|request| self.ivars().exchange.ask(request, self));
    }

    /// UIKit may ask for a frame in the background, where a GL call gets the app killed.
    pub fn draw(&self) {
        if UIApplication::sharedApplication(self.mtm()).applicationState() != UIApplicationState::Background {
            self.ivars().phone_app.borrow_mut().draw();
        }
    }

    fn subscribe(&self) {
        // SAFETY: each selector is defined above and takes one object, the names are the frameworks' constants, and
        // the view lives as long as the app.
        unsafe {
            let link = CADisplayLink::displayLinkWithTarget_selector(self, sel!(refresh:));
            link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes);
            self.ivars().link.get_or_init(|| link);
            for (selector, name) in [
                (sel!(becameActive:), Some(UIApplicationDidBecomeActiveNotification)),
                (sel!(willResignActive:), Some(UIApplicationWillResignActiveNotification)),
                (sel!(audioChanged:), AVAudioSessionSilenceSecondaryAudioHintNotification),
                (sel!(routeChanged:), AVAudioSessionRouteChangeNotification),
            ] {
                NSNotificationCenter::defaultCenter().addObserver_selector_name_object(self, selector, name, None);
            }
        }
    }

    fn enter_foreground(&self) {
        audio::activate();
        let locale = NSLocale::preferredLanguages().firstObject().map(|tag| PhoneEvent::Locale(tag.to_string()));
        self.advance(audio::state().into_iter().chain([PhoneEvent::Foreground(true)]).chain(locale));
    }

    fn touch(&self, touches: &NSSet<UITouch>, phase: Phase) {
        let (now, uptime) = (Instant::now(), NSProcessInfo::processInfo().systemUptime());
        self.advance(touches.iter().map(|touch| {
            let point = touch.locationInView(Some(self));
            let age = Duration::try_from_secs_f64(uptime - touch.timestamp()).unwrap_or_default();
            PhoneEvent::Touch {
                // UIKit keeps one object for as long as a finger is down, so its address identifies the finger.
                finger: ptr::from_ref(&*touch).addr() as u64,
                phase,
                position: vec2(point.x as f32, point.y as f32) * self.scale() as f32,
                at: now.checked_sub(age).unwrap_or(now),
            }
        }));
    }

    fn grant(&self, request: Request) {
        match request {
            Request::Buzz(haptic) => self.ivars().haptics.impactOccurredWithIntensity(match haptic {
                Haptic::Light => 0.5,
                Haptic::Firm => 0.8,
                Haptic::Heavy => 1.0,
            }),
            Request::KeepScreenOn(on) => UIApplication::sharedApplication(self.mtm()).setIdleTimerDisabled(on),
            Request::KeepWide(wide) => {
                let root = self.window().and_then(|window| window.rootViewController());
                root.into_iter().for_each(|root| controller::keep_wide(&root, wide));
            }
            // An Ambient audio session needs no permission to play, and an iOS app never closes itself.
            Request::Music(_) | Request::Leave => {}
        }
    }

    /// Sets the rate at which frames are drawn. They must stop in the background, where iOS ends an app that calls GL.
    fn pace(&self, rate: FrameRate) {
        let Some(link) = self.ivars().link.get() else { return };
        link.setPaused(rate == FrameRate::Never);
        let frames = if let FrameRate::PerSecond(frames) = rate { frames.into() } else { FASTEST_REFRESH };
        let range = CAFrameRateRange { minimum: frames / 2.0, maximum: frames, preferred: frames };
        if link.preferredFrameRateRange() != range {
            link.setPreferredFrameRateRange(range);
        }
    }

    /// Returns the number of pixels in one UIKit point.
    fn scale(&self) -> f64 {
        self.superview().map_or(1.0, |gl_view| gl_view.contentScaleFactor())
    }
}
