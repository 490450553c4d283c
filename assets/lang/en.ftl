## The language

language-name = English
language-name-in-english = English
font-missing = Chinese needs a font that this system lacks, so the game stays in English. Install Noto Sans CJK SC (on Debian and Ubuntu: sudo apt install fonts-noto-cjk) and start Labyrat again.

## Starting and failing

start-no-display = Labyrat found no display to open its window on. Run it from a desktop, or use a subcommand such as labyrat solve, which needs none.
start-no-graphics = Labyrat found no graphics driver that it can use. Update your graphics driver; on Linux, install a Vulkan one such as mesa-vulkan-drivers.
start-no-library = Labyrat cannot read the keyboard. Install libxkbcommon-x11. ({ $cause })
start-graphics-failed = The graphics driver failed, and Labyrat had to close. Your run is saved.
start-no-game = This build has no window: it was made without the feature "game". The subcommands work; see labyrat --help.
crash-reported = Labyrat ran into a bug and has closed. Your run is saved. The report is in { $path }
crash-unreported = Labyrat ran into a bug and has closed. Your run is saved. The report could not be written to a file, so here it is: { $report }

## Commands

do-auto = Walk or watch
do-blind = Blind
do-blind-kind = Lantern or dark
do-rice = Rice
do-confirm = End attempt, go on
do-back = Back
do-new = New maze
do-retry = Retry
do-undo = Undo
do-redo = Redo
do-hint = Hint
do-flare = Flare
do-solution = Show the solution
do-corridors = Run to the next junction
do-pause = Play or pause
do-reverse = Play backwards
do-step-forward = Step
do-step-back = Step back
do-next-backtrack = To the next backtrack
do-to-start = To the first step
do-to-end = To the last step
do-slower = Slower
do-faster = Faster
do-from-exit = Search from the exit
do-lab = Look inside
do-predict = Quiz me
do-copy-steps = Copy the steps
do-copy-grid = Copy the grid
do-levels = Levels
do-daily = Daily maze
do-design = Size and seed…
do-share = Share code…
do-menu = Menu
do-open = Open…
do-paste = Paste a maze
do-save = Save as…
do-reload = Reload the file
do-reread = Read it another way…
do-worksheet = Worksheet (PDF)…
do-gif = Animation (GIF)…
do-trace = Trace (JSON Lines)…
do-edit = Editor
do-race = Race the solvers
do-build = Watch a maze grow
do-check = Check my answer…
do-tool-wall = Wall
do-tool-floor = Floor
do-tool-mud = Mud
do-tool-entrance = Entrance
do-tool-exit = Exit
do-tool-more-exits = Extra exit
do-zoom-in = Zoom in
do-zoom-out = Zoom out
do-fit = Fit the board
do-panel = Fold the panel
do-fullscreen = Fullscreen
do-settings = Settings…
do-help = Help and keys
do-quit = Quit

## Playing

bar-walk = Walk
bar-watch = Watch
cancel = Cancel
close = Close
rule = Moves
rule-8 = 8 directions, with squeezes
rule-8-strict = 8 directions, no corner cutting
rule-4 = 4 directions
size-rows = Rows
size-columns = Columns
figure-moves = Moves
figure-par = Par
figure-best = Best
figure-time = Time
figure-steps = Steps
figure-cost = Cost
figure-visited = Visited
figure-rice = Rice eaten
figure-greedy = Greedy pig
about-size = { $size } tiles
about-seed = { $size } tiles, seed { $seed }
about-level = Level { $chapter }-{ $number } · { $title }
about-daily = { $day } · streak { $streak }
about-measures = The best route has { $decisions } decisions, and dead ends run { $depth } steps deep.
about-shared = Shared maze
about-rice = The pig's rice
about-yours = Your maze
about-changed = File changed: reload
about-notes = Notes ({ $count })
walk-goal = Take the rat to the flag.
walk-other-keys = Arrows, numpad and clicks work too.
walk-open = Open your own…
walk-cheese = Cheese left: { $left }
walk-flares = Flare ({ $left } left)
walk-give-up = I see no path
sight-lantern = Light the lantern
sight-dark = Put out the lantern
result-found = Path found
result-not-found = No path found
result-gave-up = Gave up
result-stars = { $stars } of 3 stars
result-was-none = There is no path through this maze.
result-was-one = There was one, of { $steps ->
        [one] a single step
       *[other] { $steps } steps
    }.
result-record = A new record!
result-for-three = Three stars take { $moves } or fewer.
result-rival = The ghost took { $moves }, in { $time }.
result-legend = Line: your route. Dots: the best.
result-next-level = Next level
result-watch = Watch it solved
result-resume = Keep trying
result-share = Send it to a friend
ask-title = Are you sure?
ask-solution = This shows the way, so this attempt can earn only one star.
ask-peek = This shows the whole map, so this attempt can earn only one star.
ask-show = Show me
ask-abandon = You are { $moves } moves in, and this ends the attempt.
ask-draft = The editor holds a drawing that is not saved.
ask-draft-resume = Go on with my drawing
ask-draft-drop = Throw it away and edit this board
problem-title = Please note
problem-in-file =
    { $why }
    { $name } was not opened.
task-generating = Making it…
task-reading = Reading…
task-solving = Solving…
task-writing = Writing…
toast-copied = Copied.
toast-saved = Saved { $name }.
toast-draft = Your unsaved drawing is safe. Press { $key } to go on with it.
toast-cheese-first = The exit opens once all the cheese is eaten.
toast-no-diagonals = This maze has no diagonal moves.
toast-no-known-way = The rat knows no way there, or it is too far.
toast-no-way = From here there is no way to the exit.
toast-pig-stuck = Walled in. Undo, and try another way.
toast-pig-ways = The pig goes only right or down.
toast-no-file = This board did not come from a file.
toast-empty-clipboard = There is no text on the clipboard.
toast-too-large-to-copy = That is too large for the clipboard. Save it with its solution instead.

