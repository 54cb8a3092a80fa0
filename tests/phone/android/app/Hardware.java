package android.app;

import java.nio.ByteBuffer;

/** The test's side of the native stand-ins in tests/phone/system. */
public final class Hardware {
    static native void bind(String gameLibrary);

    static native long replayHash(String path);

    public static native long uptime();

    static native void addTime(int milliseconds);

    static native void fitPanel(int width, int height);

    static native int frames();

    /** The nanoseconds of CPU that the game took over its last frame, before it began to draw. */
    static native long frameCpu();

    static native int surfaces();

    static native boolean hasDrawnOnTheSurface();

    /** Asks for the next frame to be copied into `rgba`. */
    static native void photograph(ByteBuffer rgba);

    static native void queueFrames(boolean isWanted);

    /** Moves the queued frames on. The next refresh is at this uptime. */
    static native void refresh(long nextRefresh);

    /** Lets the game draw one frame, which the GPU takes this long over, and waits for it. */
    static native boolean drawIfThereIsRoom(int milliseconds);

    /** The uptime at which the game drew the queued frame that is on the screen. */
    static native long shownFrameDrawnAt();

    static native void copyShownFrame(ByteBuffer rgba);

    /** The new device reports that it plays this many milliseconds late, unless that is zero. */
    static native void changeSoundDevice(int delay);

    static native boolean isDelayed();

    /** The uptime at which the latest sound of a delayed device begins at the ear. */
    static native long lastOnset();

    static native int openStreams();

    /** Whether the last stream asked for low latency. */
    static native boolean isLowLatency();

    static native int bufferedBursts();

    static native void underrun();

    /** The loudest sample since the last call. */
    static native float takePeak();
}
