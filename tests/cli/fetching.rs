//! The routes to a source, and the ways they fail.

use crate::lab::{Lab, outcome, sha256, tar};
use crate::server::{Server, reply};
use std::io::{Read, Write};

fn archive() -> Vec<u8> {
    tar(&[("top/file", &"text\n".repeat(2000))])
}

fn fetching_from(urls: &[String]) -> Lab {
    let lab = Lab::new();
    lab.pin("a.tar", &archive(), &format!("urls = {urls:?}"));
    lab
}

fn serving_archive(path: &str) -> Server {
    Server::with_files(vec![(path.into(), archive())])
}

#[test]
fn a_fetched_source_builds_offline() {
    let server = serving_archive("/a");
    let lab = fetching_from(&[format!("{}/a", server.url)]);
    lab.run("build toy --offline").failed_with("run `kiln fetch` while online");
    assert!(server.requests().is_empty());
    lab.run("fetch toy").passed();
    lab.run("build toy --offline").passed();
    assert_eq!(server.requests().len(), 1);
}

#[test]
fn mirrors_come_before_the_recipes_urls() {
    let (mirror, origin) = (serving_archive(&format!("/by-hash/{}", sha256(archive()))), serving_archive("/a"));
    let lab = fetching_from(&[format!("{}/a", origin.url)]);
    lab.write("home/config.toml", format!("\u{feff}mirrors = [\"{}/by-hash/\"]\r\n", mirror.url));
    lab.run("fetch toy").passed();
    assert!(origin.requests().is_empty());
}

#[test]
fn a_wrong_hash_shows_both_and_keeps_nothing() {
    let lab = fetching_from(&[]);
    lab.write("mirror/a.tar", "other bytes");
    let error = lab.run("build toy").failed_with(&format!("expected {}", sha256(archive())));
    assert!(error.contains(&format!("received {}", sha256("other bytes"))), "{error}");
    assert_eq!(["downloads", "partial", "sources", "artifacts"].map(|shelf| lab.count(shelf)), [0; 4]);
}

#[test]
fn a_damaged_download_is_fetched_again() {
    let lab = Lab::unpacking("a.tar", &archive(), "");
    let path = lab.run("fetch toy").passed();
    std::fs::write(path.trim_end(), "rot").unwrap();
    assert!(lab.built("file").starts_with("text\n"));
}

#[test]
fn dead_routes_are_passed_over_and_each_is_listed() {
    let down = Server::start(|_, _| {});
    let page = Server::with_files(vec![("/page".into(), b"<html>Moved</html>".into())]);
    let mut urls = vec![format!("{}/a", down.url), format!("{}/page", page.url), format!("{}/gone", page.url)];
    let error = fetching_from(&urls).run("fetch toy").failed_with("cannot get a.tar");
    for (url, reason) in urls.iter().zip(["tried 3 times", "this is an HTML page", "404"]) {
        assert!(error.lines().any(|line| line.contains(url) && line.contains(reason)), "{error}");
    }
    urls.push(serving_archive("/a").url + "/a");
    fetching_from(&urls).run("fetch toy").passed();
}

#[test]
fn a_cut_download_is_resumed() {
    let server = Server::start(|request, stream| {
        let rest = &archive()[request.from..];
        let status = if request.from == 0 { "200 OK" } else { "206 Partial Content" };
        reply(stream, status, rest.len(), &rest[..rest.len().min(3000)]);
    });
    fetching_from(&[format!("{}/a", server.url)]).run("fetch toy").passed();
    assert_eq!(server.requests().iter().map(|request| request.from).collect::<Vec<_>>(), [0, 3000, 6000, 9000]);
}

#[test]
fn a_stalled_download_starts_over_where_ranges_are_ignored() {
    let server = Server::start(|request, stream| {
        let whole = archive();
        reply(stream, "200 OK", whole.len(), if request.from == 0 { &whole[..100] } else { &whole });
        let _until_the_client_leaves = stream.read(&mut [0]);
    });
    let lab = fetching_from(&[format!("{}/a", server.url)]);
    outcome(lab.kiln("fetch toy").env("KILN_STALL_SECONDS", "1")).passed();
    assert_eq!(server.requests().last().unwrap().from, 100);
}

#[test]
fn a_download_that_is_always_cut_is_not_kept() {
    let server = Server::start(|_, stream| reply(stream, "200 OK", archive().len(), &archive()[..100]));
    let lab = fetching_from(&[format!("{}/a", server.url)]);
    lab.run("fetch toy").failed_with("tried 3 times");
    assert_eq!(lab.count("downloads") + lab.count("partial"), 0);
}

#[test]
fn a_huge_download_is_refused_by_its_header() {
    let server = Server::start(|_, stream| reply(stream, "200 OK", 5 << 30, b""));
    fetching_from(&[format!("{}/a", server.url)]).run("fetch toy").failed_with("over the limit of 4 GiB");
}

