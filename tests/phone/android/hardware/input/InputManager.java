package android.hardware.input;

import android.os.Handler;

public final class InputManager {
    public interface InputDeviceListener {
        void onInputDeviceAdded(int device);

        void onInputDeviceRemoved(int device);

        void onInputDeviceChanged(int device);
    }

    public InputDeviceListener listener;

    public void registerInputDeviceListener(InputDeviceListener given, Handler handler) { listener = given; }
}
