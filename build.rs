//! Gives the Windows program its icon and version.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icons/icon.ico");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        winresource::WindowsResource::new()
            .set_icon("assets/icons/icon.ico")
            .set("ProductName", "Tête-à-tête")
            .set("FileDescription", "Tête-à-tête")
            .compile()?;
    }
    Ok(())
}
