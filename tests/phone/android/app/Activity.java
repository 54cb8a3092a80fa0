package android.app;

import android.content.Context;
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
    /** Android throws if an override does not call the superclass's method. */
    boolean calledSuper;

    protected void onCreate(Bundle state) { calledSuper = true; }

    protected void onResume() { calledSuper = true; }

    protected void onPause() { calledSuper = true; }

    protected void onDestroy() { calledSuper = true; }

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