## Watching

watch-solver = Solver
watch-no-cheese = A search heads for the exit and ignores the cheese.
watch-again = Again
watch-exit = Exit
watch-list-cut = The list shows the first { $shown } tiles.
transport-play = Play
transport-pause = Pause
transport-step = Step
transport-back = Back
transport-rewind = Rewind
transport-backtrack = Next backtrack
transport-end = Finish
transport-timeline = Timeline
transport-position = Step { $step } of { $steps }
speed-steps = { $steps ->
        [one] 1 step/s
       *[other] { $steps } steps/s
    }
speed-instant = Instant
lab-not-begun = Nothing has happened yet. Take a step.
lab-pushes = Pushes
lab-pops = Pops
lab-depth = Depth
lab-as-calls = As recursive calls
lab-all-tried = all tried
lab-next = next: { $direction }
lab-resumes = resumes at { $direction }
lab-distance = distance { $steps }
lab-priority = priority { $priority }
lab-order = Order of directions
lab-own-order = Or type one: up, right, down, left
lab-click-help = Click a tile to jump to when it was first reached.
lab-table-help = The small number is a cell's rice, and the large one the best sum that ends there. Click a cell to jump to its step.
probe-wall = wall
probe-visited = visited
probe-taken = taken
probe-untried = not tried
quiz-next = Next ({ $right } of { $asked } right)
quiz-over = No more questions. You got { $right } of { $asked }.
race-about = Pick two to four. They take their steps together.
race-enter = Enter the race yourself
race-your-start = Your first step starts the race.
race-you = You
race-again = Line up again
race-leave = Leave the race
race-steps = Search steps
race-length = Path length
race-memory = Peak memory
race-bytes = { $bytes } B
race-no-path = No path
race-too-large = A race takes a maze of at most { $most } tiles.
build-play = Play this maze
build-again = Grow another
build-another = Other generators…
check-title = Check my answer
check-about = Paste what your program printed for the board on screen: coordinates, directions, a grid marked with 8, "no path", or the pig's total, table or path.
check-now = Check it
check-file = From a file…
review-right = Right
review-wrong = Not right
review-another = Check another…
review-leave = Back to the board

## The pig

pig-aim-most = Go right or down, and eat as much rice as you can on the way to the flag.
pig-aim-least = Go right or down, and eat as little rice as you can on the way to the flag.
pig-goal = Goal
pig-most = Most rice
pig-least = Least rice
pig-new = New board
pig-perfect = The best meal!
pig-arrived = Path found
pig-best = The best total is { $total }.
pig-best-unknown = The best total is not known.
pig-no-way = Walls leave no way across.
pig-legend = The outlined cells are the best way.
table-rule-most = f(r,c) = rice(r,c) + max(above, left)
table-rule-least = f(r,c) = rice(r,c) + min(above, left)
table-legend = Filled cells: the best way. Outlined: the greedy pig's.
table-ties = Best paths that tie: { $ties }
table-calls = Plain recursion would make { $calls } calls; the table fills { $cells } cells.
table-copy = Copy the table

## The editor and files

editor-title = Editor
editor-title-unsaved = Editor (not saved)
editor-solvable = Solvable. The best path takes { $steps ->
        [one] one step
       *[other] { $steps } steps
    }.
editor-blocked = No path. The rat reaches only the tinted tiles. Remove { $walls ->
        [one] the crossed wall
       *[other] the { $walls } crossed walls
    } to open one.
editor-help = Drag to paint, and right-drag to erase. Drag the rat or the flag to move it. Shift-drag pans. By keyboard: the arrows and { $key }.
editor-help-rice = Click a cell or go to it with the arrows, and type its number. # makes it a wall.
editor-too-many-digits = That number does not fit in 64 bits.
editor-resize = Resize
editor-clear = Clear
editor-test = Test-play
editor-return = Back to the editor
import-title = How is this file read?
import-ready = Ready. The board shows it as it will open.
import-settle = Settle it with the choices below, or by clicking the board.
import-open = Open
import-symbols = Symbols
import-unknown = Choose…
import-ends = Click the board to place
import-threshold = Darker than this is wall
import-which = Which grid?
import-part = { $size }, from line { $line }
import-joined = All of them, as one
import-header = The first line is a header
import-single-width = One character is one tile
import-reset = Undo my choices
import-as-rice = It is a rice board
save-title = Save
save-format = Format
save-solution = With the solution
save-where = Choose where…
worksheet-title = Worksheet
worksheet-about = This maze first, then random ones of its size, and an answer page.
worksheet-count = Mazes
worksheet-paper = Paper
share-title = Share code
share-about = This code rebuilds the maze with its rules, on any computer.
share-copy = Copy the code
share-copy-run = Copy with my run
share-received = Got a code?
share-mazes-only = Rice boards have no share codes. Save the board as a file instead.
picker-open-title = Open a file
picker-overwrite = Replace
picker-overwrite-question = exists already. Replace it?
picker-reload = Refresh
picker-working-folder = Go to the working folder
picker-hidden = Show hidden files
picker-system = Show system files
picker-pinned = Pinned
picker-places = Places
picker-devices = Drives
picker-removable = Removable drives
picker-home = Home
picker-desktop = Desktop
picker-documents = Documents
picker-downloads = Downloads
picker-audio = Music
picker-pictures = Pictures
picker-videos = Videos
picker-pin = Pin
picker-unpin = Unpin
picker-rename = Rename
picker-selected = File:
picker-name = Name:
picker-no-name = It needs a name.
picker-name-taken = That name is taken.

## Menus

