//! The store that `screenshot` gives the app: it answers questions, and changes no file.

use crate::library::{StoreReply, StoreRequest};
use crate::practice::PracticeRequest;
use crate::shell::{StoreAnswer, StoreJob};
use crate::store::{DataFolder, PracticeFiles};

/// Lists, reads and rates games, reads practice, and writes nothing.
pub(super) fn read_only(folder: Option<DataFolder>) -> Box<dyn FnMut(StoreJob) -> Vec<StoreAnswer>> {
    Box::new(move |job| {
        let reply = match job {
            StoreJob::Games(StoreRequest::List(ticket)) => {
                StoreReply::Listed(ticket, folder.as_ref().map(DataFolder::catalog).unwrap_or_default())
            }
            StoreJob::Games(StoreRequest::Read(ticket, id)) => {
                StoreReply::Loaded(ticket, folder.as_ref().map(|folder| folder.load(&id)).unwrap_or_default())
            }
            StoreJob::Games(StoreRequest::Rate(wanted)) => StoreReply::Rated(match &folder {
                Some(folder) => folder.all_ratings_of(&wanted),
                None => wanted.into_iter().map(|(_, key)| (key, None)).collect(),
            }),
            StoreJob::Practice(PracticeRequest::Load) => {
                let loaded = folder.as_ref().map(|folder| PracticeFiles::new(folder).load());
                return vec![StoreAnswer::Practice(loaded.unwrap_or_default())];
            }
            _ => return Vec::new(),
        };
        vec![StoreAnswer::Games(reply)]
    })
}
