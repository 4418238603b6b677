//! The board editor.

use crate::app::Context;
use crate::app::screen::Mode;

pub fn open(_from: &dyn Mode, _context: &mut Context) {}
