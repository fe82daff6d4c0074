//! One try at a puzzle.

use crate::app::voice::Cue;
use crate::app::{Context, Scene, Status};
use crate::coach::{Cause, Goal, Idea, Puzzle, Ruling, Track};
use crate::jobs::Job;
use crate::notation::code;
use crate::rules::{Game, Move, Position};
use crate::store::WaitingPuzzle;
use crate::table::{ByPlayer, Contestant, GameId, Player, Round, Seat, Table};
use crate::text::{Text, list, t, turns};

/// A puzzle, with all that is shown of it.
#[derive(Clone)]
pub struct Posed {
    pub puzzle: Puzzle,
    /// That of each answer.
    ideas: Vec<Option<Idea>>,
    /// The game and the step, if it is a person's own mistake.
    pub source: Option<(GameId, usize)>,
    /// Whether it has moved the difficulty, which it does once.
    pub is_rated: bool,
    /// Whether some of its answer has been shown. It doesn't count then.
    pub is_known: bool,
    /// Whether it has been solved already, and is only played again.
    pub is_replay: bool,
}

impl Posed {
    pub fn new(puzzle: Puzzle, source: Option<(GameId, usize)>) -> Self {
        Self {
            ideas: puzzle.answers.iter().map(|&answer| puzzle.idea(answer)).collect(),
            puzzle,
            source,
            is_rated: false,
            is_known: false,
            is_replay: false,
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
pub struct PuzzleTry {
    pub found: Posed,
    pub table: Table,
    progress: Progress,
}

impl PuzzleTry {
    pub fn new(found: Posed, person: &str, text: &Text) -> Self {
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
        Self { progress: Progress::Solving(found.puzzle.goal), found, table: Table::new(round) }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.progress, Progress::Solved)
    }

    pub fn is_refuted(&self) -> bool {
        matches!(self.progress, Progress::Refuted(..))
    }

    /// What is asked, while the person is to move.
    pub fn goal(&self) -> Option<Goal> {
        if let Progress::Solving(goal) = self.progress { Some(goal) } else { None }
    }

    /// Has the person's move judged, and acts on the ruling.
    pub fn advance(&mut self, context: &mut Context) {
        match self.progress {
            Progress::Solving(goal) if self.table.person_to_move().is_none() => {
                let game = self.table.round().game();
                let Some(&played) = game.moves().last() else { return };
                let position = game.position_at(game.cursor() - 1);
                let job = context.runtime.worker.start(move |engine, reply| {
                    if let Some(ruling) = goal.judge(&position, played, engine, &reply.budget()) {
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

    /// What a defence that has failed let through.
    fn lapse(&self) -> Option<Cause> {
        let Progress::Refuted(Goal::Defend(_), moves) = &self.progress else { return None };
        let game = self.table.round().game();
        Cause::of_refutation(&game.start(), *game.moves().first()?, moves)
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

    pub fn status(&self, track: Track, context: &Context) -> Status {
        let text = &context.text;
        let puzzle = &self.found.puzzle;
        let round = self.table.round();
        let status = match &self.progress {
            Progress::Solving(goal) | Progress::Judging(goal, _) => {
                let (title, task) = text.goal(*goal, &puzzle.position);
                let task = match track {
                    Track::Course(_) if round.game().cursor() >= 2 => t!(text, "course-go-on"),
                    Track::Course(drill) => text.task(drill, &puzzle.position),
                    Track::Sticks | Track::Grid => task,
                };
                let detail = context.analysis.hint_text(round, text).unwrap_or(task);
                Status { gist: None, ..Status::new(title, [detail]) }
            }
            Progress::Refuted(goal, moves) => {
                let details = self.refutation(*goal, moves, text);
                return Status { finished: true, ..Status::new(t!(text, "puzzle-wrong"), details) };
            }
            Progress::Solved if puzzle.goal == Goal::WinSticks => {
                let counts = list(&self.counts_left());
                Status::over(t!(text, "puzzle-solved"), t!(text, "idea-sticks", counts = counts))
            }
            Progress::Solved => {
                let is_played = |answer| round.game().moves().first() == Some(answer);
                let answer = puzzle.answers.iter().position(is_played);
                let idea = answer.and_then(|answer| self.found.ideas[answer]);
                Status::over(t!(text, "puzzle-solved"), text.solved_by(idea, puzzle))
            }
        };
        status.about(Player::One, puzzle.position.turn())
    }

    /// What the wrong move did, and what the other side does about it.
    fn refutation(&self, goal: Goal, moves: &[Move], text: &Text) -> Vec<String> {
        let scene = Scene::of_table(&self.table, text);
        let side = scene.position.turn();
        let mark = side.letter();
        let reply = match (goal, moves) {
            (Goal::WinSticks, []) => return vec![t!(text, "puzzle-took-last")],
            (_, []) => return vec![t!(text, "end-full")],
            (Goal::Win(1), _) => {
                return vec![t!(text, "puzzle-no-line", mark = mark, cell = list(moves))];
            }
            (Goal::WinSticks, _) => t!(text, "puzzle-outplayed", take = list(moves)),
            (Goal::Win(count), _) => {
                t!(text, "puzzle-parried", mark = mark, cell = list(moves), count = count)
            }
            (Goal::Defend(_), _) => {
                t!(text, "puzzle-beaten", mark = mark, cells = turns(side, moves))
            }
        };
        let does = match self.lapse() {
            Some(cause) => Some(t!(text, "this-move", does = text.cause(&cause, &scene.position))),
            None => scene.last_reading().map(|reading| text.this_move(&reading, &scene.position)),
        };
        does.into_iter().chain([reply]).collect()
    }

    pub fn scene(&self, track: Track, text: &Text) -> Scene {
        let mut scene = Scene::of_table(&self.table, text);
        // Before the first move, seeing the threats is the puzzle.
        let has_begun = matches!(track, Track::Course(_)) && scene.round.game().cursor() > 0;
        if has_begun || self.is_refuted() {
            scene.show_threats();
            scene.overlay.lit.clear();
        }
        match &self.progress {
            Progress::Refuted(Goal::WinSticks, moves) => {
                scene.overlay.regretted = moves.first().copied();
            }
            Progress::Refuted(_, moves) => {
                let cells = moves.iter().filter_map(|played| played.cell()).collect();
                scene.overlay.sequence = Some((scene.position.turn(), cells));
                if let Some(threat) = self.lapse().as_ref().and_then(Cause::threat) {
                    scene.overlay.threats = threat.lines.clone();
                }
            }
            _ => {}
        }
        scene
    }
}
