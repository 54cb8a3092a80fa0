package app.onikiri.game;

import android.app.Activity;
import android.content.Intent;
import android.content.pm.ActivityInfo;
import android.content.res.Configuration;
import android.media.AudioManager;
import android.os.Bundle;
import android.view.Display;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowManager;
import java.util.Locale;

/** The game's window. */
public final class GameActivity extends Activity {
    private static final int FULL_SCREEN = View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
            | View.SYSTEM_UI_FLAG_FULLSCREEN
            | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
            | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
            | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION;

    private Game game;
    private GameView view;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        game = Game.attach(this);
        view = new GameView(this, game);
        setContentView(view);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        hideSystemBars();
        configure();
        // An Activity that is made again is given the intent that the first one has already handled.
        if (state == null) {
            Inbox.receive(this, getIntent());
        }
    }

    @Override
    protected void onNewIntent(Intent intent) {
        super.onNewIntent(intent);
        Inbox.receive(this, intent);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent chosen) {
        if (result == RESULT_OK && chosen != null) {
            game.exchange.useDocument(request, chosen.getData());
        }
    }

    @Override
    public void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        configure();
    }

    @Override
    protected void onResume() {
        super.onResume();
        game.setResumed(true);
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        if (hasFocus) {
            hideSystemBars();
        } else {
            Native.covered();
        }
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        return game.controllers.onKey(event) || super.dispatchKeyEvent(event);
    }

    @Override
    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return game.controllers.onMotion(event) || super.dispatchGenericMotionEvent(event);
    }

    /** Passes Back to the game, which finishes the Activity only from its title screen. */
    @Override
    public void onBackPressed() {
        Native.back();
    }

    @Override
    protected void onPause() {
        game.setResumed(false);
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        game.detach(this);
        super.onDestroy();
    }

    void keepScreenOn(boolean on) {
        view.setKeepScreenOn(on);
    }

    /** Both of these orientations obey the rotation lock, as far as they can. */
    void keepWide(boolean wide) {
        setRequestedOrientation(
                wide ? ActivityInfo.SCREEN_ORIENTATION_USER_LANDSCAPE : ActivityInfo.SCREEN_ORIENTATION_FULL_USER);
    }

    void drawLess() {
        Quality lower = game.quality.lower(getWindowManager().getDefaultDisplay().getRefreshRate());
        if (lower != game.quality) {
            game.quality = lower;
            configure();
        }
    }

    private void hideSystemBars() {
        getWindow().getDecorView().setSystemUiVisibility(FULL_SCREEN);
    }

    /** Applies the phone's current configuration, which can change when a phone is unfolded. */
    private void configure() {
        Native.locale(Locale.getDefault().toLanguageTag());
        Display display = getWindowManager().getDefaultDisplay();
        game.pacer.configure(display, game.quality.fastestRefresh);
        Display.Mode mode = fastestMode(display, game.quality.fastestRefresh);
        WindowManager.LayoutParams attributes = getWindow().getAttributes();
        attributes.preferredDisplayModeId = mode.getModeId();
        getWindow().setAttributes(attributes);
        view.configure(mode.getRefreshRate(), game.quality.scale);
    }

    /** Returns the display mode with the highest refresh rate up to a limit, at the resolution that the player has chosen. */
    private static Display.Mode fastestMode(Display display, float limit) {
        Display.Mode fastest = display.getMode();
        for (Display.Mode mode : display.getSupportedModes()) {
            if (mode.getPhysicalWidth() == fastest.getPhysicalWidth()
                    && mode.getPhysicalHeight() == fastest.getPhysicalHeight()
                    && mode.getRefreshRate() <= limit
                    && (mode.getRefreshRate() > fastest.getRefreshRate() || fastest.getRefreshRate() > limit)) {
                fastest = mode;
            }
        }
        return fastest;
    }
}
