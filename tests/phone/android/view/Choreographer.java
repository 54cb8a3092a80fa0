package android.view;

import android.os.Looper;
import android.os.SystemClock;

public final class Choreographer {
    private static final Choreographer INSTANCE = new Choreographer();

    /** Whether the game has ever waited for a refresh. If not, it draws as fast as the swap allows. */
    public static boolean isUsed;
    private FrameCallback waiting;
    private long due;

    public interface FrameCallback {
        void doFrame(long frameTimeNanos);
    }

    public static Choreographer getInstance() {
        Looper.requireUiThread();
        return INSTANCE;
    }

    public void postFrameCallback(FrameCallback callback) { postFrameCallbackDelayed(callback, 0); }

    public void postFrameCallbackDelayed(FrameCallback callback, long delay) {
        if (waiting != null) {
            throw new IllegalStateException("a second callback would double the frames");
        }
        isUsed = true;
        waiting = callback;
        due = SystemClock.uptimeMillis() + delay;
    }

    public void removeFrameCallback(FrameCallback callback) { waiting = null; }

    /** Announces a refresh, and returns whether anything was waiting for it. */
    public boolean refresh(boolean keepsToTheDelay) {
        FrameCallback callback = waiting;
        if (callback == null || keepsToTheDelay && due > SystemClock.uptimeMillis()) {
            return false;
        }
        waiting = null;
        callback.doFrame(SystemClock.uptimeMillis() * 1_000_000);
        return true;
    }
}
