package android.view;

public final class KeyEvent extends InputEvent {
    private final boolean isDown;
    private final int code;
    private final int scanCode;

    /** A key or a pad's button that moved `late` milliseconds ago. */
    public KeyEvent(String device, String what, int code, int scanCode, int late) {
        source = device.equals("pad") ? GAMEPAD | KEYBOARD : KEYBOARD;
        isDown = what.equals("down");
        this.code = code;
        this.scanCode = scanCode;
        time -= late;
    }

    public static boolean isGamepadButton(int code) { return code >= 96 && code <= 110; }

    public int getAction() { return isDown ? 0 : 1; }

    public int getKeyCode() { return code; }

    public int getScanCode() { return scanCode; }

    public int getRepeatCount() { return 0; }

    public boolean isCtrlPressed() { return false; }

    public boolean isAltPressed() { return false; }

    public boolean isMetaPressed() { return false; }
}
