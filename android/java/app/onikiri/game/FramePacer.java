package app.onikiri.game;

import android.view.Choreographer;
import android.view.Display;

/** Tells the game of each refresh of the display for which it should draw a frame. */
final class FramePacer implements Choreographer.FrameCallback {
    private static final long SECOND = 1_000_000_000;
    private static final long MILLISECOND = 1_000_000;

    private final Choreographer choreographer = Choreographer.getInstance();
    private Display display;
    private float fastestRate;
    private int mostFramesASecond;
    /** Nanoseconds from one refresh to the next. The system changes it when it likes, to save battery. */
    private long period;
    /** When to ask for the period again. On older phones that is a call to another process. */
    private long periodExpires;

    /** The system may ignore the game's choice of display mode, so frames are also held to this rate here. */
    void configure(Display display, float fastestRate) {
        this.display = display;
        this.fastestRate = fastestRate;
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
        long interval = (long) (SECOND / Math.min(mostFramesASecond, fastestRate));
        choreographer.postFrameCallbackDelayed(this, interval > period ? (interval - period * 3 / 4) / MILLISECOND : 0);
    }
}
