## The language itself

language-name = English
thousands-separator = { "," }
number = { $number }
# As for strftime.
date-format = %Y-%m-%d %H:%M
# A comma or a semicolon, as spreadsheets expect.
csv-separator = ,
# The face that the saying names first: heads or tails, untranslated.
first-face = heads

## Players

list-or = { $others } or { $last }
player = Player { $number }
computer = Computer
the-computer = Computer
the-player = Player { $number }
deleted-person = Somebody
guest = { $name } (guest)
player-name = Player { $number } name
player-choice = Player { $number }: { $choice }
person = Person
program = Program
level-easy = Easy
level-expert = Expert
even-match = Even match
even-match-at = Even match, step { $step }
opponent = opponent
character =
    { $step ->
        [1] Chick
        [2] Frog
        [3] Mouse
        [4] Rabbit
        [5] Pig
        [6] Sheep
        [7] Dog
        [8] Cat
        [9] Fox
        [10] Elephant
        [11] Lion
       *[12] Owl
    }
character-grid =
    { $step ->
        [1] Plays anywhere, but finishes a line when it can.
        [2] Often hops away from its own line.
        [3] Is busy with its own line, and hardly looks at yours.
        [4] Never sees your diagonals.
        [5] Often misses a line of yours that has a gap.
        [6] Always blocks a line that is one mark from winning.
        [7] Watches your rows and columns better than your diagonals.
        [8] Never misses a chance to make two threats at once.
        [9] Always sees your double threats coming.
        [10] Sometimes looks several moves ahead.
        [11] Usually looks several moves ahead.
       *[12] Plays the best move that it can prove.
    }
character-sticks = Makes no mistake once { $count } sticks or fewer are left.
character-sticks-none = Takes sticks without counting.
character-sticks-all = Never makes a mistake.
step-number = Step { $step }
even-match-about = Chooses for you: stronger after a win, easier after a loss.
even-match-next = Next: Even match, step { $step }
forced-win-first = With these rules, whoever starts can always win. If { $name } starts, you will lose.
forced-win-second = With these rules, whoever plays second can always win. If you start, { $name } will win.
step-rises = Up to step { $step }! Next: { $name }
step-falls = Next game will be a little easier: step { $step }
larger-grid = Another draw! A larger grid has more surprises
game-waiting = { $name }'s game is waiting
game-waiting-two = { $one } and { $two }'s game is waiting
person-game-waiting = a game is waiting
finished-elsewhere = This game was finished in another window
place-lent = The computer plays for { $name }. For a game of your own, press New game
name-question = Who is { $name }?
name-somebody-else = Somebody else
name-somebody-else-does = { $new } starts a game. This one waits for { $old }.
name-correct = Correct the name
name-correct-does = { $old } is called { $new } from now on. The game goes on.
person-moved = { $name } has changed places. Two people can't share a name
preset-classic = Classic
preset-four = 4 in a row
preset-five = 5 in a row
preset-quick = Quick
preset-last-wins = Reversed
step-helped = With help, you don't go up a step
step-unwinnable = It had a sure win and never slipped, so your step stays
first-win = Your first win over { $name }!
challenge = Play { $name }
even-step = step { $step } of 12
has-mark = { $name } has { $mark }
card-turn = Your turn
card-waiting = Waiting
card-winner = Winner
score-wins =
    { $count ->
        [one] { $name }: { $count } game won
       *[other] { $name }: { $count } games won
    }
score-draws =
    { $count ->
        [one] { $count } drawn game
       *[other] { $count } drawn games
    }
score-restarted = The score starts again. No game was deleted
score-restart = Start the score again

## The coin

heads = Heads
tails = Tails
heads-or-tails = Heads or tails?
call-prompt = { $name } chooses
called = { $name } calls { $face }
tossing = The coin is in the air…
skip = Skip
coin-decides = The coin says who starts
landed = { $face }! { $name } starts

## Playing

sticks = Sticks
tic-tac-toe = Tic-tac-toe
rule-grid = Take turns to mark a cell. To win, get { $align } in a row: across, down or diagonally.
goal-last-wins = The last stick wins
goal-last-loses = The last stick loses
goal-grid = { $align } in a row
rule-last-loses =
    { $most ->
        [2] Take 1 or 2 sticks each turn. Whoever takes the last one loses.
       *[other] Take 1 to { $most } sticks each turn. Whoever takes the last one loses.
    }
