//! Whether the desktop is dark. On Linux the toolkit doesn't say, but the desktop portal does.

use egui::{Context, Theme};
use std::sync::{Mutex, PoisonError};

/// The last answer, and the window to tell. Either may come first.
static WATCH: Mutex<(Option<Theme>, Option<Context>)> = Mutex::new((None, None));

fn update(change: impl FnOnce(&mut (Option<Theme>, Option<Context>))) {
    let mut watch = WATCH.lock().unwrap_or_else(PoisonError::into_inner);
    change(&mut watch);
    if let (Some(theme), Some(ctx)) = &*watch {
        ctx.options_mut(|options| options.fallback_theme = *theme);
        ctx.request_repaint();
    }
}

/// Makes this window's System theme follow the desktop.
pub fn follow(ctx: &Context) {
    update(|watch| watch.1 = Some(ctx.clone()));
}

/// Starts asking. That is done before the window opens, so that its first frame is right.
pub fn start() {
    #[cfg(target_os = "linux")]
    std::thread::spawn(listen);
}

#[cfg(target_os = "linux")]
fn listen() -> zbus::Result<()> {
    use zbus::zvariant::{OwnedValue, Value};

    const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
    fn is_dark(value: &Value) -> bool {
        match value {
            // `Read` wraps its answer once more than the signal does.
            Value::Value(inner) => is_dark(inner),
            value => *value == Value::U32(1),
        }
    }
    let hear =
        |value: OwnedValue| update(|watch| watch.0 = Some(Theme::from_dark_mode(is_dark(&value))));
    let portal = zbus::blocking::Proxy::new(
        &zbus::blocking::Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings",
    )?;
    let changes =
        portal.receive_signal_with_args("SettingChanged", &[(0, SETTING.0), (1, SETTING.1)])?;
    hear(portal.call("Read", &SETTING)?);
    for change in changes {
        hear(change.body().deserialize::<(String, String, OwnedValue)>()?.2);
    }
    Ok(())
}
