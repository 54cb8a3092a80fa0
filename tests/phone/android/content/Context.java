package android.content;

import android.content.res.Resources;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import java.io.File;
import java.util.Map;

public class Context {
    public static final AudioManager AUDIO = new AudioManager();
    public static final ClipboardManager CLIPBOARD = new ClipboardManager();
    public static final InputManager INPUT = new InputManager();
    public static final Resources RESOURCES = new Resources();
    private static final Context APPLICATION = new Context();
    public static File files;

    public Context getApplicationContext() { return APPLICATION; }

    public File getFilesDir() { return files; }

    public File getCacheDir() {
        File cache = new File(files, "cache");
        cache.mkdir();
        return cache;
    }

    public String getPackageName() { return "app.onikiri.game"; }

    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public Object getSystemService(String name) { return Map.of("audio", AUDIO, "input", INPUT, "clipboard", CLIPBOARD).get(name); }
}
