//! Lists the languages, and gives the Windows program its icon and version.

use std::path::PathBuf;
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
        if cfg!(target_os = "linux") {
            alias_libraries()?;
        }
    }
    Ok(())
}

/// rappct spells these with a capital, and MinGW's files on Linux have none.
fn alias_libraries() -> io::Result<()> {
    let folder = out_dir();
    for name in ["Advapi32", "Kernel32", "Userenv"] {
        let script = format!("INPUT(-l{})", name.to_lowercase());
        fs::write(folder.join(format!("lib{name}.a")), script)?;
    }
    println!("cargo::rustc-link-search=native={}", folder.display());
    Ok(())
}

fn out_dir() -> PathBuf {
    env::var_os("OUT_DIR").unwrap_or_default().into()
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
    fs::write(out_dir().join("languages.rs"), format!("[{}]", entries.collect::<String>()))
}
