//! Finds where each key is on an X11 keyboard.
//!
//! On Windows, on macOS and in a browser, miniquad names a key by its physical position. On X11 it names a key by the
//! layout's letter, and has no name at all for a Russian letter. So this module opens a second X connection, which
//! listens to the keys of the game's window. The server sends both connections the same events in the same order, so
//! each of miniquad's events can be paired with its copy.

use anyhow::{Context, Result};
use miniquad::KeyCode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Keycode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::screen::WINDOW_CLASS;
use crate::platform::keys;

pub struct KeyPlaces(RustConnection);

impl KeyPlaces {
    /// Opens the second connection. The game's window must already be open.
    pub fn listen() -> Result<Self> {
        let (connection, screen) = RustConnection::connect(None)?;
        let window = own_window(&connection, connection.setup().roots[screen].root)?;
        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        connection.change_window_attributes(window, &keys)?.check()?;
        Ok(Self(connection))
    }

    /// Returns the QWERTY position of the next key event. Call it once for each of miniquad's key events. It returns
    /// `None` for a key outside the rows of digits and letters, so that a key which the player has remapped, to Escape
    /// for example, keeps its new meaning.
    pub fn next(&self, is_down: bool) -> Option<KeyCode> {
        // The server sent the copy of the event before it replies to this request, so the copy has then arrived.
        self.0.sync().ok()?;
        loop {
            match self.0.poll_for_event().ok()?? {
                Event::KeyPress(key) if is_down => return on_qwerty(key.detail),
                Event::KeyRelease(key) if !is_down => return on_qwerty(key.detail),
                // An auto-repeat has a release before it, which is skipped because miniquad does not receive it.
                _ => {}
            }
        }
    }
}

/// Finds this process's window. miniquad does not expose the window's id, and another copy of the game may have a
/// window of the same class.
fn own_window(connection: &RustConnection, root: Window) -> Result<Window> {
    // The server is asked for this process's id, which differs from `process::id` in a container or over SSH.
    let own_process = process_of(connection, connection.setup().resource_id_base);
    let mut windows = vec![root];
    loop {
        let window = windows.pop().context("the game's window is not on the display")?;
        // Another program's window may close during the search, so an error about a window is ignored.
        let class = connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 16)?.reply();
        let class = class.map(|class| class.value).unwrap_or_default();
        if class.starts_with(WINDOW_CLASS.as_bytes()) && process_of(connection, window) == own_process {
            return Ok(window);
        }
        windows.extend(connection.query_tree(window)?.reply().into_iter().flat_map(|tree| tree.children));
    }
}

/// The process that owns a resource, if the server knows.
fn process_of(connection: &RustConnection, resource: u32) -> Option<u32> {
    let question = [ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID }];
    connection.res_query_client_ids(&question).ok()?.reply().ok()?.ids.first()?.value.first().copied()
}

/// An X server on Linux numbers each key by its place, as the kernel's code plus 8.
fn on_qwerty(keycode: Keycode) -> Option<KeyCode> {
    keys::of_linux_code(keycode.checked_sub(8)?.into())
}
