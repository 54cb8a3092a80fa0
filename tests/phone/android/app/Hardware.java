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

    static native int surfaces();

    /** The next frame is copied there. */
    static native void photograph(ByteBuffer rgba);

    static native void changeSoundDevice();

    static native int openStreams();

    /** Zero unless the last stream asked for low latency. */
    static native int lowLatencyRate();

    /** The loudest sample since the last call. */
    static native float takePeak();
}
