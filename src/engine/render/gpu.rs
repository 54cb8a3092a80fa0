use glam::{UVec2, Vec2};
use miniquad::{
    BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType, BufferUsage, Equation,
    FilterMode, MipmapFilterMode, PassAction, Pipeline, PipelineParams, RenderPass, RenderingBackend, ShaderError,
    ShaderMeta, ShaderSource, TextureId, TextureParams, UniformBlockLayout, UniformDesc, UniformType, UniformsSource,
    VertexAttribute, VertexFormat,
};

use super::{GLYPH_PAGE_SIZE, MAX_PAGES, Page, Patch, Picture, Quads, Vertex};

/// The letterbox is the darkest colour of the palette.
const LETTERBOX: [f32; 3] = [0.07, 0.055, 0.094];

/// A page of an atlas, wherever its pixels are kept.
pub trait Upload {
    /// Makes a texture with these parameters, at the page's own size.
    fn upload(self, gl: &mut dyn RenderingBackend, params: TextureParams) -> TextureId;
}

impl Upload for Page {
    fn upload(self, gl: &mut dyn RenderingBackend, params: TextureParams) -> TextureId {
        let Self { width, height, pixels } = self;
        gl.new_texture_from_data_and_format(&pixels, TextureParams { width, height, ..params })
    }
}

pub struct Renderer {
    gl: Box<dyn RenderingBackend>,
    pipeline: Pipeline,
    /// Draw calls take turns among these. A tiled GPU reads a frame's vertices up to two frames later, and writing to
    /// a buffer before then makes the driver wait for it.
    vertices: [BufferId; 3],
    indices: BufferId,
    /// The glyph cache's page comes last.
    pages: [TextureId; MAX_PAGES + 1],
}

