// Replaces EGL's window surfaces with Mesa's off-screen ones. Those cannot grow, so each is the size of the screen.
#include "phone.h"

#include <unistd.h>

enum {
    EGL_PBUFFER_BIT = 0x1,
    EGL_SURFACE_TYPE = 0x3033,
    EGL_NONE = 0x3038,
    EGL_HEIGHT = 0x3056,
    EGL_WIDTH = 0x3057,
    EGL_PLATFORM_SURFACELESS = 0x31DD,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_RGBA = 0x1908,
    MOST_ATTRIBUTES = 64,
};

static _Atomic int panel_width, panel_height, frames, surfaces;
static _Atomic bool has_drawn;
static _Atomic int64_t due;
// Where the next frame should be copied to, from the bottom row up.
static void *_Atomic photograph;

static void *mesa(const char *name) { return dlsym(dlopen("libEGL.so.1", RTLD_NOW), name); }
#define MESA(type, name) ((type(*)())mesa(#name))

HARDWARE(void, fitPanel, jint width, jint height) {
    panel_width = width;
    panel_height = height;
}

HARDWARE(jint, frames) { return frames; }

HARDWARE(jint, surfaces) { return surfaces; }

HARDWARE(jboolean, hasDrawnOnTheSurface) { return has_drawn; }

HARDWARE(void, photograph, jobject buffer) { photograph = (*env)->GetDirectBufferAddress(env, buffer); }

void *ANativeWindow_fromSurface(JNIEnv *env, jobject surface) { return malloc(1); }

void ANativeWindow_release(void *window) { free(window); }

void *eglGetDisplay(void *native) { return MESA(void *, eglGetPlatformDisplay)(EGL_PLATFORM_SURFACELESS, NULL, NULL); }

int eglChooseConfig(void *display, const int *asked, void *configs, int room, int *count) {
    int attributes[MOST_ATTRIBUTES], index = 0;
    for (; asked[index] != EGL_NONE; index += 2) {
        attributes[index] = asked[index];
        attributes[index + 1] = asked[index] == EGL_SURFACE_TYPE ? EGL_PBUFFER_BIT : asked[index + 1];
    }
    attributes[index] = EGL_NONE;
    return MESA(int, eglChooseConfig)(display, attributes, configs, room, count);
}

void *eglCreateWindowSurface(void *display, void *config, void *window, const int *attributes) {
    int size[] = {EGL_WIDTH, panel_width, EGL_HEIGHT, panel_height, EGL_NONE};
    surfaces++;
    return MESA(void *, eglCreatePbufferSurface)(display, config, size);
}

int eglDestroySurface(void *display, void *surface) {
    surfaces -= surface != NULL;
    has_drawn = false;
    return MESA(int, eglDestroySurface)(display, surface);
}

int eglPresentationTimeANDROID(void *display, void *surface, int64_t nanoseconds) {
    REQUIRE(display && surface, "a frame was given a time while there was no surface");
    due = nanoseconds;
    return true;
}

int eglSwapBuffers(void *display, void *surface) {
    void *(*find)(const char *) = mesa("eglGetProcAddress");
    void (*read_pixels)(int, int, int, int, int, int, void *) = find("glReadPixels");
    void (*finish)(void) = find("glFinish");
    int (*error)(void) = find("glGetError");
    bool is_queued = is_queueing;
    void *pixels = is_queued ? malloc(4 * panel_width * panel_height) : atomic_exchange(&photograph, NULL);
    if (pixels) {
        read_pixels(0, 0, panel_width, panel_height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
    finish();
    REQUIRE(error() == 0, "the frame made a GL error");
    frames++;
    has_drawn = true;
    int64_t its_time = atomic_exchange(&due, 0);
    if (is_queued) {
        queue_frame(pixels, its_time);
    }
    return true;
}
