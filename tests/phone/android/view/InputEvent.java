package android.view;

import android.os.SystemClock;

public abstract class InputEvent {
    public static final int PAD = 7;

    static final int KEYBOARD = 0x101, GAMEPAD = 0x401, JOYSTICK = 0x1000010;

    int source;
    long time = SystemClock.uptimeMillis();

    public int getDeviceId() { return source == KEYBOARD ? 3 : PAD; }

    public boolean isFromSource(int wanted) { return (source & wanted) == wanted; }

    public long getEventTime() { return time; }
}
