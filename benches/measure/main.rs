//! Measures the game from outside, beside GNOME 2048. `scripts/bench` runs it, and
//! docs/performance.md explains each row.

#[cfg(target_os = "linux")]
mod adapter;
#[cfg(target_os = "linux")]
mod busy;
#[cfg(target_os = "linux")]
mod clock;
#[cfg(target_os = "linux")]
mod coach;
#[cfg(target_os = "linux")]
mod floor;
#[cfg(target_os = "linux")]
mod frames;
#[cfg(target_os = "linux")]
mod harness;
#[cfg(target_os = "linux")]
mod idle;
#[cfg(target_os = "linux")]
mod own_work;
#[cfg(target_os = "linux")]
mod peer;
#[cfg(target_os = "linux")]
mod scale;
#[cfg(target_os = "linux")]
mod twin;
#[cfg(target_os = "linux")]
#[path = "../../tests/suite/desktop/x11.rs"]
mod x11;

#[cfg(target_os = "linux")]
fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    if let [role, width, height] = &arguments[..]
        && (role == "floor" || role == "square")
    {
        let (width, height) = (width.parse().unwrap(), height.parse().unwrap());
        return floor::Floor { width, height, draws_square: role == "square" }.run();
    }
    let parts: [(&str, fn()); 10] = [
        // First, since it times the unpacking of networks that other parts use too.
        ("coach", coach::measure),
        ("peer", peer::compare),
        ("busy", busy::measure),
        ("idle", idle::measure),
        ("clock", clock::measure),
        ("growth", peer::growth),
        ("frames", frames::measure),
        ("own-work", own_work::measure),
        ("adapter", adapter::measure),
        ("scale", scale::measure),
    ];
    println!("Each figure is a median, with the lowest and highest in brackets.");
    for (name, part) in parts
        .into_iter()
        .filter(|(name, _)| arguments.is_empty() || arguments.iter().any(|wanted| wanted == name))
    {
        println!("\n{name}");
        part();
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark needs Linux: it reads /proc and starts Xvfb.");
}
