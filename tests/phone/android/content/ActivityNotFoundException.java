package android.content;

public final class ActivityNotFoundException extends RuntimeException {
    private static final long serialVersionUID = 1;
}
