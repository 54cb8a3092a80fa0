package android.view;

import android.os.SystemClock;
import java.util.ArrayList;
import java.util.List;

/** As on Android, each event lists every finger that is down, and an index is not an ID. */
public final class MotionEvent extends InputEvent {
    public static final MotionEvent NONE = new MotionEvent();

    private static final int DOWN = 0, UP = 1, MOVE = 2, CANCEL = 3, POINTER_DOWN = 5, POINTER_UP = 6;

    /** Each finger is an ID, an x and a y. */
    private final List<int[]> fingers = new ArrayList<>();
    private int action;
    private int index;
    private int axis;
    private float value;
    private float pastValue;

    /** One of a pad's axes has been flicked to this value and back within a frame. */
    public static MotionEvent flick(int axis, float value) {
        MotionEvent event = tilt(axis, 0);
        event.pastValue = value;
        return event;
    }

    /** One of a pad's axes has this value, and the others are at rest. */
    public static MotionEvent tilt(int axis, float value) {
        MotionEvent event = new MotionEvent();
        event.source = JOYSTICK;
        event.action = MOVE;
        event.axis = axis;
        event.value = value;
        return event;
    }

    /** Android has cancelled a pad's motion while one of its axes had this value. */
    public static MotionEvent cancelledTilt(int axis, float value) {
        MotionEvent event = tilt(axis, value);
        event.action = CANCEL;
        return event;
    }

    /** The event after this one, in which a finger did something `late` milliseconds ago. */
    public MotionEvent then(String what, int id, int x, int y, int late) {
        MotionEvent next = new MotionEvent();
        if (action != CANCEL) {
            next.fingers.addAll(fingers);
        }
        if (action == UP || action == POINTER_UP) {
            next.fingers.remove(index);
        }
        next.fingers.removeIf(finger -> finger[0] == id);
        next.index = (int) next.fingers.stream().filter(finger -> finger[0] < id).count();
        next.fingers.add(next.index, new int[] {id, x, y});
        next.time = SystemClock.uptimeMillis() - late;
        boolean isAlone = next.fingers.size() == 1;
        switch (what) {
            case "down": next.action = isAlone ? DOWN : POINTER_DOWN; break;
            case "up": next.action = isAlone ? UP : POINTER_UP; break;
            case "move": next.action = MOVE; break;
            case "cancel": next.action = CANCEL; break;
            default: throw new IllegalArgumentException(what);
        }
        return next;
    }

    public int getActionMasked() { return action; }

    public int getActionIndex() { return action == POINTER_DOWN || action == POINTER_UP ? index : 0; }

    public int getFlags() { return 0; }

    public float getAxisValue(int wanted) { return wanted == axis ? value : 0; }

    public int getHistorySize() { return pastValue == 0 ? 0 : 1; }

    public float getHistoricalAxisValue(int wanted, int sample) { return wanted == axis ? pastValue : 0; }

    public long getHistoricalEventTime(int sample) { return time - 4; }

    public int getPointerCount() { return fingers.size(); }

    public int getPointerId(int index) { return fingers.get(index)[0]; }

    public float getX(int index) { return fingers.get(index)[1]; }

    public float getY(int index) { return fingers.get(index)[2]; }
}
