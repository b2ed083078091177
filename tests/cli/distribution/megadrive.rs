//! The real Mega Drive bundle, from the user's own store to a running ROM.

use super::release::{make_release, newcomer};
use super::services::Service;
use crate::lab::{KILN, Lab, archive_hash, outcome};
use std::process::Command;

const FOR_MAKE: &str = "make dirname cmp";

fn with_own_store(lab: &Lab, words: &str) -> Command {
    let mut command = Command::new(KILN);
    command.current_dir(lab.path("")).args(words.split(' '));
    for name in ["KILN_CACHE", "AWS_ENDPOINT_URL_S3", "AWS_SESSION_TOKEN"] {
        command.env_remove(name);
    }
    command.env("NO_PROXY", "*");
    command
}

/// `--offline` would forbid the bucket too. This fails unless no later command has a source to download.
fn lab() -> Lab {
    let lab = Lab::new();
    lab.run("keygen --out release").passed();
    outcome(&mut with_own_store(&lab, "fetch megadrive --offline")).passed();
    lab
}

#[test]
#[ignore = "needs the Mega Drive toolchain, BlastEm, nginx and minisign"]
fn three_commands_lead_from_the_installer_to_a_running_rom() {
    let lab = lab();
    outcome(&mut with_own_store(&lab, "publish md --effort quick --to channel --key release.key --version 1.0"))
        .passed();
    lab.shell("minisign -Vm channel/index.json -p release.pub").passed();
    super::publishing::assert_valid_sbom(&lab, "gcc");
    let nginx = Service::nginx(&lab, "", "");
    make_release(&lab, &nginx.url());

    outcome(&mut newcomer(&lab, FOR_MAKE, "for name in cc gcc clang as ld kiln; do test -z $(command -v $name); done"))
        .passed();
    let commands = format!(
        "curl -fsS {}/dist/install.sh | sh -s megadrive\nkiln new hello --target megadrive\nmake -C hello run",
        nginx.url()
    );
    let printed = outcome(&mut newcomer(&lab, FOR_MAKE, &commands)).passed();
    assert!(printed.contains("\nHello from hello!\n"), "{printed}");

    let mut rebuild = lab.kiln("rebuild megadrive --dry-run --offline --channel channel --public-key release.pub");
    assert!(outcome(&mut rebuild).passed().starts_with("megadrive@1.0 has all its sources"));
}

#[test]
#[ignore = "needs the Mega Drive toolchain, BlastEm, MinIO and minisign"]
fn a_bucket_serves_as_a_channel_and_as_a_cache() {
    let lab = lab();
    let minio = Service::minio(&lab);
    let words = "publish megadrive --effort quick --to s3://bucket/channel --key release.key --version 1.0";
    let mut publish = minio.with_credentials(with_own_store(&lab, words));
    outcome(publish.args(["--cache", "s3://bucket/cache", "--cache-key", "release.key"])).passed();
    for name in ["index.json", "index.json.minisig"] {
        minio.download(&lab, &format!("channel/{name}"), name);
    }
    lab.shell("minisign -Vm index.json -p release.pub").passed();

    let commands = format!(
        "PATH=$PATH:$(dirname '{KILN}'); kiln new hello --target megadrive; cd hello\n\
         kiln pin --channel s3://bucket/channel --public-key ../../release.pub; make run"
    );
    let printed = outcome(&mut minio.with_credentials(newcomer(&lab, FOR_MAKE, &commands))).passed();
    assert!(printed.contains("\nHello from hello!\n"), "{printed}");

    // With no tool for a step on its path, this fails rather than fetch a source or build GCC.
    lab.shell("mkdir compiler; ln -s $(which cc c++ as ld) compiler").passed();
    let mut build =
        minio.with_credentials(lab.kiln("build megadrive --cache s3://bucket/cache --cache-public-key release.pub"));
    let built = outcome(build.env("PATH", lab.path("compiler")));
    super::caches::assert_all_from_the_cache(
        built,
        &archive_hash(outcome(&mut with_own_store(&lab, "build megadrive"))),
    );
}
