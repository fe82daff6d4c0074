//! Lists the languages, and gives the Windows program its icon and version.

use std::path::{Path, PathBuf};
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

/// Writes the array that is `Language::ALL`. A language is a folder of Fluent files.
fn list_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/text");
    let mut languages = Vec::new();
    for folder in sorted_entries(Path::new("assets/text"))? {
        if !folder.is_dir() {
            continue;
        }
        let mut messages = String::new();
        for file in sorted_entries(&folder)? {
            if file.extension() == Some("ftl".as_ref()) {
                messages += &fs::read_to_string(file)?;
                messages += "\n";
            }
        }
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        languages.push((code, messages));
    }
    languages.sort_by_key(|(code, _)| code != "en");
    let entries = languages
        .iter()
        .map(|(code, messages)| format!("Self {{ code: {code:?}, messages: {messages:?} }},"));
    fs::write(out_dir().join("languages.rs"), format!("[{}]", entries.collect::<String>()))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        paths.push(entry?.path());
    }
    paths.sort();
    Ok(paths)
}
