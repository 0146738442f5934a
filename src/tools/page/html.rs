//! The page's files, joined into one around its data.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

/// Higher levels take several times as long, and save little.
const COMPRESSION_LEVEL: u8 = 6;

/// Each comes after those that it imports.
const SCRIPTS: [&str; 8] = [
    include_str!("assets/dom.js"),
    include_str!("assets/data.js"),
    include_str!("assets/search.js"),
    include_str!("assets/names.js"),
    include_str!("assets/code.js"),
    include_str!("assets/list.js"),
    include_str!("assets/plot.js"),
    include_str!("assets/main.js"),
];

/// Nothing of the user's text stands in the page but as Base64, so none of it can be taken for markup.
pub(super) fn with_data(data: &impl serde::Serialize) -> String {
    let json = serde_json::to_vec(data).expect("the data holds only strings and numbers");
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&json, COMPRESSION_LEVEL);
    include_str!("assets/page.html")
        .replace("/* STYLE */", include_str!("assets/page.css"))
        .replace("/* SCRIPT */", &one_module())
        .replace("/* DATA */", &BASE64_STANDARD.encode(packed))
}

/// A page on disk cannot import, and joined modules need not.
fn one_module() -> String {
    let lines = SCRIPTS.iter().flat_map(|script| script.lines());
    let kept = lines.filter(|line| !line.starts_with("import "));
    Vec::from_iter(kept.map(|line| line.strip_prefix("export ").unwrap_or(line))).join("\n")
}
