package android.content;

import android.net.Uri;
import android.os.Parcelable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

public final class Intent implements Parcelable {
    public final Map<String, Object> extras = new HashMap<>();
    public final Set<String> categories = new HashSet<>();
    public ClipData clip;
    public Uri data;
    private final String action;
    private String type;
    private int flags;

    public Intent(String action) { this.action = action; }

    public static Intent createChooser(Intent target, CharSequence title) {
        return new Intent("android.intent.action.CHOOSER").putExtra("android.intent.extra.INTENT", target);
    }

    public String getAction() { return action; }

    public Uri getData() { return data; }

    public String getType() { return type; }

    public int getFlags() { return flags; }

    public CharSequence getCharSequenceExtra(String name) { return (CharSequence) extras.get(name); }

    @SuppressWarnings("unchecked")
    public <T extends Parcelable> T getParcelableExtra(String name) { return (T) extras.get(name); }

    public void setClipData(ClipData clip) { this.clip = clip; }

    public Intent setType(String type) {
        this.type = type;
        return this;
    }

    public Intent addFlags(int more) {
        flags |= more;
        return this;
    }

    public Intent addCategory(String category) {
        categories.add(category);
        return this;
    }

    public Intent putExtra(String name, String value) { return put(name, value); }

    public Intent putExtra(String name, Parcelable value) { return put(name, value); }

    public Intent putParcelableArrayListExtra(String name, ArrayList<? extends Parcelable> value) { return put(name, value); }

    private Intent put(String name, Object value) {
        extras.put(name, value);
        return this;
    }
}
