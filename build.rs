//! Lists the languages, and gives the Windows program its icon and version.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list_languages()?;
    println!("cargo::rerun-if-changed=assets/icons/icon.ico");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icons/icon.ico")
            .set("ProductName", "Tête-à-tête")
            .set("FileDescription", "Tête-à-tête")
            .compile()?;
    }
    Ok(())
}

/// Writes the array that is `Language::ALL`.
fn list_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/text");
    let mut codes = Vec::new();
    for entry in fs::read_dir("assets/text")? {
        codes.extend(entry?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));
    let entries = codes.iter().map(|code| {
        let path = format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/text/{code}.ftl")"#);
        format!("Self {{ code: {code:?}, messages: include_str!({path}) }},")
    });
    let target = Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs");
    fs::write(target, format!("[{}]", entries.collect::<String>()))
}
