package app.onikiri.game;

import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Context;
import android.content.Intent;
import android.net.Uri;

/** Passes the game what other apps send it, by an intent or by the clipboard. */
final class Inbox {
    private Inbox() {}

    static void receive(Context context, Intent intent) {
        // The list of recent apps starts the game with the intent that first started it.
        if ((intent.getFlags() & Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0) {
            return;
        }
        try {
            if (Intent.ACTION_VIEW.equals(intent.getAction())) {
                Documents.read(context, intent.getData());
            } else if (Intent.ACTION_SEND.equals(intent.getAction())) {
                boolean isAPicture = intent.getType() != null && intent.getType().startsWith("image/");
                Uri file = isAPicture ? null : intent.<Uri>getParcelableExtra(Intent.EXTRA_STREAM);
                take(context, file, intent.getCharSequenceExtra(Intent.EXTRA_TEXT));
            }
        } catch (RuntimeException error) {
            // Another app has made the extras, which may be of any class, or of one that this app lacks.
            Native.reply(Native.UNREADABLE, "");
        }
    }

    static void paste(Context context) {
        ClipData clip = ((ClipboardManager) context.getSystemService(Context.CLIPBOARD_SERVICE)).getPrimaryClip();
        if (clip == null || clip.getItemCount() == 0) {
            take(context, null, null);
        } else {
            ClipData.Item item = clip.getItemAt(0);
            take(context, item.getText() == null ? item.getUri() : null, item.getText());
        }
    }

    /** A file comes before its text, which is then only a caption or a shorter code. */
    private static void take(Context context, Uri file, CharSequence text) {
        if (file != null) {
            Documents.read(context, file);
        } else {
            Native.reply(Native.RECEIVED, text == null ? "" : text.toString());
        }
    }
}
