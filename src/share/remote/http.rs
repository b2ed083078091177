//! Requests that are tried again, and downloads that resume after a cut or a stall.

use super::refusal::Refusal;
use super::retry::{self, Failures, Fault, Patience};
use anyhow::Result;
use reqwest::blocking::{Client, RequestBuilder, Response};
use reqwest::header::{CACHE_CONTROL, ETAG, HeaderValue, RANGE};
use reqwest::redirect::Policy;
use reqwest::{Certificate, Method, StatusCode};
use std::io::{self, Read};
use std::sync::OnceLock;
use url::Url;

/// An upload follows no redirect, because most would turn it into a download, which succeeds.
fn client(is_for_uploads: bool) -> Result<&'static Client> {
    static CLIENTS: [OnceLock<Client>; 2] = [const { OnceLock::new() }; 2];
    let kept = &CLIENTS[usize::from(is_for_uploads)];
    if let Some(client) = kept.get() {
        return Ok(client);
    }
    #[expect(deprecated, reason = "ring builds quickly, and a hash or a signature vouches for every download")]
    let _unless_it_is_installed = rustls::crypto::ring::default_provider().install_default();
    // Beside the machine's own, of which a small container has none. Windows always has some, and Wine takes no more.
    let roots = if cfg!(windows) { &[] } else { webpki_root_certs::TLS_SERVER_ROOT_CERTS };
    let client = Client::builder()
        .tls_certs_merge(roots.iter().flat_map(|root| Certificate::from_der(root)))
        // The blocking client applies its time-out to each read.
        .timeout(retry::stall())
        .user_agent(concat!("crosskiln/", env!("CARGO_PKG_VERSION")))
        .redirect(if is_for_uploads { Policy::none() } else { Policy::default() })
        // A redirect must not carry a token in the query to the next server.
        .referer(false)
        .build()?;
    Ok(kept.get_or_init(|| client))
}

/// The URL without the parts that can hold a secret.
pub fn shown(url: &Url) -> String {
    let mut shown = url.clone();
    let _ = (shown.set_username(""), shown.set_password(None));
    shown.set_query(None);
    shown.set_fragment(None);
    shown.into()
}

/// Succeeds only with a 2xx answer.
pub(super) fn send(
    method: Method,
    url: &Url,
    patience: Patience,
    complete: impl Fn(RequestBuilder) -> Result<RequestBuilder>,
) -> Result<Response> {
    let client = client(method == Method::PUT)?;
    let mut failures = Failures::new(patience);
    loop {
        match complete(client.request(method.clone(), url.clone()))?.send() {
            Ok(response) if response.status().is_success() => return Ok(response),
            Ok(response) => match Refusal::read(response) {
                refusal if refusal.may_pass() => {
                    failures.count(url, Fault::Other(refusal.retry_after), refusal.into())?
                }
                refusal => return Err(refusal.into()),
            },
            Err(error) if error.is_builder() || error.is_redirect() => return Err(error.without_url().into()),
            Err(error) => failures.count(url, Fault::of(Some(&error)), error.without_url().into())?,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Part {
    /// A file that never changes, from this byte on.
    From(u64),
    /// A file that changes, of which a proxy must not give its old copy.
    Latest,
}

pub struct Download {
    url: Url,
    /// None after the end.
    response: Option<Response>,
    position: u64,
    /// What a server that ignores ranges sends again.
    repeated: u64,
    patience: Patience,
    failures: Failures,
    /// The whole file's length. Without it, a cut may look like the end.
    pub length: Option<u64>,
    pub tag: Option<HeaderValue>,
}

impl Download {
    pub fn open(url: &Url, part: Part) -> Result<Self> {
        Self::open_with(url, part, Patience::Full)
    }

    pub(super) fn open_with(url: &Url, part: Part, patience: Patience) -> Result<Self> {
        let position = if let Part::From(position) = part { position } else { 0 };
        let response = match send(Method::GET, url, patience, |request| {
            Ok(match part {
                Part::From(0) => request,
                Part::From(position) => request.header(RANGE, format!("bytes={position}-")),
                Part::Latest => request.header(CACHE_CONTROL, "no-cache"),
            })
        }) {
            Err(error) if position > 0 && Refusal::status(&error) == Some(StatusCode::RANGE_NOT_SATISFIABLE) => None,
            response => Some(response?),
        };
        let is_whole = response.as_ref().is_some_and(|response| response.status() != StatusCode::PARTIAL_CONTENT);
        let repeated = if is_whole { position } else { 0 };
        let rest = response.as_ref().map_or(Some(0), Response::content_length);
        Ok(Self {
            url: url.clone(),
            position,
            repeated,
            patience,
            failures: Failures::new(patience),
            length: rest.map(|rest| rest.saturating_add(position - repeated)),
            tag: response.as_ref().and_then(|response| response.headers().get(ETAG).cloned()),
            response,
        })
    }

    fn read_response(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Some(response) = &mut self.response else { return Ok(0) };
        self.repeated -= io::copy(&mut response.take(self.repeated), &mut io::sink())?;
        match response.read(buffer)? {
            0 if self.length.is_some_and(|length| self.position < length) => Err(io::Error::other("it ended early")),
            count => Ok(count),
        }
    }

    fn resume(&mut self, cut: io::Error) -> Result<()> {
        let fault = Fault::of(cut.get_ref().and_then(|cause| cause.downcast_ref()));
        self.failures.count(&self.url, fault, cut.into())?;
        Self { response: self.response, repeated: self.repeated, .. } =
            Self::open_with(&self.url, Part::From(self.position), self.patience)?;
        Ok(())
    }
}

impl Read for Download {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while !buffer.is_empty() {
            match self.read_response(buffer) {
                Ok(count) => {
                    self.position += count as u64;
                    self.failures = Failures::new(self.patience);
                    return Ok(count);
                }
                Err(cut) => self.resume(cut).map_err(io::Error::other)?,
            }
        }
        Ok(0)
    }
}