/// The pinned file belongs to the older of two versions, and Debian's own files are missing.
#[test]
#[ignore = "needs apt-get"]
fn apt_finds_the_version_that_has_the_hash() {
    let paragraph = |version: &str, bytes: &[u8]| {
        let files = format!(
            " {} {} toy_{version}.orig.tar\n {} 1 toy_{version}-1.dsc",
            sha256(bytes),
            bytes.len(),
            sha256(version)
        );
        format!("Package: toy\nBinary: toy\nVersion: {version}-1\nDirectory: pool\nChecksums-Sha256:\n{files}\n\n")
    };
    let index = paragraph("2", b"newer") + &paragraph("1", &archive());
    let server = Server::with_files(vec![
        ("/debian/dists/trixie/main/source/Sources".into(), index.into()),
        ("/debian/pool/toy_1.orig.tar".into(), archive()),
    ]);
    let lab = Lab::new();
    lab.pin("toy_1.orig.tar", &archive(), "debian = { package = \"toy\", suite = \"trixie\" }");
    // This apt knows of no other server, and of no proxy.
    lab.write("apt/sources.list", format!("deb {}/debian bookworm main\n", server.url));
    lab.write("apt/config", format!("Dir::Etc \"{}\";\n", lab.path("apt").display()));
    let path = outcome(lab.kiln("fetch toy").env("APT_CONFIG", lab.path("apt/config"))).passed();
    assert_eq!(std::fs::read(path.trim_end()).unwrap(), archive());
}

#[test]
fn a_cut_download_of_unstated_length_is_resumed() {
    let server = Server::start(|request, stream| match request.from {
        0 => stream.write_all(&[b"HTTP/1.1 200 OK\r\nConnection: close\r\n\r\n", &archive()[..100]].concat()).unwrap(),
        from => reply(stream, "206 Partial Content", archive().len() - from, &archive()[from..]),
    });
    fetching_from(&[format!("{}/a", server.url)]).run("fetch toy").passed();
    assert_eq!(server.requests().last().unwrap().from, 100);
}

#[test]
fn cargo_fetches_a_crate_from_its_own_registry() {
    let lab = Lab::new();
    lab.write("toy-crate-1.0.0/Cargo.toml", "[package]\nname = \"toy-crate\"\nversion = \"1.0.0\"\n");
    lab.write("toy-crate-1.0.0/src/lib.rs", "");
    lab.shell("tar czf packed toy-crate-1.0.0").passed();
    let packed = std::fs::read(lab.path("packed")).unwrap();
    let files = Server::with_files(vec![("/toy-crate/1.0.0/download".into(), packed.clone())]);
    let entry = serde_json::json!({ "name": "toy-crate", "vers": "1.0.0", "deps": [], "features": {}, "cksum": sha256(&packed) });
    let index = Server::with_files(vec![
        ("/config.json".into(), serde_json::json!({ "dl": files.url }).to_string().into()),
        ("/to/y-/toy-crate".into(), entry.to_string().into()),
    ]);
    // This cargo knows of no other server.
    let sources = format!("source.crates-io.replace-with = \"lab\"\nsource.lab.registry = \"sparse+{}/\"", index.url);
    lab.write("cargo/config.toml", sources);
    lab.pin("toy-crate-1.0.0.crate", &packed, "");
    let mut kiln = lab.kiln("fetch toy --unpack");
    let cargo_folder = std::path::Path::new(env!("CARGO")).with_file_name("");
    let path = format!("{}:{}", cargo_folder.display(), std::env::var("PATH").unwrap());
    outcome(kiln.env("CARGO_HOME", lab.path("cargo")).env("PATH", path)).passed();
    assert_eq!(lab.count("sources"), 1);
}

#[test]
fn a_path_in_the_settings_may_start_at_the_home_folder() {
    let lab = Lab::unpacking("a.tar", &tar(&[("top/file", "text")]), "");
    lab.shell("mkdir user; mv mirror user/sources").passed();
    lab.write("home/config.toml", "mirrors = [\"~/sources\"]");
    lab.shell("unset KILN_MIRROR; HOME=$PWD/user $KILN fetch toy").passed();
    assert_eq!(lab.count("downloads"), 1);
}

fn conda_package(members: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut package = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, plain) in members {
        let stored = zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
        package.start_file(*name, stored).unwrap();
        package.write_all(&zstd::encode_all(&plain[..], 0).unwrap()).unwrap();
    }
    package.finish().unwrap().into_inner()
}

#[test]
fn a_conda_package_comes_from_the_server_that_micromamba_names() {
    let info = ("info-toy.tar.zst", tar(&[("info/about", "about")]));
    let (whole, cut) = (conda_package(&[info.clone(), ("pkg-toy.tar.zst", archive())]), conda_package(&[info]));
    let server = Server::with_files(vec![
        ("/forge/linux-64/whole.conda".into(), whole.clone()),
        ("/forge/linux-64/cut.conda".into(), cut.clone()),
    ]);
    let lab = Lab::new();
    lab.write("bin/micromamba", format!("#!/bin/sh\necho '{{\"channel_alias\": \"{}/\"}}'\n", server.url));
    let build = "chmod +x bin/*; PATH=$PWD/bin:$PATH $KILN build toy >&2; cd \"$($KILN path toy)\"; ls top";
    let fields = "strip = 0\nconda = { channel = \"forge\", subdir = \"linux-64\" }";
    lab.pin("whole.conda", &whole, fields);
    assert_eq!(lab.shell(build).passed(), "file\n");
    lab.pin("cut.conda", &cut, fields);
    lab.shell(build).failed_with("it holds no pkg-*.tar.zst");
}
