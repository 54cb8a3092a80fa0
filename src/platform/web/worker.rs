//! Painting in a web worker, which runs another copy of the WebAssembly module. The two copies share no memory, so
//! `web/painter.js` carries parcels of bytes between them: a request one way, and the other way each page's pixels and
//! then the atlas.
#![expect(unsafe_code, reason = "names that JavaScript calls")]

use std::cell::RefCell;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::page;
use crate::engine::graphics::art::Atlas;
use crate::engine::render::Page;
use crate::shell::atlas_request::AtlasRequest;
use crate::shell::painter::Work;

thread_local!(static INBOX: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) });

pub struct Worker;

impl Work for Worker {
    fn start(request: AtlasRequest) -> Self {
        send(&request);
        Self
    }

    fn is_ready(&self) -> bool {
        !page::is_painting()
    }

    fn finish(self) -> (Atlas, Vec<Page>) {
        let (atlas, mut pages): (Atlas, Vec<Page>) = receive();
        pages.iter_mut().zip(INBOX.take()).for_each(|(page, pixels)| page.pixels = pixels);
        (atlas, pages)
    }
}

/// Returns the address at which to write a parcel.
#[unsafe(no_mangle)]
extern "C" fn painter_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| inbox.push_mut(vec![0; length]).as_mut_ptr())
}

/// The worker calls this once the request is in its inbox.
#[unsafe(no_mangle)]
extern "C" fn painter_paint() {
    let (atlas, mut pages) = receive::<AtlasRequest>().paint();
    // The pixels are sent as they are, because serde would take them a byte at a time.
    pages.iter_mut().for_each(|page| page::send_parcel(&std::mem::take(&mut page.pixels)));
    send(&(atlas, pages));
}

fn send(value: &impl Serialize) {
    page::send_parcel(&postcard::to_allocvec(value).expect("every list has a known length"));
}

/// Takes the parcel that came last.
fn receive<T: DeserializeOwned>() -> T {
    let parcel = INBOX.with_borrow_mut(Vec::pop).unwrap_or_default();
    postcard::from_bytes(&parcel).expect("a copy of this module wrote it")
}
