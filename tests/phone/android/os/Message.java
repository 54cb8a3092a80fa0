package android.os;

import java.util.function.Consumer;

public final class Message {
    public int what;
    public int arg1;
    public Object obj;
    private final Consumer<Message> target;

    Message(int what, int arg1, Consumer<Message> target) {
        this.what = what;
        this.arg1 = arg1;
        this.target = target;
    }

    public void sendToTarget() { target.accept(this); }
}
