package android.view;

import android.content.Context;

public class SurfaceView extends View {
    public SurfaceHolder.Callback callback;
    private final Surface surface = new Surface();

    public SurfaceView(Context context) {}

    public SurfaceHolder getHolder() {
        return new SurfaceHolder() {
            @Override
            public void addCallback(Callback added) { callback = added; }

            @Override
            public Surface getSurface() { return surface; }
        };
    }
}
