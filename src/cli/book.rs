//! Making Expert's book, and checking it.

use super::arguments::{BookTask, Limits};
use super::{Failure, progress, proofs, say, warn};
use crate::engine::book::{Book, Gap, LIVE};
use crate::engine::{Budget, Uncertified, Value};
use crate::text::{Text, t};
use std::io::Read;
use std::path::Path;

/// No book is read past this many bytes.
const MOST_BYTES: u64 = 4 << 20;

/// Does the task, and returns whether the book holds its grid. Fails if a file can't be used.
pub fn run(task: &BookTask, text: &Text) -> Result<bool, Failure> {
    let progress = progress::ProgressLine::new();
    let show = &mut |count: usize| progress.show(t!(text, "book-progress", count = count));
    match task {
        BookTask::Make { file } => proofs::save(file, text, |out| {
            let book = Book::make(Book::variant(), LIVE, show).ok_or(Uncertified::Unproven)?;
            Ok(out.write_all(&book.to_bytes())?)
        }),
        BookTask::Check { file } => {
            let given = file.as_deref().map(|path| read(path, text)).transpose()?;
            let book = given.as_ref().unwrap_or_else(|| Book::built_in());
            let checked = book.check(show);
            drop(progress);
            report(book, checked.as_deref(), text);
            Ok(checked.is_ok())
        }
        BookTask::Certify { file } => {
            let means = (&Limits::default().engine(), &Budget::unlimited());
            proofs::write(file, &Book::variant().into(), Value::Draw, means, text)
        }
    }
}

fn read(path: &Path, text: &Text) -> Result<Book, Failure> {
    let mut bytes = Vec::new();
    let read =
        std::fs::File::open(path).and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes));
    read.map_err(|error| text.unreadable(path, error.kind()))?;
    let book = Book::read(&bytes).filter(|_| (bytes.len() as u64) < MOST_BYTES);
    book.ok_or_else(|| Failure(t!(text, "book-foreign", path = path.display().to_string())))
}

fn report(book: &Book, checked: Result<&[u64], &Gap>, text: &Text) {
    match checked {
        Ok(ends) => say(&t!(
            text,
            "book-closed",
            claims = book.claims.len(),
            ends = ends.len(),
            total = ends.iter().sum::<u64>(),
            most = ends.iter().copied().max().unwrap_or(0)
        )),
        Err(Gap::Claim(number)) => warn(&t!(text, "book-gap", number = *number)),
        Err(Gap::Start) => warn(&t!(text, "book-start")),
    }
}
