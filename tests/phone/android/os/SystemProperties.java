package android.os;

/** cpal asks it for the mixer's number of bursts. */
public class SystemProperties {
    public static String get(String name, String otherwise) { return otherwise; }
}
