package android.media;

import android.os.Handler;

public class AudioManager {
    private static final int FAILED = 0;
    private static final int GRANTED = 1;
    private static final int SPEAKER = 2;

    /** How many more requests fail, as they do during a call. */
    public int refusals;
    private OnAudioFocusChangeListener holder;
    private AudioDeviceInfo[] devices = {new AudioDeviceInfo(SPEAKER)};
    private AudioDeviceCallback watcher;

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }

    public int requestAudioFocus(OnAudioFocusChangeListener listener, int stream, int kind) {
        if (refusals-- > 0) {
            return FAILED;
        }
        holder = listener;
        return GRANTED;
    }

    public int abandonAudioFocus(OnAudioFocusChangeListener listener) {
        holder = null;
        return GRANTED;
    }

    public AudioDeviceInfo[] getDevices(int flags) { return devices; }

    public void registerAudioDeviceCallback(AudioDeviceCallback callback, Handler handler) {
        watcher = callback;
        handler.postDelayed(() -> callback.onAudioDevicesAdded(devices), 0);
    }

    /** A device of this type takes the place of any other but the speaker. */
    public void connect(int type) {
        devices = new AudioDeviceInfo[] {devices[0], new AudioDeviceInfo(type)};
        watcher.onAudioDevicesAdded(new AudioDeviceInfo[] {devices[1]});
    }

    public boolean isHeld() { return holder != null; }

    /** Another app takes the focus, or gives it back. */
    public void change(int change) { holder.onAudioFocusChange(change); }
}
