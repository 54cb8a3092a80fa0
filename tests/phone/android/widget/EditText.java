package android.widget;

import android.content.Context;
import android.text.Editable;
import android.text.InputFilter;
import java.lang.reflect.Proxy;

public final class EditText extends TextView {
    public boolean hasFocus;
    private String text = "";
    private boolean isAllSelected;
    private int most = Integer.MAX_VALUE;
    private int action;
    private OnEditorActionListener listener;

    public EditText(Context context) {}

    /** Types as the system's keyboard does, and presses its action key. */
    public void enter(String typed) {
        String whole = isAllSelected ? typed : text + typed;
        text = whole.substring(0, Math.min(most, whole.length()));
        listener.onEditorAction(this, action, null);
    }

    public Editable getText() {
        Class<?>[] types = {Editable.class};
        return (Editable) Proxy.newProxyInstance(types[0].getClassLoader(), types, (self, method, with) -> method.invoke(text, with));
    }

    public void setText(CharSequence text) { this.text = text.toString(); }

    public void selectAll() { isAllSelected = true; }

    public void setSingleLine() {}

    public void setImeOptions(int options) { action = options; }

    public void setFilters(InputFilter[] filters) { most = ((InputFilter.LengthFilter) filters[0]).most; }

    public void setOnEditorActionListener(OnEditorActionListener listener) { this.listener = listener; }

    public boolean requestFocus() {
        hasFocus = true;
        return true;
    }
}
