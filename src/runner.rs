//! Carries out the app's effects. A platform only has to supply the [`Services`].

use crate::app::{App, Effect, Input, PictureJob, WindowRequest};
use crate::jobs::Job;
use crate::saved::Now;
use crate::sound;
use crate::store::{BackupFile, StoreRequest};
use crate::ticket::Ticket;

/// None of these may wait. Whatever comes of one goes back to the app later, as an [`Input`].
pub trait Services {
    fn store(&mut self, request: StoreRequest);
    fn start_job(&mut self, ticket: Ticket, job: Job);
    fn copy(&mut self, text: String);
    fn paste(&mut self);
    /// Asked only of a host that has a share sheet.
    fn share(&mut self, _text: String) {}
    fn choose_file(&mut self);
    fn save_backup(&mut self, name: String, file: BackupFile);
    fn draw_picture(&mut self, job: PictureJob);
    fn sound(&mut self, request: sound::Request);
    fn window(&mut self, request: WindowRequest);
}

pub fn run(app: &mut App, input: Input, now: Now, services: &mut impl Services) {
    app.update(input, now);
    for effect in app.take_effects() {
        match effect {
            Effect::Store(request) => services.store(request),
            Effect::Job(ticket, job) => services.start_job(ticket, job),
            Effect::Copy(text) => services.copy(text),
            Effect::Paste => services.paste(),
            Effect::Share(text) => services.share(text),
            Effect::ChooseFile => services.choose_file(),
            Effect::SaveBackup { name, file } => services.save_backup(name, file),
            Effect::Picture(job) => services.draw_picture(*job),
            Effect::Sound(request) => services.sound(request),
            Effect::Window(request) => services.window(request),
        }
    }
}