rule-last-wins =
    { $most ->
        [2] Take 1 or 2 sticks each turn. To win, take the last one.
       *[other] Take 1 to { $most } sticks each turn. To win, take the last one.
    }
to-play = { $name } to play
thinking = Thinking…
reach =
    { $most ->
        [1] You may take only 1 stick
       *[other] You may take { $takes } sticks
    }
takes =
    { $count ->
        [one] { $name } takes { $count } stick
       *[other] { $name } takes { $count } sticks
    }
marks = { $name } plays { $cell }
sticks-left =
    { $count ->
        [0] The pile is empty
        [one] { $count } stick left
       *[other] { $count } sticks left
    }
sticks-taken =
    { $count ->
        [one] { $name } has taken { $count } stick
       *[other] { $name } has taken { $count } sticks
    }
stick = Stick { $number }
stick-takes = take { $count }
stick-last = the last one
take = Take { $count }
empty = empty
last-move = last move
in-winning-line = in the winning line
grid-name = { $size } by { $size } grid, { $align } in a row
read-marks =
    { $count ->
        [0] No { $mark }
       *[other] { $mark } on { $cells }
    }
cell-field = Type a cell
cell-field-hint = Cell
move-number = Move { $number }: { $played }

## Refusals

refused-over = The game is over
refused-reach = Not allowed. { $reach }
refused-too-far = Take from the end of the row: click a stick that has a number
refused-not-a-cell = A cell is a letter, then a number, like B2
refused-row = There is no row { $row }: rows go from A to { $last }
refused-column = There is no column { $column }: columns go from 0 to { $last }
refused-taken = { $cell } is already taken
refused-call-first = First choose heads or tails
refused-coin-in-the-air = Wait for the coin to land
refused-not-your-turn = Wait: { $name } has to move

## The end of a game

wins = { $name } wins
wins-game = { $name } wins
draw = Draw
end-full = The grid is full, and nobody has a line
end-line = { $count } in a row, from { $from } to { $to }
end-last-loses = { $name } took the last stick and loses
end-last-wins = { $name } took the last stick and wins

## Actions

new-game = New game
rematch = Rematch
undo = Undo
redo = Redo
earlier-game = Back to the previous game
pause = Pause
resume = Resume
step = One move
close = Close
undone = Move undone
redone = Move redone
brought-back = That game is back on the table
paused = Paused

## Settings

settings = Settings
labelled = { $label }: { $value }
more = More
panel-show = Players and rules
rules-title = The rules
tools = This game
places = Other pages
grid-size = Grid size
marks-in-a-row = Marks in a row
stick-count = Number of sticks
max-take = Most per turn
last-stick = Last stick
last-loses = Loses
last-wins = Wins
opening = Who starts
opening-toss = Coin toss
opening-drawn = At random
opening-turns = In turn
language = Language
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
zoom = Zoom (%)
zoom-limit = This window has room for { $percent }% at most.
reduced-motion = Reduce motion

## Help

help = Help
help-rules = The rules
help-toss = One player calls heads or tails, and starts if that was right. On the grid, whoever starts has X.
help-keys = The keys
key-tab = Tab
key-tab-does = Go to the next group of controls
key-arrows = Arrows, Enter
key-arrows-does = Choose a control or a cell, and use it
key-digits = 1 to 9
key-digits-does = Take that many sticks
key-step = Left, Right
key-step-does = Go through a review or a lesson. With Shift, go from mistake to mistake
key-zoom-does = Zoom in, out, or back to normal
key-read-does = Read out the position
key-repeat-does = Repeat the last announcement
key-escape = Esc
help-about = About
help-version = Version { $version }. Free software, under the MIT or Apache-2.0 licence.
help-credits = Made with Rust and egui. The typeface is Andika, © SIL International, under the SIL Open Font License.
licences = Licences

## Starting up

no-window = The window could not be opened ({ $cause }).
earlier-game-short = Previous game
help-credits-title = Credits
no-display = Tête-à-tête needs a graphical desktop, and there is no display here.
no-graphics = Tête-à-tête can't draw on this screen: it needs OpenGL 2.1 or later. Update the graphics driver (on Linux, install Mesa), or start the game on the computer itself and not over remote desktop.
crashed = Sorry, Tête-à-tête has met an error and must close: { $cause }
crash-report = A report is in { $path }

## Levels and values

level-medium = Medium
level-hard = Hard
value-win =
    { $count ->
        [one] wins in { $count } move
       *[other] wins in { $count } moves
    }
