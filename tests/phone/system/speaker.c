// Stands in for AAudio with a thread that asks for stereo samples as a device would, and records the loudest.
// A device that has a delay keeps to the test's clock instead, and notes when each sound reaches the ear.
#include "phone.h"

#include <math.h>
#include <pthread.h>
#include <unistd.h>

enum {
    FORMAT_FLOAT = 2,
    MODE_LOW_LATENCY = 12,
    ERROR_INVALID_STATE = -895,
    ERROR_DISCONNECTED = -899,
    RATE = 44100,
    BURST = 441,
    CAPACITY = 8 * BURST,
    // A sound begins when the level rises after this many milliseconds of quiet.
    QUIET = 100,
};

typedef struct Stream Stream;
typedef int (*Fill)(Stream *stream, void *owner, float *samples, int frames);
typedef void (*Fail)(Stream *stream, void *owner, int error);

// A builder is a stream that has not been opened.
struct Stream {
    Fill fill;
    Fail fail;
    void *fill_owner, *fail_owner;
    int mode, device, delay;
    int64_t started_at, frames_written;
    _Atomic bool is_running;
    pthread_t thread;
};

// A stream is tied to the device that it was opened on.
static _Atomic int current_device, open_streams, buffer_frames, underruns;
static _Atomic bool is_low_latency;
static _Atomic float peak;

static _Atomic int next_delay;
static _Atomic int64_t last_onset;
// The running stream, if it has a delay.
static Stream *_Atomic delayed;
static pthread_mutex_t delayed_lock = PTHREAD_MUTEX_INITIALIZER;

HARDWARE(void, changeSoundDevice, jint delay) {
    next_delay = delay;
    current_device++;
    peak = 0;
}

HARDWARE(jint, openStreams) { return open_streams; }

HARDWARE(jboolean, isLowLatency) { return is_low_latency; }

HARDWARE(jint, bufferedBursts) { return buffer_frames / BURST; }

HARDWARE(void, underrun) { underruns++; }

HARDWARE(jfloat, takePeak) { return atomic_exchange(&peak, 0); }

HARDWARE(jboolean, isDelayed) { return delayed != NULL; }

HARDWARE(jlong, lastOnset) { return last_onset; }

static int64_t time_of_next_frame(const Stream *stream) {
    return stream->started_at + stream->frames_written * 1000 / RATE;
}

static _Thread_local bool is_in_a_callback;

static void fill(Stream *stream, float *samples, int frames) {
    is_in_a_callback = true;
    stream->fill(stream, stream->fill_owner, samples, frames);
    is_in_a_callback = false;
}

static void listen_to(Stream *stream) {
    static int64_t loud_at;
    float samples[2 * BURST];
    fill(stream, samples, BURST);
    for (int frame = 0; frame < BURST; frame++, stream->frames_written++) {
        if (fabsf(samples[2 * frame]) > 0.03f) {
            int64_t heard_at = time_of_next_frame(stream) + stream->delay;
            last_onset = heard_at > loud_at + QUIET ? heard_at : last_onset;
            loud_at = heard_at;
        }
    }
}

void play_up_to_now(void) {
    pthread_mutex_lock(&delayed_lock);
    while (delayed && time_of_next_frame(delayed) <= uptime_in_milliseconds) {
        listen_to(delayed);
    }
    pthread_mutex_unlock(&delayed_lock);
}

// Asks for no samples, so that the game knows the stream is alive while the test's clock stands still.
static void keep_alive(Stream *stream) {
    pthread_mutex_lock(&delayed_lock);
    float samples[2];
    stream->started_at = delayed ? stream->started_at : uptime_in_milliseconds;
    delayed = stream;
    fill(stream, samples, 0);
    pthread_mutex_unlock(&delayed_lock);
}

static void *play(void *argument) {
    Stream *stream = argument;
    float samples[2 * BURST];
    while (stream->is_running && stream->device == current_device) {
        if (stream->delay) {
            keep_alive(stream);
            usleep(100000);
            continue;
        }
        fill(stream, samples, BURST);
        for (int index = 0; index < 2 * BURST && stream->device == current_device; index++) {
            REQUIRE(fabsf(samples[index]) < 1, "a sample is clipped or not a number");
            if (fabsf(samples[index]) > peak) {
                peak = fabsf(samples[index]);
            }
        }
        usleep(BURST * 1000000L / RATE);
    }
    pthread_mutex_lock(&delayed_lock);
    delayed = NULL;
    pthread_mutex_unlock(&delayed_lock);
    if (stream->is_running) {
        stream->fail(stream, stream->fail_owner, ERROR_DISCONNECTED);
    }
    return NULL;
}

int AAudio_createStreamBuilder(Stream **builder) {
    *builder = calloc(1, sizeof(Stream));
    return 0;
}

int AAudioStreamBuilder_delete(Stream *builder) {
    free(builder);
    return 0;
}

void AAudioStreamBuilder_setPerformanceMode(Stream *builder, int mode) { builder->mode = mode; }
void AAudioStreamBuilder_setChannelCount(Stream *builder, int count) { REQUIRE(count == 2, "the stream is not stereo"); }
void AAudioStreamBuilder_setFormat(Stream *builder, int format) { REQUIRE(format == FORMAT_FLOAT, "it is not floats"); }

void AAudioStreamBuilder_setDataCallback(Stream *builder, Fill fill, void *owner) {
    builder->fill = fill;
    builder->fill_owner = owner;
}

void AAudioStreamBuilder_setErrorCallback(Stream *builder, Fail fail, void *owner) {
    builder->fail = fail;
    builder->fail_owner = owner;
}

int AAudioStreamBuilder_openStream(Stream *builder, Stream **stream) {
    builder->device = current_device;
    builder->delay = next_delay;
    *stream = malloc(sizeof(Stream));
    **stream = *builder;
    is_low_latency = builder->mode == MODE_LOW_LATENCY;
    buffer_frames = CAPACITY;
    underruns = 0;
    open_streams++;
    return 0;
}

int AAudioStream_requestStart(Stream *stream) {
    stream->is_running = true;
    return pthread_create(&stream->thread, NULL, play, stream);
}

int AAudioStream_requestPause(Stream *stream) {
    if (atomic_exchange(&stream->is_running, false)) {
        REQUIRE(!pthread_equal(pthread_self(), stream->thread), "a stream was paused from its own callback");
        pthread_join(stream->thread, NULL);
    }
    return 0;
}

int AAudioStream_close(Stream *stream) {
    REQUIRE(!stream->is_running, "a running stream was closed, and its callback may come after it is freed");
    free(stream);
    open_streams--;
    return 0;
}

int AAudioStream_setBufferSizeInFrames(Stream *stream, int frames) {
    return buffer_frames = frames < CAPACITY ? frames : CAPACITY;
}

int AAudioStream_getSampleRate(Stream *stream) { return RATE; }
int AAudioStream_getFramesPerBurst(Stream *stream) { return BURST; }
int AAudioStream_getBufferSizeInFrames(Stream *stream) { return buffer_frames; }
int AAudioStream_getXRunCount(Stream *stream) { return underruns; }
int64_t AAudioStream_getFramesWritten(Stream *stream) { return stream->frames_written; }

int AAudioStream_getTimestamp(Stream *stream, int clock, int64_t *frame, int64_t *time) {
    REQUIRE(!is_in_a_callback, "a timestamp was asked for in the callback, which can crash Android 10");
    *frame = 0;
    *time = (stream->started_at + stream->delay) * 1000000;
    return stream->frames_written ? 0 : ERROR_INVALID_STATE;
}
