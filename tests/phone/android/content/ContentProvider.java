package android.content;

import android.database.Cursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import java.io.FileNotFoundException;

public abstract class ContentProvider {
    public final Context getContext() { return new Context(); }

    public abstract ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException;

    public abstract String getType(Uri address);

    public abstract Cursor query(Uri address, String[] columns, String selection, String[] arguments, String order);
}
