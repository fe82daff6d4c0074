//! The view of each page.

mod learn;
mod lesson;
mod library;
mod numbers;
mod person;
pub mod play;
mod programs;
mod puzzle;
mod review;
mod setup;
mod tree;

use super::View;
use crate::app::Page;
use egui::Ui;

/// Draws the page in view.
pub fn show(ui: &mut Ui, view: &mut View) {
    match view.app.page() {
        None => play::show(ui, view),
        Some(Page::Review(page)) => review::show(ui, view, page),
        Some(Page::Puzzle(page)) => puzzle::show(ui, view, page),
        Some(Page::Setup(page)) => setup::show(ui, view, page),
        Some(Page::Library(page)) => library::show(ui, view, page),
        Some(Page::Person(page)) => person::show(ui, view, page),
        Some(Page::Learn(page)) => learn::show(ui, view, page),
        Some(Page::Lesson(page)) => lesson::show(ui, view, page),
        Some(Page::Numbers(page)) => numbers::show(ui, view, page),
        Some(Page::Programs(page)) => programs::show(ui, view, page),
        Some(Page::Tree(page)) => tree::show(ui, view, page),
    }
}
