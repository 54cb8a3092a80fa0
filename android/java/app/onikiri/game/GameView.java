package app.onikiri.game;

import android.content.Context;
import android.graphics.Rect;
import android.os.SystemClock;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;

/** The surface that the game draws on. It also passes touches to the game. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback2 {
    /** MotionEvent.FLAG_CANCELED, which Android 13 and later set when a touch turns out to have been a palm. */
    private static final int FLAG_CANCELED = 0x20;

    private final Game game;
    private Rect insets = new Rect();
    private float refreshRate;
    /** The game works in the surface's pixels, which are this many for each of the view's. */
    private float scale = 1;

    GameView(Context context, Game game) {
        super(context);
        this.game = game;
        getHolder().addCallback(this);
    }

    void configure(float refreshRate, float scale) {
        this.refreshRate = refreshRate;
        this.scale = scale;
        askForTheRate();
        sizeTheSurface();
        describeScreen();
    }

    @Override
    protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
        super.onSizeChanged(width, height, oldWidth, oldHeight);
        sizeTheSurface();
    }

    @Override
    public WindowInsets onApplyWindowInsets(WindowInsets window) {
        insets = LaterAndroid.unsafeEdges(window);
        describeScreen();
        return window;
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        game.surfaceCreated(this, holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        askForTheRate();
        game.surfaceChanged(this, holder.getSurface(), width, height);
    }

    /** Android shows the surface once this returns, and it would flash black if it had no frame yet. */
    @Override
    public void surfaceRedrawNeeded(SurfaceHolder holder) {
        game.redraw(this);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        game.surfaceDestroyed(this);
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                send(event, event.getActionIndex(), Native.DOWN);
                break;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                send(event, event.getActionIndex(), (event.getFlags() & FLAG_CANCELED) == 0 ? Native.UP : Native.CANCEL);
                break;
            case MotionEvent.ACTION_MOVE:
                sendAll(event, Native.MOVE);
                break;
            case MotionEvent.ACTION_CANCEL:
                sendAll(event, Native.CANCEL);
                break;
            default:
                break;
        }
        return true;
    }

    private void askForTheRate() {
        if (getHolder().getSurface().isValid()) {
            LaterAndroid.setFrameRate(getHolder().getSurface(), refreshRate);
        }
    }

    private void sizeTheSurface() {
        if (scale < 1 && getWidth() > 0) {
            getHolder().setFixedSize(Math.round(scale * getWidth()), Math.round(scale * getHeight()));
        }
    }

    private void describeScreen() {
        Native.screen(scale * getResources().getDisplayMetrics().density,
                scale * insets.left, scale * insets.top, scale * insets.right, scale * insets.bottom);
    }

    private void sendAll(MotionEvent event, int phase) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            send(event, index, phase);
        }
    }

    private void send(MotionEvent event, int index, int phase) {
        int age = (int) (SystemClock.uptimeMillis() - event.getEventTime());
        Native.touch(event.getPointerId(index), phase, scale * event.getX(index), scale * event.getY(index), age);
    }
}
