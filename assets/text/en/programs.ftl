## Pupils' programs

programs = Programs
programs-welcome = Your pupils' Python programs
programs-step-starter = 1. Choose a game, and hand out its starter file.
programs-step-open = 2. Open the class's zip, as your platform gives it. A folder or a single file will do too.
programs-step-run = 3. Run the checks. Each program is played as you would play it, and each pupil gets a mark and a sheet.
programs-step-decide = 4. Decide what we couldn't, and hand the sheets back. The class is kept in a folder that you choose: open that folder to go on another day.
programs-open-file = Open a file or a zip…
programs-consent = Run them with my own rights
programs-consent-risk = The programs can also run unconfined. They could then read, change or send your files. Agree only if you have read them or trust them.
programs-grant = Change the folder's rights, and run the checks
programs-python-elsewhere = If there is another Python on this machine, point to its program: python3, or python.exe on Windows.
programs-python-choose = Choose a Python…
programs-python-last = The Python last chosen is { $path }
programs-python-again = Use that Python again
programs-python-found = The checks will use { $path }
programs-give = Give files to all…
programs-given = Every program gets: { $names }
programs-take-back = Take them back
programs-unconfined = These files run with your own rights
programs-open-folder = Open a folder…
programs-run = Run the checks
programs-stop = Stop
programs-waiting =
    { $count ->
        [0] No file is open
        [one] 1 pupil, not checked yet
       *[other] { $count } pupils, not checked yet
    }
programs-checked =
    { $count ->
        [one] 1 pupil checked
       *[other] { $count } pupils checked
    }
programs-old = These results are old: the settings have changed since. Run the checks again
programs-computer-settings = Settings for the computer players
programs-function = The computer's function
programs-empty = An empty cell
programs-starter = Starter file…
programs-starter-name =
    { $game ->
        [grid] tic_tac_toe
       *[sticks] sticks
    }
programs-none = There is no Python program there
programs-too-many = That is too much at once: the limits are { $scripts } programs and { $files } files. Open one class at a time
programs-no-assignment =
    { $count ->
        [0] These files are not sorted by assignment
       *[other] There is no assignment of that name. These files hold: { $names }
    }
sheets-written = The sheets and marks.csv are in { $folder }
sheets-displaced =
    { $count ->
        [one] 1 file that was there already is untouched, and the new one has a number after its name
       *[other] { $count } files that were there already are untouched, and the new ones have a number after their names
    }
halt-no-python = Python 3.8 or later was not found. Install Thonny (thonny.org) or Python (python.org)
halt-not-python = { $path } is not Python itself, whose program is named python3, python or python.exe
halt-no-scratch = The checks have stopped, because the folder for temporary files can't be used: { $cause }
halt-no-start = No Python of 3.8 or later starts. Thonny (thonny.org) comes with one
halt-slow = Python is too slow to answer. Try again when the machine is less busy
halt-cancelled = The checks were stopped
halt-unconfined = The checks can't run, because no Python on this machine can be confined
python-stopped = { $path } stopped on: { $words }
python-slow = { $path } had not answered after { $seconds } s
python-too-old = { $path } is Python { $version }, which is too old
grant-question = Windows lets a confined program read Python only if Python's folder allows it. May Tête-à-tête add that right to { $folders }? It is only for reading, and it stays afterwards.
breach-reads = A trial program could read a file outside its folder
breach-writes = A trial program could write outside its folder
breach-no-writing = A trial program could not write even in its own folder
breach-connects = A trial program could use the network
cli-unconfined = If you trust these files, --unconfined runs them with your own rights
cli-grant = To agree, add --grant-python-folder
cli-other-python = To use a Python that is somewhere else, name it in TETE_A_TETE_PYTHON
cli-give = To give a file or a folder to every program, add --give PATH
cli-assignments = This download holds several assignments: { $names }. A pupil has a row for each; --assignment NAME checks one alone
cli-unwritten = The output can't be written: { $cause }
left-not-python = it is not a Python program
left-empty = it is empty
left-too-many-lines = it has more than { $lines } lines
left-too-many-files = it holds too many files
left-too-large = it is too large
left-too-deep = it is inside too many folders or archives
left-link = it is a link to another file
left-escapes = its name leads out of the archive
left-damaged = it is damaged, locked, or compressed in a way that can't be read
left-draft = it is a working copy, and was not handed in
left-refused-name = its name is too long, or is one that this system refuses
left-unknown-archive = it is an archive of a kind that can't be opened here. Unpack it, or ask for a zip
left-superseded = a later version was handed in
left-nobodys = it lies at the top of the class, so it is nobody's and no program gets it
note-borrows = It uses { $file }, which is another hand-in and was not given to it. If the two are one piece of work, put them in a folder of their own, inside the class's folder
note-lacks = It asked for { $names }, which it was not given. To give it a file, put the file and the program in a folder of their own, and open that folder or the class that holds it
note-module = the module { $name }
note-other-games = It holds several games. The mark is that of { $file }, and not of { $others }. If they are the work of different pupils, give each a folder in the class's folder
note-no-code = It holds no code
note-open = To settle: { $criteria }
note-new-version = This is a new version of their work. What you decided was about the earlier one
note-python-2 = It is written for Python 2, with print, raw_input or xrange as they were then. The checks run Python 3
note-is-grid = It seems to be another exercise: tic-tac-toe, and not sticks
note-is-sticks = It seems to be another exercise: sticks, and not tic-tac-toe
note-other-exercise = It may be another exercise: nothing of this game was found in it
program-waits = It waits for you to start it, from Programs under Learn
program-stuck = { $name } can't go on
program-rival = Opponent
progress-starting = Starting Python…
progress-files = Checking: { $done } of { $total }
progress-games = Tournament: game { $done } of { $total }
class-file = File
class-pupil = Pupil
class-mark = Mark out of 20
class-marks = Proposed marks
class-to-look-at = To look at
class-lowest = Lowest mark
class-highest = Highest mark
flag-no-attempt = no game found
flag-open =
    { $count ->
        [one] 1 criterion to settle
       *[other] { $count } criteria to settle
    }
