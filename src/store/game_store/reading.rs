//! Finding games: first among those that are not yet written, then on disk. Reading takes no lock.

use super::{GameStore, Role, SlowRead};
use crate::game::Size;
use crate::library::{Found, GameId, Holder, SavedGame, StoreReply, Ticket, Wanted};
use crate::store::game_file::{Fate, GameFile};

impl GameStore {
    /// Finds a game, and holds its file ready for [`crate::library::StoreRequest::OpenLoaded`].
    pub fn load(&mut self, wanted: &Wanted) -> Found {
        self.load_unless_open(wanted).unwrap_or_default()
    }

    /// A size's game in progress.
    pub fn holder(&self, size: Size) -> Option<Holder> {
        let id = self.name_of(&Wanted::InProgress(size))?;
        match self.unwritten().find(|file| file.id == id) {
            Some(file) => Some(Holder::of(&id, &file.read_back()?)),
            None => self.folder.holder(&id),
        }
    }

    /// `None` if the wanted game is the open one, and the disk has nothing newer.
    pub(super) fn load_unless_open(&mut self, wanted: &Wanted) -> Option<Found> {
        let Some(id) = self.name_of(wanted) else { return Some(Found::default()) };
        if let Some(index) = self.files.iter().position(|(_, file)| file.id == id) {
            let (role, file) = &mut self.files[index];
            if *role == Role::Open {
                if file.needs_writing() || matches!(file.fate(&self.folder), Fate::Unchanged(_)) {
                    return None;
                }
            } else if file.needs_writing() {
                *role = Role::Loaded { was_closed: true };
                return Some(self.read(&id));
            } else {
                self.files.remove(index);
            }
        }
        let (found, fingerprint) = self.folder.load_with_fingerprint(&id);
        if let Some((id, game)) = &found.game {
            let file = GameFile::new(id.clone(), (**game).clone(), fingerprint);
            self.files.push((Role::Loaded { was_closed: false }, file));
        }
        Some(found)
    }

    pub(super) fn read(&self, id: &GameId) -> Found {
        match self.unwritten().find(|file| file.id == *id) {
            Some(file) => {
                Found { game: file.read_back().map(|game| (id.clone(), Box::new(game))), problem: None }
            }
            None => self.folder.load(id),
        }
    }

    pub(super) fn list(&self, ticket: Ticket) -> SlowRead {
        let (folder, unwritten) = (self.folder.clone(), self.unwritten_games());
        Box::new(move |reply| {
            let scan = folder.scan();
            reply(StoreReply::Listed(ticket, folder.catalog_of(&scan, &unwritten)));
            // A cache that cannot be written costs time, and nothing else.
            let _ = folder.update_index(&scan);
        })
    }

    /// Takes in what other windows and sync tools have done, before a question is answered.
    pub(super) fn look_again(&mut self) {
        if let Some(index) = self.open_index()
            && !self.is_loaded_again(index)
        {
            self.files[index].1.keep_if_replaced(&self.folder);
        }
        // A failure is reported by the write that follows every request.
        let _ = self.write();
        let _ = self.read_progress();
    }

    /// For a slow read, which sees only the disk.
    pub(super) fn unwritten_games(&self) -> Vec<(GameId, SavedGame)> {
        self.unwritten().filter_map(|file| Some((file.id.clone(), file.read_back()?))).collect()
    }

    /// The files whose games the disk does not yet show as they are.
    fn unwritten(&self) -> impl Iterator<Item = &GameFile> {
        self.files.iter().filter(|(role, file)| role.must_write(file)).map(|(_, file)| file)
    }

    fn name_of(&self, wanted: &Wanted) -> Option<GameId> {
        let progress = self.progress();
        match *wanted {
            Wanted::Game(ref id) => Some(id.clone()),
            Wanted::InProgress(size) => progress.in_progress.get(&size).cloned(),
            Wanted::LastPlayed => progress.last_played,
            Wanted::Daily { size, seed } => {
                let original = GameId::daily(seed, size);
                let is_copy = |file: &&GameFile| file.id.original_and_number().0 == original.as_str();
                match self.unwritten().filter(is_copy).last() {
                    Some(file) => Some(file.id.clone()),
                    None => self.folder.current_daily(&original, progress.last_played.as_ref()),
                }
            }
        }
    }
}
