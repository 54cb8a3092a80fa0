package android.content;

import android.net.Uri;
import android.os.Looper;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** Other apps' documents. The path of each one's address is that of a file. */
public final class ContentResolver {
    public InputStream openInputStream(Uri document) throws FileNotFoundException { return new FileInputStream(fileOf(document)); }

    public OutputStream openOutputStream(Uri document, String mode) throws FileNotFoundException {
        return new FileOutputStream(fileOf(document), !mode.contains("t"));
    }

    private static File fileOf(Uri document) {
        if (Looper.getMainLooper().isCurrentThread()) {
            throw new AssertionError("a document was opened on the UI thread");
        }
        return new File(document.getPath());
    }
}
