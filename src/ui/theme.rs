//! Every colour, and the sizes and motion that pages share.

use crate::table::{ByPlayer, Player};
use egui::{Color32, Context, CornerRadius, Id, Shadow, Stroke, Theme, Ui, Vec2, vec2};

/// The smallest window, and so the smallest layout, in points.
pub const MIN_WINDOW: Vec2 = vec2(640.0, 480.0);
/// The window at first launch. It fits a 1366×768 screen with its task bar.
pub const FIRST_WINDOW: Vec2 = vec2(1220.0, 690.0);
/// The room that the system needs around the window, for its frame and a task bar.
pub const DECORATIONS: Vec2 = vec2(16.0, 72.0);
/// Past this size, everything grows with the window.
pub const ROOMY_WINDOW: Vec2 = vec2(1280.0, 760.0);
/// On a projector, the game is laid out in this size and then enlarged, and a lesson in that one.
pub const PROJECTED_WINDOW: [Vec2; 2] = [vec2(640.0, 512.0), vec2(800.0, 540.0)];
/// The side panel's width on a projector.
pub const PROJECTED_PANEL: f32 = 224.0;
/// From this width, panels and lists take the second of their two sizes.
pub const WIDE_WINDOW: f32 = 980.0;

/// The side panel's width, in a narrow and in a wide window.
pub const SIDE_PANEL: [f32; 2] = [262.0, 296.0];
/// The space around the centre, in a narrow and in a wide window.
pub const CENTRE_MARGIN: [f32; 2] = [8.0, 12.0];
/// The width of the column beside the board.
pub const ASIDE: f32 = 232.0;
/// The height at the top of that column which is kept for what is being said.
pub const NOTE: f32 = 216.0;
/// The height of the status line alone, in a narrow and in a wide window.
pub const STATUS: [f32; 2] = [38.0, 46.0];
/// The same with its details under it.
pub const HEADER: [f32; 2] = [84.0, 96.0];
/// The height of the buttons that take sticks, in a narrow and in a wide window.
pub const TAKE: [f32; 2] = [38.0, 52.0];
/// The side of the banner's star, in a narrow and in a wide window.
pub const STAR: [f32; 2] = [30.0, 52.0];
/// The least height of anything that can be clicked.
pub const TARGET: f32 = 32.0;
/// The height of the main buttons.
pub const BUTTON: f32 = 38.0;
/// The height of a button in a panel.
pub const ROW: f32 = 34.0;
/// The height of a line of a list.
pub const LINE: f32 = 26.0;
/// The height of a line of small text.
pub const CAPTION: f32 = 20.0;
/// The side of an icon.
pub const ICON: f32 = 18.0;
/// The space between a small picture and its words.
pub const ICON_GAP: f32 = 6.0;
/// The height of a game's tab, in a narrow and in a wide window.
pub const TAB: [f32; 2] = [54.0, 62.0];
/// The least and the most that the coin measures across.
pub const COIN: (f32, f32) = (64.0, 200.0);
/// The width of a menu.
pub const MENU: f32 = 262.0;
/// The widest that a dialog is.
pub const DIALOG: f32 = 580.0;
/// The widest that a list is, so that its lines can be followed.
pub const LIST: f32 = 760.0;
/// The space between neighbours.
pub const GAP: f32 = 8.0;
/// The space between the parts of one control.
pub const SMALL_GAP: f32 = 4.0;
/// The space between the lines of a tight list, or around what is chosen.
pub const SLIVER: f32 = 2.0;
/// The space between the parts of a page.
pub const SECTION: f32 = 16.0;
/// The space around a panel's contents.
pub const MARGIN: f32 = 12.0;
/// The corners of controls.
pub const RADIUS: f32 = 9.0;
/// The corners of cards.
pub const CARD_RADIUS: f32 = 14.0;
/// The widths of lines: a plain edge, one that stands out, and the one that matters most.
pub const HAIRLINE: f32 = 1.0;
pub const EDGE: f32 = 2.0;
pub const BOLD_EDGE: f32 = 3.0;
/// The radius of a point on a graph.
pub const DOT: f32 = 4.0;
/// How far things lie above the table: a card, a board, a dialog.
pub const CARD_HEIGHT: u8 = 4;
pub const BOARD_HEIGHT: u8 = 10;
pub const DIALOG_HEIGHT: u8 = 16;

/// Body text.
pub const BODY: f32 = 16.0;
/// Text on and beside controls; nothing that must be read is smaller.
pub const SMALL: f32 = 15.0;
/// Code, whose face is wide.
pub const CODE: f32 = 14.0;
/// Names and headings.
pub const HEADING: f32 = 19.0;
/// The status line, in a narrow and in a wide window.
pub const TITLE: [f32; 2] = [23.0, 28.0];

/// Seconds for a mark to trace itself, or a control to light up.
pub const QUICK: f32 = 0.15;
/// Seconds for a stick to slide, or a line to sweep.
pub const SLIDE: f32 = 0.38;

