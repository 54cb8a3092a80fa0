<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Game" parent="Game28">
        <item name="android:windowSplashScreenAnimatedIcon">@drawable/splash</item>
        <item name="android:windowSplashScreenBackground">@color/night</item>
    </style>
</resources>
