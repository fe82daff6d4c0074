## Players

list-or = { $others } or { $last }
player = Player { $number }
computer = Computer
player-name = Player { $number } name
player-choice = Player { $number }: { $choice }
person = Person
level-easy = Easy
level-expert = Expert
has-mark = { $name } has { $mark }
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

## The coin

heads = Heads
tails = Tails
heads-or-tails = Heads or tails?
call-prompt = { $name } calls; the coin says who starts
called = { $name } calls { $face }
tossing = The coin is in the air…
skip = Skip
landed = { $face }! { $name } starts
starts = { $name } starts

## Playing

sticks = Sticks
tic-tac-toe = Tic-tac-toe
rule-grid = Take turns to mark a cell. To win, get { $align } in a row: across, down or diagonally.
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
moves = Moves
move-number = Move { $number }: { $played }
no-moves = None yet

## Refusals

refused-over = The game is over
refused-reach = Not allowed. { $reach }
refused-not-a-cell = A cell is a letter, then a number, like B2
refused-row = There is no row { $row }: rows go from A to { $last }
refused-column = There is no column { $column }: columns go from 0 to { $last }
refused-taken = { $cell } is already taken
refused-call-first = First choose heads or tails
refused-coin-in-the-air = Wait for the coin to land
refused-not-your-turn = Wait: { $name } has to move

## The end of a game

wins = { $name } wins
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
less = less
more = more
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
reduced-motion = Reduce motion

## Help

help = Help
help-rules = The rules
help-toss = Player 1 calls heads or tails. A right call starts the game, and on the grid, whoever starts has X.
help-keys = The keys
key-tab = Tab
key-tab-does = Go to the next control
key-arrows = Arrows, Enter
key-arrows-does = Choose a cell, and play it
key-digits = 1 to 9
key-digits-does = Take that many sticks
key-zoom-does = Zoom in, out, or back to normal
key-read-does = Read out the position
key-repeat-does = Repeat the last announcement
key-escape = Esc
help-about = About
help-version = Version { $version }. Free software, under the MIT or Apache-2.0 licence.
help-credits = Made with Rust and egui. The typeface is Andika, © SIL International, under the SIL Open Font License.

## Starting up

no-window = The window could not be opened ({ $cause }).
earlier-game-short = Previous game
help-credits-title = Credits
no-display = Tête-à-tête needs a graphical desktop, and there is no display here.
no-graphics = Tête-à-tête can't draw on this screen: it needs OpenGL 2.1 or later. Update the graphics driver (on Linux, install Mesa), or start the game on the computer itself and not over remote desktop. ({ $cause })
crashed = Sorry, Tête-à-tête has met an error and must close: { $cause }
crash-report = A report is in { $path }
