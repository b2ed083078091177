//! Downloads that resume after a cut or a stall.

use crate::digest::Digest;
use crate::progress::Task;
use anyhow::{Error, Result, anyhow, bail, ensure};
use reqwest::blocking::{Client, Response};
use reqwest::{StatusCode, header::RANGE};
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::time::Duration;
use url::Url;

const MAX_BYTES: u64 = 4 << 30;
/// How many tries in a row may bring no new byte.
const TRIES: u32 = 3;
const USUAL_STALL_SECONDS: u64 = 30;

pub fn check_size(bytes: u64) -> Result<()> {
    ensure!(bytes <= MAX_BYTES, "it is over the limit of 4 GiB for a download");
    Ok(())
}

pub fn download(url: &Url, sha256: Digest, to: &Path, task: &Task) -> Result<()> {
    let client = client()?;
    let mut file = fs_err::File::create(to)?;
    let (mut furthest, mut fruitless) = (0, 0);
    loop {
        let mut request = client.get(url.clone());
        if let done @ 1.. = file.stream_position()? {
            request = request.header(RANGE, format!("bytes={done}-"));
        }
        let cut = match request.send().and_then(Response::error_for_status) {
            Ok(response) => match (response.content_length(), receive(response, &mut file, task)?) {
                (_, Some(cut)) => Error::from(cut),
                // Without a promised length, only the hash tells a cut from the end.
                (None, None) if fruitless == 0 && Digest::of_file(to)? != sha256 => anyhow!("it ended early"),
                (_, None) => return Ok(()),
            },
            Err(error) => match error.status() {
                Some(StatusCode::RANGE_NOT_SATISFIABLE) => return Ok(()),
                Some(status) if !status.is_server_error() => bail!("the server answered {status}"),
                _ => error.without_url().into(),
            },
        };
        let done = file.stream_position()?;
        fruitless = if done > furthest { 0 } else { fruitless + 1 };
        furthest = furthest.max(done);
        ensure!(fruitless < TRIES, "{} (tried {TRIES} times)", cut.root_cause());
        std::thread::sleep(Duration::from_millis(200) * fruitless);
    }
}

/// Gives the error that cut the transfer, if one did. An outer error is not worth another try.
fn receive(response: Response, file: &mut fs_err::File, task: &Task) -> Result<Option<std::io::Error>> {
    if response.status() != StatusCode::PARTIAL_CONTENT {
        file.set_len(0)?;
        file.rewind()?;
    }
    let done = file.stream_position()?;
    let total = response.content_length().map(|rest| rest.saturating_add(done));
    check_size(total.unwrap_or(0))?;
    let mut body = task.watch(response, done, total);
    let mut buffer = vec![0; 1 << 16];
    loop {
        match body.read(&mut buffer) {
            Ok(0) => return Ok(None),
            Ok(count) => file.write_all(&buffer[..count])?,
            Err(cut) => return Ok(Some(cut)),
        }
        check_size(file.stream_position()?)?;
    }
}

fn client() -> Result<Client> {
    #[expect(deprecated, reason = "ring builds quickly, and a pinned hash vouches for every download")]
    let _already_installed = rustls::crypto::ring::default_provider().install_default();
    let stall = std::env::var("KILN_STALL_SECONDS").ok().and_then(|seconds| seconds.parse().ok());
    // The blocking client applies its time-out to each read.
    let client = Client::builder()
        .timeout(Duration::from_secs(stall.unwrap_or(USUAL_STALL_SECONDS)))
        .user_agent(concat!("crosskiln/", env!("CARGO_PKG_VERSION")));
    Ok(client.build()?)
}
