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
