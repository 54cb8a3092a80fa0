package app.onikiri.game;

import android.media.AudioManager;
import android.os.Handler;

/** Holds the audio focus only while there is music to play, so that with the music off a podcast goes on. */
final class AudioFocus implements AudioManager.OnAudioFocusChangeListener, Runnable {
    private static final int RETRY_MILLISECONDS = 1500;

    private final AudioManager audio;
    private final Handler uiThread;

    AudioFocus(AudioManager audio, Handler uiThread) {
        this.audio = audio;
        this.uiThread = uiThread;
    }

    void setWanted(boolean wanted) {
        uiThread.removeCallbacks(this);
        if (wanted) {
            run();
        } else {
            audio.abandonAudioFocus(this);
            Native.airtime(Native.EFFECTS_ONLY);
        }
    }

    /** Requests the focus until it is granted. Android refuses during a call, and does not say when the call ends. */
    @Override
    public void run() {
        int answer = audio.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
        if (answer == AudioManager.AUDIOFOCUS_REQUEST_GRANTED) {
            Native.airtime(Native.ALL_SOUND);
        } else {
            Native.airtime(Native.EFFECTS_ONLY);
            uiThread.postDelayed(this, RETRY_MILLISECONDS);
        }
    }

    @Override
    public void onAudioFocusChange(int change) {
        if (change == AudioManager.AUDIOFOCUS_LOSS_TRANSIENT) {
            Native.airtime(Native.NO_SOUND);
        } else {
            Native.airtime(change == AudioManager.AUDIOFOCUS_GAIN ? Native.ALL_SOUND : Native.EFFECTS_ONLY);
        }
    }
}
