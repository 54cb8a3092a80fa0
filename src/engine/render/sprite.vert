#version 100
precision highp float;

attribute vec2 position;
attribute vec2 uv;
attribute vec4 white;
attribute vec4 black_and_channels;

uniform vec2 screen;

varying vec2 v_uv;
varying vec4 v_white;
varying vec3 v_black;
varying float v_page;
varying vec4 v_alpha;
varying vec4 v_brightness;
varying float v_is_colour;
varying float v_burnt;
varying vec2 v_place;

void main() {
    gl_Position = vec4(position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    // miniquad does not normalise integer attributes.
    float page = floor(uv.y / 16384.0);
    v_uv = vec2(uv.x / 65535.0, (uv.y - 16384.0 * page) / 16383.0);
    v_white = white / 255.0;
    v_black = black_and_channels.rgb / 255.0;
    float burnt = floor(black_and_channels.a / 8.0);
    v_burnt = burnt / 31.0;
    // These are the numbers of `Channels`: 0 is colour, 1 and 2 are greys, 3 to 6 are masks, and 7 is untextured.
    float channels = black_and_channels.a - 8.0 * burnt;
    v_page = channels > 6.5 ? 4.0 : page;
    v_is_colour = channels < 0.5 ? 1.0 : 0.0;
    vec4 mask = vec4(equal(vec4(channels), vec4(3.0, 4.0, 5.0, 6.0)));
    vec4 grey = vec4(equal(vec4(channels), vec4(1.0, -1.0, 2.0, -1.0)));
    v_brightness = mask + grey;
    v_alpha = mask + grey.yxwz + vec4(0.0, 0.0, 0.0, v_is_colour);
    v_place = position / screen.x;
}
