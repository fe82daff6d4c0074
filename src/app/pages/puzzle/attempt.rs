//! One try at a puzzle.

use super::Track;
use crate::app::voice::Cue;
use crate::app::{Context, Scene, Status};
use crate::coach::{Goal, Idea, Puzzle, Ruling};
use crate::engine::{Budget, Threats};
use crate::jobs::Job;
use crate::notation::code;
use crate::rules::{Cell, Game, Move, Position};
use crate::store::WaitingPuzzle;
use crate::table::{ByPlayer, Contestant, GameId, Player, Round, Seat, Table};
use crate::text::{Text, list, t, turns};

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

    /// What the person's last move threatened, as `puzzle-parried` names it.
    fn last_threat(&self, track: Track) -> &'static str {
        let game = self.table.round().game();
        let before = game.position_at(game.cursor().saturating_sub(1));
        let (Position::Grid(grid), Some(&Move::Mark(cell))) = (before, game.moves().last()) else {
            return "other";
        };
        let needs_threats = matches!(track, Track::Course(idea) if idea != Idea::Quiet);
        match Threats::of(&grid, grid.turn(), cell) {
            Threats { fours: 1, .. } => "four",
            Threats { fours: 0, threes: 0, .. } if needs_threats => "none",
            Threats { fours: 0, threes: 1, .. } if needs_threats => "three",
            _ => "other",
        }
    }

    /// The sticks that the person left after each of their takes.
    fn counts_left(&self) -> Vec<u8> {
        let game = self.table.round().game();
        let left = |step| match game.position_at(step) {
            Position::Sticks(sticks) => Some(sticks.left()),
            Position::Grid(_) => None,
        };
        (1..=game.cursor()).step_by(2).filter_map(left).collect()
    }

    pub fn status(&self, track: Track, text: &Text) -> Status {
        let puzzle = &self.found.puzzle;
        let side = puzzle.position.turn();
        let round = self.table.round();
        match &self.progress {
            Progress::Solving(goal) | Progress::Judging(goal, _) => {
                let (title, mut detail) = text.goal(*goal, &puzzle.position);
                if round.game().cursor() == 0 && self.revealed > 0 {
                    let shown = &self.found.solution[..self.revealed];
                    detail = text.answer(shown, !self.can_reveal(), &self.found.threat, side);
                } else if let Track::Course(idea) = track {
                    detail = if round.game().cursor() < 2 {
                        t!(text, "course-task", idea = idea.code())
                    } else {
                        t!(text, "course-go-on")
                    };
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
                    (Goal::Win(count), _) => t!(
                        text,
                        "puzzle-parried",
                        threat = self.last_threat(track),
                        mark = side.other().letter(),
                        cell = list(moves),
                        count = *count
                    ),
                    (Goal::Defend(_), _) => {
                        let cells = turns(side.other(), moves);
                        t!(text, "puzzle-beaten", mark = side.other().letter(), cells = cells)
                    }
                },
            ),
            Progress::Solved if matches!(puzzle.position, Position::Sticks(_)) => {
                let counts = list(&self.counts_left());
                Status::over(t!(text, "puzzle-solved"), t!(text, "idea-sticks", counts = counts))
                    .about(Player::One, side)
            }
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

    pub fn scene(&self, track: Track, text: &Text) -> Scene {
        let mut scene = Scene::of_table(&self.table, text);
        // Before the first move, seeing the threats is the puzzle.
        if matches!(track, Track::Course(_)) && scene.round.game().cursor() > 0 {
            scene.show_threats();
            scene.overlay.lit.clear();
        }
        let turn = scene.position.turn();
        let cells = |moves: &[Move]| moves.iter().filter_map(|played| played.cell()).collect();
        if let Progress::Refuted(goal, moves) = &self.progress {
            if *goal != Goal::Win(1) {
                scene.overlay.sequence = Some((turn, cells(moves)));
            }
        } else if self.revealed > 0 && scene.round.game().cursor() == 0 {
            if self.revealed == 1 {
                scene.overlay.advised = Some(self.found.solution[0]);
            }
            scene.overlay.sequence = Some(if self.found.threat.is_empty() {
                (turn, cells(&self.found.solution[..self.revealed]))
            } else {
                (turn.other(), self.found.threat.clone())
            });
        }
        scene
    }
}
