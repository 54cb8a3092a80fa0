#version 100
precision highp float;

attribute vec2 position;
attribute vec2 uv;
attribute vec4 white;
attribute vec4 black_and_page;

uniform vec2 screen;

varying vec2 v_uv;
varying vec4 v_white;
varying vec3 v_black;
varying float v_page;
varying float v_burnt;
varying vec2 v_place;

void main() {
    gl_Position = vec4(position / screen * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    // miniquad does not normalise integer attributes.
    v_uv = uv / 65535.0;
    v_white = white / 255.0;
    v_black = black_and_page.rgb / 255.0;
    float burnt = floor(black_and_page.a / 4.0);
    v_page = black_and_page.a - 4.0 * burnt;
    v_burnt = burnt / 63.0;
    v_place = position / screen.x;
}
