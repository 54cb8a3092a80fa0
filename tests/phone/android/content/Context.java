package android.content;

import android.content.res.Resources;
import android.hardware.input.InputManager;
import android.media.AudioManager;
import java.io.File;

public class Context {
    public static final AudioManager AUDIO = new AudioManager();
    public static final InputManager INPUT = new InputManager();
    public static final Resources RESOURCES = new Resources();
    private static final Context APPLICATION = new Context();
    public static File files;

    public Context getApplicationContext() { return APPLICATION; }

    public File getFilesDir() { return files; }

    public Object getSystemService(String name) { return name.equals("audio") ? AUDIO : name.equals("input") ? INPUT : null; }
}
