#version 100
precision highp float;

uniform sampler2D page0;
uniform sampler2D page1;
uniform sampler2D page2;
uniform sampler2D glyph_page;

varying vec2 v_uv;
varying vec4 v_white;
varying vec3 v_black;
varying float v_page;
// These pick the channels that hold a sprite's alpha and, unless it is in colour, its brightness.
varying vec4 v_alpha;
varying vec4 v_brightness;
varying float v_is_colour;
varying float v_burnt;
varying vec2 v_place;

// Leans towards the sharper mipmap, which keeps sumi lines crisp.
const float BIAS = -0.5;

// Blotches across the screen, the width of the glowing edge, and how far brightness outweighs the noise.
const float GRAIN = 46.0;
const float EDGE = 0.13;
const float BRIGHTNESS = 0.45;
const vec3 EMBER = vec3(0.9, 0.27, 0.18);
const vec3 FLAME = vec3(1.0, 0.93, 0.55);

// Triangle waves that bend each other. From 0 to 1, and cheap enough for any phone.
float noise(vec2 place) {
    vec2 bent = place + abs(fract(place.yx * vec2(1.31, 0.83) + place * 0.37) - 0.5) * 1.4;
    vec2 waves = abs(fract(bent) - 0.5);
    return waves.x + waves.y;
}

// Each texel holds out until the fire passes its threshold, so dark ink goes first.
vec4 burn(vec4 colour) {
    float brightness = dot(colour.rgb, vec3(0.3, 0.59, 0.11)) / max(colour.a, 0.01);
    float left = mix(noise(v_place * GRAIN), brightness, BRIGHTNESS) + EDGE - v_burnt * (1.0 + EDGE);
    vec3 glow = mix(FLAME, EMBER, clamp(left / EDGE, 0.0, 1.0)) * colour.a;
    return vec4(mix(glow, colour.rgb, smoothstep(0.7 * EDGE, EDGE, left)), colour.a) * smoothstep(0.0, 0.02, left);
}

void main() {
    // The page is the same across a triangle, so the branch does not upset the choice of mipmap.
    vec4 texel = vec4(1.0);
    if (v_page < 0.5) {
        texel = texture2D(page0, v_uv, BIAS);
    } else if (v_page < 1.5) {
        texel = texture2D(page1, v_uv, BIAS);
    } else if (v_page < 2.5) {
        texel = texture2D(page2, v_uv, BIAS);
    } else if (v_page < 3.5) {
        texel = texture2D(glyph_page, v_uv);
    }
    if (v_page < 3.5) {
        texel = vec4(texel.rgb * v_is_colour + dot(texel, v_brightness), dot(texel, v_alpha));
    }
    vec4 colour = vec4(texel.rgb * v_white.rgb + (texel.a - texel.rgb) * v_black, texel.a * v_white.a);
    if (v_burnt > 0.0) {
        colour = burn(colour);
    }
    gl_FragColor = colour;
}
