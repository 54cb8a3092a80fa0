package android.view;

import android.os.Build;

public class Surface {
    public static float frameRate;

    public void setFrameRate(float rate, int compatibility) {
        Build.require(30);
        frameRate = rate;
    }
}
