//! An adapter that fails, at any stage, makes way for the next.

use super::*;

const FAULTS: &str = "GLASS2048_TEST_ADAPTERS";

#[test]
fn the_window_moves_on_from_an_adapter_that_fails_at_any_stage() {
    let (sandbox, desktop) = start();
    for stage in ["open", "compile", "configure", "draw", "present"] {
        let mut command = sandbox.command("--seed 7");
        command.env(FAULTS, format!("vulkan:{stage}"));
        let mut window = Window::open(&desktop, command);
        window.keys("Left Up");
        window.wait_until_showing("--seed 7 --moves LU");
        assert!(window.process.thread_files("maps")[0].contains("libEGL"), "it is not on GL after {stage}");
        window.keys("ctrl+q");
        assert_eq!(sandbox.exit_code(&mut window.process), Some(0), "{stage}");
        fs::remove_dir_all(sandbox.path("data")).unwrap();
    }
}

#[test]
fn when_every_adapter_fails_it_ends_and_names_each_with_its_cause() {
    let (sandbox, desktop) = start();
    let mut command = sandbox.command("");
    command.env("DISPLAY", &desktop.name).env(FAULTS, "vulkan:draw,gl:configure");
    assert_eq!(sandbox.exit_code(&mut Running::start(&mut command)), Some(1));
    let said = fs::read_to_string(sandbox.path("stderr")).unwrap();
    assert!(
        ["on vulkan: ", "on gl: ", "mesa-vulkan-drivers"].iter().all(|part| said.contains(part)),
        "{said}"
    );
}

#[test]
fn screenshot_moves_on_too_and_doctor_says_why() {
    let run =
        |arguments: &[&str]| program::command(arguments).env(FAULTS, "vulkan:compile").output().unwrap();
    let picture = crate::pictures::decode(&run(&["screenshot", "-", "--seed", "1"]).stdout);
    assert!(alike(&picture, &drawn(&posed(&["--seed", "1", "--theme", "glass"]))));

    let doctor: Value =
        serde_json::from_slice(&run(&["doctor", "--json", "--data-dir", "none"]).stdout).unwrap();
    let adapters = doctor["adapters"].as_array().unwrap();
    let on = |backend: &str| adapters.iter().find(|adapter| adapter["backend"] == backend).unwrap();
    assert!(on("vulkan")["passed_over"].as_str().unwrap().contains("Shader"), "{doctor}");
    assert_eq!([&doctor["backend"], &on("gl")["passed_over"]], [&"gl".into(), &Value::Null]);
}