value-win-at-most = wins in at most { $count } moves
value-loss =
    { $count ->
        [one] loses in { $count } move
       *[other] loses in { $count } moves
    }
value-loss-at-most = loses in at most { $count } moves
value-draw = draws
value-unknown = seems to stand at { $estimate }, from -100 to 100
value-even = seems about even
legend-win = wins
legend-draw = draws
legend-estimate = a guess
legend-loss = loses, or seems worse
legend-lost = loses

## Impossible games

bad-grid-size = The grid goes from 3×3 to 9×9
bad-align = The marks in a row go from 3 to the size of the grid
bad-count = A game has from 2 to 60 sticks
bad-max-take = The most per turn goes from 2 to 9
bad-move = Move { $number }, { $name }: { $reason }
setup-misplaced = { $cell } is marked twice
setup-counts = There are { $x } X and { $o } O. X starts, so it has as many marks as O, or one more
setup-two-winners = X and O can't both have a line
setup-played-on = The game would have ended earlier, when { $mark } made its line
unreadable-file = { $path } can't be read: { $cause }

## The console

cli-verdict = For { $name }, to move: { $value }. Best move: { $best }
cli-no-win = Proven not to win
cli-no-loss = Proven not to lose
cli-progress = Searching: { $seconds } s, { $nodes } positions
cli-sticks-options = --count, --max-take and --last-wins are for sticks
cli-grid-options = --size and --align are for the grid
cli-start-first = There is no board yet: send START first
cli-bad-point = A cell is x,y with each from 0 to { $last }
cli-nothing-there = That cell is empty
cli-bad-board-line = A line of BOARD is x,y,1 or x,y,2
cli-other-rule = Only rule 0 is played: five or more in a row
cli-no-player = { $path } is neither a level nor a program that starts: { $cause }
cli-levels-only = Only levels and .py files play sticks, and { $name } is neither
cli-bad-reply = { $path } gave an answer that can't be used: { $reply }
cli-silent = { $path } gave no answer
cli-other-align = Warning: the Gomocup protocol can't tell { $path } that { $align } in a row win. It will play for { $assumed }, and the score will mean little
cli-tally = won { $wins }, drawn { $draws }, lost { $losses }: { $score } %
cli-pairs = pairs of games won { $won }, even { $even }, lost { $lost }
cli-stronger = the sequential test finds it stronger
cli-not-stronger = the sequential test finds it no stronger by that much
cli-undecided = the openings ran out before the sequential test could tell
cli-openings-line = line { $line }: { $why }
cli-openings-rules = This game doesn't start as the match's do. Give the match its rules
cli-openings-none = It holds no opening
cli-openings-large = It is larger than { $limit } MiB
proof-none = No certificate was written, and an earlier file stays as it was: the budget ran out
proof-over = No certificate was written, and an earlier file stays as it was: the game is over
proof-written = Written to { $path }
proof-pile = { $rules }, with { $left } left,
proof-win = Verified: { $position } is a win for the player to move
proof-draw = Verified: { $position } is a draw
proof-loss = Verified: { $position } is a loss for the player to move
proof-foreign = It proves nothing: it is not a certificate of version 1 or 2
proof-cut = It proves nothing: it is cut short
proof-long = It is refused: it goes on after its proof ends
proof-false = It proves nothing: the step that ends { $offset } bytes after its two lines of text is false
book-progress = Claims so far: { $count }
book-closed = The book is closed under every reply. Claims: { $claims }. Ends, proven again: { $ends }. Positions searched: { $total }, at most { $most } for one end
book-gap = The book has a gap: claim { $number } is neither answered nor quickly proven
book-start = The book has a gap: its last claim doesn't cover the empty grid
book-foreign = { $path } is not a whole book of version 1, under 4 MiB
cli-bad-line = line { $number } is not a position

## What a move does

shape =
    { $idea ->
        [four] { $align ->
                [5] a four
               *[other] an almost finished line
            }
        [open-three] { $align ->
                [5] an open three
                [4] an open two
               *[other] an open line
            }
        [fork] two threats at once
        [two-threes] { $align ->
                [5] two open threes
                [4] two open twos
               *[other] two open lines
            }
        [four-three] { $align ->
                [5] a four and an open three
                [4] a threat and an open two
               *[other] a threat and an open line
            }
        [chain] { $align ->
                [5] a chain of fours
               *[other] a chain of threats
            }
       *[quiet] a quiet move
    }
