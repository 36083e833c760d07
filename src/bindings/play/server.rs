//! Serves the page and its engine to the browser on this computer.
//!
//! Any site that the user visits can send requests to a loopback port, so each must name this server
//! as its host, which stops DNS rebinding, and may come from no other origin.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use super::page::page;
use super::tutor::{self, Tutor};
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::read::formats::Entry;
use crate::solver::Solver;

/// Each works on one request at a time, and further requests wait.
const THREADS: usize = 16;
const MOST_HEAD_BYTES: u64 = 32 << 10;
const MOST_HEADERS: usize = 100;
/// A file of 1 MiB, written out as a list of numbers, and a little more.
const MOST_BODY_BYTES: usize = 5 << 20;
/// The time that a client has to send its request, and again to take the answer.
const PATIENCE: Duration = Duration::from_secs(5);

/// The server behind `hashiwise play`.
pub struct PlayServer {
    listener: TcpListener,
    port: u16,
    page: String,
    tutor: Tutor,
}

struct Response {
    status: &'static str,
    content_type: &'static str,
    body: String,
}

/// A connection that gives up at a set time, however slowly its bytes come.
struct Timed<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl PlayServer {
    /// The work that a question may take, unless the user says otherwise.
    pub const BUDGET: u64 = tutor::BUDGET;
    /// Direct rules have no budget, so a time limit stands behind it.
    pub const TIMEOUT: Duration = Duration::from_secs(30);

    /// Listens on the loopback address. Port 0 takes a free one.
    ///
    /// # Errors
    /// If the port cannot be had.
    pub fn bind(port: u16, solver: Solver, catalog: Catalog) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let port = listener.local_addr()?.port();
        Ok(Self { listener, port, page: page(true, &catalog, None), tutor: Tutor::new(solver, catalog) })
    }

    /// Adds a puzzle to those that the page opens with.
    ///
    /// # Errors
    /// If the page cannot play it.
    pub fn add(&mut self, entry: Entry) -> Result<(), Error> {
        self.tutor.add(entry)
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the process ends.
    pub fn run(&self) {
        thread::scope(|scope| {
            for _ in 0..THREADS {
                // A connection that fails concerns only its client.
                scope.spawn(|| {
                    self.listener.incoming().flatten().for_each(|stream| drop(self.serve(&stream)))
                });
            }
        });
    }

    fn serve(&self, mut stream: &TcpStream) -> io::Result<()> {
        let mut input = BufReader::new(Timed { stream, deadline: Instant::now() + PATIENCE });
        let Response { status, content_type, body } = self.respond(&mut input)?;
        let message = format!(
            "HTTP/1.1 {status}\r\nContent-Type: {content_type}; charset=utf-8\r\nContent-Length: {}\r\n\
             Cache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nX-Frame-Options: DENY\r\n\
             Connection: close\r\n\r\n{body}",
            body.len()
        );
        stream.set_write_timeout(Some(PATIENCE))?;
        stream.write_all(message.as_bytes())?;
        // To close with a refused body unread would reset the connection, and lose the answer.
        stream.shutdown(Shutdown::Write)?;
        io::copy(&mut input, &mut io::sink()).map(drop)
    }

    fn respond(&self, input: &mut impl BufRead) -> io::Result<Response> {
        let mut head = Vec::new();
        let mut lines = input.by_ref().take(MOST_HEAD_BYTES);
        while lines.read_until(b'\n', &mut head)? > "\r\n".len() {}
        let mut headers = [httparse::EMPTY_HEADER; MOST_HEADERS];
        let mut request = httparse::Request::new(&mut headers);
        if !request.parse(&head).is_ok_and(|status| status.is_complete()) {
            return Ok(refuse("400 Bad Request", "the request is malformed, or its headers are too long"));
        }
        let header = |name: &str| {
            let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
            Some(String::from_utf8_lossy(found.value))
        };
        let is_own_origin =
            |origin: &str| origin.strip_prefix("http://").is_some_and(|host| self.is_own(host));
        if !header("Host").is_some_and(|host| self.is_own(&host))
            || !header("Origin").is_none_or(|origin| is_own_origin(&origin))
        {
            return Ok(refuse("403 Forbidden", "this server answers only its own page"));
        }
        let path = request.path.and_then(|target| target.split('?').next());
        match (request.method, path) {
            (Some("GET"), Some("/")) => {
                Ok(Response { status: "200 OK", content_type: "text/html", body: self.page.clone() })
            }
            (Some("POST"), Some("/engine")) => match header("Content-Length").map(|length| length.parse()) {
                Some(Ok(length @ ..=MOST_BODY_BYTES)) => self.ask(input, length),
                Some(Ok(_)) => Ok(refuse("413 Content Too Large", "the request is over 5 MiB")),
                _ => Ok(refuse("411 Length Required", "the request needs a Content-Length")),
            },
            _ => Ok(refuse("404 Not Found", "there is nothing here but the page")),
        }
    }

    fn ask(&self, input: &mut impl Read, length: usize) -> io::Result<Response> {
        let mut question = vec![0; length];
        input.read_exact(&mut question)?;
        // A puzzle that cannot be read is an answer for the player, and no failure of the request.
        let answer = self.tutor.answer(&String::from_utf8_lossy(&question));
        let body = answer.unwrap_or_else(|error| tutor::refusal(&format!("{error:#}")));
        Ok(Response { status: "200 OK", content_type: "application/json", body })
    }

    fn is_own(&self, host: &str) -> bool {
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && port.parse() == Ok(self.port)
    }
}

fn refuse(status: &'static str, reason: &str) -> Response {
    Response { status, content_type: "application/json", body: tutor::refusal(reason) }
}

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // With no time left this is an error, as a timeout of zero is refused.
        self.stream.set_read_timeout(Some(self.deadline.saturating_duration_since(Instant::now())))?;
        self.stream.read(buffer)
    }
}