/// Seconds for the last stick to reach whoever took it.
pub const LAST_SLIDE: f32 = 1.0;

/// The colours of one theme.
#[derive(Debug)]
pub struct Palette {
    /// Behind the board.
    pub table: Color32,
    pub panel: Color32,
    pub card: Color32,
    /// A control's face, and the track of a choice.
    pub well: Color32,
    pub line: Color32,
    pub ink: Color32,
    pub soft_ink: Color32,
    /// The main button, and what is chosen.
    pub strong: Color32,
    /// Text on `strong`, and on a player's colour.
    pub on_strong: Color32,
    pub alert: Color32,
    /// A win, and the advised move.
    pub good: Color32,
    pub shadow: Color32,
    pub players: ByPlayer<Color32>,
    /// The playing surface.
    pub board: Color32,
    pub board_line: Color32,
    pub frame: Color32,
    pub frame_ink: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Cream paper and dark ink.
pub const DAY: Palette = Palette {
    table: rgb(0xEDE2CC),
    panel: rgb(0xF7F0E1),
    card: rgb(0xFFFCF4),
    well: rgb(0xF0E6D2),
    line: rgb(0xD8C8A9),
    ink: rgb(0x2F261E),
    soft_ink: rgb(0x665644),
    strong: rgb(0x56402C),
    on_strong: rgb(0xFFFCF4),
    alert: rgb(0xA3231C),
    good: rgb(0x1C7240),
    shadow: Color32::from_rgba_premultiplied(22, 13, 3, 52),
    players: ByPlayer([rgb(0x1A60B4), rgb(0xB84A00)]),
    board: rgb(0xFFFBF0),
    board_line: rgb(0xDCC39A),
    frame: rgb(0xD7A96F),
    frame_ink: rgb(0x43290F),
};

/// Deep slate and chalk.
pub const NIGHT: Palette = Palette {
    table: rgb(0x151B22),
    panel: rgb(0x1D252E),
    card: rgb(0x27313C),
    well: rgb(0x1A212A),
    line: rgb(0x43505F),
    ink: rgb(0xF1F1E9),
    soft_ink: rgb(0xB9C3CC),
    strong: rgb(0xE6DFCB),
    on_strong: rgb(0x151B22),
    alert: rgb(0xFFA79B),
    good: rgb(0x8ADFA6),
    shadow: Color32::from_black_alpha(96),
    players: ByPlayer([rgb(0x84BEFF), rgb(0xFFAC60)]),
    board: rgb(0x32404D),
    board_line: rgb(0x667888),
    frame: rgb(0x7A5736),
    frame_ink: rgb(0xFFF3DE),
};

/// Black on white, for a projector in a lit room.
pub const PROJECTED: Palette = Palette {
    table: Color32::WHITE,
    panel: Color32::WHITE,
    card: Color32::WHITE,
    well: rgb(0xECECEC),
    line: rgb(0x707070),
    ink: Color32::BLACK,
    soft_ink: rgb(0x303030),
    strong: Color32::BLACK,
    on_strong: Color32::WHITE,
    players: ByPlayer([rgb(0x0040A8), rgb(0xA83800)]),
    board: Color32::WHITE,
    board_line: rgb(0x303030),
    frame_ink: Color32::BLACK,
    ..DAY
};

/// A stick: its body, its lit edge and its shaded edge.
pub const WOOD: [Color32; 3] = [rgb(0xDDAC6B), rgb(0xF3D29F), rgb(0xA8763C)];
/// The tip of the last stick, where it loses. Where it wins, it is gold.
pub const LAST_TIP: Color32 = rgb(0xB5302A);
/// A translucent gold, over what has just changed.
pub const HIGHLIGHT: Color32 = Color32::from_rgba_premultiplied(73, 60, 27, 77);
/// The coin: its face, its rim and its engraving.
pub const GOLD: [Color32; 3] = [rgb(0xF2C95A), rgb(0xC8962B), rgb(0x6B4A0C)];

impl Palette {
    /// The palette in force.
    pub fn of(ui: &Ui) -> &'static Self {
        Self::new(ui.ctx().theme(), mode(ui).projected)
    }

    /// The palette of a theme, or of the projector.
    pub fn new(theme: Theme, projected: bool) -> &'static Self {
        match theme {
            _ if projected => &PROJECTED,
            Theme::Light => &DAY,
            Theme::Dark => &NIGHT,
        }
    }

    /// A card washed with a player's colour.
    pub fn tint(&self, player: Player) -> Color32 {
        self.wash(self.players[player])
    }

    /// A card with a touch of this colour.
    pub fn wash(&self, colour: Color32) -> Color32 {
        self.card.lerp_to_gamma(colour, 0.08)
    }

    /// The ground of something that needs attention.
    pub fn warning(&self) -> Color32 {
        self.card.lerp_to_gamma(GOLD[0], 0.2)
    }

    /// The board where something is good.
    pub fn good_board(&self) -> Color32 {
        self.board.lerp_to_gamma(self.good, 0.2)
    }

    /// The dark of a notice that is no alarm, or the red of one that is.
    pub fn notice(&self, is_alarming: bool) -> Color32 {
        if is_alarming { self.alert } else { self.ink }
    }

    /// The shadow of something that lies `height` points above the table.
    pub fn drop_shadow(&self, height: u8) -> Shadow {
        Shadow { offset: [0, (height / 2) as i8], blur: height * 2, spread: 0, color: self.shadow }
    }
}

