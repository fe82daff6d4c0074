//! Carries out the actions.

use super::{Action, App, Page, RuleChange, SettingChange, SetupAction, Strip};
use crate::rules::{Move, Position};
use crate::store::GameKind;
use crate::table::Command;
use crate::text::{Text, t};

impl App {
    /// Does what a view asked for.
    pub fn act(&mut self, action: Action) {
        match action {
            Action::Table(command) => self.command(command),
            Action::NewGame => self.command(Command::Restart(self.start().fresh())),
            Action::Choose(game) => self.choose(game),
            Action::Rules(change) => self.change_rules(change),
            Action::Set(change) => self.change_setting(change),
            Action::Show(sheet) => self.sheet = sheet,
            Action::Hint => self.ask_hint(),
            Action::Review(action) => self.review(action),
            Action::Puzzle(action) => self.puzzle(action),
            Action::Setup(action) => self.set_up(action),
            Action::Library(action) => self.browse(action),
            Action::File(action) => self.file(action),
            Action::Learn(action) => self.learn(action),
            Action::Lesson(action) => self.teach(action),
            Action::Project(projecting) => (self.projecting, self.sheet) = (projecting, None),
            Action::Leave => self.leave(),
            Action::ReadPosition => self.voice.say(self.reading()),
            Action::RepeatAnnouncement => self.voice.repeat(),
        }
        self.tick(self.room.now);
    }

    fn start(&self) -> Position {
        self.table().round().game.start()
    }

    /// Hands a command to the table in view, as far as the page allows.
    pub(super) fn command(&mut self, command: Command) {
        match (&self.page, command) {
            (Page::Setup(_), Command::Play(Move::Mark(cell))) => {
                self.set_up(SetupAction::Toggle(cell))
            }
            (Page::Review(_), Command::Play(_)) if !self.is_at_table() => {
                self.voice.warn(t!(self.text, "review-no-moves"))
            }
            (Page::Review(_), Command::Restart(_)) => {}
            (Page::Puzzle(_), Command::Play(_) | Command::Type(_))
                if self.table().person_to_move().is_none() => {}
            (Page::Puzzle(_) | Page::Lesson(_), command)
                if !matches!(command, Command::Play(_) | Command::Type(_)) => {}
            (_, command) if self.is_at_table() => {
                self.sheet = None;
                let (table, room) = self.table_and_room();
                table.command(command, room);
            }
            _ => {}
        }
    }

    fn choose(&mut self, game: GameKind) {
        if game != self.settings.game {
            self.table_and_room().0.rest();
            self.settings.game = game;
            // Two computers must not finish a game that people left here.
            if self.table().has_no_person() && self.table().round().in_progress() {
                self.command(Command::Pause(true));
            }
            self.say_afresh();
        }
    }

    fn change_rules(&mut self, change: RuleChange) {
        let start = self.scene().position.fresh();
        let Some(changed) = change.apply(start, self.settings.chosen_align) else { return };
        if let RuleChange::Align(align) = change {
            self.settings.chosen_align = Some(align);
        }
        match (&mut self.page, changed) {
            (Page::Setup(draft), Position::Grid(grid)) => draft.resize(grid.variant()),
            (Page::Strip(strip), Position::Sticks(pile)) => {
                *strip = Strip { rules: pile.rules(), coloured: 0 }
            }
            _ if changed != start => self.command(Command::Restart(changed)),
            _ => {}
        }
    }

    fn change_setting(&mut self, change: SettingChange) {
        change.apply(&mut self.settings);
        if let SettingChange::Language(language) = change {
            self.text = Text::new(language);
        }
        if matches!(change, SettingChange::Name(..) | SettingChange::Seat(..)) {
            self.table_and_room().0.tie_to(None);
        }
        // The last announcement may hold an old name, or be in the old language.
        self.voice.hush();
        self.arrange_tables();
    }
}
