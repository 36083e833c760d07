//! Serves the page and its engine to the browser on this computer.
//!
//! Any site that the user visits can send requests to a loopback port. So each must name a loopback
//! host, which stops DNS rebinding, and may come from no origin but that host. The port is not checked,
//! as it differs where it is forwarded.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::uri::Authority;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, Response, StatusCode};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{self, Runtime};
use tokio::{task, time};

use super::page::page;
use super::tutor::{self, Tutor};
use crate::bindings::picture::read_picture;
use crate::catalog::Catalog;
use crate::data::error::Error;
use crate::read::formats::Entry;
use crate::solver::Solver;

/// So many questions are worked on at once, and further ones wait.
const THREADS: usize = 16;
const MOST_HEAD_BYTES: usize = 32 << 10;
/// A file of 1 MiB, written out as a list of numbers, and a little more.
const MOST_BODY_BYTES: usize = 5 << 20;
/// The time that a client has to send the head of its request, and again its body.
const PATIENCE: Duration = Duration::from_secs(5);
/// The wait after a connection could not be accepted, as when too many are open.
const PAUSE: Duration = Duration::from_millis(100);

/// The server behind `hashiwise play`.
pub struct PlayServer {
    listener: TcpListener,
    runtime: Runtime,
    port: u16,
    catalog: Catalog,
    starts_in_own_language: bool,
    tutor: Tutor,
}

/// What every connection shares.
struct Site {
    page: String,
    tutor: Tutor,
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
        let runtime =
            runtime::Builder::new_current_thread().enable_all().max_blocking_threads(THREADS).build()?;
        let listener = runtime.block_on(TcpListener::bind((Ipv4Addr::LOCALHOST, port)))?;
        let port = listener.local_addr()?.port();
        let tutor = Tutor::new(solver, catalog.clone());
        Ok(Self { listener, runtime, port, catalog, starts_in_own_language: false, tutor })
    }

    /// Adds a puzzle to those that the page opens with.
    ///
    /// # Errors
    /// If the page cannot play it.
    pub fn add(&mut self, entry: Entry) -> Result<(), Error> {
        self.tutor.add(entry)
    }

    /// Has the page start in the catalog's language, and not in the browser's.
    pub fn start_in_catalog_language(&mut self) {
        self.starts_in_own_language = true;
    }

    /// The page's address.
    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Serves until the process ends.
    pub fn run(&self) {
        let language = self.starts_in_own_language.then(|| self.catalog.words().language());
        let site = Arc::new(Site { page: page(true, &self.catalog, language), tutor: self.tutor.clone() });
        self.runtime.block_on(async {
            loop {
                match self.listener.accept().await {
                    Ok((stream, _)) => drop(task::spawn(serve(stream, Arc::clone(&site)))),
                    Err(_) => time::sleep(PAUSE).await,
                }
            }
        })
    }
}

/// A connection that fails concerns only its client, so nothing reads the result.
async fn serve(stream: TcpStream, site: Arc<Site>) -> hyper::Result<()> {
    let service = service_fn(move |request| {
        let site = Arc::clone(&site);
        async move { Ok::<_, Infallible>(respond(request, site).await) }
    });
    let mut server = http1::Builder::new();
    server.timer(TokioTimer::new()).header_read_timeout(PATIENCE).max_buf_size(MOST_HEAD_BYTES);
    server.keep_alive(false).half_close(true);
    server.serve_connection(TokioIo::new(stream), service).await
}

async fn respond(request: Request<Incoming>, site: Arc<Site>) -> Response<String> {
    let (head, body) = request.into_parts();
    let received = time::timeout(PATIENCE, receive(body)).await;
    if !is_from_own_page(&head.headers) {
        return refuse(StatusCode::FORBIDDEN, "this server answers only its own page");
    }
    let question = match received {
        Ok(Ok(bytes)) => bytes,
        Ok(Err(error)) if error.is::<LengthLimitError>() => {
            return refuse(StatusCode::PAYLOAD_TOO_LARGE, "the request is over 5 MiB");
        }
        Ok(Err(_)) => return refuse(StatusCode::BAD_REQUEST, "the request is cut short or malformed"),
        Err(_) => return refuse(StatusCode::REQUEST_TIMEOUT, "the request took over five seconds to arrive"),
    };
    match (head.method, head.uri.path()) {
        (Method::GET | Method::HEAD, "/") => reply("text/html; charset=utf-8", site.page.clone()),
        (Method::POST, "/engine") => ask(site, question).await,
        (Method::POST, "/picture") => match task::spawn_blocking(move || read_picture(&question)).await {
            Ok(reading) => reply("application/json", reading),
            Err(_) => refuse(StatusCode::INTERNAL_SERVER_ERROR, "the reader failed on this picture"),
        },
        _ => refuse(StatusCode::NOT_FOUND, "there is nothing here but the page"),
    }
}

async fn receive(mut body: Incoming) -> Result<Bytes, Box<dyn std::error::Error + Send + Sync>> {
    let collected = Limited::new(&mut body, MOST_BODY_BYTES).collect().await;
    // To close with a refused body unread would reset the connection, and lose the answer.
    while collected.is_err() && body.frame().await.is_some_and(|frame| frame.is_ok()) {}
    Ok(collected?.to_bytes())
}

async fn ask(site: Arc<Site>, question: Bytes) -> Response<String> {
    match task::spawn_blocking(move || site.tutor.answer(&String::from_utf8_lossy(&question))).await {
        Ok(Ok(answer)) => reply("application/json", answer),
        // A puzzle that cannot be read is an answer for the player, and no failure of the request.
        Ok(Err(error)) => refuse(StatusCode::OK, &format!("{error:#}")),
        Err(_) => refuse(StatusCode::INTERNAL_SERVER_ERROR, "the engine failed on this question"),
    }
}

fn is_from_own_page(headers: &HeaderMap) -> bool {
    let Some(host) = headers.get(header::HOST).and_then(|host| host.to_str().ok()) else { return false };
    let is_own_origin =
        |origin: &HeaderValue| origin.as_bytes().eq_ignore_ascii_case(format!("http://{host}").as_bytes());
    host.parse().is_ok_and(|host: Authority| is_loopback(host.host()))
        && headers.get(header::ORIGIN).is_none_or(is_own_origin)
}

fn is_loopback(name: &str) -> bool {
    name.eq_ignore_ascii_case("localhost")
        || name.trim_matches(['[', ']']).parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

fn reply(content_type: &'static str, body: String) -> Response<String> {
    let mut response = Response::new(body);
    for (name, value) in [
        (header::CONTENT_TYPE, content_type),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn refuse(status: StatusCode, reason: &str) -> Response<String> {
    let mut response = reply("application/json", tutor::refusal(reason));
    *response.status_mut() = status;
    response
}