/// Gives egui's own parts (fields, scroll bars, tooltips) both palettes.
pub fn install(ctx: &Context) {
    ctx.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        options.zoom_with_keyboard = false;
        // Children and whiteboards press slowly, and slip.
        options.input_options.max_click_duration = 10.0;
        options.input_options.max_click_dist = 12.0;
        options.input_options.max_double_click_delay = 0.4;
    });
    for theme in [Theme::Light, Theme::Dark] {
        let palette = Palette::new(theme, false);
        ctx.style_mut_of(theme, |style| {
            style.spacing.item_spacing = Vec2::splat(GAP);
            style.spacing.scroll = egui::style::ScrollStyle::floating();
            style.spacing.scroll.dormant_handle_opacity = 0.5;
            style.spacing.scroll.floating_width = SMALL_GAP;
            style.interaction.interact_radius = 0.0;
            for font in style.text_styles.values_mut() {
                font.size = SMALL;
            }
            #[cfg(debug_assertions)]
            {
                style.debug.warn_if_rect_changes_id = false;
            }
            let visuals = &mut style.visuals;
            // A blinking cursor would repaint for ever.
            visuals.text_cursor.blink = false;
            visuals.text_cursor.stroke = Stroke::new(2.0, palette.ink);
            visuals.override_text_color = Some(palette.ink);
            visuals.weak_text_color = Some(palette.soft_ink);
            visuals.selection.bg_fill = palette.line;
            visuals.selection.stroke = Stroke::new(2.0, palette.ink);
            visuals.panel_fill = palette.panel;
            visuals.window_fill = palette.card;
            visuals.window_stroke = Stroke::new(1.0, palette.line);
            visuals.menu_corner_radius = CornerRadius::from(RADIUS);
            visuals.popup_shadow = palette.drop_shadow(4);
            visuals.extreme_bg_color = palette.well;
            visuals.widgets.inactive.fg_stroke.color = palette.soft_ink;
            visuals.widgets.noninteractive.bg_stroke.color = palette.line;
        });
    }
}

/// What every widget has to know of the settings.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mode {
    /// Whether motion is off.
    pub still: bool,
    pub projected: bool,
}

/// Sets the mode for the widgets that follow.
pub fn set_mode(ctx: &Context, mode: Mode) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, mode));
}

fn mode(ui: &Ui) -> Mode {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Whether motion is off.
pub fn is_still(ui: &Ui) -> bool {
    mode(ui).still
}

/// Goes from 0 to 1, eased, in `seconds` once `on` holds, and back. It asks for frames only meanwhile.
pub fn ease(ui: &Ui, id: Id, on: bool, seconds: f32) -> f32 {
    let seconds = if is_still(ui) { 0.0 } else { seconds };
    ui.animate_bool_with_time_and_easing(id, on, seconds, egui::emath::easing::cubic_out)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The ratio of the Web Content Accessibility Guidelines.
    fn contrast(one: Color32, other: Color32) -> f32 {
        let [one, other] = [one, other]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        one.max(other) / one.min(other)
    }

    #[test]
    fn text_has_a_contrast_of_four_and_a_half_on_all_that_it_is_drawn_on() {
        for p in [&DAY, &NIGHT, &PROJECTED] {
            let [blue, orange] = p.players.0;
            let tints = Player::BOTH.map(|player| p.tint(player));
            let trays = p.players.0.map(|colour| p.board.lerp_to_gamma(colour, 0.08));
            let plain = [p.table, p.panel, p.card, p.well, p.board, tints[0], tints[1]];
            let pairs: [(Color32, &[Color32]); 8] = [
                (p.ink, &plain),
                (p.soft_ink, &plain),
                (p.alert, &plain),
                (p.good, &[p.card, p.board]),
                (blue, &[p.card, p.table, tints[0], trays[0]][..]),
                (orange, &[p.card, tints[1], trays[1]][..]),
                (p.on_strong, &[p.strong, blue, orange, p.alert, p.good, p.soft_ink]),
                (p.frame_ink, &[p.frame]),
            ];
            for (ink, grounds) in pairs {
                for &ground in grounds {
                    assert!(
                        contrast(ink, ground) >= 4.5,
                        "{ink:?} on {ground:?}: {}",
                        contrast(ink, ground)
                    );
                }
            }
        }
    }
}