flag-unchecked = not checked yet
flag-new-version = new version
flag-left-out = left out of the class
flag-several-games = several games
flag-borrows = another's file
flag-python-2 = Python 2
class-tab = The class
class-back = The whole class
class-hand-back = Hand back
class-next-decision = Next decision (F6)
class-all-decided = Nobody is waiting for a decision
class-keep = Keep in a folder…
class-folder = The folder for the class and its sheets
class-kept-in = This class is kept in { $folder }
class-saved = Everything is saved
class-old-sheets = Hand back again to renew the sheets
class-saving = Saving…
class-not-saved = Your last changes to the class can't be saved: { $cause }
class-no-folder-warning = What you have decided about the class has no folder yet, and would be lost. To keep it, go back and press “Keep in a folder…”.
unsaved-back = Back to the class
class-in-data-folder = That is the game's own data folder. Choose another for the class
class-unopened = { $folder } can't be used for the class: { $cause }
class-newer = a later release has saved in it
class-of-sticks = it holds a class of sticks. Choose another folder
class-of-grid = it holds a class of tic-tac-toe. Choose another folder
class-damaged =
    { $count ->
        [one] 1 change in the class's folder is damaged or was never finished, and is passed over
       *[other] { $count } changes in the class's folder are damaged or were never finished, and are passed over
    }
class-benefit = Give the whole class the benefit of every doubt
class-late-file = Add a late file or zip…
class-late-folder = Add a folder…
class-another = Another class
class-offered = A class is open. What are these files?
class-offered-late = Late hand-ins: add them to this class
class-offered-new = Another class: open it instead
class-offered-lose = Another class: open it, and lose the decisions that aren't saved
class-offered-no = Leave them
class-joined = New in the class: { $names }
class-replaced = A new version replaces the work of: { $names }
class-nothing-new = The class has all of this already
class-still-open = Still waiting for your decision: { $names }
class-unmarked = With no mark: { $names }
class-comment = Comment
tab-findings = Findings
tab-code = Code
tab-play = Play it
field-mark = Mark
field-mark-proposal = By the criteria: { $mark }. A mark typed here replaces that
field-mark-no-proposal = No mark is proposed. Type yours here
field-mark-refused = That is no mark from 0 to 20, so it isn't used
field-comment = Comment
field-comment-hint = A comment for their sheet
field-seen = I have seen this: leave the mark as it is
field-left-out = Leave this row out of the class
findings-open = To settle
findings-wrong = What is wrong
findings-works =
    { $count ->
        [one] 1 criterion is met
       *[other] { $count } criteria are met
    }