shape-mixed = a series of threats
this-move = This { $does }
numbered-move = Move { $number } { $does }
your-move = your move
does-both = { $defends }, and { $attacks }
does-win = makes { $align } in a row, and wins
does-threaten =
    { $align ->
        [5] threatens five, with a four
       *[other] threatens to finish a line
    }
does-make = makes { $shape }
does-prepare = prepares { $shape }
does-build =
    { $count ->
        [one] builds on a line
       *[other] builds lines in { $count } directions
    }
does-spoil =
    { $count ->
        [one] cuts a line of the other side
       *[other] cuts the other side's lines in { $count } directions
    }
does-open =
    { $count ->
        [one] starts a line
       *[other] starts lines in { $count } directions
    }
does-nothing = starts no line
does-block-four = is the only block
does-block = blocks { $shape }
does-prevent = prevents { $shape }
does-too-late = can't stop every threat
does-ignore = ignores { $shape }
does-fall-short = isn't enough to stop { $shape }
does-allow = allows { $shape }
does-allow-win = allows a win by { $shape }
does-allow-far = lets the other side force a long win
does-miss-line = misses a line that wins at once
does-miss = misses the chance to win with { $shape }
does-miss-far = misses a long win
does-seem-weak = seems to give ground, for no one reason
does-still-lose = still loses
does-leave-win = lets the win go
does-take-last = takes the last stick
does-leave-last = leaves only the last stick
does-leave-few =
    { $count ->
        [one] leaves { $count } stick: an easy win for the other side
       *[other] leaves { $count } sticks: an easy win for the other side
    }
does-leave = leaves { $groups }
does-leave-spare = leaves { $groups }, but also { $count } more
groups =
    { $count ->
        [one] { $count } group of { $size }
       *[other] { $count } groups of { $size }
    }
groups-and-last = { $groups } and the last stick

## Hints

hint = Hint
no-hint = There is no hint here
show-values = Show all moves
line-row = row { $row }
line-column = column { $column }
line-diagonal = the diagonal from { $from } to { $to }
hint-win = You can win right now
hint-win-with = You can win with { $shape }
hint-make = You can make { $shape }
hint-prepare = You can prepare { $shape }
hint-they-have = { $name } has { $shape }
hint-they-prepare = { $name } is preparing { $shape }
hint-too-late = { $name } has more threats than you can block
hint-build = Look for a cell that lines up with your marks
hint-spoil = Look for a cell that gets in the way of { $name }
hint-open = Look for a cell with room for many lines
hint-free = Look for a free cell
hint-look = Look at { $line }
hint-groups = Count the sticks in groups of { $size }
hint-spare = You can count { $groups }. Look at what is left over
hint-no-spare = You can count { $groups }, and nothing over: no take is sure to win
hint-look-last = Look at who would get the last stick
hint-only-last = Only the last stick is left, and you have to take it
hint-take = Take { $take }, which { $does }
worth-chain = It wins, and each reply is forced: { $cells }
worth-wins = It forces a win
worth-only-draw = Every other move loses
worth-lost = { $name } can still force a win
worth-guess = It seems best
advised = advised

## Ending a game early

step-down = less
step-up = more
dead-grid = No line can be completed any more
draw-offered = { $name } offers a draw
offer-draw = Offer a draw
draw-declined = { $name } would rather play on
agree-draw = End as a draw
accept-draw = Accept the draw
resign = Resign
resigns = { $name } resigns
end-resigned = { $name } resigned
end-agreed = The players agreed to a draw

## Review

review = Review
back = Back
review-step =
    { $step ->
        [0] Before the first move
       *[other] After move { $step } of { $count }
    }
review-graph = Who was winning, by move
review-previous = Previous move
review-next = Next move
review-previous-mistake = Previous mistake
review-next-mistake = Next mistake
side-line = Side line, from move { $number }: { $moves }
review-progress = Analysed: { $done } of { $count }
review-stop = Stop
review-go-on = Analyse
review-found =
    { $count ->
        [0] No mistake found
        [one] { $count } mistake found
       *[other] { $count } mistakes found
    }
