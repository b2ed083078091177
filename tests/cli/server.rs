//! An HTTP server on loopback that can misbehave.

use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug)]
pub struct Request {
    pub path: String,
    /// The first byte that a `Range` header asks for.
    pub from: usize,
}

pub struct Server {
    pub url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Server {
    pub fn start(answer: impl Fn(&Request, &mut TcpStream) + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = Self { url: format!("http://{}", listener.local_addr().unwrap()), requests: Arc::default() };
        let (requests, answer) = (server.requests.clone(), Arc::new(answer));
        std::thread::spawn(move || {
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
                let Some(path) = head.first().and_then(|line| line.split(' ').nth(1)) else { continue };
                let range = |line: &String| line.strip_prefix("range: bytes=")?.trim_end_matches('-').parse().ok();
                let request = Request { path: path.into(), from: head.iter().find_map(range).unwrap_or(0) };
                requests.lock().unwrap().push(request.clone());
                let answer = answer.clone();
                std::thread::spawn(move || answer(&request, &mut stream));
            }
        });
        server
    }

    pub fn with_files(files: Vec<(String, Vec<u8>)>) -> Self {
        Self::start(move |request, stream| match files.iter().find(|(path, _)| *path == request.path) {
            Some((_, bytes)) => reply(stream, "200 OK", bytes.len(), bytes),
            None => reply(stream, "404 Not Found", 0, b""),
        })
    }

    pub fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

pub fn reply(stream: &mut TcpStream, status: &str, promised: usize, body: &[u8]) {
    let head = format!("HTTP/1.1 {status}\r\nContent-Length: {promised}\r\nConnection: close\r\n\r\n");
    let _ = stream.write_all(&[head.as_bytes(), body].concat());
}
