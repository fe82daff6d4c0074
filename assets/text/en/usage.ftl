# The command line's help.

usage-title = Usage:
usage-heading-commands = Commands
usage-heading-arguments = Arguments
usage-heading-options = Options
usage-heading-budget = Budget
usage-heading-gomocup = Gomocup options
usage-default = [default: { $value }]

# The commands, by their name. One that is under another has that name first.
usage-command-tete-a-tete = Sticks and tic-tac-toe, for two people or against the computer
usage-command-tete-a-tete-engine = Proves and plays sticks and tic-tac-toe. With no command, it speaks the Gomocup protocol
usage-command-analyse = Give the value of every move (one second by default)
usage-command-move = Print the computer's move (one second by default)
usage-command-solve = Prove the position's value (no limit by default)
usage-command-verify = Check a certificate, and print what it proves (exit 1 if nothing)
usage-command-book = Make or check Expert's book of 8×8 with five in a row
usage-command-make = Make the book from nothing (takes half an hour)
usage-command-book-check = Check that the book is closed under every reply (exit 1 if not; takes half an hour)
usage-command-certify = Write the certificate of the draw, with the book as its outline (takes hours, and tens of GB)
usage-command-check = Check pupils' Python programs, confined, and propose marks
usage-command-match = Play a match between levels, Python files or Gomocup programs
usage-command-openings = Print openings of 9×9 that end differently when each of two players plays itself
usage-command-bench = Measure the figures that the docs give
usage-command-help = Print this message or the help of the given subcommand(s)

# The arguments, by their field. One that has its own meaning in a command has that name first.
usage-argument-help = Print help
usage-argument-version = Print version
usage-argument-lang = The language, in place of the system's
usage-argument-licences = Print the licences of the program and of all that it contains
usage-argument-tete-a-tete-seed = Makes the coin and the computer repeat themselves
usage-argument-tete-a-tete-file = A game (SGF, a sticks file, or a game code in a text file), a pupil's Python file, or a class's folder or zip
usage-argument-tete-a-tete-engine-align = Marks in a row [default: 5, or the grid's side if smaller]
usage-argument-level = easy, medium, hard, expert, or step1 to step12
usage-argument-seed = Makes the choice among equal moves repeat
usage-argument-proof = Write a certificate of the value, which verify can check (- for the standard output)
usage-argument-verify-file = A file that solve --proof wrote, or - for the standard input
usage-argument-make-file = Where to write it
usage-argument-check-file = A book, in place of the program's own
usage-argument-certify-file = A file, or - for the standard output
usage-argument-json = Answer in JSON
usage-argument-time-ms = Milliseconds
usage-argument-nodes = Positions; with one thread and no time, the answer repeats exactly
usage-argument-threads = Threads [default: all cores]
usage-argument-memory-mib = The most memory for proofs [default: 256]
usage-argument-function = The name of a .py file's computer player [default: ordinateur, else computer]
usage-argument-empty = What stands for an empty cell in a .py file's grid [default: #]
usage-argument-give = Put this file or folder beside every program; may be repeated
usage-argument-grant-python-folder = On Windows, let confined programs read Python's folder; this changes its rights for good
usage-argument-unconfined = Run pupils' code with your own rights, where the system can't confine it
usage-argument-game = The game
usage-argument-files = Python files, or a class's folder or zip
usage-argument-assignment = Of a Teams download with several assignments, check this one alone
usage-argument-sheets = Write a page for each pupil, and marks.csv, into this folder
usage-argument-check-seed = Makes the programs' chance repeat
usage-argument-csv = Answer with a table for a spreadsheet
usage-argument-match-player = A level, a .py file, or the path of a Gomocup program. The score is this player's
usage-argument-player = A level, a .py file, or the path of a Gomocup program
usage-argument-opponent = A level, a .py file, or the path of a Gomocup program
usage-argument-openings = Each opening is played twice, with the colours swapped
usage-argument-opening-moves = Random moves in each opening, on the grid
usage-argument-from = Plays the openings of this file, which has a game's code on each line
usage-argument-sequential = Stops once it is clear whether the player wins this many pairs for each one lost, or only one
usage-argument-match-seed = Chooses the openings
usage-argument-openings-seed = Chooses the openings
usage-argument-tries = How many random openings are tried
usage-argument-figures = What to measure [default: boards, threads, cancel and levels]
usage-argument-positions = Check against known values: lines of N, K, moves and a letter a cell (W, D, L, -), tab-separated
usage-argument-size = The grid's side, from 3 to 9 [default: 3]
usage-argument-align = Marks in a row, from 3 to N [default: 3 on 3×3, 4 up to 6×6, then 5]
usage-argument-count = Sticks at the start, from 2 to 60 [default: 18]
usage-argument-max-take = The most sticks in a turn, from 2 to 9 [default: 3]
usage-argument-last-wins = The last stick wins
usage-argument-file = A saved game, in place of the game, its rules and its moves
usage-argument-moves = The moves so far: cells such as B1, or numbers of sticks

# What `bench` measures.
usage-value-boards = Prove each empty board that can be
usage-value-threads = A long proof on one thread and on two
usage-value-cancel = How soon a search stops when cancelled
usage-value-levels = Each level and each step against the one below, and Even match against three learners
usage-value-ground = Whether Expert proves each move on the known grids when it has no time, and in how many positions
usage-value-wins = How many of 200 positions of 9×9 that look won are proven so
usage-value-reviews = The blunders of 100 games of 9×9 that the review lists, and whether its claims hold (takes an hour)
usage-value-reasons = Whether the review says why 200 games of learners were lost (takes minutes)
usage-value-puzzles = How soon a puzzle is ready
usage-value-expert = Expert on every variant, at a second a move (takes minutes)

# What is wrong with the arguments.
usage-error = error: { $cause }
usage-unexpected = unexpected argument '{ $argument }'
usage-unknown-command = unknown command '{ $command }'
usage-no-value = '{ $argument }' needs a value
usage-bad-value = invalid value '{ $value }' for '{ $argument }': it takes { $expected }
usage-number = a whole number, not negative and not too large
usage-between = a whole number from { $least } to { $most }
usage-level = easy, medium, hard, expert, or step1 to step12
usage-ratio = a number from 1.01 to 100
usage-missing = these arguments are missing: { $arguments }
usage-twice = '{ $argument }' can be given only once
usage-conflict = '{ $argument }' can't be used with '{ $other }'
usage-unreadable = these arguments can't be understood
usage-suggestion = Did you mean '{ $word }'?
usage-more = For more information, try '--help'.
