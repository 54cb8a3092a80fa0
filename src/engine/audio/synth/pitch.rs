//! Notes in hertz, for sound effects that keep to the music's scale.

pub const D3: f32 = 146.83;
pub const A3: f32 = 220.0;
pub const C5: f32 = 523.25;
pub const D5: f32 = 587.33;
pub const G5: f32 = 783.99;
pub const A5: f32 = 880.0;
pub const C6: f32 = 1046.5;
pub const D6: f32 = 1174.66;
pub const A6: f32 = 1760.0;
pub const D7: f32 = 2349.32;
