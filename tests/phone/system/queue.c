// Android's queue of frames, on the test's clock. A frame waits for the GPU and for those before it, is taken by the
// compositor at one refresh, and reaches the screen at the next. The game draws only when the test lets it.
#include "phone.h"

#include <string.h>
#include <unistd.h>

// A surface has three buffers, and the compositor holds one.
enum { ROOM = 2 };

typedef struct {
    void *pixels;
    int64_t drawn_at, ready_at, due;
} Frame;

_Atomic bool is_queueing;
static _Atomic bool is_game_held;
static _Atomic int gpu_milliseconds;
static Frame queue[ROOM + 1], composited, shown;
static int queued;
static int64_t gpu_free_at;

void queue_frame(void *pixels, int64_t due) {
    int64_t now = uptime_in_milliseconds;
    gpu_free_at = (gpu_free_at > now ? gpu_free_at : now) + gpu_milliseconds;
    queue[queued++] = (Frame){pixels, now, gpu_free_at, due / 1000000};
    for (is_game_held = true; is_game_held && is_queueing;) {
        usleep(100);
    }
}

static bool can_be_shown(const Frame *frame, int64_t next_refresh) {
    return frame->ready_at <= uptime_in_milliseconds && frame->due <= next_refresh;
}

static Frame take_the_first(void) {
    Frame first = queue[0];
    memmove(queue, queue + 1, --queued * sizeof(Frame));
    return first;
}

HARDWARE(void, queueFrames, jboolean is_wanted) { is_queueing = is_wanted; }

HARDWARE(void, refresh, jlong next_refresh) {
    if (composited.pixels) {
        free(shown.pixels);
        shown = composited;
        composited.pixels = NULL;
    }
    // Android skips a frame only if it was given a time, and the next one is due as well.
    while (queued > 1 && queue[0].due && can_be_shown(&queue[1], next_refresh)) {
        free(take_the_first().pixels);
    }
    if (queued && can_be_shown(&queue[0], next_refresh)) {
        composited = take_the_first();
    }
}

HARDWARE(jboolean, drawIfThereIsRoom, jint milliseconds) {
    if (is_game_held && queued >= ROOM) {
        return false;
    }
    gpu_milliseconds = milliseconds;
    for (is_game_held = false; !is_game_held;) {
        usleep(100);
    }
    return true;
}

HARDWARE(jlong, shownFrameDrawnAt) { return shown.drawn_at; }

HARDWARE(void, copyShownFrame, jobject buffer) {
    REQUIRE(shown.pixels, "no frame has reached the screen yet");
    memcpy((*env)->GetDirectBufferAddress(env, buffer), shown.pixels, (*env)->GetDirectBufferCapacity(env, buffer));
}
