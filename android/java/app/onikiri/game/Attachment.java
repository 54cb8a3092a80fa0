package app.onikiri.game;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A file that the game has made, to be shared or saved. */
final class Attachment {
    final String name;
    final String type;
    private final byte[] bytes;

    Attachment(String name, String type, byte[] bytes) {
        this.name = name;
        this.type = type;
        this.bytes = bytes;
    }

    void writeTo(File file) throws IOException {
        try (OutputStream output = new FileOutputStream(file)) {
            output.write(bytes);
        }
    }
}
