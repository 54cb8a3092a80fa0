package android.view;

import android.content.Context;
import android.content.res.Resources;
import android.os.Looper;
import java.util.ArrayList;
import java.util.List;

public class View {
    public final List<Integer> haptics = new ArrayList<>();
    public boolean keepsScreenOn;
    public int systemUi;
    private int width;
    private int height;

    public int getWidth() { return width; }

    public int getHeight() { return height; }

    public void layOut(int newWidth, int newHeight) {
        int oldWidth = width;
        int oldHeight = height;
        width = newWidth;
        height = newHeight;
        onSizeChanged(width, height, oldWidth, oldHeight);
    }

    protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {}

    public Resources getResources() { return Context.RESOURCES; }

    public WindowInsets onApplyWindowInsets(WindowInsets insets) { return insets; }

    public boolean onTouchEvent(MotionEvent event) { return false; }

    public void setKeepScreenOn(boolean on) {
        Looper.requireUiThread();
        keepsScreenOn = on;
    }

    public void setSystemUiVisibility(int flags) {
        Looper.requireUiThread();
        systemUi = flags;
    }

    public boolean performHapticFeedback(int kind) {
        Looper.requireUiThread();
        return haptics.add(kind);
    }
}
