package android.app;

import android.content.Context;
import android.content.DialogInterface;
import android.os.Looper;
import android.view.View;
import android.view.Window;
import android.widget.EditText;

public final class AlertDialog implements DialogInterface {
    private static final int KEYBOARD_ALWAYS_VISIBLE = 5;

    static AlertDialog shown;

    EditText field;
    OnCancelListener onCancel;
    private final Window window = new Window();
    private Activity owner;

    public static final class Builder {
        private final AlertDialog dialog = new AlertDialog();

        public Builder(Context context) { dialog.owner = (Activity) context; }

        public Builder setTitle(CharSequence title) { return this; }

        public Builder setPositiveButton(CharSequence label, OnClickListener listener) { return this; }

        public Builder setNegativeButton(CharSequence label, OnClickListener listener) { return this; }

        public Builder setView(View view) {
            dialog.field = (EditText) view;
            return this;
        }

        public Builder setOnCancelListener(OnCancelListener listener) {
            dialog.onCancel = listener;
            return this;
        }

        public AlertDialog create() { return dialog; }
    }

    static boolean showsTheKeyboard() {
        return shown != null && shown.field.hasFocus && shown.window.softInputMode == KEYBOARD_ALWAYS_VISIBLE;
    }

    public Window getWindow() { return window; }

    public void show() {
        Looper.requireUiThread();
        shown = this;
        owner.onWindowFocusChanged(false);
    }

    public void dismiss() {
        shown = null;
        owner.onWindowFocusChanged(true);
    }
}
