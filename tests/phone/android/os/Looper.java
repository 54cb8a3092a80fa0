package android.os;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

public final class Looper {
    private static final Looper MAIN = new Looper();

    final Queue<Task> queue = new ConcurrentLinkedQueue<>();
    private final Thread thread = Thread.currentThread();

    static final class Task {
        final Runnable work;
        final long due;

        Task(Runnable work, long delay) {
            this.work = work;
            due = SystemClock.uptimeMillis() + delay;
        }
    }

    public static Looper getMainLooper() { return MAIN; }

    public boolean isCurrentThread() { return Thread.currentThread() == thread; }

    public static void requireUiThread() {
        if (!MAIN.isCurrentThread()) {
            throw new IllegalStateException("only the UI thread may touch a view or an Activity");
        }
    }

    public void drain() {
        for (Task task : queue) {
            if (task.due <= SystemClock.uptimeMillis() && queue.remove(task)) {
                task.work.run();
            }
        }
    }
}
