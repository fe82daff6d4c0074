//! The pages that open over the playing one. One changes the real game only by leaving with a [`Nav`].

use super::{Action, Context, Nav, PageLogic};

/// Makes [`Page`] and [`PageAction`] from one list, so that no page can be left out of either.
macro_rules! pages {
    ($($name:ident($module:ident::{$page:ident, $action:ident})),* $(,)?) => {
        $(pub use $module::{$page, $action};)*

        /// The name of every page, for the tests that walk them all.
        pub const PAGES: &[&str] = &["Play", $(stringify!($name)),*];

        /// Any of the pages.
        pub enum Page {
            $($name(Box<$page>)),*
        }

        /// An action of any of the pages.
        #[derive(Clone, Debug)]
        pub enum PageAction {
            $($name($action)),*
        }

        impl Page {
            /// Its name in [`PAGES`].
            pub fn name(&self) -> &'static str {
                match self { $(Self::$name(_) => stringify!($name)),* }
            }

            pub(super) fn logic(&self) -> &dyn PageLogic {
                match self { $(Self::$name(page) => page.as_ref()),* }
            }

            pub(super) fn logic_mut(&mut self) -> &mut dyn PageLogic {
                match self { $(Self::$name(page) => page.as_mut()),* }
            }

            /// An action of another page, which was left earlier in the same frame, does nothing.
            pub(super) fn act(&mut self, action: PageAction, context: &mut Context) -> Nav {
                match self {
                    $(Self::$name(page) => {
                        let PageAction::$name(action) = action else { return Nav::Stay };
                        page.act(action, context)
                    })*
                }
            }
        }

        $(
            impl From<$page> for Page {
                fn from(page: $page) -> Self {
                    Self::$name(Box::new(page))
                }
            }

            impl From<$action> for Action {
                fn from(action: $action) -> Self {
                    Self::Page(PageAction::$name(action))
                }
            }
        )*
    };
}

pub mod learn;
pub mod lesson;
pub mod library;
pub mod numbers;
pub mod person;
pub mod programs;
pub mod puzzle;
pub mod review;
pub mod setup;
pub mod tree;

pages!(
    Review(review::{ReviewPage, ReviewAction}),
    Puzzle(puzzle::{PuzzlePage, PuzzleAction}),
    Setup(setup::{SetupPage, SetupAction}),
    Library(library::{LibraryPage, LibraryAction}),
    Person(person::{PersonPage, PersonAction}),
    Learn(learn::{LearnPage, LearnAction}),
    Lesson(lesson::{LessonPage, LessonAction}),
    Numbers(numbers::{NumbersPage, NumbersAction}),
    Programs(programs::{ProgramsPage, ProgramsAction}),
    Tree(tree::{TreePage, TreeAction}),
);

/// The actions that open these files on a page of their own, unless they are a game.
pub(super) fn opening(paths: &[std::path::PathBuf]) -> Option<[Action; 2]> {
    let offer = || ProgramsAction::Offer(paths.to_vec()).into();
    ProgramsPage::takes(paths).then(|| [Action::Open(ProgramsPage::open_empty), offer()])
}
