package android.util;

public final class Log {
    /** The game warns only of what these fakes should never cause. */
    public static int w(String tag, String message, Throwable cause) { throw new IllegalStateException(message, cause); }
}
