//! The `tanbun` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(tanbun_cli::main(std::env::args_os()))
}
