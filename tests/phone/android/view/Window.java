package android.view;

public class Window {
    public int softInputMode;
    private final View decor = new View();
    private int displayMode;

    public View getDecorView() { return decor; }

    public void setSoftInputMode(int mode) { softInputMode = mode; }

    /** A change to the returned attributes has no effect until they are passed to `setAttributes`. */
    public WindowManager.LayoutParams getAttributes() {
        WindowManager.LayoutParams attributes = new WindowManager.LayoutParams();
        attributes.preferredDisplayModeId = displayMode;
        return attributes;
    }

    public void setAttributes(WindowManager.LayoutParams attributes) {
        displayMode = attributes.preferredDisplayModeId;
        Display.choose(displayMode);
    }
}
