package quad_native;

import android.view.Surface;

/** The natives of miniquad that the game uses. It fixes this class's name, and they are for the UI thread only. */
public final class QuadNative {
    private QuadNative() {}

    /** Starts the game's thread, which spins until it has a surface and its size. */
    public static native void activityOnCreate(Object owner);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnSurfaceDestroyed();
}
