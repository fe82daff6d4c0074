//! What all pages share. It knows none of them.

use super::analysis::LiveAnalysis;
use super::draft::Draft;
use super::store::Store;
use super::voice::Voice;
use super::{SettingChange, Status};
use crate::chance;
use crate::engine::Engine;
use crate::jobs::{Wake, Worker};
use crate::rules::{Move, Outcome, Position};
use crate::sound::{Sound, Speaker};
use crate::store::{Disk, Settings, Snapshot, State};
use crate::table::{Event, Round, Runtime};
use crate::text::{Language, Text, spoken};
use crate::volume::Volume;
use rand::RngExt;
use std::path::PathBuf;
use std::time::Duration;

/// What the command line decides.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// The language, in place of the system's.
    pub language: Option<Language>,
    /// Makes the coin and the computer repeat themselves.
    pub seed: Option<u64>,
    /// The data folder. Without one, nothing is stored.
    pub folder: Option<PathBuf>,
    /// A game to open.
    pub file: Option<PathBuf>,
    /// Whether the program may use the desktop around it: sound and file dialogs.
    pub on_desktop: bool,
}

/// The settings, the words, the store, the voice and the worker.
pub struct Context {
    pub settings: Settings,
    pub text: Text,
    pub store: Store,
    pub voice: Voice,
    pub runtime: Runtime,
    pub draft: Draft,
    pub data_folder: Option<PathBuf>,
    pub(super) analysis: LiveAnalysis,
    speaker: Option<Speaker>,
}

impl Context {
    /// The context at launch, and the games that were saved.
    pub(super) fn new(launch: &Launch, volume: Box<dyn Volume>, wake: Wake) -> (Self, Snapshot) {
        let chance = chance::seeded(launch.seed.unwrap_or_else(chance::fresh_seed));
        let (disk, State { snapshot, people }) = Disk::new(volume, wake.clone());
        let store = Store::new(disk, people, chance.clone().random_range(1..100));
        let settings = snapshot.settings.clone();
        let language =
            launch.language.unwrap_or_else(|| Language::preferred(settings.language.as_deref()));
        let context = Self {
            settings,
            text: Text::new(language),
            store,
            voice: Voice::default(),
            runtime: Runtime {
                now: Duration::ZERO,
                chance,
                worker: Worker::new(Engine::beside_window, wake),
                roster: Default::default(),
                is_contest: false,
            },
            draft: Draft::default(),
            data_folder: launch.folder.clone(),
            analysis: LiveAnalysis::default(),
            speaker: launch.on_desktop.then(Speaker::default),
        };
        (context, snapshot)
    }

    pub(super) fn change(&mut self, change: SettingChange) {
        change.apply(&mut self.settings);
        if let SettingChange::Language(language) = change {
            self.text = Text::new(language);
        }
        // The last announcement may be in the old language.
        self.voice.hush();
    }

    /// Says what happened at a table, then, unless it was a refusal, where the game stands.
    pub(super) fn announce(&mut self, events: &[Event], round: &Round, status: Status) {
        let Some(&last) = events.last() else { return };
        let names = self.text.names(&round.contestants());
        let position = round.game().position();
        let words = |&event: &Event| self.text.event(event, &position, &names);
        if last.is_refusal() {
            return self.voice.refuse(last, words(&last), self.runtime.now);
        }
        let has_pile = matches!(position, Position::Sticks(sticks) if sticks.left() > 0);
        let pile = has_pile.then(|| self.text.position(&position));
        self.voice.hush();
        self.voice.say(spoken(
            events.iter().map(words).chain(pile).chain([status.title]).chain(status.gist),
        ));
        if let (Some(speaker), Some(sound), false) =
            (&self.speaker, sound_of(last, round), self.settings.muted)
        {
            speaker.play(sound);
        }
    }

    pub(super) fn say_hint(&mut self, round: &Round) {
        if let Some(hint) = self.analysis.hint_text(round, &self.text) {
            self.voice.hush();
            self.voice.say(hint);
        }
    }
}

fn sound_of(event: Event, round: &Round) -> Option<Sound> {
    Some(match (event, round.game().outcome()) {
        (Event::Played(..) | Event::Ended, Some(Outcome::Won(_))) if !round.is_defeat() => {
            Sound::Won
        }
        (Event::Played(..) | Event::Ended, Some(_)) => Sound::Drawn,
        (Event::Played(_, Move::Mark(_)), _) => Sound::Mark,
        (Event::Played(_, Move::Take(count)), _) => Sound::Sticks(count),
        (Event::Called(_), _) => Sound::CoinThrown,
        (Event::Landed(_), _) => Sound::CoinLanded,
        _ => return None,
    })
}
