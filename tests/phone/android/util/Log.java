package android.util;

public final class Log {
    /** The game logs a warning only for faults that these stand-ins should never cause. */
    public static int w(String tag, String message, Throwable cause) { throw new IllegalStateException(message, cause); }
}
