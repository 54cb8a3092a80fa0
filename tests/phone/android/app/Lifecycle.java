package android.app;

import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.os.Looper;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import java.util.Arrays;

/** Calls an Activity and its view in the order that Android documents, on the UI thread. */
final class Lifecycle {
    private static final int LAUNCHED_FROM_HISTORY = 0x100000;

    Activity activity;
    int width;
    int height;
    WindowInsets insets = new WindowInsets(0, 0, 0);
    int[] surfaceSize = {0, 0};
    boolean wasShownBlank;
    private boolean isResumed;
    private boolean hasSurface;

    SurfaceView view() { return (SurfaceView) activity.content; }

    boolean isOnScreen() { return isResumed && hasSurface; }

    /** Opens the app as the launcher does. The surface comes with the first layout, which is after onResume. */
    void open() throws ReflectiveOperationException {
        if (activity == null) {
            create(new Intent("android.intent.action.MAIN"), null);
        }
        call(activity::onResume);
        isResumed = true;
        if (!hasSurface) {
            view().onApplyWindowInsets(insets);
            view().layOut(width, height);
            view().getHolder().getSurface().exists = true;
            view().callback.surfaceCreated(view().getHolder());
            announceTheSurface();
            hasSurface = true;
            show();
        }
        activity.onWindowFocusChanged(true);
    }

    /** Opens the app as another app does. */
    void open(Intent intent) throws ReflectiveOperationException {
        if (activity == null) {
            create(intent, null);
        } else {
            pause();
            activity.onNewIntent(intent);
        }
        open();
    }

    /** Makes the Activity again with its first intent, as the list of recent apps does, or else with its saved state. */
    void recreate(boolean isFromHistory) throws ReflectiveOperationException {
        Intent first = activity.intent;
        destroy();
        create(first.addFlags(isFromHistory ? LAUNCHED_FROM_HISTORY : 0), isFromHistory ? null : new Bundle());
        open();
    }

    private void create(Intent intent, Bundle state) throws ReflectiveOperationException {
        activity = (Activity) Class.forName("app.onikiri.game.GameActivity").getConstructor().newInstance();
        activity.intent = intent;
        call(() -> activity.onCreate(state));
    }

    /** Android puts a new surface on the screen as soon as it has asked for a frame. */
    private void show() {
        if (view().callback instanceof SurfaceHolder.Callback2) {
            ((SurfaceHolder.Callback2) view().callback).surfaceRedrawNeeded(view().getHolder());
        }
        wasShownBlank = !Hardware.hasDrawnOnTheSurface();
    }

    /** Pauses as the lock button or a dialog over the game does. The surface stays. */
    void pause() {
        if (isResumed) {
            call(activity::onPause);
            isResumed = false;
            activity.onWindowFocusChanged(false);
        }
    }

    void goHome() {
        pause();
        if (hasSurface) {
            view().callback.surfaceDestroyed(view().getHolder());
            view().getHolder().getSurface().exists = false;
            hasSurface = false;
            if (Hardware.surfaces() != 0) {
                throw new IllegalStateException("the game still holds a surface that has been destroyed");
            }
        }
    }

    /** Destroys the Activity, but leaves the process running. */
    void destroy() {
        goHome();
        call(activity::onDestroy);
        activity = null;
    }

    void reshape(int width, int height, WindowInsets insets) {
        this.width = width;
        this.height = height;
        this.insets = insets;
        if (hasSurface) {
            call(() -> activity.onConfigurationChanged(new Configuration()));
            view().onApplyWindowInsets(insets);
            view().layOut(width, height);
            announceTheSurface();
        }
    }

    /** Runs what other threads have posted. */
    void idle() {
        Looper.getMainLooper().drain();
        if (hasSurface && !Arrays.equals(surfaceSize, wantedSize())) {
            announceTheSurface();
        }
        if (activity != null && activity.isFinishing) {
            destroy();
        }
    }

    private int[] wantedSize() { return view().fixedSize == null ? new int[] {width, height} : view().fixedSize; }

    private void announceTheSurface() {
        surfaceSize = wantedSize();
        view().callback.surfaceChanged(view().getHolder(), 0, surfaceSize[0], surfaceSize[1]);
    }

    private void call(Runnable callback) {
        activity.calledSuper = false;
        callback.run();
        if (!activity.calledSuper) {
            throw new IllegalStateException("a callback did not call its super");
        }
    }
}
