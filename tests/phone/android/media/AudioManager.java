package android.media;

public class AudioManager {
    private static final int FAILED = 0;
    private static final int GRANTED = 1;

    /** How many more requests fail, as they do during a call. */
    public int refusals;
    private OnAudioFocusChangeListener holder;

    public interface OnAudioFocusChangeListener {
        void onAudioFocusChange(int change);
    }

    /** Reports a sample rate that differs from the 48 kHz that cpal would guess, so a test can tell them apart. */
    public String getProperty(String name) { return name.endsWith(".OUTPUT_SAMPLE_RATE") ? "44100" : null; }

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

    public boolean isHeld() { return holder != null; }

    /** Another app takes the focus, or gives it back. */
    public void change(int change) { holder.onAudioFocusChange(change); }
}
