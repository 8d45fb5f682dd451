//! Talks to the program of `templates/verify/harness.h`.

use std::fs::File;
use std::io::Write;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::Stdio;

use serde::Deserialize;

use super::toolchain::{errors_in, sanitized};
use crate::base::diag::{Error, Result, bail, trace};

pub const MAX_PARAMS: usize = 40;
/// The most bytes of an argument passed by value.
pub const SLOT: usize = 128;
/// Each parameter has a buffer of this size to point into, `MARGIN` bytes from its start.
pub const BUFFER: usize = 4096;
pub const MARGIN: usize = 64;
/// What buffers hold where nothing was put: an out-parameter starts as garbage.
pub const GARBAGE: u8 = 0xa5;
/// How long one call may take.
pub const PATIENCE_SECONDS: u32 = 2;
const SIGALRM: i32 = 14;

pub type Bytes = Vec<u8>;

#[derive(Clone, Debug)]
pub enum Input {
    Value(Bytes),
    /// The address of the buffer of parameter `buffer`, which starts with `content`.
    Pointer {
        buffer: usize,
        content: Bytes,
    },
}

/// What the stand-in does through one of its pointer arguments.
pub struct Action<'a> {
    pub position: usize,
    pub read: usize,
    pub write: &'a [u8],
}

pub struct Request<'a> {
    pub function: usize,
    pub returns_text: bool,
    /// The HIP function that acts and gives `answer`. With `None`, all give it.
    pub awaited: Option<usize>,
    pub answer: &'a [u8],
    pub inputs: Vec<&'a Input>,
    pub actions: Vec<Action<'a>>,
}

#[derive(Deserialize)]
pub struct Greeting {
    buffers: u64,
    pub constants: Vec<String>,
    pub layouts: Vec<u64>,
    /// For each function.
    pub has_cuda_signature: Vec<bool>,
}

#[derive(Deserialize)]
#[serde(transparent)]
pub struct Hex(#[serde(with = "hex")] pub Bytes);

#[derive(Deserialize)]
pub struct Observation {
    pub calls: Vec<HipCall>,
    pub result: Hex,
    /// For each parameter's buffer.
    pub changes: Vec<Change>,
    #[serde(skip)]
    first_buffer: u64,
}

#[derive(Deserialize)]
pub struct HipCall {
    pub function: usize,
    pub args: Vec<Hex>,
    pub pointees: Vec<Hex>,
}

#[derive(Deserialize)]
pub struct Change {
    /// From the address that was passed.
    pub offset: isize,
    pub bytes: Hex,
}

impl Observation {
    pub fn address_of(&self, buffer: usize) -> u64 {
        self.first_buffer + (buffer * BUFFER) as u64
    }
}

pub enum Reply {
    Seen(Observation),
    /// With what the sanitizer said, or that time ran out.
    Crashed(String),
    /// An earlier call of the same function crashed.
    Skipped,
}

impl Request<'_> {
    fn encode(&self, out: &mut Bytes) -> std::io::Result<()> {
        let bytes = |out: &mut Bytes, bytes: &[u8]| {
            write!(out, " {} ", bytes.len()).map(|()| out.extend(bytes))
        };
        let index = |index: Option<usize>| index.map_or(-1, |index| index as isize);
        let (text, awaited) = (u8::from(self.returns_text), index(self.awaited));
        write!(out, " {} {text} {awaited}", self.function)?;
        bytes(out, self.answer)?;
        write!(out, " {}", self.inputs.len())?;
        for input in &self.inputs {
            let (buffer, content) = match input {
                Input::Value(value) => (None, value),
                Input::Pointer { buffer, content } => (Some(*buffer), content),
            };
            write!(out, " {}", index(buffer))?;
            bytes(out, content)?;
        }
        write!(out, " {}", self.actions.len())?;
        for action in &self.actions {
            write!(out, " {} {}", action.position, action.read)?;
            bytes(out, action.write)?;
        }
        Ok(())
    }
}

/// What the program says of the declarations, and a reply to each request. A crash restarts the program.
pub fn exchange(program: &Path, requests: &[Request<'_>]) -> Result<(Greeting, Vec<Reply>)> {
    let [script, report] = ["input", "report"].map(|it| program.with_extension(it));
    let mut replies = Vec::with_capacity(requests.len());
    loop {
        let run = || {
            let mut input = Bytes::new();
            requests[replies.len()..].iter().try_for_each(|request| request.encode(&mut input))?;
            std::fs::write(&script, input)?;
            File::create(&report)?;
            let mut command = sanitized(program);
            command.arg(&report).stdin(File::open(&script)?).stdout(Stdio::null());
            trace::command(&command);
            Ok((command.output()?, std::fs::read(&report)?))
        };
        let (output, lines) = run().map_err(Error::io("run", program))?;
        let ending = || match output.status.signal() {
            Some(SIGALRM) => format!("that it did not return in {PATIENCE_SECONDS} s"),
            _ => format!(
                "{}; {}",
                output.status,
                errors_in(&String::from_utf8_lossy(&output.stderr))
            ),
        };
        let mut lines = lines.split(|&byte| byte == b'\n');
        let Some(Ok(greeting)) = lines.next().map(serde_json::from_slice::<Greeting>) else {
            bail!(Compiler, "the test program did not start: {}", ending());
        };
        let seen = lines.map_while(|line| serde_json::from_slice(line).ok());
        replies.extend(
            seen.map(|seen| Reply::Seen(Observation { first_buffer: greeting.buffers, ..seen })),
        );
        if let Some((crashed, rest)) = requests[replies.len()..].split_first() {
            replies.push(Reply::Crashed(ending()));
            replies.extend(
                rest.iter()
                    .take_while(|it| it.function == crashed.function)
                    .map(|_| Reply::Skipped),
            );
        }
        if replies.len() == requests.len() {
            return Ok((greeting, replies));
        }
    }
}