review-legend = A full dot is proven, and a hollow one is estimated. ?? loses, ? lets a win go or leaves a threat, and ?! seems weak.
showing-why = One way that it goes from here. Step through it, or try your own moves on the board.
exploring = A side line: you play both sides. The game stays as it was.
review-explore = Click the board to try other moves.
review-why = Show why
review-lost = { $name } was lost before their first move: no move could save the game.
review-seems-lost = { $name } seems to have been lost before their first move.
mistake-control = Mistake, { $played }, { $what }
mistake = { $number }. { $played }, { $slip }
slip-win = and lets the win go
slip-win-to-loss = and turns a win into a loss
slip-win-to-unknown = and seems to let the win go
slip-draw = and turns a draw into a loss
slip-chances = which loses
slip-estimated = which seems weak
slip-still-won = and is slow to win
slip-already-lost = when every move lost
why-lost =
    { $kind ->
        [you] Why you lost
       *[other] Why { $name } lost
    }
habit-finish = Next time, first check whether you can finish a line
habit-block = Next time, first check whether the other side can finish a line
habit-extend = Next time, add a mark to { $shape }: it then wins at either end
habit-block-at-once = Next time, block { $shape } at once: one more mark makes it unstoppable
habit-make = Next time, look for a way to make { $shape }
habit-prevent = Next time, take the cell where the other side would make { $shape }
habit-groups =
    { $last ->
        [loses] Next time, leave whole groups of { $size }, and the last stick
       *[wins] Next time, leave whole groups of { $size }
    }
practise = Practise: { $what }
mended = That fixes it: { $played } { $does }
not-mended = Not yet: { $played } { $does }
maybe-mended = We can't tell whether { $played } fixes it
is-mended = mended
reviewing = Reviewing the game…
better = Better: { $advice }
better-take = Better: take { $take }, which { $does }
better-wins = { $better }, and wins
follow-numbers = The numbers show one way to that win
is-winning = { $name } can force a win
is-drawn = Best play is a draw
is-even = The game seems about even
try-again = Try again
trying-again = You are trying again. The real game and the score stay as they were.
back-to-review = Back to the review

## Puzzles

puzzles = Puzzles
puzzle-next = Next puzzle
puzzle-replay = Play it again
puzzle-stage = Difficulty
puzzle-count =
    { $count ->
        [one] { $count } puzzle solved in all
       *[other] { $count } puzzles solved in all
    }
goal-win = Win in { $count }
goal-win-detail =
    { $count ->
        [one] You have { $mark }: make { $align } in a row
       *[other] You have { $mark }: make { $align } in a row, whatever the replies
    }
goal-defend = Find the defence
goal-defend-detail =
    { $count ->
        [one] You have { $mark }, and { $align } in a row wins: don't lose at the next move
       *[other] You have { $mark }, and { $align } in a row wins: don't lose within { $count } moves
    }
goal-sticks = Your turn: you can win
puzzle-wrong = Not quite
puzzle-parried = { $mark } answers { $cell }, and then you can't win in { $count } moves
puzzle-beaten = { $mark } then wins: { $cells }
puzzle-no-line = That doesn't complete a line, and { $mark } answers { $cell }
puzzle-took-last = You took the last stick
puzzle-outplayed = The computer would take { $take }, and you could no longer win
puzzle-grid = Grid
puzzle-solved = Solved!
puzzle-own-grid = Choose the grid
puzzle-own = This one is from one of your last games. It comes back until you solve it.
idea-stopped = You stopped { $shape }
idea-used = You won with { $shape }
idea-sticks = The sticks that you left the computer: { $counts }
course = Course
course-idea =
    { $idea ->
        [four] The four
        [open-three] The open three
        [fork] Two threats at once
        [two-threes] Two open threes
        [four-three] Four and open three
        [chain] The chain of fours
       *[quiet] The quiet move
    }
drill =
    { $drill ->
        [finish] Finish a line
        [block] Block a line
        [open-four] Use an open three
        [open-three] Block an open three
        [fork] Make two threats at once
        [stop-fork] Prevent two threats at once
        [two-threes] Make two open threes
        [stop-two-threes] Prevent two open threes
        [four-three] Make a four and an open three
        [stop-four-three] Prevent a four and an open three
        [chain] Win by a chain of fours
        [stop-chain] Prevent a chain of fours
        [quiet] Find a quiet move
       *[stop-quiet] Prevent a quiet move
    }
