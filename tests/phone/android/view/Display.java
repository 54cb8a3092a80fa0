package android.view;

/** A display at 165 Hz, which is too fast. Mode 3 has a different resolution, so the game should ask for mode 2. */
public final class Display {
    private static final Mode[] MODES = {
        new Mode(5, 1080, 165), new Mode(1, 1080, 60), new Mode(3, 720, 120), new Mode(2, 1080, 120), new Mode(4, 1080, 90),
    };

    /** The system holds the display to this rate, whatever its mode, as a battery saver does. */
    public static float cap = Float.MAX_VALUE;
    private static Mode current = MODES[0];

    public static final class Mode {
        private final int id;
        private final int width;
        private final float rate;

        Mode(int id, int width, float rate) {
            this.id = id;
            this.width = width;
            this.rate = rate;
        }

        public int getModeId() { return id; }

        public int getPhysicalWidth() { return width; }

        public int getPhysicalHeight() { return 2 * width; }

        public float getRefreshRate() { return rate; }
    }

    static void choose(int id) {
        for (Mode mode : MODES) {
            current = mode.id == id ? mode : current;
        }
    }

    public Mode getMode() { return current; }

    public float getRefreshRate() { return Math.min(current.rate, cap); }

    public Mode[] getSupportedModes() { return MODES.clone(); }
}
