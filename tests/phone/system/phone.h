// Stand-ins for Android's native libraries. The game's library is bound to these first, and to glibc and Mesa for the
// rest. The JVM never sees them.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <jni.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// Finds the host system's own version of a function that a stand-in replaces.
#define HOST(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

// Defines a method of android.app.Hardware.
#define HARDWARE(type, name, ...) JNIEXPORT type Java_android_app_Hardware_##name(JNIEnv *env, jclass class, ##__VA_ARGS__)

// Ends the test on a fault that would crash or hang a real phone.
#define REQUIRE(condition, fault) ((condition) ? (void)0 : (fprintf(stderr, "phone: %s\n", fault), _Exit(3)))

extern _Atomic int64_t uptime_in_milliseconds;

// Takes from the game the sound that a delayed device is due by now.
void play_up_to_now(void);

// Whether frames go through the queue in queue.c. Otherwise each is on the screen as soon as it is drawn.
extern _Atomic bool is_queueing;

// Takes a frame's pixels, and the nanosecond at which it is due or else zero. It returns when the next may be drawn.
void queue_frame(void *pixels, int64_t due);
