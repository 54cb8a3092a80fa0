package android.os;

public class Handler {
    private final Looper looper;
    private final Callback callback;

    public interface Callback {
        boolean handleMessage(Message message);
    }

    public Handler(Looper looper, Callback callback) {
        this.looper = looper;
        this.callback = callback;
    }

    public Message obtainMessage(int what, int arg1, int arg2) {
        return new Message(what, arg1, message -> postDelayed(() -> callback.handleMessage(message), 0));
    }

    public Message obtainMessage(int what, Object obj) {
        Message message = obtainMessage(what, 0, 0);
        message.obj = obj;
        return message;
    }

    public boolean postDelayed(Runnable work, long delay) { return looper.queue.add(new Looper.Task(work, delay)); }

    public void removeCallbacks(Runnable work) { looper.queue.removeIf(task -> task.work == work); }
}
