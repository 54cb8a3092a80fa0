package android.view;

import android.os.Build;

public class Surface {
    public static float frameRate;
    public boolean exists;

    public boolean isValid() { return exists; }

    public void setFrameRate(float rate, int compatibility) {
        Build.require(30);
        if (!exists) {
            throw new IllegalStateException("the surface has been released");
        }
        frameRate = rate;
    }
}
