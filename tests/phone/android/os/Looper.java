package android.os;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

public final class Looper {
    private static final Looper MAIN = new Looper();

    final Queue<Runnable> queue = new ConcurrentLinkedQueue<>();
    private final Thread thread = Thread.currentThread();

    public static Looper getMainLooper() { return MAIN; }

    public static void requireUiThread() {
        if (Thread.currentThread() != MAIN.thread) {
            throw new IllegalStateException("only the UI thread may touch a view or an Activity");
        }
    }

    public void drain() {
        while (!queue.isEmpty()) {
            queue.remove().run();
        }
    }
}