drill-sticks = Leave whole groups
course-lesson =
    { $drill ->
        [finish] Five in a row wins. A four lacks one cell: fill it, even in the middle.
        [block] O has a four: a line with one cell missing. Take that cell first.
        [open-four] An open three has both ends free. One more mark makes two threats at once.
        [open-three] O has an open three: both ends are free. Next move it is too late, so block it now.
        [fork] Play where two lines cross: O can block only one of the two threats.
        [stop-fork] Two of O's lines cross. Play there before O makes two threats at once.
        [two-threes] Make two open threes with one move. O can block only one.
        [stop-two-threes] Two of O's pairs point at one cell. Play there before O makes two open threes.
        [four-three] Make a four and an open three together. O has to block the four.
        [stop-four-three] One cell would give O a four and an open three. Play there first.
        [chain] O has to block every four. Keep making fours until you have two threats at once.
        [stop-chain] O could make one four after another. Take a cell that the chain needs.
        [quiet] A move with no threat yet can prepare two ways to win.
       *[stop-quiet] O threatens nothing yet, but one move would prepare two wins. Take its cell.
    }
course-attack =
    { $idea ->
        [four] You have X: make five in a row
        [open-three] You have X: add to your open three
        [chain] You have X: make a four at every move
        [quiet] You have X: prepare two wins, with no four and no open three
       *[other] You have X: find the move that makes { $shape }
    }
course-block = You have X. O has { $shape }: block it
course-prevent = You have X. O is about to win with { $shape }: prevent it
course-role-attack = Attack
course-role-defence = Defend
course-stars =
    { $count ->
        [one] { $count } star of { $all }
       *[other] { $count } stars of { $all }
    }
course-finished = You have finished the course!
course-finished-detail = You have every star. Now use these ideas in a game
course-play = Play five in a row
course-door = Course: five in a row
learn-alone = On your own
course-show-move = Show the next move
course-your-turn = Your turn
course-next = Next lesson
course-example = See the example again
course-mastered = You have earned the star
course-not-begun = Solve { $needed } at the first try to earn the star
course-go-on = Right! Now go on to five in a row
course-progress = { $count } of { $needed } solved at the first try

## Setting up a position

setup = Set up a position
setup-title = Place the marks
setup-how = A click puts { $mark } on a cell, or takes it off
setup-pen = Mark to place
setup-mover = Who plays { $mark } next
setup-clear = Clear the grid
setup-play = Play from here
setup-analyse = Analyse it
setup-finished = That game is already over
review-title = The game, move by move
puzzle-another = Another puzzle
review-no-moves = The game is over here. Go back a move to try another

## Files and codes

open-game = Open a game…
save-game = Save the game…
all-files = All files
game-code = Game code
copy-code = Copy the game code
paste-code = Paste a game code
load-code = Load
key-clipboard-does = Copy the game's code, or paste one
code-copied = Copied: { $code }
game-opened = Game opened
game-opened-people = To play on against the computer, choose Computer for one player
no-game-in-view = There is no game on this page to copy or save
file-saved = Saved as { $path }
file-not-saved = { $path } was not saved: { $cause }
no-dialog = There is no file dialog here: install xdg-desktop-portal-gtk or zenity. Game codes still work.
dialog-open = A file dialog is already open; it may be behind this window
file-cut-short = The moves went on after the end of the game; those were left out
file-long-text = that is not a game, or its code is lost in over { $limit } characters of text
file-wrong-turn = it gives the move to { $mark }, but X starts here, and by the count of marks it is the other's turn
file-numbering = “{ $number }” could be a take or a move's number: give the takes alone, as in “sticks 18 1 3”
file-pass = move { $number } is a pass, and nobody may pass in this game
file-psq = that is a Gomocup .psq file, and only SGF is read
file-several-games = it holds several game codes: paste one alone
file-long-name = A name was cut to { $limit } characters
file-text-after = The text after the moves was left out: “{ $words }”
file-result = The result that it gives, { $result }, is not the one on the board
file-won-on-time = It says that { $mark } won on time, which the board doesn't show
file-won-by-forfeit = It says that { $mark } won by forfeit, which the board doesn't show
file-stray = “{ $words }” could be part of the game, or not: paste the code alone
file-comments = Its comments were left out
file-variations = Its variations were left out
file-other-games = There were several games; this is the first
file-too-large = it is over { $limit } MiB, too large for a game
file-too-deep = its variations are nested more than { $limit } deep
file-not-a-game = that is not a game. A game code looks like “5x5k4 C2 B1” or “sticks 18 1 3”
file-newer = it comes from a newer version of Tête-à-tête
file-syntax = it is broken or cut off on line { $line }
file-go = that is a game of Go
file-other-game = that is another game (GM[{ $number }])
file-grid-too-large = its grid, { $width }×{ $height }, is too large: 9×9 is the most
file-grid-shape = its grid is { $width }×{ $height }, and ours are squares from 3×3 to 9×9
file-late-setup = marks are added or removed after move { $number }
file-bad-value = { $value } makes no sense here
file-out-of-turn = move { $number } is played out of turn
error-not-found = there is no such file or folder
error-denied = the system doesn't allow it
error-full = the disk is full
error-folder = a folder is in the way of the file
error-busy = another program is using the file
error-too-large = the file would be too large
error-other = the system reports an error ({ $cause })
save-damaged =
    { $count ->
        [one] A save was damaged. What could be read is back, and the file is kept as { $names }
       *[other] Some saves were damaged. What could be read is back, and the files are kept as { $names }
    }
