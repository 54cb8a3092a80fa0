package app.onikiri.game;

import android.view.Choreographer;
import android.view.Display;

/** Tells the game of each refresh of the display for which it should draw a frame. */
final class FramePacer implements Choreographer.FrameCallback {
    private static final long SECOND = 1_000_000_000;
    private static final long MILLISECOND = 1_000_000;

    private final Choreographer choreographer = Choreographer.getInstance();
    private Display display;
    private int mostFramesASecond;
    /** Nanoseconds from one refresh to the next. The system changes it when it likes, to save battery. */
    private long period;
    /** When to ask for the period again. On older phones that is a call to another process. */
    private long periodExpires;

    void setDisplay(Display display) {
        this.display = display;
    }

    /** Zero stops the frames. */
    void setRate(int mostFramesASecond) {
        this.mostFramesASecond = mostFramesASecond;
        periodExpires = 0;
        choreographer.removeFrameCallback(this);
        if (mostFramesASecond > 0) {
            choreographer.postFrameCallback(this);
        }
    }

    @Override
    public void doFrame(long time) {
        if (time >= periodExpires) {
            period = (long) (SECOND / display.getRefreshRate());
            periodExpires = time + SECOND / 2;
        }
        Native.refresh(time, period);
        // The callback comes at the first refresh after the delay, so the delay ends well before the one that is wanted.
        long delay = SECOND / mostFramesASecond - period * 3 / 4;
        choreographer.postFrameCallbackDelayed(this, Math.max(delay, 0) / MILLISECOND);
    }
}
