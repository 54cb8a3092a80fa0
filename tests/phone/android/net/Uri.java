package android.net;

import android.os.Parcelable;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

public final class Uri implements Parcelable {
    private final URI address;

    private Uri(URI address) { this.address = address; }

    public static Uri parse(String text) { return new Uri(URI.create(text)); }

    public static String encode(String text) { return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20"); }

    public String getScheme() { return address.getScheme(); }

    public String getAuthority() { return address.getAuthority(); }

    public String getPath() { return address.getPath(); }

    @Override
    public String toString() { return address.toString(); }
}
