package android.view;

import android.content.Context;
import android.os.Looper;

public class SurfaceView extends View {
    public SurfaceHolder.Callback callback;
    /** The surface's width and height, if they are not the view's. */
    public int[] fixedSize;
    private final Surface surface = new Surface();

    public SurfaceView(Context context) {}

    public SurfaceHolder getHolder() {
        return new SurfaceHolder() {
            @Override
            public void addCallback(Callback added) { callback = added; }

            @Override
            public Surface getSurface() { return surface; }

            @Override
            public void setFixedSize(int width, int height) {
                Looper.requireUiThread();
                fixedSize = new int[] {width, height};
            }
        };
    }
}
