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
