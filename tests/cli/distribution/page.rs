//! The download page, as a browser builds it.

use super::services::Service;
use crate::lab::{Lab, outcome};

const MARKUP: &str = "</title><script>document.body.remove()</script><img src=x id=planted>\"'&amp;";

/// The markup is in the channel's name, a target's description, and each name that another tool could have written.
fn lab() -> Lab {
    let lab = Lab::publisher();
    lab.edit("catalog/manifests/toy.toml", "\"A toy\"", &format!("{MARKUP:?}"));
    lab.release("1.0");
    lab.edit_index(|index| {
        let release = &mut index["releases"][0];
        ["version", "target", "host"].into_iter().for_each(|field| release[field] = MARKUP.into());
        release["sources"][0]["name"] = MARKUP.into();
    });
    outcome(lab.publishing("channel", "2.0").args(["--name", MARKUP])).passed();
    lab
}

#[test]
fn the_page_holds_no_markup_of_a_name() {
    let page = lab().read("channel/index.html");
    assert!(page.contains("&lt;script&gt;") && !page.contains("<script") && !page.contains("<img"), "{page}");
}

#[test]
#[ignore = "needs nginx and Chromium"]
fn in_chromium_names_stay_text_and_every_link_works() {
    let lab = lab();
    // The page forbids scripts, so one beside it looks inside.
    lab.write(
        "probe.html",
        "<iframe src=channel/ width=360></iframe><pre></pre><script>onload = async () => {
            const page = frames[0].document, texts = (query) => [...page.querySelectorAll(query)].map((found) => found.textContent);
            const links = await Promise.all([...page.links].map(async (link) => (await fetch(link.href)).status));
            const fits = page.documentElement.scrollWidth <= 360;
            const seen = { title: page.title, h1: texts('h1'), h2: texts('h2'), versions: texts('td:first-child'),
                planted: texts('script, img, #planted'), sources: texts('a[download]'), links, fits };
            document.querySelector('pre').textContent = 'seen:' + btoa(JSON.stringify(seen)) + ':';
        }</script>",
    );
    let nginx = Service::nginx(&lab, "", "");
    let mut chromium = lab.command("chromium");
    let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
        --disable-component-update --disable-sync --user-data-dir=browser --virtual-time-budget=20000 --dump-dom";
    chromium.args(quiet.split(' ')).arg("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1");
    chromium.args(rustix::process::geteuid().is_root().then_some("--no-sandbox")).env("HOME", lab.path("scratch"));
    let dom = outcome(chromium.arg(format!("{}/probe.html", nginx.url()))).passed();
    let seen =
        dom.split("<pre>seen:").nth(1).and_then(|rest| rest.split(':').next()).unwrap_or_else(|| panic!("{dom}"));
    let seen = base64::Engine::decode(&base64::prelude::BASE64_STANDARD, seen).unwrap();
    let expected = serde_json::json!({
        "title": MARKUP,
        "h1": [MARKUP],
        "h2": [format!("{MARKUP}: {MARKUP}"), format!("toy: {MARKUP}")],
        "versions": [MARKUP, "2.0"],
        "planted": [],
        "sources": [MARKUP, "base.tar"],
        "links": vec![200; 12],
        "fits": true,
    });
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&seen).unwrap(), expected);
}
