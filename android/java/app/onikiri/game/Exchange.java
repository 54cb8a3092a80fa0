package app.onikiri.game;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Handler;
import android.os.Looper;
import android.os.Message;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Answers the game's requests for the share sheet, the file pickers, the clipboard and the keyboard. */
final class Exchange implements Handler.Callback {
    private static final int SHARE = 0;
    private static final int SAVE = 1;
    private static final int OPEN = 2;
    private static final int PASTE = 3;
    private static final int EDIT = 4;
    private static final int STOP_EDITING = 5;

    private final Context application;
    private final Handler uiThread = new Handler(Looper.getMainLooper(), this);
    /** The files for the next request. Only the game's thread uses this. */
    private final List<Attachment> attached = new ArrayList<>();
    private Activity activity;
    private TextDialog dialog;

    Exchange(Context application) {
        this.application = application;
    }

    /** A dialog cannot outlive its Activity, so the game is told that it was cancelled. */
    void setActivity(Activity next) {
        activity = next;
        if (dialog != null) {
            dialog.cancel();
        }
    }

    /** Takes the document that the player has chosen in a picker. */
    void useDocument(int request, Uri document) {
        if (request == SAVE) {
            Documents.write(application, fileToSave(), document);
        } else {
            Documents.read(application, document);
        }
    }

    // The game's thread calls the next seven methods, from src/platform/android/exchange.rs.

    void attach(String name, String type, byte[] bytes) {
        attached.add(new Attachment(name, type, bytes));
    }

    void share(String text) {
        try {
            post(SHARE, Intent.createChooser(SharedFiles.offer(application, text, attached), null));
        } catch (IOException error) {
            Native.reply(Native.NOT_SAVED, "");
        }
        attached.clear();
    }

    void saveFile() {
        Attachment file = attached.remove(0);
        try {
            file.writeTo(fileToSave());
            post(SAVE, picker(Intent.ACTION_CREATE_DOCUMENT, file.type).putExtra(Intent.EXTRA_TITLE, file.name));
        } catch (IOException error) {
            Native.reply(Native.NOT_SAVED, "");
        }
    }

    /** Any type is allowed, because apps disagree about the type of a JSON file. */
    void openFile() {
        post(OPEN, picker(Intent.ACTION_OPEN_DOCUMENT, "*/*"));
    }

    void paste() {
        post(PASTE, null);
    }

    void editText(String title, String text, String done, String cancel, int mostCharacters) {
        stopEditing();
        post(EDIT, new TextDialog(title, text, done, cancel, mostCharacters));
    }

    void stopEditing() {
        post(STOP_EDITING, null);
    }

    @Override
    public boolean handleMessage(Message request) {
        if (request.what == PASTE) {
            Inbox.paste(application);
        } else if (request.what == EDIT) {
            dialog = (TextDialog) request.obj;
            dialog.show(activity);
        } else if (request.what == STOP_EDITING) {
            if (dialog != null) {
                dialog.close();
            }
        } else if (activity != null) {
            start(request.what, (Intent) request.obj);
        }
        return true;
    }

    private void start(int request, Intent intent) {
        try {
            if (request == SHARE) {
                activity.startActivity(intent);
            } else {
                activity.startActivityForResult(intent, request);
            }
        } catch (ActivityNotFoundException error) {
            Native.reply(request == OPEN ? Native.UNREADABLE : Native.NOT_SAVED, "");
        }
    }

    private void post(int request, Object value) {
        uiThread.obtainMessage(request, value).sendToTarget();
    }

    /** The bytes wait in a file, because Android may end the process while the picker is in front of it. */
    private File fileToSave() {
        return new File(application.getCacheDir(), "to-save");
    }

    private static Intent picker(String action, String type) {
        return new Intent(action).addCategory(Intent.CATEGORY_OPENABLE).setType(type);
    }
}
