//! The typeface, and the system's fonts for scripts that it lacks.

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui::{Context, FontData, FontDefinitions, FontFamily};
use egui_system_font_provider::SystemFontProvider;
use std::sync::{Arc, LazyLock};

const REGULAR: &[u8] = include_bytes!("../../assets/fonts/Andika-Regular.ttf");
const BOLD: &[u8] = include_bytes!("../../assets/fonts/Andika-Bold.ttf");

/// The most pixels on a side of the texture that holds the letters. It is ours and not the graphics
/// card's, so that letters can be drawn before the card is known.
pub const ATLAS_SIDE: usize = 4096;

/// The family of the bold weight.
pub static BOLD_FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

/// Listing the system's fonts is slow, so it waits for a character that needs one.
struct SystemFonts(LazyLock<SystemFontProvider>);

impl FontProvider for SystemFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        self.0.font_for(request)
    }
}

/// Sets the window's fonts.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, families) in [
        ("regular", REGULAR, vec![FontFamily::Proportional]),
        ("code", epaint_default_fonts::HACK_REGULAR, vec![FontFamily::Monospace]),
        ("bold", BOLD, vec![BOLD_FAMILY.clone()]),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
        fonts.families.extend(families.into_iter().map(|family| (family, vec![name.to_owned()])));
    }
    ctx.set_fonts(fonts);
    ctx.set_font_providers(vec![Arc::new(SystemFonts(LazyLock::new(SystemFontProvider::new)))]);
}
