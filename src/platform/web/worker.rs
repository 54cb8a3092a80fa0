//! Painting in a web worker, which runs another copy of the WebAssembly module. The two copies share no memory, so
//! `web/painter.js` carries parcels of bytes between them: a request one way, and the other way each page's pixels and
//! then the atlas.
#![expect(unsafe_code, reason = "names that JavaScript calls, and a texture that it fills")]

use std::cell::RefCell;

use miniquad::{RawId, RenderingBackend, TextureAccess, TextureId, TextureParams, TextureSource};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::page;
use crate::engine::graphics::art::Atlas;
use crate::engine::render::{Page, Upload};
use crate::shell::atlas_request::AtlasRequest;
use crate::shell::painter::Work;

thread_local!(static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });

pub struct Worker;

impl Work for Worker {
    type Page = HeldPage;

    fn start(request: AtlasRequest) -> Self {
        send(&request);
        Self
    }

    fn is_ready(&self) -> bool {
        !page::is_painting()
    }

    fn finish(self) -> (Atlas, Vec<HeldPage>) {
        receive()
    }
}

/// A page whose pixels `web/painter.js` holds. They go from there to GL, because copying them into the module's memory
/// would stall the page, and that memory never shrinks.
#[derive(Serialize, Deserialize)]
pub struct HeldPage {
    width: u32,
    height: u32,
}

impl Upload for HeldPage {
    fn upload(self, gl: &mut dyn RenderingBackend, params: TextureParams) -> TextureId {
        let Self { width, height } = self;
        let params = TextureParams { width, height, ..params };
        let texture = gl.new_texture(TextureAccess::Static, TextureSource::Empty, params);
        // SAFETY: the texture exists, and only its pixels are changed through the name.
        let RawId::OpenGl(name) = unsafe { gl.texture_raw_id(texture) };
        page::fill_texture(name, width, height);
        texture
    }
}

/// Returns the address at which to write a parcel.
#[unsafe(no_mangle)]
extern "C" fn painter_inbox(length: usize) -> *mut u8 {
    INBOX.set(vec![0; length]);
    INBOX.with_borrow_mut(|inbox| inbox.as_mut_ptr())
}

/// The worker calls this once the request is in its inbox.
#[unsafe(no_mangle)]
extern "C" fn painter_paint() {
    let (atlas, pages) = receive::<AtlasRequest>().paint();
    let hand_over = |Page { width, height, pixels }| {
        page::send_parcel(&pixels);
        HeldPage { width, height }
    };
    send(&(atlas, Vec::from_iter(pages.into_iter().map(hand_over))));
}

fn send(value: &impl Serialize) {
    page::send_parcel(&postcard::to_allocvec(value).expect("every list has a known length"));
}

fn receive<T: DeserializeOwned>() -> T {
    postcard::from_bytes(&INBOX.take()).expect("a copy of this module wrote it")
}