save-newer = A save comes from a newer version. It is left alone, so not all of today's play will be kept
save-impossible = Games can't be saved: { $cause }. It is tried again as you play
saved-again = Everything is saved
unsaved-title = Not everything is saved
unsaved-warning = If you close now, what could not be saved will be lost. You can first save the game on the table in another place.
unsaved-elsewhere = Save the game elsewhere…
unsaved-stay = Keep playing
unsaved-leave = Close without saving

## The library

library = Scores and games
scores = Scores
games = Games
filter-find = Find a player
filter-all = All
filter-player = Player
filter-game = Game
library-empty = Finished games will be kept here.
filter-none = No game matches.
games-kept =
    { $count ->
        [one] { $count } game kept
       *[other] { $count } games kept
    }
games-deleted =
    { $count ->
        [one] { $count } game deleted
       *[other] { $count } games deleted
    }
games-restored =
    { $count ->
        [one] { $count } game restored
       *[other] { $count } games restored
    }
column-wins = Won
column-draws = Drawn
column-losses = Lost
standing = { $name }: won { $wins }, drawn { $draws }, lost { $losses }
pair-score = { $one } against { $two }: won { $wins }, drawn { $draws }, lost { $losses }
game-drawn = { $one } and { $two } drew
game-won = { $winner } beat { $loser }
helped = helped
had-help = { $name } had help
by-resignation = by resignation
short-grid = { $size }×{ $size }, { $align } in a row
short-sticks = { $count } sticks
short-sticks-most = { $count } sticks, up to { $most }
short-sticks-last-wins = { $count } sticks, up to { $most }, the last one winning
delete = Delete
delete-name = Delete { $name }…
delete-title = Delete { $name }?
delete-warning = The page of { $name } will go, with their steps and unfinished games.
delete-games =
    { $count ->
        [one] { $count } finished game will go too.
       *[other] { $count } finished games will go too.
    }
delete-puzzles =
    { $count ->
        [one] { $count } solved puzzle will be forgotten.
       *[other] { $count } solved puzzles will be forgotten.
    }
delete-shared =
    { $count ->
        [one] { $count } game stays with the other player, without the name { $name }.
       *[other] { $count } games stay with the other players, without the name { $name }.
    }
delete-undo = This can be undone until the window is closed.
delete-confirm = Yes, delete
delete-cancel = No, keep { $name }
people = People
people-none = Type your name on a card and play. Your page will be here
beaten = { $game }: has beaten { $names }
beaten-none = { $game }: nobody beaten yet
person-open = The page of { $name }
person-rules = Rules
person-step = Step
person-new-name = New name
person-rename = Rename
person-renamed = { $from } is now { $to }
person-needs-name = { $name } needs a name that can be seen
person-merge-question = { $other } has played here too. Are { $name } and { $other } the same person? Their games and puzzles would be put together for good
person-merge = Merge
person-keep-apart = Keep them apart
person-deleted = { $name } was deleted
person-restored = { $name } is back
person-recent = Last games
person-curve = Steps, from the earliest game to the next: { $steps }
person-steps = Step, game after game
goal-beat = Next goal: beat step { $step }, { $name } ({ $rules })
goal-hold = Next goal: don't lose to step { $step }, { $name } ({ $rules })
goal-top = Next goal: other rules, since you have passed the top step ({ $rules })
person-weakness =
    { $count ->
        [one] To work on, missed once in your last games: { $what }
       *[other] To work on, missed { $count } times in your last games: { $what }
    }
