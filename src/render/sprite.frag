#version 100
precision highp float;

uniform sampler2D page0;
uniform sampler2D page1;

varying vec2 v_uv;
varying vec4 v_white;
varying vec3 v_black;
varying float v_page;

// Leans towards the sharper mipmap, which keeps sumi lines crisp.
const float BIAS = -0.5;

void main() {
    // The page is the same across a triangle, so the branch does not upset the choice of mipmap.
    vec4 texel = vec4(1.0);
    if (v_page < 0.5) {
        texel = texture2D(page0, v_uv, BIAS);
    } else if (v_page < 1.5) {
        texel = texture2D(page1, v_uv, BIAS);
    }
    gl_FragColor = vec4(texel.rgb * v_white.rgb + (texel.a - texel.rgb) * v_black, texel.a * v_white.a);
}