findings-charged-in-play = { $title } (charged once, in play)
proposal-met = Proposed: met
proposal-not-met = Proposed: not met
proposal-open = In doubt
proposal-benefit = Benefit of the doubt
met = Met
not-met = Not met
code-finding = Line { $line }: { $title }
code-marked = { $file } (marked)
code-mark-this = Mark this file instead
console-start = Start { $file }
console-again = Start again
console-replay = Replay these keys
console-answer = Your answer, then Enter
console-ended = The program has ended
console-returned = The function returned { $value }
console-no-file = There is no program of theirs here
points-about = Each criterion counts for its weight, and the total is brought to 20. A change applies at once, to the whole class.
points-play = Play
points-form = Form
points-guide = The guide's functions, which count only where no game can be finished
points-reset = Back to the default points
hand-back-sheets = Each pupil's sheet is a page with their name.
hand-back-print = print/all.html prints them all, each from a new page.
hand-back-table = marks.csv has the marks and the criteria, for a spreadsheet.
hand-back-moodle = moodle/feedback.zip goes into Moodle as multiple feedback files in a zip.
hand-back-order = Order of the names
hand-back-first = By the first word
hand-back-last = By the last word
hand-back-copy = Copy the column of marks
class-tournament = Tournament
class-assignment = Assignment
class-assignments = This download holds several assignments. Which one is to be checked?
class-all-assignments = All, with a row for each
class-give = If all your pupils were meant to have a file, press “Give files to all…”, then run the checks again.
class-go-over = What to go over
class-failed =
    { $count ->
        [one] 1 pupil missed this: { $criterion }
       *[other] { $count } pupils missed this: { $criterion }
    }
class-function = The function { $name }
class-same = The same code, but for names and comments
mark-out-of = { $mark } / 20
mark-range = { $low } to { $high }
mark-none = No mark
verdict-passed = passed
verdict-failed = failed
verdict-blocked = waits for another fix
verdict-unclear = unclear
verdict-unwritten = not written
criterion-finishes = A game can be played to its end
criterion-runs = The program reaches its first move
criterion-turns = The players take turns
criterion-display = The true position is shown
criterion-illegal-move = An illegal move is asked again
criterion-typo = A typo is asked again
criterion-win = A win ends the game, with the right result
criterion-draw = A full grid is a draw
criterion-toss = The toss's winner starts
criterion-starts = Either player can start
criterion-sizes = Larger grids
criterion-players = Both players' names are asked for
criterion-labels = Rows and columns are labelled
criterion-computer = A computer player
criterion-file-name = The file's name
criterion-zones = Five zones, marked by comments
criterion-names = The names of functions and parameters
criterion-docstrings = A docstring in each function
criterion-no-pass = No pass is left
criterion-reuse = jouer uses the other functions
criterion-rules = The assignment's rules
criterion-main-length = A main program of { $lines } lines at most
criterion-functions = The program is split into functions
fault-finishes = No game can be played to its end
fault-runs = The program doesn't reach its first move
fault-turns = The players don't get their turns
fault-display = The true position isn't shown
fault-illegal-move = An illegal move isn't asked again
fault-typo = A typo isn't asked again
fault-win = A game ends at the wrong move, or without the right result
fault-draw = A full grid doesn't end in a draw
fault-toss = The toss is missing, or its winner doesn't start
fault-starts = The same player always starts
fault-sizes = A larger grid goes wrong
fault-players = The players' names aren't asked for
fault-labels = Rows and columns aren't labelled
fault-computer = The computer player doesn't play a whole, legal game
fault-file-name = The file has another name than the one asked for
fault-zones = A zone has no comment
fault-names = A function or a parameter doesn't have its name
fault-docstrings = A docstring is missing
fault-no-pass = A pass is left
fault-reuse = jouer leaves a function unused
fault-rules = The rules aren't the assignment's
fault-main-length = The main program is too long
fault-functions = The program has too few functions
sheet-proposal = This mark is a proposal, made by a program. The teacher decides
sheet-no-mark = No attempt at this game was found, so no mark is proposed
sheet-range = Some points could not be checked by a program. There will be a mark once the teacher has settled them
sheet-new-version = This is a new version of the work. The mark will come when the teacher has read it
sheet-comment = Your teacher's comment
sheet-decided = Your teacher has found this on reading or trying your program
sheet-unattempted = To go further: { $what }
sheet-warnings = About this hand-in
sheet-works = What works
sheet-all-functions = All { $count } functions
sheet-all-form = All that is asked of the form
sheet-drawn = The program draws at random, so the names may be the other way round when it is run again
sheet-next = The next thing to fix
sheet-then = After that
sheet-blocked = What can be tried only once that is mended
sheet-unclear = What could not be told
sheet-remarks = Remarks that cost nothing
sheet-extensions = Extensions
sheet-left-out = Files left out
sheet-other-file = Also handed in: { $file }
sheet-costs-nothing = { $title } (no effect on the mark)
sheet-unwritten = Not written yet
evidence-line = In the code
evidence-more = What was typed, and what came of it
evidence-call = To try in Thonny's shell
evidence-keys = Answers to type
evidence-console = What the console shows
evidence-board = The true position
evidence-grid = The true position (X = first player)
evidence-copy = Copy
evidence-copied = Copied
key-empty = an empty line
key-enter = [Enter]
report-play-checks = Checks passed in play: { $passed } of { $count }
class-rank = Rank
class-functions = Functions
class-computer = Computer
class-points = Points
class-weights = Points
points-and-a-half = { $whole }.5
verdict-error = error
verdict-missing = missing
verdict-too-slow = too slow
verdict-illegal = illegal move
verdict-flawed = flawed
verdict-flawless = flawless
verdict-unbeaten = unbeaten
report-functions = Functions passed: { $passed } of { $count }
report-skipped = Skipped outside the functions
report-game = See the game that shows it
report-play = Play against it
report-watch = Watch it play against
report-watch-file = Watch
report-tournament = Points in the tournament: { $points }
report-fixture =
    { $side ->
        [first] Starting:
       *[second] Replying:
    } { $points ->
        [2] won
        [1] drawn
       *[other] lost
    }