menu-play = Play
menu-game = Game
menu-files = Files
menu-recent = Recent
menu-learn = Learn
menu-teach = For a lesson
levels-stars = { $stars } of { $most } stars
levels-quick = Quick play
levels-streak = Streak: { $days ->
        [one] 1 day
       *[other] { $days } days
    }
design-title = New maze
design-generator = Generator
design-size = Size
design-seed = Seed
design-shuffle = Another
design-walls = Walls
design-braid = Loops
design-mud = Mud
design-no-path = May have no path
design-rice-too-large = A random rice board has at most { $most } cells.
design-play = Play
design-watch = Watch it grow
design-built-in = Built in
design-textbook-rice = The textbook's board
settings-title = Settings
settings-language = Language
settings-system-language = As the system
settings-theme = Theme
settings-scale = Panel size
settings-volume = Volume
settings-timer = Show the timer
settings-ghost = Race a ghost of my best run
settings-reduced-motion = Reduce motion
settings-keys = Change the keys…
theme-dark = Dark
theme-light = Light
theme-high-contrast = High contrast
theme-colour-blind = Colour-blind
help-how = Take the rat to the flag in as few moves as you can. It steps in eight directions, and a thin band shows where it can squeeze between two walls. Mud counts as five moves.
help-pointer = Two arrows together make a diagonal. Click a tile to walk there, scroll to zoom, and drag or Shift+arrows to pan. Drop a file on the window to open it. Tab reaches every control.
help-rebind = Choose a command to change its key
help-press-key = Press the new key, or Esc to keep the old one. The arrows and Tab keep their jobs.
help-restore = Restore the usual keys

## The campaign

level-chapter-1 = Cutting corners
level-chapter-2 = Mud
level-chapter-3 = Lantern and dark
level-chapter-4 = The pig
level-chapter-5 = Cheese

level-slant-title = On the slant
level-slant-idea = A diagonal is one move, like any other.
level-breathe-in-title = Breathe in
level-breathe-in-idea = That wall only touches at the corners.
level-loose-joints-title = Loose joints
level-loose-joints-idea = Each wall has one joint that was never sealed.
level-chessboard-title = Chessboard
level-chessboard-idea = Not one straight step is open. Think like a bishop.
level-back-door-title = Back door
level-back-door-idea = The exit is just ahead. Look behind you.
level-two-doors-title = Two doors
level-two-doors-idea = Either exit will do, but near is not soon.
level-puddle-title = Puddle
level-puddle-idea = A step into mud costs five moves.
level-wet-feet-title = Wet feet
level-wet-feet-idea = Staying clean has a price too.
level-ford-title = The ford
level-ford-idea = Every river is thin somewhere.
level-brook-title = Three brooks
level-brook-idea = What works between walls works between puddles.
level-stepping-stones-title = Stepping stones
level-stepping-stones-idea = One chain of stones reaches the far bank.
level-tolls-title = Four tolls
level-tolls-idea = Wade or go round? Ask again at each one.
level-so-near-title = So near
level-so-near-idea = You can smell the exit. The lantern must find the way.
level-chinks-title = Chinks of light
level-chinks-idea = Where light gets through, so can you.
level-island-title = The island
level-island-idea = No diagonals here. Follow the wall, and you end where you began.
level-whiskers-title = Whiskers
level-whiskers-idea = Bumps are free. Feel for the rhythm, in straight steps.
level-mirror-title = Looking glass
level-mirror-idea = Straight steps only. Remember the first half well.
level-one-flare-title = One flare
level-one-flare-idea = Diagonals are back. Save the light for when it matters.
level-small-bite-title = A small bite
level-small-bite-idea = Only right or down. The bigger mouthful may be the smaller meal.
level-heap-title = The great heap
level-heap-idea = Fifty at one go! What could beat that?
level-thistles-title = Thistles
level-thistles-idea = Some fields are worth a scratch.
level-pen-title = The pen
level-pen-idea = Take the bait, but leave in time.
level-lean-year-title = A lean year
level-lean-year-idea = Every step hurts. Choose when.
level-three-gates-title = Three gates
level-three-gates-idea = The best start and the best finish do not meet.
level-not-yet-title = Not yet
level-not-yet-idea = The exit opens once all the cheese is eaten.
level-far-one-first-title = Save it for later
level-far-one-first-idea = Some cheese is on the way home.
level-round-trip-title = Round trip
level-round-trip-idea = The nearest piece is not always the next.
level-larder-title = The larder
level-larder-idea = Nine rooms and muddy doorways. Plan the whole tour.
level-last-door-title = The last door
level-last-door-idea = Choose where to finish, then plan backwards.
level-by-nose-title = By nose
level-by-nose-idea = You know where the cheese is, but not its door.
level-feast-title = The feast
level-feast-idea = Walls, cracks, mud and five cheeses. You know it all now.

## Runs and scores

play-too-much-cheese = A maze holds at most { $most } pieces of cheese.
play-cheese-misplaced = The cheese at { $cell } is not on plain floor.
play-map-row = Row { $row } of the map has the wrong length or an unknown symbol.
play-map-entrance = A map needs exactly one entrance.
play-maze-textbook = The textbook maze
play-maze-no-path = No way through
play-help-hints = { $count ->
        [one] 1 hint
       *[other] { $count } hints
    }
play-help-flares = { $count ->
        [one] 1 flare
       *[other] { $count } flares
    }
play-help-guided = guided by a click
play-help-peeked = peeked at the map
play-help-solution = saw the solution
play-par-best = Par is the fewest moves possible.
play-par-explorers = Par is the median of { $count } explorers that saw only what you could.
play-par-estimate = This maze is too large to explore, so par is one move for each open tile.
play-difficulty-easy = Easy
play-difficulty-medium = Medium
play-difficulty-hard = Hard
play-difficulty-fiendish = Fiendish
play-code-mistyped = That is not a share code. Check it for a wrong or missing character.
play-code-newer = That code comes from a newer Labyrat. Update to open it.
play-code-maze-too-large = This maze is too large for a share code. Save it and send the file.
play-code-run-too-long = This run is too long for a share code. Share the maze without it.

