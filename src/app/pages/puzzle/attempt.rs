//! One try at a puzzle.

use super::Track;
use crate::app::voice::Cue;
use crate::app::{Context, Scene, Status};
use crate::coach::{Goal, Idea, Puzzle, Ruling};
use crate::engine::Budget;
use crate::jobs::Job;
use crate::notation::code;
use crate::rules::{Cell, Game, Move, Position};
use crate::store::WaitingPuzzle;
use crate::table::{ByPlayer, Contestant, GameId, Player, Round, Seat, Table};
use crate::text::{Text, list, t};

/// A puzzle, with all that is shown of it.
#[derive(Clone)]
pub struct Found {
    puzzle: Puzzle,
    solution: Vec<Move>,
    threat: Vec<Cell>,
    /// That of each answer.
    ideas: Vec<Option<Idea>>,
    /// The game and the step, if it is a person's own mistake.
    pub source: Option<(GameId, usize)>,
    /// Whether it has moved the difficulty, which it does once.
    pub is_rated: bool,
    /// Whether some of its answer has been shown. It doesn't count then.
    pub is_known: bool,
}

impl Found {
    pub fn new(puzzle: Puzzle, source: Option<(GameId, usize)>) -> Self {
        Self {
            solution: puzzle.solution(),
            threat: puzzle.threat(),
            ideas: puzzle.answers.iter().map(|&answer| puzzle.idea(answer)).collect(),
            puzzle,
            source,
            is_rated: false,
            is_known: false,
        }
    }

    pub fn restore(waiting: &WaitingPuzzle) -> Option<Self> {
        let puzzle =
            Puzzle::restore(code::read_whole(&waiting.position)?.position(), waiting.goal)?;
        Some(Self {
            is_rated: waiting.rated,
            is_known: waiting.shown,
            ..Self::new(puzzle, waiting.source)
        })
    }

    pub fn to_keep(&self) -> WaitingPuzzle {
        WaitingPuzzle {
            position: code::write(&Game::new(self.puzzle.position)),
            goal: self.puzzle.goal,
            source: self.source,
            rated: self.is_rated,
            shown: self.is_known,
        }
    }
}

/// How far the try has got.
enum Progress {
    /// The player is to move, with this goal.
    Solving(Goal),
    Judging(Goal, Job<Ruling>),
    /// The move failed this goal, as these moves show.
    Refuted(Goal, Vec<Move>),
    Solved,
}

/// The person is player 1.
pub struct Attempt {
    pub found: Found,
    pub table: Table,
    progress: Progress,
    /// How many moves of the answer are shown.
    pub revealed: usize,
}

impl Attempt {
    pub fn new(found: Found, person: &str, text: &Text) -> Self {
        let position = found.puzzle.position;
        let side = position.turn();
        let names = match position {
            Position::Grid(_) => [side, side.other()].map(|side| side.letter().to_owned()),
            Position::Sticks(_) => [person.to_owned(), t!(text, "computer")],
        };
        let players =
            [Contestant::new(&names[0], Seat::Person), Contestant::new(&names[1], Seat::Scripted)];
        let round = Round::new(
            Game::new(position),
            Some(Player::One.holder_of(side)),
            ByPlayer(players).into(),
        );
        Self {
            progress: Progress::Solving(found.puzzle.goal),
            found,
            table: Table::new(round),
            revealed: 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.progress, Progress::Solved)
    }

    pub fn is_refuted(&self) -> bool {
        matches!(self.progress, Progress::Refuted(..))
    }

    pub fn can_reveal(&self) -> bool {
        self.revealed < self.found.solution.len()
    }

    /// Has the person's move judged, and acts on the ruling.
    pub fn advance(&mut self, context: &mut Context) {
        match self.progress {
            Progress::Solving(goal) if self.table.person_to_move().is_none() => {
                let game = self.table.round().game();
                let Some(&played) = game.moves().last() else { return };
                let position = game.position_at(game.cursor() - 1);
                let job = context.runtime.worker.start(move |engine, reply| {
                    if let Some(ruling) =
                        goal.judge(&position, played, engine, &Budget::for_job(reply))
                    {
                        reply.send(ruling);
                    }
                });
                self.progress = Progress::Judging(goal, job);
            }
            Progress::Judging(goal, ref job) => {
                let Some(ruling) = job.latest() else { return };
                context.voice.cue(Cue::Status);
                self.progress = match ruling {
                    Ruling::Refuted(moves) => Progress::Refuted(goal, moves),
                    Ruling::Solved => Progress::Solved,
                    Ruling::GoOn(reply, goal) => {
                        self.table.play_scripted(reply, &context.runtime);
                        Progress::Solving(goal)
                    }
                };
            }
            _ => {}
        }
    }

    pub fn status(&self, track: Track, text: &Text) -> Status {
        let puzzle = &self.found.puzzle;
        let side = puzzle.position.turn();
        let round = self.table.round();
        match &self.progress {
            Progress::Solving(goal) | Progress::Judging(goal, _) => {
                let (title, mut detail) = text.goal(*goal, &puzzle.position);
                if round.game().cursor() == 0 && self.revealed > 0 {
                    detail = text.answer(
                        &self.found.solution[..self.revealed],
                        &self.found.threat,
                        side.other(),
                    );
                } else if let (0, Track::Course(idea)) = (round.game().cursor(), track) {
                    detail = t!(text, "course-task", idea = idea.code());
                }
                Status { gist: None, ..Status::new(title, [detail]).about(Player::One, side) }
            }
            Progress::Refuted(goal, moves) => Status::over(
                t!(text, "puzzle-wrong"),
                match (goal, &moves[..]) {
                    (Goal::WinSticks, []) => t!(text, "puzzle-took-last"),
                    (Goal::WinSticks, [reply, ..]) => {
                        t!(text, "puzzle-outplayed", take = reply.to_string())
                    }
                    (_, []) => t!(text, "end-full"),
                    (Goal::Win(1), _) => t!(text, "puzzle-no-line"),
                    (Goal::Win(_), _) => {
                        t!(text, "puzzle-parried", mark = side.other().letter(), cell = list(moves))
                    }
                    (Goal::Defend(_), _) => {
                        t!(text, "puzzle-beaten", mark = side.other().letter(), cells = list(moves))
                    }
                },
            ),
            Progress::Solved => {
                let answer = puzzle
                    .answers
                    .iter()
                    .position(|answer| round.game().moves().first() == Some(answer));
                let idea = answer.and_then(|answer| self.found.ideas[answer]);
                Status::over(t!(text, "puzzle-solved"), text.solved_by(idea, puzzle))
                    .about(Player::One, side)
            }
        }
    }

    pub fn scene(&self, text: &Text) -> Scene {
        let mut scene = Scene::of_table(&self.table, text);
        let turn = scene.position.turn();
        let cells = |moves: &[Move]| moves.iter().filter_map(|played| played.cell()).collect();
        if let Progress::Refuted(goal, moves) = &self.progress {
            if *goal != Goal::Win(1) {
                scene.overlay.sequence = Some((turn, cells(moves)));
            }
        } else if self.revealed > 0 && scene.round.game().cursor() == 0 {
            scene.overlay.advised = Some(self.found.solution[0]);
            scene.overlay.sequence = Some(if self.found.threat.is_empty() {
                (turn, cells(&self.found.solution[..self.revealed]))
            } else {
                (turn.other(), self.found.threat.clone())
            });
        }
        scene
    }
}