finding-missing = The computer's function is missing, or still empty. Start from these lines, then make it return a better move:
finding-take =
    { $count ->
        [one] With 1 stick it takes { $take }; taking { $better } wins
       *[other] With { $count } sticks it takes { $take }; taking { $better } wins
    }
finding-cell = At move { $number }, it plays { $cell } and loses; { $better } doesn't lose
finding-cell-names = Here the rows are A, B and C from the top, and the columns 0, 1 and 2
finding-unbeaten = No fault was found in { $count } positions, but not every game or every draw could be tried
finding-illegal-inside = In this game it passes its turn, or makes a move that the rules refuse
finding-guessed = The function { $name } was taken for the computer. That is a guess
problem-program = The program
finding-no-mark = If it takes for granted that it has O, add a second parameter: it will hold its mark
finding-flawless = Each of the { $count } positions that it can meet was tried
finding-sparred = This grid is too large to try every position. Its points in { $games } games against each level: { $points }
problem-it = The code
problem-typed = { $call }, with { $typed } typed,
problem-occasional = This shows in some runs only
problem-at = { $what } ({ $place })
problem-line = line { $line }
problem-cell = cell { $cell }, line { $line }
problem-place-of = { $place } of { $file }
problem-gave = { $call } gave { $got }, not { $expected }
problem-nothing = { $call } returns nothing. It should return { $expected }
problem-printed = { $call } printed { $got }. It should show { $expected }
problem-silent = { $call } printed nothing. It should show { $expected }
problem-excess = { $call } printed { $got }. It should show only { $expected }
problem-asks = { $call } asks for input when none is expected
problem-unasked = { $call } ends before it has asked for all of that
problem-biased = { $call } chose { $name } { $got }% of the time, not about half
problem-prints-none = { $call } printed { $got }. None comes from printing what a function doesn't return
problem-no-message = { $call } printed only { $got }. It should say in words what that stands for
problem-coin-not-shown = { $call } prints the same however the coin falls. It should show the result
problem-changes-argument = { $call } changed its argument to { $after }
problem-redefined = The function is written at { $place }, but a second, empty definition replaces it
problem-same-side = The same player plays twice in a row
problem-same-name = The marks alternate, but the program asks { $name } for every move
problem-refuses-legal = The program refuses { $key }, which the rules allow
problem-wrong-display = After the last answer, what is shown is not the true position
problem-heap-not-shown = The program asks for a take without showing how many sticks are really left
problem-grid-not-shown = The program asks for the next move without showing the grid as it now is
problem-spare-cells = The grid is shown with a row or a column too many
problem-not-asked-again = Typing { $key } changes the game: it should only be asked again
problem-loses-turn = Typing { $key } costs the player their turn: they should be asked again
problem-ends-on = Typing { $key } ends the game: it should be asked again
flaw-taken = That cell is taken
flaw-off-grid = That cell is off the grid
flaw-take =
    { $most ->
        [1] Only 1 stick can be taken here
       *[other] From 1 to { $most } sticks can be taken here
    }
