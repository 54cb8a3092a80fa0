package app.onikiri.game;

import android.media.AudioManager;

/** Holds the audio focus only while there is music to play, so that with the music off a podcast goes on. */
final class AudioFocus implements AudioManager.OnAudioFocusChangeListener {
    private final AudioManager audio;

    AudioFocus(AudioManager audio) {
        this.audio = audio;
    }

    void setWanted(boolean wanted) {
        if (wanted) {
            int answer = audio.requestAudioFocus(this, AudioManager.STREAM_MUSIC, AudioManager.AUDIOFOCUS_GAIN);
            Native.airtime(answer == AudioManager.AUDIOFOCUS_REQUEST_GRANTED ? Native.ALL_SOUND : Native.EFFECTS_ONLY);
        } else {
            audio.abandonAudioFocus(this);
            Native.airtime(Native.EFFECTS_ONLY);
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
