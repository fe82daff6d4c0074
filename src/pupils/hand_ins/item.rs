//! A file that has been read, on its way to its owner.

use super::code::Code;
use super::listing::{Found, Root};
use super::source;
use super::{NoFiles, Why, archive, online_text};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

/// The most code in a class.
const MOST_CODE_BYTES: usize = 64 << 20;
/// What a pupil may hand in by mistake, in place of a program.
const DOCUMENTS: [&str; 8] = ["pdf", "doc", "docx", "odt", "rtf", "png", "jpg", "jpeg"];

/// A file, with its code if it is a program.
#[derive(Clone)]
pub struct Item {
    /// Its path in what was opened.
    pub name: String,
    /// What is left of that path under the folder that is being looked at. It is never empty.
    pub inner: Vec<String>,
    pub content: Result<Content, Why>,
}

#[derive(Clone, Debug)]
pub enum Content {
    Code(Arc<Code>),
    /// Any other file, where it is on the disk.
    Data(PathBuf),
}

/// Reads the programs. Fails if they hold too much code.
pub fn read_all(roots: Vec<Root<Found>>) -> Result<Vec<Root<Item>>, NoFiles> {
    let mut names = BTreeSet::new();
    let mut files = roots.iter().flat_map(|root| &root.files);
    let needs_prefix = roots.len() > 1 && files.any(|file| !names.insert(&file.parts));
    let mut code_bytes = 0;
    let mut read = Vec::new();
    for Root { name, files, is_picked } in roots {
        let mut items = Vec::new();
        for found in files {
            let mut item = Item::read(found, &name);
            code_bytes += item.code().map_or(0, str::len);
            if code_bytes > MOST_CODE_BYTES {
                return Err(NoFiles::TooMany);
            }
            if needs_prefix {
                item.name = format!("{name}/{}", item.name);
            }
            items.push(item);
        }
        // Files that were picked one by one say whose they are, unless their names are alike.
        read.push(Root { name, files: items, is_picked: is_picked && !needs_prefix });
    }
    Ok(read)
}

pub fn read_given(files: Vec<Found>) -> Vec<Item> {
    files.into_iter().map(|found| Item::read(found, "")).collect()
}

impl Item {
    fn read(found: Found, root: &str) -> Self {
        let name = found.parts.join("/");
        let file_name = found.parts.last().map_or("", String::as_str);
        let is_online_text = online_text::is_at(&format!("{root}/{name}"));
        let content = found.location.and_then(|location| {
            match source::read(file_name, &location, is_online_text)? {
                Some(code) => Ok(Content::Code(code.into())),
                None => Ok(Content::Data(location)),
            }
        });
        Self { name, inner: found.parts, content }
    }

    pub fn code(&self) -> Option<&str> {
        match &self.content {
            Ok(Content::Code(code)) => Some(&code.text),
            _ => None,
        }
    }

    pub fn file_name(&self) -> &str {
        self.inner.last().map_or("", String::as_str)
    }

    /// Its name without its extensions.
    pub fn stem(&self) -> &str {
        match archive::split_name(self.file_name()) {
            Some((stem, _)) => stem,
            None if self.is_empty_folder() => self.file_name(),
            None => source::stem(self.file_name()),
        }
    }

    /// Whether it lies in the folder that is being looked at, and in none under it.
    pub fn is_loose(&self) -> bool {
        self.inner.len() == 1
    }

    pub fn is_empty_folder(&self) -> bool {
        matches!(self.content, Err(Why::Empty))
    }

    pub fn is_document(&self) -> bool {
        let extension = self.file_name().rsplit_once('.').unwrap_or_default().1;
        DOCUMENTS.iter().any(|known| known.eq_ignore_ascii_case(extension))
    }

    /// Whether it is a program or an archive, even one that we can't use.
    pub fn is_work(&self) -> bool {
        let name = self.file_name().as_ref();
        self.code().is_some() || source::is_script(name) || archive::is_archive(name)
    }

    /// Its name, and why it is not checked.
    pub fn left_out(&self) -> (String, Why) {
        (self.name.clone(), self.content.as_ref().err().copied().unwrap_or(Why::NotPython))
    }

    /// The same item, as seen from this many folders further down.
    pub fn descend(mut self, levels: usize) -> Self {
        self.inner.drain(..levels.min(self.inner.len() - 1));
        self
    }
}
