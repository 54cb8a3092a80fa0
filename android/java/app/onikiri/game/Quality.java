package app.onikiri.game;

/** How much drawing is asked of the phone. One that misses frames steps down this list, until the process ends. */
enum Quality {
    /** A faster display costs battery and shows little more. Some report their rate as a little over. */
    FULL(121, 1),
    SIXTY_HERTZ(61, 1),
    /** The display's own hardware stretches the smaller picture. */
    HALF_THE_PIXELS(61, 0.7f);

    final float fastestRefresh;
    /** The surface's width and height, as a share of the view's. */
    final float scale;

    Quality(float fastestRefresh, float scale) {
        this.fastestRefresh = fastestRefresh;
        this.scale = scale;
    }

    /** Returns the next step that would help a display that is refreshing at this rate. */
    Quality lower(float refreshRate) {
        return this == FULL && refreshRate > SIXTY_HERTZ.fastestRefresh ? SIXTY_HERTZ : HALF_THE_PIXELS;
    }
}
