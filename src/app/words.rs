//! The sentences about what is stored. `text` knows no store.

use crate::store::{Identity, Trouble};
use crate::text::{Text, t};

impl Text {
    /// Why something has not been saved.
    pub fn trouble(&self, trouble: Trouble) -> String {
        match trouble {
            Trouble::Newer => t!(self, "save-newer"),
            Trouble::CannotSave(kind) => {
                t!(self, "save-impossible", cause = self.system_error(kind))
            }
        }
    }

    /// A player of the library, told apart from a namesake.
    pub fn identity(&self, identity: &Identity) -> String {
        let name = self.full_name(&identity.who, identity.place);
        let name = if identity.who.is_guest() { t!(self, "guest", name = name) } else { name };
        if identity.is_namesake { name + " (2)" } else { name }
    }
}
