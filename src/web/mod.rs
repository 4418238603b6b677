//! The app's ties to a browser. The scripts in `web/page` listen to the page, and call what is exported here.
//!
//! The page's own thread runs the app and the store. A worker runs the jobs, from this same module.

mod aria;
mod canvas;
mod clock;
mod files;
mod game;
mod input;
mod services;
mod speaker;
mod system;
mod worker;
