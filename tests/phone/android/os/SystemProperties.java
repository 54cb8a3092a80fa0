package android.os;

/** cpal reads the audio mixer's number of bursts from this class. */
public class SystemProperties {
    public static String get(String name, String otherwise) { return otherwise; }
}
