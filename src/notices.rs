//! The licences of all that the programs contain. A bare program carries them with it.

/// Ours, the typeface's, and the crates', which `assets/packaging/notices.sh` gathers.
pub const NOTICES: &str = concat!(
    "Tête-à-tête, under the MIT licence or, as you prefer, Apache-2.0\n\n",
    include_str!("../LICENSE-MIT"),
    "\n\nThe typeface Andika\n\n",
    include_str!("../assets/fonts/OFL.txt"),
    "\n\n",
    include_str!("../assets/packaging/NOTICES.txt"),
);
