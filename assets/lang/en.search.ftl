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

## The pig's table

pig-overflow = Overflow: the sum at { $cell } does not fit in 64 bits.
