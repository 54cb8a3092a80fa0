package app.onikiri.game;

import android.content.ContentResolver;
import android.content.Context;
import android.net.Uri;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * Reads and writes other apps' documents, and answers the game. Each takes a thread of its own, because a document may be
 * on a network. The app that holds it may throw anything.
 */
final class Documents {
    private Documents() {}

    static void read(Context context, final Uri document) {
        // With a file: address, another app could have the game open the game's own private files.
        if (document == null || !ContentResolver.SCHEME_CONTENT.equals(document.getScheme())) {
            Native.reply(Native.UNREADABLE, "");
            return;
        }
        final ContentResolver resolver = context.getContentResolver();
        new Thread() {
            @Override
            public void run() {
                try (InputStream input = resolver.openInputStream(document)) {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                    if (copy(input, bytes, Native.mostReceivedBytes())) {
                        Native.reply(Native.RECEIVED, bytes.toString("UTF-8"));
                    } else {
                        Native.reply(Native.TOO_LARGE, "");
                    }
                } catch (IOException | RuntimeException error) {
                    Native.reply(Native.UNREADABLE, "");
                } catch (OutOfMemoryError error) {
                    Native.reply(Native.TOO_LARGE, "");
                }
            }
        }.start();
    }

    static void write(Context context, final File file, final Uri document) {
        final ContentResolver resolver = context.getContentResolver();
        new Thread() {
            @Override
            public void run() {
                int outcome = Native.SAVED;
                try (InputStream input = new FileInputStream(file); OutputStream output = truncate(resolver, document)) {
                    copy(input, output, Long.MAX_VALUE);
                } catch (IOException | RuntimeException error) {
                    outcome = Native.NOT_SAVED;
                }
                file.delete();
                Native.reply(outcome, "");
            }
        }.start();
    }

    /** The mode "w" may leave the end of a longer file in place, but it is the only one that some apps know. */
    private static OutputStream truncate(ContentResolver resolver, Uri document) throws IOException {
        try {
            return resolver.openOutputStream(document, "wt");
        } catch (FileNotFoundException | IllegalArgumentException | UnsupportedOperationException error) {
            return resolver.openOutputStream(document, "w");
        }
    }

    /** Stops and returns false as soon as the input turns out to be longer than {@code mostBytes}. */
    private static boolean copy(InputStream input, OutputStream output, long mostBytes) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long total = 0;
        for (int count = input.read(buffer); count >= 0; count = input.read(buffer)) {
            total += count;
            if (total > mostBytes) {
                return false;
            }
            output.write(buffer, 0, count);
        }
        return true;
    }
}
