package app.onikiri.game;

/** The game's native methods, to be called on the UI thread. They are in src/platform/android/natives.rs. */
final class Native {
    static final int DOWN = 0;
    static final int MOVE = 1;
    static final int UP = 2;
    static final int CANCEL = 3;

    static final int ALL_SOUND = 0;
    static final int EFFECTS_ONLY = 1;
    static final int NO_SOUND = 2;

    static final int RECEIVED = 0;
    static final int TOO_LARGE = 1;
    static final int UNREADABLE = 2;
    static final int SAVED = 3;
    static final int NOT_SAVED = 4;
    static final int TYPED = 5;
    static final int NOT_TYPED = 6;

    private Native() {}

    static native void prepare(Game game, Exchange exchange, String folder, String device);

    static native void touch(int finger, int phase, float x, float y, int ageInMilliseconds);

    /** Returns whether the game knows the key. */
    static native boolean key(int code, int scanCode, boolean isDown, boolean isARepeat, int ageInMilliseconds);

    /** Returns whether the game knows the button. */
    static native boolean padButton(int pad, int code, boolean isDown, int ageInMilliseconds);

    static native void padStick(int pad, float x, float y, int ageInMilliseconds);

    static native void padUnplugged(int pad);

    /** Both are nanoseconds, and the time is on the clock of {@code System.nanoTime}. */
    static native void refresh(long time, long period);

    static native void back();

    static native void screen(float density, float left, float top, float right, float bottom);

    static native void locale(String tag);

    static native void resumed();

    /** Blocks until the game's thread has handled the pause. */
    static native void paused();

    static native void covered();

    static native void airtime(int airtime);

    static native void wireless(boolean isWireless);

    /** Any thread may call this. */
    static native int mostReceivedBytes();

    /** Any thread may call this. Only {@code RECEIVED} and {@code TYPED} use the text, which is never null. */
    static native void reply(int kind, String text);

    static native void surfaceReady();

    /** Blocks until a frame has been drawn on the surface. */
    static native void redraw();

    /** Blocks until the game's thread has stopped using the surface. */
    static native void surfaceLost();
}
