//! A browser that is driven through the WebDriver protocol.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::process::{Command, Stdio};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::support::picture::Picture;
use crate::support::process::Process;
use crate::support::window::wait_for;

pub struct WebDriver {
    address: SocketAddr,
    session: String,
    _process: Process,
}

impl WebDriver {
    /// Takes the driver's command, and the capabilities to ask of its browser.
    pub fn start(mut driver: Command, capabilities: Value) -> Self {
        let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        driver.arg(format!("--port={}", address.port())).stdout(Stdio::null()).stderr(Stdio::null());
        let process = Process(driver.spawn().expect("run ./dev test --everywhere"));
        wait_for("the driver", || TcpStream::connect(address).is_ok());
        let mut driver = Self { address, session: "/session".into(), _process: process };
        let session = driver.call("POST", "", json!({"capabilities": {"alwaysMatch": capabilities}}));
        driver.session = format!("/session/{}", session["sessionId"].as_str().unwrap());
        driver
    }

    pub fn open(&self, address: &str) {
        self.call("POST", "/url", json!({"url": address}));
    }

    pub fn evaluate(&self, expression: &str) -> Value {
        // Firefox runs the script in a scope of its own, from which only `window.eval` sees the page's constants.
        self.call("POST", "/execute/sync", json!({"script": "return window.eval(arguments[0])", "args": [expression]}))
    }

    pub fn click(&self, [x, y]: [u32; 2]) {
        let steps = json!([
            {"type": "pointerMove", "x": x, "y": y},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]);
        self.call("POST", "/actions", json!({"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]}));
    }

    pub fn look(&self) -> Picture {
        let shot = self.call("GET", "/screenshot", Value::Null);
        Picture::decode(&BASE64_STANDARD.decode(shot.as_str().unwrap()).unwrap())
    }

    pub fn wait_to_see(&self, what: &str, is_shown: impl Fn(&Picture) -> bool) {
        wait_for(what, || is_shown(&self.look()));
    }

    /// Fails if the command does, which the protocol makes it do if the page has opened an alert.
    fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let value = self.request(method, path, body).unwrap()["value"].take();
        assert!(value["error"].is_null(), "{path}: {value}");
        value
    }

    fn request(&self, method: &str, path: &str, body: Value) -> std::io::Result<Value> {
        let (Self { address, session, .. }, body) =
            (self, if body.is_null() { String::new() } else { body.to_string() });
        let head = format!("{method} {session}{path} HTTP/1.1\r\nHost: {address}\r\nContent-Length: {}", body.len());
        let mut stream = TcpStream::connect(address)?;
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes())?;
        let mut reply = BufReader::new(stream);
        let head: Vec<_> = (&mut reply).lines().map_while(Result::ok).take_while(|line| !line.is_empty()).collect();
        let length = head.iter().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
        Ok(serde_json::from_reader(reply.take(length.unwrap_or(0)))?)
    }
}

impl Drop for WebDriver {
    /// Closes the browser, which would outlive its driver.
    fn drop(&mut self) {
        self.request("DELETE", "", Value::Null).ok();
    }
}
