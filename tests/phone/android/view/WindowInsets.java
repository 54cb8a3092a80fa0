package android.view;

import android.graphics.Rect;
import android.os.Build;

/** The system's bars are hidden, a cutout is on the right, and the gesture area is at the top. */
public final class WindowInsets {
    private final int cutout;
    private final int gestures;
    private final int cornerRadius;

    public final class Cutout {
        public int getSafeInsetLeft() { return 0; }

        public int getSafeInsetTop() { return 0; }

        public int getSafeInsetRight() { return cutout; }

        public int getSafeInsetBottom() { return 0; }
    }

    public final class Corner {
        public int getRadius() { return cornerRadius; }
    }

    public WindowInsets(int cutout, int gestures, int cornerRadius) {
        this.cutout = cutout;
        this.gestures = gestures;
        this.cornerRadius = cornerRadius;
    }

    public int getSystemWindowInsetLeft() { return 0; }

    public int getSystemWindowInsetTop() { return 0; }

    public int getSystemWindowInsetRight() { return 0; }

    public int getSystemWindowInsetBottom() { return 0; }

    public Cutout getDisplayCutout() {
        Build.require(28);
        return cutout == 0 ? null : new Cutout();
    }

    public Rect getMandatorySystemGestureInsets() {
        Build.require(29);
        return new Rect(0, gestures, 0, 0);
    }

    public Corner getRoundedCorner(int position) {
        Build.require(31);
        return cornerRadius == 0 ? null : new Corner();
    }
}
