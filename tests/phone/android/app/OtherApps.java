package android.app;

import android.content.ClipData;
import android.content.ContentProvider;
import android.content.Context;
import android.content.Intent;
import android.database.MatrixCursor;
import android.net.Uri;
import java.io.FileNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Scanner;

/** The rest of the phone: a chat app, the share sheet, the file picker and the keyboard. */
final class OtherApps {
    private static final String SEND = "android.intent.action.SEND";
    private static final String TEXT = "android.intent.extra.TEXT";
    private static final String STREAM = "android.intent.extra.STREAM";
    private static final int GRANT_READ = 1;
    private static final int RESULT_OK = -1;

    private final Lifecycle lifecycle;

    OtherApps(Lifecycle lifecycle) {
        this.lifecycle = lifecycle;
    }

    /** What is in front of the game: "keyboard", the last word of an intent's action, or nothing. */
    String front() {
        Intent started = lifecycle.activity == null ? null : lifecycle.activity.started;
        return AlertDialog.showsTheKeyboard() ? "keyboard" : started == null ? "" : started.getAction().replaceAll(".*\\.", "");
    }

    /** Returns the answer. The order's one argument is a file, except for `type` and `view`. */
    String obey(String order, Scanner words) throws Exception {
        String argument = words.nextLine().strip();
        Path file = Path.of(order.equals("type") ? "" : argument).toAbsolutePath();
        switch (order) {
            case "copy": Context.CLIPBOARD.clip = new ClipData(null, null, new ClipData.Item(Files.readString(file))); break;
            case "send_text": lifecycle.open(new Intent(SEND).setType("text/plain").putExtra(TEXT, Files.readString(file))); break;
            case "send_file": lifecycle.open(new Intent(SEND).setType("text/plain").putExtra(STREAM, document(file))); break;
            case "send_caption":
                Intent picture = new Intent(SEND).setType("image/png").putExtra(STREAM, document(file.resolveSibling("photo.png")));
                lifecycle.open(picture.putExtra(TEXT, Files.readString(file)));
                break;
            case "view":
                Intent view = new Intent("android.intent.action.VIEW");
                view.data = Uri.parse(argument);
                lifecycle.open(view);
                break;
            case "accept": return accept(file);
            case "pick": return pick(file);
            case "type": AlertDialog.shown.field.enter(argument); break;
            default: throw new IllegalArgumentException(order);
        }
        return "";
    }

    /** Takes a share as a chat app does. Writes its files and its `message` to a folder, and returns the files' types. */
    private String accept(Path folder) throws Exception {
        Intent share = takeStarted().getParcelableExtra("android.intent.extra.INTENT");
        Files.writeString(Files.createDirectories(folder).resolve("message"), share.getCharSequenceExtra(TEXT));
        Object stream = share.extras.get(STREAM);
        List<?> addresses = stream == null ? List.of() : share.getAction().equals(SEND) ? List.of(stream) : (List<?>) stream;
        ContentProvider provider = (ContentProvider) Class.forName("app.onikiri.game.SharedFiles").getConstructor().newInstance();
        StringBuilder types = new StringBuilder();
        for (Object each : addresses) {
            Uri address = (Uri) each;
            require(address.getAuthority().equals("app.onikiri.game.files"), "the manifest has no such provider");
            require((share.getFlags() & GRANT_READ) != 0 && share.clip.items.stream().anyMatch(item -> item.getUri() == address),
                    "the right to read the file was not granted");
            Map<String, Object> row = ((MatrixCursor) provider.query(address, null, null, null, null)).row;
            Path copy = Files.copy(provider.openFile(address, "r").file.toPath(), folder.resolve((String) row.get("_display_name")));
            require(row.get("_size").equals(Files.size(copy)), "the size is wrong");
            require(refuses(provider, address, "w"), "the file can be written");
            require(refuses(provider, Uri.parse(address + "/../../../profile.json"), "r"), "another file can be read");
            types.append(provider.getType(address)).append(' ');
        }
        lifecycle.open();
        return types.toString().strip();
    }

    /** Chooses a file in the picker, and returns the name that the game suggested. */
    private String pick(Path file) throws Exception {
        Intent picker = takeStarted();
        require(picker.categories.contains("android.intent.category.OPENABLE") && picker.getType() != null, "no picker matches");
        Intent chosen = new Intent(null);
        chosen.data = document(file);
        lifecycle.activity.onActivityResult(lifecycle.activity.request, RESULT_OK, chosen);
        lifecycle.open();
        return (String) picker.extras.getOrDefault("android.intent.extra.TITLE", "");
    }

    /** The Activity that the game has started covers it. */
    private Intent takeStarted() {
        Intent started = lifecycle.activity.started;
        lifecycle.activity.started = null;
        lifecycle.goHome();
        return started;
    }

    private static Uri document(Path file) { return Uri.parse("content://documents" + file.toUri().getRawPath()); }

    private static boolean refuses(ContentProvider provider, Uri address, String mode) {
        try {
            return provider.openFile(address, mode) == null;
        } catch (FileNotFoundException refusal) {
            return true;
        }
    }

    private static void require(boolean isSo, String fault) {
        if (!isSo) {
            throw new IllegalStateException(fault);
        }
    }
}
