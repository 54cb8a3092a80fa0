package android.app;

import android.view.Choreographer;
import android.view.Display;
import java.nio.ByteBuffer;

/**
 * Decides when the game draws. At first a display refreshes whenever a test wants a frame, and shows it at once. One
 * that queues refreshes by the clock, and shows frames as late as Android does.
 */
final class Screen {
    /** The clock moves by at most this many milliseconds at once, because the game treats a long gap as a stall. */
    private static final int LONGEST_STEP = 250;

    private final Lifecycle lifecycle;
    private boolean isQueueing;
    /** The milliseconds that the GPU takes to fill the whole window. */
    private int gpuTime;
    private double nextRefresh;
    private boolean isFrameOwed;

    Screen(Lifecycle lifecycle) {
        this.lifecycle = lifecycle;
    }

    void queue(int fastestRate, int gpuTime) {
        Display.cap = fastestRate;
        this.gpuTime = gpuTime;
        nextRefresh = isQueueing ? nextRefresh : Hardware.uptime();
        isQueueing = true;
        Hardware.queueFrames(true);
    }

    void stopQueueing() {
        isQueueing = false;
        Hardware.queueFrames(false);
    }

    void pass(int milliseconds) throws InterruptedException {
        int step = isQueueing ? 1 : LONGEST_STEP;
        for (int left = milliseconds; left > 0; left -= step) {
            Hardware.addTime(Math.min(left, step));
            if (isQueueing) {
                runTheQueue();
            } else if (left > step) {
                settle();
            }
        }
    }

    /** Waits for a frame that began after now, unless frames keep to the clock, and for what it asks of the UI thread. */
    void settle() throws InterruptedException {
        for (int last = Hardware.frames() + 2; !isQueueing && lifecycle.isOnScreen() && Hardware.frames() < last; ) {
            int before = Hardware.frames();
            boolean isAnnounced = Choreographer.getInstance().refresh(false);
            do {
                Thread.sleep(1);
            } while (isAnnounced && Hardware.frames() == before);
            lifecycle.idle();
        }
        lifecycle.idle();
    }

    void photograph(ByteBuffer rgba) throws InterruptedException {
        if (isQueueing) {
            Hardware.copyShownFrame(rgba);
        } else {
            Hardware.photograph(rgba);
            settle();
        }
    }

    private void runTheQueue() {
        if (Hardware.uptime() >= nextRefresh) {
            nextRefresh += 1000 / new Display().getRefreshRate();
            Hardware.refresh((long) Math.ceil(nextRefresh));
            isFrameOwed |= Choreographer.getInstance().refresh(true);
        }
        int pixels = lifecycle.surfaceSize[0] * lifecycle.surfaceSize[1];
        int milliseconds = Math.max(1, gpuTime * pixels / (lifecycle.width * lifecycle.height));
        if ((isFrameOwed || !Choreographer.isUsed) && Hardware.drawIfThereIsRoom(milliseconds)) {
            isFrameOwed = false;
            lifecycle.idle();
        }
    }
}
