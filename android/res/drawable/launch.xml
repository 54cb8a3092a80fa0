<?xml version="1.0" encoding="utf-8"?>
<!-- What the window shows until the game's first frame. Android 12 and later draw the same by themselves. -->
<layer-list xmlns:android="http://schemas.android.com/apk/res/android">
    <item android:drawable="@color/night" />
    <item android:drawable="@drawable/splash" android:gravity="center" />
</layer-list>
