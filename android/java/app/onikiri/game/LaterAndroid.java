package app.onikiri.game;

import android.graphics.Rect;
import android.os.Build;
import android.util.Log;
import android.view.Surface;
import android.view.WindowInsets;

/** Calls newer Android methods by reflection, because the build without an SDK compiles against Android 6. */
final class LaterAndroid {
    private static final int CUTOUTS = 28;
    private static final int GESTURES = 29;
    private static final int FRAME_RATES = 30;
    private static final int ROUND_CORNERS = 31;
    /** How far a round corner cuts into each of its edges, as a share of its radius. */
    private static final float CORNER_BITE = 0.3f;

    private LaterAndroid() {}

    /**
     * Returns the width of each edge that controls must keep out of. It is the widest of any visible bar, the cutout,
     * the system's gesture areas and the round corners.
     */
    static Rect unsafeEdges(WindowInsets window) {
        Rect edges = new Rect(window.getSystemWindowInsetLeft(), window.getSystemWindowInsetTop(),
                window.getSystemWindowInsetRight(), window.getSystemWindowInsetBottom());
        try {
            Object cutout = Build.VERSION.SDK_INT >= CUTOUTS ? get(window, "getDisplayCutout") : null;
            if (cutout != null) {
                widen(edges, (int) get(cutout, "getSafeInsetLeft"), (int) get(cutout, "getSafeInsetTop"),
                        (int) get(cutout, "getSafeInsetRight"), (int) get(cutout, "getSafeInsetBottom"));
            }
            if (Build.VERSION.SDK_INT >= GESTURES) {
                // The areas for the back swipe are left out, because a tap there still reaches the game.
                Object areas = get(window, "getMandatorySystemGestureInsets");
                widen(edges, field(areas, "left"), field(areas, "top"), field(areas, "right"), field(areas, "bottom"));
            }
            for (int position = 0; position < 4 && Build.VERSION.SDK_INT >= ROUND_CORNERS; position++) {
                Object corner = WindowInsets.class.getMethod("getRoundedCorner", int.class).invoke(window, position);
                int bite = corner == null ? 0 : Math.round(CORNER_BITE * (int) get(corner, "getRadius"));
                widen(edges, bite, 0, bite, 0);
            }
        } catch (ReflectiveOperationException error) {
            Log.w("Onikiri", "Some of the insets cannot be read", error);
        }
        return edges;
    }

    /** Android 15 holds a game to 60 Hz unless its surface asks for more. */
    static void setFrameRate(Surface surface, float rate) {
        try {
            if (Build.VERSION.SDK_INT >= FRAME_RATES) {
                Surface.class.getMethod("setFrameRate", float.class, int.class).invoke(surface, rate, 0);
            }
        } catch (ReflectiveOperationException error) {
            Log.w("Onikiri", "The frame rate cannot be set", error);
        }
    }

    private static void widen(Rect edges, int left, int top, int right, int bottom) {
        edges.set(Math.max(edges.left, left), Math.max(edges.top, top), Math.max(edges.right, right),
                Math.max(edges.bottom, bottom));
    }

    private static Object get(Object owner, String getter) throws ReflectiveOperationException {
        return owner.getClass().getMethod(getter).invoke(owner);
    }

    private static int field(Object owner, String name) throws ReflectiveOperationException {
        return owner.getClass().getField(name).getInt(owner);
    }
}
