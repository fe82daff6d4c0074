//! The engine on the console.

fn main() -> std::process::ExitCode {
    tete_a_tete::internal::run_console()
}
