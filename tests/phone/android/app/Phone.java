package android.app;

import android.content.Context;
import android.media.AudioManager;
import android.os.Build;
import android.os.Looper;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowInsets;
import java.io.File;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Scanner;

/**
 * A simulated phone that reads one command (an "order") from each line of its input, and answers with its state as
 * JSON. Its arguments are the game's library, the files folder, the API level, and the screen's width, height and
 * density.
 */
public final class Phone {
    private final Lifecycle lifecycle = new Lifecycle();
    private final Screen screen = new Screen(lifecycle);
    private final OtherApps otherApps = new OtherApps(lifecycle);
    private final ByteBuffer photograph;
    private MotionEvent fingers = MotionEvent.NONE;
    private String answer = "";

    private Phone(int width, int height) {
        Hardware.fitPanel(width, height);
        lifecycle.reshape(width, height, lifecycle.insets);
        photograph = ByteBuffer.allocateDirect(4 * width * height);
    }

    public static void main(String[] arguments) {
        try {
            Looper.getMainLooper();
            System.loadLibrary("phone");
            Hardware.bind(arguments[0]);
            Context.files = new File(arguments[1]);
            Build.VERSION.SDK_INT = Integer.parseInt(arguments[2]);
            Context.RESOURCES.getDisplayMetrics().density = Float.parseFloat(arguments[5]);
            Phone phone = new Phone(Integer.parseInt(arguments[3]), Integer.parseInt(arguments[4]));
            for (Scanner lines = new Scanner(System.in, StandardCharsets.UTF_8); lines.hasNextLine(); ) {
                phone.obey(new Scanner(lines.nextLine()));
                phone.screen.settle();
                System.out.println(phone.state());
            }
        } catch (Throwable fault) {
            fault.printStackTrace();
        }
        Runtime.getRuntime().halt(3);
    }

    private void obey(Scanner words) throws Exception {
        String order = words.next();
        switch (order) {
            case "open": lifecycle.open(); break;
            case "lock": lifecycle.pause(); break;
            case "home": lifecycle.goHome(); break;
            case "destroy": lifecycle.destroy(); break;
            case "recreate": lifecycle.recreate(false); break;
            case "recents": lifecycle.recreate(true); break;
            case "back": back(); break;
            case "shade": lifecycle.activity.onWindowFocusChanged(false); break;
            case "resize": lifecycle.reshape(words.nextInt(), words.nextInt(), lifecycle.insets); break;
            case "turn":
                Hardware.fitPanel(lifecycle.height, lifecycle.width);
                lifecycle.reshape(lifecycle.height, lifecycle.width, lifecycle.insets);
                break;
            case "insets":
                WindowInsets insets = new WindowInsets(words.nextInt(), words.nextInt(), words.nextInt());
                lifecycle.reshape(lifecycle.width, lifecycle.height, insets);
                break;
            case "touch":
                fingers = fingers.then(words.next(), words.nextInt(), words.nextInt(), words.nextInt(), words.nextInt());
                lifecycle.view().onTouchEvent(fingers);
                break;
            case "pad":
            case "key":
                KeyEvent key = new KeyEvent(order, words.next(), words.nextInt(), words.nextInt(), words.nextInt());
                answer = lifecycle.activity.dispatchKeyEvent(key) ? "used" : "left";
                break;
            case "tilt": lifecycle.activity.dispatchGenericMotionEvent(MotionEvent.tilt(words.nextInt(), words.nextInt())); break;
            case "cancel_tilt": lifecycle.activity.dispatchGenericMotionEvent(MotionEvent.cancelledTilt(words.nextInt(), words.nextInt())); break;
            case "flick": lifecycle.activity.dispatchGenericMotionEvent(MotionEvent.flick(words.nextInt(), words.nextInt())); break;
            case "unpair": Context.INPUT.listener.onInputDeviceRemoved(InputEvent.PAD); break;
            case "wait": screen.pass(words.nextInt()); break;
            case "queue": screen.queue(words.nextInt(), words.nextInt()); break;
            case "unqueue": screen.stopQueueing(); break;
            case "underrun": Hardware.underrun(); break;
            case "unplug": Hardware.changeSoundDevice(0); break;
            case "device":
                Hardware.changeSoundDevice(words.nextInt());
                Context.AUDIO.connect(words.nextInt());
                break;
            case "focus": Context.AUDIO.change(words.nextInt()); break;
            case "refuse": Context.AUDIO.refusals = words.nextInt(); break;
            case "look": look(Path.of(words.nextLine().strip())); break;
            case "replay": answer = String.format("%016x", Hardware.replayHash(words.nextLine().strip())); break;
            case "misbehave": misbehave(); break;
            default: answer = otherApps.obey(order, words);
        }
    }

    private void back() {
        if (AlertDialog.shown == null) {
            lifecycle.activity.onBackPressed();
        } else {
            AlertDialog.shown.onCancel.onCancel(AlertDialog.shown);
        }
    }

    private void look(Path file) throws Exception {
        screen.photograph(photograph);
        byte[] rgba = new byte[photograph.capacity()];
        photograph.duplicate().get(rgba);
        Files.write(file, rgba);
    }

    /** Sends the library a touch that the Activity never would, which makes it panic. */
    private static void misbehave() throws ReflectiveOperationException {
        Method touch = Class.forName("app.onikiri.game.Native")
                .getDeclaredMethod("touch", int.class, int.class, float.class, float.class, int.class);
        touch.setAccessible(true);
        touch.invoke(null, 0, 99, 0, 0, 0);
    }

    private String state() {
        Activity activity = lifecycle.activity == null ? new Activity() : lifecycle.activity;
        View view = activity.content == null ? new View() : activity.content;
        AudioManager audio = Context.AUDIO;
        return String.format(Locale.ROOT, "{\"open\": %b, \"frames\": %d, \"flashed\": %b, \"orientation\": %d, "
                + "\"screen_on\": %b, \"haptics\": %s, "
                + "\"system_ui\": %d, \"display_mode\": %d, \"frame_rate\": %f, \"focus\": %b, \"streams\": %d, "
                + "\"surface\": %s, \"shown_drawn_at\": %d, \"frame_cpu\": %d, "
                + "\"is_low_latency\": %b, \"buffered_bursts\": %d, \"peak\": %f, \"uptime\": %d, \"is_delayed\": %b, "
                + "\"last_onset\": %d, \"front\": \"%s\", \"answer\": \"%s\"}",
                lifecycle.activity != null, Hardware.frames(), lifecycle.wasShownBlank, activity.orientation,
                view.keepsScreenOn, view.haptics,
                activity.window.getDecorView().systemUi, activity.window.getAttributes().preferredDisplayModeId,
                android.view.Surface.frameRate, audio.isHeld(), Hardware.openStreams(),
                Arrays.toString(lifecycle.surfaceSize), Hardware.shownFrameDrawnAt(), Hardware.frameCpu(),
                Hardware.isLowLatency(), Hardware.bufferedBursts(),
                Hardware.takePeak(), Hardware.uptime(), Hardware.isDelayed(), Hardware.lastOnset(), otherApps.front(), answer);
    }
}
