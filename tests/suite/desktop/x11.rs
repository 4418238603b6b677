//! A private X server with a window manager. The benchmark uses this file too.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, ImageFormat};
use x11rb::rust_connection::RustConnection;

/// A process that ends when this is dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command.spawn().unwrap_or_else(|error| {
                panic!("cannot start {command:?}; scripts/test installs it: {error}")
            }),
        )
    }

    /// Also returns the first line that it prints.
    pub fn start_and_listen(command: &mut Command) -> (Self, String) {
        let (mut running, mut line) =
            (Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null())), String::new());
        BufReader::new(running.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        (running, line.trim().to_owned())
    }

    pub fn signal(&self, name: &str) {
        assert!(
            Command::new("kill").args(["-s", name, &self.0.id().to_string()]).status().unwrap().success()
        );
    }

    /// Each thread's `file` under /proc.
    pub fn thread_files(&self, file: &str) -> Vec<String> {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        threads.filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join(file)).ok()).collect()
    }

    pub fn context_switches(&self) -> u64 {
        let status = self.thread_files("status").concat();
        status
            .lines()
            .filter_map(|line| line.split_once("ctxt_switches:")?.1.trim().parse::<u64>().ok())
            .sum()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked first, so that servers tidy their sockets away.
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal("TERM");
            poll(Duration::from_secs(3), || self.0.try_wait().ok()?);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub fn poll<T>(patience: Duration, mut attempt: impl FnMut() -> Option<T>) -> Option<T> {
    let began = Instant::now();
    loop {
        match attempt() {
            None if began.elapsed() < patience => std::thread::sleep(Duration::from_millis(20)),
            result => return result,
        }
    }
}

/// Far more patient than anything should need, so that a slow machine does not fail.
pub fn wait_for<T>(what: &str, attempt: impl FnMut() -> Option<T>) -> T {
    poll(Duration::from_secs(30), attempt).unwrap_or_else(|| panic!("gave up waiting for {what}"))
}

pub struct Desktop {
    pub name: String,
    pub connection: RustConnection,
    pub root: u32,
    _manager: Running,
    server: Running,
}

impl Desktop {
    pub fn start(screen: &str) -> Self {
        let options =
            ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &format!("{screen}x24")];
        let (server, number) = Running::start_and_listen(Command::new("Xvfb").args(options));
        let name = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&name)).unwrap();
        let mut manager = Command::new("openbox");
        let (_manager, _) = Running::start_and_listen(
            manager.args(["--sm-disable", "--startup", "echo ready"]).env("DISPLAY", &name),
        );
        Self { root: connection.setup().roots[0].root, name, connection, _manager, server }
    }

    /// Ends the server under its clients.
    #[allow(dead_code, reason = "the benchmark has no use for it")]
    pub fn pull_the_plug(&self) {
        self.server.signal("TERM");
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.name)
            .output()
            .unwrap();
        assert!(output.status.success(), "xdotool {arguments}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    }

    pub fn property(&self, window: u32, name: &str) -> Vec<u8> {
        let atom = self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let reply =
            self.connection.get_property(false, window, atom, AtomEnum::ANY, 0, 1 << 16).unwrap().reply();
        reply.map(|reply| reply.value).unwrap_or_default()
    }

    /// Waits until the process has a window with the keyboard's focus.
    pub fn window_of(&self, process: &Running) -> u32 {
        let number =
            |window: u32, name: &str| Some(u32::from_ne_bytes(*self.property(window, name).first_chunk()?));
        wait_for("a window", || {
            number(self.root, "_NET_ACTIVE_WINDOW")
                .filter(|&window| number(window, "_NET_WM_PID") == Some(process.0.id()))
        })
    }

    pub fn size_of(&self, window: u32) -> (u16, u16) {
        self.connection
            .get_geometry(window)
            .unwrap()
            .reply()
            .map_or((0, 0), |geometry| (geometry.width, geometry.height))
    }

    /// `None` while the window is hidden or changing size.
    pub fn pixels(
        &self,
        window: u32,
        (x, y): (i16, i16),
        (width, height): (u16, u16),
    ) -> Option<Vec<[u8; 3]>> {
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, window, x, y, width, height, !0)
            .ok()?
            .reply()
            .ok()?;
        Some(image.data.as_chunks().0.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect())
    }
}
