package quad_native;

import android.view.Surface;

/** The native methods of miniquad that the game uses, on the UI thread only. miniquad dictates this class's name. */
public final class QuadNative {
    private QuadNative() {}

    /** Starts the game's thread, which keeps a core busy until it is given a surface and the surface's size. */
    public static native void activityOnCreate(Object owner);

    public static native void surfaceOnSurfaceCreated(Surface surface);

    public static native void surfaceOnSurfaceChanged(Surface surface, int width, int height);

    public static native void surfaceOnSurfaceDestroyed();
}
