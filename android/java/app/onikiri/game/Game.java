package app.onikiri.game;

import android.content.Context;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import android.os.Build;
import android.os.Handler;
import android.os.Looper;
import android.os.Message;
import android.view.HapticFeedbackConstants;
import android.view.Surface;
import quad_native.QuadNative;

/**
 * The running game. miniquad can start only once in a process, so this object outlives any Activity, and a new Activity
 * carries on where the last one left off.
 */
final class Game implements Handler.Callback {
    private static final int BUZZ = 0;
    private static final int KEEP_SCREEN_ON = 1;
    private static final int WANT_MUSIC = 2;
    private static final int LEAVE = 3;
    private static final int PACE = 4;
    private static final int DRAW_LESS = 5;
    private static final int KEEP_WIDE = 6;
    /** The light, firm and heavy vibrations. They need no permission, and obey the phone's touch feedback setting. */
    private static final int[] HAPTICS = {
        HapticFeedbackConstants.KEYBOARD_TAP, HapticFeedbackConstants.VIRTUAL_KEY, HapticFeedbackConstants.LONG_PRESS,
    };

    private static Game instance;

    final FramePacer pacer = new FramePacer();
    final Controllers controllers = new Controllers();
    final Exchange exchange;
    Quality quality = Quality.FULL;
    private final Handler uiThread = new Handler(Looper.getMainLooper(), this);
    private final AudioFocus focus;
    private GameActivity activity;
    /** The view whose surface the game draws on. */
    private GameView canvas;
    private boolean isKeptWide;
    private boolean isResumed;
    private boolean hasStarted;

    private Game(Context application) {
        System.loadLibrary("onikiri");
        AudioManager audio = (AudioManager) application.getSystemService(Context.AUDIO_SERVICE);
        focus = new AudioFocus(audio, uiThread);
        String device = Build.MANUFACTURER + " " + Build.MODEL + ", Android API " + Build.VERSION.SDK_INT;
        exchange = new Exchange(application);
        Native.prepare(this, exchange, application.getFilesDir().getPath(), device);
        audio.registerAudioDeviceCallback(new SoundRoute(audio), uiThread);
        InputManager input = (InputManager) application.getSystemService(Context.INPUT_SERVICE);
        input.registerInputDeviceListener(controllers, uiThread);
    }

    static Game attach(GameActivity activity) {
        if (instance == null) {
            instance = new Game(activity.getApplicationContext());
        }
        instance.activity = activity;
        instance.exchange.setActivity(activity);
        activity.keepWide(instance.isKeptWide);
        return instance;
    }

    /** Android may destroy an Activity after it has created the next. */
    void detach(GameActivity destroyed) {
        if (activity == destroyed) {
            activity = null;
            exchange.setActivity(null);
        }
    }

    void setResumed(boolean resumed) {
        isResumed = resumed;
        if (hasStarted && resumed) {
            Native.resumed();
        } else if (hasStarted) {
            Native.paused();
        }
    }

    void surfaceCreated(GameView view, Surface surface) {
        canvas = view;
        if (!hasStarted) {
            // The game's thread starts only now, because miniquad keeps a core busy until it has its first surface.
            hasStarted = true;
            QuadNative.activityOnCreate(this);
            if (isResumed) {
                Native.resumed();
            }
        }
        QuadNative.surfaceOnSurfaceCreated(surface);
    }

    void surfaceChanged(GameView view, Surface surface, int width, int height) {
        if (view == canvas) {
            QuadNative.surfaceOnSurfaceChanged(surface, width, height);
            Native.surfaceReady();
        }
    }

    void redraw(GameView view) {
        if (view == canvas) {
            Native.redraw();
        }
    }

    void surfaceDestroyed(GameView view) {
        if (view == canvas) {
            canvas = null;
            QuadNative.surfaceOnSurfaceDestroyed();
            Native.surfaceLost();
        }
    }

    // The game's thread calls the next seven methods, from src/platform/android/java.rs.

    void buzz(int strength) {
        post(BUZZ, strength);
    }

    void keepScreenOn(boolean on) {
        post(KEEP_SCREEN_ON, on ? 1 : 0);
    }

    void wantMusic(boolean wanted) {
        post(WANT_MUSIC, wanted ? 1 : 0);
    }

    void keepWide(boolean wide) {
        post(KEEP_WIDE, wide ? 1 : 0);
    }

    void leave() {
        post(LEAVE, 0);
    }

    void pace(int mostFramesASecond) {
        post(PACE, mostFramesASecond);
    }

    void drawLess() {
        post(DRAW_LESS, 0);
    }

    private void post(int request, int value) {
        uiThread.obtainMessage(request, value, 0).sendToTarget();
    }

    @Override
    public boolean handleMessage(Message request) {
        if (request.what == WANT_MUSIC) {
            focus.setWanted(request.arg1 != 0);
        } else if (request.what == KEEP_WIDE) {
            isKeptWide = request.arg1 != 0;
            if (activity != null) {
                activity.keepWide(isKeptWide);
            }
        } else if (request.what == PACE) {
            pacer.setRate(request.arg1);
        } else if (request.what == DRAW_LESS && activity != null) {
            activity.drawLess();
        } else if (request.what == LEAVE && activity != null) {
            activity.finish();
        } else if (request.what == KEEP_SCREEN_ON && activity != null) {
            activity.keepScreenOn(request.arg1 != 0);
        } else if (request.what == BUZZ && canvas != null) {
            canvas.performHapticFeedback(HAPTICS[request.arg1]);
        }
        return true;
    }
}
