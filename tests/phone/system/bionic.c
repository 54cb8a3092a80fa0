// The few functions whose names or types differ between Android's C library and glibc, and the loader.
#include "phone.h"

#include <errno.h>
#include <pthread.h>
#include <unistd.h>

enum { ANDROID_PAGESIZE = 0x27, ANDROID_PAGE_SIZE = 0x28 };

int __xpg_strerror_r(int code, char *text, size_t size);

static void *game;

int *__errno(void) { return &errno; }

int strerror_r(int code, char *text, size_t size) { return __xpg_strerror_r(code, text, size); }

long sysconf(int name) { return name == ANDROID_PAGESIZE || name == ANDROID_PAGE_SIZE ? getpagesize() : -1; }

// Android's attributes are smaller than glibc's, so every thread gets the defaults.
int pthread_attr_init(pthread_attr_t *attributes) { return 0; }
int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }
int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) { return 0; }

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *), void *argument) {
    return HOST(pthread_create)(thread, NULL, run, argument);
}

// No property is set. On arm64, Rust's library reads one to spot a chip whose cores have different features.
int __system_property_get(const char *name, char *value) {
    value[0] = '\0';
    return 0;
}

int __android_log_write(int priority, const char *tag, const char *text) {
    return fprintf(stderr, "logcat %d %s: %s\n", priority, tag, text);
}

// Loads the game's library bound to these stand-ins. System.loadLibrary later finds it already loaded.
HARDWARE(void, bind, jstring path) {
    game = dlopen((*env)->GetStringUTFChars(env, path, NULL), RTLD_NOW | RTLD_DEEPBIND);
    REQUIRE(game, dlerror());
}

HARDWARE(jlong, replayHash, jstring path) {
    uint64_t (*hash)(const char *) = dlsym(game, "onikiri_replay_hash");
    return (jlong)hash((*env)->GetStringUTFChars(env, path, NULL));
}