## Stored data

store-no-home = There is no home folder, so nothing will be saved. Set LABYRAT_HOME to a folder.
store-newer = { $path } comes from a newer Labyrat. It is left as it is, and this version will not save there.
store-damaged = { $path } was damaged, so Labyrat starts afresh. The old file is kept as { $kept }.
store-damaged-in-place = { $path } is damaged and could not be set aside ({ $cause }). It is left as it is.
store-unreadable = { $path } could not be read ({ $cause }). It is left as it is.
store-not-saved = Saving could not start: { $cause }.

## Searching

order-unreadable = "{ $text }" is not a direction. List directions with commas, such as N,E,S,W or E,SE,S,SW,W,NW,N,NE.
order-repeats = The order names { $direction } twice.
solve-unknown = "{ $text }" is not a solver. The solvers are { $names }.
solve-found = Path found: { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
solve-unreachable = No path: walls part the entrance from the exit.
solve-entrance-is-wall = No path: the entrance is a wall.
solve-exit-is-wall = No path: the exit is a wall.
solve-ends-are-walls = No path: the entrance and the exit are both walls.
solve-gave-up = The solver gave up: { $why }
solve-limit-circled = it went all the way round its wall without meeting the goal. Another solver can tell whether there is a way.
solve-limit-mud = jump point search needs every tile to cost the same, and this maze has mud. Use A* or Dijkstra.
solve-limit-tiles = flood fill numbers the whole maze again and again, so it takes at most { $most } tiles. Use another solver.
solve-not-with-json = { $flag } prints text, so it cannot go with --format json.
solve-stack = Stack
solve-queue = Queue
solve-heap = Heap

## One step of a search

step-begin = Start at { $cell }.
step-advance = { $way } is open and new, so push { $cell }.
step-backtrack = Nothing new is left around { $cell }, so pop it and back up.
step-enqueue = { $way } is open and new, so { $cell } joins the queue at distance { $steps }.
step-dequeue = Take { $cell }, at distance { $steps }, from the front of the queue.
step-offer = { $way } is open and new, so { $cell } goes into the heap with key { $key }.
step-improve = This is a cheaper way to { $cell }, so its key drops to { $key }.
step-jump = Jump { $tiles } { $way } to { $cell }, which goes into the heap with key { $key }.
step-take-lowest = Take { $cell } from the heap: its key, { $key }, is the lowest.
step-walk = Walk { $way } to { $cell }.
step-return = Walk { $way }, back onto the route at { $cell }, and drop the detour.
step-bounce = The passage { $way } leads to { $cell }, seen before, so mark it twice and turn back.
step-flood = No neighbour has a lower number, so flood again: { $cell } is now { $steps } from the goal.
step-scan = No new dead end as far as { $cell }.
step-dead-end = { $cell } leads nowhere new, so push it as a dead end.
step-fill = Fill in the dead end at { $cell }.
step-meet = The two searches meet at { $cell }: the path is found.
step-found = { $cell } is the goal: the path is found.

## The solvers. Steps light the pseudo-code by line number, so a translation keeps the lines.

solver-dfs = Depth-first search
solver-dfs-guarantee = Finds a path if there is one, though seldom the shortest.
solver-dfs-code =
    mark the start and push it
    while the stack is not empty:
      if the top is the goal: found
      if its next direction is open and new:
        mark that tile and push it
      if it has no direction left: pop
    no path
solver-bfs = Breadth-first search
solver-bfs-guarantee = Finds a path with the fewest steps. It takes no notice of mud.
solver-bfs-code =
    mark the start and queue it
    while the queue is not empty:
      take the tile at the front
      if it is the goal: found
      for each open, new neighbour:
        mark it and queue it
    no path
solver-bidirectional = Bidirectional BFS
solver-bidirectional-guarantee = Finds a path with the fewest steps, often visiting fewer tiles than BFS. It takes no notice of mud.
solver-bidirectional-code =
    queue the start on one side, the goal on the other
    while neither queue is empty:
      take the tile at the front of this side's queue
      for each open neighbour:
        if the other side has marked it: found
        if it is new: mark it and queue it
      at the end of a layer: change sides
    no path
solver-dijkstra = Dijkstra
solver-dijkstra-guarantee = Finds a path of the lowest cost, counting mud and √2 for a diagonal.
solver-dijkstra-code =
    put the start in the heap
    while the heap is not empty:
      take the tile with the lowest key
      if it is the goal: found
      for each open neighbour not yet taken:
        if it is new: add it, key = cost so far
        if this way is cheaper: lower its key
    no path
solver-astar = A*
solver-astar-guarantee = Finds a path of the lowest cost, like Dijkstra, but heads for the goal.
solver-astar-code =
    put the start in the heap
    while the heap is not empty:
      take the tile with the lowest key
      if it is the goal: found
      for each open neighbour not yet taken:
        if it is new: add it, key = cost + estimate
        if this way is cheaper: lower its key
    no path
solver-greedy = Greedy best-first
solver-greedy-guarantee = Finds a path if there is one, often soon, but it may be long or muddy.
solver-greedy-code =
    put the start in the heap
    while the heap is not empty:
      take the tile with the lowest key
      if it is the goal: found
      for each open neighbour not yet taken:
        if it is new: add it, key = estimate
    no path
solver-jps = Jump point search
solver-jps-guarantee = Finds a path of the lowest cost. It gives up on a maze with mud.
solver-jps-code =
    put the start in the heap
    while the heap is not empty:
      take the tile with the lowest key
      if it is the goal: found
      jump each useful way, to where a turn may be needed:
        if that tile is new: add it, key = cost + estimate
        if this way is cheaper: lower its key
    no path
solver-wall-follower = Wall follower
solver-wall-follower-guarantee = Finds a path if the goal touches the wall that it follows, as in any maze without loops. Otherwise it gives up.
solver-wall-follower-code =
    go straight until the left hand is on a wall
    repeat:
      if this is the goal: found
      if the goal is next door: step onto it
      turn right from the wall to the first opening
      if that is the first move over again: give up
      step through it
solver-tremaux = Trémaux
solver-tremaux-guarantee = Finds a path if there is one, walking each passage at most twice. It is seldom the shortest.
solver-tremaux-code =
    stand on the start
    repeat:
      if this is the goal: found
      if a passage has no mark:
        mark it and walk through
        if that tile was seen before: mark again, turn back
      else go back by the passage with one mark
      if there is none: no path
solver-dead-end = Dead-end filling
solver-dead-end-guarantee = Finds a path if there is one. It must see the whole maze, and where there are no loops only the path is left.
solver-dead-end-code =
    for each open tile but the ends:
      if it leads nowhere new: push it
      while the stack is not empty:
        pop a tile and fill it in
        push each neighbour that now leads nowhere new
    follow what is left, depth first:
      at the goal: found
    no path
solver-flood-fill = Micromouse flood fill
solver-flood-fill-guarantee = Finds a path if there is one, knowing only the walls that it has met, so not always the shortest. It takes mazes of up to 257x257 tiles.
solver-flood-fill-code =
    number each tile by its steps to the goal, ignoring walls
    repeat:
      if this is the goal: found
      note the walls around this tile
      if a neighbour has a lower number: step there
      else number again, with the walls noted
      if this tile gets no number: no path

## The pig's table

pig-overflow = Overflow: the sum at { $cell } does not fit in 64 bits.
pig-no-path = No path: walls keep the pig from the bottom right.
pig-wall = { $cell } is a wall, so it has no sum.
pig-cut-off = No way leads to { $cell }, so it has no sum.
pig-first = f{ $cell } = { $sum }, the rice where the pig starts.
pig-only-above = f{ $cell } = { $rice } + { $above } = { $sum }, from above.
pig-only-left = f{ $cell } = { $rice } + { $left } = { $sum }, from the left.
pig-both = f{ $cell } = { $rice } + { $pick }(above { $above }, left { $left }) = { $sum }
pig-trace-above = The sum at { $cell } came from above, so go up.
pig-trace-left = The sum at { $cell } came from the left, so go left.
pig-trace-tie = Above and left tie at { $cell }, and a tie goes up.
pig-trace-done = Back at the top left: the best path is complete.
pig-greedy = The greedy pig eats { $total }.
pig-greedy-stuck = The greedy pig gets stuck at { $cell }.
pig-code =
    for each cell, row by row:
      f = rice + { $pick }(f above, f left)
      a wall, or a cell with no way in, has no f
    if the bottom right has no f: no path
    from the bottom right back to the top left:
      go to the better of above and left

## Predict

predict-search = The search is at { $cell }. What comes next?
predict-sum = What is f{ $cell }?
predict-trace = Where does the traceback go from { $cell }?
predict-pop = Pop { $cell }
predict-take = Take out { $cell }
predict-number = { $number }
predict-up = Up
predict-left = Left
predict-hit = Right. { $answer }
predict-miss = Not quite. { $why } { $answer }
predict-wall = { $way } is a wall.
predict-corner = { $way } would cut the corner of a wall.
predict-visited = { $cell } has been visited already.
predict-no-use = { $way } is open, but this solver has no use for it now.
predict-later = { $way } is open, but its turn has not come.
predict-not-done = { $cell } still has a way to try.
predict-queue = A queue gives out the tile that has waited longest.
predict-heap = A heap gives out the lowest key. Of equal keys, the one nearer the goal or else the older goes first.
predict-worse = That takes the worse of above and left.
predict-forgot-rice = That leaves out the rice on the cell itself.
predict-both = The pig comes from above or from the left, never from both.
predict-only-rice = That is only the rice on this cell, without the way to it.
predict-tie = That way is as good, but the rule settles a tie.

## Checking an answer

check-right = Right: { $why }
check-wrong = Wrong: { $why }
check-legal = a legal path of { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
check-shortest = It is a shortest path.
check-not-shortest = It is not the shortest, which has { $steps ->
        [one] 1 step
       *[other] { $steps } steps
    }.
check-dfs-either = It is the path that DFS finds from either end.
check-dfs-entrance = It is the path that DFS finds from the entrance.
check-dfs-exit = It is the path that DFS finds from the exit.
check-dfs-not = It is not the path that DFS finds from either end.
check-cost = It costs { $cost }; the lowest cost is { $lowest }.
check-loops = It visits { $cell } more than once.
check-none-exists = This maze has no path.
check-no-path-right = there is no path.
check-no-path-wrong = there is a path; the shortest has length { $steps }.
check-start = the path starts at { $cell }, not at the entrance, { $entrance }.
check-start-is-wall = the entrance, { $cell }, is a wall.
check-end = the path ends at { $cell }, which is not the exit.
check-step = step { $step }, from { $from } to { $to }, { $why }.
check-why-outside = leaves the grid
check-why-jump = joins tiles that are not neighbours
check-why-wall = runs into a wall
check-why-diagonal = is a diagonal, which the move rule 4 forbids
check-why-corner = cuts the corner of a wall, which the move rule 8-strict forbids
check-why-pig = breaks the rule that the pig goes only right or down
check-marked-wall = { $cell } is marked, but is a wall.
check-unmarked-entrance = the entrance, { $cell }, is not marked.
check-marks-break-off = the marks break off at { $cell }, short of the exit.
check-stray-mark = { $cell } is marked, but no single path takes in both it and the other marks. Is a dead end still marked?
check-marks-tangled = The marks lie too close together to tell whether they make one path. Give the path as coordinates.
check-unreadable = No answer was found. Give coordinates, directions, the grid with the path as 8s, or "No path".
check-both = The answer gives a path and also says that there is none. Keep one of the two.
check-grid-size = The answer's grid is { $size }, but the maze is { $maze }.
check-pig-unreadable = No answer was found. Give the total, the whole table of sums, the path, or "No path".
check-two-totals = Both { $one } and { $other } could be the total. Keep one of the two.
check-total-right = the best total is { $total }.
check-total-wrong = the best total is { $best }, not { $total }.
check-total-without-path = walls leave no path, so there is no total.
check-table-right = every sum in the table.
check-table-wrong = the table has { $given } at { $cell }, but { $sum }
check-pig-has-path = there is a path, and the best total is { $total }.
check-pig-best = a best path, with a total of { $total }.
check-pig-legal = a legal path, but not the best: its total is { $total }, and the best is { $best }.
check-rice-misfit = number { $place } in the list, { $rice }, is on no cell that the pig could reach next.
check-note-from-zero = The coordinates were read as counting from 0. The verdict counts from 1.
check-note-ring = The coordinates were read as counting the ring of wall as row and column 1. The verdict leaves it out.
check-note-column-first = The coordinates were read as column,row. The verdict gives row,column.
check-note-backwards = The path was read as running from the exit to the entrance.
check-note-heading = Line { $line } was taken for a heading, not for part of the path.
check-note-doubled = A tile written twice in a row was counted once.
check-note-stray-direction = Line { $line } says { $way }, which is not the way that its coordinates go. Only the coordinates were checked.
check-note-paired = Two directions that stand together were read as one diagonal step.
check-note-split = Each letter was read as a step of its own.
check-note-skipped = Line { $line } holds more than directions, and was left out.
check-note-mark = { $symbol } was taken for the mark of the path.
check-note-last-grid = Several grids have marks. The last, from line { $line }, was checked.
check-note-grid-differs = The grid marks other tiles than the list names. Only the list was checked.
check-note-echo = A copy of the board itself was left out.
check-note-rice = The list of numbers was read as the rice along the path.
check-too-large = The answer is larger than { $mib } MiB.
check-stdin-twice = Only one file can be -, the standard input.
check-maybe-rice = { $why } If this is a rice board, add --rice.

## Generators

generator-scatter = Scatter
generator-scatter-about = Walls fall at random, and the short ways are fenced off.
generator-backtracker = Backtracker
generator-backtracker-about = Digs on until it is stuck, then backs up: long, winding corridors.
generator-prim = Prim
generator-prim-about = Grows outward by a random cell of its edge: many short dead ends.
generator-kruskal = Kruskal
generator-kruskal-about = Knocks down walls in random order, unless that would make a loop.
generator-wilson = Wilson
generator-wilson-about = Adds random walks with their loops erased. Every maze is equally likely.
generator-aldous-broder = Aldous-Broder
generator-aldous-broder-about = Wanders until it has been everywhere. Slow, but every maze is equally likely.
generator-eller = Eller
generator-eller-about = Builds one row at a time, and remembers only that row.
generator-hunt-and-kill = Hunt-and-kill
generator-hunt-and-kill-about = Digs on until it is stuck, then hunts for a fresh cell: few dead ends.
generator-growing-tree = Growing tree
generator-growing-tree-about = Digs on from its newest cell, and now and then from an older one.
generator-recursive-division = Recursive division
generator-recursive-division-about = Splits each chamber with a wall that has one gap: long, straight walls.
generator-sidewinder = Sidewinder
generator-sidewinder-about = Cuts each row into runs, each with one way north. The top row is open.
generator-binary-tree = Binary tree
generator-binary-tree-about = Opens every cell to the north or the east. Two edges are open.
generator-caves = Caves
generator-caves-about = Smooths random rock into caverns.
generator-rooms = Rooms
generator-rooms-about = Digs rooms and joins them with corridors.

generate-unknown = There is no generator called "{ $name }". The generators are { $names }.
generate-percent = { $percent } is not a percentage. Density, braid and mud run from 0 to 100.
generate-resized = A side of 2 tiles leaves no room for a wall between two corridors, so the maze is { $size }.
generate-walk-too-long = { $generator } walks at random, which takes too long beyond { $side } tiles a side. Choose a shorter maze or another generator.
generate-too-large-to-watch = Only a maze of up to { $tiles } tiles can be watched as it is built.

## Scenarios

router-unsuited = The fast solvers need the move rule 8-strict, and a map without mud.
scenario-empty = This file holds no queries. A scenario has a line for each: bucket, map, width, height, start x, start y, goal x, goal y, cost.
scenario-fields = Line { $line } is not a query. A query has nine fields: bucket, map, width, height, start x, start y, goal x, goal y, cost.
scenario-number = Line { $line }: "{ $text }" is not a valid { $field }.
scenario-outside = Line { $line }: x { $x }, y { $y } lies outside the map, which is { $width } wide and { $height } high.
scenario-map-missing = Line { $line } names the map { $map }, which is neither at that path nor beside the scenario.

## Files

read-failed = Cannot read the file: { $cause }
read-missing = There is no file { $path }.
read-folder = { $path } is a folder, not a file.
read-cannot-open = Cannot open { $path }: { $cause }
read-binary = This is not text, a picture, an xlsx sheet or a micromouse file.
read-stream-too-long = The input goes on past { $gib } GiB, which is more than any grid within the limits needs.
write-failed = Cannot write { $path }: { $cause }
format-text = 0/1 text
format-hash = # text
format-csv = CSV
format-json = JSON
format-moving-ai = Moving AI map

## Symbols

read-role-wall = wall
read-role-open = open
read-role-mud = mud
read-role-entrance = entrance
read-role-exit = exit
read-symbol = "{ $text }"
read-symbol-blank = a blank

## Finding the grid

read-empty = The file is empty.
read-no-grid = No grid was found in the file.
read-changed = The file changed while it was being read.
read-encoding = Read the text as { $name }.
read-line-too-long = Line { $line } is longer than any row within the limits.
read-too-many-lines = The file has too many lines. The limit is { $rows } rows.
read-too-many-symbols = By line { $line } there are more than { $most } different symbols, so this is no maze. A board of numbers is read with `labyrat rice`.
read-unclosed = The file ends on line { $line } with a bracket still open. It may be cut short.
read-uneven = The rows differ in length: line { $line } has { $found }, where { $expected } tiles were expected.
read-size-mismatch = The header gives the size { $claimed }, but the grid is { $found }. To read the grid as it is, use --no-header.
read-map-mismatch = The header gives the size { $claimed }, but the map is { $found }.
read-newer-version = The file has version { $version } of Labyrat's format. Only a newer Labyrat can read it.
read-size-line = Took line { $line } for the size (--no-header ignores it).
read-first-line-size = Line { $line } could be the size or a row of data. Took it for the size; --no-header makes it a row.
read-first-line-data = Line { $line } could be the size or a row of data. Took it for a row; --header makes it the size.
read-skipped = { $count ->
    [one] Line { $line } is
   *[other] { $count } lines, the first being line { $line }, are
} no part of the grid.
read-skipped-rest = Skipped the text from line { $line } on.
read-joined = Skipped blank lines or comments between the rows.
read-repeated = The same grid stands in the file more than once.
read-several = The file holds { $count } different grids, starting on lines { $lines }. Choose one with --part, such as --part 1.
read-several-or-one = The file holds { $count } different grids, starting on lines { $lines }. Choose one with --part, such as --part 1, or join them with --part all.
read-no-such-part = --part asks for a grid that is not there: the file holds { $count }.
read-wrapped = Cut the one long row into the { $size } that the header gives.
read-padded = Filled out short rows with open tiles, taking their trailing blanks for trimmed.
read-empty-columns = Skipped { $count ->
    [one] an empty column
   *[other] { $count } empty columns
} on the left.
read-row-labels = Took the first column for the rows' labels.
read-doubled = Took two characters for one tile (--single-width keeps them apart).
read-old-excel = This is an old Office file, or one with a password. Save it as xlsx or CSV.
read-xlsx-damaged = This is a zip file, but no xlsx workbook that can be read: { $cause }
read-xlsx-disordered = The workbook is damaged: its cells are out of order.
read-xlsx-too-large = The workbook's sheets come to more than { $mib } MiB of text. Save the grid as CSV.

## Thin walls

read-thin = Read { $cells } cells with thin walls as { $size } tiles, so a move from cell to cell is two steps.
read-crooked = The drawing is out of line: the wall in its row { $row }, column { $column } stands between two posts.
read-drawing-lacks-line = The drawing's lines of posts are not evenly spaced. A line may be missing.
read-micromouse = Took it for a micromouse maze, which runs from the bottom left cell to the four in the centre (--start, --goal).
read-num-line = Line { $line } is not a cell of a .num file: x, y, and 0 or 1 for each of four walls.
read-num-incomplete = The file does not list each of its { $cells } cells exactly once.
read-num-too-long = A .num file may list at most { $most } cells.
read-one-sided = { $count ->
    [one] One wall is
   *[other] { $count } walls are
} listed from one side only, and taken to be there.

## Meanings and ends

read-list = { $first }, { $second }
read-took-wall = Took { $symbols } for wall (--wall).
read-took-open = Took { $symbols } for open tiles.
read-took-mud = Took { $symbols } for mud.
read-took-entrance = Took { $symbols } for the entrance (--start).
read-took-exit = Took { $symbols } for the exit (--goal).
read-wall-absent = No tile is a wall: the grid has none of "{ $wall }".
read-unexplained = Nothing explains { $symbols } (see line { $line }). Name the wall symbols with --wall, and if need be the ends with --start and --goal.
read-lone-symbol = { $symbol } stands only once, on line { $line }, and has no partner. If it marks one end, give the other with --start or --goal. If not, name the wall symbols with --wall and give both.
read-no-exit-mark = The file gives the entrance, { $cell }, but no exit. Give one with --goal.
read-no-entrance-mark = The file gives an exit, { $cell }, but no entrance. Give one with --start.
read-many-entrances = More than one tile is marked as the entrance. Choose one with --start.
read-many-exits = More than { $most } tiles are marked as exits. Give the exit with --goal.
read-ends-are-walls = Both ends, { $start } and { $exit }, are walls. The file may use 1 for open tiles: name the wall symbol with --wall (such as --wall 0), or give the ends with --start and --goal.
read-border-dropped = The outer ring is all wall, so it was dropped as the border. Coordinates count in what is left.
read-ring-open = The outer ring is open but for two tiles, so wall and floor may be the other way round (--wall).
read-ends-corners = No ends are marked, so they are the top left and bottom right tiles (--start, --goal).
read-ends-inner-corners = No ends are marked, so they are the top left and bottom right tiles inside the border (--start, --goal).
read-ends-gaps = Took the two gaps in the outer ring for the ends: from { $start } to { $exit } (--start, --goal).
read-header-ends-rows = Took the ends from the header as row,column from { $base }: { $ends } (--start, --goal).
read-header-ends-columns = Took the ends from the header as column,row from { $base }: { $ends } (--start, --goal).
read-header-ends-several = The ends in the header can be read in several ways: { $readings }. Give them with --start and --goal.
read-header-ends-nowhere = However they are counted, the ends in the header are not on open tiles. Give them with --start and --goal, name the wall symbol with --wall, or ignore the header with --no-header.
read-moves-stored = The file sets the move rule { $moves } (--moves).
read-moves-thin = Thin walls allow no diagonals, so the move rule is 4 (--moves).
read-moves-moving-ai = This is a Moving AI map, so the move rule is 8-strict (--moves).

## Rice boards

read-is-rice = This is a rice board, not a maze. It is read with `labyrat rice`.
read-is-maze = This is a picture or a micromouse maze, not a board of numbers.
read-rice-packed = Took each digit for a number of its own. With --packed no, each line is one number.
read-rice-column = Took each line for one number. With --packed yes, each digit is a number of its own.
read-rice-gap = Line { $line } has an empty cell. Write 0 for no rice, or # for a wall.
read-rice-too-large = On line { $line }, { $text } does not fit in 64 bits.
read-rice-not-whole = On line { $line }, "{ $text }" is neither a plain whole number nor # for a wall.

## Writing

format-png = PNG picture
format-svg = SVG drawing
write-unknown-extension = The name { $path } does not say which format to write. Choose one with --to.
write-not-for-rice = { $format } cannot hold a rice board. Text, CSV and JSON can.
write-last-line = The grid alone would not read back as this maze, so a comment on the last line gives its move rule and ends.
write-no-solution = This format cannot hold a solution, so it was left out.
write-map-moves = A Moving AI map always reads as 8-strict, but this maze's move rule is { $moves }. Read it with --moves { $moves }.
write-map-ends = A Moving AI map cannot hold the ends. Read it with { $flags }.
write-map-mud = A Moving AI map cannot hold mud, so it was written as floor.
write-svg-one-way = SVG is for viewing and printing. Labyrat cannot read it back.

## Reading pictures

picture-unknown-format = This is not a PNG, GIF, BMP or JPEG picture.
picture-damaged = The picture is damaged: { $cause }.
picture-cut-short = The picture is cut short: the file is too small for the size that it claims.
picture-too-large = A picture of { $width }x{ $height } pixels is too large. The limits are { $streamed } million pixels and { $side } a side for a PNG that is not interlaced, and { $unpacked } million pixels for any other.
picture-blank = The picture is blank: it shows no walls.
picture-no-maze = The picture shows no rectangular maze: no grid of straight walls was found. Photos, and round or hexagonal mazes, cannot be read. If the walls are faint, set the threshold (--threshold).
picture-several = The picture shows more than one maze. Crop it to the one you want.
picture-two-entrances = The picture has an entrance painted at { $first } and another at { $second }. Paint over one of them.
picture-straightened = The picture was turned by { $degrees }° to straighten it.
picture-pixels = Read the picture as { $size } tiles of one pixel each.
picture-tiles = Read the picture as { $size } tiles, each { $pixels } pixels wide.
picture-lines = Read the picture as { $cells } cells with walls between them, which makes { $size } tiles.
picture-dark-walls = Took pixels darker than { $threshold } of 255 for walls (--threshold).
picture-light-walls = Took pixels of lightness { $threshold } of 255 and above for walls (--threshold).
picture-unsure = { $count ->
    [one] The tile at { $cell } is
   *[other] { $count } tiles, the first at { $cell }, are
} only partly drawn. Compare the maze with the picture.
picture-colour-is-floor = Took the coloured lines and patches for floor.

## The editor

edit-end-on-wall = The entrance and the exits need a floor tile.
edit-end-on-end = That tile is already the entrance or an exit.
edit-board-too-large = The editor takes rice boards of up to { $most } cells.

## Worksheets

sheet-heading = Mazes
sheet-answers = Answers
sheet-name = Name
sheet-maze = Maze { $number }
sheet-entrance = Start here
sheet-exit = Finish here
sheet-wall = Wall
sheet-mud = Mud: a step into it counts as { $cost }
sheet-moves-four = Go up, down, left or right.
sheet-moves-eight = Go up, down, left, right or diagonally.
sheet-no-diagonals = No diagonal steps.
sheet-squeeze = A diagonal step may squeeze between two walls.
sheet-no-corners = A diagonal step may not touch the corner of a wall.
sheet-no-path = There is no path.
sheet-shortest = The shortest path.
sheet-steps = The shortest path takes { $steps ->
    [one] 1 step
   *[other] { $steps } steps
}.
sheet-cheapest = The cheapest path costs { $cost }.
sheet-empty = A worksheet needs at least one maze.
sheet-too-large = A { $size } maze is too large to print. A page holds up to { $most } tiles a side.
sheet-unsolvable = Maze { $number } has no path, and the answer page says so.
sheet-in-english = No installed font has this language's characters, so the worksheet is in English.
sheet-title-left-out = Left out the title "{ $title }": no installed font has its characters, or its script needs joining or reordering.

## The grid

cancelled = Cancelled.
cell-unreadable = "{ $text }" is not a tile. Write row,column, counting from 1, such as 3,7.
moves-unreadable = "{ $text }" is not a move rule. The rules are 4, 8 and 8-strict.
size-empty = A grid needs at least one row and one column.
size-too-large = { $rows }x{ $cols } is too large. The limits are { $side } tiles a side and { $tiles } in all.
size-unreadable = "{ $text }" is not a size. Write rows x columns, such as 12x15.
ends-no-exit = A maze needs an exit.
ends-outside = { $cell } lies outside the { $size } grid.
direction-east = East
direction-south-east = South-East
direction-south = South
direction-south-west = South-West
direction-west = West
direction-north-west = North-West
direction-north = North
direction-north-east = North-East
