package android.os;

import android.app.Hardware;

public final class SystemClock {
    public static long uptimeMillis() { return Hardware.uptime(); }
}
