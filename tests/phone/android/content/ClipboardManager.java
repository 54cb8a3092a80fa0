package android.content;

public final class ClipboardManager {
    public ClipData clip;

    public ClipData getPrimaryClip() { return clip; }
}
