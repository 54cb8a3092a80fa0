package app.onikiri.game;

import android.hardware.input.InputManager;
import android.os.SystemClock;
import android.view.InputDevice;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.HashMap;
import java.util.Map;

/** Passes game pads and keyboards to the game. */
final class Controllers implements InputManager.InputDeviceListener {
    /** Most pads report their D-pad and triggers as axes. Each row is an axis, a direction along it, and its button. */
    private static final int[][] AXES = {
        {MotionEvent.AXIS_HAT_X, -1, KeyEvent.KEYCODE_DPAD_LEFT},
        {MotionEvent.AXIS_HAT_X, 1, KeyEvent.KEYCODE_DPAD_RIGHT},
        {MotionEvent.AXIS_HAT_Y, -1, KeyEvent.KEYCODE_DPAD_UP},
        {MotionEvent.AXIS_HAT_Y, 1, KeyEvent.KEYCODE_DPAD_DOWN},
        {MotionEvent.AXIS_LTRIGGER, 1, KeyEvent.KEYCODE_BUTTON_L2},
        {MotionEvent.AXIS_BRAKE, 1, KeyEvent.KEYCODE_BUTTON_L2},
        {MotionEvent.AXIS_RTRIGGER, 1, KeyEvent.KEYCODE_BUTTON_R2},
        {MotionEvent.AXIS_GAS, 1, KeyEvent.KEYCODE_BUTTON_R2},
    };

    /** For each pad, which rows of AXES are pressed. */
    private final Map<Integer, boolean[]> pressed = new HashMap<>();

    /** Returns whether the game has used the key. Back, the volume keys and shortcuts are left to Android. */
    boolean onKey(KeyEvent event) {
        int code = event.getKeyCode();
        boolean isDown = event.getAction() == KeyEvent.ACTION_DOWN;
        boolean isARepeat = event.getRepeatCount() > 0;
        if (event.isFromSource(InputDevice.SOURCE_GAMEPAD) || KeyEvent.isGamepadButton(code)) {
            return Native.padButton(event.getDeviceId(), code, isDown, age(event));
        }
        boolean isAShortcut = isDown && (event.isCtrlPressed() || event.isAltPressed() || event.isMetaPressed());
        return !isAShortcut && Native.key(code, event.getScanCode(), isDown, isARepeat, age(event));
    }

    /** Returns whether the motion is a pad's. Android joins the samples of one frame, and a D-pad's tap may be in any. */
    boolean onMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) {
            return false;
        }
        // Android cancels a pad's motion when the window loses the focus, and does not say when the stick is let go.
        float strength = event.getActionMasked() == MotionEvent.ACTION_CANCEL ? 0 : 1;
        int pad = event.getDeviceId();
        if (!pressed.containsKey(pad)) {
            pressed.put(pad, new boolean[AXES.length]);
        }
        boolean[] rows = pressed.get(pad);
        for (int sample = 0; sample <= event.getHistorySize(); sample++) {
            boolean isPast = sample < event.getHistorySize();
            int age = isPast ? (int) (SystemClock.uptimeMillis() - event.getHistoricalEventTime(sample)) : age(event);
            for (int row = 0; row < AXES.length; row++) {
                int axis = AXES[row][0];
                float value = isPast ? event.getHistoricalAxisValue(axis, sample) : event.getAxisValue(axis);
                if (rows[row] != strength * value * AXES[row][1] > 0.5f) {
                    rows[row] = !rows[row];
                    Native.padButton(pad, AXES[row][2], rows[row], age);
                }
            }
        }
        float x = event.getAxisValue(MotionEvent.AXIS_X), y = event.getAxisValue(MotionEvent.AXIS_Y);
        Native.padStick(pad, strength * x, strength * y, age(event));
        return true;
    }

    @Override
    public void onInputDeviceRemoved(int device) {
        pressed.remove(device);
        Native.padUnplugged(device);
    }

    @Override
    public void onInputDeviceAdded(int device) {}

    @Override
    public void onInputDeviceChanged(int device) {}

    private static int age(InputEvent event) {
        return (int) (SystemClock.uptimeMillis() - event.getEventTime());
    }
}
