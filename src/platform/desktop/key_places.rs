//! Finds where each key is on an X11 keyboard.
//!
//! On Windows, on macOS and in a browser, miniquad names a key by its place. On X11 it goes by the layout's letter, and
//! has no name at all for a Russian one. So a second connection listens to the keys of the game's own window. The
//! server sends both connections the same events in the same order, and each of miniquad's is paired with its copy.

use anyhow::{Context, Result};
use miniquad::KeyCode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Keycode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::screen::WINDOW_CLASS;

pub struct KeyPlaces(RustConnection);

impl KeyPlaces {
    /// The game's window must be open.
    pub fn listen() -> Result<Self> {
        let (connection, screen) = RustConnection::connect(None)?;
        let window = own_window(&connection, connection.setup().roots[screen].root)?;
        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        connection.change_window_attributes(window, &keys)?.check()?;
        Ok(Self(connection))
    }

    /// To be called once for each of miniquad's key events. It gives nothing for a key outside the rows of digits and
    /// letters, so that one which the player has made into Escape, say, stays so.
    pub fn next(&self, is_down: bool) -> Option<KeyCode> {
        // The copy was sent before the reply to this is.
        self.0.sync().ok()?;
        loop {
            match self.0.poll_for_event().ok()?? {
                Event::KeyPress(key) if is_down => return on_qwerty(key.detail),
                Event::KeyRelease(key) if !is_down => return on_qwerty(key.detail),
                // A key's repeat comes with a release before it, which miniquad has asked not to be sent.
                _ => {}
            }
        }
    }
}

/// miniquad does not give its window's id, and another copy of the game may have a window of the same class.
fn own_window(connection: &RustConnection, root: Window) -> Result<Window> {
    // The server's own view of this process, which is not `process::id` in a container or over SSH.
    let own_process = process_of(connection, connection.setup().resource_id_base);
    let mut windows = vec![root];
    loop {
        let window = windows.pop().context("the game's window is not on the display")?;
        // Any other program's window may close meanwhile, so an error about one means nothing.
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
    use KeyCode::*;
    const ROWS: [(Keycode, &[KeyCode]); 4] = [
        (10, &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
    ];
    ROWS.iter().find_map(|(first, row)| row.get(usize::from(keycode.checked_sub(*first)?)).copied())
}