impl Renderer {
    /// The window's GL context must be current.
    pub fn new() -> Result<Self, ShaderError> {
        let mut gl = miniquad::window::new_rendering_backend();
        let source = ShaderSource::Glsl { vertex: include_str!("sprite.vert"), fragment: include_str!("sprite.frag") };
        let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("screen", UniformType::Float2)] };
        let shader = gl.new_shader(
            source,
            ShaderMeta { uniforms, images: ["page0", "page1", "page2", "glyph_page"].map(Into::into).into() },
        )?;
        let attributes = [
            VertexAttribute::new("position", VertexFormat::Float2),
            VertexAttribute::new("uv", VertexFormat::Short2),
            VertexAttribute::new("white", VertexFormat::Byte4),
            VertexAttribute::new("black_and_channels", VertexFormat::Byte4),
        ];
        let over =
            BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha));
        let params = PipelineParams { color_blend: Some(over), ..Default::default() };
        let pipeline = gl.new_pipeline(&[BufferLayout::default()], &attributes, shader, params);

        let room = || BufferSource::empty::<[Vertex; 4]>(Quads::PER_DRAW);
        let vertices = [(); _].map(|()| gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, room()));
        let order: Vec<u16> = (0..=u16::MAX).step_by(4).flat_map(|at| [0, 1, 2, 0, 2, 3].map(|i| at + i)).collect();
        let indices = gl.new_buffer(BufferType::IndexBuffer, BufferUsage::Immutable, BufferSource::slice(&order));
        let pages = [(); _].map(|()| upload(&mut *gl, None::<Page>));
        Ok(Self { gl, pipeline, vertices, indices, pages })
    }

    /// Takes a new atlas's pages, and empties the glyph cache's. To keep the peak of memory down, the old textures go
    /// first, each page is freed once it is uploaded, and the mipmaps come last.
    pub fn replace_pages(&mut self, pages: Vec<impl Upload>) {
        self.pages.iter().for_each(|&texture| self.gl.delete_texture(texture));
        let mut pages = pages.into_iter();
        self.pages = [(); _].map(|()| upload(&mut *self.gl, pages.next()));
        for &texture in &self.pages[..MAX_PAGES] {
            self.gl.texture_generate_mipmaps(texture);
            self.gl.texture_set_min_filter(texture, FilterMode::Linear, MipmapFilterMode::Linear);
        }
    }

    /// Draws to the window, and gives the number of draw calls that it took.
    pub fn show(&mut self, frame: &Quads, screen: UVec2) -> usize {
        let draw_calls = self.draw(None, frame, screen);
        self.gl.commit_frame();
        draw_calls
    }

    /// Draws off screen, so the picture may be larger than the display.
    pub fn capture(&mut self, frame: &Quads, size: UVec2) -> Picture {
        let target = self.gl.new_render_texture(TextureParams { width: size.x, height: size.y, ..Default::default() });
        let pass = self.gl.new_render_pass(target, None);
        self.draw(Some(pass), frame, size);
        let mut rgba = vec![0; size.element_product() as usize * 4];
        self.gl.texture_read_pixels(target, &mut rgba);
        self.gl.delete_render_pass(pass);
        let pixels = rgba.chunks(size.x as usize * 4).rev().flat_map(|row| row.chunks(4));
        Picture { size, rgb: pixels.flat_map(|pixel| &pixel[..3]).copied().collect() }
    }

    /// The pages' memory, with the third more that mipmaps take.
    pub fn texture_bytes(&self) -> usize {
        let [art @ .., glyphs] =
            self.pages.map(|page| UVec2::from(self.gl.texture_size(page)).element_product() as usize * 4);
        art.iter().sum::<usize>() * 4 / 3 + glyphs
    }

    /// The driver's own words for its version, such as `OpenGL ES 3.0 Mesa 22.3.6`.
    pub fn driver(&self) -> String {
        self.gl.info().gl_version_string
    }

    /// The glyph cache's page takes no memory until its first patch.
    fn patch(&mut self, Patch { corner, picture }: &Patch) {
        let glyph_page = &mut self.pages[MAX_PAGES];
        if self.gl.texture_size(*glyph_page).0 != GLYPH_PAGE_SIZE {
            self.gl.delete_texture(*glyph_page);
            let (params, clear) = (TextureParams::default(), vec![0; (GLYPH_PAGE_SIZE * GLYPH_PAGE_SIZE * 4) as usize]);
            *glyph_page = self.gl.new_texture_from_data_and_format(
                &clear,
                TextureParams { width: GLYPH_PAGE_SIZE, height: GLYPH_PAGE_SIZE, ..params },
            );
        }
        let [x, y, width, height] = [corner.x, corner.y, picture.width, picture.height].map(u32::cast_signed);
        self.gl.texture_update_part(*glyph_page, x, y, width, height, &picture.pixels);
    }

    fn draw(&mut self, pass: Option<RenderPass>, frame: &Quads, screen: UVec2) -> usize {
        frame.patches.iter().for_each(|patch| self.patch(patch));
        let [red, green, blue] = LETTERBOX;
        self.gl.begin_pass(pass, PassAction::clear_color(red, green, blue, 1.0));
        self.gl.apply_pipeline(&self.pipeline);
        let [min, max] = frame.clip.map(|corner| corner.round().as_ivec2());
        self.gl.apply_scissor_rect(min.x, screen.y as i32 - max.y, max.x - min.x, max.y - min.y);
        let batches = frame.quads.chunks(Quads::PER_DRAW);
        let draw_calls = batches.len();
        for batch in batches {
            self.vertices.rotate_left(1);
            self.gl.buffer_update(self.vertices[0], BufferSource::slice(batch));
            self.gl.apply_bindings_from_slice(&self.vertices[..1], self.indices, &self.pages);
            self.gl.apply_uniforms(UniformsSource::table::<Vec2>(&screen.as_vec2()));
            self.gl.draw(0, batch.len() as i32 * 6, 1);
        }
        self.gl.end_render_pass();
        draw_calls
    }
}

/// A sampler with no page still needs a texture, and gets one clear pixel.
fn upload(gl: &mut dyn RenderingBackend, page: Option<impl Upload>) -> TextureId {
    let params = TextureParams { allocate_mipmaps: true, ..Default::default() };
    match page {
        Some(page) => page.upload(gl, params),
        None => Page { width: 1, height: 1, pixels: vec![0; 4] }.upload(gl, params),
    }
}
