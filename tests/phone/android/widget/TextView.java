package android.widget;

import android.view.KeyEvent;
import android.view.View;

public class TextView extends View {
    public interface OnEditorActionListener {
        boolean onEditorAction(TextView view, int action, KeyEvent key);
    }
}
