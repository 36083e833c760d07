//! The server behind the playing page. The page itself is tested in a browser, by `.ci/javascript`.

use std::io::{BufRead, BufReader, Read};
use std::net::{Shutdown, TcpStream};
use std::process::Child;

use serde_json::json;

use crate::*;

struct Server {
    child: Child,
    host: String,
}

impl Server {
    fn start(args: &[&str]) -> Self {
        Self::start_on_any_port(&[&["--port", "0"], args].concat())
    }

    fn start_on_any_port(args: &[&str]) -> Self {
        let mut command = hashiwise(&[&["play", "--no-open"], args].concat());
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let url = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let port: u16 = url.strip_prefix("http://127.0.0.1:").unwrap().trim_end_matches('/').parse().unwrap();
        Self { child, host: format!("127.0.0.1:{port}") }
    }

    /// The status and the body of the answer.
    fn send(&self, request: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream.shutdown(Shutdown::Write).unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        let Some((head, body)) = response.split_once("\r\n\r\n") else { return (0, response) };
        (head[9..12].parse().unwrap(), body.into())
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n", self.host))
    }

    fn post(&self, headers: &str, body: &str) -> (u16, String) {
        self.send(&format!(
            "POST /engine HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn ask(&self, question: Value) -> Value {
        let (status, body) = self.post(&format!("Host: {}", self.host), &question.to_string());
        assert_eq!(status, 200, "{body}");
        serde_json::from_str(&body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

fn ring(played: Value) -> Value {
    json!({ "grid": ["2.2", "...", "2.2"], "played": played })
}

#[test]
fn it_serves_the_page_and_no_file() {
    let server = Server::start(&[]);
    let (status, page) = server.get("/");
    assert!(status == 200 && page.contains(r#"data-engine="server""#));
    assert_eq!(
        server.send(&format!("HEAD / HTTP/1.1\r\nHost: {}\r\n\r\n", server.host)),
        (200, String::new())
    );
    for path in ["/Cargo.toml", "/../Cargo.toml", "/src/lib.rs", "/worker.js", "/engine"] {
        assert_eq!(server.get(path).0, 404, "{path}");
    }
}

#[test]
fn it_opens_with_the_puzzles_that_it_can_play() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/puzzles/first.txt");
    let saved = ring(json!([[0, 0, 2, 0, 1]])).to_string();
    let start = Server::start(&[file, STAIRS, &saved]).ask(json!({ "call": "start" }));
    assert_eq!(start["puzzles"][0]["id"], "first.txt:1");
    assert_eq!(start["puzzles"].as_array().unwrap().len(), 2);
    assert_eq!(start["puzzles"][1]["played"], json!([[0, 0, 2, 0, 1]]));
    run(&["play", "--no-open", "--port", "0", STAIRS]).refuses("this is a staircase");
}

#[test]
fn a_port_in_use_is_an_error() {
    let server = Server::start(&[]);
    let port = server.host.rsplit(':').next().unwrap();
    run(&["play", "--no-open", "--port", port]).refuses(&format!("cannot listen on port {port}"));
}

/// The browser's storage goes by the address.
#[test]
fn a_restart_has_the_same_address_and_a_second_server_another() {
    let first = Server::start_on_any_port(&[]);
    let host = first.host.clone();
    assert_ne!(Server::start_on_any_port(&[]).host, host);
    assert_eq!(first.get("/").0, 200);
    drop(first);
    assert_eq!(Server::start_on_any_port(&[]).host, host);
}

#[test]
fn the_page_starts_in_the_language_that_is_asked_for() {
    assert!(Server::start(&[]).get("/").1.contains(r#"data-language="""#));
    assert!(Server::start(&["--lang", "en"]).get("/").1.contains(r#"data-language="en""#));
}

#[test]
fn it_refuses_other_hosts_and_origins() {
    let server = Server::start(&[]);
    let (host, by_name) = (&server.host, server.host.replace("127.0.0.1", "localhost"));
    for (headers, status) in [
        (format!("Host: {host}\r\nOrigin: http://{host}"), 200),
        (format!("host: {by_name}\r\norigin: http://{by_name}"), 200),
        (format!("Host: {}", host.replace("127.0.0.1", "example.test")), 403),
        (format!("Host: {}", host.replace("127.0.0.1", "127.0.0.1.example.test")), 403),
        ("Host: 127.0.0.1".into(), 200),
        ("Host: localhost:9000\r\nOrigin: http://localhost:9000".into(), 200),
        ("Host: [::1]:9000\r\nOrigin: http://[::1]:9000".into(), 200),
        ("Host: example.test:9000\r\nOrigin: http://example.test:9000".into(), 403),
        ("Accept: */*".into(), 403),
        (format!("Host: {host}\r\nOrigin: http://example.test"), 403),
        (format!("Host: {host}\r\nOrigin: http://127.0.0.1:1"), 403),
        (format!("Host: {host}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(server.post(&headers, r#"{"call":"start"}"#).0, status, "{headers}");
    }
}

#[test]
fn it_stays_up_after_bad_requests() {
    let server = Server::start(&[]);
    let post = format!("POST /engine HTTP/1.1\r\nHost: {}\r\n", server.host);
    for (request, status) in [
        (String::new(), 0),
        ("\0\u{1}nonsense\r\n\r\n".into(), 400),
        (format!("{post}{}\r\n", "Cookie: x\r\n".repeat(200)), 431),
        (format!("{post}Content-Length: -1\r\n\r\n"), 400),
        (format!("{post}Content-Length: 1000000000000000\r\n\r\n"), 400),
        (format!("{post}Content-Length: 6000000\r\n\r\n{}", " ".repeat(6_000_000)), 413),
        (format!("{post}Transfer-Encoding: chunked\r\n\r\n600000\r\n{}", " ".repeat(6 << 20)), 413),
        (format!("{post}Content-Length: 100\r\n\r\ncut short"), 400),
    ] {
        assert_eq!(server.send(&request).0, status, "{request:.80}");
    }
    for body in ["", "{", "[]", r#"{"call":"quit"}"#, &"[".repeat(100_000)] {
        assert!(
            server.post(&format!("Host: {}", server.host), body).1.starts_with(r#"{"error":"#),
            "{body:.80}"
        );
    }
    assert_eq!(server.get("/").0, 200);
}

#[test]
fn it_gives_up_on_a_request_that_stalls_or_has_no_end_of_headers() {
    let server = Server::start(&[]);
    let post = format!("POST /engine HTTP/1.1\r\nHost: {}\r\n", server.host);
    let long = format!("GET / HTTP/1.1\r\nHost: {}\r\nCookie: {}\r\n\r\n", server.host, "x".repeat(70_000));
    let streams = [post.clone(), format!("{post}Content-Length: 9\r\n\r\n{{"), long].map(|start| {
        let mut stream = TcpStream::connect(&server.host).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    });
    assert_eq!(server.get("/").0, 200);
    let statuses = streams.map(|stream| BufReader::new(stream).lines().next().and_then(Result::ok));
    assert_eq!(statuses[0], None);
    assert!(statuses[1].as_ref().unwrap().contains("408"));
    assert!(statuses[2].as_ref().is_none_or(|status| status.contains("431")));
}

#[test]
fn no_position_is_called_sound_when_the_budget_runs_out() {
    let game = json!({ "grid": MASTER.split('/').collect::<Vec<_>>() });
    for (budget, status) in [("1", "unknown"), ("100000000", "sound")] {
        let server = Server::start(&["--budget", budget]);
        for call in ["check", "deductions"] {
            assert_eq!(server.ask(json!({ "call": call, "game": game }))["status"], status, "{call}");
        }
    }
}

#[test]
fn the_first_stage_of_a_what_if_points_at_its_move() {
    let mut game = json!({ "grid": MASTER.split('/').collect::<Vec<_>>(), "played": [] });
    let mut what_ifs = 0;
    loop {
        let output = hashiwise(&["hint", &game.to_string(), "--format", "json"]).output().unwrap();
        let hint: Value = serde_json::from_slice(&output.stdout).unwrap();
        let Some(next) = hint["move"].as_array() else { break };
        if hint["steps"].as_array().unwrap().iter().any(|step| step["level"] == 5) {
            let is_an_end = |place: &Value| next[..4].chunks(2).any(|end| *place == json!(end));
            assert!(hint["look_at"].as_array().unwrap().iter().any(is_an_end), "{hint}");
            what_ifs += 1;
        }
        let played = game["played"].as_array_mut().unwrap();
        played.retain(|row| row.as_array().unwrap()[..4] != next[..4]);
        played.push(json!(next));
    }
    assert!(what_ifs > 0);
}

#[test]
fn it_caps_the_work_of_a_question() {
    let server = Server::start(&["--budget", "1"]);
    for (question, complaint) in [
        (json!({ "call": "generate", "width": 41, "height": 5 }), "up to 40 cells a side"),
        (json!({ "call": "hint", "game": { "grid": [format!("1{}1", ".".repeat(99))] } }), "up to 100 cells"),
        (json!({ "call": "assess", "game": { "grid": vec!["2".repeat(50); 41] } }), "2000 islands"),
    ] {
        assert!(server.ask(question)["error"].as_str().unwrap().contains(complaint), "{complaint}");
    }
    let master = json!({ "grid": MASTER.split('/').collect::<Vec<_>>() });
    assert_eq!(server.ask(json!({ "call": "assess", "game": master }))["verdict"], "unknown");
}

#[test]
fn a_hint_keeps_its_move_for_the_last_stage() {
    let hint = Server::start(&[]).ask(json!({ "call": "hint", "game": ring(json!([[0, 0, 2, 0, 1]])) }));
    let stages = hint["stages"].as_array().unwrap();
    let draws_a_move = |stage: &Value| stage["overview"]["picture"].as_str().unwrap().contains("bridge new");
    assert_eq!(stages.iter().map(draws_a_move).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!(stages[2]["moves"]["played"][0][4], 1);
}

#[test]
fn a_check_takes_off_only_what_is_wrong() {
    let check = Server::start(&[]).ask(json!({ "call": "check", "game": ring(json!([[0, 0, 2, 0, 2]])) }));
    assert_eq!(check["status"], "mistake");
    assert_eq!(check["summary"]["moves"]["played"], json!([[0, 0, 2, 0, 1]]));
    assert_eq!(check["mistakes"][0]["steps"].as_array().unwrap().last().unwrap()["fails"], true);
}

#[test]
fn a_move_is_no_proof_of_itself() {
    let server = Server::start(&[]);
    for (channel, name) in [([0, 0, 2, 0], "r1c1-r1c3"), ([0, 0, 0, 2], "r1c1-r3c1")] {
        let why =
            server.ask(json!({ "call": "why", "game": ring(json!([[0, 0, 2, 0, 2]])), "channel": channel }));
        assert_eq!(why["words"][0]["text"], format!("So {name} holds one bridge."));
    }
}

#[test]
fn a_bad_puzzle_in_a_file_loses_only_itself() {
    let server = Server::start(&[]);
    let read = |text: &str| server.ask(json!({ "call": "read", "bytes": text.as_bytes() }));
    let mixed = read("3x3m2:2a2c2a2\nstairs:6,1,2\n3x3m2:1a2c1a2\n");
    assert_eq!(mixed["puzzles"][1]["grid"], json!(["1.2", "...", "1.2"]));
    assert!(mixed["leftOut"][0].as_str().unwrap().contains("staircase"));
    assert!(read("2.2\n.!.\n2.2")["error"].as_str().unwrap().contains("line 2, column 2"));
}

#[test]
fn check_never_calls_a_position_sound_that_it_could_not_check() {
    let game = json!({ "grid": ["222222", "222222", "222222", "222222"], "played": [] });
    let status = |budget| {
        Server::start(&["--budget", budget]).ask(json!({ "call": "check", "game": game }))["status"].clone()
    };
    assert_eq!([status("0"), status("1000000")], ["unknown", "sound"]);
}

#[test]
fn the_generator_keeps_to_the_budget_and_the_timeout() {
    for limit in ["--budget", "--timeout"] {
        let order = json!({ "call": "generate", "width": 20, "height": 20 });
        let answer = Server::start(&[limit, "0"]).ask(order);
        assert!(answer["error"].as_str().unwrap().contains("ran out"), "{answer}");
    }
}
