//! `binder IN.wasm FOLDER` makes `game.js` and `game_bg.wasm`. It is wasm-bindgen's own program, less the
//! test runner and the servers that take most of that one's time to build.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, folder] = &arguments[..] else { return Err("usage: binder IN.wasm FOLDER".into()) };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(input)
        .out_name("game")
        .web(true)?
        .omit_default_module_path(false)
        .typescript(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
