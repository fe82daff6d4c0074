//! Drawing the first screen's letters takes a tenth of the launch. Another thread does it while the
//! system is making the window, with a stand-in that has no data folder.

use crate::app::{Launch, SettingChange};
use crate::store::ThemeChoice;
use crate::text::Language;
use crate::ui::window::{apply_theme, preference};
use crate::ui::{Clock, Window, fonts, theme};
use egui::{Context, Pos2, RawInput, Rect};

/// Dresses the context, and leaves the letters in it. On a scaled screen they are drawn again.
pub fn run(ctx: &Context, language: Language, theme: ThemeChoice) {
    apply_theme(ctx);
    // Letters are drawn differently on a dark ground.
    ctx.set_theme(preference(theme));
    let launch = Launch { language: Some(language), ..Launch::default() };
    let mut stand_in = Window::on_themed(ctx, &launch, Clock::Frames);
    stand_in.set(SettingChange::Theme(theme));
    let input = RawInput {
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, theme::FIRST_WINDOW)),
        max_texture_side: Some(fonts::ATLAS_SIDE),
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, |ui| stand_in.draw(ui, None));
    // Nothing was shown, so the first real frame has to send these to the graphics card.
    for (id, changes) in output.textures_delta.set.drain() {
        for change in changes {
            ctx.tex_manager().write().set(id, change);
        }
    }
    ctx.clear_animations();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_real_frame_sends_the_whole_texture_and_draws_no_new_letter() {
        let ctx = Context::default();
        run(&ctx, Language::ENGLISH, ThemeChoice::Dark);
        let drawn = ctx.fonts(|fonts| fonts.image());
        let launch = Launch { language: Some(Language::ENGLISH), ..Launch::default() };
        let mut window = Window::on_themed(&ctx, &launch, Clock::Frames);
        window.set(SettingChange::Theme(ThemeChoice::Dark));
        let mut input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, theme::FIRST_WINDOW)),
            max_texture_side: Some(16384),
            ..RawInput::default()
        };
        eframe::App::raw_input_hook(&mut window, &ctx, &mut input);
        let mut output = ctx.run_ui(input, |ui| window.draw(ui, None));
        let changes = output.textures_delta.set.remove(&egui::TextureId::default()).unwrap();
        let [whole] = &changes[..] else { panic!("{} changes", changes.len()) };
        assert!(whole.is_whole() && whole.image == drawn.into());
    }
}
