//! A web server on the loopback interface, which fails on request.

use std::collections::{HashMap, VecDeque};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::{io, thread};

#[derive(Clone, Copy)]
pub enum Fault {
    Status(u16),
    /// A status, and header lines.
    Answer(u16, &'static str),
    /// Hangs up halfway through the body.
    Cut,
    /// Falls silent halfway through the body.
    Stall,
}

#[derive(Default)]
struct State {
    files: HashMap<String, Vec<u8>>,
    faults: HashMap<String, VecDeque<Fault>>,
    requests: Vec<String>,
    last_head: String,
}

pub struct Server {
    pub url: String,
    state: Arc<Mutex<State>>,
}

impl Server {
    pub fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let server = Self { url, state: Arc::default() };
        let state = server.state.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let state = state.clone();
                thread::spawn(move || answer(&stream, &state));
            }
        });
        server
    }

    pub fn put(&self, path: &str, body: impl Into<Vec<u8>>) {
        self.state.lock().unwrap().files.insert(path.into(), body.into());
    }

    /// The next requests for `path` meet these, one each.
    pub fn fail(&self, path: &str, faults: &[Fault]) {
        self.state.lock().unwrap().faults.insert(path.into(), faults.iter().copied().collect());
    }

    /// The lines of the last request, in lower case.
    pub fn last_head(&self) -> String {
        self.state.lock().unwrap().last_head.to_lowercase()
    }

    pub fn requests_for(&self, prefix: &str) -> usize {
        self.state.lock().unwrap().requests.iter().filter(|it| it.starts_with(prefix)).count()
    }
}

fn answer(mut stream: &TcpStream, state: &Mutex<State>) -> io::Result<()> {
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
    let path = head.first().and_then(|line| line.split(' ').nth(1)).unwrap_or_default();
    let (body, fault) = {
        let mut state = state.lock().unwrap();
        state.requests.push(path.into());
        state.last_head = head.join("\n");
        (state.files.get(path).cloned(), state.faults.get_mut(path).and_then(VecDeque::pop_front))
    };
    let (status, body) = match (fault, body) {
        (Some(Fault::Status(status) | Fault::Answer(status, _)), _) => (status, Vec::new()),
        (_, None) => (404, Vec::new()),
        (_, Some(body)) => (200, body),
    };
    let length = body.len();
    write!(stream, "HTTP/1.1 {status} X\r\n")?;
    if let Some(Fault::Answer(_, lines)) = fault {
        write!(stream, "{lines}\r\n")?;
    }
    write!(stream, "Content-Length: {length}\r\nConnection: close\r\n\r\n")?;
    stream.write_all(&body[..if fault.is_some() { length / 2 } else { length }])?;
    if matches!(fault, Some(Fault::Stall)) {
        io::copy(&mut stream, &mut io::sink())?; // Until the client gives up.
    }
    Ok(())
}
