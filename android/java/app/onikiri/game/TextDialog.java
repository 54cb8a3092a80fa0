package app.onikiri.game;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.DialogInterface;
import android.text.InputFilter;
import android.view.KeyEvent;
import android.view.WindowManager;
import android.view.inputmethod.EditorInfo;
import android.widget.EditText;
import android.widget.TextView;

/** Asks for one line of text with the system's keyboard, and answers the game once at most. */
final class TextDialog implements DialogInterface.OnClickListener, DialogInterface.OnCancelListener, TextView.OnEditorActionListener {
    private final String title;
    private final String text;
    private final String done;
    private final String cancel;
    private final int mostCharacters;
    private EditText field;
    /** This is null unless the dialog is open. */
    private AlertDialog dialog;

    TextDialog(String title, String text, String done, String cancel, int mostCharacters) {
        this.title = title;
        this.text = text;
        this.done = done;
        this.cancel = cancel;
        this.mostCharacters = mostCharacters;
    }

    void show(Activity activity) {
        if (activity == null) {
            Native.reply(Native.NOT_TYPED, "");
            return;
        }
        field = new EditText(activity);
        field.setSingleLine();
        field.setImeOptions(EditorInfo.IME_ACTION_DONE);
        field.setText(text);
        field.setFilters(new InputFilter[] {new InputFilter.LengthFilter(mostCharacters)});
        field.selectAll();
        field.setOnEditorActionListener(this);
        dialog = new AlertDialog.Builder(activity).setTitle(title).setView(field)
                .setPositiveButton(done, this).setNegativeButton(cancel, this).setOnCancelListener(this).create();
        dialog.getWindow().setSoftInputMode(WindowManager.LayoutParams.SOFT_INPUT_STATE_ALWAYS_VISIBLE);
        dialog.show();
        field.requestFocus();
    }

    /** Closes the dialog with no answer. */
    void close() {
        if (dialog != null) {
            dialog.dismiss();
        }
        dialog = null;
        field = null;
    }

    void cancel() {
        answer(Native.NOT_TYPED);
    }

    @Override
    public void onClick(DialogInterface source, int button) {
        answer(button == DialogInterface.BUTTON_POSITIVE ? Native.TYPED : Native.NOT_TYPED);
    }

    @Override
    public void onCancel(DialogInterface source) {
        cancel();
    }

    @Override
    public boolean onEditorAction(TextView source, int action, KeyEvent key) {
        answer(Native.TYPED);
        return true;
    }

    private void answer(int kind) {
        if (dialog != null) {
            Native.reply(kind, field.getText().toString());
            close();
        }
    }
}
