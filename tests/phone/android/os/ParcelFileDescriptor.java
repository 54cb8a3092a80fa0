package android.os;

import java.io.File;

public final class ParcelFileDescriptor {
    public File file;

    public static ParcelFileDescriptor open(File file, int mode) {
        ParcelFileDescriptor descriptor = new ParcelFileDescriptor();
        descriptor.file = file;
        return descriptor;
    }
}
