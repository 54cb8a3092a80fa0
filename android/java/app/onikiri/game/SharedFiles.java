package app.onikiri.game;

import android.content.ClipData;
import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.content.Intent;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URLConnection;
import java.util.ArrayList;
import java.util.List;

/** Lets the app that the player picks in the share sheet read the files of the latest share, and nothing else. */
public final class SharedFiles extends ContentProvider {
    /** Replaces the last share's files, and returns the intent that sends these with the text. */
    static Intent offer(Context context, String text, List<Attachment> attachments) throws IOException {
        for (File old : files(context)) {
            old.delete();
        }
        folder(context).mkdirs();
        Intent intent = new Intent(attachments.size() > 1 ? Intent.ACTION_SEND_MULTIPLE : Intent.ACTION_SEND);
        intent.putExtra(Intent.EXTRA_TEXT, text);
        if (attachments.isEmpty()) {
            return intent.setType("text/plain");
        }
        ArrayList<Uri> addresses = new ArrayList<>();
        String[] types = new String[attachments.size()];
        for (Attachment attachment : attachments) {
            File file = new File(folder(context), attachment.name);
            attachment.writeTo(file);
            types[addresses.size()] = attachment.type;
            addresses.add(addressOf(context, file));
        }
        // The right to read is granted for the addresses in the clip, and not for those in the extras.
        ClipData clip = new ClipData(null, types, new ClipData.Item(addresses.get(0)));
        for (Uri address : addresses.subList(1, addresses.size())) {
            clip.addItem(new ClipData.Item(address));
        }
        intent.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION).setClipData(clip);
        return addresses.size() == 1
                ? intent.setType(types[0]).putExtra(Intent.EXTRA_STREAM, addresses.get(0))
                : intent.setType("*/*").putParcelableArrayListExtra(Intent.EXTRA_STREAM, addresses);
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        File file = find(address);
        if (file == null || !mode.equals("r")) {
            throw new FileNotFoundException(address + " cannot be opened in the mode " + mode);
        }
        return ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY);
    }

    @Override
    public String getType(Uri address) {
        File file = find(address);
        return file == null ? null : URLConnection.guessContentTypeFromName(file.getName());
    }

    /** A column that is not known is null, because some apps ask for those of the media store. */
    @Override
    public Cursor query(Uri address, String[] wanted, String selection, String[] arguments, String order) {
        String[] columns = wanted != null ? wanted : new String[] {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        MatrixCursor cursor = new MatrixCursor(columns);
        File file = find(address);
        if (file != null) {
            cursor.newRow().add(OpenableColumns.DISPLAY_NAME, file.getName()).add(OpenableColumns.SIZE, file.length());
        }
        return cursor;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        return null;
    }

    @Override
    public int update(Uri address, ContentValues values, String selection, String[] arguments) {
        return 0;
    }

    @Override
    public int delete(Uri address, String selection, String[] arguments) {
        return 0;
    }

    /** An address is only ever compared, and never made into a path, so it cannot lead out of the folder. */
    private File find(Uri address) {
        for (File file : files(getContext())) {
            if (addressOf(getContext(), file).getPath().equals(address.getPath())) {
                return file;
            }
        }
        return null;
    }

    /** The time keeps an app from reading a later file of the same name, or showing its thumbnail of an earlier one. */
    private static Uri addressOf(Context context, File file) {
        return Uri.parse("content://" + context.getPackageName() + ".files/" + file.lastModified() + "/" + Uri.encode(file.getName()));
    }

    private static File[] files(Context context) {
        File[] files = folder(context).listFiles();
        return files == null ? new File[0] : files;
    }

    private static File folder(Context context) {
        return new File(context.getCacheDir(), "shared");
    }
}
