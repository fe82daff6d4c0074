//! Where the program keeps what it stores.

use std::env;
use std::path::PathBuf;

/// `TETE_A_TETE_HOME`, else the `data` folder beside the program, else the system's usual one.
pub fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("TETE_A_TETE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let portable =
        || Some(env::current_exe().ok()?.with_file_name("data")).filter(|path| path.is_dir());
    let usual = || Some(directories::BaseDirs::new()?.data_dir().join("tete-a-tete"));
    chosen.or_else(portable).or_else(usual)
}
