package android.os;

public class Build {
    public static class VERSION {
        public static int SDK_INT;
    }

    /** Stands for the method's absence from an older Android. */
    public static void require(int level) {
        if (VERSION.SDK_INT < level) {
            throw new NoSuchMethodError("it came with API level " + level);
        }
    }
}
