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
        return new Message(what, arg1, message -> looper.queue.add(() -> callback.handleMessage(message)));
    }
}
