package android.app;

import android.content.Context;
import android.content.Intent;
import android.content.res.Configuration;
import android.os.Bundle;
import android.os.Looper;
import android.view.Display;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.Window;
import android.view.WindowManager;

public class Activity extends Context {
    final Window window = new Window();
    View content;
    boolean isFinishing;
    int orientation;
    Intent intent;
    /** The intent of the Activity that this one has started, and the code that its result is to come with. */
    Intent started;
    int request;
    /** Android throws if an override does not call the superclass's method. */
    boolean calledSuper;

    protected void onCreate(Bundle state) { calledSuper = true; }

    protected void onResume() { calledSuper = true; }

    protected void onPause() { calledSuper = true; }

    protected void onDestroy() { calledSuper = true; }

    protected void onNewIntent(Intent next) {}

    protected void onActivityResult(int request, int result, Intent data) {}

    public Intent getIntent() { return intent; }

    public void startActivity(Intent other) { startActivityForResult(other, -1); }

    public void startActivityForResult(Intent other, int code) {
        Looper.requireUiThread();
        started = other;
        request = code;
    }

    public void onConfigurationChanged(Configuration configuration) { calledSuper = true; }

    public void onWindowFocusChanged(boolean hasFocus) {}

    public boolean dispatchKeyEvent(KeyEvent event) { return false; }

    public boolean dispatchGenericMotionEvent(MotionEvent event) { return false; }

    public void onBackPressed() { finish(); }

    public void setContentView(View view) { content = view; }

    public void setVolumeControlStream(int stream) {}

    public void setRequestedOrientation(int requested) { orientation = requested; }

    public Window getWindow() { return window; }

    public WindowManager getWindowManager() { return Display::new; }

    public void finish() {
        Looper.requireUiThread();
        isFinishing = true;
    }
}