person-practise = Practise it
restore = Undo the deletion
erase = Erase everything…
erase-title = Erase everything?
erase-warning = All names, games, scores, settings and progress on this computer will be erased. This can't be undone.
erase-confirm = Yes, erase everything
erase-cancel = No, keep it all
erased = Everything was erased
not-restored = The games could not be restored: { $cause }
not-deleted = The deletion failed: { $cause }
not-erased = Erasing failed, and the data is not all gone: { $cause }

## The classroom

learn = Learn
learn-class = For the class
card-play = A first game
card-play-about = Start with a few sticks or a small grid.
card-cups = A machine learns sticks by losing.
card-numbers = Work backwards to the rule that always wins.
card-matchboxes = Beads in boxes learn tic-tac-toe.
card-tree = Follow every move to the end of the game.
card-programs = Mark a class's Python programs, or check your own.
card-closed = Closed during a contest: it gives the answers away.
projector = Projector (F5)
projector-leave = Stop projecting
key-projector-does = Projector mode, on or off
key-decision-does = In a class, the next decision
contest = Contest: no hints or values
presets = Start a game in one click
perfect-ask = What does perfect play give?
perfect-first = First player wins
perfect-second = Second player wins
not-proven = Not proven

## The learning machines

machine = Machine
the-machine = The machine
the-class = The class
cup-machine = Cup machine
matchbox-machine = Matchbox machine
cups-rule = Each number of sticks has a cup. A token from it says how many to take
matchboxes-rule = One matchbox for each position: the bead drawn says where to play
sparring-random = Random
sparring-itself = Itself
sparring-name =
    { $who ->
        [random] Chance
        [expert] Expert
       *[itself] Its twin
    }
lesson-step = Next step
lesson-by-hand = Play against it yourself
lesson-against = Train it against
lesson-train = Train { $count } games
lesson-first = It starts
lesson-second = It replies
lesson-seed = Seed
lesson-more = Rewards and seed
lesson-reset = Start over
lesson-export = Save the curve…
lesson-again = Next game
reward-win = Added after a win
reward-draw = Added after a draw
reward-loss = Removed after a loss
drew-token = From cup { $cup }, the machine draws token { $take }
drew-nothing = Cup { $cup } is empty: the machine knows that it has lost, and takes { $take } at random
drew-bead = The machine draws a bead for { $cell }
token-of-cup = token { $take } of cup { $cup }
learned-nothing = Nothing is added or thrown out
learned-reward = Each move that the machine made gets { $count } more
learned-penalty = Each move that lost gives up beads
learned-refill = Each move that lost gives up beads; a box ran out, and is refilled
learned-thrown =
    { $count ->
        [one] The last draw lost, so out goes { $tokens }
       *[other] An emptied cup condemns the draw before it too. Out: { $tokens }
    }
games-played =
    { $count ->
        [one] { $count } game played
       *[other] { $count } games played
    }
positions-right = Positions right: { $right } of { $count }
curve-axis = game { $count }
curve-empty = Train it to see its curve.
positions-unmet =
    { $count ->
        [one] 1 other never comes up in its games
       *[other] { $count } others never come up in its games
    }
share = { $name } { $percent }%
share-recent =
    { $count ->
        [one] { $share }, in the last game
       *[other] { $share }, over the last { $count } games
    }
cup = Cup { $cup }: { $tokens }
tokens-held = { $count } for taking { $take }
cup-empty = empty, since every take from here has lost
cup-lost = Lost
matchboxes-count = This game's boxes, and all { $count }: the bluer, the more beads
matchbox = Matchbox: { $beads }

## Why the strategy works

strip = Winning numbers
strip-start = Work backwards from the last stick
strip-how = With this many left, does the player to move win?
strip-next = Next number
strip-all = Show all
strip-winning = { $count } is a winning number
strip-losing = { $count } is a losing number
number-loses = Loses
number-wins = Wins
strip-takes-last = You can take the last stick
strip-can-leave = Take { $take }, and the other player faces { $left }, which loses
strip-all-win = Every take leaves a winning number to the other player: { $numbers }
tree = The game tree
tree-from = Start from
tree-from-classic = The empty 3×3
tree-from-table = Your game
tree-perfect = With perfect play: { $value }
tree-turn = { $mark } to play
tree-how = Click a position to unfold its moves. Under each is who wins with perfect play, and the number of games that can follow.
tree-how-values = Values rise from the finished games: each position takes that of its player's best move, along the thick lines.
tree-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
tree-countless = too many games to count
sound = Sound
machine-to-play = The machine to play
opponent-to-play = Its opponent to play
class-to-play = The class to play
drawn = Draw