flaw-second = This happens when it is the second wrong answer in a row
problem-ends-early = The game ends before it is over
problem-goes-on = The game is over, but the program plays on
problem-wrong-result = The game ends with { $line }, which names the wrong player
problem-no-result = The game ends without saying who has won or lost
problem-draw-not-said = This game is a draw, but the program ends it without saying so
problem-win-called-draw = This game is won, but the program announces a draw
problem-draw-called-win = This game is a draw, but the program announces a win
problem-toss-ignored = The same player starts, however the toss falls
problem-wrong-starter = The player who starts is not the one who won the toss
problem-no-toss = The same player always starts: who starts should be drawn
problem-no-names = The program doesn't ask for both players' names
problem-no-labels = The grid is shown without a label for each row and each column
problem-unfinished = No whole game can be played yet
problem-other-rules =
    { $last ->
        [wins] It plays with { $count } sticks, up to { $most } a turn, and the last one wins. The assignment has 18, up to 3, and the last one loses
       *[loses] It plays with { $count } sticks, up to { $most } a turn. The assignment has 18, up to 3
    }
problem-file-name = The file should be named boyard_name1_name2.py
problem-zones = Five comments should mark the zones: imports, display, players, moves, and the main function
problem-other-names = The assignment asks for { $names }
problem-no-docstring = There is no docstring in { $names }
problem-pass-left = A pass from the skeleton is still there
problem-unused = jouer doesn't use { $names }
problem-long-main = The main program has { $lines } lines outside its functions, and may have { $most }
problem-no-functions = The program should be split into two functions or more
problem-hasty = { $call } counts down without time.sleep
problem-illegal = { $call } gave { $got }, which can't be played
problem-raised = { $call } stopped on { $got }
problem-syntax = Python can't read this line, so the file doesn't start: { $got }
problem-fills-folder = { $call } wrote too much to its folder
problem-blocked = { $call } did something that is blocked here: { $got }
problem-needs-file = { $call } asked for the file { $name }, which it was not given
problem-needs-module = { $call } needs { $name }, which is not installed and was not given to it
problem-window = { $call } opens a window, and only console games can be played here: try it in Thonny
problem-busy = This machine was too busy to tell whether the code is slow
problem-out-of-step = The program's computer can't play from this position
remark-none-for-false = It works, but returns None where False would be clearer
reason-needs-name = It uses { $name }, which only the rest of the program sets, so it can't be tried alone
reason-premise = It depends on { $name }, which has to be fixed first
reason-premise-check = It can be told only once this holds: { $name }
reason-not-repeated = It failed once, but not when it was tried again from the start
reason-wording = { $call } printed { $got }. Only a reader can tell whether that is right
reason-own-parameters = It has the guide's name but parameters of its own, so it was not tried alone
reason-own-question = { $call } asks a question that the assignment doesn't have
reason-own-notation = It has cells typed in a way of its own, and not as "B1", so only a whole game can judge it
reason-other-chance = It draws by the clock or by other means than random, which can't be steered
reason-no-game = The checker couldn't follow this program, and found no way to play it
reason-lost-track = What the program printed or asked could not be followed
reason-not-said = Nothing that the program prints shows whether this holds
reason-unstated-rule = Whoever takes the last stick wins, and the program doesn't say whether that is its rule
reason-not-reached = No game that was played came to it
reason-gave-up = The checker gave up before it had tried everything, and had found no fault by then
tip-print-for-return = Printing a value shows it to a person. What hands it back to the rest of the program?
tip-quoted-boolean = In quotes, False is a text like any other. Is such a text true or false in an if?
tip-decimal-comma = How does Python write a half? Try 0,5 in the shell.
tip-module-called = Look at your import: does that name stand for the module, or for a function in it?
tip-text-for-number = Is this value a text or a number? Remember what input returns.
tip-always-true = Look for one value that makes this condition false.
tip-recursion = The function calls itself to ask again. What becomes of the second answer?
tip-return-in-loop = How many times can this loop go round before the function returns?
tip-result-dropped = This line works out a value. Which variable gets it?
tip-one-row = How many different lists does this grid have? Change one cell in the shell, then print the grid.
tip-text-as-index = A list's index must be a number. What type has a character of what input returns?
tip-near-name = You have a function named { $name }. Compare it with the name asked for, letter by letter.
tip-letter-for-number = What does int do with a text that is no number? Could you find out before calling it?
tip-negative-index = Which item of a list has the index -1?
tip-draw-before-win = The last move can both fill the grid and make a line. Which do you test first?
tip-missed-line = Find the line in this grid, then look for it among those that you test.
tip-no-draw = What stops your loop when the grid is full and nobody has a line?
problem-too-slow = { $call } was still running after { $seconds } s
problem-flood = { $call } printed more than a million characters
problem-memory = { $call } used too much memory
problem-exit = { $call } called exit()
problem-crash = { $call } made Python stop
problem-no-computer = The file has no function for the computer
