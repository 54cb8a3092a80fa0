// Replaces EGL's window surfaces with Mesa's off-screen ones. Those cannot grow, so each is a square that holds
// the screen either way up.
#include "phone.h"

#include <string.h>
#include <time.h>

enum {
    EGL_PBUFFER_BIT = 0x1,
    EGL_SURFACE_TYPE = 0x3033,
    EGL_NONE = 0x3038,
    EGL_HEIGHT = 0x3056,
    EGL_WIDTH = 0x3057,
    EGL_PLATFORM_SURFACELESS = 0x31DD,
    GL_UNSIGNED_BYTE = 0x1401,
    GL_RGBA = 0x1908,
    GL_ARRAY_BUFFER = 0x8892,
    GL_ARRAY_BUFFER_BINDING = 0x8894,
    GL_FRAMEBUFFER_BINDING = 0x8CA6,
    MOST_ATTRIBUTES = 64,
};

static _Atomic int panel_width, panel_height, frames, surfaces;
static _Atomic bool has_drawn;
static _Atomic int64_t due, frame_cpu, swapped_at;
// Where the next frame should be copied to, from the bottom row up.
static void *_Atomic photograph;
// Whether anything will read the pixels that are being drawn.
static bool is_read;

static void *mesa(const char *name) { return dlsym(dlopen("libEGL.so.1", RTLD_NOW), name); }
#define MESA(type, name) ((type(*)())mesa(#name))
#define GL(name) ((int (*)())MESA(void *, eglGetProcAddress)(#name))

HARDWARE(void, fitPanel, jint width, jint height) {
    panel_width = width;
    panel_height = height;
}

HARDWARE(jint, frames) { return frames; }

HARDWARE(jlong, frameCpu) { return frame_cpu; }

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
    int side = panel_width > panel_height ? panel_width : panel_height;
    int size[] = {EGL_WIDTH, side, EGL_HEIGHT, side, EGL_NONE};
    surfaces++;
    return MESA(void *, eglCreatePbufferSurface)(display, config, size);
}

int eglDestroySurface(void *display, void *surface) {
    surfaces -= surface != NULL;
    has_drawn = false;
    return MESA(int, eglDestroySurface)(display, surface);
}

static int64_t cpu_time(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * 1000000000 + time.tv_nsec;
}

// A frame's drawing begins with a clear, so the game's own work is what its thread did from the last swap until then.
static void clear(int buffers) {
    frame_cpu = cpu_time() - swapped_at;
    int off_screen;
    GL(glGetIntegerv)(GL_FRAMEBUFFER_BINDING, &off_screen);
    is_read = photograph || is_queueing || off_screen;
    GL(glClear)(buffers);
}

// Filling triangles in software is most of a test's time, so a frame that nobody looks at gets none.
static void draw(int mode, int count, int type, const void *indices, int instances) {
    GL(glDrawElementsInstanced)(mode, is_read ? count : 0, type, indices, instances);
}

// A phone's GPU reads a frame's vertices up to two frames later, and its driver holds up a write to them until then.
static void write_buffer(int target, intptr_t offset, intptr_t size, const void *data) {
    static int recent[2];
    if (target == GL_ARRAY_BUFFER) {
        int buffer;
        GL(glGetIntegerv)(GL_ARRAY_BUFFER_BINDING, &buffer);
        REQUIRE(buffer != recent[0] && buffer != recent[1], "vertices were overwritten while the GPU might need them");
        recent[0] = recent[1];
        recent[1] = buffer;
    }
    GL(glBufferSubData)(target, offset, size, data);
}

void *eglGetProcAddress(const char *name) {
    return !strcmp(name, "glClear")                   ? clear
           : !strcmp(name, "glBufferSubData")         ? (void *)write_buffer
           : !strcmp(name, "glDrawElementsInstanced") ? (void *)draw
                                                      : MESA(void *, eglGetProcAddress)(name);
}

int eglPresentationTimeANDROID(void *display, void *surface, int64_t nanoseconds) {
    REQUIRE(display && surface, "a frame was given a time while there was no surface");
    due = nanoseconds;
    return true;
}

int eglSwapBuffers(void *display, void *surface) {
    bool is_queued = is_queueing;
    void *pixels = is_queued ? malloc(4 * panel_width * panel_height)
                   : is_read ? atomic_exchange(&photograph, NULL)
                             : NULL;
    if (pixels) {
        GL(glReadPixels)(0, 0, panel_width, panel_height, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    }
    GL(glFinish)();
    REQUIRE(GL(glGetError)() == 0, "the frame made a GL error");
    frames++;
    has_drawn = true;
    int64_t its_time = atomic_exchange(&due, 0);
    if (is_queued) {
        queue_frame(pixels, its_time);
    }
    swapped_at = cpu_time();
    return true;
}
